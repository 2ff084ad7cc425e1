import { describe, expect, it } from "vitest";
import { fabric8 } from "../../src/config/presets/fabric8.ts";
import { missingPatches } from "../../src/pins/patches.ts";
import { CLIENTS } from "../support/clients.ts";
import { filesOf, KUBERNETES, upgrade } from "./support.ts";

const moveList = (match, list, text, to, file = "file") => upgrade([{ file, match, list }], { [file]: text }, to);
const FIRST = { file: "version", match: "{version}" };

it.each([
  [true, "1.36.2", "1.32.0 1.33.0", "1.32.0 1.33.0 1.34.7 1.35.4 1.36.2"],
  [{ keep: 3 }, "1.36.0", "1.30.0 1.33.0 1.34.0 1.35.0", "1.30.0 1.34.0 1.35.0 1.36.0"],
  [{ keep: 3, patches: true }, "1.36.0", "1.30.0 1.33.0 1.34.0 1.35.0", "1.30.0 1.34.7 1.35.4 1.36.0"],
  [{ keep: 2 }, "1.35.4", "1.33.0 1.34.0 1.35.0", "1.33.0 1.34.0 1.35.4"],
  [{ patches: true }, "1.35.4", "1.33.99 1.34.0 1.35.4", "1.33.99 1.34.7 1.35.4"],
  [true, "1.36.0", "1.35.0 1.36.0-rc.1", "1.35.0 1.36.0"],
])("with %j, to %s, makes %j into %j", (list, to, before, after) => {
  expect(moveList("{version}", list, before, to).texts.file).toBe(after);
});

it("adds a row with the repository's next version to a table, and leaves the old rows true", () => {
  const pins = [FIRST, { file: "own", match: "{own}" }, { file: "table", match: "| {own}{*}| {minor} ", list: true }];
  const rows = "| 19.0  | 1.35 | net9 |\n| 18.0  | 1.34 | net9 |\n| 17.0  | 1.33 | net8 |\n";
  const { texts } = upgrade(pins, { version: "1.35.0", own: "19.0", table: rows }, "1.36.2", {
    ownVersion: { bump: "major" },
  });
  expect(texts).toMatchObject({ own: "20.0", table: `| 20.0  | 1.36 | net9 |\n${rows}` });
});

it.each([
  ["1.32 1.33", "1.32 1.33 1.34 1.35 1.36", 1],
  ["1.35 1.37", "1.35 1.36 1.37", 0],
  ["1.35 1.36", "1.35 1.36", 0],
])("makes a second list, %j, into %j, with %i jumps", (file, after, jumped) => {
  const { texts, followUps: jumps } = upgrade([FIRST, { file: "file", match: "{minor}", list: true }], {
    version: "1.35.0",
    file,
  });
  expect([texts.file, jumps.length]).toEqual([after, jumped]);
});

it.each([
  [(minor, digest) => `- k8s: ${minor}\n  a: b\n  c: d\n  e: f\n  sha256: ${digest}\n`, [15]],
  [(minor, digest) => `k8s: ${minor}\n  ${digest}\n`, [6]],
  [(minor) => `- k8s: ${minor}\n  uses: a/b@${"c3".repeat(20)}\n`, []],
])("asks for a copied digest anywhere in the entry, unless all entries share it: %#", (entry, lines) => {
  const { followUps } = moveList("k8s: {minor}", true, entry("1.34", "a1".repeat(32)) + entry("1.35", "b2".repeat(32)));
  expect(followUps.map(({ line }) => line)).toEqual(lines);
});

it("asks for the digest of a copied entry", () => {
  const entry = (minor, digest) => `- k8s: ${minor}\n  sha256: ${digest.repeat(32)}\n`;
  const { texts, followUps } = moveList("k8s: {minor}", true, entry("1.34", "a1") + entry("1.35", "b2"));
  expect(texts.file).toBe(entry("1.34", "a1") + entry("1.35", "b2") + entry("1.36", "b2"));
  expect(followUps).toEqual([{ text: expect.stringContaining("Update the digest"), file: "file", line: 6 }]);
});

it.each([
  ["k: [v1.34.0, v1.35.0]\ntool: v1.35.0\nuses: a@v2.1.0\n", "k: [v1.35.0, v1.36.2]\ntool: v1.35.0\nuses: a@v2.1.0\n"],
  ["k: [v1.35.0]\nos: [v3.11.0, v3.10.0]\n", "k: [v1.35.0, v1.36.2]\nos: [v3.11.0, v3.10.0]\n"],
  ["k: [v1.35.0]\ntool: v1.37.0\n", "k: [v1.35.0, v1.36.2]\ntool: v1.37.0\n"],
  ["k:\n- v1.34.0\n- v1.35.0\nos: a\ntool: v1.33.1\n", "k:\n- v1.35.0\n- v1.36.2\nos: a\ntool: v1.33.1\n"],
  ["tool: v1.33.1\nk:\n  - v1.34.0\n  - v1.35.0\n", "tool: v1.33.1\nk:\n  - v1.35.0\n  - v1.36.2\n"],
])("leaves alone what stands apart from the list in %j", (before, after) => {
  expect(moveList("v{version}", { keep: 2 }, before, "1.36.2", "ci.yml").texts["ci.yml"]).toBe(after);
});

it("lets a list that fell behind catch up, though a tool happens to be at the model's version", () => {
  const pins = [FIRST, { file: "a.yml", match: "v{minor}", list: { keep: 3 } }];
  const { texts, followUps } = upgrade(pins, { version: "1.35.0", "a.yml": "k: [v1.33,v1.32]\nminikube: v1.35\n" });
  expect(texts["a.yml"]).toBe("k: [v1.36,v1.35,v1.34]\nminikube: v1.35\n");
  expect(followUps).toMatchObject([{ text: expect.stringContaining("jumped from 1.33"), line: 1 }]);
});

it("does not read the model's version from one of several places that are not alike", () => {
  expect(() => moveList("v{version}", true, "k: v1.35.0\nos: a\ntool: v1.37.0\n")).toThrow("places that are not alike");
});

it("does not trust a new minor that stands in a sentence unlike the entries", () => {
  const pins = [FIRST, { file: "a.md", match: "{minor}", list: true }];
  const { followUps } = upgrade(pins, { version: "1.35.0", "a.md": "On 1.34, 1.35, but not 1.36." });
  expect(followUps).toEqual([{ text: expect.stringContaining("seemed to hold 1.36"), file: "a.md", line: 1 }]);
});

describe("two pins that match the same text", () => {
  const rule = (minor) => `.PHONY: e2e-${minor}\ne2e-${minor}:\n\trun\n`;
  const makefile = (...minors) => `all:${minors.map((it) => ` e2e-${it}`).join("")}\n\n${minors.map(rule).join("\n")}`;
  const pin = (match, list) => ({ file: "Makefile", match, list });
  const both = [pin(" e2e-{minor}", { keep: 2 }), pin(rule("{minor}"), { keep: 2 })];

  it.each([[both], [both.toReversed()]])("leave a list to the pin with the longer entries", (pins) => {
    expect(upgrade(pins, { Makefile: makefile("1.35", "1.34") })).toMatchObject({
      texts: { Makefile: makefile("1.36", "1.35") },
      followUps: [],
    });
  });

  it("are handed over where one would overwrite an entry of the other", () => {
    const pins = [FIRST, pin("{minor}\n"), pin("{minor}", true)];
    const { texts, followUps } = upgrade(pins, { version: "1.35.0", Makefile: "V = 1.34 1.35\n" });
    expect(texts.Makefile).toBe("V = 1.34 1.35\n");
    expect(followUps.map(({ text }) => text)).toEqual([
      expect.stringMatching(/^Move this pin to 1.36\. .* matches the same text/),
      expect.stringMatching(/^Update this list: add 1.36\. .* matches the same text/),
    ]);
  });
});

it("takes no match for an entry that spells two different versions", () => {
  const tools = "tools:\n1.34 = 0.31.0\n1.35 = 0.31.0\n";
  expect(moveList("{minor} = {version}", true, `1.35 = 1.35.4\n${tools}`).texts.file).toBe(
    `1.35 = 1.35.4\n1.36 = 1.36.2\n${tools}`,
  );
  expect(() => moveList("{minor} = {version}", true, tools)).toThrow("two versions at once");
});

it("names the patches that a list lacks", () => {
  const lacks = (file, list, more) =>
    missingPatches(
      [FIRST, { file: "file", match: "{version}", list, ...more }],
      filesOf({ version: "1.35.4", file }),
      KUBERNETES,
    );
  expect(lacks("1.30.0 1.33.2 1.34.7 1.35.0", { patches: true })).toEqual(["1.33.11", "1.35.4"]);
  expect(lacks("1.30.0 1.34.7 1.35.4", { patches: true })).toEqual([]);
  expect(lacks("1.34.0 1.35.4", true)).toEqual([]);
  expect(lacks("1.34.0 1.35.4", { patches: true }, { suggest: true })).toEqual([]);
});

it("suggests Fabric8's next matrix, and only mentions the files that have changed shape", () => {
  const workflow = (versions) => `kubernetes: [${versions}]\nsteps:\n  - minikube version: v1.37.0\n`;
  const files = {
    ...CLIENTS.fabric8("1.35.0"),
    ".github/workflows/e2e-httpclient-tests.yml": workflow("v1.35.0,v1.34.0,v1.33.0,v1.32.0,v1.31.0"),
    ".github/workflows/e2e-tests.yml": workflow("stable"),
  };
  const { suggestions, notes, followUps } = upgrade(fabric8.config.pins, files);
  expect(suggestions.map(({ content }) => String(content))).toEqual([
    workflow("v1.36.2,v1.35.4,v1.34.7,v1.33.11,v1.32.13"),
  ]);
  expect([notes.length, followUps]).toEqual([2, []]);
});

it.each([
  ["a.json", '"{minor}"', '{"enum": ["1.34", "1.35"],\n"default": "1.34"}', [2]],
  ["Cargo.toml", "v1_{minorNumber} = []", 'v1_34 = []\nv1_35 = []\nearliest = ["v1_34"]\n', [3]],
  ["ci.yml", "v{version}", "k: [v1.34.0, v1.35.0]\nexclude:\n  - {k: v1.34.0, os: b}\n", [3]],
  ["ci.yml", "v{version}", "k: [v1.34.0, v1.35.0]\ntool: v1.34.0 # k: v1.34.0\n", []],
  ["a.md", "{minor}", "On 1.34, 1.35. Sidecars came with 1.34.", []],
])("asks about code in %s that still names a dropped entry: %j in %j", (file, match, text, lines) => {
  const { texts, followUps } = moveList(match, { keep: 2 }, text, "1.36.2", file);
  expect(texts[file]).toContain("36");
  expect(followUps.map(({ line }) => line)).toEqual(lines);
});
