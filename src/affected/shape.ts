import { resolved, writtenOut } from "../diff/shapes.ts";
import {
  EMBEDDED_RESOURCE,
  type Field,
  type FieldType,
  type Keywords,
  type KnownValue,
  PRESERVES_UNKNOWN,
  type Spec,
} from "../model/api.ts";
import { isObject } from "../syntax/json.ts";

/** One release's schema for a value, which may be a field, a list item or a map value. */
export interface Shape {
  spec: Spec;
  type: FieldType;
  keywords: Keywords;
  /** `fields` and `values` are set only at the innermost level, below all lists and maps. */
  fields?: Map<string, Field>;
  values?: KnownValue[];
  element?: Shape;
}

const TEXT = { type: { shape: "primitive", type: "string" }, description: "", required: true } as const;
/** Every embedded resource has these fields, even if its schema does not list them. */
const IMPLICIT_FIELDS: Field[] = [
  { ...TEXT, name: "apiVersion" },
  { ...TEXT, name: "kind" },
  { ...TEXT, name: "metadata", type: { shape: "any" }, required: false, constraints: [{ [PRESERVES_UNKNOWN]: true }] },
];

const shapes = new WeakMap<Field, Shape>();

export function shapeOf(field: Field, spec: Spec): Shape {
  const known = shapes.get(field);
  if (known?.spec === spec) return known;
  const { type, nested, constraints, enum: values } = writtenOut(field, spec);
  const atLevel = (type: FieldType, level: number): Shape => {
    const keywords = constraints?.[level] ?? {};
    if ("element" in type) {
      const element = atLevel(type.element, level + 1);
      // An API server drops nulls from objects but not from lists, where an item without a type may be null.
      const isUntypedItem = type.shape === "array" && element.type.shape === "any" && !element.type.isObject;
      if (isUntypedItem) element.keywords = { ...element.keywords, nullable: true };
      return { spec, type, keywords, element };
    }
    const implicit = keywords[EMBEDDED_RESOURCE] === true && IMPLICIT_FIELDS.map((one) => [one.name, one] as const);
    return { spec, type, keywords, values, fields: implicit ? new Map([...(nested ?? []), ...implicit]) : nested };
  };
  const shape = atLevel(resolved(type, spec), 0);
  shapes.set(field, shape);
  return shape;
}

export function keepsUnknown({ spec, fields, keywords }: Shape): boolean {
  // Outside CRDs, an object with no fields stands for any JSON, as RawExtension does.
  return (
    keywords[PRESERVES_UNKNOWN] === true ||
    keywords.additionalProperties === true ||
    (spec.format !== "crds" && !fields?.size)
  );
}

/** The items of a list by index, or the values of a map by key, given the shape of one. */
export function elementsOf(value: unknown, { keywords }: Shape): [string | number, unknown][] {
  if (Array.isArray(value)) return [...value.entries()];
  return isObject(value) ? Object.entries(value).filter(([, part]) => part !== null || keywords.nullable === true) : [];
}

/** An API server drops a null, unless the field is nullable. */
export function isSet(object: Record<string, unknown>, { name, constraints }: Field): boolean {
  return Object.hasOwn(object, name) && (object[name] !== null || constraints?.[0]?.nullable === true);
}

export function defaultOf({ constraints }: Field): unknown {
  return constraints?.[0]?.default;
}

/** An API server fills in defaults before it looks for required fields. */
export function isMissing(object: Record<string, unknown>, field: Field | undefined): boolean {
  return field?.required === true && defaultOf(field) === undefined && !isSet(object, field);
}

/** The value as an API server validates it: pruned, and with its defaults. */
export function asValidated(value: unknown, shape: Shape): unknown {
  const { element, fields, spec } = shape;
  if (Array.isArray(value)) return element ? value.map((item) => asValidated(item, element)) : value;
  if (!isObject(value)) return value;
  if (element)
    return Object.fromEntries(elementsOf(value, element).map(([key, part]) => [key, asValidated(part, element)]));
  const unknown = keepsUnknown(shape) ? Object.entries(value).filter(([key]) => !fields?.has(key)) : [];
  const known = [...(fields?.values() ?? [])].flatMap((field) => {
    if (isSet(value, field)) return [[field.name, asValidated(value[field.name], shapeOf(field, spec))]];
    const preset = defaultOf(field);
    return preset === undefined ? [] : [[field.name, preset]];
  });
  return Object.fromEntries([...unknown, ...known]);
}
