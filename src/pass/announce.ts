import { messageOf, UserError } from "../errors.ts";
import { keepComment } from "../github/comments.ts";
import type { Revision } from "../github/tracking-issues.ts";
import { referenceTo } from "../github/writer.ts";
import { isBreaking } from "../model/change.ts";
import { isPrerelease, minorOf, nextMinor } from "../model/version.ts";
import { type Issue, isOpen } from "../plan/observed.ts";
import type { Upcoming } from "../plan/plan.ts";
import { type Job, prepareJob } from "../regenerate/job.ts";
import { BODY_LIMIT } from "../report/fit.ts";
import { aboutRelease, due, investigated, nextIssueOpened, waitingFor } from "../report/issue.ts";
import { investigationText } from "../report/report-folder.ts";
import { type ReleaseFacts, releaseFacts } from "../upstreams/kubernetes/facts.ts";
import type { ConfirmedUpgrade } from "./confirm.ts";
import { type Outcome, type Run, whereTheRestIs } from "./run.ts";

const ROOM_FOR_MARKER = 200;

/** Opens the release's issue, or turns the upcoming one into it. */
export function announceRelease({ issues, force }: Run, release: ReleaseFacts): Promise<Issue> {
  const { sections, remember } = about(release);
  const state = (issue: Issue) => (force && !isOpen(issue) ? "reopened" : undefined);
  return issues.revise(release.minor, { sections: { ...sections, ...waitingFor(undefined) }, remember, state });
}

/** Resolves to where it can be read: the comment or, on a locked issue, the run's summary. */
export async function postInvestigation(run: Run, issue: Issue, job: Job): Promise<string> {
  const [from, to] = [job.investigation.from.version, job.investigation.to.version];
  const text = investigationText(job, { limit: BODY_LIMIT - ROOM_FOR_MARKER, seeAlso: whereTheRestIs(run) });
  const comment = { on: issue.number, id: run.config.id, topic: "investigation", text } as const;
  const url = (await keepComment(run.repository, comment)) ?? run.runUrl;
  await run.issues.revise(minorOf(to), {
    sections: investigated(to, url, isPrerelease(to)),
    remember: { investigated: { from, to } },
  });
  return url;
}

/** Keeps the following minor's issue current, and links it from the issue before it. */
export async function announceNext(
  run: Run,
  { minor, after }: Upcoming,
  upgrade: ConfirmedUpgrade | undefined,
): Promise<Issue> {
  const { upstream, situation, issues } = run;
  const known = issues.get(minor);
  const quiet = upgrade?.isQuiet ? { quietPatch: { from: situation.pinned, to: upgrade.version } } : {};
  const base = upgrade?.release ? upgrade.version : after;
  const previous = nextMinor(base) === minor ? issues.get(minorOf(base)) : undefined;

  let revision: Revision = { remember: quiet };
  if (!known || isOpen(known)) {
    const release = await releaseFacts(upstream, minor, situation.releases, known?.record);
    const isWaiting = release.isReleased && upgrade && !upgrade.isQuiet;
    const waiting = waitingFor(isWaiting ? { minor: minorOf(upgrade.version), issue: previous?.number } : undefined);
    const [facts, removals] = [about(release), await removalsDue(run, minor, base)];
    revision = {
      sections: { ...facts.sections, ...waiting, ...removals.sections },
      remember: { ...facts.remember, ...removals.remember, ...quiet },
    };
  }
  const issue = known && !isOpen(known) && !upgrade?.isQuiet ? known : await issues.revise(minor, revision);
  if (previous?.record) await issues.revise(minorOf(base), { sections: nextIssueOpened(referenceTo(issue)) });
  run.reports.writePost("next-issue.md", issue.title, issue.body);
  return issue;
}

/** Investigates a prerelease on its minor's issue. That becomes the run's outcome unless the run has done more. */
export async function preview(
  run: Run,
  { after, preview: version = "" }: Upcoming,
  issue: Issue,
  soFar: Outcome,
): Promise<Outcome> {
  const job = await prepareJob(run, after, version);
  await postInvestigation(run, issue, job);
  if (soFar.job) return soFar;
  run.reports.writeInvestigation(job);
  const explanation = `Posted a preview of v${version} on the issue ${referenceTo(issue)}.`;
  return {
    result: "previewed",
    explanation,
    version,
    issue: issue.number,
    breaking: isBreaking(job.investigation.changes),
    job,
  };
}

function about(release: ReleaseFacts): Revision {
  return { sections: aboutRelease(release), remember: { day: release.day, announcement: release.announcement } };
}

/** Read once per minor, so that quiet runs download nothing. The issue is worth opening without it. */
async function removalsDue({ issues, upstream, log }: Run, minor: string, base: string): Promise<Revision> {
  if (issues.get(minor)?.record?.dueFrom || nextMinor(base) !== minor) return {};
  try {
    return { sections: due(await upstream.model(base), minor), remember: { dueFrom: base } };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    log.warn(`Going on without the list of what v${minor} removes: ${messageOf(error)}`);
    return {};
  }
}
