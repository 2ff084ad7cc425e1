import { readdirSync, readFileSync } from "node:fs";
import { beforeAll, describe, expect, it } from "vitest";
import { IS_FULL_RUN } from "../support/full-run.ts";
import { git } from "../support/scratch.ts";
import { BRANCH, createWorld } from "../support/world.ts";

const config = {
  schema: { path: "schemas/kubernetes-{version}.json" },
  generate: [{ java: { output: "generated", package: "com.example.model" } }],
  verify: [{ run: 'test "$KUBERNETES_PREVIOUS_VERSION" = 1.35.0 && cp "$KUBERNETES_SCHEMA" build-output' }],
  changelog: {},
  issue: { labels: ["model"] },
  pullRequest: { labels: ["dependencies"], signOff: true },
};
const files = { "CHANGELOG.md": "# Changelog\n\n## Unreleased\n" };

const SOURCES = [["from an upstream folder", false], ...(IS_FULL_RUN ? [["downloaded", true]] : [])];

describe.each(SOURCES)("a new minor, %s", (_, download) => {
  let world;
  let run;
  beforeAll(async () => {
    world = await createWorld({ config, files });
    run = await world.run({ download });
  });

  it("succeeds and says what it made", () => {
    expect(run.error + run.warnings).toBe("");
    expect(run.exitCode).toBe(0);
    expect(run.outputs).toEqual({
      result: "opened",
      version: "1.36.0",
      "previous-version": "1.35.0",
      branch: BRANCH,
      "issue-number": "1",
      "next-issue-number": "2",
      "pull-request-number": "3",
      breaking: "true",
      affected: "0",
      "report-dir": expect.any(String),
      models: "[]",
      results: expect.stringContaining('"model":"model","result":"opened"'),
    });
    expect(run.summary).toMatch(/Pull request #3.*Gadget36/s);
    const reports = run.outputs["report-dir"];
    expect(readdirSync(reports)).toEqual(
      expect.arrayContaining(["issue.md", "investigation.md", "pull-request.md", "next-issue.md"]),
    );
    expect(JSON.parse(readFileSync(`${reports}/report.json`, "utf8"))).toMatchObject({ from: "1.35.0", to: "1.36.0" });
  });

  it("opens the tracking issue and ticks only what was done", () => {
    const [issue] = world.github.issues;
    expect(issue).toMatchObject({ title: "Upgrade model to v1.36", labels: ["model"], state: "open" });
    expect(issue.body).toContain("Sample Name, was released on 2026-04-22");
    expect(issue.body).toContain("https://kubernetes.io/blog/2026/04/22/kubernetes-v1-36-release/");
    expect(issue.body.match(/^- \[.*/gm)).toEqual([
      expect.stringMatching(/^- \[x\] Investigate.*issues\/1#issuecomment-1/),
      "- [x] Update the model: #3",
      "- [x] Open the next release's issue: #2",
    ]);
    expect(issue.comments).toHaveLength(1);
    expect(issue.comments[0].body).toContain("Gadget36");
  });

  it("opens the next release's issue with its date", () => {
    const next = world.issueFor("v1.37");
    expect(next.body).toContain("is scheduled for 2026-08-26");
    expect(next.body).not.toContain("[x]");
  });

  it("opens a pull request that is made for review", () => {
    const [pull] = world.github.pulls;
    expect(pull).toMatchObject({
      title: "Upgrade model to Kubernetes v1.36 (Sample Name)",
      draft: false,
      labels: ["dependencies"],
    });
    expect(pull.body).toMatch(/Fixes #1.*only35.*What to review.*by module.*passed.*upgrade 1\.36\.0 --issue 1/s);
  });

  it("commits pin and spec, generated code and edits apart, and nothing that verifying wrote", () => {
    const { github } = world;
    const commits = github.git("rev-list", "--reverse", `main..${BRANCH}`).split("\n");
    const [pin, generated, edits] = commits.map((commit) =>
      github.git("show", "--name-only", "--format=", commit).split("\n"),
    );
    expect(commits).toHaveLength(3);
    expect(pin).toEqual(["schemas/kubernetes-1.36.0.json", "version.txt"]);
    expect(generated).toContain("generated/com/example/model/apps/v1/Gadget36.java");
    expect(generated.filter((file) => !file.startsWith("generated/"))).toEqual([]);
    expect(edits).toEqual(["CHANGELOG.md"]);
    expect(
      github.git("log", "--format=%(trailers:key=Signed-off-by,keyonly)", `main..${BRANCH}`).match(/Signed-off-by/g),
    ).toHaveLength(3);
    expect(github.git("fsck", "--strict", "--no-dangling")).toBe("");
  });

  it("leaves the checkout as it found it", () => {
    expect(git(run.workspace, "status", "--porcelain", "--branch")).toBe("## main...origin/main");
  });

  it("changes nothing on a second run", async () => {
    const again = await world.run({ download });
    expect(again).toMatchObject({ exitCode: 0, writes: [], ranSteps: false });
    expect(again.outputs).toEqual({
      ...run.outputs,
      result: "unchanged",
      affected: "",
      "report-dir": expect.any(String),
      results: expect.any(String),
    });
    expect(again.requests.filter(({ isGit }) => isGit)).toEqual([]);
  });
});

it("shows what it would write in a dry run, and writes nothing", async () => {
  const world = await createWorld({ config, files });
  const run = await world.runByHand({ "dry-run": true });
  expect(run).toMatchObject({ exitCode: 0, result: "opened", writes: [], ranSteps: true });
  expect(run.outputs).toMatchObject({ "issue-number": "", "pull-request-number": "" });
  expect(run.log).toMatch(/would open the issue "Upgrade model to v1.36".*would push.*would open the pull request/s);
  expect(run.summary).toContain("dry run");
});
