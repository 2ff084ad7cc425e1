import type { Facts, Target, Upcoming } from "../../decide/decision.ts";
import { type TrackingIssue, trackable } from "../../decide/observed.ts";
import { breaksAnything } from "../../diff/breaking.ts";
import { messageOf, UserError } from "../../errors.ts";
import { type Issue, isOpen } from "../../forge/forge.ts";
import { BODY_LIMIT } from "../../markdown.ts";
import type { Investigation } from "../../model/change.ts";
import type { ReleaseFacts } from "../../model/release.ts";
import { isPrerelease, minorOf } from "../../model/version.ts";
import { whereTheRestIs } from "../../report/fit.ts";
import { aboutRelease, due, investigated, nextIssueOpened, waitingFor } from "../../report/issue.ts";
import { investigationText } from "../../report/report-folder.ts";
import { investigateUpgrade } from "../investigate.ts";
import type { Upgrade, Verdict } from "../values.ts";
import type { Run } from "../workspace.ts";
import { findComment, keepComment } from "./comments.ts";
import { type Revision, TrackingIssues } from "./tracking-issues.ts";

/** A run in its plan stage, once it has decided. */
export interface Planning extends Run {
  facts: Facts;
  issues: TrackingIssues;
}

export type Announced = Pick<Verdict, "investigation" | "breaking"> & { investigationUrl?: string };

const ROOM_FOR_MARKER = 200;

/** The issue and the investigation. They come before the steps, so that they survive a failing generator. */
export async function announceTarget(run: Planning, { version, release, work }: Target): Promise<Announced> {
  const { facts, issues } = run;
  const known = release && issues.get(release.minor);
  const isTracked = release && facts.hasIssues && known === trackable(known);
  const isNeeded = work.do === "regenerate" || (isTracked && !(await hasInvestigation(run, known, version)));
  const investigation = isNeeded ? await investigateUpgrade(run, facts.pinned, version) : undefined;
  const found = investigation ? report(run, investigation) : {};
  if (!isTracked) return found;

  const { sections, remember } = about(run, release);
  const issue = await issues.revise(release.minor, {
    sections: { ...sections, ...waitingFor(undefined) },
    remember,
    // A stale bot closes an idle issue long before its release comes, which is no decline.
    state: (revised) => (!isOpen(revised) && (facts.force || revised.wasClosedByBot) ? "reopened" : undefined),
  });
  return { ...found, investigationUrl: investigation && (await postInvestigation(run, issue, investigation)) };
}

/** Posts an investigation that `plan` could not make, since the steps write the schema. Resolves to the upgrade with its link. */
export async function announceAfterSteps(run: Run, upgrade: Upgrade, investigation: Investigation): Promise<Upgrade> {
  const { to, trackingIssue } = upgrade;
  run.reports.writeInvestigation(investigation);
  if (!trackingIssue) return upgrade;
  const issues = new TrackingIssues(run, new Map([[minorOf(to), trackingIssue]]));
  const investigationUrl = await postInvestigation({ ...run, issues }, trackingIssue, investigation);
  return { ...upgrade, investigationUrl, trackingIssue: issues.get(minorOf(to)) };
}

async function hasInvestigation(run: Run, issue: TrackingIssue | undefined, version: string): Promise<boolean> {
  if (issue?.record?.investigated?.to !== version) return false;
  return issue.isLocked || (await findComment(run, issue.number, "investigation")) !== undefined;
}

/** Keeps the following minor's issue current, and links it from the issue before it. */
export async function announceNext(run: Planning, upcoming: Upcoming, target: Target | undefined): Promise<Issue> {
  const { upstream, facts, issues } = run;
  const { minor, after, quietPatch } = upcoming;
  const known = issues.get(minor);
  const base = target?.release ? target.version : after;
  const previous = facts.minorAfter(base) === minor ? trackable(issues.get(minorOf(base))) : undefined;

  let revision: Revision = { remember: quietPatch && { quietPatch } };
  if (!known || isOpen(known)) {
    const release = await upstream.about(minor, facts.releases, known?.record);
    const ahead =
      release.isReleased && target ? { minor: minorOf(target.version), issue: previous?.number } : undefined;
    const [news, removals] = [about(run, release), await removalsDue(run, minor, base)];
    revision = {
      sections: { ...news.sections, ...waitingFor(ahead), ...removals.sections },
      remember: { ...news.remember, ...removals.remember, ...revision.remember },
    };
  }
  const issue = known && !isOpen(known) && !quietPatch ? known : await issues.revise(minor, revision);
  if (previous?.record) await issues.revise(minorOf(base), { sections: nextIssueOpened(issue.reference) });
  run.reports.writePost("next-issue.md", issue);
  return issue;
}

/** Investigates a prerelease, on its minor's issue if there is one. An upgrade's verdict outranks the preview's. */
export async function preview(
  run: Planning,
  upcoming: Upcoming,
  issue: Issue | undefined,
  soFar: Verdict,
): Promise<Verdict> {
  const { after, preview: version = "" } = upcoming;
  const investigation = await investigateUpgrade(run, after, version);
  if (!investigation && version === run.facts.requested)
    throw new UserError(
      `The schema of ${run.upstream.name} is written by the steps, so only \`upgrade\` can compare releases.`,
    );
  if (!investigation) return soFar;
  if (issue) await postInvestigation(run, issue, investigation);
  if (soFar.investigation) return soFar;
  const explanation = issue
    ? `Posted a preview of v${version} on the issue ${issue.reference}.`
    : `The preview of v${version} is in this run's summary.`;
  return { result: "previewed", explanation, version, issue: issue?.number, ...report(run, investigation) };
}

function report({ reports }: Run, investigation: Investigation): Announced {
  reports.writeInvestigation(investigation);
  return { investigation, breaking: breaksAnything(investigation) };
}

/** Resolves to the address of the comment or, on a locked issue, of the run's summary. */
async function postInvestigation(
  run: Omit<Planning, "facts">,
  issue: Issue,
  investigation: Investigation,
): Promise<string> {
  const [from, to] = [investigation.from.version, investigation.to.version];
  const budget = { limit: BODY_LIMIT - ROOM_FOR_MARKER, seeAlso: whereTheRestIs(run.runUrl) };
  const text = investigationText(investigation, budget);
  const url = (await keepComment(run, issue.number, "investigation", text)) ?? run.runUrl ?? "";
  const sections = investigated(to, url, isPrerelease(to));
  await run.issues.revise(minorOf(to), { sections, remember: { investigated: { from, to } } });
  return url;
}

function about({ upstream }: Run, release: ReleaseFacts): Revision {
  const { day, announcement } = release;
  return { sections: aboutRelease(upstream.name, release), remember: { day, announcement } };
}

/** Read once per minor, so that quiet runs download nothing. A failure does not keep the issue from being opened. */
async function removalsDue(run: Planning, minor: string, base: string): Promise<Revision> {
  const { issues, facts, schema, config, tree, forge, log } = run;
  if (issues.get(minor)?.record?.dueFrom || facts.minorAfter(base) !== minor) return {};
  try {
    const model = await schema.model(base);
    if (!model) return {};
    const { findDue } = await import("../../affected/search.ts");
    const affected = config.affected ? await findDue(tree, model, minor, config.affected) : undefined;
    const filesUrl = affected?.files ? forge.filesUrl(await forge.base()) : undefined;
    return { sections: due(model, minor, affected, filesUrl), remember: { dueFrom: base } };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    log.warn(`Going on without the list of what v${minor} removes: ${messageOf(error)}`);
    return {};
  }
}
