import { digest } from "../../digest.ts";
import { compareText } from "../../lists.ts";
import type { Field, FieldType, Resource, Spec, TypeDefinition } from "../../model/api.ts";
import { nameOf, packageOf } from "../../model/definitions.ts";
import { camelCase, capitalize } from "../../syntax/java-identifiers.ts";
import { LIST_META, OBJECT_META } from "./libraries.ts";

/** File systems allow 255 bytes. */
const MAX_NAME_LENGTH = 200;

/**
 * The spec with a definition for each object that it writes out in place, named after its path: HTTPRouteSpecRules.
 * Equal objects do not share a class, since a release that changed one of them would rename the others.
 */
export function withNestedTypes(written: Spec): Spec {
  const spec = written.format === "crds" ? asServed(written) : written;
  const types = new Map(spec.types);
  // Some file systems ignore case.
  const taken = new Set([...types.keys()].map((key) => key.toLowerCase()));

  const define = (owner: TypeDefinition, { name, description, nested = new Map() }: Partial<Field>): string => {
    const wanted = shortened(nameOf(owner.key) + capitalize(camelCase(name ?? "")));
    const prefix = owner.key.includes(".") ? `${packageOf(owner.key)}.` : "";
    let key = prefix + wanted;
    for (let count = 2; taken.has(key.toLowerCase()); count++) key = `${prefix}${wanted}${count}`;
    taken.add(key.toLowerCase());
    const { apiVersion } = owner;
    pending.push({ key, name: nameOf(key), apiVersion, description: description ?? "", fields: nested, isKind: false });
    return key;
  };

  // Level by level and in order of name, so that a clash goes the same way however the files are arranged.
  const pending = [...types.values()].sort((a, b) => compareText(a.key, b.key));
  for (const type of pending) {
    if (type.alias && type.fields.size > 0) {
      const key = define(type, { name: "item", description: type.description, nested: type.fields });
      types.set(type.key, { ...type, alias: holding(type.alias, key), fields: new Map() });
      continue;
    }
    const fields = new Map(type.fields);
    for (const field of [...fields.values()]
      .filter(({ nested }) => nested?.size)
      .sort((a, b) => compareText(a.name, b.name))) {
      fields.set(field.name, { ...field, type: holding(field.type, define(type, field)), nested: undefined });
    }
    types.set(type.key, { ...type, fields });
  }
  return { ...spec, types };
}

function shortened(name: string): string {
  if (name.length <= MAX_NAME_LENGTH) return name;
  const hash = digest(name).slice(0, 8);
  return `${name.slice(0, MAX_NAME_LENGTH / 4)}_${hash}_${name.slice(-MAX_NAME_LENGTH / 4)}`;
}

/** The same lists and maps, around a reference. */
function holding(type: FieldType, key: string): FieldType {
  return "element" in type ? { shape: type.shape, element: holding(type.element, key) } : { shape: "ref", key };
}

/** What an API server adds to a CRD: the usual metadata, and a kind for lists. */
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
