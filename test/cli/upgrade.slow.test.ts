import { existsSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { Kubernetes, sampleTypes } from "../support/kubernetes.ts";
import { localRepository } from "../support/local-repository.ts";
import { commitAll, git, writeFiles } from "../support/scratch.ts";
import { CONFIG_FILE, configFile } from "../support/world.ts";

it("applies a prerelease, and later its release", async () => {
  const kubernetes = new Kubernetes().release("1.35.0").release("1.36.0-rc.1");
  const { upgrade, read, root } = localRepository({ kubernetes });
  await upgrade("1.36.0-rc.1");
  expect(read("version.txt")).toBe("kubernetes=1.36.0-rc.1\n");
  commitAll(root);
  kubernetes.release("1.36.0");
  await upgrade();
  expect(read("version.txt")).toBe("kubernetes=1.36.0\n");
});

it("gives steps the spec with its enums opened, or as published when told to keep them", async () => {
  const types = sampleTypes("1.36.0", { mode: { type: "string", enum: ["Fast", "Slow"] } });
  const kubernetes = new Kubernetes().release("1.35.0").release("1.36.0", { types });
  const received = async (schema) => {
    const { upgrade, read } = localRepository({
      kubernetes,
      config: { schema, generate: [{ run: 'cp "$KUBERNETES_SCHEMA" received' }] },
    });
    await upgrade();
    return read("received");
  };
  expect(await received({})).toMatch(/^(?!.*"enum").*Fast/s);
  expect(await received({ enums: "keep", path: "spec.json" })).toBe(
    readFileSync(`${kubernetes.folder}/kubernetes/kubernetes/v1.36.0/api/openapi-spec/swagger.json`, "utf8"),
  );
});

it("upgrades a model in a folder of a larger repository", async () => {
  const { root, upgrade, report } = localRepository({
    files: { "java/version.txt": "kubernetes=1.35.0\n", [`java/${CONFIG_FILE}`]: configFile() },
  });
  writeFiles(root, { "version.txt": "work elsewhere" });
  expect((await upgrade("--repo", `${root}/java`)).exitCode).toBe(0);
  expect(report("pull-request.md")).toContain("| top level | 2 |");
  expect(readFileSync(`${root}/version.txt`, "utf8")).toBe("work elsewhere");
});

it.each([
  [["1.99"], '"1.99"'],
  [["1.30"], "pinned 1.35.0"],
  [["--issue", "twelve"], "twelve"],
  [["--config", "nowhere.yml"], "nowhere.yml"],
  [["--repo", "nowhere"], '"nowhere" does not exist'],
  [["--upstream-dir", "nowhere"], "has no kubernetes/kubernetes/releases.json"],
  [["--config", ".github"], '".github" is a folder'],
  [["--unknown"], "--unknown"],
])("exits with 2 for %j, and changes nothing", async (args, message) => {
  const { upgrade, status } = localRepository();
  expect(await upgrade(...args)).toMatchObject({ exitCode: 2, stdout: "", stderr: expect.stringContaining(message) });
  expect(status()).toBe("");
});

describe("uncommitted work", () => {
  it.each([false, true])("in a tracked file stops the upgrade before it starts (staged: %s)", async (isStaged) => {
    const { root, upgrade, read } = localRepository({ files: { "model.txt": "old" } });
    writeFiles(root, { "model.txt": "precious" });
    if (isStaged) git(root, "add", "--all");
    expect(await upgrade()).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining('uncommitted changes in "model.txt"'),
    });
    expect(read("model.txt")).toBe("precious");
  });

  it.each(["echo new > notes/todo", "git clean -fdq"])("in an untracked file is saved from `%s`", async (run) => {
    const { root, upgrade } = localRepository({ config: { generate: [{ run }] } });
    const precious = Buffer.from([0xff, 0, 10]);
    writeFiles(root, { "notes/todo": precious });
    const [, copy] = /What it held is in "(notes\/todo.+)"/.exec((await upgrade()).stderr);
    expect(readFileSync(`${root}/${copy}`)).toEqual(precious);
  });

  it("that is done while the steps run stays, and a growing log is no loss", async () => {
    const { root, upgrade, read, status } = localRepository({
      config: { generate: [{ run: "echo more >> upgrade.log" }] },
    });
    writeFiles(root, { "upgrade.log": "first\n" });
    expect((await upgrade()).exitCode).toBe(0);
    expect([read("upgrade.log"), status()]).toEqual(["first\nmore\n", " M version.txt\n?? upgrade.log"]);
  });

  it("in the configuration, or in files that the upgrade does not touch, is no obstacle", async () => {
    const { root, upgrade } = localRepository();
    writeFiles(root, { "notes.txt": "mine", [CONFIG_FILE]: configFile({ generate: [] }) });
    expect((await upgrade()).exitCode).toBe(0);
    expect([existsSync(`${root}/notes.txt`), existsSync(`${root}/model.txt`)]).toEqual([true, false]);
  });
});
