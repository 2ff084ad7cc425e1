import { createHash } from "node:crypto";

/** Picks among options by name, so that one choice can change while all the others stay. */
export function chooser(seed) {
  return (name, options) =>
    options[createHash("sha1").update(`${seed} ${name}`).digest().readUInt32BE() % options.length];
}

/** Like `choose`, but about one choice in eight is made anew. */
export function mutated(choose, seed) {
  const other = chooser(seed);
  return (name, options) => (other(`mutate ${name}`, [1, 0, 0, 0, 0, 0, 0, 0]) ? other : choose)(name, options);
}

const NAMES = ["a", "b", "c"];
const SCALARS = ["string", "integer", "number", "boolean", "int-or-string", "any"];
const none = (amount) => Array(amount).fill(undefined);

/** A structural schema. `choose` decides what it means, and `spell` only how that is written. */
export function schemaAt(place, choose, spell, depth = 0) {
  const pick = (aspect, options) => choose(`${place} ${aspect}`, options);
  const style = (aspect, options) => spell(`${place} ${aspect}`, options);
  const inner = (name) => schemaAt(`${place}.${name}`, choose, spell, depth + 1);
  const containers = depth < 2 ? ["object", "object", "object", "embedded", "list", "list", "map"] : [];
  const shape = pick("shape", ["string", "integer", ...SCALARS, ...containers]);
  const [own, rules] = SHAPES[shape]({ pick, style, inner });
  const stated = Object.entries(rules).filter(([, value]) => value !== undefined);
  const nullable = pick("nullable", [true, ...none(5)]);
  // The server lets a null pass by `allOf`, but never by the schema's own `enum`, so there the place has a meaning.
  const isWrapped = ([keyword]) =>
    (nullable && keyword === "enum" ? pick : style)(`wrap ${keyword}`, [false, false, true]);
  const wrapped = stated.filter(isWrapped).map(([keyword, value]) => ({ [keyword]: value }));
  const allOf = [...(own.allOf ?? []), ...style("order", [wrapped, wrapped.toReversed()])];
  return JSON.parse(
    JSON.stringify({
      ...own,
      ...Object.fromEntries(stated.filter((rule) => !isWrapped(rule))),
      allOf: allOf.length > 0 ? allOf : undefined,
      nullable: nullable ?? style("not nullable", [undefined, false]),
    }),
  );
}

const inAnyOrder = (style, aspect, list) => list && style(aspect, [list, list.toReversed()]);
const INT_OR_STRING = [{ type: "integer" }, { type: "string" }];

const SHAPES = {
  string({ pick, style }) {
    const rule = pick("CEL", [...none(4), ["self != 'x'", 'self\n  != "x"'], ["size(self) < 3", "size( self )<3"]]);
    const format = pick("format", [...none(4), ["date-time", "datetime"], ["ipv4"], ["password", undefined]]);
    const own = {
      type: "string",
      format: format && style("format", format),
      "x-kubernetes-validations": format ? undefined : rule && [{ rule: style("CEL", rule), message: "no" }],
    };
    const choices = pick("anyOf", [
      ...none(4),
      [{ pattern: "^x" }, { maxLength: 1 }],
      [{ pattern: "^x" }, { minLength: 3 }],
    ]);
    return [
      own,
      {
        enum: inAnyOrder(style, "enum", pick("enum", [...none(4), ["x", "y"], ["x", "xyz", "y"]])),
        minLength: pick("minLength", [...none(3), 1, 2]) ?? style("minLength", [undefined, 0]),
        maxLength: pick("maxLength", [...none(3), 1, 30]),
        pattern: pick("pattern", [...none(4), "^x", "y"]),
        anyOf: inAnyOrder(style, "anyOf", choices),
        not: pick("not", [...none(6), { enum: ["y"] }]),
      },
    ];
  },
  integer({ pick, style }) {
    const minimum = pick("minimum", [...none(2), 0, 1, 2]);
    const bound = style("minimum", [{ minimum }, { minimum: minimum - 1, exclusiveMinimum: true }]);
    const format = pick("format", ["int32", ...none(2)]) ?? style("format", ["int64", undefined]);
    return [
      { type: "integer", format, ...(minimum !== undefined && bound) },
      { maximum: pick("maximum", [...none(3), 2, 6]), multipleOf: pick("multipleOf", [...none(4), 2, 3, 6]) },
    ];
  },
  number: ({ pick }) => [
    { type: "number", maximum: pick("maximum", [undefined, 1, 2]), exclusiveMaximum: pick("exclusive", [true, false]) },
    {},
  ],
  boolean: ({ pick }) => [{ type: "boolean", default: pick("default", [undefined, true]) }, {}],
  "int-or-string": ({ pick, style }) => [
    {
      "x-kubernetes-int-or-string": true,
      ...style("choice", [{}, { anyOf: INT_OR_STRING }, { allOf: [{ anyOf: INT_OR_STRING }] }]),
    },
    { enum: pick("enum", [undefined, [1, "x"], ["1", "x"]]) },
  ],
  any: () => [{ "x-kubernetes-preserve-unknown-fields": true }, {}],
  object({ pick, style, inner }) {
    const names = NAMES.filter((name) => pick(`has ${name}`, [true, true, false]));
    const oneOf = pick("oneOf", [...none(5), ["a", "b"], ["a", "b", "c"]])?.map((name) => ({ required: [name] }));
    return [
      {
        type: "object",
        properties: Object.fromEntries(names.map((name) => [name, inner(name)])),
        additionalProperties: pick("additionalProperties", [...none(5), true]),
        "x-kubernetes-preserve-unknown-fields": pick("preserve", [true, ...none(2)]),
      },
      {
        required: inAnyOrder(style, "required", pick("required", [...none(4), ["a"], ["a", "b"]])),
        maxProperties: pick("maxProperties", [...none(5), 1, 2]),
        oneOf: inAnyOrder(style, "oneOf", oneOf),
      },
    ];
  },
  embedded({ pick, style, inner }) {
    const isEmbedded = pick("embedded", [true, true, undefined]);
    const metadata = { type: "object", properties: { name: { type: "string" } } };
    const forms = [
      {},
      { apiVersion: { type: "string" }, kind: { type: "string" }, metadata: { type: "object" } },
      { metadata },
    ];
    return [
      {
        type: "object",
        properties: { ...(isEmbedded ? style : pick)("meta", forms), a: inner("a") },
        "x-kubernetes-embedded-resource": isEmbedded,
        "x-kubernetes-preserve-unknown-fields": pick("preserve", [true, undefined]),
      },
      { required: isEmbedded && style("required", [undefined, ["apiVersion", "kind"]]) },
    ];
  },
  list({ pick, style, inner }) {
    const items = inner("item");
    const isSet = items.type === "integer" && !items.nullable && pick("set", [true, false]);
    const own = {
      type: "array",
      items,
      "x-kubernetes-list-type": isSet ? "set" : style("atomic", [undefined, "atomic"]),
      "x-kubernetes-preserve-unknown-fields": pick("preserve", [true, ...none(3)]),
      // The server limits the cost of CEL rules by these sizes.
      maxItems: pick("maxItems", [1, 5, 5]),
    };
    return [own, { minItems: pick("minItems", [...none(3), 1]) }];
  },
  map: ({ pick, inner }) => [
    { type: "object", additionalProperties: inner("value"), maxProperties: pick("maxProperties", [1, 5, 5]) },
    { required: pick("required", [...none(4), ["key1"]]) },
  ],
};

const STRINGS = ["", "x", "y", "xy", "xyz", "1", "10.0.0.1", "2020-01-01T00:00:00Z"];
const INTEGERS = [-1, 0, 1, 2, 3, 6, 2 ** 32];
const ANYTHING = ["x", 1, true, { c: 1 }, { a: { c: "x" } }, [{ c: 1 }], null];

/** A value of the schema's shape. It may break the schema's rules, and its objects may have unknown fields. */
export function valueFor(schema, place, choose) {
  const pick = (aspect, options) => choose(`${place} ${aspect}`, options);
  if (schema?.nullable && pick("null", [true, false, false])) return null;
  if (schema?.["x-kubernetes-int-or-string"]) return pick("value", [1, "1", "x", 2]);
  const inner = (name, part) => valueFor(part, `${place}.${name}`, choose);
  if (schema?.items) return ["0", "1"].slice(pick("length", [0, 1, 1, 2])).map((index) => inner(index, schema.items));
  if (schema?.type !== "object") {
    const values = { string: STRINGS, integer: INTEGERS, number: [0.5, 1, 2], boolean: [true, false] };
    return pick("value", values[schema?.type] ?? ANYTHING);
  }
  const isMap = typeof schema.additionalProperties === "object";
  const names = (isMap ? ["key1", "key2"] : NAMES).filter((name) => pick(`has ${name}`, [true, false]));
  const fields = names.map((name) => [
    name,
    inner(name, isMap ? schema.additionalProperties : schema.properties[name]),
  ]);
  const meta = { apiVersion: "v1", kind: "Pod", metadata: { name: "x", labels: { key1: "x" } } };
  return { ...(schema["x-kubernetes-embedded-resource"] && meta), ...Object.fromEntries(fields) };
}
