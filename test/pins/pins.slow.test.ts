import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { cli, PROJECT } from "../support/cli.ts";
import { Kubernetes } from "../support/kubernetes.ts";
import { commitAll, git, scratch } from "../support/scratch.ts";
import { BRANCH, CONFIG_FILE, configFile, createWorld } from "../support/world.ts";

const FIRST = { file: "version.txt", match: "kubernetes={version}" };

describe("the manual's configuration for a test matrix", () => {
  const PATCH_BRANCH = "kube-model-bot/model/v1.35-patch";
  const [, config] = /## Keep a test matrix current.*?```yaml\n(.*?)```/s.exec(
    readFileSync(`${PROJECT}docs/pins.md`, "utf8"),
  );
  const matrix = (versions) => `kubernetes:\n${versions.replace(/(\S+) ?/g, "  - v$1\n")}`;
  const start = () => {
    const kubernetes = new Kubernetes();
    for (const version of ["1.32.0", "1.33.0", "1.34.0", "1.35.0"]) kubernetes.release(version);
    const folder = scratch({ [CONFIG_FILE]: config, "ci/versions.yaml": matrix("1.35.0 1.34.0 1.33.0 1.32.0") });
    return createWorld({ kubernetes, folder });
  };
  const matrixOn = (world, branch) => `${world.fileOn(branch, "ci/versions.yaml").trimEnd()}\n`;

  it("follows the patches of every listed minor, and then the next minor", async () => {
    expect(config.trimEnd().split("\n")).toHaveLength(5);
    const world = await start();
    const { kubernetes, github, people } = world;
    expect((await world.run()).result).toBe("up-to-date");

    kubernetes.rewordingPatch("1.33.1");
    expect((await world.run()).result).toBe("opened");
    expect(github.pulls[0]).toMatchObject({ title: "Update model to Kubernetes v1.33.1", draft: false });
    expect(await world.run()).toMatchObject({ result: "unchanged", writes: [] });

    kubernetes.rewordingPatch("1.34.1");
    expect((await world.run()).result).toBe("updated");
    expect(matrixOn(world, PATCH_BRANCH)).toBe(matrix("1.35.0 1.34.1 1.33.1 1.32.0"));
    people.merge(github.pulls[0]);
    expect((await world.run()).result).toBe("up-to-date");

    kubernetes.rewordingPatch("1.32.1").rewordingPatch("1.35.1");
    expect((await world.run()).result).toBe("opened");
    expect(matrixOn(world, PATCH_BRANCH)).toBe(matrix("1.35.1 1.34.1 1.33.1 1.32.1"));

    kubernetes.release("1.36.0");
    expect((await world.run()).result).toBe("opened");
    expect(matrixOn(world, BRANCH)).toBe(matrix("1.36.0 1.35.1 1.34.1 1.33.1"));
    expect(github.pulls.map(({ state }) => state)).toEqual(["closed", "closed", "open"]);
  });

  it("follows a patch without tracking issues too", async () => {
    const world = await start();
    world.people.commit("main", { [CONFIG_FILE]: `${config}issue: false\n` });
    world.kubernetes.rewordingPatch("1.33.1");
    expect((await world.run()).result).toBe("opened");
  });

  it("withdraws the pull request when people move the list themselves", async () => {
    const world = await start();
    world.kubernetes.rewordingPatch("1.33.1");
    await world.run();
    world.people.commit("main", { "ci/versions.yaml": matrix("1.35.0 1.34.0 1.33.1 1.32.0") });
    expect((await world.run()).result).toBe("up-to-date");
    expect(world.github.pulls.map(({ state }) => state)).toEqual(["closed"]);
  });
});

it("proposes the repository's next version, and suggests the edit to a workflow", async () => {
  const workflow = ".github/workflows/e2e.yml";
  const config = {
    pins: [
      FIRST,
      { file: "own.txt", match: "{own}" },
      { file: workflow, match: "v{version}", list: true, suggest: true },
    ],
    ownVersion: { bump: "major" },
    changelog: { newSection: "## {own}" },
    pullRequest: { title: "Release {own} for {minor}" },
  };
  const files = { "own.txt": "19.2\n", "CHANGELOG.md": "## 19.2\n\n* Old\n", [workflow]: "k8s: [v1.35.0]\n" };
  const world = await createWorld({ config, files });
  await world.run();
  const [pull] = world.github.pulls;
  expect(pull).toMatchObject({ title: "Release 20.0 for 1.36", draft: false });
  expect(pull.body).toContain("-k8s: [v1.35.0]\n+k8s: [v1.35.0, v1.36.0]\n```");
  expect(world.fileOn(BRANCH, workflow)).not.toContain("1.36");
  expect(world.fileOn(BRANCH, "CHANGELOG.md")).toMatch(/^## 20.0\n\n\* Support for Kubernetes v1.36 .*\n\n## 19.2/);
});

it("opens a draft for a pin that jumped", async () => {
  const config = { pins: [FIRST, { file: "build.rs", match: "MIN = {minorNumber}" }] };
  const world = await createWorld({ config, files: { "build.rs": "MIN = 31\n" } });
  await world.run();
  expect(world.github.pulls[0]).toMatchObject({
    draft: true,
    body: expect.stringContaining("jumped from 1.31 to 1.36"),
  });
});

it("opens a draft for a list that it cannot edit, and leaves the file alone", async () => {
  const config = { pins: [FIRST, { file: "a.md", match: "| {minor} |", list: true }] };
  const table = "| 1.35 | 2027-02 |\n| 1.34 | 2026-10 |";
  const world = await createWorld({ config, files: { "a.md": table } });
  await world.run();
  expect(world.github.pulls[0]).toMatchObject({
    draft: true,
    body: expect.stringContaining("Update this list: add 1.36"),
  });
  expect(world.fileOn(BRANCH, "a.md")).toBe(table);
});

describe("check", () => {
  const check = async (config, files = {}) => {
    const repo = commitAll(
      scratch({ [CONFIG_FILE]: configFile(config), "version.txt": "kubernetes=1.35.2\n", ...files }),
    );
    const result = await cli(["check", "--repo", repo]);
    expect(git(repo, "status", "--porcelain")).toBe("");
    return result;
  };

  it("shows what each pin matches and what the next minor would change", async () => {
    const pins = [FIRST, { file: "gone.yml", match: "{minor}", suggest: true }];
    const { exitCode, stdout } = await check({ pins, changelog: {} }, { "CHANGELOG.md": "## Unreleased\n" });
    expect(exitCode).toBe(0);
    expect(stdout).toContain("version.txt:1  kubernetes=1.35.2");
    expect(stdout).toContain("-kubernetes=1.35.2\n+kubernetes=1.36.0");
    expect(stdout).toContain("+- Support for Kubernetes v1.36");
    expect(stdout).toContain('No edit can be suggested. The pinned file "gone.yml" does not exist.');
  });

  it("lists the steps, and shows what would be handed over", async () => {
    const columns = { match: "{minor}", list: true };
    const config = {
      pins: [FIRST, { file: "a.md", ...columns }, { file: "b.md", ...columns, suggest: true }],
      generate: [{ java: { package: "com.example" } }],
      verify: [{ name: "Test", run: "make test" }],
    };
    const table = "| 1.34 | 1.35 |\n|-|-|\n| yes | no |\n";
    const { stdout } = await check(config, { "a.md": table, "b.md": table });
    expect(stdout).toMatch(/generate: the built-in Java generator, .*com.example.*\n {2}verify: Test: make test\n/);
    expect(stdout).toMatch(/Left for a person:\n {2}- Update this list: add 1.36\. .*columns.* a.md:1\n/);
    expect(stdout).toMatch(/Not suggested:\n.*columns.* b.md:1\n/);
  });

  it.each([
    [{ pins: [{ file: "go.mod", match: "api v{version}" }] }, '"api v0.{minorNumber}.{patch}"'],
    [{ pins: [{ ...FIRST, list: { kep: 4 } }] }, "kep"],
    [{ pullRequest: { title: "Release {own}" } }, "must hold {own}"],
    [{ changelog: {} }, "does not exist"],
  ])("exits with 2 for %j", async (config, message) => {
    const { exitCode, stderr } = await check(config, { "go.mod": "api v0.35.2\n" });
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining(message)]);
  });
});
