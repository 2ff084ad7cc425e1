import type { Spec } from "../model/api.ts";
import { stabilityOf, versionsOfKinds } from "../model/api-version.ts";
import type { Change, ChangeType, Severity, SeverityOverrides } from "../model/change.ts";
import { areCrds } from "./shapes.ts";

/** A change that has no severity yet. */
export interface UnratedChange extends Omit<Change, "severity"> {
  /** The field's description calls it alpha, whatever its API's version is. */
  isAlphaField?: boolean;
}

/** The severity of each type of change in a beta or GA API. */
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

/** Builds the function that gives the changes between these specs their severity. */
export function rater(from: Spec, to: Spec, overrides: SeverityOverrides): (found: UnratedChange) => Change {
  const isEnforced = areCrds(from, to);
  const otherVersions = versionsOfKinds(from.resources);
  // Many projects never leave v1alpha1, so a CRD's alpha version counts as a trial only if a beta or GA one exists.
  const isTrial = ({ apiVersion = "", name: kind }: UnratedChange) =>
    stabilityOf(apiVersion) === "alpha" &&
    (!isEnforced || otherVersions({ apiVersion, kind }).some((other) => stabilityOf(other) !== "alpha"));

  return (found) => {
    const { isAlphaField, evidence, ...change } = found;
    // Replies from older clusters lack a new field, so a client that demands it cannot read them.
    const type = found.required ? "field-required" : found.type;
    const inStableApi = severityIfStable(type, found, isEnforced);
    const usual = inStableApi === "breaking" && (isAlphaField || isTrial(found)) ? "warning" : inStableApi;
    const severity = overrides[type] ?? usual;
    return { ...change, severity, ...(severity !== usual && { rerated: true }), evidence };
  };
}

function severityIfStable(type: ChangeType, change: UnratedChange, isEnforced: boolean): Severity {
  if (change.direction === "looser" || change.noEffect || change.unserved) return "info";
  if (change.stillAccepted) return "warning";
  if (isEnforced) {
    if (change.prunes || type === "enum-added" || (type === "enum-changed" && change.removed)) return "breaking";
    // With a status subresource, the server ignores the status of an object that is created or updated.
    if (type === "subresource-added" && change.field === "status") return "warning";
    if (type === "field-added" && change.direction) return "warning";
  }
  // A change that only the Go source shows is not breaking, since no cluster served that API.
  return SEVERITY[type] === "breaking" && !change.evidence.includes("openapi") ? "info" : SEVERITY[type];
}
