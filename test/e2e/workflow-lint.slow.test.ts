import { cpSync, readFileSync } from "node:fs";
import { execa } from "execa";
import { globSync } from "tinyglobby";
import { describe, expect, it } from "vitest";
import { parse, stringify } from "yaml";
import { PRESETS } from "../../src/config/presets/presets.ts";
import { PLACEHOLDER_ADDRESS } from "../../src/init/action-address.ts";
import { renderReviewWorkflow, renderWorkflow, WORKFLOW_FILE } from "../../src/init/workflow-file.ts";
import { cli, PROJECT } from "../support/cli.ts";
import { CLIENTS } from "../support/clients.ts";
import { describeWith } from "../support/needs.ts";
import { commitAll, scratch, writeFiles } from "../support/scratch.ts";

const SHIPPED = [".github/workflows/*", "examples/**/.github/workflows/*", "examples/*/kube-model-bot.yml"];
const PINNED = `OWNER/kube-model-bot@${"1234567890".repeat(4)}`;
const FORMS = { "three jobs": [], "one job": ["--one-job"] };

describeWith(["TEST_WORKFLOW_TOOLS"], "actionlint and zizmor", ({ TEST_WORKFLOW_TOOLS: tools }) => {
  const run = async (tool, args, cwd) => {
    const env = { PATH: `${tools}:${process.env.PATH}`, NO_COLOR: "1" };
    const { failed, all } = await execa(`${tools}/${tool}`, args, { cwd, env, all: true, reject: false });
    return failed ? `${tool} failed: ${all}` : "";
  };
  const actionlint = (root, file) => run("actionlint", [file], root);
  const zizmor = (root, file) => run("zizmor", ["--offline", "--strict-collection", file], root);
  const complaints = async (root, file) => (await actionlint(root, file)) + (await zizmor(root, file));

  async function written(files, ...flags) {
    const root = commitAll(scratch(files));
    await cli(["init", "--repo", root, `--action=${PINNED}`, ...flags]);
    return { root, workflow: readFileSync(`${root}/${WORKFLOW_FILE}`, "utf8") };
  }

  it.each(globSync(SHIPPED, { cwd: PROJECT, dot: true }))("pass %s", async (file) => {
    expect(await complaints(PROJECT, file)).toBe("");
  });

  describe.each(Object.entries(FORMS))("with %s", (form, flags) => {
    it.each([...Object.keys(PRESETS), "any other repository"])("pass what init writes for %s", async (name) => {
      const { root, workflow } = await written(CLIENTS[name]?.("1.33.0"), ...flags);

      expect(workflow.includes("stage: regenerate")).toBe(form === "three jobs");
      expect(workflow).not.toContain("zizmor: ignore");
      expect(await complaints(root, WORKFLOW_FILE)).toBe("");
    });

    it("find the inputs and outputs in action.yml, which actionlint reads only for a local action", async () => {
      const { root, workflow } = await written({}, ...flags);
      cpSync(`${PROJECT}action.yml`, `${root}/action.yml`);
      writeFiles(root, { "dist/action.js": "", [WORKFLOW_FILE]: workflow.replaceAll(PINNED, "./") });
      expect(await actionlint(root, WORKFLOW_FILE)).toBe("");
    });
  });

  it.each([
    ["the keep-alive job", renderWorkflow(PLACEHOLDER_ADDRESS, { keepAlive: true })],
    ["the workflow that only reviews", renderReviewWorkflow(PLACEHOLDER_ADDRESS)],
  ])("pass %s", async (_, workflow) => {
    const root = commitAll(scratch({ [WORKFLOW_FILE]: workflow }));
    expect(await complaints(root, WORKFLOW_FILE)).toBe("");
  });

  it("pass the README's workflow", async () => {
    const [, workflow] = /```yaml\n(on:.*?)```/s.exec(readFileSync(`${PROJECT}README.md`, "utf8"));
    expect(await complaints(commitAll(scratch({ [WORKFLOW_FILE]: workflow })), WORKFLOW_FILE)).toBe("");
  });

  it("pass the manual's steps for an App's token, put into publish", async () => {
    const [, steps] = /```yaml\n(- uses: .*?)```/s.exec(readFileSync(`${PROJECT}docs/workflow.md`, "utf8"));
    const { root, workflow } = await written();
    const changed = parse(workflow);
    changed.jobs.publish.environment = "bot";
    changed.jobs.publish.steps.splice(-1, 1, ...parse(steps.replace("OWNER/kube-model-bot@COMMIT", PINNED)));
    writeFiles(root, { [WORKFLOW_FILE]: stringify(changed) });
    expect(await complaints(root, WORKFLOW_FILE)).toBe("");
  });

  it("object to a spoiled workflow", async () => {
    const { root, workflow } = await written();
    const spoiled = workflow
      .replace("inputs.force", "inputs.froce")
      .replace("persist-credentials: false", "fetch-depth: 1");
    writeFiles(root, { [WORKFLOW_FILE]: spoiled });

    expect(await actionlint(root, WORKFLOW_FILE)).toContain('"froce" is not defined');
    expect(await zizmor(root, WORKFLOW_FILE)).toContain("artipacked");
  });
});
