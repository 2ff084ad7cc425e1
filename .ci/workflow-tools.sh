# shellcheck shell=bash
# Source this from the project's root. It installs what lints and runs the workflows, once, and tells the tests where.

source .ci/install-tools.sh

# actionlint checks the workflows' scripts only when it finds shellcheck.
install_tools workflow act=0.2.87 actionlint=1.7.12 zizmor=1.23.1 shellcheck nodejs=24

export TEST_WORKFLOW_TOOLS="$PWD/.tools/workflow/bin"
