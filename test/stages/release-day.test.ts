import { expect, it } from "vitest";
import { createQuickWorld } from "../support/in-process.ts";
import { Kubernetes, sampleTypes } from "../support/kubernetes.ts";
import { git } from "../support/scratch.ts";
import { BRANCH } from "../support/world.ts";

it("opens the next issue while up to date, dates it later, and makes it the tracking issue", async () => {
  const kubernetes = new Kubernetes().release("1.35.0", { day: "2025-12-17" });
  const world = await createQuickWorld({ kubernetes });
  expect((await world.run()).outputs).toMatchObject({
    result: "up-to-date",
    version: "1.35.0",
    "next-issue-number": "1",
  });
  const [issue] = world.github.issues;
  expect(issue.body).toContain("has no release date yet");
  expect((await world.run()).writes).toEqual([]);

  kubernetes.schedule("1.36", "Wednesday 22nd April 2026");
  await world.run();
  expect(issue.body).toContain("is scheduled for 2026-04-22");

  kubernetes.release("1.36.0");
  expect((await world.run()).outputs).toMatchObject({ result: "opened", "issue-number": "1" });
  expect(issue.body).toContain("was released on 2026-04-22");
  expect(issue.body).not.toMatch(/scheduled|no release date/);
});

it("takes a generator that changes nothing as a normal result", async () => {
  const world = await createQuickWorld({ config: { generate: [{ run: "true" }] } });
  expect(await world.run()).toMatchObject({ exitCode: 0, result: "opened" });
  expect(world.github.git("diff", "--name-only", "main", BRANCH)).toBe("version.txt");
});

it("keeps two models in one repository and one checkout apart", async () => {
  const other = 'id: other\npins: [{ file: other.txt, match: "{version}" }]\ngenerate: []\n';
  const world = await createQuickWorld({ files: { "other.yml": other, "other.txt": "1.35.0" } });
  const { workspace } = await world.run();
  expect(await world.run({ workspace, inputs: { config: "other.yml" } })).toMatchObject({ result: "opened" });
  expect(world.github.issues).toHaveLength(4);
  expect(world.github.git("diff", "--name-only", "main", "kube-model-bot/other/v1.36")).toBe("other.txt");
  expect((await world.run()).writes).toEqual([]);
});

it("commits nothing that earlier steps of the workflow left in the checkout", async () => {
  const world = await createQuickWorld();
  const workspace = world.checkout();
  git(workspace, "archive", "--output=left-over.tar", "HEAD");
  await world.run({ workspace });
  expect(world.github.git("diff", "--name-only", "main", BRANCH)).toBe("model.txt\nversion.txt");
  expect(git(workspace, "status", "--porcelain")).toBe("?? left-over.tar");
});

it("fits GitHub's limit when the API changes a great deal, and keeps what breaks", async () => {
  const many = (prefix, count) =>
    Object.fromEntries(Array.from({ length: count }, (_, index) => [`${prefix}${index}`.padEnd(60, "x"), "string"]));
  const kubernetes = new Kubernetes()
    .release("1.35.0", { types: sampleTypes("1.35.0", many("gone", 1500)) })
    .release("1.36.0", { types: sampleTypes("1.36.0", many("added", 3000)) });
  const large = await createQuickWorld({ kubernetes });
  expect(await large.run()).toMatchObject({ result: "opened", error: "" });
  for (const { body } of [large.github.pulls[0], large.github.issues[0].comments[0]]) {
    expect(body).toMatch(/gone0x.*more not shown.*\[full report\]\(http.*\/actions\/runs\/1\)/s);
  }
  expect((await large.run()).writes).toEqual([]);
});
