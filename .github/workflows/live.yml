# Reads from live GitHub, which no test does. It writes nothing.
name: Live

on:
  schedule:
    - cron: "41 4 * * 1"
  workflow_dispatch:

permissions: {}

concurrency:
  group: live

jobs:
  upstreams:
    name: Compare each upstream's newest releases
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
        with:
          node-version: 24
          package-manager-cache: false
      - run: npm ci
      - run: node scripts/live.js >>"$GITHUB_STEP_SUMMARY"
        env:
          GITHUB_TOKEN: ${{ github.token }}

  example:
    name: Upgrade the example in a dry run
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: read
      issues: read # The dry run looks for its earlier posts.
      pull-requests: read # The same
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - id: bot
        uses: ./
        with:
          config: .github/live-example.yml
          dry-run: true
      - name: Check that it came as far as the pull request
        run: test "$RESULT" = opened
        env:
          RESULT: ${{ steps.bot.outputs.result }}
