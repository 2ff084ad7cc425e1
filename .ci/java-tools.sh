# shellcheck shell=bash
# Source this from the project's root. It installs what the Java tests need, once, and tells them where it is.

install_tools() {
  local prefix="$PWD/.tools/$1"
  shift
  # The stamp is written last, so an interrupted installation is done again.
  if [[ "$(cat "$prefix/.installed" 2>/dev/null)" != "$*" ]]; then
    rm -rf "$prefix"
    micromamba create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge "$@" &&
      echo "$*" >"$prefix/.installed"
  fi
}

if ! command -v javac >/dev/null || ! command -v mvn >/dev/null; then
  install_tools java openjdk=17 maven
  export JAVA_HOME="$PWD/.tools/java/lib/jvm" PATH="$PWD/.tools/java/bin:$PATH"
fi
install_tools kubernetes kubernetes-server=1.34 etcd

TEST_MAVEN="$(command -v mvn)"
export TEST_MAVEN TEST_KUBERNETES="$PWD/.tools/kubernetes/bin"
