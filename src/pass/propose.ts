import { commitChanges } from "../git/commits.ts";
import { refuseWorkflowFiles } from "../github/preflight.ts";
import { referenceTo } from "../github/writer.ts";
import { isBreaking } from "../model/change.ts";
import type { Pull } from "../plan/observed.ts";
import type { PullRecord } from "../plan/records.ts";
import type { Job } from "../regenerate/job.ts";
import type { Regeneration } from "../regenerate/regenerate.ts";
import { proposed } from "../report/issue.ts";
import { composePullBody } from "../report/pull-body.ts";
import { isDraft, mayClose, renderPullRequest, upgradeCommand } from "../report/pull-request.ts";
import { pullRequestTitle } from "../report/titles.ts";
import { type ConfirmedUpgrade, mayOverwrite } from "./confirm.ts";
import { hold } from "./rest.ts";
import { type Outcome, type Run, whereTheRestIs } from "./run.ts";

export interface Proposal {
  upgrade: ConfirmedUpgrade;
  job: Job;
  result: Regeneration;
  issue?: number;
  investigationUrl?: string;
}

/** Pushes the result, if it is new, and opens or updates its pull request. */
export async function propose(run: Run, proposal: Proposal): Promise<Outcome> {
  const { config, situation, repository } = run;
  const { tree, remote, writer } = repository;
  const { upgrade, result } = proposal;
  const { branch, version, release } = upgrade;
  if (result.files.length === 0)
    return {
      result: result.failed ? "failed" : "unchanged",
      explanation: "The upgrade changes no file that git tracks.",
    };
  if (!config.pullRequest.workflowFiles) refuseWorkflowFiles(result.files.map(({ path }) => path));

  // The steps may have taken an hour, and people may have been busy too.
  const open = upgrade.pull?.state === "open" ? await writer.rereadPull(upgrade.pull) : undefined;
  if (open && open.state !== "open") {
    return {
      result: open.state === "merged" ? "unchanged" : "declined",
      explanation: `#${open.number} was ${open.state} during this run.`,
      pull: open.number,
    };
  }
  const tip = await remote.tipOf(branch);
  if (!mayOverwrite(tip, upgrade.pull)) return hold(run, upgrade);

  const title = pullRequestTitle(config, situation.pinned, version, release?.announcement?.codeName);
  const series = await commitChanges(tree, result.files, { title, version, signOff: config.pullRequest.signOff });
  const isNew = tip?.result !== series.result;
  if (isNew) await writer.push(branch, series.tip, tip?.commit);

  const record = recordOf(run, proposal, title, isNew ? series.tip : tip.commit, open);
  const { pull, isEdited } = await keepPull(run, proposal, record, open);
  const outcome = { pull: pull.number };
  const failed = result.steps.find(({ failure }) => failure);
  if (failed)
    return {
      ...outcome,
      result: "failed",
      explanation: `The step "${failed.name}" ${failed.failure?.cause}. The pull request ${referenceTo(pull)} is a draft that shows its log.`,
    };
  if (!open)
    return {
      ...outcome,
      result: "opened",
      explanation: `Opened the pull request ${referenceTo(pull)} for v${version}.`,
    };
  if (isNew || isEdited)
    return { ...outcome, result: "updated", explanation: `Updated the pull request #${pull.number} for v${version}.` };
  return {
    ...outcome,
    result: "unchanged",
    explanation: `The pull request #${pull.number} already holds this result.`,
  };
}

function recordOf(
  { config, situation }: Run,
  { upgrade, job, result, issue }: Proposal,
  title: string,
  commit: string,
  open?: Pull,
): PullRecord {
  return {
    kind: "pull",
    id: config.id,
    from: situation.pinned,
    to: upgrade.version,
    commit,
    title,
    issue,
    codeName: upgrade.release?.announcement?.codeName,
    breaking: isBreaking(job.investigation.changes),
    config: situation.config,
    changelog: situation.changelog,
    failedAt: result.failed ? situation.now.toISOString() : undefined,
    requested: open ? open.record?.requested : situation.requested !== undefined || undefined,
  };
}

/** The last write stores the finished record. A run that dies before it leaves a reason for the next to do this again. */
async function keepPull(
  run: Run,
  proposal: Proposal,
  record: PullRecord,
  open: Pull | undefined,
): Promise<{ pull: Pull; isEdited: boolean }> {
  const { config, issues, reports, repository } = run;
  const { writer, client } = repository;
  const { upgrade, job, result, issue, investigationUrl } = proposal;
  const filesUrl = `${client.url}/blob/${upgrade.branch}`;
  const command = upgradeCommand({ ...run, version: upgrade.version, issue });
  const render = (closes: boolean) => (limit: number) => {
    const facts = { job, result, investigationUrl, filesUrl, command, announcement: upgrade.release?.announcement };
    return renderPullRequest(
      { ...facts, issue: issue ? { number: issue, closes } : undefined },
      { limit, seeAlso: whereTheRestIs(run) },
    );
  };

  const unfinished = () => ({
    title: record.title,
    body: composePullBody("", { ...record, unfinished: true }, render(false)),
  });
  const pull = open ?? (await writer.createPull(unfinished(), upgrade.branch, isDraft(result)));
  const { labels } = config.pullRequest;
  if (labels.length > 0 && (!open || open.record?.unfinished)) await writer.addLabels(pull, labels);
  if (open && open.isDraft !== isDraft(result)) await writer.setDraft(open, isDraft(result));

  const sections = proposed(result, referenceTo(pull), config.dsl !== false, filesUrl);
  const tracking = upgrade.release && (await issues.revise(upgrade.release.minor, { sections }));
  const closes = tracking && mayClose(tracking.body, result.failed);
  const title = !open || open.title === open.record?.title ? record.title : open.title;
  const body = composePullBody(pull.body, { ...record, closes }, render(closes ?? false));
  const isEdited = title !== pull.title || body !== pull.body;
  if (isEdited) await writer.updatePull(pull, { title, body });
  reports.writePost("pull-request.md", title, body);
  return { pull, isEdited };
}
