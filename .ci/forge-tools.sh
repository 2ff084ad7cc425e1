# shellcheck shell=bash
# Source this from the project's root. It installs Gitea, once, and tells the tests where it is.

source .ci/install-tools.sh

install_tools forge gitea=1.25.5

export TEST_GITEA="$PWD/.tools/forge/bin/gitea"
