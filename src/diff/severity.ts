import { stabilityOf } from "../api/api-version.ts";
import { maturityOf } from "../api/maturity.ts";
import type { Field } from "../api/model.ts";
import type { Severity } from "./change.ts";

/** How much a removal, a retype or a new requirement weighs. Alpha promised nothing, so it only warns. */
export function severityOfBreak(apiVersion: string | undefined, field?: Field): Severity {
  const isAlphaApi = apiVersion !== undefined && stabilityOf(apiVersion) === "alpha";
  return isAlphaApi || (field && isAlphaField(field)) ? "warning" : "breaking";
}

function isAlphaField({ description }: Field): boolean {
  const { stage, isPartial } = maturityOf(description);
  return stage === "alpha" && !isPartial;
}
