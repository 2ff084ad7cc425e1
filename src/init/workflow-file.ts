import { type ActionAddress, isPinned } from "./action-address.ts";

export const WORKFLOW_FILE = ".github/workflows/kube-model-bot.yml";
export const REVIEW_WORKFLOW_FILE = ".github/workflows/kube-model-bot-review.yml";

interface WorkflowOptions {
  /** The steps that install what the configured commands need, as YAML list items. */
  setup?: string;
  oneJob?: boolean;
  /** Adds the job that enables the workflow again on each scheduled run. */
  keepAlive?: boolean;
}

export function renderWorkflow(
  address: ActionAddress,
  { setup = "", oneJob, keepAlive }: WorkflowOptions = {},
): string {
  const jobs = oneJob ? inOneJob : inThreeJobs;
  const setupSteps = (setup || "# Install the tools that your commands need here.\n").replace(/^(?=.)/gm, "      ");
  const parts = [HEADER, jobs(uses(address), setupSteps.trimEnd()), ...(keepAlive ? [KEEP_SCHEDULE] : [])];
  return `${parts.join("\n\n")}\n`;
}

/** A workflow that only comments on pull requests that move a pin. */
export function renderReviewWorkflow(address: ActionAddress): string {
  return `name: kube-model-bot review

# No paths filter: a push that takes the pin back must update the comment too.
on: pull_request

permissions: {}

concurrency:
  group: kube-model-bot-review-\${{ github.event.pull_request.number }}
  cancel-in-progress: true

jobs:
  review:
    name: Review the API's changes
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: read
      pull-requests: write # The comment. For a fork's pull request, the report goes to the job's summary.
    steps:
${CHECKOUT}
      - ${uses(address)}
        with:
          stage: review
`;
}

function uses(address: ActionAddress): string {
  const comment = isPinned(address) ? address.label : "zizmor: ignore[unpinned-uses]";
  return `uses: ${address.repository}@${address.ref}${comment ? ` # ${comment}` : ""}`;
}

const HEADER = `name: kube-model-bot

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
  group: kube-model-bot\${{ github.event.comment.id }}
  cancel-in-progress: false`;

const UNLESS_ORDINARY_COMMENT = `    # The bot itself checks that a command's author has write access.
    if: >-
      github.event_name != 'issue_comment' ||
      (github.event.issue.pull_request && startsWith(github.event.comment.body, '/kube-model-bot'))`;

const WRITE_PERMISSIONS = `    permissions:
      contents: write # The upgrade's branch, and the pull request's draft state
      issues: write # The tracking issues and the investigation
      pull-requests: write # The upgrade's pull request`;
const STATUS_PERMISSION = "      statuses: write # The result of `verify`";

const CHECKOUT = `      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false`;

const MANUAL_INPUTS = `          version: \${{ inputs.version }}
          model: \${{ inputs.model }}
          force: \${{ inputs.force }}
          dry-run: \${{ inputs.dry-run }}`;

function inOneJob(usesBot: string, setup: string): string {
  return `jobs:
  upgrade:
    name: Upgrade the model
${UNLESS_ORDINARY_COMMENT}
    runs-on: ubuntu-latest
${WRITE_PERMISSIONS}
${STATUS_PERMISSION}
    steps:
${CHECKOUT}
${setup}
      - ${usesBot}
        with:
${MANUAL_INPUTS}`;
}

const UPLOAD = "uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1";
const DOWNLOAD = "uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1";
const HANDOVER = `\${{ runner.temp }}/handover`;

const UPLOAD_OPTIONS = `          include-hidden-files: true
          overwrite: true # For a job that is run again
          retention-days: 3`;

/** True after a failure too, so that one failed model does not stop the rest. A skipped job's output is empty. */
const ifAnyModel = (output: string) => `if: \${{ !cancelled() && fromJSON(${output} || '[]')[0] }}`;

function inThreeJobs(usesBot: string, setup: string): string {
  return `jobs:
  # Plan and publish can write, and run none of this repository's code.
  plan:
    name: Plan
${UNLESS_ORDINARY_COMMENT}
    runs-on: ubuntu-latest
${WRITE_PERMISSIONS}
    outputs:
      models: \${{ steps.plan.outputs.models }}
    steps:
${CHECKOUT}
      - ${usesBot}
        id: plan
        with:
          stage: plan
          handover: ${HANDOVER}
${MANUAL_INPUTS}
      - ${UPLOAD}
        ${ifAnyModel("steps.plan.outputs.models")}
        with:
          name: plan
          path: ${HANDOVER}
${UPLOAD_OPTIONS}

  # This job runs the build, and cannot write.
  regenerate:
    name: Regenerate
    needs: plan
    ${ifAnyModel("needs.plan.outputs.models")}
    strategy:
      fail-fast: false
      matrix:
        model: \${{ fromJSON(needs.plan.outputs.models || '[]') }}
    runs-on: ubuntu-latest
    permissions:
      contents: read
    steps:
${CHECKOUT}
${setup}
      - ${DOWNLOAD}
        with:
          name: plan
          path: ${HANDOVER}
      - ${usesBot}
        with:
          stage: regenerate
          handover: ${HANDOVER}
          model: \${{ matrix.model }}
          token: ""
      - ${UPLOAD}
        with:
          name: result-\${{ matrix.model }}
          path: ${HANDOVER}/*/result # The * keeps the model's folder in the artifact.
${UPLOAD_OPTIONS}

  publish:
    name: Publish
    needs: [plan, regenerate]
    ${ifAnyModel("needs.plan.outputs.models")}
    runs-on: ubuntu-latest
${WRITE_PERMISSIONS}
${STATUS_PERMISSION}
    steps:
${CHECKOUT}
      - ${DOWNLOAD}
        with:
          pattern: result-*
          merge-multiple: true
          path: ${HANDOVER}
      - ${usesBot}
        if: \${{ !cancelled() }} # A command gets its reply even if the download failed.
        with:
          stage: publish
          handover: ${HANDOVER}
${MANUAL_INPUTS}`;
}

const KEEP_SCHEDULE = `  # GitHub switches a public repository's schedules off after 60 quiet days, and minors are about 120 days apart.
  keep-schedule:
    name: Keep the schedule on
    if: github.event_name == 'schedule'
    runs-on: ubuntu-latest
    permissions:
      actions: write # Enabling this workflow
    steps:
      - env:
          TOKEN: \${{ github.token }}
        run: |
          workflow=$(basename "\${GITHUB_WORKFLOW_REF%%@*}")
          curl --fail --silent --show-error --retry 3 --request PUT --header @- \\
            "$GITHUB_API_URL/repos/$GITHUB_REPOSITORY/actions/workflows/$workflow/enable" <<<"Authorization: Bearer $TOKEN"`;
