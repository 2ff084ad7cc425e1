import type { GateList } from "./gates.ts";

/** One release of an API, as its OpenAPI spec or its CRDs describe it. Kubernetes may add its Go source. */
export interface ApiModel {
  /** A version such as 1.36.0, or a file name when a spec file is compared. */
  version: string;
  spec: Spec;
  source?: GoSource;
  /** Why the Go source could not be read. */
  sourceProblem?: string;
  /** Upstream's list of feature gates, where the release has one. */
  gates?: GateList;
  gatesProblem?: string;
}

export interface Spec {
  format: "swagger" | "openapi3" | "crds";
  /** By definition key, such as io.k8s.api.core.v1.PodSpec. */
  types: Map<string, TypeDefinition>;
  resources: Resource[];
  /** The only apiVersion that this spec covers. A cluster serves one OpenAPI 3 document for each apiVersion. */
  limitedTo?: string;
  /** The versions that CRDs list with `served: false`. They have no types. */
  unserved?: Resource[];
  /** The paths that belong to no resource. Changes to them are counted, but not listed. */
  otherPaths?: Record<string, unknown>;
  /** By method and path. CRDs have none. */
  operations?: Map<string, Operation>;
  /** The description of each query parameter, by name. */
  parameters?: Map<string, string>;
}

export interface Operation {
  apiVersion: string;
  /** As RBAC names it: pods, pods/log. */
  resource: string;
  verb: string;
  /** The names of its query parameters. */
  parameters: string[];
}

export interface TypeDefinition {
  key: string;
  name: string;
  /** Absent for types outside any API group, such as version.Info. */
  apiVersion?: string;
  description: string;
  /** By JSON name. */
  fields: Map<string, Field>;
  /** The JSON type of a definition that is not an object. Quantity is a string, for example. */
  alias?: FieldType;
  /** The allowed values, if the type is an alias. */
  enum?: KnownValue[];
  constraints?: Constraints;
  /** Whether the spec gives the type a group, version and kind, as it does for resources, lists and subresources. */
  isKind: boolean;
}

export interface Field {
  name: string;
  type: FieldType;
  description: string;
  required: boolean;
  /** The closed list of values, where the spec has one for the field, its items or its map values. */
  enum?: KnownValue[];
  /** The fields of an object that is defined inline, as is usual in CRDs. */
  nested?: Map<string, Field>;
  /** Includes the constraints of an alias that the field refers to. */
  constraints?: Constraints;
}

/**
 * The keywords of a schema that are not about its shape: the default, bounds, patterns, CEL rules and extensions.
 * The first entry is about the value itself, the next about its items or map values, and so on.
 */
export type Constraints = Keywords[];
export type Keywords = Record<string, unknown>;

export const PRESERVES_UNKNOWN = "x-kubernetes-preserve-unknown-fields";
export const EMBEDDED_RESOURCE = "x-kubernetes-embedded-resource";

export type FieldType =
  | { shape: "primitive"; type: "string" | "integer" | "number" | "boolean"; format?: string }
  | { shape: "ref"; key: string }
  | { shape: "array"; element: FieldType }
  | { shape: "map"; element: FieldType }
  /** An inline object if `isObject` is set, and otherwise any JSON value. */
  | { shape: "any"; isObject?: true };

export interface KnownValue {
  value: string;
  /** Set when the value is not a string. `value` then holds its JSON text. */
  isJson?: true;
  /** Upstream's description of the value, or an empty string. */
  meaning: string;
}

export type Scope = "Cluster" | "Namespaced";

/** A kind with a REST path of its own. */
export interface Resource {
  apiVersion: string;
  kind: string;
  /** Empty if the spec has no paths to read the plural from. */
  plural: string;
  scope: Scope;
  /** Kubernetes verbs: get, list, create, update, patch, delete, deletecollection. */
  verbs: string[];
  /** Such as status and scale. Absent if the spec has no paths to read them from. */
  subresources?: string[];
  /** Its definition's key. A spec may serve a kind and lack the definition. */
  key: string;
  /** The apiVersion in which a CRD's objects are stored. */
  storage?: string;
  /** Set when a CRD marks this version as deprecated. */
  deprecation?: { warning?: string };
  /** The CRD's other settings, such as its printer columns. Changes to them are counted, but not listed. */
  settings?: Keywords;
}

export interface GoSource {
  /** Structs, by the key their definition has, or would have, in the spec. */
  types: Map<string, SourceType>;
  /** The registered resources, served or not. */
  resources: SourceResource[];
  /** The packages, such as io.k8s.api.apps.v1, with a missing file. Some of their resources may be unknown. */
  incomplete: string[];
  /** The syntax error of each file that was left out. */
  problems: string[];
}

export interface SourceResource {
  apiVersion: string;
  kind: string;
  /** Absent where the source generates no client for the kind. */
  scope?: Scope;
  key: string;
  lifecycle: Lifecycle;
}

/** Minors are written like 1.37. A GA resource has no planned deprecation or removal. */
export interface Lifecycle {
  deprecatedIn?: string;
  removedIn?: string;
  replacement?: { apiVersion: string; kind: string };
}

export interface SourceType {
  /** Whether a field of the struct itself has a `+featureGate` marker. This avoids reading `fields`, which is slow. */
  hasGates: boolean;
  /** By JSON name, inlined structs included. */
  fields: Map<string, SourceField>;
}

export interface SourceField {
  /** The constants declared for the field's string type. Only a closed set when `isEnum`. */
  knownValues: KnownValue[];
  isEnum: boolean;
  /** The field's string type, with the comments on the type and on its blocks of constants. */
  stringType?: { name: string; description: string };
  featureGates: string[];
}
