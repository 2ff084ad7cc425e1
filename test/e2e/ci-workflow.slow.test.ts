import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { execa } from "execa";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { PROJECT } from "../support/cli.ts";
import { serve } from "../support/fake/server.ts";
import { scratch } from "../support/scratch.ts";

const { steps, strategy } = parse(readFileSync(`${PROJECT}.github/workflows/ci.yml`, "utf8")).jobs.check;
const step = steps.find(({ name }) => name?.startsWith("Install micromamba"));
const PROGRAM = "#!/bin/sh\necho installed\n";

/** Runs the step with only the system's own programs. Resolves to the folder that it adds to the path. */
async function install(overrides) {
  const { url } = await serve(() => ({ bytes: Buffer.from(PROGRAM) }), { requests: [] });
  const temporary = scratch({ path: "" });
  const runner = { PATH: "/usr/bin:/bin", RUNNER_TEMP: temporary, GITHUB_PATH: `${temporary}/path` };
  await execa("bash", ["-e", "-c", step.run], {
    env: { ...step.env, ...runner, URL: url, ...overrides },
    extendEnv: false,
  });
  return readFileSync(runner.GITHUB_PATH, "utf8").trim();
}

it("installs micromamba on a runner that has no conda", async () => {
  const folder = await install({ SHA256: createHash("sha256").update(PROGRAM).digest("hex") });
  expect((await execa(`${folder}/micromamba`)).stdout).toBe("installed");
});

it("refuses a download with another checksum", async () => {
  await expect(install()).rejects.toThrow("did NOT match");
});

it("has a job for each part of .ci/run", async () => {
  const { exitCode, stderr } = await execa(`${PROJECT}.ci/run`, ["unknown"], { reject: false });
  expect(exitCode).toBe(2);
  expect(stderr).toBe(`There is no part "unknown". The parts are: ${strategy.matrix.part.join(" ")}.`);
});
