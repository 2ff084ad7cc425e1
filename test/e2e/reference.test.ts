import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { renderJsonSchema } from "../../scripts/reference/json-schema.js";
import { renderReference } from "../../scripts/reference/markdown.js";
import { PRESETS } from "../../src/config/presets/presets.ts";
import { PLACEHOLDER_ADDRESS } from "../../src/init/action-address.ts";
import { renderWorkflow, WORKFLOW_FILE } from "../../src/init/workflow-file.ts";
import { PROJECT } from "../support/cli.ts";

const GENERATED = {
  "config.schema.json": renderJsonSchema,
  "docs/reference.md": () => renderReference(readFileSync(`${PROJECT}action.yml`, "utf8")),
  [`examples/model-repository/${WORKFLOW_FILE}`]: () => renderWorkflow(PLACEHOLDER_ADDRESS),
  "examples/fabric8/kube-model-bot.yml": () =>
    renderWorkflow(PLACEHOLDER_ADDRESS, { setup: PRESETS.fabric8.workflowSetup }),
  "examples/one-job/kube-model-bot.yml": () => renderWorkflow(PLACEHOLDER_ADDRESS, { oneJob: true }),
};

it.each(Object.keys(GENERATED))("%s is current, or needs `npm run reference`", async (file) => {
  await expect(GENERATED[file]()).toMatchFileSnapshot(PROJECT + file);
});
