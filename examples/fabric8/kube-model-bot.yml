name: kube-model-bot

on:
  schedule:
    - cron: "23 5 * * *" # Daily. GitHub delays or drops more runs on the hour.
  workflow_dispatch:
    inputs:
      version:
        description: The Kubernetes version, such as 1.36. Leave it empty for the next one.
        type: string
      force:
        description: Redo an upgrade that was declined or is unchanged
        type: boolean
      dry-run:
        description: Only show what would be written
        type: boolean

permissions: {}

concurrency:
  group: kube-model-bot
  cancel-in-progress: false

jobs:
  upgrade:
    name: Upgrade the model
    runs-on: ubuntu-latest
    permissions:
      contents: write # The upgrade's branch
      issues: write # The tracking issues and the investigation
      pull-requests: write # The upgrade's pull request
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/setup-go@b7ad1dad31e06c5925ef5d2fc7ad053ef454303e # v7.0.0
        with:
          go-version-file: kubernetes-model-generator/openapi/generator/go.mod
          cache-dependency-path: kubernetes-model-generator/openapi/generator/go.sum
      - uses: actions/setup-java@b6effb05e454b25005698d916606bdc6ffcbf961 # v5.7.0
        with:
          java-version: "17"
          distribution: temurin
          cache: maven
      - uses: OWNER/kube-model-bot@v1 # zizmor: ignore[unpinned-uses]
        with:
          version: ${{ inputs.version }}
          force: ${{ inputs.force }}
          dry-run: ${{ inputs.dry-run }}

  # GitHub switches a public repository's schedules off after 60 quiet days, and minors are about 120 days apart.
  keep-schedule:
    name: Keep the schedule on
    if: github.event_name == 'schedule'
    runs-on: ubuntu-latest
    permissions:
      actions: write # Enabling this workflow
    steps:
      - env:
          TOKEN: ${{ github.token }}
        run: |
          workflow=$(basename "${GITHUB_WORKFLOW_REF%%@*}")
          curl --fail --silent --show-error --retry 3 --request PUT --header @- \
            "$GITHUB_API_URL/repos/$GITHUB_REPOSITORY/actions/workflows/$workflow/enable" <<<"Authorization: Bearer $TOKEN"
