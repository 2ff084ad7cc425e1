import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { createQuickWorld } from "../support/in-process.ts";
import { BRANCH } from "../support/world.ts";

/*
 * Each folder of fixtures/released holds what the bundle of that commit left on the fake GitHub on the day of
 * `releaseDay()`: its posts, and both branches as `git fast-export` wrote them. Users have such posts and branches, so the
 * samples are never made anew.
 */
const RELEASES = ["4bf57f6", "94646d9"];

async function leftBy(release) {
  const sample = (name) => new URL(`../fixtures/released/${release}/${name}`, import.meta.url);
  const world = await createQuickWorld({ history: sample("branches.txt") });
  const items = JSON.parse(readFileSync(sample("posts.json"), "utf8"));
  Object.assign(world.github, { items, commentCount: items.flatMap(({ comments }) => comments).length });
  const [issue, next, pull] = items;
  expect(pull.body).toContain(`"commit":"${world.github.commitOf(BRANCH)}"`);
  return { world, issue, next, pull };
}

it.each(RELEASES)(
  "carries on the issue and pull request of %s, through the merge to the next release",
  async (release) => {
    const { world, issue, next, pull } = await leftBy(release);
    const { github, people, kubernetes } = world;
    const boxes = () => issue.body.match(/^- \[.\] [^:]+/gm);
    const ticked = boxes();
    const numbers = { "issue-number": "1", "next-issue-number": "2", "pull-request-number": "3" };

    expect((await world.run()).outputs).toMatchObject({
      result: expect.stringMatching(/^(updated|unchanged)$/),
      ...numbers,
    });
    expect(await world.run()).toMatchObject({ result: "unchanged", ranSteps: false, writes: [] });

    kubernetes.structuralPatch("1.36.1");
    expect((await world.run()).outputs).toMatchObject({ result: "updated", version: "1.36.1", ...numbers });
    expect(world.fileOn(BRANCH, "CHANGELOG.md").match(/^- /gm)).toHaveLength(1);
    expect(boxes()).toEqual(ticked);
    expect(pull.body.match(/Fixes #1/g)).toHaveLength(1);

    people.merge(pull);
    expect((await world.run()).result).toBe("up-to-date");
    kubernetes.release("1.37.0", { day: "2026-08-26" });
    expect((await world.run()).outputs).toMatchObject({ result: "opened", version: "1.37.0", "issue-number": "2" });
    expect(next.body).not.toContain("is scheduled");
    expect(github.items.map(({ title, state, comments }) => [title, state, comments.length])).toEqual([
      ["Upgrade model to v1.36", "closed", 1],
      ["Upgrade model to v1.37", "open", 1],
      ["Upgrade model to Kubernetes v1.36 (Sample Name)", "closed", 0],
      ["Upgrade model to v1.38", "open", 0],
      ["Upgrade model to Kubernetes v1.37", "open", 0],
    ]);
  },
);

it.each(RELEASES)("still sees that people have changed the commit of %s", async (release) => {
  const { world } = await leftBy(release);
  // The first trailer's seal covers the dates too, so an empty amend breaks it.
  const theirs = world.people.amend(BRANCH, release === "4bf57f6" ? {} : { "theirs.txt": "" });
  expect((await world.runByHand({ force: true })).result).toBe("held");
  expect(world.github.commitOf(BRANCH)).toBe(theirs);
});
