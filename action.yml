name: kube-model-bot
description: Turns each Kubernetes release into a tracking issue, an investigation and a pull request with the regenerated model.
branding:
  icon: refresh-cw
  color: blue

inputs:
  token:
    description: Reads and writes this repository. It needs contents, issues and pull-requests at write.
    default: ${{ github.token }}
  version:
    description: The version to upgrade to, such as "1.36" or "v1.36.0". A prerelease, such as "1.37.0-rc.1", gets only a preview. Empty means watch for releases.
    default: ""
  config:
    description: The configuration file, relative to the repository's root.
    default: .github/kube-model-bot.yml
  model:
    description: The `id` of the one model to run. Empty means all of the configuration's, in turn.
    default: ""
  dry-run:
    description: Read GitHub and run the steps, but only show what would be written.
    default: "false"
  force:
    description: Redo an upgrade that was declined or is unchanged. People's commits are never overwritten.
    default: "false"
  upstream-token:
    description: A github.com token for reading Kubernetes' releases. By default `token` on github.com, and none on any other server.
    default: ""
  upstream-dir:
    description: A ready upstream folder. With it, nothing is downloaded.
    default: ""
  stage:
    description: "`all`, or one of `plan`, `regenerate` and `publish` where each has a job of its own. `regenerate` needs no token. `review`, on a `pull_request` event, only comments on a pull request that moves a first pin."
    default: all
  handover:
    description: The folder that carries a run from one stage to the next. By default, `kube-model-bot-handover` in the runner's temporary folder.
    default: ""

outputs:
  result:
    description: One of up-to-date, previewed, pushed, opened, updated, unchanged, held, declined or failed. The stages plan and regenerate give planned and regenerated when they hand work on. A review gives reviewed, or unchanged when no first pin moves.
  version:
    description: The version that the run was about, such as 1.36.0. When up to date, the pinned one.
  previous-version:
    description: The pinned version.
  branch:
    description: The upgrade's branch.
  issue-number:
    description: The tracking issue. Empty for a patch.
  pull-request-number:
    description: The upgrade's pull request, or the one under review.
  next-issue-number:
    description: The issue for the following minor.
  breaking:
    description: Whether the upgrade breaks anything, true or false.
  affected:
    description: How many files of the repository use what the release changes. Empty when this run made no search.
  report-dir:
    description: A folder with what this run investigated and wrote, as Markdown and report.json.
  results:
    description: A JSON list with an object per model, which holds `model` and the outputs above. With several models, those describe the first that had work.
  models:
    description: From the plan stage, a JSON list of the ids that have something to regenerate, for a matrix. `[]` on most days.

runs:
  using: node24
  main: dist/action.js
