# shellcheck shell=bash
# Installs the tests' tools from conda-forge into .tools/, and names them in the environment. Source it from the root.

# install_tools NAME PACKAGE...: installs into .tools/NAME, once.
install_tools() {
  local prefix="$PWD/.tools/$1"
  shift
  # The stamp is written last, so an interrupted installation is done again.
  if [[ "$(cat "$prefix/.installed" 2>/dev/null)" != "$*" ]]; then
    rm -rf "$prefix"
    micromamba create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge "$@"
    echo "$*" >"$prefix/.installed"
  fi
}

# What the action meets on GitHub's runners.
use_current_tools() {
  install_tools current 'git>=2.54' nodejs=24 'bash>=5.2'
  export PATH="$PWD/.tools/current/bin:$PATH"
}

# The oldest that the README promises, or the nearest on conda-forge.
install_oldest_tools() {
  install_tools oldest git=2.38 nodejs=20.19.3 bash=4.4
  export TEST_OLDEST_TOOLS="$PWD/.tools/oldest/bin"
}

install_slow_test_tools() {
  npm ci --prefix .ci/packages --no-audit
  install_oldest_tools
  install_java
  install_tools forge gitea=1.25.5
  install_tools git git-lfs cmark-gfm
  install_tools go go-nocgo
  install_tools kubernetes kubernetes-server=1.34 etcd
  # actionlint checks the workflows' scripts only when it finds shellcheck.
  install_tools workflow act=0.2.87 actionlint=1.7.12 zizmor=1.23.1 shellcheck

  TEST_MAVEN="$(command -v mvn)"
  export TEST_MAVEN TEST_PACKAGES="$PWD/.ci/packages" TEST_GITEA="$PWD/.tools/forge/bin/gitea"
  export TEST_GIT_TOOLS="$PWD/.tools/git/bin" TEST_KUBERNETES="$PWD/.tools/kubernetes/bin"
  export TEST_GO="$PWD/.tools/go/bin/go" TEST_WORKFLOW_TOOLS="$PWD/.tools/workflow/bin"
}

install_java() {
  # Each build is over before the optimising compiler would pay off.
  export MAVEN_OPTS="-XX:TieredStopAtLevel=1 ${MAVEN_OPTS:-}"
  if command -v javac >/dev/null && command -v mvn >/dev/null; then return; fi
  install_tools java --always-copy openjdk=17 maven
  export JAVA_HOME="$PWD/.tools/java/lib/jvm" PATH="$PWD/.tools/java/bin:$PATH"
  # This JDK brings its own trust store, which lacks the authorities that the machine's administrator added.
  local certificate store
  for certificate in /usr/local/share/ca-certificates/*.crt; do
    store=(-cacerts -storepass changeit -alias "$certificate")
    if [[ -f "$certificate" ]] && ! keytool -list "${store[@]}" >/dev/null; then
      keytool -importcert -noprompt "${store[@]}" -file "$certificate"
    fi
  done
}
