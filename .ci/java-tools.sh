# shellcheck shell=bash
# Source this from the project's root. It installs what the Java tests need, once, and tells them where it is.

source .ci/install-tools.sh

if ! command -v javac >/dev/null || ! command -v mvn >/dev/null; then
  install_tools java --always-copy openjdk=17 maven
  export JAVA_HOME="$PWD/.tools/java/lib/jvm" PATH="$PWD/.tools/java/bin:$PATH"
  # This JDK brings its own trust store, which lacks the authorities that the machine's administrator added.
  for certificate in /usr/local/share/ca-certificates/*.crt; do
    store=(-cacerts -storepass changeit -alias "$certificate")
    if [[ -f "$certificate" ]] && ! keytool -list "${store[@]}" >/dev/null; then
      keytool -importcert -noprompt "${store[@]}" -file "$certificate"
    fi
  done
fi
install_tools kubernetes kubernetes-server=1.34 etcd

TEST_MAVEN="$(command -v mvn)"
export TEST_MAVEN TEST_KUBERNETES="$PWD/.tools/kubernetes/bin"
