import { writeFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { createMemoryWorld } from "../support/in-process.ts";
import { jobsOf } from "../support/jobs.ts";
import { BRANCH, CONFIG_FILE, configFile } from "../support/world.ts";

async function inReview(options?) {
  const world = await createMemoryWorld(options);
  await world.run();
  const [pull] = world.github.pulls;
  return {
    world,
    command: (name) => world.people.comment(pull, `/kube-model-bot ${name}`),
    replies: () => pull.comments.map(({ body }) => body).filter((body) => body.includes('"reply to')),
  };
}

async function runAll(jobs) {
  await jobs.plan();
  await jobs.regenerate();
  return jobs.publish();
}

describe("a command gets exactly one reply", () => {
  const failure = [expect.stringContaining("That did not work")];

  it("when planning fails, in one job or in the first of three", async () => {
    const { world, command, replies } = await inReview();
    world.people.commit("main", { "version.txt": "broken" });
    expect((await world.runOnComment(command("refresh"))).result).toBe("failed");
    expect(replies()).toEqual(failure);
    expect((await jobsOf(world, { event: command("refresh") }).plan()).result).toBe("failed");
    expect(replies()).toEqual([...failure, ...failure]);
  });

  it.each([
    ["is refused", ({ handover }) => writeFileSync(`${handover}/model/result/result.json`, "{}")],
    ["has no result", ({ plan }) => plan()],
  ])("when the handover %s, and a re-run replaces it", async (_, damage) => {
    const { world, command, replies } = await inReview();
    const jobs = jobsOf(world, { event: command("refresh") });
    await jobs.plan();
    await jobs.regenerate();
    await damage(jobs);
    expect(replies()).toEqual([]);
    expect((await jobs.publish()).result).toBe("failed");
    expect(replies()).toEqual(failure);

    await runAll(jobs);
    expect(replies()).toEqual([expect.stringContaining("The pull request already holds this result.")]);
  });
});

describe("a re-run of an old publish job", () => {
  it.each(["true", "false"])("leaves the backup's name and people's later commits, with the step `%s`", async (run) => {
    const { world, command, replies } = await inReview({ config: { generate: [{ run }] } });
    const first = world.people.commit(BRANCH, { "theirs.txt": "1" });
    const jobs = jobsOf(world, { event: command("recreate") });
    await runAll(jobs);
    const answered = replies();
    expect(answered).toEqual([expect.stringContaining(`${BRANCH}-before-${first.slice(0, 7)}`)]);

    const later = world.people.commit(BRANCH, { "theirs.txt": "2" });
    expect(await jobs.publish()).toMatchObject({ result: "unchanged", writes: [] });
    expect([replies(), world.github.commitOf(BRANCH)]).toEqual([answered, later]);
  });

  it.each([
    ["configuration", { [CONFIG_FILE]: configFile({ generate: [{ run: "echo newer > model.txt" }] }) }],
    ["generator", { "generate.sh": "echo newer > model.txt" }],
  ])("does not undo the output of a newer %s", async (_, change) => {
    const files = { "generate.sh": "echo older > model.txt" };
    const world = await createMemoryWorld({ config: { generate: [{ run: "bash generate.sh" }] }, files });
    const old = jobsOf(world, { workspace: world.checkout(), force: true });
    await runAll(old);
    world.people.commit("main", change);
    await world.runByHand({ force: true });

    expect((await old.publish()).result).toBe("failed");
    expect(world.fileOn(BRANCH, "model.txt")).toBe("newer");
  });
});
