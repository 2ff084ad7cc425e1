import { compareText } from "../../lists.ts";
import type { Field, FieldType, Resource, Spec, TypeDefinition } from "../../model/api.ts";
import { LIST_META, OBJECT_META } from "./libraries.ts";

export interface FlatSpec extends Spec {
  /** The owner and field of each nested type, by key. Owners come first, and the order is independent of the files. */
  nestedIn: Map<string, { owner: string; field: string }>;
}

/**
 * The spec with a definition for each inline object. Equal objects do not share a definition, since a release that
 * changed one of them would then rename the classes of the others.
 */
export function withNestedTypes(written: Spec): FlatSpec {
  const spec = written.format === "crds" ? asServed(written) : written;
  const types = new Map(spec.types);
  const nestedIn: FlatSpec["nestedIn"] = new Map();
  const pending = [...types.values()].sort((a, b) => compareText(a.key, b.key));
  const define = (key: string, { apiVersion }: TypeDefinition, description: string, fields: Map<string, Field>) =>
    pending.push({ key, name: key, apiVersion, description, fields, isKind: false });

  for (const type of pending) {
    if (type.alias && type.fields.size > 0) {
      let key = `${type.key}Item`;
      for (let count = 2; types.has(key); count++) key = `${type.key}Item${count}`;
      define(key, type, type.description, type.fields);
      types.set(type.key, { ...type, alias: holding(type.alias, key), fields: new Map() });
      continue;
    }
    const fields = new Map(type.fields);
    for (const field of [...fields.values()].sort((a, b) => compareText(a.name, b.name))) {
      if (!field.nested?.size) continue;
      const key = `${type.key}[${JSON.stringify(field.name)}]`;
      define(key, type, field.description, field.nested);
      nestedIn.set(key, { owner: type.key, field: field.name });
      fields.set(field.name, { ...field, type: holding(field.type, key), nested: undefined });
    }
    types.set(type.key, { ...type, fields });
  }
  return { ...spec, types, nestedIn };
}

/** Replaces the element type inside all lists and maps with a reference to `key`. */
function holding(type: FieldType, key: string): FieldType {
  return "element" in type ? { shape: type.shape, element: holding(type.element, key) } : { shape: "ref", key };
}

/** Adds what an API server adds to a CRD: the standard metadata, and a list kind. */
function asServed(spec: Spec): Spec {
  const types = new Map(spec.types);
  for (const resource of spec.resources) {
    const kind = spec.types.get(resource.key);
    if (!kind) continue;
    const metadata = fieldOf("metadata", { shape: "ref", key: OBJECT_META });
    types.set(kind.key, { ...kind, fields: new Map([...kind.fields, metadata]) });
    const list = listOf(resource);
    if (!spec.types.has(list.key)) types.set(list.key, list);
  }
  return { ...spec, types };
}

function listOf({ key, kind, apiVersion, settings }: Resource): TypeDefinition {
  const text: FieldType = { shape: "primitive", type: "string" };
  return {
    key: `${key}List`,
    name: String(settings?.listKind),
    apiVersion,
    description: `A list of ${kind} objects.`,
    isKind: true,
    fields: new Map([
      fieldOf("apiVersion", text),
      fieldOf("kind", text),
      fieldOf("metadata", { shape: "ref", key: LIST_META }),
      fieldOf("items", { shape: "array", element: { shape: "ref", key } }),
    ]),
  };
}

function fieldOf(name: string, type: FieldType): [string, Field] {
  return [name, { name, type, description: "", required: false }];
}
