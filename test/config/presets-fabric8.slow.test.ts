import { readFileSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { parseModels } from "../../src/config/load.ts";
import { PRESETS } from "../../src/config/presets/presets.ts";
import { describeWith } from "../support/needs.ts";
import { scratch } from "../support/scratch.ts";

const GENERATOR = "kubernetes-model-generator/openapi/generator";

const bash = (script, cwd, env) => execa("bash", ["-eo", "pipefail", "-c", script], { cwd, env, reject: false });

it.each([
  ["'1.26'", "1.26"],
  ['"1.26.x" # See go.mod', "1.26.x"],
  ["stable\r", "stable"],
])("the workflow takes the Go version %j from the maintainers' check", async (written, version) => {
  const check = `steps:\n  - with:\n      go-version: ${written}\n  - with:\n      java-version: '17'\n`;
  const root = scratch({ ".github/workflows/generate-model.yml": check });
  const { run } = parse(PRESETS.fabric8.workflowSetup).find(({ id }) => id === "go");

  await bash(run, root, { GITHUB_OUTPUT: "output" });

  expect(readFileSync(path.join(root, "output"), "utf8")).toBe(`version=${version}\n`);
});

describeWith(["TEST_GO"], "the step that checks the Go version", () => {
  const [{ generate }] = parseModels("preset: fabric8\nupstream: gateway-api", "config.yml");

  it.each([
    ["fails when a module needs a newer Go", "go 1.999", 1],
    ["passes when none does", "go 1.21", 0],
    ["leaves any other fault to the next step", "no go.mod", 0],
  ])("%s", async (_, line, exitCode) => {
    const root = scratch({
      [`${GENERATOR}/go.mod`]:
        "module generator\ngo 1.21\nrequire api.test/api v1.0.0\nreplace api.test/api => ./api\n",
      [`${GENERATOR}/api/go.mod`]: `module api.test/api\n${line}\n`,
    });
    const PATH = `${path.dirname(process.env.TEST_GO)}${path.delimiter}${process.env.PATH}`;

    const result = await bash(generate[0].run, root, { PATH, GOTOOLCHAIN: "local", GOPROXY: "off" });

    expect(generate[0].name).toMatch(/Go is new enough/);
    expect(result.exitCode).toBe(exitCode);
  });
});
