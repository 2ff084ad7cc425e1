name: kube-model-bot

on:
  schedule:
    - cron: "23 5 * * *" # Daily. GitHub delays or drops more runs on the hour.
  issue_comment:
    types: [created]
  workflow_dispatch:
    inputs:
      version:
        description: The version to upgrade to, such as 1.36. Leave it empty for the next one.
        type: string
      model:
        description: The id of one model. Leave it empty for all.
        type: string
      force:
        description: Redo an upgrade that was declined or is unchanged
        type: boolean
      dry-run:
        description: Only show what would be written
        type: boolean

permissions: {}

# Scheduled and manual runs wait for each other. GitHub cancels a waiting run when another joins its group, so each
# comment has a group of its own.
concurrency:
  group: kube-model-bot${{ github.event.comment.id }}
  cancel-in-progress: false

jobs:
  upgrade:
    name: Upgrade the model
    # The bot itself checks that a command's author has write access.
    if: >-
      github.event_name != 'issue_comment' ||
      (github.event.issue.pull_request && startsWith(github.event.comment.body, '/kube-model-bot'))
    runs-on: ubuntu-latest
    permissions:
      contents: write # The upgrade's branch, and the pull request's draft state
      issues: write # The tracking issues and the investigation
      pull-requests: write # The upgrade's pull request
      statuses: write # The result of `verify`
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      # Install the tools that your commands need here.
      - uses: OWNER/kube-model-bot@v1 # zizmor: ignore[unpinned-uses]
        with:
          version: ${{ inputs.version }}
          model: ${{ inputs.model }}
          force: ${{ inputs.force }}
          dry-run: ${{ inputs.dry-run }}
