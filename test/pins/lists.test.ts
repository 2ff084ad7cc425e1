import { expect, it } from "vitest";
import { parseModels } from "../../src/config/load.ts";
import { missingPatches } from "../../src/pins/patches.ts";
import { CLIENTS } from "../support/clients.ts";
import { filesOf, KUBERNETES, upgrade } from "./support.ts";

const moveList = (match, list, text, to, file = "file") => upgrade([{ file, match, list }], { [file]: text }, to);
const FIRST = { file: "version", match: "{version}" };

it.each([
  ["oldest first", "- {minor}", "a:\n  - 1.34\n  - 1.35\nb:\n", "a:\n  - 1.35\n  - 1.36\nb:\n"],
  ["newest first", "'{minor}'", "[\n  '1.35',\n  '1.34',\n]", "[\n  '1.36',\n  '1.35',\n]"],
  ["JSON", '"{minor}"', '[\n  "1.34",\n  "1.35"\n]', '[\n  "1.35",\n  "1.36"\n]'],
  ["JSON, newest first", '"{minor}"', '[\n  "1.35",\n  "1.34"\n]', '[\n  "1.36",\n  "1.35"\n]'],
  ["JSON with one entry", '"{minor}"', '[\n  "1.35"\n]', '[\n  "1.35",\n  "1.36"\n]'],
  ["comments", "'{minor}'", "[\n '1.34', # a\n '1.35' # b\n]", "[\n '1.35', # b\n '1.36' # b\n]"],
  ["one line", "v{minor}", "k: [v1.35,v1.34, v1.20]", "k: [v1.36,v1.35,v1.20]"],
  ["quotes outside the match", "{minor}", 'k: ["1.34", "1.35"]', 'k: ["1.35", "1.36"]'],
  ["one entry on one line", "{minor}", 'k: ["v1.35"] # a', 'k: ["v1.35", "v1.36"] # a'],
  ["one entry among words", "{minor}", 'k = ["latest", "1.35"]', 'k = ["latest", "1.35", "1.36"]'],
  ["sections", "## [{minor}]", "## [1.35]\n## [1.34]\n", "## [1.36]\n## [1.35]\n"],
  ["mixed line endings", "{minor}", "1.35\r\n1.34\nend\n", "1.36\r\n1.35\r\nend\n"],
  ["a wrapped line", '"{minor}"', 'k = ["1.34",\n     "1.35"]', 'k = ["1.35",\n     "1.36"]'],
  ["a sentence", "{minor}", "Runs on 1.33, 1.34 and 1.35.", "Runs on 1.35 and 1.36."],
  ["BOM, CRLF, no last break", "{minor}", "\uFEFF1.35\r\n1.34", "\uFEFF1.36\r\n1.35"],
  [
    "blocks",
    "a {minor}\nb {minor}",
    "x\n\na 1.34\nb 1.34\n\na 1.35\nb 1.35\n\ny",
    "x\n\na 1.35\nb 1.35\n\na 1.36\nb 1.36\n\ny",
  ],
  [
    "indented lines",
    "k: {minor}",
    "- k: 1.34\n  os: a\n- k: 1.35\n  os: b\nz:",
    "- k: 1.35\n  os: b\n- k: 1.36\n  os: b\nz:",
  ],
  ["bodies", "V{minorNumber} =>", "V34 => [\n a,\n],\nV35 => [\n b,\n],\n", "V35 => [\n b,\n],\nV36 => [\n b,\n],\n"],
  ["two lists", "{minor}", "a: [1.34, 1.35]\nb: [1.35, 1.34, 1.33]", "a: [1.35, 1.36]\nb: [1.36, 1.35]"],
  ["two rows each", "{minor}", "1.34 a\n1.34 b\n1.35 a\n1.35 b\n", "1.35 a\n1.35 b\n1.36 a\n1.36 b\n"],
  ["two rows each, newest first", "{minor}", "1.35 a\n1.35 b\n1.34 a\n", "1.36 a\n1.36 b\n1.35 a\n1.35 b\n"],
])("keeps two minors of a list with %s", (_name, match, before, after) => {
  expect(moveList(match, { keep: 2 }, before)).toMatchObject({ texts: { file: after }, jumps: [], followUps: [] });
});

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
  const rows = "| 19.0  | 1.35 | net9 |\n| 18.0  | 1.34 | net8 |\n";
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
  const { texts, jumps } = upgrade([FIRST, { file: "file", match: "{minor}", list: true }], {
    version: "1.35.0",
    file,
  });
  expect([texts.file, jumps.length]).toEqual([after, jumped]);
});

it("tells a person when a copied entry still names the old minor or its digest", () => {
  const linesOf = (text) => moveList("k8s: {minor}", true, text).followUps.map(({ line }) => line);
  expect(linesOf("- k8s: 1.35\n  image: node:v1.35.0\n")).toEqual([4]);
  expect(linesOf(`- k8s: 1.35\n  sha256: ${"ab12".repeat(16)}\n`)).toEqual([4]);
  expect(linesOf("- k8s: 1.35\n  tool: 1.350\n")).toEqual([]);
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

it.each([
  ["v{version}", "k: v1.35.0\nos: a\ntool: v1.35.0\n", "several places that are not alike"],
  ["k: {minor}", "[{k: 1.34, go: 22}, {k: 1.35, go: 23}]", "only a part of an entry"],
  ["k: {minor}", "- os: a\n  k: 1.34\n- os: b\n  k: 1.35\n", 'would break "ci.yml": Map keys must be unique'],
])("does not write a false entry for %j in %j", (match, text, message) => {
  expect(() => moveList(match, { keep: 2 }, text, "1.36.2", "ci.yml")).toThrow(message);
});

it.each([
  ["a.toml", 'k = "1.35"\n'],
  ["a.json", '{\n  "k": "1.35"\n}'],
])("does not write a key twice into %s", (file, text) => {
  expect(() => moveList("{minor}", true, text, "1.36.2", file)).toThrow(`would break "${file}"`);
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
  const { suggestions, notes, followUps, jumps } = upgrade(parseModels("preset: fabric8", "config")[0].pins, files);
  expect(suggestions.map(({ content }) => String(content))).toEqual([
    workflow("v1.36.2,v1.35.4,v1.34.7,v1.33.11,v1.32.13"),
  ]);
  expect([notes.length, followUps, jumps]).toEqual([2, [], []]);
});
