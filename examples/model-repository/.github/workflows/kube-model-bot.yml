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
  # Plan and publish can write, and run none of this repository's code.
  plan:
    name: Plan
    # The bot itself checks that a command's author has write access.
    if: >-
      github.event_name != 'issue_comment' ||
      (github.event.issue.pull_request && startsWith(github.event.comment.body, '/kube-model-bot'))
    runs-on: ubuntu-latest
    permissions:
      contents: write # The upgrade's branch, and the pull request's draft state
      issues: write # The tracking issues and the investigation
      pull-requests: write # The upgrade's pull request
    outputs:
      models: ${{ steps.plan.outputs.models }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: OWNER/kube-model-bot@v1 # zizmor: ignore[unpinned-uses]
        id: plan
        with:
          stage: plan
          handover: ${{ runner.temp }}/handover
          version: ${{ inputs.version }}
          model: ${{ inputs.model }}
          force: ${{ inputs.force }}
          dry-run: ${{ inputs.dry-run }}
      - uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
        if: ${{ !cancelled() && fromJSON(steps.plan.outputs.models || '[]')[0] }}
        with:
          name: plan
          path: ${{ runner.temp }}/handover
          include-hidden-files: true
          overwrite: true # For a job that is run again
          retention-days: 3

  # This job runs the build, and cannot write.
  regenerate:
    name: Regenerate
    needs: plan
    if: ${{ !cancelled() && fromJSON(needs.plan.outputs.models || '[]')[0] }}
    strategy:
      fail-fast: false
      matrix:
        model: ${{ fromJSON(needs.plan.outputs.models || '[]') }}
    runs-on: ubuntu-latest
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      # Install the tools that your commands need here.
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          name: plan
          path: ${{ runner.temp }}/handover
      - uses: OWNER/kube-model-bot@v1 # zizmor: ignore[unpinned-uses]
        with:
          stage: regenerate
          handover: ${{ runner.temp }}/handover
          model: ${{ matrix.model }}
          token: ""
      - uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
        with:
          name: result-${{ matrix.model }}
          path: ${{ runner.temp }}/handover/*/result # The * keeps the model's folder in the artifact.
          include-hidden-files: true
          overwrite: true # For a job that is run again
          retention-days: 3

  publish:
    name: Publish
    needs: [plan, regenerate]
    if: ${{ !cancelled() && fromJSON(needs.plan.outputs.models || '[]')[0] }}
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
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          pattern: result-*
          merge-multiple: true
          path: ${{ runner.temp }}/handover
      - uses: OWNER/kube-model-bot@v1 # zizmor: ignore[unpinned-uses]
        if: ${{ !cancelled() }} # A command gets its reply even if the download failed.
        with:
          stage: publish
          handover: ${{ runner.temp }}/handover
          version: ${{ inputs.version }}
          model: ${{ inputs.model }}
          force: ${{ inputs.force }}
          dry-run: ${{ inputs.dry-run }}
