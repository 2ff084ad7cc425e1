import { describeError } from "../errors.ts";
import { prose } from "../markdown.ts";
import type { Investigation } from "../model/change.ts";
import type { Regeneration } from "../model/regeneration.ts";
import { plan } from "./plan/plan.ts";
import { reply, replyWithFailure } from "./posts/commands.ts";
import { publish } from "./publish/publish.ts";
import { regenerate } from "./regenerate/regenerate.ts";
import type { Outcome, Request, Upgrade } from "./values.ts";
import type { Run } from "./workspace.ts";

export interface Finished {
  outcome: Outcome;
  regeneration?: Regeneration;
  /** What ended the run after its plan was carried out. The outcome still names the issues that were opened. */
  error?: unknown;
}

/**
 * All three stages. Each skips what is done, so a run finishes what an earlier one left.
 * `regenerated` stands in for the second stage where another job has run that.
 */
export async function runStages(
  run: Run,
  request: Request,
  regenerated = (upgrade: Upgrade, investigation?: Investigation) => regenerate(run, upgrade, investigation),
): Promise<Finished> {
  const { outcome, upgrade } = await plan(run, request);
  if (!upgrade) return { outcome };
  const { command } = upgrade;
  try {
    const regeneration = await regenerated(upgrade, outcome.investigation);
    const verdict = await publish(run, upgrade, regeneration, outcome.investigation);
    if (command) await reply(run, command, prose(verdict.explanation.replace(/(pull request) #\d+/, "$1")));
    return { outcome: { ...outcome, ...verdict }, regeneration };
  } catch (error) {
    // The first error is the one to report, and may be the reason for a second.
    if (command) await replyWithFailure(run, command).catch(() => {});
    return { outcome: { ...outcome, result: "failed", explanation: describeError(error) }, error };
  }
}
