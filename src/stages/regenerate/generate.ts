import { type ClientUpdate, type ClientUpgrade, combineUpdates } from "../../clients/editor.ts";
import type { Step } from "../../config/schema.ts";
import type { StepRunner } from "../../steps/steps.ts";
import type { Checkout } from "./checkout.ts";

export interface Edited extends ClientUpdate {
  /** The editor has had its turn after the generator. */
  hasRun: boolean;
  /** It changed something in that turn. */
  hasEdited: boolean;
}

/** Runs the `generate` steps, with the client's editor before and after them. */
export async function generate(
  checkout: Checkout,
  runner: StepRunner,
  steps: Step[],
  client: ClientUpgrade | undefined,
  schemas: Parameters<ClientUpgrade["beforeGenerate"]>[0],
): Promise<Edited> {
  const updates: ClientUpdate[] = [];
  const apply = (update: ClientUpdate) => {
    updates.push(update);
    checkout.edit("edits", update.edits);
    return update.edits.length > 0;
  };

  if (client) apply(await client.beforeGenerate(schemas));
  await runner.run("generate", steps);
  // Edits after a failure are a repair, which is worth another try.
  while (client && runner.failed && apply(await client.afterFailedGenerate(runner.errorLines))) {
    runner.forget();
    await runner.run("generate", steps);
  }
  const hasRun = client !== undefined && !runner.failed;
  const hasEdited = hasRun && apply(await client.afterGenerate());
  return { ...combineUpdates(updates), hasRun, hasEdited };
}
