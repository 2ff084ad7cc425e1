# shellcheck shell=bash

# install_tools NAME PACKAGE...: installs from conda-forge into .tools/NAME, once.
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
