import { type ClientEditing, type ClientUpdate, combineUpdates } from "../../clients/editor.ts";
import type { Step } from "../../config/schema.ts";
import type { Investigation } from "../../model/change.ts";
import type { StepRunner } from "../../steps/steps.ts";
import type { SavedSchema } from "../../upstreams/schema/source.ts";
import type { Checkout } from "./checkout.ts";

interface Generating {
  checkout: Checkout;
  runner: StepRunner;
  client?: ClientEditing;
  saved: SavedSchema;
  /** The investigation of the schema as the steps have left it. */
  investigate(): Promise<Investigation>;
}

export interface Generated {
  /** All that the editor did and found. */
  update: ClientUpdate;
  /** Absent when a step failed. */
  investigation?: Investigation;
  /** The editor's part after the steps. Absent when a step failed, or there is no editor. */
  afterSteps?: ClientUpdate;
}

/** Runs the `generate` steps, with the client's editor before and after them. */
export async function generate(steps: Step[], generating: Generating): Promise<Generated> {
  const { checkout, runner, client, saved, investigate } = generating;
  const updates: ClientUpdate[] = [];
  const apply = (update: ClientUpdate) => {
    updates.push(update);
    checkout.edit("edits", update.edits);
    return update;
  };

  if (client) apply(await client.beforeGenerate(saved));
  await runner.run("generate", steps);
  // Edits after a failure are a repair, which is worth another try.
  while (
    client &&
    runner.failed &&
    apply(await client.afterFailedGenerate(runner.output.errorLines)).edits.length > 0
  ) {
    runner.forget();
    await runner.run("generate", steps);
  }
  if (runner.failed) return { update: combineUpdates(updates) };

  const investigation = await investigate();
  const afterSteps = client && apply(await client.afterGenerate(investigation));
  return { update: combineUpdates(updates), investigation, afterSteps };
}
