import type { Pull } from "../forge/forge.ts";
import { isBreaking } from "../model/change.ts";
import type { Regeneration } from "../model/regeneration.ts";
import type { UpgradePull } from "../plan/observed.ts";
import type { PullRecord } from "../plan/records.ts";
import { whereTheRestIs } from "../report/fit.ts";
import { proposed } from "../report/issue.ts";
import { composePullBody } from "../report/pull-body.ts";
import { isDraft, mayClose, renderPullRequest, upgradeCommand } from "../report/pull-request.ts";
import type { Run } from "./project.ts";
import { addNewLabels } from "./review.ts";
import { TrackingIssues } from "./tracking-issues.ts";
import type { Upgrade } from "./values.ts";

interface Pushed {
  upgrade: Upgrade;
  regeneration: Regeneration;
  title: string;
  commit: string;
  open?: UpgradePull;
}

/**
 * Opens or updates the branch's pull request, and ticks the issue's boxes. The last write stores the finished record,
 * so a run that dies before it leaves a reason for the next to do this again.
 */
export async function keepPull(run: Run, pushed: Pushed): Promise<{ pull: Pull; isEdited: boolean }> {
  const { forge, reports } = run;
  const { upgrade, regeneration, open } = pushed;
  const draft = isDraft(regeneration);
  const { record, render } = await describe(run, pushed);

  const unfinished = () => composePullBody("", { ...record, unfinished: true }, render(false));
  const pull = open ?? (await forge.createPull({ title: record.title, body: unfinished() }, upgrade.branch, draft));
  const labels = await addNewLabels(run, pull, open?.record?.labels);
  if (open && open.isDraft !== draft) await forge.setDraft(open, draft);

  const closes = await tickIssue(run, pushed, pull);
  const title = !open || open.title === open.record?.title ? record.title : open.title;
  const body = composePullBody(pull.body, { ...record, closes, labels }, render(closes ?? !draft));
  const isEdited = title !== pull.title || body !== pull.body;
  if (isEdited) await forge.updatePull(pull, { title, body });
  reports.writePost("pull-request.md", { title, body });
  return { pull, isEdited };
}

async function describe(run: Run, { upgrade, regeneration, title, commit, open }: Pushed) {
  const { from, to, branch, issue, investigationUrl, release, digests, patches } = upgrade;
  const { investigation, client } = await run.investigator.withClient(from, to);
  const record: PullRecord = {
    kind: "pull",
    id: run.config.id,
    from,
    to,
    patches,
    commit,
    title,
    issue,
    codeName: release?.announcement?.codeName,
    breaking: isBreaking(investigation.changes),
    ...digests,
    failedAt: regeneration.failed ? run.now.toISOString() : undefined,
    requested: open ? open.record?.requested : upgrade.wasRequested || undefined,
  };
  const links = { investigationUrl, announcement: release?.announcement, filesUrl: run.forge.filesUrl(branch) };
  const command = upgradeCommand({ ...run, version: to, issue });
  const facts = {
    upstream: run.upstream.name,
    investigation,
    client,
    result: regeneration,
    patches,
    command,
    ...links,
  };
  const seeAlso = whereTheRestIs(run.runUrl);
  const render = (closes: boolean) => (limit: number) =>
    renderPullRequest({ ...facts, issue: issue ? { number: issue, closes } : undefined }, { limit, seeAlso });
  return { record, render };
}

/** Resolves to whether a merge may close the issue, if there is one. */
async function tickIssue(run: Run, { upgrade, regeneration }: Pushed, pull: Pull): Promise<boolean | undefined> {
  const { release, trackingIssue, branch } = upgrade;
  if (!release || !trackingIssue) return undefined;
  const sections = proposed(regeneration, pull.reference, run.editor?.tasks ?? [], run.forge.filesUrl(branch));
  const issues = new TrackingIssues(run, new Map([[release.minor, trackingIssue]]));
  const issue = await issues.revise(release.minor, { sections });
  run.reports.writePost("issue.md", issue);
  return mayClose(issue.body, regeneration.failed);
}
