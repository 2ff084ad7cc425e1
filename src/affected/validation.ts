import type { FieldType } from "../model/api.ts";
import { isObject, jsonText } from "../syntax/json.ts";
import { brokenKeywords } from "./keywords.ts";
import { asValidated, isMissing, isSet, keepsUnknown, type Shape, shapeOf } from "./shape.ts";

/** A value that a template, a shell or the reader is to fill in. */
export function isPlaceholder(value: unknown): boolean {
  // YAML reads an unquoted {{ .Values.name }} as a mapping whose key is a mapping.
  if (isObject(value)) return "[object Object]" in value;
  return typeof value === "string" && /\{\{|\$[({A-Z]|^<[^>]+>$|^\.\.\.$/.test(value);
}

/** The rules that a value breaks: "type", "enum" or a keyword. Its items and fields are checked separately. */
export function brokenRules(value: unknown, shape: Shape): string[] {
  const { type, keywords, values } = shape;
  if (value === null && keywords.nullable !== true) return ["nullable"];
  if (value !== null && !hasType(value, type)) return ["type"];
  const format = type.shape === "primitive" ? type.format : undefined;
  const isListed = values?.some((known) => known.value === (known.isJson ? jsonText(value) : value)) ?? true;
  // An API server checks a null only against the enum.
  const broken = value === null ? [] : brokenKeywords(asValidated(value, shape), { ...keywords, format });
  return isListed ? broken : ["enum", ...broken];
}

function hasType(value: unknown, type: FieldType): boolean {
  if (type.shape === "array") return Array.isArray(value);
  if (type.shape === "map" || (type.shape === "any" && type.isObject)) return isObject(value);
  if (type.shape !== "primitive") return true;
  if (type.format === "int-or-string") return typeof value === "string" || Number.isInteger(value);
  return type.type === "integer" ? Number.isInteger(value) : typeof value === type.type;
}

/** Whether the schema accepts the whole value without pruning any field. */
export function fits(value: unknown, shape: Shape): boolean {
  if (isPlaceholder(value)) return true;
  if (brokenRules(value, shape).length > 0) return false;
  const { element, fields, spec } = shape;
  if (element) return Object.values(Object(value)).every((part) => fits(part, element));
  if (!isObject(value)) return true;
  return (
    (keepsUnknown(shape) || Object.keys(value).every((key) => fields?.has(key))) &&
    [...(fields?.values() ?? [])].every((field) =>
      isSet(value, field) ? fits(value[field.name], shapeOf(field, spec)) : !isMissing(value, field),
    )
  );
}
