import { UserError } from "../../errors.ts";
import { type Keywords, PRESERVES_UNKNOWN, type Scope } from "../../model/api.ts";
import { isObject } from "../../syntax/json.ts";
import { checkSchema, type Schema } from "../schema/check.ts";
import { normalize } from "./normalize.ts";

/** A CustomResourceDefinition, in a form that is the same for apiextensions.k8s.io/v1 and v1beta1. */
export interface Crd {
  /** Such as widgets.example.com. */
  name: string;
  group: string;
  kind: string;
  plural: string;
  scope: Scope;
  versions: CrdVersion[];
}

export interface CrdVersion {
  name: string;
  served: boolean;
  storage: boolean;
  deprecation?: { warning?: string };
  schema: Schema;
  /** The CRD's remaining settings, both this version's and those that all versions share. */
  settings: Keywords;
}

/** The CRDs in a document, which may be a list as kubectl prints it. Other manifests are ignored. */
export function crdsIn(document: unknown): Crd[] {
  if (Array.isArray(document)) return document.flatMap(crdsIn);
  if (!isObject(document)) return [];
  const { apiVersion, kind, items, spec } = document;
  if (kind === "List") return crdsIn(items);
  // An API server leaves the apiVersion and kind off a list's items.
  if (kind === "CustomResourceDefinitionList" && Array.isArray(items)) {
    return items.filter(isObject).map((item) => checkCrd({ apiVersion, ...item }));
  }
  const isKustomizePatch = !isObject(spec) || (!spec.group && !spec.names);
  return kind === "CustomResourceDefinition" && !isKustomizePatch ? [checkCrd(document)] : [];
}

function checkCrd({ apiVersion, metadata, spec }: Keywords): Crd {
  const label = isObject(metadata) && isName(metadata.name) ? `the CRD ${JSON.stringify(metadata.name)}` : "a CRD";
  const lacks = (what: string) => new UserError(`${label} has no valid "${what}"`);
  // In v1beta1 the scope is optional, and top-level `version` and `validation` may replace `versions`.
  const { group, names, scope = "Namespaced", versions, version, validation, ...rest } = isObject(spec) ? spec : {};
  const { preserveUnknownFields, ...shared } = rest;
  // Pruning is off by default in v1beta1, and on in v1.
  const keepsUnknown = Boolean(preserveUnknownFields ?? String(apiVersion).endsWith("/v1beta1"));
  const { kind, plural, singular, listKind, ...otherNames } = isObject(names) ? names : ({} as Keywords);
  if (!isName(group)) throw lacks("spec.group");
  if (!isName(kind)) throw lacks("spec.names.kind");
  if (!isName(plural)) throw lacks("spec.names.plural");
  if (scope !== "Namespaced" && scope !== "Cluster") throw lacks("spec.scope");
  const listed = versions ?? [{ name: version, served: true, storage: true }];
  if (!Array.isArray(listed) || listed.length === 0 || !listed.every(isObject)) throw lacks("spec.versions");
  const allNames = { ...otherNames, singular: singular ?? kind.toLowerCase(), listKind: listKind ?? `${kind}List` };

  const checkVersion = (entry: Keywords): CrdVersion => {
    const { name, served, storage, deprecated, deprecationWarning, schema = validation, ...own } = entry;
    if (!isName(name)) throw lacks("spec.versions.name");
    // Generators write `served` after the schema, so a missing `served` reveals a file that was cut off.
    if (typeof served !== "boolean") {
      throw new UserError(`${label} is incomplete or cut off: its version ${name} has no valid "spec.versions.served"`);
    }
    const warning = typeof deprecationWarning === "string" ? deprecationWarning : undefined;
    const written = checkSchema((isObject(schema) && schema.openAPIV3Schema) || ANY_OBJECT, `${kind} ${name}`);
    return {
      name,
      served,
      storage: storage === true,
      deprecation: deprecated === true ? { warning } : undefined,
      schema: normalize(written, keepsUnknown),
      settings: { ...allNames, ...shared, ...own },
    };
  };
  return { name: `${plural}.${group}`, group, kind, plural, scope, versions: listed.map(checkVersion) };
}

const ANY_OBJECT = { type: "object", [PRESERVES_UNKNOWN]: true };

function isName(value: unknown): value is string {
  return typeof value === "string" && /^[A-Za-z\d][\w.-]*$/.test(value);
}
