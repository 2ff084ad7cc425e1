import type { ApiModel, Scope } from "./api.ts";
import type { Kep } from "./gates.ts";
import type { Removals } from "./removals.ts";

/** In the order of the JSON report. */
export const CHANGE_TYPES = [
  "resource-added",
  "resource-removed",
  "type-added",
  "type-removed",
  "field-added",
  "field-removed",
  "field-retyped",
  "field-required",
  "field-optional",
  "deprecated",
  "maturity-changed",
  "enum-added",
  "enum-removed",
  "enum-changed",
  "scope-changed",
  "storage-changed",
  "default-changed",
  "validation-changed",
  "parameter-added",
  "parameter-removed",
  "subresource-added",
  "subresource-removed",
  "gate-changed",
] as const;

export type ChangeType = (typeof CHANGE_TYPES)[number];
export type Severity = "breaking" | "warning" | "info";
export type SeverityOverrides = Partial<Record<ChangeType, Severity>>;
export type Direction = "tighter" | "looser" | "unknown";
export type Evidence = "openapi" | "source";

/** One entry of the JSON report. People script against these names. */
export interface Change {
  type: ChangeType;
  apiVersion?: string;
  name: string;
  field?: string;
  scope?: Scope;
  graduatedFrom?: string;
  /** The previous apiVersion of an added resource, if the new apiVersion is no more stable than that one. */
  previousVersion?: string;
  /** The resource that this type was added or removed with. */
  partOf?: string;
  /** The old and new value of whatever changed: a field's type, a stage, a scope, a default or a rule's value. */
  before?: string;
  after?: string;
  /** The keyword of a `validation-changed`. */
  rule?: string;
  direction?: Direction;
  /** The rule or default applies to the field's items or map values, not to the field itself. */
  onItems?: true;
  /** The old and the new rule allow the same values, like `minLength: 0` and no `minLength`. */
  noEffect?: true;
  /** A removed field whose object now keeps unknown fields. */
  stillAccepted?: true;
  /** The server kept an object's unknown fields, and now drops them. */
  prunes?: true;
  /** A newly required field has a default, so the server refuses no object that leaves it out. */
  hasDefault?: true;
  /** The investigation's `removals` lists this change too, under the client's own names. */
  inClient?: true;
  /** A deleted version that its CRD listed without serving it. */
  unserved?: true;
  /** A new field that must be set. */
  required?: true;
  /** Enum values, or feature gates in a `maturity-changed`. */
  added?: string[];
  removed?: string[];
  /** The gates that either release names for the field or type. */
  featureGates?: string[];
  /** Whether the gate, or the new field or parameter, is enabled in a cluster with default settings. */
  enabledByDefault?: boolean;
  wasEnabledByDefault?: boolean;
  /** The types, fields and query parameters behind a gate. */
  covers?: string[];
  /** The numbers of the KEPs behind a gate or a removed field, the most likely first. */
  keps?: number[];
  /** The verbs and resources that gained or lost a query parameter. Resources are listed only if they are few. */
  verbs?: string[];
  resources?: string[];
  /** The Go type that holds an enum's values. */
  enumType?: string;
  /** Why an enum's field is likely to hold other values as well. */
  openBecause?: "condition-type" | "description";
  /** What to use instead: a name, or for a resource an apiVersion and a kind with a space between them. */
  replacement?: string;
  /** The minor in which a deprecated resource will be removed. */
  removedIn?: string;
  /** Upstream's words: a deprecation notice, the first sentence on a new field, or a CEL rule's message. */
  note?: string;
  definition?: string;
  severity: Severity;
  /** The configuration's `severity` overrides the usual rating. */
  rerated?: true;
  evidence: Evidence[];
}

export interface Investigation {
  from: ApiModel;
  to: ApiModel;
  changes: Change[];
  /** How many descriptions changed only in their wording. */
  rewordings: number;
  /** What the comparison could not see, as plain sentences. */
  caveats: string[];
  /** The newer schema could not be generated, so the empty list of changes means nothing. */
  isUnknown?: boolean;
  /** The KEPs that the changes refer to. */
  keps?: Kep[];
  /** Added by a client's editor. */
  clientNames?: ClientNames;
  /** What the steps removed from the client. Removals that the configuration rates lower are in `milderRemovals`. */
  removals?: Removals;
  milderRemovals?: Removals;
}

/** How the spec's definitions appear in a client. Keys are definition keys; undefined means "no class". */
export interface ClientNames {
  /** The heading of the report's column of client names. */
  language: string;
  /** The module that generates the class, such as kubernetes-model-core. */
  module(key: string): string | undefined;
  /** The qualified class name. */
  className(key: string): string | undefined;
  /** Whether a definition that has left the spec keeps its class, from an older schema. */
  stays(key: string): boolean;
  /** A field as the newer release declares it, or the older one if it is gone: `List<String> matchLabelKeys`. */
  field(key: string, jsonName: string): string | undefined;
}

/** Worst first. */
export const SEVERITIES: Severity[] = ["breaking", "warning", "info"];

/** Whether the changes affect a generated model. Maturity, gates, deprecation and rules with no effect do not. */
export function changesStructure(changes: Change[]): boolean {
  const cosmetic: ChangeType[] = ["maturity-changed", "gate-changed", "deprecated"];
  return changes.some(({ type, noEffect }) => !cosmetic.includes(type) && !noEffect);
}

export function evidenceOf(inSpec: boolean, inSource: boolean): Evidence[] {
  return [...(inSpec ? ["openapi" as const] : []), ...(inSource ? ["source" as const] : [])];
}
