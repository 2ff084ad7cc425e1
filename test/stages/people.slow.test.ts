import { describe, expect, it } from "vitest";
import { MAINTAINER, OUTSIDER, PRIVATE_MEMBER } from "../support/fake/state.ts";
import { createQuickWorld } from "../support/in-process.ts";
import { BRANCH } from "../support/world.ts";

describe("people's work on the branch", () => {
  it.each([
    ["a commit", (people) => people.commit(BRANCH, { "fix.txt": "theirs" })],
    ["an amend that keeps author and message", (people) => people.amend(BRANCH, { "model.txt": "theirs" })],
    ["an amend that changes no file", (people) => people.amend(BRANCH, {})],
  ])("%s is never overwritten, and the bot says so once", async (_, work) => {
    const world = await createQuickWorld();
    await world.run();
    const theirs = work(world.people);
    world.kubernetes.structuralPatch("1.36.1");
    expect(await world.run()).toMatchObject({ exitCode: 0, result: "held", ranSteps: false });
    expect(await world.runByHand({ force: true })).toMatchObject({ result: "held", writes: [] });
    expect(world.github.commitOf(BRANCH)).toBe(theirs);
    expect(world.github.pulls[0].comments).toHaveLength(1);
  });

  it("survives force after the pull request was closed, until the branch is deleted", async () => {
    const world = await createQuickWorld();
    await world.run();
    const theirs = world.people.commit(BRANCH, { "fix.txt": "theirs" });
    world.people.close(world.github.pulls[0]);
    expect((await world.runByHand({ force: true })).result).toBe("held");
    expect(world.github.commitOf(BRANCH)).toBe(theirs);
    world.people.deleteBranch(BRANCH);
    expect((await world.runByHand({ force: true })).result).toBe("opened");
  });

  it("survives when it arrives between the bot's last look and its push", async () => {
    const world = await createQuickWorld();
    await world.run();
    world.kubernetes.structuralPatch("1.36.1");
    let theirs;
    world.github.beforePush = () => {
      theirs ??= world.people.commit(BRANCH, { "fix.txt": "theirs" });
    };
    expect((await world.run()).result).toBe("failed");
    expect(world.github.commitOf(BRANCH)).toBe(theirs);
    expect((await world.run()).result).toBe("held");
  });

  it("does not include a pull request that a maintainer opened from the untouched branch", async () => {
    const world = await createQuickWorld();
    world.github.allows.pullRequests = false;
    await world.run();
    const theirs = world.github.add({ title: "Ours", body: "By hand", branch: BRANCH, base: "main" });
    expect((await world.run()).outputs).toMatchObject({
      result: "updated",
      "pull-request-number": String(theirs.number),
    });
    expect(theirs).toMatchObject({ title: "Ours", body: expect.stringMatching(/^By hand\n\n<!--.*Fixes #1/s) });
    expect(await world.run()).toMatchObject({ result: "unchanged", ranSteps: false, writes: [] });
  });
});

describe("people's work in the issue", () => {
  it("survives, even when it is done while the steps run", async () => {
    const world = await createQuickWorld();
    await world.run();
    const issue = world.issueFor("v1.36");
    issue.title = "Our title";
    issue.body = `Note above.\n\n${issue.body.replace("[x] Update the model", "[ ] Update the model")}`.replaceAll(
      "\n",
      "\r\n",
    );
    world.kubernetes.structuralPatch("1.36.1");
    world.github.beforePush = () => {
      issue.body += "\r\n\r\nNote below.";
    };
    await world.run();
    expect(issue.title).toBe("Our title");
    expect(issue.body).toMatch(/^Note above.*report for v1.36.1.*\[ \] Update the model.*Note below/s);
    expect(world.github.pulls[0].body).toContain("Part of #1");
    expect((await world.run()).writes).toEqual([]);
  });

  it.each([
    ["Upgrade model to 1.36.0", MAINTAINER],
    ["upgrade model to Kubernetes V1.36 (Sample Name)", PRIVATE_MEMBER],
  ])("is adopted: %s", async (title, author) => {
    const world = await createQuickWorld();
    const issue = world.github.add({ title, author, body: "Our plan." });
    expect((await world.run()).outputs["issue-number"]).toBe("1");
    expect(issue).toMatchObject({ title, body: expect.stringMatching(/^Our plan.*\[x\] Update the model/s) });
    expect((await world.run()).writes).toEqual([]);
    expect(world.github.issues).toHaveLength(2);
  });

  it("stays closed, and gets no twin", async () => {
    const world = await createQuickWorld();
    await world.run();
    for (const issue of world.github.issues) world.people.close(issue);
    world.kubernetes.structuralPatch("1.36.1");
    expect((await world.run()).result).toBe("updated");
    expect(world.github.issues.map(({ state }) => state)).toEqual(["closed", "closed"]);
  });
});

describe("whose markers count", () => {
  it("not an outsider's, in an issue, a comment or a pull request from a fork's branch of the same name", async () => {
    const model = await createQuickWorld();
    await model.run();
    const [tracking, next, pull] = model.github.items;

    const world = await createQuickWorld();
    const fork = { branch: BRANCH, base: "main", fork: "outsider/client" };
    const copy = ({ title, body }, fields?) => world.github.add({ title, body, author: OUTSIDER, ...fields });
    const forged = [
      copy(tracking),
      copy(next),
      copy(tracking, { state: "closed", stateReason: "not_planned" }),
      copy(pull, fork),
      copy(pull, { ...fork, state: "closed" }),
      copy(pull, { ...fork, fork: "acme/fork-of-client", author: MAINTAINER }),
      copy(pull, { branch: BRANCH, base: "main", state: "closed", closedHead: "e".repeat(40) }),
    ];
    const adopted = world.github.add({ title: tracking.title });
    world.github.addComment(adopted, tracking.comments[0].body, OUTSIDER);
    const before = structuredClone([forged, adopted.comments[0]]);

    expect((await world.run()).outputs).toMatchObject({ result: "opened", "issue-number": String(adopted.number) });
    expect([forged, adopted.comments[0]]).toEqual(before);
    expect(adopted.comments).toHaveLength(2);
  });

  it("those written under another token", async () => {
    const world = await createQuickWorld();
    world.github.tokens.set("ghp_personal", PRIVATE_MEMBER);
    await world.run({ inputs: { token: "ghp_personal" } });
    expect(await world.run()).toMatchObject({ result: "unchanged", writes: [] });
  });
});
