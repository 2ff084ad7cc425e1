# shellcheck shell=bash
# Source this from the project's root. It installs what the Java tests need, once, and tells them where it is.

source .ci/install-tools.sh

if ! command -v javac >/dev/null || ! command -v mvn >/dev/null; then
  install_tools java openjdk=17 maven
  export JAVA_HOME="$PWD/.tools/java/lib/jvm" PATH="$PWD/.tools/java/bin:$PATH"
fi
install_tools kubernetes kubernetes-server=1.34 etcd

TEST_MAVEN="$(command -v mvn)"
export TEST_MAVEN TEST_KUBERNETES="$PWD/.tools/kubernetes/bin"
