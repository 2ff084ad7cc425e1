import { describe, expect, it } from "vitest";
import { inspectOtherModel } from "../../../src/clients/fabric8/other-model.ts";
import { applyEdits } from "../../../src/files.ts";
import { scratch } from "../../support/scratch.ts";

const NO_TYPES = { spec: { types: new Map() } };

const source = (name, body, head = "") => `package gw.${name.replace(/\.\w+$/, "")};\n${head}\npublic ${body}\n`;
const generated = (name, body, head) => ({
  [`model/src/generated/java/gw/${name.replace(".", "/")}.java`]: source(name, body, head),
});

/** Runs the editor around a generator that writes `written`, where null deletes. */
async function upgrade(files, written) {
  const root = scratch({ ...generated("v1.Stable", "class Stable {}"), ...files });
  const client = inspectOtherModel(root);
  await client.beforeGenerate({});
  applyEdits(
    root,
    Object.entries(written).map(([path, content]) => ({ path, content })),
  );
  return client.afterGenerate({ from: NO_TYPES, to: NO_TYPES });
}
const deleted = (files) => Object.fromEntries(Object.keys(files).map((file) => [file, null]));

describe("the removals", () => {
  const spec = generated("v1beta1.Spec", "class Spec {}");
  const grant = (fields, head) => generated("v1beta1.Grant", `class Grant { ${fields} }`, head);

  it("name a class without its builder, and the code that still uses it", async () => {
    const builder = { "model/src/generated-builders/java/gw/v1beta1/SpecBuilder.java": "class SpecBuilder {}" };
    const user = { "client/src/main/java/gw/app/App.java": source("app.App", "class App { gw.v1beta1.Spec it; }") };
    const update = await upgrade({ ...spec, ...builder, ...user }, deleted({ ...spec, ...builder }));

    expect(update.removedClasses).toEqual(["gw.v1beta1.Spec"]);
    expect(update.followUps).toMatchObject([{ file: Object.keys(user)[0], line: 3 }]);
  });

  it.each([
    ["is gone", grant(""), { oldType: "List<Spec>" }],
    [
      "has another class",
      grant("List<Stable> specs;", "import gw.v1.Stable;"),
      { oldType: "List<Spec>", newType: "List<Stable>" },
    ],
    [
      "has a class of the same name from another package",
      grant("List<Spec> specs;", "import gw.v1.Spec;"),
      { oldType: "List<v1beta1.Spec>", newType: "List<v1.Spec>" },
    ],
    ["now sends another JSON field", grant('@JsonProperty("other") List<Spec> specs;'), { oldType: "List<Spec>" }],
  ])("name a field that %s", async (_, after, types) => {
    const { changedFields } = await upgrade({ ...spec, ...grant("List<Spec> specs;") }, after);
    expect(changedFields).toEqual([{ className: "gw.v1beta1.Grant", name: "specs", ...types }]);
  });

  it("leave out a type that is only written in another way", async () => {
    const before = { ...spec, ...grant("Spec spec; String name;") };
    const { changedFields } = await upgrade(before, grant("gw.v1beta1.Spec spec; java.lang.String name;"));
    expect(changedFields).toEqual([]);
  });

  it("name a constant that an enum has lost", async () => {
    const policy = (constants) => generated("v1.Policy", `enum Policy { ${constants}; private final int value; }`);
    const { changedFields } = await upgrade(policy("RANDOM(0), LEAST(1)"), policy("RANDOM(0), NEXT(2)"));
    expect(changedFields).toEqual([{ className: "gw.v1.Policy", name: "LEAST" }]);
  });
});

describe("an .expected file of the generator's tests", () => {
  const EXPECTED = "plugin/src/it/gw/expected/Filter.expected";
  const OUTPUT = "plugin/target/it/gw/src/generated/java/gw/v1/Filter.java";
  const text = (fields) => source("v1.Filter", `class Filter {${fields}}`);
  const model = (fields) => generated("v1.Filter", `class Filter {/** Javadoc */${fields}}`);
  const files = { ...model(""), "plugin/pom.xml": "<project/>", [EXPECTED]: text("").replaceAll("\n", "\r\n") };

  it("takes the text that its own test generated, and keeps its line endings", async () => {
    const { edits, followUps } = await upgrade(files, { ...model("int a;"), [OUTPUT]: text("int a;") });
    expect(edits).toEqual([{ path: EXPECTED, content: text("int a;").replaceAll("\n", "\r\n") }]);
    expect(followUps).toEqual([]);
  });

  it.each([
    ["its test's output is the same", { ...model(" "), [OUTPUT]: text("") }],
    ["its class did not change, whatever an old build left", { [OUTPUT]: text("int old;") }],
  ])("stays when %s", async (_, written) => {
    expect(await upgrade(files, written)).toMatchObject({ edits: [], followUps: [] });
  });

  it.each([
    ["its test did not run", model("int a;"), "did not run"],
    ["its class is gone", deleted(model("")), "is gone"],
  ])("is handed over when %s", async (_, written, reason) => {
    const followUps = [{ file: EXPECTED, text: expect.stringContaining(reason) }];
    expect(await upgrade(files, written)).toMatchObject({ edits: [], followUps });
  });
});
