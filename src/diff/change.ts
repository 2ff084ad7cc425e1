import type { ApiModel, Scope } from "../api/model.ts";

export type ChangeType =
  | "resource-added"
  | "resource-removed"
  | "type-added"
  | "type-removed"
  | "field-added"
  | "field-removed"
  | "field-retyped"
  | "field-required"
  | "field-optional"
  | "deprecated"
  | "maturity-changed"
  | "enum-added"
  | "enum-removed"
  | "enum-changed";

export type Severity = "breaking" | "warning" | "info";
export type Evidence = "openapi" | "source";

/** One entry of the JSON report. People script against these names. */
export interface Change {
  type: ChangeType;
  apiVersion?: string;
  name: string;
  field?: string;
  scope?: Scope;
  graduatedFrom?: string;
  before?: string;
  after?: string;
  definition?: string;
  severity: Severity;
  evidence: Evidence[];
}

export interface Investigation {
  from: ApiModel;
  to: ApiModel;
  changes: Change[];
}

/** Wording, maturity and deprecation leave the shape of a generated model as it was. */
export function changesStructure(changes: Change[]): boolean {
  return changes.some(({ type }) => type !== "maturity-changed" && type !== "deprecated");
}

export function isBreaking(changes: Change[]): boolean {
  return changes.some(({ severity }) => severity === "breaking");
}
