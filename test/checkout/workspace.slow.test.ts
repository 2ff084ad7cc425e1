import { describe, expect, it } from "vitest";
import { SCRIPT_ENVIRONMENT, shell, stateOf } from "../support/checkouts.ts";
import { commitAll, git, scratch } from "../support/scratch.ts";
import { BRANCH, CONFIG_FILE, configFile, createWorld } from "../support/world.ts";

const env = SCRIPT_ENVIRONMENT;
const generating = (run, more = {}) => ({ config: { generate: [{ run }], ...more } });
const changedOn = (world, branch = BRANCH) => world.github.git("diff", "--name-only", "main", branch).split("\n");

/** Runs the action in a checkout that `script` has prepared, and checks that it is put back. */
async function runIn(world, script = "", inputs = {}) {
  const workspace = world.checkout();
  shell(workspace, script);
  const before = stateOf(workspace);
  const run = await world.run({ workspace, env, inputs });
  expect(stateOf(workspace)).toEqual(before);
  return run;
}

describe("the pull request holds the upgrade alone", () => {
  it("when a step rewrites the ignore rules", async () => {
    const world = await createWorld({
      ...generating("echo target > .gitignore"),
      files: { ".gitignore": ".npmrc\nvenv/\n" },
    });
    await runIn(world, "echo secret > .npmrc; mkdir venv; echo a > venv/a");
    expect(changedOn(world)).toEqual([".gitignore", "version.txt"]);
  });

  it("when the generator of the model before it has committed", async () => {
    const second = configFile({ id: "second", pins: [{ file: "second.txt", match: "{version}" }] });
    const files = { "second.yml": second, "second.txt": "1.35.0\n" };
    const world = await createWorld({ ...generating("touch first.txt; git add -A; git commit -qm Generate"), files });
    const { workspace } = await runIn(world);
    await world.run({ workspace, inputs: { config: "second.yml" } });
    expect(changedOn(world)).toEqual(["first.txt", "version.txt"]);
    expect(changedOn(world, "kube-model-bot/second/v1.36")).toEqual(["model.txt", "second.txt"]);
  });

  it("when a check leaves an empty repository behind", async () => {
    const world = await createWorld({ config: { verify: [{ run: "git init -q fixture" }] } });
    expect((await runIn(world)).result).toBe("opened");
    expect(changedOn(world)).toEqual(["model.txt", "version.txt"]);
  });
});

it("puts the checkout back when the job is cancelled during a step", async () => {
  const world = await createWorld(generating("rm notes; touch model.txt; kill -INT $PPID; sleep 60"));
  expect((await runIn(world, "echo mine > notes")).pushed).toBe(false);
});

it("opens a draft after a step has printed a line that no string can hold", async () => {
  const world = await createWorld(generating("head -c 600000000 /dev/zero | tr '\\0' x; echo; echo The end; false"));
  const { outputs, summary } = await world.run({
    env: { NODE_OPTIONS: `--import=${import.meta.dirname}/../support/no-log.js` },
  });
  expect(outputs.result).toBe("failed");
  expect(world.github.pulls).toMatchObject([{ draft: true, body: expect.stringContaining("exit status 1") }]);
  expect(summary).toContain("\nThe end\n");
});

describe("an uncommitted pin changes nothing on GitHub", () => {
  const refusal = { result: "failed", writes: [], error: expect.stringContaining("1.36.0, but that is not committed") };

  it("when a killed run has left it", async () => {
    const world = await createWorld(generating("kill -KILL $PPID"));
    const { workspace } = await world.run();
    expect(await world.run({ workspace })).toMatchObject(refusal);
  });

  it("when an earlier step has edited it", async () => {
    const world = await createWorld();
    await world.run();
    expect(await runIn(world, "echo kubernetes=1.36.0 > version.txt")).toMatchObject(refusal);
  });
});

describe("with a submodule", () => {
  async function withSubmodule(options) {
    const library = commitAll(scratch({ "version.txt": "kubernetes=1.35.0\n" }));
    shell(library, "git commit -q --allow-empty -m Two; git tag two; git checkout -q --detach HEAD~");
    const folder = commitAll(
      scratch({ "version.txt": "kubernetes=1.35.0\n", [CONFIG_FILE]: configFile(options.config) }),
    );
    shell(folder, `git submodule -q add ${library} sub`);
    const world = await createWorld({ folder });
    const run = await runIn(world, "git submodule -q update --init");
    return { world, run, library, pull: world.github.pulls[0] };
  }

  it("the pull request moves it", async () => {
    const { world, library, pull } = await withSubmodule(generating("git -C sub checkout -q two"));
    expect([world.github.git("rev-parse", `${BRANCH}:sub`), pull.draft]).toEqual([
      git(library, "rev-parse", "two"),
      false,
    ]);
  });

  const pins = [{ file: "sub/version.txt", match: "kubernetes={version}" }];
  it.each([
    ["output in it", generating("touch sub/model.txt"), "submodule `sub`"],
    ["the pin in it", { config: { pins } }, "submodule `sub`"],
    [
      "output in a new repository",
      generating("git init -q out; cd out; touch a; git add a; git commit -qm A"),
      "`out`",
    ],
  ])("the pull request is not ready with %s", async (_, options, named) => {
    const { pull } = await withSubmodule(options);
    expect(pull).toMatchObject({ draft: true, body: expect.stringContaining(named) });
    expect(pull.body).not.toContain("Fixes");
  });

  it("the run fails when all that changed is in it", async () => {
    const { run, pull } = await withSubmodule({ config: { pins, generate: [] } });
    expect([run.result, run.error, pull]).toEqual(["failed", expect.stringContaining("submodule `sub`"), undefined]);
  });
});
