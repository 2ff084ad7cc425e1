name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+"]

permissions: {}

concurrency:
  group: release
  cancel-in-progress: false

jobs:
  check:
    name: Check
    permissions:
      contents: read
    uses: ./.github/workflows/ci.yml

  major-tag:
    name: Move the major tag
    needs: check
    runs-on: ubuntu-latest
    permissions:
      contents: write # The tag
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          fetch-depth: 0
          persist-credentials: true # This job runs no code but the script below.
      - run: |
          version=$(node --print 'require("./package.json").version')
          if [[ "$GITHUB_REF_NAME" != "v$version" ]]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but package.json says $version."
            exit 1
          fi
          major=${GITHUB_REF_NAME%%.*}
          newest=$(git tag --list "$major.*" --sort=version:refname | grep -v -- - | tail -n 1)
          if [[ "$newest" == "$GITHUB_REF_NAME" ]]; then
            git push --force origin "HEAD:refs/tags/$major"
          else
            echo "$newest is newer, so $major stays where it is."
          fi
