import type { Field, FieldType, Spec } from "../model/api.ts";
import { nameOf, referenceOf } from "../model/definitions.ts";
import { MAX_DEPTH } from "../syntax/json.ts";

/** An API server enforces every keyword of a CRD and prunes by it. Other schemas only describe. */
export function areCrds(from: Spec, to: Spec): boolean {
  return from.format === "crds" || to.format === "crds";
}

/** The type with its aliases replaced by their targets, except the aliases for which `keep` is true. */
export function resolved(type: FieldType, spec: Spec, keep?: (key: string) => boolean, depth = 0): FieldType {
  if ("element" in type) return { shape: type.shape, element: resolved(type.element, spec, keep, depth + 1) };
  // The depth limit stops the recursion for an alias that contains itself.
  const alias = type.shape === "ref" && !keep?.(type.key) && depth < MAX_DEPTH && spec.types.get(type.key)?.alias;
  return alias ? resolved(alias, spec, keep, depth + 1) : type;
}

/** Inlines the object type that a field refers to. Any other field is returned unchanged. */
export function writtenOut<T extends Field>(field: T, spec: Spec): T {
  if (field.nested) return field;
  const type = resolved(field.type, spec);
  const [key = ""] = [...referenceOf(type), ...referenceOf(field.type)];
  const target = spec.types.get(key);
  if (!target || (target.alias && target.fields.size === 0)) return field;
  const constraints = Array.from({ length: nestingOf(type) + 1 }, (_, level) => ({
    ...(level === nestingOf(type) && !target.alias && target.constraints?.[0]),
    ...field.constraints?.[level],
  }));
  return { ...field, type: ofObjects(type), nested: target.fields, constraints };
}

function ofObjects(type: FieldType): FieldType {
  return "element" in type ? { shape: type.shape, element: ofObjects(type.element) } : { shape: "any", isObject: true };
}

/** The element type inside all lists and maps: `string` for `[]map[string]string`. */
export function innermost(type: FieldType): FieldType {
  return "element" in type ? innermost(type.element) : type;
}

/** The number of lists and maps around the element type: 2 for `[]map[string]string`. */
export function nestingOf(type: FieldType): number {
  return "element" in type ? 1 + nestingOf(type.element) : 0;
}

/** In the notation of Kubernetes' own reference: `int32`, `[]Container`, `map[string]Quantity`. */
export function typeName(type: FieldType, spell = nameOf): string {
  switch (type.shape) {
    case "ref":
      return spell(type.key);
    case "array":
      return `[]${typeName(type.element, spell)}`;
    case "map":
      return `map[string]${typeName(type.element, spell)}`;
    case "any":
      return type.isObject ? "object" : "any";
    case "primitive":
      if (!type.format) return type.type;
      return type.type === "integer" ? type.format : `${type.type} (${type.format})`;
  }
}
