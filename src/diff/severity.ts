import type { Field } from "../model/api.ts";
import { stabilityOf } from "../model/api-version.ts";
import type { Severity } from "../model/change.ts";
import { maturityOf } from "../model/description.ts";

/** How much a removal, a retype or a new requirement weighs. Alpha promised nothing, so it only warns. */
export function severityOfBreak(apiVersion: string | undefined, field?: Field): Severity {
  const isAlphaApi = apiVersion !== undefined && stabilityOf(apiVersion) === "alpha";
  return isAlphaApi || (field && isAlphaField(field)) ? "warning" : "breaking";
}

function isAlphaField({ description }: Field): boolean {
  const { stage, isPartial } = maturityOf(description);
  return stage === "alpha" && !isPartial;
}
