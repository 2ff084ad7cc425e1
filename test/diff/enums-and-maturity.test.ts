import { describe, expect, it } from "vitest";
import { compare, goPackage } from "../support/models.ts";

const spec = (schema = {}, name = "Ship") => ({ [`v1 ${name}`]: { fields: { type: { type: "string", ...schema } } } });

function source({ values = ["On"], onType = "", onField = "" } = {}) {
  const constants = values.map((value) => `const Mode${value} Mode = "${value}"`).join("\n");
  return goPackage(
    "v1",
    `${onType}\ntype Mode string\n\n${constants}\n\ntype Ship struct {\n${onField}\n\tType Mode \`json:"type"\`\n}`,
  );
}
const closed = (...values) => source({ values, onType: "// +enum" });

describe("enums", () => {
  it.each([
    [undefined, ["On"], { type: "enum-added", added: ["On"], severity: "warning" }],
    [["On"], undefined, { type: "enum-removed", removed: ["On"], severity: "info" }],
    [["On", "Off"], ["Auto", "On"], { type: "enum-changed", added: ["Auto"], removed: ["Off"], severity: "warning" }],
  ])("from %j to %j are seen by the spec and by the source, and once by both", async (before, after, change) => {
    const specs = [spec({ enum: before }), spec({ enum: after })];
    const sources = { before: before ? closed(...before) : source(), after: after ? closed(...after) : source() };
    const expected = (...evidence) => [{ ...change, name: "Ship", field: "type", evidence }];
    expect((await compare(...specs)).changes).toMatchObject(expected("openapi"));
    expect((await compare(spec(), spec(), sources)).changes).toMatchObject(expected("source"));
    expect((await compare(...specs, sources)).changes).toMatchObject(expected("openapi", "source"));
  });

  it("do not change by their order, by constants of an open type, or by a source on one side", async () => {
    expect((await compare(spec({ enum: ["A", "B"] }), spec({ enum: ["B", "A"] }))).changes).toEqual([]);
    expect((await compare(spec(), spec(), { before: source(), after: source({ values: ["Off"] }) })).changes).toEqual(
      [],
    );
    expect((await compare(spec(), spec(), { after: closed("On") })).changes).toEqual([]);
  });

  it("are seen on the items of a list", async () => {
    const list = (values) => spec({ type: "array", items: { type: "string", enum: values } });
    expect((await compare(list(["A"]), list(["A", "B"]))).changes).toMatchObject([{ added: ["B"] }]);
  });

  it("come with a caveat, and no rewording, when only one spec is built with them", async () => {
    const description = 'The type.\n\nPossible enum values:\n - `"On"` is on.';
    const { rewordings, caveats } = await compare(
      spec({ description: "The type." }),
      spec({ description, enum: ["On"] }),
    );
    expect(rewordings).toBe(0);
    expect(caveats.join()).toContain("The spec of 1.35.0 has no enums at all");
  });

  it.each([
    ["ShipCondition", "The type.", "condition-type"],
    ["Ship", "Other values may be added later.", "description"],
    ["Ship", "Clients must tolerate unknown values.", "description"],
    ["Ship", "One of On and Off.", undefined],
  ])("on %s described as %j close an open set: %s", async (name, description, openBecause) => {
    const { changes } = await compare(spec({ description }, name), spec({ description, enum: ["On"] }, name));
    expect(changes.map((change) => change.openBecause)).toEqual([openBecause]);
  });

  it("close an open set when only the Go type's comment says that it is open", async () => {
    const before = source({ onType: "// A provider may set a mode not listed here." });
    const { changes } = await compare(spec(), spec(), { before, after: closed("On") });
    expect(changes).toMatchObject([{ enumType: "Mode", openBecause: "description" }]);
  });
});

describe("maturity", () => {
  const noted = (stage) =>
    spec({ description: stage ? `This is a ${stage} field of the WarpDrive feature gate.` : "" });
  const marked = source({ onField: "// +featureGate=WarpDrive" });
  const summarise = ({ changes }) =>
    changes.map(({ type, before, after, added, removed, evidence }) => ({
      type,
      before,
      after,
      added,
      removed,
      evidence,
    }));

  it.each([
    ["alpha", "beta", {}],
    [undefined, "alpha", { added: ["WarpDrive"] }],
    ["beta", undefined, { removed: ["WarpDrive"] }],
  ])("goes from %s to %s", async (before, after, gates) => {
    expect(summarise(await compare(noted(before), noted(after)))).toEqual([
      { type: "maturity-changed", before, after, ...gates, evidence: ["openapi"] },
    ]);
  });

  it("sees a gate go that only a marker named", async () => {
    expect(summarise(await compare(spec(), spec(), { before: marked, after: source() }))).toEqual([
      { type: "maturity-changed", removed: ["WarpDrive"], evidence: ["source"] },
    ]);
  });

  it("keeps the gate when the note goes and the marker stays", async () => {
    expect(summarise(await compare(noted("beta"), noted(), { before: marked, after: marked }))).toEqual([
      { type: "maturity-changed", before: "beta", evidence: ["openapi"] },
    ]);
  });

  it("does not change by a marker that repeats the note, or by a source on one side", async () => {
    expect((await compare(noted("beta"), noted("beta"), { before: source(), after: marked })).changes).toEqual([]);
    expect((await compare(spec(), spec(), { before: marked })).changes).toEqual([]);
  });
});

describe("a deprecation", () => {
  it("is reported once, with its replacement", async () => {
    const deprecated = (reason) => spec({ description: `Deprecated: ${reason} Use modeName instead.` });
    expect((await compare(spec(), deprecated("Too slow."))).changes).toMatchObject([
      { type: "deprecated", field: "type", replacement: "modeName", severity: "warning" },
    ]);
    expect((await compare(deprecated("Too slow."), deprecated("Far too slow."))).changes).toEqual([]);
  });
});
