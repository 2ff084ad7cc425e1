import { stabilityOf } from "../model/api-version.ts";
import type { Change, ChangeType, Severity, SeverityOverrides } from "../model/change.ts";

/** What a rule finds: a change that has yet to get its severity. */
export interface UnratedChange extends Omit<Change, "severity"> {
  /** The field's description calls it alpha, whatever its API's version is. */
  isAlphaField?: boolean;
}

/** How much each type of change weighs in a beta or GA API. */
const SEVERITY: Record<ChangeType, Severity> = {
  "resource-added": "info",
  "resource-removed": "breaking",
  "type-added": "info",
  "type-removed": "breaking",
  "field-added": "info",
  "field-removed": "breaking",
  "field-retyped": "breaking",
  "field-required": "breaking",
  "field-optional": "info",
  deprecated: "warning",
  "maturity-changed": "info",
  "enum-added": "warning",
  "enum-removed": "info",
  "enum-changed": "warning",
  "scope-changed": "breaking",
  "storage-changed": "warning",
  "default-changed": "warning",
  "validation-changed": "warning",
  "parameter-added": "info",
  "parameter-removed": "breaking",
  "subresource-added": "info",
  "subresource-removed": "breaking",
  "gate-changed": "info",
};

export function rate(found: UnratedChange, overrides: SeverityOverrides): Change {
  const { isAlphaField: _, evidence, ...change } = found;
  // Replies from older clusters lack a new field, so a client that demands it cannot read them.
  const type = found.required ? "field-required" : found.type;
  const usual = usualSeverity(type, found);
  const severity = overrides[type] ?? usual;
  return { ...change, severity, ...(severity !== usual && { rerated: true }), evidence };
}

function usualSeverity(type: ChangeType, change: UnratedChange): Severity {
  const { apiVersion, isAlphaField, evidence } = change;
  if (change.direction === "looser" || change.unserved) return "info";
  if (change.stillAccepted) return "warning";
  if (SEVERITY[type] !== "breaking") return SEVERITY[type];
  // No cluster served what only the Go source had.
  if (!evidence.includes("openapi")) return "info";
  const promisedNothing = isAlphaField || (apiVersion !== undefined && stabilityOf(apiVersion) === "alpha");
  return promisedNothing ? "warning" : "breaking";
}
