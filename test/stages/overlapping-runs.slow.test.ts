import { beforeEach, expect, it } from "vitest";
import { MAINTAINER } from "../support/fake/state.ts";
import { scratch } from "../support/scratch.ts";
import { BRANCH, createWorld } from "../support/world.ts";

/* The workflow lets a command's jobs run between those of another run. */

let world;
beforeEach(async () => {
  world = await createWorld({ config: { generate: [{ run: "cp choice model.txt" }] }, files: { choice: "none" } });
  await world.run();
});

/** Runs plan and regenerate. Resolves to the publish job, which is still to come. */
async function start({ inputs, ...options }) {
  const handover = scratch();
  const job = (stage) => world.run({ ...options, inputs: { ...inputs, stage, handover } });
  expect((await job("plan")).outputs.models).toBe('["model"]');
  await job("regenerate");
  return () => job("publish");
}

function startCommand(name) {
  const [pull] = world.github.pulls;
  const { id, body } = world.github.addComment(pull, `/kube-model-bot ${name}`, MAINTAINER);
  const issue = { number: pull.number, pull_request: {} };
  const event = JSON.stringify({ action: "created", issue, comment: { id, body, user: MAINTAINER } });
  return start({ event: "issue_comment", env: { GITHUB_EVENT_PATH: `${scratch({ event })}/event` } });
}

it("a forced run that ends after a refresh leaves its branch alone", async () => {
  const publishForced = await start({ event: "workflow_dispatch", inputs: { force: true } });
  world.people.commit(BRANCH, { choice: "theirs" });
  await (await startCommand("refresh"))();

  expect(await publishForced()).toMatchObject({ pushed: false, result: "held" });
  expect(world.fileOn(BRANCH, "model.txt")).toBe("theirs");
});

it("of two refreshes, the one that saw the newest commit is pushed", async () => {
  world.people.commit(BRANCH, { choice: "first" });
  const publishFirst = await startCommand("refresh");
  world.people.commit(BRANCH, { choice: "second" });
  const publishSecond = await startCommand("refresh");

  expect((await publishFirst()).pushed).toBe(false);
  expect((await publishSecond()).result).toBe("updated");
  expect(world.fileOn(BRANCH, "model.txt")).toBe("second");
});

it("a refresh that ends after a recreate does not bring the old commits back", async () => {
  world.people.commit(BRANCH, { choice: "theirs" });
  const publishRefresh = await startCommand("refresh");
  await (await startCommand("recreate"))();

  expect((await publishRefresh()).pushed).toBe(false);
  expect(world.fileOn(BRANCH, "model.txt")).toBe("none");
});

it("a recreate keeps a commit that came while it was building", async () => {
  world.people.commit(BRANCH, { choice: "first" });
  const publish = await startCommand("recreate");
  const late = world.people.commit(BRANCH, { choice: "second" });

  await publish();

  expect(world.github.git("branch", "--contains", late)).not.toBe("");
});
