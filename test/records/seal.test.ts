import { beforeAll, expect, it } from "vitest";
import { ACTIONS_BOT, writeCommits } from "../../src/git/commits.ts";
import { readSeal } from "../../src/records/seal.ts";
import { createMemoryWorld } from "../support/in-process.ts";

const SIGNATURE = "gpgsig -----BEGIN PGP SIGNATURE-----\n \n wsFcBAABCAAQ\n =abcd\n -----END PGP SIGNATURE-----\n ";
const signed = (commit) => commit.replace("\n\n", `\n${SIGNATURE}\n\n`);
const redated = (commit) => commit.replace(/> \d+ [+-]\d{4}$/gm, "> 1800000000 +0100");
const byGitHub = (commit) => commit.replace(/^committer .*>/m, "committer GitHub <noreply@github.com>");

let world;
let tip;
let sealed;
beforeAll(async () => {
  world = await createMemoryWorld();
  const series = {
    commits: [{ message: "Upgrade\n\nWhy.", changes: [] }],
    author: ACTIONS_BOT,
    signOff: true,
    sealed: { result: "abc" },
  };
  tip = await writeCommits((await world.setUp()).tree, series);
  sealed = world.github.git("cat-file", "commit", tip);
});

it("names the result of an untouched commit", () => {
  expect(sealed).toMatch(/\nKube-Model-Bot: v2 result=abc seal=\w+$/);
  expect(readSeal(sealed)?.result).toBe("abc");
});

it.each([
  ["a signature", signed],
  ["other dates", redated],
  ["GitHub as the committer", byGitHub],
  ["all of those", (commit) => signed(redated(byGitHub(commit)))],
])("survives %s", (_, change) => {
  expect(change(sealed)).not.toBe(sealed);
  expect(readSeal(change(sealed))?.result).toBe("abc");
});

it.each([
  ["another tree", /^tree \w+/, `tree ${"1".repeat(40)}`],
  ["another parent", /^parent \w+/m, `parent ${"1".repeat(40)}`],
  ["a second parent", /^parent \w+/m, `$&\nparent ${"1".repeat(40)}`],
  ["another message", "Why.", "Because."],
  ["another result", "result=abc", "result=abd"],
])("is broken by %s, even when GitHub signs that", (_, before, after) => {
  expect(readSeal(signed(byGitHub(sealed.replace(before, after))))).toBeUndefined();
});

it.each([
  ["changes a file", { "model.txt": "theirs" }],
  ["changes none", {}],
])("is broken by an amend that %s", (_, files) => {
  world.github.setBranch("amended", tip);
  expect(readSeal(world.github.git("cat-file", "commit", world.people.amend("amended", files)))).toBeUndefined();
});
