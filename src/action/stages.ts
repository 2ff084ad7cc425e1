import { existsSync } from "node:fs";
import { UserError } from "../errors.ts";
import { handOverPlan, handOverResult, takeOverPlan } from "../stages/handover/handover.ts";
import { receiveResult, regenerationFor } from "../stages/handover/receive.ts";
import { investigateUpgrade } from "../stages/investigate.ts";
import { plan } from "../stages/plan/plan.ts";
import { regenerate } from "../stages/regenerate/regenerate.ts";
import { answering, runStages } from "../stages/run.ts";
import type { Outcome, Request } from "../stages/values.ts";
import type { Run, Workspace } from "../stages/workspace.ts";

/* What a job does for one model, by the `stage` input. */

export async function allStages(run: Run, request: Request): Promise<Outcome> {
  return (await answering(run, request, (command) => runStages(run, request, command))).outcome;
}

export async function planJob(run: Run, request: Request, handover: string): Promise<Outcome> {
  const finished = await answering(run, request, async (command) => {
    const { outcome, upgrade } = await plan(run, request, command);
    await handOverPlan(run, handover, upgrade);
    if (!upgrade) return { outcome };
    return { outcome: { ...outcome, result: "planned", explanation: `Handed v${upgrade.to} over to be regenerated.` } };
  });
  return finished.outcome;
}

/** A failed step is a result for publish to report, so this job still succeeds. */
export async function regenerateJob(workspace: Workspace, handover: string): Promise<Outcome> {
  if (!existsSync(handover))
    throw new UserError(`There is no handover at "${handover}". Download what the plan job left there.`);
  const upgrade = await takeOverPlan(workspace, handover);
  if (!upgrade) return { result: "unchanged", explanation: "The plan has nothing to regenerate." };
  const regeneration = await regenerate(
    workspace,
    upgrade,
    await investigateUpgrade(workspace, upgrade.from, upgrade.to),
  );
  await handOverResult(workspace, handover, upgrade, regeneration);
  const explanation = `Handed over ${regeneration.failed ? "the result of a failed step" : "the result"} for v${upgrade.to}.`;
  return { result: "regenerated", explanation, version: upgrade.to, pinned: upgrade.from, branch: upgrade.branch };
}

/** Plans again by itself, which writes nothing new, so that the handover has no say in the branch or the issue. */
export async function publishJob(run: Run, request: Request, handover: string): Promise<Outcome> {
  const comment = request.comment && { ...request.comment, isAcknowledged: true };
  const finished = await answering(run, { ...request, comment }, async (command) => {
    const result = existsSync(handover) ? await receiveResult(run, handover) : undefined;
    return runStages(run, request, command, (upgrade) => regenerationFor(run, upgrade, result));
  });
  return finished.outcome;
}
