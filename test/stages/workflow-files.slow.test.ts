import { expect, it } from "vitest";
import { createMemoryWorld } from "../support/in-process.ts";
import { jobsOf } from "../support/jobs.ts";
import { BRANCH } from "../support/world.ts";

const WORKFLOW = ".github/workflows/ci.yml";
const options = (config = {}) => ({
  files: { [WORKFLOW]: "old\n" },
  config: { format: [{ run: `echo new > ${WORKFLOW}` }], ...config },
});

it("leaves out a workflow that a step changed, builds once, and is ready when a person has committed it", async () => {
  const world = await createMemoryWorld(options());
  expect(await world.run()).toMatchObject({ result: "opened", error: "" });
  const [pull] = world.github.pulls;
  expect(pull).toMatchObject({ draft: true, body: expect.stringMatching(/\.github\/workflows\/ci\.yml.*App token/) });
  expect([world.fileOn(BRANCH, WORKFLOW), world.fileOn(BRANCH, "version.txt")]).toEqual(["old", "kubernetes=1.36.0"]);
  expect(await world.run()).toMatchObject({ ranSteps: false, writes: [] });

  world.people.commit(BRANCH, { [WORKFLOW]: "new\n" });
  await world.runOnComment(world.people.comment(pull, "/kube-model-bot refresh"));
  expect(pull.draft).toBe(false);
});

it("does the same in three jobs", async () => {
  const world = await createMemoryWorld(options());
  const { plan, regenerate, publish } = jobsOf(world);
  await plan();
  await regenerate();
  expect((await publish()).result).toBe("opened");
  expect([world.fileOn(BRANCH, WORKFLOW), world.github.pulls[0].draft]).toEqual(["old", true]);
});

it("pushes the workflow when the token is said to allow it", async () => {
  const world = await createMemoryWorld(options({ pullRequest: { workflowFiles: true } }));
  await world.run();
  expect([world.fileOn(BRANCH, WORKFLOW), world.github.pulls[0].draft]).toEqual(["new", false]);
});
