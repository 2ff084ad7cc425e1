import { PRESERVES_UNKNOWN } from "../../model/api.ts";
import { isSameJson } from "../../syntax/json.ts";
import { asSet, canonical, isStringOrNumber } from "../schema/alternatives.ts";
import type { Schema } from "../schema/check.ts";

/**
 * Rewrites a CRD's schema so that schemas which the API server treats alike are spelled alike. `keepsUnknown` is the
 * CRD's `preserveUnknownFields`, which switches pruning off for every object in it.
 */
export function normalize(written: Schema, keepsUnknown: boolean): Schema {
  const schema = flatten(written);
  const { type, items, properties, additionalProperties } = schema;
  if (items) {
    // The server applies a list's `x-kubernetes-preserve-unknown-fields` to its items.
    const { [PRESERVES_UNKNOWN]: ofList, ...list } = schema;
    return { ...list, items: normalize(ofList ? { ...items, [PRESERVES_UNKNOWN]: true } : items, keepsUnknown) };
  }
  if (properties) {
    const fields = Object.entries(properties).map(([name, field]) => [name, normalize(field, keepsUnknown)]);
    schema.properties = Object.fromEntries(fields);
  }
  if (typeof additionalProperties === "object") {
    schema.additionalProperties = normalize(additionalProperties, keepsUnknown);
  } else if (keepsUnknown && (type ?? "object") === "object" && !schema[INT_OR_STRING]) {
    schema[PRESERVES_UNKNOWN] = true;
    if (additionalProperties) delete schema.additionalProperties;
  }
  return schema;
}

const INT_OR_STRING = "x-kubernetes-int-or-string";

/** Merges `allOf` into the schema itself. Values of a keyword that cannot be merged stay under `allOf`. */
function flatten(written: Schema): Schema {
  if (!written.allOf && !written.anyOf && !written.oneOf) return { ...written };
  const [own = {}, ...parts] = partsOf(written);
  let schema: Schema = {};
  const left: Schema[] = [];
  const demands = [own, ...parts.map(canonical)].flatMap(demandsOf);
  for (const keyword of new Set(demands.map(([keyword]) => keyword))) {
    const same = demands.filter(([other]) => other === keyword).map(([, demand]) => demand);
    const merged = merge(keyword, same);
    if (merged.length === 1) schema = { ...schema, ...merged[0] };
    else left.push(...merged);
  }
  // A null fails the schema's own enum, but passes one that stands in `allOf` or `anyOf`.
  if (schema.nullable && schema.enum && !own.enum) schema.enum = asSet([...schema.enum, null]);
  return left.length > 0 ? { ...schema, allOf: left } : schema;
}

/** The schema without its `allOf`, and then every schema that must also hold. */
function partsOf({ allOf = [], ...own }: Schema): Schema[] {
  const parts = [...allOf];
  for (const keyword of ["anyOf", "oneOf"] as const) {
    const plain = withoutChoice(keyword, own[keyword]);
    if (!plain) continue;
    parts.push(plain);
    delete own[keyword];
  }
  return [own, ...parts.flatMap(partsOf)];
}

/** An equivalent schema without `anyOf` or `oneOf`, or undefined if there is none. */
function withoutChoice(keyword: "anyOf" | "oneOf", written: Schema[] | undefined): Schema | undefined {
  if (!written) return undefined;
  if (isStringOrNumber(written)) return { [INT_OR_STRING]: true };
  const choices = canonical({ [keyword]: written })[keyword] ?? [];
  if (choices.length <= 1) return choices[0] ?? {};
  if (!choices.every((choice) => choice.enum && Object.keys(choice).length === 1)) return undefined;
  const values = choices.flatMap((choice) => choice.enum);
  return keyword === "anyOf" || asSet(values).length === values.length ? { enum: asSet(values) } : undefined;
}

const EXCLUSIVE: Record<string, string> = { minimum: "exclusiveMinimum", maximum: "exclusiveMaximum" };

/** Splits a schema into one schema per keyword. An `exclusive…` flag stays with the bound that it qualifies. */
function demandsOf(schema: Schema): [keyword: string, demand: Schema][] {
  return Object.entries(schema)
    .filter(([keyword]) => !Object.values(EXCLUSIVE).includes(keyword))
    .map(([keyword, value]) => {
      const flag = Object.hasOwn(EXCLUSIVE, keyword) ? EXCLUSIVE[keyword] : undefined;
      return [keyword, { [keyword]: value, ...(flag && schema[flag] ? { [flag]: schema[flag] } : {}) }];
    });
}

/** Merges schemas that all set one keyword into as few equivalent schemas as possible. */
function merge(keyword: string, demands: Schema[]): Schema[] {
  if (demands.length === 1) return demands;
  if (/^m(?:in|ax)(?:imum|Length|Items|Properties)$/.test(keyword)) {
    const sign = keyword.startsWith("min") ? 1 : -1;
    const tightestFirst = (a: Schema, b: Schema) =>
      sign * (Number(b[keyword]) - Number(a[keyword])) || Object.keys(b).length - Object.keys(a).length;
    return demands.toSorted(tightestFirst).slice(0, 1);
  }
  switch (keyword) {
    case "required":
    case "x-kubernetes-validations":
      return [{ [keyword]: demands.flatMap((demand) => demand[keyword]) }];
    case "items":
      return [{ items: both(demands.map(({ items = {} }) => items)) }];
    case "properties":
      return [{ properties: mergeProperties(demands.map(({ properties = {} }) => properties)) }];
    case "enum": {
      const isInAll = (value: unknown) => demands.every((demand) => demand.enum?.some((own) => isSameJson(own, value)));
      const shared = demands[0]?.enum?.filter(isInAll) ?? [];
      return shared.length > 0 ? [{ enum: shared }] : asSet(demands);
    }
    default:
      return asSet(demands.map(canonical));
  }
}

function mergeProperties(lists: Record<string, Schema>[]): Record<string, Schema> {
  const merged = new Map<string, Schema[]>();
  for (const [name, schema] of lists.flatMap(Object.entries)) merged.set(name, [...(merged.get(name) ?? []), schema]);
  return Object.fromEntries([...merged].map(([name, schemas]) => [name, both(schemas)]));
}

/** Joins schemas with `allOf`. The first gives the type and the description, and the others only validate. */
function both([first = {}, ...others]: Schema[]): Schema {
  return others.length > 0 ? { ...first, allOf: [...(first.allOf ?? []), ...others] } : first;
}
