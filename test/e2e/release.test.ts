import { readFileSync } from "node:fs";
import { execa } from "execa";
import { beforeEach, expect, it } from "vitest";
import { parse } from "yaml";
import { PROJECT } from "../support/cli.ts";
import { commitAll, GIT_ENVIRONMENT, git, scratch, writeFiles } from "../support/scratch.ts";

const script = parse(readFileSync(`${PROJECT}.github/workflows/release.yml`, "utf8")).jobs["major-tag"].steps.at(
  -1,
).run;

let checkout;
let origin;
beforeEach(() => {
  [checkout, origin] = [commitAll(scratch()), scratch()];
  git(origin, "init", "--bare");
  git(checkout, "remote", "add", "origin", origin);
});

/** Tags a new commit and runs the release workflow's script on it. Resolves to that commit. */
async function release(version, tag = `v${version}`) {
  writeFiles(checkout, { "package.json": JSON.stringify({ version }) });
  git(commitAll(checkout), "tag", tag);
  await execa("bash", ["-e", "-c", script], { cwd: checkout, env: { ...GIT_ENVIRONMENT, GITHUB_REF_NAME: tag } });
  return git(checkout, "rev-parse", "HEAD");
}

it("moves each major tag to its newest release, and never back", async () => {
  await release("1.9.0");
  git(checkout, "tag", "v1.11.0-rc.1");
  const newest = await release("1.10.0");
  const second = await release("2.0.0");
  await release("1.9.1");

  expect(git(origin, "rev-parse", "v1", "v2")).toBe(`${newest}\n${second}`);
});

it("refuses a tag that is not the package's version", async () => {
  await expect(release("1.0.0", "v1.1.0")).rejects.toThrow("The tag is v1.1.0, but package.json says 1.0.0");
  expect(git(origin, "tag")).toBe("");
});
