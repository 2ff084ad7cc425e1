import { describe, expect, it } from "vitest";
import { createMemoryWorld } from "../support/in-process.ts";
import { BRANCH, CONFIG_FILE, configFile } from "../support/world.ts";

const pullRequest = { create: false };
const QUIET = { result: "unchanged", ranSteps: false, writes: [] };
const linkOn = ({ body }) => /\((http\S*\/compare\/main[^\s)]*)\)/.exec(body)?.[1];

async function pushed(config = {}) {
  const world = await createMemoryWorld({ config: { pullRequest, ...config } });
  return { world, ...world, first: await world.run(), issue: world.issueFor("v1.36") };
}

/** Runs once a day, and resolves to the days on which the steps ran. */
async function daysWithSteps(world, days) {
  const found = [];
  for (let day = 1; day <= days; day++) {
    world.github.now = new Date(world.github.now.getTime() + 24 * 3600 * 1000);
    if ((await world.run()).ranSteps) found.push(day);
  }
  return found;
}

describe("with `pullRequest.create: false`", () => {
  it("the branch and the link follow a patch", async () => {
    const { world, kubernetes, issue } = await pushed();
    kubernetes.structuralPatch("1.36.1");
    expect((await world.run()).result).toBe("pushed");
    expect(world.fileOn(BRANCH, "model.txt")).toBe("1.36.1");
    expect(linkOn(issue)).toContain("1.36.1");
    expect(await world.run()).toMatchObject(QUIET);
  });

  it("a pull request that a person opens by hand keeps their text, and is refreshed", async () => {
    const { world, github, kubernetes } = await pushed();
    const pull = github.add({ title: "Ours", body: "By hand", branch: BRANCH, base: "main", draft: false });
    expect(await world.run()).toMatchObject({ result: "updated", pushed: false });
    expect(await world.run()).toMatchObject(QUIET);
    kubernetes.structuralPatch("1.36.1");
    expect(await world.run()).toMatchObject({ result: "updated", pushed: true });
    expect(pull).toMatchObject({
      title: "Ours",
      body: expect.stringMatching(/^By hand\n\n<!--.*v1\.36\.1.*Fixes #1/s),
    });
  });

  it("one that a person opens and closes is declined", async () => {
    const { world, people, issue } = await pushed();
    people.close(people.openFromLink(linkOn(issue)));
    expect(await world.run()).toMatchObject({ result: "declined", ranSteps: false });
  });

  it("one that is merged before the bot has seen it closes the issue", async () => {
    const { world, people, issue } = await pushed();
    people.merge(people.openFromLink(linkOn(issue)));
    expect((await world.run()).result).toBe("up-to-date");
    expect(issue.state).toBe("closed");
  });

  it("a person's commit is left alone", async () => {
    const { world, github, people, kubernetes } = await pushed();
    const theirs = people.commit(BRANCH, { "fix.txt": "theirs" });
    kubernetes.structuralPatch("1.36.1");
    expect(await world.run()).toMatchObject({ result: "held", ranSteps: false });
    expect(github.commitOf(BRANCH)).toBe(theirs);
  });

  it("a failed step is tried again weekly, and by hand", async () => {
    const { world, people, first } = await pushed({ verify: [{ run: "test -f fixed" }] });
    expect(first).toMatchObject({ result: "failed", pushed: true });
    const [retry, ...later] = await daysWithSteps(world, 14);
    expect(later).toEqual([retry + 7]);
    people.commit("main", { fixed: "" });
    expect((await world.runByHand()).result).toBe("pushed");
    expect(await daysWithSteps(world, 8)).toEqual([]);
  });

  it("with no issue, each run's summary has the link", async () => {
    const { world, github, first } = await pushed({ issue: false });
    const again = await world.run();
    expect(again).toMatchObject(QUIET);
    for (const { summary } of [first, again]) expect(linkOn({ body: summary })).toContain(BRANCH);
    expect(github.items).toEqual([]);
  });

  it("switching it on opens the pull request of the branch that is there", async () => {
    const { world, people } = await pushed();
    people.commit("main", { [CONFIG_FILE]: configFile() });
    expect(await world.run()).toMatchObject({ result: "opened", pushed: false });
  });
});

it("after GitHub's refusal each run fails with no steps, until it may open the pull request", async () => {
  const world = await createMemoryWorld();
  world.github.allows.pullRequests = false;
  expect(await world.run()).toMatchObject({ result: "failed", pushed: true });
  expect(linkOn(world.issueFor("v1.36"))).toContain(BRANCH);
  expect(await daysWithSteps(world, 8)).toEqual([]);
  expect(await world.run()).toMatchObject({
    result: "failed",
    error: expect.stringContaining("not permitted"),
    writes: [],
  });

  world.github.allows.pullRequests = true;
  expect(await world.run()).toMatchObject({ result: "opened", pushed: false });
  expect(world.github.pulls).toMatchObject([{ draft: false, body: expect.stringMatching(/Fixes #1.*## Steps/s) }]);
  expect(await world.run()).toMatchObject(QUIET);
});
