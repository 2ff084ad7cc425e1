import { describe, expect, it } from "vitest";
import { pinsSchema } from "../../src/config/pins.ts";
import { laggingPins } from "../../src/pins/lagging.ts";
import { movePins, pinFollowUps } from "../../src/pins/pins.ts";
import { filesOf, KUBERNETES } from "./support.ts";

const digest = (digit) => `sha256:${digit.repeat(64)}`;
const table = (...rows) => rows.map((row) => `| ${row} |\n`).join("");
const config = {
  ownVersion: { bump: "major" },
  pins: pinsSchema.parse([
    { file: "version", match: "{version}" },
    { file: "own", match: "{own}" },
    { file: "kind.yml", match: "node:v{version}@" },
    { file: "ci.yml", match: "v{version}", list: { keep: 2 } },
    { file: "a.md", match: "| {own} | {minor} |", list: true },
    { file: "min", match: "{minor}", behind: 2 },
  ]),
};
const BASE = {
  version: "1.35.0",
  own: "19.0",
  "kind.yml": `image: node:v1.35.0@${digest("a")}\n`,
  "ci.yml": "k: [v1.34.0, v1.35.0]\n",
  "a.md": table("19.0 | 1.35", "18.0 | 1.34"),
  min: "1.33",
};
const MOVED = {
  version: "1.36.0",
  own: "20.0",
  "kind.yml": `image: node:v1.36.0@${digest("a")}\n`,
  "ci.yml": "k: [v1.35.0, v1.36.0]\n",
  "a.md": table("20.0 | 1.36", "19.0 | 1.35", "18.0 | 1.34"),
  min: "1.34",
};
const DONE = { ...MOVED, "kind.yml": `image: node:v1.36.0@${digest("b")}\n` };

function moved(files, base, to = "1.36.0", from = undefined) {
  const { edits } = movePins(config, filesOf(files), to, KUBERNETES, { base: filesOf(base), from });
  return { ...files, ...Object.fromEntries(edits.map(({ path, content }) => [path, String(content)])) };
}

function left(final, base = BASE, from = undefined) {
  const followUps = pinFollowUps(config, filesOf(final), "1.36.0", KUBERNETES, { base: filesOf(base), from });
  return followUps.map(({ file, line, text }) => `${file}:${line} ${text}`);
}

describe("the follow-ups of the final files", () => {
  it("ask for a digest until it is replaced, whatever else changes in its file", () => {
    expect(left(MOVED)).toEqual([expect.stringMatching(/^kind.yml:1 Update the digest/)]);
    expect(left({ ...MOVED, "kind.yml": `# Ours\n${MOVED["kind.yml"]}` })).toEqual([
      expect.stringMatching(/^kind.yml:2 /),
    ]);
    expect(left(DONE)).toEqual([]);
  });

  it("ask for a list that was handed over until it has its entry", () => {
    const rows = ["19.0 | 1.35 | b", "18.0 | 1.34 | a"];
    const base = { ...BASE, "a.md": table(...rows) };
    expect(left({ ...DONE, "a.md": table(...rows) }, base)).toEqual([
      expect.stringMatching(/^a.md:1 Update this list: add 1.36/),
    ]);
    expect(left({ ...DONE, "a.md": table("20.0 | 1.36 | c", ...rows) }, base)).toEqual([]);
  });

  it.each([
    [{ version: "1.35.0" }, "version:1 Move this pin to 1.36.0. A step has undone"],
    [{ version: "1.36.2" }, "version:1 Check this pin: it is at 1.36.2, ahead of 1.36.0"],
    [{ own: "19.0" }, "own:1 Move this pin to 20.0."],
    [{ "ci.yml": BASE["ci.yml"] }, "ci.yml:1 Update this list: add 1.36; drop 1.34."],
    [{ min: "none" }, 'matches nothing in "min"'],
  ])("name what a step has made of the edits: %j", (written, text) => {
    expect(left({ ...DONE, ...written })).toEqual([expect.stringContaining(text)]);
  });
});

describe("a branch with people's commits", () => {
  it("gets every edit that it lacks, and none twice", () => {
    expect(moved(BASE, BASE)).toEqual(MOVED);
    expect(moved(DONE, BASE)).toEqual(DONE);
    for (const file of Object.keys(BASE)) expect(moved({ ...MOVED, [file]: BASE[file] }, BASE)).toEqual(MOVED);
  });

  it("moves to a newer patch, and keeps the repository's version", () => {
    expect(moved(MOVED, BASE, "1.36.2")).toMatchObject({
      version: "1.36.2",
      own: "20.0",
      "ci.yml": "k: [v1.35.0, v1.36.2]\n",
    });
  });

  it("keeps the version that people chose for the repository", () => {
    expect(moved({ ...MOVED, own: "19.1" }, BASE)).toMatchObject({
      own: "19.1",
      "a.md": MOVED["a.md"].replace("20.0", "19.1"),
    });
  });

  it("gets a higher one once the base has taken its own", () => {
    expect(moved(MOVED, { ...BASE, own: "20.0" })).toMatchObject({
      own: "21.0",
      "a.md": MOVED["a.md"].replace("20.0", "21.0"),
    });
  });

  it("may lack the file of a pin that the base has gained", () => {
    expect(moved({ ...BASE, min: undefined }, BASE)).toEqual({ ...MOVED, min: undefined });
    expect(left({ ...DONE, min: undefined })).toEqual([expect.stringContaining('"min" does not exist')]);
  });
});

describe("pins that lag behind the first", () => {
  const lagging = (files) =>
    laggingPins(config.pins, filesOf(files), KUBERNETES).map(({ file, version }) => `${file} ${version}`);
  const ahead = { ...BASE, version: "1.36.0" };

  it("are found, with `behind` counted in", () => {
    expect([lagging(BASE), lagging(MOVED)]).toEqual([[], []]);
    expect(lagging(ahead)).toEqual(["kind.yml 1.35.0", "ci.yml 1.35.0", "a.md 1.35", "min 1.35"]);
    expect(lagging({ ...MOVED, version: "1.36.2" })).toEqual(["kind.yml 1.36.0", "ci.yml 1.36.0"]);
  });

  it("catch up with no word of a jump", () => {
    expect(moved(ahead, ahead, "1.36.0", "1.35.0")).toEqual(MOVED);
    expect(left(DONE, ahead, "1.35.0")).toEqual([]);
  });
});
