import { PullRefused } from "../../forge/forge.ts";
import type { Regeneration } from "../../model/regeneration.ts";
import { whereTheRestIs } from "../../report/fit.ts";
import { linkToOpen, proposed } from "../../report/issue.ts";
import { composePullBody } from "../../report/pull-body.ts";
import { isDraft, mayClose, renderPullRequest, upgradeCommand } from "../../report/pull-request.ts";
import { placeholderPost } from "../posts/branch-only.ts";
import { recordOf } from "../posts/record.ts";
import { addNewLabels } from "../posts/review.ts";
import { TrackingIssues } from "../posts/tracking-issues.ts";
import { tipBuiltOn, type Verdict } from "../values.ts";
import type { Run } from "../workspace.ts";
import type { Proposal, Pushed } from "./push.ts";

/**
 * Opens or updates the branch's pull request, and ticks the issue's boxes. The last write stores the finished record,
 * so a run that dies before it leaves a reason for the next to do this again.
 */
export async function keepPull(run: Run, proposal: Proposal, { commit, isNew }: Pushed): Promise<Verdict> {
  const { forge, config, reports } = run;
  const { upgrade, regeneration, open } = proposal;
  const draft = isDraft(regeneration);
  const { record, render } = describe(run, proposal, commit);
  const unfinished = () => ({
    title: record.title,
    body: composePullBody("", { ...record, unfinished: true }, render(false)),
  });

  const create = async () =>
    config.pullRequest.create ? forge.createPull(unfinished(), upgrade.branch, draft) : undefined;
  const pull = open ?? (await create().catch(asRefusal));
  if (!pull || pull instanceof PullRefused) {
    reports.writePost("pull-request.md", unfinished());
    return leaveToPerson(run, proposal, commit, pull);
  }
  const labels = await addNewLabels(run, pull, open?.record?.labels);
  if (open && open.isDraft !== draft) await forge.setDraft(open, draft);

  const closes = await tickIssue(run, proposal, pull.reference);
  const title = !open || open.title === open.record?.title ? record.title : open.title;
  const body = composePullBody(pull.body, { ...record, closes, labels }, render(closes ?? !draft));
  const isEdited = title !== pull.title || body !== pull.body;
  if (isEdited) await forge.updatePull(pull, { title, body });
  reports.writePost("pull-request.md", { title, body });
  return { ...verdictOn(proposal, pull.reference, isNew || isEdited), pull: pull.number };
}

function verdictOn({ upgrade, regeneration, open }: Proposal, reference: string, hasChanged: boolean): Verdict {
  // The answer to a command stands on the pull request itself.
  const pull = upgrade.command ? "pull request" : `pull request ${reference}`;
  const failure = failureIn(regeneration);
  if (failure) return { result: "failed", explanation: `${failure} The ${pull} is a draft that links to its log.` };
  if (!open || open.record?.unfinished)
    return { result: "opened", explanation: `Opened the ${pull} for v${upgrade.to}.` };
  if (hasChanged) return { result: "updated", explanation: `Updated the ${pull} for v${upgrade.to}.` };
  return { result: "unchanged", explanation: `The ${pull} already holds this result.` };
}

async function leaveToPerson(run: Run, proposal: Proposal, commit: string, refusal?: PullRefused): Promise<Verdict> {
  const { upgrade, regeneration, title, isBreaking } = proposal;
  const compareUrl = await run.forge.compareUrl(
    upgrade.branch,
    placeholderPost(run, upgrade, { commit, isBreaking }, title),
  );
  await tickIssue(run, proposal, linkToOpen(compareUrl), commit);
  const problem = refusal?.message ?? failureIn(regeneration);
  if (problem) return { result: "failed", explanation: problem, compareUrl };
  return {
    result: "pushed",
    explanation: `Pushed ${upgrade.branch}, for a person to open its pull request.`,
    compareUrl,
  };
}

function asRefusal(error: unknown): PullRefused {
  if (error instanceof PullRefused) return error;
  throw error;
}

function failureIn({ steps }: Regeneration): string | undefined {
  const step = steps.find(({ failure }) => failure);
  return step && `The step "${step.name}" ${step.failure?.cause}.`;
}

function describe(run: Run, proposal: Proposal, commit: string) {
  const { upgrade, regeneration, investigation, title, open, isBreaking } = proposal;
  const isOnTop = tipBuiltOn(upgrade) !== undefined;
  const { to, branch, issue, investigationUrl, release, patches } = upgrade;
  // The record names the last commit that the bot may overwrite. A commit on top of people's is never one.
  const made = { commit: isOnTop ? (open?.record?.commit ?? "") : commit, title, breaking: isBreaking };
  const record = { ...recordOf(run, upgrade, made), failedAt: regeneration.failed ? run.now.toISOString() : undefined };
  const links = { investigationUrl, announcement: release?.announcement, filesUrl: run.forge.filesUrl(branch) };
  const command = upgradeCommand({
    ...run,
    model: run.config.siblings ? run.config.id : undefined,
    version: to,
    issue,
  });
  const facts = {
    upstream: run.upstream.name,
    investigation,
    result: regeneration,
    patches,
    command,
    logUrl: run.runUrl,
    takesCommands: run.takesCommands,
    builtOn: isOnTop ? open?.body : undefined,
    footer: run.config.pullRequest.footer,
    ...links,
  };
  const seeAlso = whereTheRestIs(run.runUrl);
  const render = (closes: boolean) => (limit: number) =>
    renderPullRequest({ ...facts, issue: issue ? { number: issue, closes } : undefined }, { limit, seeAlso });
  return { record, render };
}

/** Resolves to whether a merge may close the issue, if there is one. */
async function tickIssue(
  run: Run,
  { upgrade, regeneration }: Proposal,
  reference: string,
  offered?: string,
): Promise<boolean | undefined> {
  const { release, trackingIssue, branch } = upgrade;
  if (!release || !trackingIssue) return undefined;
  const sections = proposed(regeneration, reference, run.editor?.tasks ?? [], run.forge.filesUrl(branch));
  const issues = new TrackingIssues(run, new Map([[release.minor, trackingIssue]]));
  const issue = await issues.revise(release.minor, { sections, remember: { offered } });
  run.reports.writePost("issue.md", issue);
  return mayClose(issue.body, regeneration.failed);
}
