import { describe, expect, it } from "vitest";
import { parse, stringify } from "yaml";
import { runStages } from "../../src/stages/run.ts";
import { createMemoryWorld } from "../support/in-process.ts";
import { crd } from "../support/projects.ts";
import { BRANCH, CONFIG_FILE } from "../support/world.ts";
import { createProjectWorld } from "./releases-world.ts";

const QUIET = { writes: [], ranSteps: false, error: "" };
const lastComment = (pull) => pull.comments.at(-1).body;

function reconfigure(world, changes) {
  world.people.commit("main", {
    [CONFIG_FILE]: stringify({ ...parse(world.fileOn("main", CONFIG_FILE)), ...changes }),
  });
}

describe("`versions`", () => {
  it("passes over what `allow` excludes, closes its pull request, and rebuilds no other", async () => {
    const world = await createProjectWorld();
    world.release("1.1.0");
    const bad = await world.propose("2.0.0");
    reconfigure(world, { versions: { allow: "<2 || >=2.0.2" } });
    await world.run();
    expect(world.proposed()).toEqual(["1.1.0"]);
    expect(lastComment(bad)).toContain("Closing this, as v2.0.0 is outside `versions.allow`.");

    reconfigure(world, { versions: { allow: "<2 || >=2.0.3" } });
    world.release("2.0.2");
    expect(await world.run()).toMatchObject(QUIET);
    await world.propose("2.0.3");
    expect(world.proposed()).toEqual(["2.0.3"]);
  });

  it("keeps an excluded version that a person named, and takes a minor to mean its newest allowed patch", async () => {
    const world = await createProjectWorld({ versions: { allow: "<1.1.1" } });
    for (const version of ["1.1.0", "1.1.1", "2.0.0"]) world.release(version);
    await world.runByHand({ version: "1.1" });
    expect(world.proposed()).toEqual(["1.1.0"]);
    await world.runByHand({ version: "2.0" });
    expect(await world.run()).toMatchObject(QUIET);
    expect(world.proposed()).toEqual(["2.0.0"]);
  });

  it("keeps an excluded patch that a person named for the open pull request", async () => {
    const world = await createProjectWorld({ versions: { allow: "<1.1.1" } });
    await world.propose("1.1.0");
    world.release("1.1.1");
    await world.runByHand({ version: "1.1.1" });
    expect(await world.run()).toMatchObject(QUIET);
    expect(world.proposed()).toEqual(["1.1.1"]);
  });

  it("opens no issue and previews nothing for an excluded minor of Kubernetes", async () => {
    const world = await createMemoryWorld({ config: { versions: { allow: "1.35.x" } } });
    expect(await world.run()).toMatchObject({ result: "up-to-date", writes: [] });
  });

  it.each([
    ["structural", [], ["1.0.2"]],
    ["all", ["1.0.1"], ["1.0.2"]],
    ["none", [], []],
  ])("with `patches: %s` proposes %j for a quiet patch, and %j for a structural one", async (patches, ...expected) => {
    const world = await createProjectWorld({ versions: { patches } });
    await world.propose("1.0.1", { field: "1x0x0" });
    const quiet = world.proposed();
    await world.propose("1.0.2");
    expect([quiet, world.proposed()]).toEqual(expected);
  });
});

describe("a tag that", () => {
  it("is deleted closes its pull request, and a replacement gets a new one", async () => {
    const world = await createProjectWorld();
    const pull = await world.propose("1.1.0");
    world.deleteTag("1.1.0");
    await world.run();
    expect([pull.state, world.branches()]).toEqual(["closed", []]);
    expect(lastComment(pull)).toContain("Closing this, as upstream has deleted v1.1.0.");
    await world.propose("1.1.1");
    expect(world.proposed()).toEqual(["1.1.1"]);
  });

  it("is deleted after a decline still settles older versions, unless `allow` excludes it", async () => {
    const world = await createProjectWorld();
    world.release("1.1.0");
    world.people.close(await world.propose("2.0.0"));
    world.deleteTag("2.0.0");
    world.release("2.0.1", { isLate: true });
    expect((await world.run()).result).toBe("declined");
    world.deleteTag("2.0.1");
    reconfigure(world, { versions: { allow: "<2" } });
    await world.run();
    expect(world.proposed()).toEqual(["1.1.0"]);
  });

  it("is replaced or moved refreshes its pull request, which says why", async () => {
    const world = await createProjectWorld();
    const pull = await world.propose("1.1.0");
    world.deleteTag("1.1.0");
    await world.propose("1.1.1");
    expect(lastComment(pull)).toContain("Refreshing this, as upstream has deleted v1.1.0.");
    await world.propose("1.1.1", { field: "moved" });
    expect(lastComment(pull)).toContain("moved the tag of v1.1.1");
    expect([world.open(), world.fileOn(pull.branch, "model.txt")]).toEqual([[pull], "fieldmoved"]);
    expect(await world.run()).toMatchObject(QUIET);
  });

  it("is deleted leaves people's commits, and tells them once", async () => {
    const world = await createProjectWorld();
    const pull = await world.propose("1.1.0");
    const theirs = world.people.commit(pull.branch, { "fix.txt": "" });
    world.deleteTag("1.1.0");
    await world.run();
    expect([pull.state, world.github.commitOf(pull.branch)]).toEqual(["open", theirs]);
    expect(lastComment(pull)).toContain("Do not merge this as it is, as upstream has deleted v1.1.0.");
    expect(await world.run()).toMatchObject(QUIET);
    await world.runOnComment(world.people.comment(pull, "/kube-model-bot refresh"));
    expect(pull.comments[0].body).toContain("Do not merge this as it is");
  });
});

it("a release that lacks an asset waits three days, is then a draft, and turns ready with the asset", async () => {
  const world = await createProjectWorld();
  world.release("1.1.0", { isLate: true });
  world.wait(2);
  expect(await world.run()).toMatchObject({ ...QUIET, warnings: expect.stringContaining("v1.1.0 has no extra.yaml") });
  world.wait(1);
  await world.run();
  const [pull] = world.open();
  expect(pull).toMatchObject({ draft: true, body: expect.stringMatching(/Left for a person.*extra\.yaml/s) });

  world.attachLate("1.1.0");
  await world.run();
  expect(pull.draft).toBe(false);
  expect(pull.body).not.toMatch(/extra\.yaml|no longer served/);
});

it("a pull request whose record has no revision is built once more, and so gets a late asset", async () => {
  const world = await createProjectWorld();
  world.release("1.1.0", { isLate: true });
  world.wait(3);
  await world.run();
  const [pull] = world.open();
  pull.body = pull.body.replace(/"revision":"\w+",/, "");
  world.attachLate("1.1.0");
  await world.run();
  expect(pull.body).not.toContain("no longer served");
  expect(pull.draft).toBe(false);
  expect(await world.run()).toMatchObject(QUIET);
});

describe("when somebody moves only the first pin", () => {
  async function bumped(version, config?) {
    const world = await createProjectWorld(config);
    for (const tag of ["1.0.1", "1.1.0", "1.1.1"]) world.release(tag, { field: "1x0x0" });
    world.people.commit("main", { "first.txt": `${version}\n` });
    return world;
  }

  it.each([
    ["1.1.0", "<1.2"],
    ["1.0.1", "<1.1"],
  ])("to %s, a ready pull request moves the others there and runs the steps", async (version, allow) => {
    const world = await bumped(version, { versions: { allow } });
    expect((await world.run()).outputs).toMatchObject({ result: "opened", version, "previous-version": "1.0.0" });
    const [pull] = world.open();
    expect(world.github.git("diff", "--name-only", "main", pull.branch)).toBe("model.txt\nsecond.txt");
    expect([pull.draft, world.proposed()]).toEqual([false, [version]]);
    expect(await world.run()).toMatchObject(QUIET);
    world.people.merge(pull);
    expect(await world.run()).toMatchObject({ ...QUIET, result: "up-to-date" });
  });

  it("a declined catching up stays declined when a later patch is declined too", async () => {
    const world = await bumped("1.0.1", { versions: { allow: "<1.1" } });
    await world.run();
    world.people.close(world.open()[0]);
    world.people.close(await world.propose("1.0.2"));
    expect(await world.run()).toMatchObject(QUIET);
  });

  it("an earlier decline does not stop that, and declining it stops only that", async () => {
    const world = await createProjectWorld();
    world.people.close(await world.propose("1.1.0"));
    world.people.commit("main", { "first.txt": "1.1.0\n" });
    expect((await world.run()).result).toBe("opened");
    world.people.close(world.open()[0]);
    expect(await world.run()).toMatchObject({ ...QUIET, log: expect.stringContaining("second.txt") });
    await world.propose("1.1.1");
    expect(world.proposed()).toEqual(["1.1.1"]);
  });

  it("`refresh` leaves a schema that a person has restored", async () => {
    const restored = { "crds/extra.yaml": crd("Gadget") };
    const world = await createProjectWorld({ schema: { path: "crds" } }, restored);
    world.release("1.1.0", { isLate: true });
    world.people.commit("main", { "first.txt": "1.1.0\n" });
    await world.run();
    const [pull] = world.open();
    world.people.commit(pull.branch, restored);
    await world.runOnComment(world.people.comment(pull, "/kube-model-bot refresh"));
    expect(world.github.git("ls-tree", "--name-only", pull.branch, "crds/")).toContain("extra.yaml");
  });

  it("a later minor that a person names starts at the first pin, and flags the jump of the others", async () => {
    const world = await bumped("1.1.0");
    world.release("1.2.0");
    expect((await world.runByHand({ version: "1.2" })).outputs["previous-version"]).toBe("1.1.0");
    expect(world.open()).toMatchObject([{ draft: true, body: expect.stringContaining("jumped from 1.0.0") }]);
    expect(await world.run()).toMatchObject(QUIET);
  });

  it("a decline from when the first pin was at an earlier minor does not stop that either", async () => {
    const world = await bumped("1.1.0");
    world.people.close(await world.propose("1.2.0"));
    world.people.commit("main", { "first.txt": "1.2.0\n" });
    await world.run();
    expect(world.proposed()).toEqual(["1.2.0"]);
  });

  it("the open pull request for that minor is refreshed, and its issue stays open", async () => {
    const world = await createProjectWorld({ issue: {} });
    const pull = await world.propose("1.1.0");
    world.people.commit("main", { "first.txt": "1.1.0\n" });
    expect((await world.run()).result).toBe("updated");
    expect([world.open(), world.issueFor("v1.1").state]).toEqual([[pull], "open"]);
  });
});

it("a pull request that raises {own} is refreshed when the base's own version moves", async () => {
  const pins = [
    { file: "second.txt", match: "{version}" },
    { file: "own.txt", match: "{own}" },
  ];
  const world = await createProjectWorld({ pins, ownVersion: { bump: "minor" } }, { "own.txt": "3.0.0\n" });
  const pull = await world.propose("1.1.0");
  // The same edit, as another model's pull request makes it, causes no conflict.
  world.people.commit("main", { "own.txt": "3.1.0\n" });
  await world.run();
  expect(world.fileOn(pull.branch, "own.txt")).toBe("3.2.0");
});

it("a pull request stays open while its replacement cannot be opened", async () => {
  const world = await createProjectWorld();
  const good = await world.propose("1.1.0");
  world.release("1.2.0");
  world.github.allows.pullRequests = false;
  expect((await world.run()).result).toBe("failed");
  expect(world.open()).toEqual([good]);
  world.github.allows.pullRequests = true;
  await world.run();
  expect([world.proposed(), world.branches()]).toEqual([["1.2.0"], ["kube-model-bot/model/v1.2"]]);
});

it("a branch that a run failed to delete goes on the next, and stays once a person has restored it", async () => {
  const world = await createProjectWorld();
  const { branch } = await world.propose("1.1.0");
  const tip = world.github.commitOf(branch);
  world.deleteTag("1.1.0");
  const dying = await world.setUp();
  dying.forge.deleteBranch = () => Promise.reject(new Error("Killed"));
  await expect(runStages(dying, { trigger: "schedule" })).rejects.toThrow("Killed");
  expect([world.open(), world.branches()]).toEqual([[], [branch]]);
  await world.run();
  expect(world.branches()).toEqual([]);
  world.github.setBranch(branch, tip);
  expect(await world.run()).toMatchObject(QUIET);
});

it("a base that a person chose stays, also on `refresh`", async () => {
  const world = await createProjectWorld();
  const pull = await world.propose("1.1.0");
  world.github.setBranch("release", world.github.commitOf("main"));
  pull.base = "release";
  world.people.commit("main", { "later.txt": "" });
  world.release("1.1.1");
  expect((await world.run()).result).toBe("held");
  await world.runOnComment(world.people.comment(pull, "/kube-model-bot refresh"));
  expect([pull.base, world.proposed()]).toEqual(["release", ["1.1.1"]]);
  expect(world.github.git("diff", "--name-only", "release", pull.branch)).not.toContain("later.txt");
});

it("a changed `id` is warned of, with the posts that it leaves behind", async () => {
  const world = await createMemoryWorld();
  await world.run();
  reconfigure(world, { id: "core" });
  expect((await world.run()).warnings).toMatch(/#1, #2, #3 .*`id: model`/);
  expect((await world.run()).warnings).toBe("");
});

it.each([true, false])("a failed build is tried again on the seventh day, with `create: %s`", async (create) => {
  const world = await createProjectWorld({ generate: [{ run: "false" }], pullRequest: { create } });
  world.release("1.1.0");
  const builds = [];
  for (let day = 0; day <= 8; day++, world.wait(0.999))
    if ((await world.run()).ranSteps) builds.push(world.github.now.getUTCDate());
  expect(builds).toEqual([1, 8]);
});

it("a command opens no issue that a scheduled run beside it might open too", async () => {
  const world = await createMemoryWorld();
  await world.run();
  world.issueFor("1.37").isDeleted = true;
  await world.runOnComment(world.people.comment(world.github.pulls[0], "/kube-model-bot refresh"));
  expect([world.issueFor("1.37"), world.github.pulls[0].branch]).toEqual([undefined, BRANCH]);
});
