import { UserError } from "../../errors.ts";

/** Where a workflow gets the bot from. */
export interface ActionAddress {
  repository: string;
  ref: string;
}

export const PLACEHOLDER_ADDRESS: ActionAddress = { repository: "OWNER/kube-model-bot", ref: "v1" };

export function parseActionAddress(typed: string): ActionAddress {
  const [, repository, ref] = /^(\w[\w-]*\/[\w.-]+)@(\w[\w./-]*)$/.exec(typed.trim()) ?? [];
  if (repository && ref) return { repository, ref };
  throw new UserError(`--action must have the form OWNER/REPO@REF, as after \`uses:\`, not ${JSON.stringify(typed)}.`);
}

export const WORKFLOW_FILE = ".github/workflows/kube-model-bot.yml";

const COMMIT = /^[\da-f]{40}$/;

/** `setup` is the steps that install what the configured commands need, as YAML list items. */
export function renderWorkflow({ repository, ref }: ActionAddress, setup = ""): string {
  const setupSteps = setup.replace(/^(?=.)/gm, "      ");
  const followsTag = COMMIT.test(ref) ? "" : " # zizmor: ignore[unpinned-uses]";
  return `name: kube-model-bot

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
${setupSteps}      - uses: ${repository}@${ref}${followsTag}
        with:
          version: \${{ inputs.version }}
          force: \${{ inputs.force }}
          dry-run: \${{ inputs.dry-run }}

  # GitHub switches a public repository's schedules off after 60 quiet days, and minors are about 120 days apart.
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
            "$GITHUB_API_URL/repos/$GITHUB_REPOSITORY/actions/workflows/$workflow/enable" <<<"Authorization: Bearer $TOKEN"
`;
}
