import { rmSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { pinsSchema } from "../../src/config/pins.ts";
import { gitIn } from "../../src/git/git.ts";
import { pinFilesOf } from "../../src/pins/files.ts";
import { movePins } from "../../src/pins/pins.ts";
import { readPinned } from "../../src/pins/read.ts";
import { commitAll, scratch, writeFiles } from "../support/scratch.ts";
import { filesOf, KUBERNETES, upgrade, upstreamOf } from "./support.ts";

const pin = (match, more = {}) => ({ file: "file", match, ...more });
const FIRST = { file: "version", match: "{version}" };
const beside = (pins, file, to, options) => upgrade([FIRST, ...pins], { version: "1.35.0", file }, to, options);

it.each([
  ["<v>{version}</v>", "<v>1.35.0</v>", "1.35.0", "<v>1.36.2</v>"],
  ["k8s-{version}.json", "k8s-1.36.0-rc.1.json k8s-1.35.0xjson", "1.36.0-rc.1", "k8s-1.36.2.json k8s-1.35.0xjson"],
  ["release-{minor}", "release-1.35 release-1.34.2", "1.35", "release-1.36 release-1.34.2"],
  ["{minor}", "1.35 and 2.10.3", "1.35", "1.36 and 2.10.3"],
  ["$& ({version})", "$& (1.35.0)", "1.35.0", "$& (1.36.2)"],
  ["api\n  {version}", "\uFEFFé\r\napi\r\n  1.35.0\r\n", "1.35.0", "\uFEFFé\r\napi\r\n  1.36.2\r\n"],
  ["{minor}/v0.{minorNumber}", "1.35/v0.35", "1.35", "1.36/v0.36"],
  ["k8s.io/api v0.{minorNumber}.{patch}", "k8s.io/api v0.35.4\n", "1.35.4", "k8s.io/api v0.36.2\n"],
  ["1.{minorNumber}.{patch}", "1.36.0-rc1", "1.36.0-rc1", "1.36.2"],
  ['"v{major}_{minorNumber}"', 'features = ["v1_35"]', "1.35", 'features = ["v1_36"]'],
  ["{minorNumber}", "35", "1.35", "36"],
  ["1.{minorNumber}", "11.7 1.35", "1.35", "11.7 1.36"],
  ["é{*}: {minor}", "é 2.0 à: 1.35\né\n: 1.20", "1.35", "é 2.0 à: 1.36\né\n: 1.20"],
  // biome-ignore lint/suspicious/noTemplateCurlyInString: a shell variable
  ["${major}-{minor}", "${major}-1.35", "1.35", "${major}-1.36"],
])("reads and moves %j", (match, file, pinned, moved) => {
  expect(readPinned([pin(match)], filesOf({ file }))).toBe(pinned);
  expect(upgrade([pin(match)], { file })).toMatchObject({ texts: { file: moved }, followUps: [] });
});

it.each([
  ["v0.{minorNumber}.{patch}", "v0.35.0", "v0.36.0-rc.1"],
  ["{minorNumber}.{patch}.0", "35.0.0", "36.0.0"],
])("writes a pre-release into %j", (match, file, moved) => {
  expect(beside([pin(match)], file, "1.36.0-rc.1").texts.file).toBe(moved);
});

it("touches only the version in a file that is not UTF-8", () => {
  const saved = (version) => Buffer.from(`# Zuständig\nk8s=${version}\n`, "latin1");
  const { edits } = movePins(
    { pins: [pin("k8s={version}")] },
    filesOf({ file: saved("1.35.0") }),
    "1.36.2",
    KUBERNETES,
  );
  expect(edits[0].content).toEqual(saved("1.36.2"));
});

it("follows a glob into every tracked file that matches, and takes the name of a file that exists as it is", async () => {
  const names = ["docs/a.md", "docs/.b/c.md", "docs/node_modules/d.md", "docs/e.txt", "docs/ignored.md", "[id].md"];
  const pinned = Object.fromEntries(names.map((name) => [name, "models-35"]));
  const root = commitAll(scratch({ ...pinned, "docs/other.md": "", "docs/gone.md": "", ".gitignore": "ignored.md" }));
  writeFiles(root, { "docs/untracked.md": "models-35" });
  rmSync(`${root}/docs/gone.md`);
  const files = await pinFilesOf({ root, git: gitIn(root) });
  const moved = (file) =>
    movePins({ pins: [{ file, match: "models-{minorNumber}" }] }, files, "1.36.2", KUBERNETES).edits;

  expect(moved("./docs/**/*.md").map(({ path }) => path)).toEqual(["docs/.b/c.md", "docs/a.md"]);
  expect(moved("[id].md")).toHaveLength(1);
  expect(() => moved("docs/u*.md")).toThrow('No file matches the pinned "docs/u*.md". A glob sees tracked files only.');
  expect(() => moved("docs/o*.md")).toThrow('matches nothing in "docs/o*.md"');
});

it.each([
  [[pin("v{version}")], undefined, 'The pinned file "file" does not exist'],
  [[pin("v{version}")], "v1.35", 'The pin "v{version}" matches nothing in "file"'],
  [[pin("v{version}")], Buffer.from("v1.35.0", "utf16le"), "Save it as UTF-8"],
  [[pin("v{version}")], "v1.35.0\n\nv1.35.0", 'matches lines 1, 3 of "file"'],
  [[pin("v{version}", { all: true })], "v1.35.0 v1.34.0", "pins both 1.35.0 and 1.34.0"],
  [[pin("v{version}"), pin("w{minor}")], "v1.35.0", 'The pin "w{minor}" matches nothing'],
  [[pin("v{minor}.{micro}")], "v1.35.0", "{micro} is no placeholder"],
  [[pin("v{own}")], "v35", "needs {version}, {minor} or {minorNumber}"],
  [[pin("api v{version}")], "api v0.35.0", 'write "api v0.{minorNumber}.{patch}"'],
  [[pin("={minor}"), pin("api v{version}")], "=1.35\napi v0.35.0", /line 2 .* write "api v0.{minorNumber}.{patch}"/],
  [[pin("v{version}", { behind: 1 })], "", "takes neither `behind` nor `suggest`"],
  [[pin("v{minor}", { list: { patches: true } })], "", "`patches` needs {version} or {patch}"],
])("refuses %j in %j", (pins, file, message) => {
  expect(() => upgrade(pins, { file })).toThrow(message);
});

describe("a pin that disagrees with the first", () => {
  it("moves, and is said to have jumped", () => {
    const { texts, followUps: jumps } = beside([pin("b={minor}", { all: true })], "b=1.35\nb=1.31");
    expect(texts.file).toBe("b=1.36\nb=1.36");
    expect(jumps).toEqual([{ text: expect.stringContaining("jumped from 1.31 to 1.36"), file: "file", line: 2 }]);
  });

  it("keeps its distance with `behind`", () => {
    const pins = [pin("MIN = {minorNumber}", { behind: 4 }), pin("previous {version}", { behind: 1 })];
    expect(beside(pins, "MIN = 31, previous 1.34.0")).toMatchObject({
      texts: { file: "MIN = 32, previous 1.35.4" },
      followUps: [],
    });
    expect(beside(pins, "MIN = 31, previous 1.34.0", "1.35.4").edits).toHaveLength(1);
    expect(beside(pins, "MIN = 28, previous 1.34.0").followUps[0].text).toContain("from 1.28 to 1.32");
  });
});

describe("another upstream", () => {
  const upstream = upstreamOf("0.7.1 0.9.0 0.9.3 1.0.0 1.0.1 1.1.0", "Widgets");

  it("tells the major of a pin that spells none", () => {
    expect(readPinned([pin("v{minorNumber}")], filesOf({ file: "v9" }), upstream)).toBe("0.9");
  });

  it("has the minors that it released, across majors", () => {
    const pins = [pin("- {version}", { list: { keep: 3 } }), pin("min {minor}", { behind: 2 })];
    const moved = upgrade(pins, { file: "- 0.7.1\n- 0.9.0\n- 1.0.0\nmin 0.7" }, "1.1.0", { upstream });
    expect(moved).toMatchObject({ texts: { file: "- 0.9.0\n- 1.0.0\n- 1.1.0\nmin 0.9" }, followUps: [] });
  });

  it("cannot reach a new major through a pin that spells none", () => {
    expect(() => upgrade([pin("v0_{minorNumber}")], { file: "v0_9" }, "1.0.1", { upstream })).toThrow("Put {major} in");
  });
});

describe("the repository's own version", () => {
  const pins = [pin("own={own}"), pin("long={own}")];

  it.each([
    ["major", "1.36.2", "own=19.3 long=19.3.1", "own=20.0 long=20.0.0"],
    ["minor", "1.36.2", "own=0.17.4 long=0.17", "own=0.18.0 long=0.18"],
    ["patch", "1.36.2", "own=1.2.9 long=1.2.9", "own=1.2.10 long=1.2.10"],
    ["major", "1.35.4", "own=19.0 long=19.0.0", "own=19.1 long=19.1.0"],
    ["major", "1.35.0", "own=19.0 long=19.0.7", "own=19.0 long=19.0.7"],
    [undefined, "1.36.2", "own=19.0 long=19.0.7", "own=19.0 long=19.0.7"],
  ])("with bump %s, to %s, goes from %j to %j", (bump, to, file, moved) => {
    expect(beside(pins, file, to, { ownVersion: bump && { bump } })).toMatchObject({
      texts: { file: moved },
      followUps: [],
    });
  });

  it("jumps where a second file has another", () => {
    const { followUps: jumps, own } = beside(pins, "own=19.0 long=3.1.0", "1.36.2", { ownVersion: { bump: "major" } });
    expect([own, jumps[0].text]).toEqual(["20.0", expect.stringContaining("from 3.1.0 to 20.0")]);
  });
});

describe("a digest", () => {
  const HEX = "ab12".repeat(16);

  it.each([
    [`nodes:\n- image: node:v1.35.0@sha256:${HEX}`, [2]],
    [`url = "node:v1.35.0"\nstrip = true\nsha256 = "${HEX}"`, [3]],
    [`image: node:v1.35.0\nimage: proxy:v2.1@sha256:${HEX}`, []],
    [`image: node:v1.35.0\nuses: actions/checkout@${HEX.slice(24)}`, []],
  ])("in %j is a follow-up on lines %j", (file, lines) => {
    expect(beside([pin("node:v{version}")], file).followUps.map(({ line }) => line)).toEqual(lines);
  });
});

describe("a pin that only suggests", () => {
  it("edits nothing, and does not jump", () => {
    const { texts, suggestions, followUps: jumps } = beside([pin("v{version}", { suggest: true })], "v1.30.0");
    expect([texts.file, suggestions[0].content.toString(), jumps]).toEqual(["v1.30.0", "v1.36.2", []]);
  });

  it.each([undefined, "no version", "v1.35.0 v1.35.0", "v2.0.0"])("leaves only a note for %j", (file) => {
    const pins = pinsSchema.parse([FIRST, pin("v{version}", { suggest: true })]);
    expect(upgrade(pins, { version: "1.35.0", file })).toMatchObject({
      suggestions: [],
      followUps: [],
      notes: [{ text: expect.stringContaining("No edit could be suggested") }],
    });
  });
});

describe("a pin that is ahead of the first", () => {
  const bound = '">= 1.30.0-0 < 1.36.0-0"';

  it("keeps its lead with a negative `behind`", () => {
    const { texts, followUps } = beside(
      [pin("< {minor}.0-0", { behind: -1 }), pin("next {version}", { behind: -1 })],
      `${bound} next 1.36.0`,
    );
    expect([texts.file, followUps]).toEqual(['">= 1.30.0-0 < 1.37.0-0" next 1.37.0', []]);
  });

  it.each([
    [bound, "give it `behind: -1`"],
    ["< 1.38.0-0", "at 1.38, ahead of 1.36.2"],
  ])("otherwise stays as %s, and a person is told", (file, text) => {
    const { texts, followUps } = beside([pin("< {minor}.0-0")], file);
    expect([texts.file, followUps]).toEqual([file, [{ text: expect.stringContaining(text), file: "file", line: 1 }]]);
  });
});

describe("a minor that ends in a zero", () => {
  const moved = (file, match, text, more) =>
    upgrade([FIRST, { file, match, ...more }], { version: "1.29.0", [file]: text }, "1.30.0");

  it.each([
    ["a.yml", "target: {minor}", "target: 1.29"],
    ["a.yml", "target: {minor}", "{{ if .a }}\ntarget: 1.29\n{{ end }}"],
    ["a.yml", "{minor}", "k: [1.28, 1.29]", { list: true }],
    ["a.json", "{minor}", '{"k": 1.29}'],
    ["a.toml", "{minor}", "k = 1.29"],
    ["a.py", "{minor}", "K = [1.28, 1.29]", { list: true }],
  ])("is not written bare into %s for %j", (file, match, text, more) => {
    const { texts, followUps } = moved(file, match, text, more);
    expect(texts[file]).toBe(text);
    expect(followUps).toMatchObject([{ file, text: expect.stringContaining("reads as the number 1.3") }]);
  });

  it.each([
    ["a.yml", 'k: "1.29"'],
    ["a.yml", "k: v1.29"],
    ["a.yml", "k: !!str 1.29"],
    ["a.yml", "name: Test on 1.29"],
    ["a.py", 'K = "k8s 1.29"'],
    ["a.go", "// 1.29"],
    ["Makefile", "K = 1.29"],
  ])("is written into %s at %j", (file, text) => {
    expect(moved(file, "{minor}", text)).toMatchObject({ texts: { [file]: text.replace("29", "30") }, followUps: [] });
  });
});
