import { compareText } from "../../lists.ts";
import { jsonText } from "../../syntax/json.ts";
import type { Schema } from "./check.ts";

/** The values without repeats, in an order that does not depend on how they were written. */
export function asSet<T>(values: T[]): T[] {
  return sorted([...new Map(values.map((value) => [jsonText(value), value])).values()]);
}

function sorted<T>(values: T[]): T[] {
  return values.toSorted((a, b) => compareText(jsonText(a), jsonText(b)));
}

/** Normalizes a schema that only validates, such as an alternative of `anyOf`: drops its prose and sorts its lists. */
export function canonical({ description, title, example, ...schema }: Schema): Schema {
  const { allOf, anyOf, oneOf, not, items, properties, required, enum: values } = schema;
  if (allOf) schema.allOf = asSet(allOf.map(canonical));
  if (anyOf) schema.anyOf = asSet(anyOf.map(canonical).flatMap(choicesIn));
  // `oneOf` keeps duplicates, since a value that matches a repeated alternative is invalid.
  if (oneOf) schema.oneOf = sorted(oneOf.map(canonical));
  if (not) schema.not = canonical(not);
  if (items) schema.items = canonical(items);
  if (required) schema.required = asSet(required);
  if (values) schema.enum = asSet(values);
  if (properties) {
    schema.properties = Object.fromEntries(Object.entries(properties).map(([name, part]) => [name, canonical(part)]));
  }
  return schema;
}

function choicesIn(alternative: Schema): Schema[] {
  return alternative.anyOf && Object.keys(alternative).length === 1 ? alternative.anyOf : [alternative];
}

/** `anyOf: [{type: integer}, {type: string}]`, as IntOrString and Quantity are written. */
export function isStringOrNumber(choices: Schema[] | undefined): boolean {
  if (choices?.length !== 2 || choices.some((choice) => Object.keys(choice).length > 1)) return false;
  const types = choices.map(({ type }) => type);
  return types.includes("string") && (types.includes("integer") || types.includes("number"));
}
