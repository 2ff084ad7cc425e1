# shellcheck shell=bash
# Source this from the project's root. It installs Git LFS and GitHub's Markdown renderer, once, and tells the tests where.

source .ci/install-tools.sh

install_tools git git-lfs cmark-gfm

export TEST_GIT_TOOLS="$PWD/.tools/git/bin"
