import { describe, expect, it } from "vitest";
import { investigate } from "../../src/diff/investigate.ts";
import { renderInvestigation } from "../../src/report/investigation/markdown.ts";
import { rowsAbout } from "../report/investigation/support.ts";
import { crd, load, object, STRING } from "../support/crds.ts";

const compare = async (before, after) => investigate(await load(before), await load(after));
const withField = (size) => crd("Widget", { v1: object({ size }) });
const linesOf = ({ changes }) =>
  changes
    .filter(({ noEffect, severity }) => !noEffect || severity !== "info")
    .map(({ severity, type, field, rule }) => [severity, type, field, rule].filter(Boolean).join(" "));
const between = async (before, after) => linesOf(await compare(withField(before), withField(after)));

const OPEN = { "x-kubernetes-preserve-unknown-fields": true };
const EMBEDDED = { "x-kubernetes-embedded-resource": true };
const INT_OR_STRING = { "x-kubernetes-int-or-string": true };
const INTEGER = { type: "integer" };
const PRUNED = "breaking validation-changed spec.size x-kubernetes-preserve-unknown-fields";
const cel = (rule, rest) => ({ ...STRING, "x-kubernetes-validations": [{ rule, ...rest }] });
const needs = (...names) => names.map((name) => ({ required: [name] }));

describe("another spelling is no change", () => {
  const pair = object({ a: STRING, b: STRING });
  it.each([
    [
      { ...pair, oneOf: needs("a", "b") },
      { ...pair, oneOf: needs("b", "a") },
    ],
    [
      { ...pair, not: { required: ["a", "b"] } },
      { ...pair, not: { required: ["b", "a"] } },
    ],
    [
      { ...pair, anyOf: needs("a", "b", "c") },
      { ...pair, anyOf: [...needs("c"), { anyOf: needs("b", "a") }] },
    ],
    [
      { ...pair, required: ["a", "b"] },
      { ...pair, allOf: needs("b", "a") },
    ],
    [
      object({ a: { ...STRING, maxLength: 1 } }),
      object({ a: STRING }, { allOf: [{ properties: { a: { maxLength: 1 } } }] }),
    ],
    [
      { ...STRING, maxLength: 5 },
      { ...STRING, maxLength: 9, allOf: [{ maxLength: 5 }] },
    ],
    [
      { ...STRING, pattern: "a", allOf: [{ pattern: "b" }] },
      { ...STRING, allOf: [{ pattern: "b" }, { pattern: "a" }] },
    ],
    [
      { ...STRING, enum: ["a", "b"] },
      { ...STRING, oneOf: [{ enum: ["b"] }, { enum: ["a"] }] },
    ],
    [INT_OR_STRING, { ...INT_OR_STRING, allOf: [{ anyOf: [INTEGER, STRING] }] }],
    [INT_OR_STRING, { anyOf: [STRING, INTEGER] }],
    [
      { ...INTEGER, minimum: 1 },
      { ...INTEGER, minimum: 0, exclusiveMinimum: true },
    ],
    [INTEGER, { ...INTEGER, format: "int64", exclusiveMaximum: true }],
    [STRING, { ...STRING, format: "password", pattern: "", enum: [], maxLength: null }],
    [cel("self != 'a b'"), cel('self!="a b" // why')],
    [
      { type: "array", items: { type: "object", ...OPEN } },
      { type: "array", items: { type: "object" }, ...OPEN },
    ],
    [
      object({ kind: STRING, metadata: object({ name: STRING }), a: STRING }, { ...EMBEDDED, required: ["kind"] }),
      object({ a: STRING }, EMBEDDED),
    ],
    [object({ kind: STRING, metadata: { type: "object", ...OPEN } }, EMBEDDED), object({ kind: STRING }, EMBEDDED)],
  ])("%j and %j", async (one, other) => {
    expect([await between(one, other), await between(other, one)]).toEqual([[], []]);
  });

  it("of the metadata that every resource has", async () => {
    const root = (properties, rest) =>
      crd("Widget", { v1: { entry: { schema: { openAPIV3Schema: object(properties, rest) } } } });
    const spelled = root({ metadata: object({ labels: { type: "object" } }) }, { required: ["metadata"] });
    expect(linesOf(await compare(root({}), spelled))).toEqual([]);
  });
});

it.each([
  [object({}, OPEN), object({}), [PRUNED]],
  [object({}, OPEN), object({ a: STRING }, OPEN), ["warning field-added spec.size.a"]],
  [object({}, OPEN), object({}, { ...OPEN, required: ["a"] }), ["warning validation-changed spec.size required"]],
  [
    object({}, { additionalProperties: true }),
    object({}),
    ["breaking validation-changed spec.size additionalProperties"],
  ],
  [
    object({ a: STRING }, EMBEDDED),
    object({ a: STRING, apiVersion: STRING, metadata: { type: "object" } }),
    [
      "breaking field-removed spec.size.kind",
      "info validation-changed spec.size x-kubernetes-embedded-resource",
      PRUNED.replace("size", "size.metadata"),
    ],
  ],
  [STRING, { ...STRING, enum: ["a"] }, ["breaking enum-added spec.size"]],
  [{ ...STRING, enum: ["a", "b"] }, { ...STRING, enum: ["a"] }, ["breaking enum-changed spec.size"]],
  [{ ...STRING, enum: ["a"] }, { ...STRING, enum: ["a", "b"] }, ["warning enum-changed spec.size"]],
  [{ ...INT_OR_STRING, enum: [1] }, { ...INT_OR_STRING, enum: ["1"] }, ["breaking enum-changed spec.size"]],
  [STRING, { ...STRING, format: "uuid" }, ["warning validation-changed spec.size format"]],
  [{ ...STRING, format: "uuid" }, STRING, ["info validation-changed spec.size format"]],
  [STRING, { ...STRING, format: "date-time" }, ["breaking field-retyped spec.size"]],
  [cel("a"), cel("a", { optionalOldSelf: true }), ["warning validation-changed spec.size x-kubernetes-validations"]],
  [cel("self == 'a b'"), cel("self == 'ab'"), ["warning validation-changed spec.size x-kubernetes-validations"]],
  [{ anyOf: needs("a", "b") }, { anyOf: needs("a", "b", "c") }, ["info validation-changed spec.size anyOf"]],
  [{ oneOf: needs("a", "b") }, { oneOf: needs("a", "b", "c") }, ["warning validation-changed spec.size oneOf"]],
])("from %j to %j is %j", async (before, after, expected) => {
  expect(await between(before, after)).toEqual(expected);
});

it("a status subresource that appears is a warning, since the server then drops the status of new objects", async () => {
  const after = crd("Widget", { v1: { entry: { subresources: { status: {} } } } });
  expect(linesOf(await compare(crd("Widget", { v1: {} }), after))).toEqual(["warning subresource-added status"]);
});

describe("a CRD of v1beta1", () => {
  const current = withField({ type: "object" });
  const old = (rest) => ({
    ...current,
    apiVersion: "apiextensions.k8s.io/v1beta1",
    spec: { ...current.spec, ...rest },
  });

  it("starts to prune every object when it moves to v1, which is one row", async () => {
    const investigation = await compare(old(), current);
    expect(linesOf(investigation)).toEqual(
      [" ", " spec ", " spec.size "].map((at) => PRUNED.replace(" spec.size ", at)),
    );
    expect(rowsAbout("Widget", renderInvestigation(investigation))).toEqual([
      ["Widget, Widget.spec, Widget.spec.size", "unknown fields are now pruned", "shop.example.com/v1"],
    ]);
  });

  it("unless it pruned already", async () => {
    expect(await compare(old({ preserveUnknownFields: false }), current)).toMatchObject({ changes: [], caveats: [] });
  });
});

it.each([
  [{}, "breaking"],
  [{ v1alpha2: {} }, "breaking"],
  [{ v1: { entry: { served: false } } }, "breaking"],
  [{ v1beta1: {} }, "warning"],
])("a field that leaves v1alpha1 beside %j is %s", async (others, severity) => {
  const [before, after] = [{ a: STRING }, {}].map((fields) => crd("Widget", { v1alpha1: object(fields), ...others }));
  expect(linesOf(await compare(before, after))).toEqual([`${severity} field-removed spec.a`]);
});

describe("a kind that leaves its group", () => {
  const inGroup = (group, fields = { size: STRING }) => crd("Route", { v1: object(fields) }, { group });
  const [old, moved] = [inGroup("example.org"), inGroup("example.com")];

  it.each([[[old]], [[old, moved]]])("is replaced by its likeness in another", async (before) => {
    const markdown = renderInvestigation(await compare(before, [moved]));
    expect(rowsAbout("Route", markdown)).toEqual(
      expect.arrayContaining([
        ["Route", "no longer served; use example.com/v1", "example.org/v1"],
        ["Route", "example.org/v1 → example.com/v1", "same fields"],
      ]),
    );
  });

  it.each([
    ["a mere namesake", [inGroup("example.com", { host: STRING })]],
    ["two that fit alike", [moved, inGroup("example.net")]],
  ])("is not replaced by %s", async (_, others) => {
    const { changes } = await compare([old, ...others], others);
    expect(changes).toMatchObject([{ type: "resource-removed", replacement: undefined }]);
  });
});

describe("a kind that only its path declares", () => {
  const kind = { group: "example.com", version: "v1", kind: "Widget" };
  const post = { "x-kubernetes-action": "post", "x-kubernetes-group-version-kind": kind };
  const spec = (definitions) => ({ swagger: "2.0", paths: { "/apis/example.com/v1/widgets": { post } }, definitions });
  const declared = spec({
    "com.example.v1.Widget": object({ a: STRING }, { "x-kubernetes-group-version-kind": [kind] }),
  });

  it("is still served, and its fields are compared", async () => {
    const byGoPath = spec({ "example.com/apis/v1.Widget": object({}), "example.com/apis/v2.Widget": object({}) });
    expect(linesOf(await compare(declared, byGoPath))).toEqual(["info type-added", "breaking field-removed a"]);
  });

  it("is still served without any definition", async () => {
    expect(linesOf(await compare(declared, spec({})))).toEqual(["breaking type-removed"]);
  });
});
