import { readFileSync, rmSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { javaStepSchema } from "../../../src/config/java-step.ts";
import { generateJava } from "../../../src/generators/java/generate.ts";
import { readJavaApi } from "../../../src/generators/java/java-api.ts";
import { removalsBetween } from "../../../src/generators/java/removals.ts";
import { renderClasses } from "../../../src/generators/java/render.ts";
import { WorkingTree } from "../../../src/git/working-tree.ts";
import { crdsIn } from "../../../src/readers/crd/manifest.ts";
import { readCrds } from "../../../src/readers/crd/spec.ts";
import { parseSpec } from "../../../src/readers/openapi/spec.ts";
import { crd, object, STRING } from "../../support/crds.ts";
import { commitAll, scratch } from "../../support/scratch.ts";
import { swagger } from "../../support/spec.ts";

const OPTIONS = javaStepSchema.parse({ package: "m", output: "." });
const NOTHING = { removedClasses: [], removedMethods: [], changedFields: [] };
const LEAF = object({ a: STRING });

const widget = (properties, group = "shop.example.com") => crd("Widget", { v1: object(properties) }, { group });
const modelOf = (release) => ({
  version: "1.0.0",
  spec: release.swagger ? parseSpec(JSON.stringify(release)) : readCrds(crdsIn(release)),
});

/** Generates each release over the one before. Returns the last one's classes, and what it removed. */
function through(...releases) {
  let [api, sources, removals] = [new Map(), new Map(), NOTHING];
  for (const release of releases) {
    sources = renderClasses(modelOf(release), OPTIONS, api);
    const after = readJavaApi(sources);
    [api, removals] = [after, removalsBetween(api, after)];
  }
  const spec = api.get("m.shop.v1.WidgetSpec");
  const byAccessor = (key) => Object.fromEntries(spec?.properties.map((each) => [each.accessor, each[key]]) ?? []);
  return { sources, removals, spec, jsonNames: byAccessor("jsonName"), types: byAccessor("type") };
}

describe("a name keeps its meaning", () => {
  it.each([
    ["fastPath", "fast-path"],
    ["fast-path", "fastPath"],
    ["fast_path", "FastPath"],
  ])("when the field %s gets the twin %s", (older, twin) => {
    const { jsonNames, removals } = through(widget({ [older]: STRING }), widget({ [older]: STRING, [twin]: STRING }));
    expect([jsonNames, removals]).toEqual([{ FastPath: older, FastPath_2: twin }, NOTHING]);
  });

  it("when the twin that had the plain name goes", () => {
    const { jsonNames, removals } = through(widget({ aB: STRING, "a-b": STRING }), widget({ "a-b": STRING }));
    expect(jsonNames).toEqual({ AB_2: "a-b" });
    expect(removals.changedFields).toEqual([{ className: "m.shop.v1.WidgetSpec", name: "aB", oldType: "String" }]);
  });

  it("when an enum value gets a twin", () => {
    const withValues = (...values) => widget({ mode: { ...STRING, enum: values } });
    const { constants } = through(withValues("on"), withValues("On", "on")).spec;
    expect(Object.fromEntries(constants)).toEqual({ MODE_ON: "on", MODE_ON_2: "On" });
  });

  it("when another path leads to a class's name", () => {
    const tls = object({ key: LEAF });
    const { types, removals } = through(widget({ tls }), widget({ tls, tlsKey: LEAF }));
    expect([types.TlsKey, removals]).toEqual(["m.shop.v1.WidgetSpecTlsKey2", NOTHING]);
  });

  it("when a new kind has a nested class's name, and tells the client its own", () => {
    const older = widget({ a: STRING });
    const { sources, removals } = through(older, [older, crd("WidgetSpec", { v1: LEAF })]);
    expect([sources.get("m.shop.v1.WidgetSpec2"), removals]).toEqual([
      expect.stringContaining('@Kind("WidgetSpec")'),
      NOTHING,
    ]);
  });

  it("through any releases that only add", () => {
    const name = fc.constantFrom("a", "b", "aB", "a-b", "AB", "a_b", "aB2", "class", "classValue");
    const path = fc.record({
      group: fc.constantFrom("shop.example.com", "shop.m.example.com", "shop.io", "s-hop.io"),
      kind: fc.constantFrom("W", "WSpec", "WSpecA"),
      fields: fc.array(name, { minLength: 1, maxLength: 3 }),
    });
    const releaseOf = (paths) => {
      const crds = new Map();
      for (const { group, kind, fields } of paths) {
        const id = `${group} ${kind}`;
        if (!crds.has(id)) crds.set(id, crd(kind, { v1: object({}) }, { group }));
        let schema = crds.get(id).spec.versions[0].schema.openAPIV3Schema.properties.spec;
        // Each object has a field that no other has, which shows if two classes swap names.
        for (const [depth, field] of fields.entries()) {
          schema.properties[field] ??= object({ [`${id} ${fields.slice(0, depth + 1)}`]: STRING });
          schema = schema.properties[field];
        }
      }
      return [...crds.values()];
    };
    const property = fc.property(fc.array(path, { minLength: 6, maxLength: 9 }), (paths) => {
      const { removals, sources } = through(...[2, 4, 9].map((count) => releaseOf(paths.slice(0, count))));
      expect(removals).toEqual(NOTHING);
      expect(new Set([...sources.keys()].map((name) => name.toLowerCase())).size).toBe(sources.size);
    });
    fc.assert(property, { seed: 136, numRuns: 30 });
  });
});

describe("groups with one first word", () => {
  const [shop, twin] = [widget({}), widget({}, "shop.m.example.com")];
  const packagesOf = ({ sources }) =>
    Object.fromEntries(
      [...sources].flatMap(([name, source]) =>
        name.endsWith(".Widget") ? [[name.slice(2, -".Widget".length), /@Group\("(.*)"/.exec(source)[1]]] : [],
      ),
    );

  it("get a package each", () => {
    expect(packagesOf(through([twin, shop]))).toEqual({ "shop.v1": shop.spec.group, "shop_m.v1": twin.spec.group });
  });

  it("stay where they are, and take their new versions along", () => {
    const grown = crd("Widget", { v1: {}, v2: {} });
    expect(packagesOf(through(twin, [twin, shop], grown))).toEqual({
      "shop_example.v1": shop.spec.group,
      "shop_example.v2": shop.spec.group,
    });
  });

  it("are told apart by their fields in a spec with no kinds", () => {
    const specOf = (definitions) => ({ ...swagger({}), definitions });
    const older = { "com.longer.apps.v1.Thing": object({ one: STRING }) };
    const { sources, removals } = through(specOf(older), specOf({ ...older, "com.b.apps.v1.Thing": LEAF }));
    expect([[...sources.keys()].sort(), removals]).toEqual([
      ["m.ModelObject", "m.apps.v1.Thing", "m.apps_b.v1.Thing"],
      NOTHING,
    ]);
  });
});

describe("what leaves the Java API is reported in Java's words", () => {
  const inSpec = (...changes) => changes.map((change) => ({ className: "m.shop.v1.WidgetSpec", ...change }));

  it("for classes, fields and constants", () => {
    const older = { "old-part": LEAF, size: { type: "integer" }, mode: { ...STRING, enum: ["Fast"] } };
    expect(through(widget(older), widget({ size: { type: "array", items: LEAF }, mode: STRING })).removals).toEqual({
      removedClasses: ["m.shop.v1.WidgetSpecOldPart"],
      removedMethods: [],
      changedFields: inSpec(
        { name: "oldPart", oldType: "WidgetSpecOldPart" },
        { name: "size", oldType: "Long", newType: "List<WidgetSpecSize>" },
        { name: "MODE_FAST", oldType: "String" },
      ),
    });
  });

  it("for a name that now sends another field", () => {
    expect(through(widget({ "a-b": STRING }), widget({ aB: STRING })).removals.changedFields).toEqual(
      inSpec({ name: "aB", oldType: '@JsonProperty("a-b") String', newType: '@JsonProperty("aB") String' }),
    );
  });

  it("for a class that now stands for another group's kind", () => {
    expect(through(widget({}), widget({}, "shop.io")).removals.changedFields[0]).toEqual({
      className: "m.shop.v1.Widget",
      name: "apiVersion",
      oldType: 'String = "shop.example.com/v1"',
      newType: 'String = "shop.io/v1"',
    });
  });

  it("with packages where the types read alike", () => {
    const holding = (part) => swagger({ "v1 Thing": { fields: { part } }, "a/v1 Part": {}, "b/v1 Part": {} });
    expect(through(holding("a/v1 Part"), holding("b/v1 Part")).removals.changedFields).toEqual([
      { className: "m.core.v1.Thing", name: "part", oldType: "m.a.v1.Part", newType: "m.b.v1.Part" },
    ]);
  });
});

it("reads the same names after a formatter, and none from a comment", () => {
  const description = 'public static final String FAKE = "x"; see http://example.com';
  const zones = { type: "object", description, additionalProperties: LEAF };
  const { sources } = through(widget({ zones, mode: { ...STRING, enum: ["a/*b", "c//d"] } }));
  const reformat = (source) =>
    source
      .replace(/\)\n +private/g, ")\tprivate")
      .replace(/(?<== |, )/g, "\r\n  ")
      .replace('"c//d";', '"c/" + "/d";');
  const api = readJavaApi(new Map([...sources].map(([name, source]) => [name, reformat(source)])));
  expect(api).toEqual(readJavaApi(sources));
  expect([...api.get("m.shop.v1.WidgetSpec").constants.values()]).toEqual(["a/*b", "c//d"]);
});

it("goes by the committed classes when a step has deleted them", async () => {
  const root = scratch();
  await generateJava(modelOf(widget({ "a-b": STRING, gone: STRING })), OPTIONS, root);
  const base = await WorkingTree.open(commitAll(root));
  rmSync(`${root}/m`, { recursive: true });

  const { removals } = await generateJava(modelOf(widget({ "a-b": STRING, aB: STRING })), OPTIONS, root, base);

  expect(removals.changedFields).toMatchObject([{ name: "gone" }]);
  expect(readFileSync(`${root}/m/shop/v1/WidgetSpec.java`, "utf8")).toContain('"a-b")\n  private String aB;');
});
