import { fillTemplate } from "../config/template.ts";
import { pinFilesIn } from "../editors/pins/files.ts";
import { movePins } from "../editors/pins/pins.ts";
import type { Facts, Target } from "../plan/decision.ts";
import { trackable } from "../plan/observed.ts";
import { type Announced, announceNext, announceTarget, type Planning, preview } from "./announce.ts";
import { observeAndDecide } from "./observe.ts";
import type { Run } from "./project.ts";
import { refuseWorkflowFiles } from "./publish.ts";
import { hold, leaveInReview } from "./review.ts";
import { tidy } from "./tidy.ts";
import { TrackingIssues } from "./tracking-issues.ts";
import type { Plan, Request } from "./values.ts";
import { watch } from "./watch.ts";

/** The first stage: watch, observe, decide, investigate, announce. It runs none of the repository's code. */
export async function plan(run: Run, request: Request): Promise<Plan> {
  const facts = await watch(run, request);
  const { decision, observed } = await observeAndDecide(run, facts);
  const { target, upcoming, otherwise } = decision;
  if (target?.work.do === "regenerate") await checkCanPropose(run, target, facts);

  const planning = { ...run, facts, issues: new TrackingIssues(run, observed.issue) };
  const announced = target && (await announceTarget(planning, target));
  const next = upcoming && facts.hasIssues ? await announceNext(planning, upcoming, target) : undefined;
  await tidy(planning, decision);
  const { verdict = otherwise, upgrade } = target ? await handOnOrWait(planning, target, request, announced) : {};
  const final = upcoming?.preview ? await preview(planning, upcoming, next, verdict) : verdict;
  return { outcome: { ...final, pinned: facts.pinned, nextIssue: next?.number }, upgrade };
}

/** Hands the target on to be regenerated, or looks after the pull request that it has. */
async function handOnOrWait(run: Planning, target: Target, request: Request, announced: Announced = {}) {
  const { pinned: from, requested, digests, releases, missingPatches } = run.facts;
  const { version, work, ...place } = target;
  const { investigationUrl, ...found } = announced;
  const trackingIssue = target.release && trackable(run.issues.get(target.release.minor));
  const issue = request.issue ?? (trackingIssue?.number || undefined);
  const breaking = target.pull?.state === "open" ? target.pull.record?.breaking : undefined;
  const known = { breaking, ...found, version, branch: target.branch, issue };
  if (work.do === "hold") return { verdict: { ...(await hold(run, target, trackingIssue)), ...known } };
  if (work.do === "wait")
    return { verdict: { ...(await leaveInReview(run, target, trackingIssue, investigationUrl)), ...known } };

  const explanation = `Regenerating the model, as ${work.because}.`;
  run.log.info(explanation);
  const wasRequested = requested !== undefined;
  const patches = missingPatches?.length ? missingPatches : undefined;
  const upgrade = {
    ...place,
    from,
    to: version,
    releases,
    patches,
    trackingIssue,
    issue,
    investigationUrl,
    wasRequested,
    digests,
  };
  return { verdict: { result: "unchanged" as const, explanation, ...known }, upgrade };
}

/** Whatever would stop the pull request is better found before an hour of steps, and before any post. */
async function checkCanPropose(run: Run, { branch, version }: Target, { releases }: Facts): Promise<void> {
  const { config, tree, upstream } = run;
  const { edits } = movePins(config, pinFilesIn(tree.root), version, { name: upstream.name, releases });
  refuseWorkflowFiles(run, [...edits.map(({ path }) => path), fillTemplate(config.schema.path ?? "", { version })]);
  await run.forge.checkCanPropose(branch);
}
