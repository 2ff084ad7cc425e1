import { describeError } from "../errors.ts";
import type { Regeneration } from "../model/regeneration.ts";
import { plan } from "./plan.ts";
import type { Run } from "./project.ts";
import { publish } from "./publish.ts";
import { regenerate } from "./regenerate.ts";
import type { Outcome, Request } from "./values.ts";

export interface Finished {
  outcome: Outcome;
  regeneration?: Regeneration;
  /** What ended the run after its plan was carried out. The outcome still names the issues that were opened. */
  error?: unknown;
}

/** All three stages in one process. Each skips what is done, so a run finishes what an earlier one left. */
export async function runStages(run: Run, request: Request): Promise<Finished> {
  const { outcome, upgrade } = await plan(run, request);
  if (!upgrade) return { outcome };
  try {
    const regeneration = await regenerate(run, upgrade);
    return { outcome: { ...outcome, ...(await publish(run, upgrade, regeneration)) }, regeneration };
  } catch (error) {
    return { outcome: { ...outcome, result: "failed", explanation: describeError(error) }, error };
  }
}
