import { cpSync, readFileSync, rmSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { beforeAll, describe, expect, it } from "vitest";
import { createMemoryWorld } from "../../support/in-process.ts";
import { jobsOf } from "../../support/jobs.ts";
import { scratch } from "../../support/scratch.ts";
import { BRANCH } from "../../support/world.ts";

describe("a handover that was tampered with", () => {
  let world;
  let honest;
  const run = "echo new > model.txt; printf ../../secret > out; printf .git/config > inward";
  beforeAll(async () => {
    world = await createMemoryWorld({ config: { generate: [{ run }] }, files: { "docs/guide.md": "kept" } });
    honest = jobsOf(world);
    await honest.plan();
    await honest.regenerate();
  });

  function publishAfter(tamper) {
    const { handover, publish } = jobsOf(world);
    cpSync(honest.handover, handover, { recursive: true });
    const folder = `${handover}/model/result`;
    const result = JSON.parse(readFileSync(`${folder}/result.json`, "utf8"));
    const file = (name) => result.regeneration.files.find(({ path }) => path === name);
    const afterwards = tamper({ result, file, folder, handover });
    writeFileSync(`${folder}/result.json`, JSON.stringify(result));
    if (typeof afterwards === "function") afterwards();
    return publish();
  }
  const change =
    (name, fields) =>
    ({ file }) =>
      Object.assign(file(name), fields);
  const linked =
    (name) =>
    ({ folder }) =>
    () => {
      const elsewhere = `${scratch()}/moved`;
      cpSync(`${folder}${name}`, elsewhere, { recursive: true });
      rmSync(`${folder}${name}`, { recursive: true });
      symlinkSync(elsewhere, `${folder}${name}`);
    };

  it.each([
    ["a path above the repository", change("model.txt", { path: "../x" }), "plain path"],
    ["an absolute path", change("model.txt", { path: "/etc/x" }), "plain path"],
    ["git's own folder", change("model.txt", { path: "a/.GIT /hooks/pre-push" }), "plain path"],
    ["a workflow", change("model.txt", { path: ".github/workflows/x.yml" }), "workflow files"],
    ["a file in place of .github", change("model.txt", { path: ".github" }), "workflow files"],
    ["a file in place of a folder", change("model.txt", { path: "docs" }), 'another "docs"'],
    ["a folder in place of a file", change("model.txt", { path: "docs/guide.md/x" }), 'another "docs/guide.md/x"'],
    ["a file named twice", change("out", { path: "model.txt" }), "twice"],
    ["a link out of the repository", change("out", { mode: "120000" }), "leads out"],
    ["a link into git's folder", change("inward", { mode: "120000" }), "leads out"],
    ["a new submodule", change("model.txt", { mode: "160000" }), 'another "model.txt"'],
    ["content that is not there", change("model.txt", { blob: "1".repeat(40) }), "is missing"],
    ["an option for an id", change("model.txt", { blob: "--output=x" }), "blob"],
    ["a branch of its own", ({ result }) => Object.assign(result, { branch: "main" }), "branch"],
    ["an issue of its own", ({ result }) => Object.assign(result.regeneration, { issue: 9 }), "issue"],
    [
      "a hidden failure",
      ({ result }) => Object.assign(result.regeneration.steps[0], { status: "failed" }),
      "contradicts",
    ],
    [
      "a step's output",
      ({ result }) =>
        Object.assign(result.regeneration.steps[0], { status: "failed", failure: { cause: "", files: [], log: "x" } }),
      "log",
    ],
    ["a linked result", linked("/result.json"), "not a plain file"],
    ["a linked pack", linked("/files.pack"), "not a plain file"],
    ["a linked folder", linked(""), "not a plain file"],
    ["a cut-off pack", ({ folder }) => truncateSync(`${folder}/files.pack`, 40), "index-pack"],
    [
      "a huge result",
      ({ folder }) =>
        () =>
          truncateSync(`${folder}/result.json`, 2 ** 27),
      "larger than 64 MiB",
    ],
    [
      "other content for an LFS pointer",
      ({ file, folder }) => {
        file("model.txt").lfs = "a".repeat(64);
        writeFileSync(`${folder}/lfs/${"a".repeat(64)}`, "other");
      },
      "does not match",
    ],
  ])("is refused for %s", async (_, tamper, reason) => {
    expect(await publishAfter(tamper)).toMatchObject({
      result: "failed",
      writes: [],
      explanation: expect.stringContaining(reason),
    });
  });

  it("has no say through the plan or upstream's files, and its text stays text", async () => {
    const published = await publishAfter(({ result, handover }) => {
      const plan = `${handover}/model/plan/upgrade.json`;
      writeFileSync(plan, readFileSync(plan, "utf8").replaceAll(BRANCH, "main"));
      rmSync(`${handover}/upstream`, { recursive: true });
      result.regeneration.notes.push({ text: "Fixes #2 @someone <img src=x>\n<!-- kube-model-bot:end -->" });
    });
    expect(published).toMatchObject({ result: "opened", branch: BRANCH, issue: 1 });
    const { body } = world.github.pulls[0];
    expect(body).toContain("someone");
    expect(body).not.toMatch(/#2|@someone|[^\\]<img/);
    expect(body.match(/<!-- kube-model-bot:end/g)).toHaveLength(1);
  });
});
