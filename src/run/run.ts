import type { Regeneration } from "../model/regeneration.ts";
import { plan } from "./plan.ts";
import type { Run } from "./project.ts";
import { publish } from "./publish.ts";
import { regenerate } from "./regenerate.ts";
import type { Plan, Request } from "./values.ts";

/** All three stages in one process. Each skips what is done, so a run finishes what an earlier one left. */
export async function runStages(run: Run, request: Request): Promise<Plan & { regeneration?: Regeneration }> {
  const { outcome, upgrade } = await plan(run, request);
  if (!upgrade) return { outcome };
  const regeneration = await regenerate(run, upgrade);
  return { outcome: { ...outcome, ...(await publish(run, upgrade, regeneration)) }, regeneration };
}
