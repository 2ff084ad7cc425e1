import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { beforeAll, describe, expect, it } from "vitest";
import { digest } from "../../src/digest.ts";
import { WORKFLOW_FILE } from "../../src/init/workflow-file.ts";
import { PROJECT } from "../support/cli.ts";
import { copyOfExample, SAMPLE_UPSTREAM } from "../support/example.ts";
import { describeWith } from "../support/needs.ts";
import { commitAll, GIT_ENVIRONMENT, git, scratch } from "../support/scratch.ts";
import { createWorld } from "../support/world.ts";

/** What a user's shell has. The npm_ variables would hand this project's own settings to the install. */
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_/i.test(name))),
  ...GIT_ENVIRONMENT,
  npm_config_offline: "true",
  npm_config_update_notifier: "false",
};
const run = (cwd, program, ...args) => execa(program, args, { cwd, env, extendEnv: false });

/** The project's files as a commit of them would be cloned: no node_modules, and the dist/ that is here now. */
function copyOfProject() {
  const copy = scratch();
  const files = git(PROJECT, "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0");
  for (const file of [...files.filter((name) => name && existsSync(PROJECT + name)), "dist"]) {
    cpSync(PROJECT + file, path.join(copy, file), { recursive: true });
  }
  return commitAll(copy);
}

/** Between them, these commands load the Go and the Java grammar and every chunk that works offline. */
async function expectWorking(...command) {
  const example = copyOfExample();
  const { version } = JSON.parse(readFileSync(`${PROJECT}package.json`, "utf8"));
  expect((await run(example, ...command, "--version")).stdout).toBe(version);
  expect((await run(example, ...command, "init")).stdout).toContain("pinned at v1.33.0");

  const out = scratch();
  await run(example, ...command, "upgrade", "--upstream-dir", SAMPLE_UPSTREAM, "--out", out);
  expect(readFileSync(`${out}/report.json`, "utf8")).toContain('"source"');
  expect(git(example, "diff", "--name-only")).toContain("src/main/java/");
}

async function install(command, source) {
  const prefix = scratch();
  await run(prefix, ...command, "--prefix", prefix, "--cache", scratch(), source);
  return { program: `${prefix}/bin/kube-model-bot`, folder: `${prefix}/lib/node_modules/kube-model-bot` };
}

let project;
beforeAll(() => {
  project = copyOfProject();
});

it("installs from `npm pack`, with its licences and without sources", async () => {
  const destination = scratch();
  const { stdout: tarball } = await run(project, "npm", "pack", "--silent", "--pack-destination", destination);

  const { program, folder } = await install(["npm", "install", "--global"], path.join(destination, tarball));

  await expectWorking(program);
  const shipped = readdirSync(folder).filter((file) => file !== "README.md");
  expect(shipped.sort()).toEqual(["LICENSE", "config.schema.json", "dist", "package.json"]);
  const notices = readFileSync(`${folder}/dist/licenses.txt`, "utf8");
  for (const name of ["zod", "web-tree-sitter", "tree-sitter-go", "tree-sitter-java"]) {
    expect(notices).toMatch(new RegExp(`^${name} [\\d.]+ \\(MIT\\)\n\n[^=]*Permission is hereby granted`, "m"));
  }
});

function gitSourceTests(npm, npx) {
  it("installs as the README says", async () => {
    const [, flags] = /^npm install (.*) "git\+file:\/\/\$PWD"$/m.exec(readFileSync(`${PROJECT}README.md`, "utf8"));
    await expectWorking((await install([...npm, "install", ...flags.split(" ")], `git+file://${project}`)).program);
  });

  it("runs as a pull request tells its reader to, and init pins the commit that it runs from", async () => {
    const world = await createWorld();
    await world.run({ env: { GITHUB_ACTION_REPOSITORY: "example/bot", GITHUB_ACTION_REF: "main" } });
    const [, flags] = /^npx (.*) github:example\/bot#main /m.exec(world.github.pulls[0].body);
    const url = "https://git.example.test/example/bot.git";
    const command = [
      "env",
      "GITHUB_SERVER_URL=https://git.example.test",
      ...["GIT_CONFIG_COUNT=1", `GIT_CONFIG_KEY_0=url.file://${project}.insteadOf`, `GIT_CONFIG_VALUE_0=${url}`],
      ...[...npx, "--yes", "--cache", scratch(), ...flags.split(" "), `git+${url}#main`],
    ];
    await expectWorking(...command);

    const client = commitAll(scratch());
    await run(client, ...command, "init");
    const workflow = readFileSync(path.join(client, WORKFLOW_FILE), "utf8");
    expect(workflow).toContain(`uses: example/bot@${git(project, "rev-parse", "HEAD")}\n`);
  });
}

describe("from a git URL, with this machine's npm", () => gitSourceTests(["npm"], ["npx"]));

describeWith(["TEST_PACKAGES"], "from a git URL, with npm 12", (needs) => {
  const [npm, npx] = ["npm", "npx"].map((name) => [
    process.execPath,
    `${needs.TEST_PACKAGES}/node_modules/npm/bin/${name}-cli.js`,
  ]);
  gitSourceTests(npm, npx);

  it("is refused without --allow-git", async () => {
    await expect(install([...npm, "install", "--global"], `git+file://${project}`)).rejects.toThrow("EALLOWGIT");
  });
});

describeWith(["TEST_OLDEST_TOOLS"], "dist/", ({ TEST_OLDEST_TOOLS: tools }) => {
  const oldestNode = `${tools}/node`;

  it.each([process.execPath, oldestNode])("runs by itself on %s", async (node) => {
    const folder = scratch();
    cpSync(`${PROJECT}dist`, folder, { recursive: true });

    await expectWorking(node, "--no-experimental-detect-module", `${folder}/cli.js`);
    await expect(run(folder, node, "action.js")).rejects.toThrow("The `token` input is empty");
  });

  it("comes out the same in another folder on the oldest Node", async () => {
    const other = copyOfProject();
    cpSync(`${PROJECT}node_modules`, `${other}/node_modules`, { recursive: true, verbatimSymlinks: true });

    await run(other, oldestNode, "scripts/bundle.js");

    const contents = (dist) => readdirSync(dist).map((file) => [file, digest(readFileSync(`${dist}/${file}`, "hex"))]);
    expect(contents(`${other}/dist`)).toEqual(contents(`${PROJECT}dist`));
  });
});
