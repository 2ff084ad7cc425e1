import { UserError } from "../errors.ts";
import type { Config } from "./schema.ts";

/** The named model, or all models if none is named. A `version` needs one model, since upstreams' versions differ. */
export function chooseModels(models: Config[], { model, version }: { model?: string; version?: string }): Config[] {
  const chosen = models.filter(({ id }) => model === undefined || id === model);
  const ids = models.map(({ id }) => id).join(", ");
  if (chosen.length === 0) throw new UserError(`There is no model "${model}". The configuration has: ${ids}.`);
  if (chosen.length > 1 && version) throw new UserError(`Say which model "${version}" is for: ${ids}.`);
  return chosen;
}
