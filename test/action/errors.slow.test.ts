import { readFileSync, symlinkSync } from "node:fs";
import { execa } from "execa";
import { describe, expect, it } from "vitest";
import { send } from "../support/fake/server.ts";
import { git, scratch } from "../support/scratch.ts";
import { BRANCH, CONFIG_FILE, configFile, createWorld } from "../support/world.ts";

describe("is found before any step runs", () => {
  it.each([
    ["no right to push", ({ github }) => Object.assign(github.permissions, { contents: false }), "`contents: write`"],
    [
      "no right to write issues",
      ({ github }) => Object.assign(github.permissions, { issues: false }),
      "`issues: write`",
    ],
    [
      "issues switched off",
      ({ github }) => Object.assign(github.repository, { has_issues: false }),
      "Settings > General > Features",
    ],
    [
      "pull requests switched off",
      ({ github }) => Object.assign(github.repository, { has_pull_requests: false }),
      "Pull requests are switched off",
    ],
    ["an archived repository", ({ github }) => Object.assign(github.repository, { archived: true }), "is archived"],
    ["a token that is not valid", ({ github }) => github.tokens.clear(), "Check the `token` input"],
    ["a rate limit", ({ traffic }) => Object.assign(traffic, { fault: () => "rate limit" }), "rate limit is used up"],
    [
      "a pin that matches nothing",
      ({ people }) => people.commit("main", { "version.txt": "" }),
      'matches nothing in "version.txt"',
    ],
    [
      "a misspelt key",
      ({ people }) => people.commit("main", { [CONFIG_FILE]: `${configFile()}verfy: []\n` }),
      `${CONFIG_FILE}:6: unknown key "verfy"; the nearest valid key is "verify"`,
    ],
    [
      "a pin that is no Kubernetes version",
      ({ people }) => people.commit("main", { "version.txt": "kubernetes=7.4.0" }),
      'reads "7.4.0"',
    ],
    [
      "a branch in the way",
      ({ github }) => github.git("branch", "kube-model-bot", "main"),
      'one named "kube-model-bot"',
    ],
    [
      "a missing changelog",
      ({ people }) => people.commit("main", { [CONFIG_FILE]: configFile({ changelog: {} }) }),
      '"CHANGELOG.md" does not exist',
    ],
  ])("%s", async (_, arrange, advice) => {
    const world = await createWorld();
    arrange(world);
    const run = await world.run();
    expect(run).toMatchObject({
      exitCode: 1,
      result: "failed",
      ranSteps: false,
      error: expect.stringContaining(advice),
    });
    expect(world.github.items).toEqual([]);
  });

  it.each([
    [{ version: "1.39" }, 'no release "1.39". Nearest: 1.35.0, 1.36.0'],
    [{ version: "1.34" }, "older than the pinned 1.35.0"],
    [{ version: "1.4" }, "YAML reads 1.40 as 1.4"],
    [{ version: "latest; rm" }, '"latest; rm" is not a Kubernetes version'],
    [{ force: "yes" }, 'must be true or false, not "yes"'],
    [{ token: "" }, "`token` input is empty"],
    [{ config: "../outside.yml" }, "leads out of the repository"],
  ])("the input %o", async (inputs, advice) => {
    const world = await createWorld();
    expect(await world.runByHand(inputs)).toMatchObject({
      exitCode: 1,
      requests: [],
      error: expect.stringContaining(advice),
    });
  });

  it("a checkout of another branch, unless that is the configured base", async () => {
    const world = await createWorld();
    world.github.git("branch", "next", "main");
    world.people.commit("next", { "feature.txt": "" });
    expect(await world.run({ workspace: world.checkout("next") })).toMatchObject({
      writes: [],
      error: expect.stringContaining('checkout is at "next"'),
    });
    world.people.commit("next", { [CONFIG_FILE]: configFile({ pullRequest: { base: "next" } }) });
    const detached = world.checkout("next");
    git(detached, "checkout", "--quiet", "--detach");
    await world.run({ workspace: detached });
    expect(world.github.pulls[0].base).toBe("next");
  });

  it("a re-run from a commit whose pin has since moved, but not a base that has merely moved on", async () => {
    const world = await createWorld();
    const workspace = world.checkout();
    world.people.commit("main", { "version.txt": "kubernetes=1.36.0\n" });
    expect(await world.run({ workspace })).toMatchObject({
      writes: [],
      error: expect.stringContaining("moved on to 1.36.0"),
    });
    world.people.commit("main", { "version.txt": "kubernetes=1.35.0\n" });
    expect((await world.run({ workspace })).result).toBe("opened");
  });

  it("a path that leaves the repository through a symbolic link", async () => {
    const outside = scratch();
    const world = await createWorld({ config: { schema: { path: "schemas/spec.json" } } });
    const workspace = world.checkout();
    symlinkSync(outside, `${workspace}/schemas`);
    expect(await world.run({ workspace })).toMatchObject({
      ranSteps: false,
      error: expect.stringContaining("leads out of the repository"),
    });
    expect((await execa("ls", [outside])).stdout).toBe("");
  });
});

it.each([
  [
    "Actions may not open pull requests",
    (github) => [github.allows, "pullRequests"],
    "Allow GitHub Actions to create and approve pull requests",
  ],
  ["the token may not", (github) => [github.permissions, "pull-requests"], "`pull-requests: write`"],
])("names the setting when %s, and the next run opens it without pushing again", async (_, setting, advice) => {
  const world = await createWorld();
  const [settings, name] = setting(world.github);
  settings[name] = false;
  const { error } = await world.run();
  expect(error).toContain(advice);
  expect(error).toContain(`/compare/main...${BRANCH}`);
  settings[name] = true;
  expect(await world.run()).toMatchObject({ result: "opened", pushed: false });
});

it("ends a step's whole process tree at its time limit", async () => {
  const pids = `${scratch()}/pids`;
  const run = `sleep 600 & echo $! >> ${pids}; timeout 600 sh -c 'echo $$ >> ${pids}; exec sleep 600'; true`;
  const world = await createWorld({ config: { generate: [{ run, timeoutMinutes: 0.02 }] } });
  expect((await world.run()).error).toContain("time limit of 0.02 min");
  const started = readFileSync(pids, "utf8").trim().split("\n");
  expect(started).toHaveLength(2);
  const { stdout: states } = await execa("ps", ["-o", "stat=", "-p", started.join(",")], { reject: false });
  expect(states.replace(/Z\S*|\s/g, "")).toBe("");
});

it("opens no pull request when nothing that git tracks has changed", async () => {
  const world = await createWorld({ files: { ".gitignore": "*.txt\n" } });
  const workspace = world.checkout();
  await execa("sh", ["-c", "echo kubernetes=1.35.0 > version.txt"], { cwd: workspace });
  expect(await world.run({ workspace })).toMatchObject({ exitCode: 0, result: "unchanged", pushed: false });
  expect(world.github.pulls).toEqual([]);
});

describe("is no reason to stop", () => {
  const labels = { issue: { labels: ["model"] }, pullRequest: { labels: ["model"] } };
  const once = (world, isHit, reply) => {
    world.traffic.fault = (request) => {
      if (!isHit(request)) return undefined;
      world.traffic.fault = undefined;
      return (response) => send(response, reply);
    };
  };

  it("a label that cannot be created", async () => {
    const world = await createWorld({ config: labels });
    world.github.allows.newLabels = false;
    expect(await world.run()).toMatchObject({
      exitCode: 0,
      result: "opened",
      warnings: expect.stringContaining("without the labels"),
    });
    expect(world.github.items).toHaveLength(3);
  });

  it("a new pull request that cannot be labelled just yet", async () => {
    const world = await createWorld({ config: labels });
    once(world, ({ path }) => path.endsWith("/labels"), {
      status: 422,
      json: { message: "Could not resolve to a node with the global id" },
    });
    expect(await world.run()).toMatchObject({ result: "opened", warnings: "", skippedWaits: [1000] });
    expect(world.github.pulls.map((pull) => pull.labels)).toEqual([["model"]]);
  });

  it("a locked issue", async () => {
    const world = await createWorld();
    const issue = world.github.add({ title: "Upgrade model to v1.36", locked: true });
    expect(await world.run()).toMatchObject({ result: "opened", warnings: expect.stringContaining("is locked") });
    expect(issue.body).toContain("/actions/runs/1");
  });

  it("a secondary rate limit that is soon over", async () => {
    const world = await createWorld();
    const reply = {
      status: 429,
      headers: { "retry-after": "1" },
      json: { message: "You have exceeded a secondary rate limit." },
    };
    once(world, ({ isWrite }) => isWrite, reply);
    expect(await world.run()).toMatchObject({
      result: "opened",
      log: expect.stringContaining("Waiting 1 s"),
      skippedWaits: [1000],
    });
    expect(world.github.items).toHaveLength(3);
  });

  it("drafts that the repository does not offer or the token may not switch", async () => {
    const world = await createWorld({ config: { verify: [{ run: "false" }] } });
    Object.assign(world.github.allows, { drafts: false, draftChanges: false });
    await world.run();
    expect(world.github.pulls.map(({ draft }) => draft)).toEqual([false]);
    expect((await world.runByHand()).warnings).toContain("Mark #3 as a draft yourself");
  });
});

describe("an unclear reply", () => {
  it("to a create is not retried, and the next run finds what was made", async () => {
    const world = await createWorld();
    world.traffic.fault = ({ method, path }) =>
      method === "POST" && path.endsWith("/comments") ? "5xx after it took effect" : undefined;
    expect((await world.run()).exitCode).toBe(1);
    expect((await world.run()).result).toBe("opened");
    expect(world.github.issues[0].comments).toHaveLength(1);
  });

  it("to a lookup is an error, never a reason to create", async () => {
    const world = await createWorld();
    await world.run();
    world.traffic.fault = ({ path }) => (path.endsWith("/issues") ? "cut-off body" : undefined);
    expect(await world.run()).toMatchObject({
      exitCode: 1,
      writes: [],
      error: expect.stringContaining("cut off"),
      skippedWaits: [1000, 4000, 9000],
    });
  });
});

it("works in a checkout that belongs to another user, as in a container job", async () => {
  const world = await createWorld();
  const workspace = world.checkout();
  // Git's own switch for testing this. Without it, the test would need a second account.
  expect(await world.run({ workspace, env: { GIT_TEST_ASSUME_DIFFERENT_OWNER: "1" } })).toMatchObject({
    result: "opened",
  });
});
