name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions: {}

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  check:
    name: ${{ matrix.part }}
    runs-on: ubuntu-latest
    timeout-minutes: 40
    permissions:
      contents: read
    strategy:
      fail-fast: false
      matrix:
        part: [static, quick, oldest, slow, faults]
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - name: Install micromamba, which installs git, Node and the test tools
        env:
          URL: https://github.com/mamba-org/micromamba-releases/releases/download/2.9.0-0/micromamba-linux-64
          SHA256: 366cd9cd8be14df1ab8ed50352a82111082a36686b2d389fdb79a92c3fafb3e3
        run: |
          cd "$(mktemp --directory --tmpdir="$RUNNER_TEMP")"
          curl --fail --silent --show-error --location --retry 3 --output micromamba "$URL"
          sha256sum --check <<<"$SHA256  micromamba"
          chmod +x micromamba
          pwd >>"$GITHUB_PATH"
      - name: Allow the loopback-only namespace that act runs in
        if: matrix.part == 'slow'
        run: sudo sysctl --write kernel.apparmor_restrict_unprivileged_userns=0
      - run: .ci/run "$PART"
        env:
          PART: ${{ matrix.part }}
