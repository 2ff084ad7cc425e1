import { describe, expect, it } from "vitest";
import { investigate } from "../../src/diff/investigate.ts";
import { changesStructure } from "../../src/model/change.ts";
import { breakingBlocks } from "../../src/report/investigation/breaking.ts";
import { renderInvestigation } from "../../src/report/investigation/markdown.ts";
import { crd, load, object, STRING } from "../support/crds.ts";

const compare = async (before, after, severity) => investigate(await load(before), await load(after), severity);
const widget = (versions, overrides) => crd("Widget", versions, overrides);
const withField = (schema) => widget({ v1: object({ size: { type: "string", ...schema } }) });
const fieldChanges = async (before, after) => (await compare(withField(before), withField(after))).changes;
const V1 = "shop.example.com/v1";

describe("a rule", () => {
  it.each([
    ["maxLength", 63, 10, "tighter"],
    ["maxItems", undefined, 8, "tighter"],
    ["minimum", undefined, 0, "tighter"],
    ["minimum", -5, -1, "tighter"],
    ["minLength", undefined, 1, "tighter"],
    ["exclusiveMinimum", 1, 2, "tighter"],
    ["multipleOf", 2, 6, "tighter"],
    ["multipleOf", 2, 3, "unknown"],
    ["pattern", undefined, "^a", "tighter"],
    ["pattern", "^a", "^b", "unknown"],
    ["nullable", true, undefined, "tighter"],
    ["oneOf", undefined, [{ required: ["a"] }, { required: ["b"] }], "tighter"],
    ["x-kubernetes-list-type", "atomic", "set", "tighter"],
    ["x-kubernetes-list-type", "set", "map", "unknown"],
    ["x-kubernetes-map-type", undefined, "atomic", "unknown"],
  ])("%s from %j to %j is %s, and the opposite in reverse", async (rule, before, after, direction) => {
    const [older, newer] = [{ [rule]: before }, { [rule]: after }];
    const subject = { type: "validation-changed", name: "Widget", field: "spec.size", rule };
    const reverse = direction === "tighter" ? { direction: "looser", severity: "info" } : { direction };
    expect(await fieldChanges(older, newer)).toMatchObject([{ ...subject, direction, severity: "warning" }]);
    expect(await fieldChanges(newer, older)).toMatchObject([{ ...subject, ...reverse }]);
  });

  it.each([
    [{}, { minLength: 0 }],
    [{}, { "x-kubernetes-preserve-unknown-fields": true }],
    [{}, { "x-kubernetes-list-type": "atomic" }],
    [{ "x-kubernetes-list-map-keys": ["a", "b"] }, { "x-kubernetes-list-map-keys": ["b", "a"] }],
    [
      { "x-kubernetes-patch-strategy": "merge" },
      { "x-kubernetes-patch-strategy": "merge", "x-kubernetes-list-type": "set" },
    ],
  ])("from %j to %j has no effect", async (before, after) => {
    const changes = await fieldChanges(before, after);
    expect(changes).toMatchObject([{ noEffect: true }]);
    expect(changesStructure(changes)).toBe(false);
  });

  it("that makes a bound exclusive is tighter", async () => {
    const changes = await fieldChanges({ maximum: 1 }, { maximum: 1, exclusiveMaximum: true });
    expect(changes).toMatchObject([{ rule: "exclusiveMaximum", direction: "tighter" }]);
  });

  it("on a map's values has the map's path", async () => {
    const labels = (maxLength) => ({ type: "object", additionalProperties: { ...STRING, maxLength } });
    expect(await fieldChanges(labels(4096), labels(63))).toMatchObject([
      { field: "spec.size", onItems: true, before: "4096", after: "63" },
    ]);
  });

  it.each([
    ["^(System|[a-z]+/[a-z]+)$", "looser"],
    ["^[a-z]+$", "tighter"],
    ["(?P<only>go", "tighter"],
  ])("%s in place of an enum is %s", async (pattern, direction) => {
    expect(await fieldChanges({ enum: ["System"] }, { pattern })).toMatchObject([
      { type: "enum-removed" },
      { direction },
    ]);
  });

  it("in CEL is added, removed or rewritten, in whatever order", async () => {
    const rules = (...pairs) => ({ "x-kubernetes-validations": pairs.map(([rule, message]) => ({ rule, message })) });
    const { changes, caveats } = await compare(
      withField(rules(["kept &&\n  so", "Old words"], ["a > 1", "A"], ["gone", "B"])),
      withField(rules(["fresh", "C"], ["a > 2", "A"], ["kept && so", "New words"])),
    );
    expect(changes.map(({ before, after, direction }) => [before, after, direction])).toEqual([
      [undefined, "fresh", "tighter"],
      ["a > 1", "a > 2", "unknown"],
      ["gone", undefined, "looser"],
    ]);
    expect(caveats).toEqual([expect.stringContaining("messages of CEL rules (1)")]);
  });

  it("on the whole object has no field", async () => {
    const root = (rest) => widget({ v1: { entry: { schema: { openAPIV3Schema: object({}, rest) } } } });
    const { changes } = await compare(root(), root({ "x-kubernetes-validations": [{ rule: "has(self.spec)" }] }));
    expect(changes.map(({ name, field, direction }) => [name, field, direction])).toEqual([
      ["Widget", undefined, "tighter"],
    ]);
  });
});

describe("a field", () => {
  it("has its default as JSON, however empty it is", async () => {
    const [change] = await fieldChanges({}, { default: "" });
    expect([change.type, change.before, change.after, change.severity]).toEqual([
      "default-changed",
      undefined,
      '""',
      "warning",
    ]);
    expect(await fieldChanges({ default: { a: 1, b: 2 } }, { default: { b: 2, a: 1 } })).toEqual([]);
  });

  it("that is new hides what is below it", async () => {
    const added = widget({ v1: object({ tls: object({ key: { ...STRING, default: "a" } }, { required: ["key"] }) }) });
    expect((await compare(widget({ v1: object({}) }), added)).changes).toMatchObject([
      { field: "spec.tls", severity: "info" },
    ]);
  });

  it("is still accepted when its object becomes one that keeps anything", async () => {
    const open = { type: "object", "x-kubernetes-preserve-unknown-fields": true };
    expect(await fieldChanges(object({ unit: STRING }), open)).toMatchObject([
      { type: "field-removed", field: "spec.size.unit", stillAccepted: true, severity: "warning" },
      { direction: "looser" },
    ]);
  });

  it("has a closed enum whatever its description says", async () => {
    const description = "Other values may be added.";
    const [change] = await fieldChanges({ description }, { description, enum: ["a"] });
    expect([change.type, change.openBecause]).toEqual(["enum-added", undefined]);
  });

  it("is not reworded by other line breaks", async () => {
    const worded = (description) => withField({ description });
    expect(await compare(worded("This is an\nalpha field."), worded("This is an alpha\nfield."))).toMatchObject({
      changes: [],
      rewordings: 0,
    });
  });
});

describe("a version", () => {
  const unserved = { entry: { served: false } };

  it("breaks when it stops being served, and not again when it is deleted", async () => {
    const stages = [{ v1beta1: object({ a: STRING }) }, { v1beta1: unserved }, {}].map((old) =>
      widget({ v1: {}, ...old }),
    );
    const removal = { type: "resource-removed", apiVersion: `${V1}beta1`, replacement: `${V1} Widget` };
    expect((await compare(stages[0], stages[1])).changes).toMatchObject([{ ...removal, severity: "breaking" }]);
    expect((await compare(stages[1], stages[2])).changes).toMatchObject([
      { ...removal, severity: "info", unserved: true },
    ]);
  });

  it("that is not served is only counted", async () => {
    const { changes, caveats } = await compare(
      widget({ v1: {}, v2: unserved }),
      widget({ v1: {}, v2: { ...unserved, ...object({ a: STRING }) } }),
    );
    expect([changes, caveats]).toEqual([[], [expect.stringContaining("versions that are not served (1)")]]);
  });

  it("can take over storage and deprecate another", async () => {
    const entry = { deprecated: true, deprecationWarning: "Move on." };
    const { changes } = await compare(widget({ v1beta1: {}, v1: {} }), widget({ v1: {}, v1beta1: { entry } }));
    expect(changes).toMatchObject([
      { type: "deprecated", apiVersion: `${V1}beta1`, note: "Move on.", replacement: `${V1} Widget` },
      { type: "storage-changed", name: "Widget", before: `${V1}beta1`, after: V1, severity: "warning" },
    ]);
  });

  it("breaks by a new scope as by a removal", async () => {
    const versions = { v1: {}, v1alpha1: {} };
    const investigation = await compare(widget(versions), widget(versions, { scope: "Cluster" }));
    expect(investigation.changes).toMatchObject([
      { type: "scope-changed", before: "Namespaced", after: "Cluster", severity: "breaking" },
      { type: "scope-changed", severity: "warning" },
    ]);
    expect(breakingBlocks(investigation)[0].rows).toEqual([expect.stringContaining("scope: `Namespaced` → `Cluster`")]);
  });

  it("breaks by a new plural", async () => {
    const { changes } = await compare(
      widget({ v1: {} }),
      widget({ v1: {} }, { names: { kind: "Widget", plural: "widgetry" } }),
    );
    expect(changes).toMatchObject([{ after: "widgetry" }, { type: "resource-removed", severity: "breaking" }]);
  });
});

describe("the report", () => {
  it("counts what it does not compare", async () => {
    const after = widget({ v1: { "x-future": 1, entry: { additionalPrinterColumns: [] } } });
    expect(renderInvestigation(await compare(widget({ v1: {} }), after))).toContain(
      "only counted: additionalPrinterColumns (1), x-future (1).",
    );
  });

  it("has one row for each change to a type that is embedded seventy times", async () => {
    const release = (tls) =>
      ["Widget", "Gadget"].map((kind) =>
        crd(kind, {
          v1: object(
            Object.fromEntries(Array.from({ length: 35 }, (_, n) => [`place${n}`, object({ tls: object(tls) })])),
          ),
        }),
      );
    const investigation = await compare(
      release({ gone: STRING, mode: { ...STRING, enum: ["a"] }, name: STRING }),
      release({
        fresh: STRING,
        mode: { ...STRING, enum: ["a", "b"] },
        name: { ...STRING, default: "x", maxLength: 9 },
      }),
    );
    const markdown = renderInvestigation(investigation);
    expect(investigation.changes).toHaveLength(5 * 70);
    expect(markdown.match(/^\| `.*?\|/gm)).toEqual(
      ["gone", "name", "mode", "fresh", "name"].map(
        (name) => `| \`*.tls.${name}\` in 70 places (\`Gadget\`, \`Widget\`) |`,
      ),
    );
    expect(markdown).not.toMatch(/Kubernetes|Go source|DSL/);
  });

  it("shows where two long patterns part", async () => {
    const [before, after] = ["x", "y"].map((end) => withField({ pattern: "a".repeat(300) + end }));
    expect(renderInvestigation(await compare(before, after))).toMatch(/`…a{20}x` → `…a{20}y`/);
  });
});
