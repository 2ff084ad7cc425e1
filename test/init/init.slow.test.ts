import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { DEFAULT_CONFIG, loadModels } from "../../src/config/load.ts";
import { PRESETS } from "../../src/config/presets/presets.ts";
import { WORKFLOW_FILE } from "../../src/init/workflow-file.ts";
import { cli } from "../support/cli.ts";
import { CLIENTS } from "../support/clients.ts";
import { SAMPLE_UPSTREAM } from "../support/example.ts";
import { commitAll, git, scratch, writeFiles } from "../support/scratch.ts";

const MAKEFILE = { Makefile: "KUBERNETES_VERSION ?= v1.33.0\n" };

async function initIn(files, ...args) {
  const root = commitAll(scratch(files));
  return {
    ...(await cli(["init", ...args], { cwd: root, env: { GITHUB_SERVER_URL: `file://${scratch()}` } })),
    root,
    read: (file) => readFileSync(path.join(root, file), "utf8"),
    changes: () => git(root, "status", "--porcelain", "--untracked-files=all").match(/\S+$/gm) ?? [],
    upgrade: () => cli(["upgrade", "--upstream-dir", SAMPLE_UPSTREAM, "--out", scratch()], { cwd: root }),
  };
}

describe("in a known client", () => {
  it.each(Object.keys(PRESETS))("writes the preset %s and its setup steps, and no other file", async (name) => {
    const { exitCode, stdout, read, changes } = await initIn(CLIENTS[name]("1.33.0"));

    expect(exitCode).toBe(0);
    expect(stdout).toContain(PRESETS[name].title);
    expect(stdout).toContain("pinned at v1.33");
    expect(parse(read(DEFAULT_CONFIG))).toEqual({ preset: name });
    expect(parse(read(WORKFLOW_FILE)).jobs.regenerate.steps.slice(1, -3)).toEqual(parse(PRESETS[name].workflowSetup));
    expect(changes()).toEqual([DEFAULT_CONFIG, WORKFLOW_FILE]);
  });

  it("says so when the preset's pin no longer fits", async () => {
    const files = { ...CLIENTS["kubernetes-client-javascript"]("1.33.0"), settings: "KUBERNETES_BRANCH=master\n" };
    expect((await initIn(files)).stdout).toMatch(/Not ready to run: .* matches nothing in "settings"/);
  });
});

describe("in any other repository", () => {
  it("lets a Java project upgrade at once, with the built-in generator", async () => {
    const pom = (version) => `<project><k8s.version>${version}</k8s.version></project>`;
    const { stdout, read, upgrade } = await initIn({ "pom.xml": pom("1.33.0") });

    expect(stdout).toContain("runs the built-in Java generator");
    expect((await upgrade()).exitCode).toBe(0);
    expect(read("pom.xml")).toBe(pom("1.34.0"));
    expect(read("src/generated/java/model/kubernetes/storage/v1/StorageClass.java")).toContain("class StorageClass");
  });

  it("writes no Java into a project of another language, and says what to add", async () => {
    const { stdout, changes, upgrade } = await initIn(MAKEFILE);

    expect(stdout).toContain("`generate` is empty");
    expect((await upgrade()).exitCode).toBe(0);
    expect(changes()).toEqual(["Makefile", DEFAULT_CONFIG, WORKFLOW_FILE]);
  });

  it("offers a Java project's own generator in place of the built-in one", async () => {
    const { read } = await initIn({ ...MAKEFILE, "pom.xml": "", "scripts/generate.sh": "" });

    expect(read(DEFAULT_CONFIG)).toContain("generate: []\n  # - run: bash scripts/generate.sh\n");
  });

  it("uses the likeliest of several pins, and offers the rest", async () => {
    const { stdout, root, read } = await initIn({
      "e2e.mk": "ENVTEST_K8S_VERSION = 1.30.0\n",
      "hack/generate.sh": "KUBERNETES_TAG=v1.33.0\n",
      "README.md": "Run it with KUBERNETES_TAG=v1.31.0\n",
      "node_modules/other/settings": "KUBERNETES_TAG=v1.28.0\n",
      ".github/workflows/e2e.yml": "kubernetes-version: 1.29.0\n",
    });

    expect(stdout).toContain('Likely pins: 1.33.0 in "hack/generate.sh", 1.30.0 in "e2e.mk".');
    expect(stdout).toContain("Choose among");
    expect(loadModels(root, DEFAULT_CONFIG)[0].pins).toMatchObject([{ file: "hack/generate.sh" }]);
    const uncommented = parse(read(DEFAULT_CONFIG).replace(/# (- file| {2}match)/g, "$1"));
    expect(uncommented.pins[1]).toEqual({ file: "e2e.mk", match: "ENVTEST_K8S_VERSION = {version}" });
  });

  it("says what to fill in when it finds no pin, and that is enough", async () => {
    const { exitCode, stdout, root, read, upgrade } = await initIn({ "main.rs": "" });
    expect(exitCode).toBe(0);
    expect(stdout).toMatch(/write that version .* to \.kubernetes-version/);

    writeFiles(root, { ".kubernetes-version": "1.33.0\n" });
    commitAll(root);

    expect((await upgrade()).exitCode).toBe(0);
    expect(read(".kubernetes-version")).toBe("1.34.0\n");
  });

  it("keeps an odd file name from becoming configuration", async () => {
    const { root } = await initIn({ ...MAKEFILE, "z: #\u2028strategy: latest": MAKEFILE.Makefile });
    expect(loadModels(root, DEFAULT_CONFIG)[0]).toMatchObject({ strategy: "next", pins: [{ file: "Makefile" }] });
  });
});

describe("the action's address", () => {
  it("is a placeholder that is listed as left to do, with the repository's settings", async () => {
    const { stdout, read } = await initIn(MAKEFILE);

    expect(read(WORKFLOW_FILE)).toContain("uses: OWNER/kube-model-bot@v1");
    expect(stdout).toContain("replace OWNER/kube-model-bot");
    expect(stdout).toContain("Allow GitHub Actions to create and approve pull requests");
  });

  it("comes from --action", async () => {
    const { stdout, read } = await initIn(MAKEFILE, "--action", "example/bot@v1.2.0");

    expect(parse(read(WORKFLOW_FILE)).jobs.publish.steps.at(-1).uses).toBe("example/bot@v1.2.0");
    expect(read(DEFAULT_CONFIG)).toContain("/example/bot/v1.2.0/config.schema.json");
    expect(stdout + read(WORKFLOW_FILE) + read(DEFAULT_CONFIG)).not.toContain("OWNER");
  });

  it.each(["example/bot", "", "example/bot@v1\nrun: make"])("is refused as %j, with nothing written", async (typed) => {
    const { exitCode, stderr, changes } = await initIn(MAKEFILE, "--action", typed);

    expect(exitCode).toBe(2);
    expect(stderr).toContain(JSON.stringify(typed));
    expect(changes()).toEqual([]);
  });
});

it.each([
  [DEFAULT_CONFIG, WORKFLOW_FILE],
  [WORKFLOW_FILE, DEFAULT_CONFIG],
])("keeps an existing %s, and adds %s", async (existing, missing) => {
  const { exitCode, stdout, changes } = await initIn({ ...MAKEFILE, [existing]: "# Mine\n" });

  expect(exitCode).toBe(0);
  expect(stdout).toContain(`Kept ${existing}`);
  expect(changes()).toEqual([missing]);
});

it("does not write through a link that leaves the repository", async () => {
  const [root, outside] = [scratch(MAKEFILE), scratch()];
  symlinkSync(outside, path.join(root, ".github"));

  const { exitCode, stderr } = await cli(["init", "--repo", root]);

  expect([exitCode, readdirSync(outside)]).toEqual([2, []]);
  expect(stderr).toContain("leads out of the repository");
});

it("names a repository that does not exist", async () => {
  const result = await cli(["init", "--repo", "clinet"], { cwd: scratch() });
  expect(result).toMatchObject({ exitCode: 2, stderr: 'error: "clinet" is not a folder.' });
});
