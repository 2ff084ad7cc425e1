import { observeAndDecide } from "./github/observe.ts";
import type { Repository } from "./github/repository.ts";
import { TrackingIssues } from "./github/tracking-issues.ts";
import { announceNext, preview } from "./pass/announce.ts";
import { investigateAndAnnounce, regenerateAndPropose } from "./pass/carry-out.ts";
import { confirm } from "./pass/confirm.ts";
import type { Outcome, Request, Run } from "./pass/run.ts";
import { readSituation } from "./pass/situation.ts";
import { tidy } from "./pass/tidy.ts";
import type { Project } from "./project.ts";

export interface Summary extends Outcome {
  pinned: string;
  nextIssue?: number;
}

/** One pass: watch, observe, decide, investigate, announce, regenerate, propose. Each stage skips what is done. */
export async function runPass(project: Project, repository: Repository, request: Request): Promise<Summary> {
  const situation = await readSituation(project, request);
  const { plan, observed } = await observeAndDecide(repository, project.config, situation);
  const issues = new TrackingIssues(observed.issues, repository.writer, project.config);
  const run: Run = { ...project, ...request, repository, situation, issues };

  const upgrade = plan.upgrade && (await confirm(run, plan.upgrade));
  const announced = upgrade && !upgrade.isQuiet ? await investigateAndAnnounce(run, upgrade) : undefined;
  const next = plan.upcoming && (await announceNext(run, plan.upcoming, upgrade));
  await tidy(run, plan);
  let outcome: Outcome = announced ? await regenerateAndPropose(run, announced) : plan.otherwise;
  if (next && plan.upcoming?.preview) outcome = await preview(run, plan.upcoming, next, outcome);

  return { ...outcome, pinned: situation.pinned, nextIssue: next?.number };
}
