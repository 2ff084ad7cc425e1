import fc from "fast-check";

/* Seeded schemas, their next releases, and objects for them. The pools are small, so that values meet the bounds. */

export function drawing(seed) {
  const [numbers] = fc.sample(fc.infiniteStream(fc.noBias(fc.nat())), { seed, numRuns: 1 });
  const pick = (choices) => choices[numbers.next().value % choices.length];
  const chance = (percent) => numbers.next().value % 100 < percent;
  return { pick, chance };
}

const NAMES = ["a", "b", "c"];
const TEXTS = ["", "a", "ab", "AB", "a-1", "é😀", "10.0.0.1", "::1", "2026-01-02", "2026-01-02T03:04:05Z", "YQ=="];
/** None is beyond an int32, which only newer API servers refuse. */
const NUMBERS = [-1, 0, 1, 2, 3, 6];
const PRESERVE = "x-kubernetes-preserve-unknown-fields";
const BOUNDS = { minimum: [0, 1, 2], maximum: [2, 3], exclusiveMinimum: [true], exclusiveMaximum: [true] };
const KEYWORDS = {
  string: {
    minLength: [1, 2],
    maxLength: [1, 2, 8],
    pattern: ["^[a-z]*$", "(?i)^ab?$", "^\\pL+\\z", "[[:digit:]]"],
    enum: [["a", "ab"], ["a", "AB", ""], ["a"]],
    format: ["ipv4", "ipv6", "date", "date-time", "byte"],
    anyOf: [[{ format: "ipv4" }, { maxLength: 1 }]],
    not: [{ enum: ["ab"] }],
    default: ["a"],
  },
  integer: { ...BOUNDS, multipleOf: [2, 3], enum: [[1, 2], [2]], format: ["int32", "int64"], default: [2] },
  number: BOUNDS,
  boolean: { enum: [[true]], default: [true] },
  intOrString: { maximum: [2], pattern: ["^a"] },
  array: { minItems: [1, 2], maxItems: [1, 2], "x-kubernetes-list-type": ["set", "map", "atomic"] },
  map: { minProperties: [1], maxProperties: [1] },
  object: {
    [PRESERVE]: [true],
    required: [["a"], ["b"], ["a", "c"]],
    minProperties: [1, 2],
    maxProperties: [1, 2],
    oneOf: [[{ required: ["a"] }, { required: ["b"] }]],
  },
  any: {},
};

/** A sketch has a `sort`, keywords, and an `element` or `fields`. */
export function sketch(draw, depth = 0) {
  const leaves = ["string", "string", "integer", "number", "boolean", "intOrString", "any"];
  const sort = depth === 0 ? "object" : draw.pick(depth > 2 ? leaves : [...leaves, "array", "array", "map", "object"]);
  const names = sort === "object" ? NAMES.filter(() => draw.chance(80)) : [];
  return {
    sort,
    keywords: redrawn(draw, sort, {}, 15),
    element: sort === "array" || sort === "map" ? sketch(draw, depth + 1) : undefined,
    fields: Object.fromEntries(names.map((name) => [name, sketch(draw, depth + 1)])),
  };
}

function redrawn(draw, sort, keywords, percent) {
  const changed = Object.entries({ ...KEYWORDS[sort], nullable: [true] })
    .filter(() => draw.chance(percent))
    .map(([keyword, values]) => [keyword, keywords[keyword] && draw.chance(50) ? undefined : draw.pick(values)]);
  return { ...keywords, ...Object.fromEntries(changed) };
}

export function nextRelease(draw, { sort, keywords, element, fields }, depth = 0) {
  if (depth > 0 && draw.chance(8)) return withoutFormats(sketch(draw, depth));
  const names = sort === "object" ? NAMES.filter((name) => draw.chance(fields[name] ? 93 : 40)) : [];
  const next = (part) => (part ? nextRelease(draw, part, depth + 1) : withoutFormats(sketch(draw, depth + 1)));
  return {
    sort,
    keywords: redrawn(draw, sort, keywords, 10),
    element: element && next(element),
    fields: Object.fromEntries(names.map((name) => [name, next(fields[name])])),
  };
}

/** An API server mistakenly takes a list for a string that has a format. The search does not follow it in that. */
function withoutFormats(drawn) {
  return JSON.parse(
    JSON.stringify(drawn, (key, value) => (key === "keywords" ? { ...value, format: undefined } : value)),
  );
}

/** The sketch as a schema, less most of what an API server would refuse in a CRD. */
export function schemaOf({ sort, keywords, element, fields }) {
  const schema = JSON.parse(JSON.stringify(keywords));
  if (Object.keys(schema).length > 1) delete schema.default;
  if (schema.minimum === undefined) delete schema.exclusiveMinimum;
  if (schema.maximum === undefined) delete schema.exclusiveMaximum;
  if (sort === "any") return { ...schema, [PRESERVE]: true };
  if (sort === "intOrString") return { ...schema, "x-kubernetes-int-or-string": true };
  if (sort === "map") return { ...schema, type: "object", additionalProperties: schemaOf(element) };
  if (sort === "array") return listOf(schema, schemaOf(element));
  if (sort !== "object") return { ...schema, type: sort };
  schema.required &&= schema.required.filter((name) => fields[name] || schema[PRESERVE]);
  const properties = Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, schemaOf(field)]));
  return { ...schema, type: "object", properties };
}

function listOf({ "x-kubernetes-list-type": listType, ...schema }, items) {
  const isScalar = (part) => part?.type && !["object", "array"].includes(part.type) && !part.nullable;
  const hasKey = !items.nullable && items.required?.includes("a") && isScalar(items.properties.a);
  const list = { ...schema, type: "array", items };
  if (listType === "set" && isScalar(items)) return { ...list, "x-kubernetes-list-type": "set" };
  if (listType !== "map" || !hasKey) return list;
  return { ...list, "x-kubernetes-list-type": "map", "x-kubernetes-list-map-keys": ["a"] };
}

/** A value of the schema's shape, which often keeps its rules. */
export function valueFor(draw, schema, texts = TEXTS) {
  const part = (inner) => valueFor(draw, inner, texts);
  if (draw.chance(schema.nullable ? 25 : 1)) return null;
  if (schema.enum) return draw.pick(schema.enum);
  if (schema.type === "array") return Array.from({ length: draw.pick([0, 1, 1, 2, 3]) }, () => part(schema.items));
  if (schema.type === "string") return draw.pick(texts);
  if (schema.type === "integer") return draw.pick(NUMBERS);
  if (schema.type === "number") return draw.pick([...NUMBERS, 1.5]);
  if (schema.type === "boolean") return draw.chance(50);
  if (schema.type !== "object") return draw.pick(["a", "b", 1, 3, ...(schema[PRESERVE] ? [["a"], { a: 1 }] : [])]);
  const isOpen = schema[PRESERVE] || schema.additionalProperties;
  const names = [...new Set([...Object.keys(schema.properties ?? {}), ...(isOpen ? NAMES : [])])];
  const inner = (name) => schema.properties?.[name] ?? schema.additionalProperties ?? { [PRESERVE]: true };
  const set = names.filter((name) => schema.required?.includes(name) || draw.chance(50));
  return Object.fromEntries(set.map((name) => [name, part(inner(name))]));
}
