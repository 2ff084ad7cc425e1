import { groupBy } from "../lists.ts";
import type { Field, FieldType, Spec, TypeDefinition } from "../model/api.ts";
import { referenceOf } from "../model/definitions.ts";

/**
 * The new key of each definition whose key alone has changed, as `v1.Subject` does to `rbac.v1.Subject` when a second
 * Subject appears. A kind is known by what it declares, and any other type by its name and a field that leads to it.
 */
export function renamedKeys(from: Spec, to: Spec): Map<string, string> {
  const renamed = new Map<string, string>();
  const gone = [...from.types.values()].filter(({ key }) => !to.types.has(key));
  const added = [...to.types.values()].filter(({ key }) => !from.types.has(key));
  // Most releases rename nothing, and need no walk through every field.
  const namesakes = new Map(groupBy(added, ({ name }) => name).map((types) => [types[0].name, types]));
  if (!gone.some((type) => namesakes.get(type.name)?.some((other) => mayBeSame(type, other)))) return renamed;

  const come = new Map(added.map((type) => [type.key, type]));
  const same = new Map([...from.types.keys()].filter((key) => to.types.has(key)).map((key) => [key, key]));
  const match = (before: TypeDefinition | undefined, after: TypeDefinition | undefined) => {
    if (!before || !after || same.has(before.key) || !mayBeSame(before, after)) return;
    come.delete(after.key);
    same.set(before.key, after.key);
    renamed.set(before.key, after.key);
  };
  const idOf = ({ apiVersion, name }: TypeDefinition) => `${apiVersion} ${name}`;
  const kinds = new Map([...come.values()].filter(isDeclaredKind).map((kind) => [idOf(kind), kind.key]));
  for (const kind of gone.filter(isDeclaredKind)) match(kind, come.get(kinds.get(idOf(kind)) ?? ""));
  // Iterating over a Map also visits the entries that `match` adds during the loop.
  for (const [older, newer] of same) {
    for (const { name, type } of from.types.get(older)?.fields.values() ?? []) {
      const counterpart = to.types.get(newer)?.fields.get(name);
      if (counterpart) match(from.types.get(keyIn(type)), come.get(keyIn(counterpart.type)));
    }
  }
  return renamed;
}

function mayBeSame(a: TypeDefinition, b: TypeDefinition): boolean {
  return a.name === b.name && (!a.apiVersion || !b.apiVersion || a.apiVersion === b.apiVersion);
}

function isDeclaredKind({ isKind, apiVersion }: TypeDefinition): boolean {
  return isKind && apiVersion !== undefined;
}

function keyIn(type: FieldType): string {
  return referenceOf(type)[0] ?? "";
}

export function withKeys(spec: Spec, renamed: Map<string, string>): Spec {
  if (renamed.size === 0) return spec;
  const keyOf = (key: string) => renamed.get(key) ?? key;
  const typeOf = (type: FieldType): FieldType => {
    if ("element" in type) return { ...type, element: typeOf(type.element) };
    return type.shape === "ref" ? { ...type, key: keyOf(type.key) } : type;
  };
  const fieldsOf = (fields: Map<string, Field>): Map<string, Field> =>
    new Map(
      [...fields].map(([name, field]) => [
        name,
        { ...field, type: typeOf(field.type), nested: field.nested && fieldsOf(field.nested) },
      ]),
    );
  const types = [...spec.types.values()].map((type) => ({
    ...type,
    key: keyOf(type.key),
    fields: fieldsOf(type.fields),
    alias: type.alias && typeOf(type.alias),
  }));
  return {
    ...spec,
    types: new Map(types.map((type) => [type.key, type])),
    resources: spec.resources.map((resource) => ({ ...resource, key: keyOf(resource.key) })),
  };
}
