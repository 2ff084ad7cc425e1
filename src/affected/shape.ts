import { resolved, writtenOut } from "../diff/shapes.ts";
import type { Field, FieldType, Keywords, Spec } from "../model/api.ts";
import { isObject } from "../syntax/json.ts";

/** What one release's schema says of a value: of a field, of its items or map values, of theirs, and so on. */
export interface Shape {
  spec: Spec;
  type: FieldType;
  keywords: Keywords;
  /** These two are set only at the innermost level. */
  fields?: Map<string, Field>;
  values?: string[];
  element?: Shape;
}

const PRESERVE = "x-kubernetes-preserve-unknown-fields";

export function shapeOf(field: Field, spec: Spec): Shape {
  const { type, nested, constraints = [], enum: known } = writtenOut(field, spec);
  const atLevel = (type: FieldType, level: number, inherited?: Keywords): Shape => {
    const keywords = { ...inherited, ...constraints[level] };
    if (!("element" in type)) return { spec, type, keywords, fields: nested, values: known?.map(({ value }) => value) };
    // A list that keeps unknown fields keeps those of its items.
    const forItems = type.shape === "array" && keywords[PRESERVE] === true ? { [PRESERVE]: true } : undefined;
    return { spec, type, keywords, element: atLevel(type.element, level + 1, forItems) };
  };
  return atLevel(resolved(type, spec), 0);
}

export function keepsUnknown({ spec, fields, keywords }: Shape): boolean {
  // Outside CRDs, an object with no fields stands for any JSON, as RawExtension does.
  return (
    keywords[PRESERVE] === true || keywords.additionalProperties === true || (spec.format !== "crds" && !fields?.size)
  );
}

/** The items of a list by index, or the values of a map by key. */
export function elementsOf(value: unknown): [string | number, unknown][] {
  if (Array.isArray(value)) return [...value.entries()];
  return isObject(value) ? Object.entries(value).filter(([, element]) => element !== null) : [];
}

/** An API server drops a null, unless the field is nullable. */
export function isSet(object: Record<string, unknown>, { name, constraints }: Field): boolean {
  return Object.hasOwn(object, name) && (object[name] !== null || constraints?.[0]?.nullable === true);
}

/** An API server fills in defaults before it looks for required fields. */
export function isMissing(object: Record<string, unknown>, field: Field | undefined): boolean {
  return field?.required === true && field.constraints?.[0]?.default === undefined && !isSet(object, field);
}

/** The value as an API server validates it: pruned, and with its defaults. */
export function asValidated(value: unknown, shape: Shape): unknown {
  const { element, fields, spec } = shape;
  if (Array.isArray(value)) return element ? value.map((item) => asValidated(item, element)) : value;
  if (!isObject(value)) return value;
  if (element) return Object.fromEntries(elementsOf(value).map(([key, part]) => [key, asValidated(part, element)]));
  const unknown = keepsUnknown(shape) ? Object.entries(value).filter(([key]) => !fields?.has(key)) : [];
  const known = [...(fields?.values() ?? [])].flatMap((field) => {
    if (isSet(value, field)) return [[field.name, asValidated(value[field.name], shapeOf(field, spec))]];
    const preset = field.constraints?.[0]?.default;
    return preset === undefined ? [] : [[field.name, preset]];
  });
  return Object.fromEntries([...unknown, ...known]);
}
