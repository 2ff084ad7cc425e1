import { describe, expect, it } from "vitest";
import { createQuickWorld } from "../support/in-process.ts";
import { Kubernetes, sampleTypes } from "../support/kubernetes.ts";

const PATCH_BRANCH = "kube-model-bot/model/v1.35-patch";
const at135 = () => new Kubernetes().release("1.35.0", { day: "2025-12-17" });

describe("a patch of the pinned minor", () => {
  it("gets a pull request without an issue, and the next patch another on the same branch", async () => {
    const world = await createQuickWorld({ kubernetes: at135().structuralPatch("1.35.1") });
    expect((await world.run()).outputs).toMatchObject({ result: "opened", branch: PATCH_BRANCH, "issue-number": "" });
    expect(world.github.issues.map(({ title }) => title)).toEqual(["Upgrade model to v1.36"]);
    expect(world.github.pulls[0].title).toBe("Update model to Kubernetes v1.35.1");

    world.people.commit(PATCH_BRANCH, { "fix.txt": "merged along with it" });
    world.people.merge(world.github.pulls[0]);
    world.kubernetes.structuralPatch("1.35.2");
    expect((await world.run()).outputs).toMatchObject({
      result: "opened",
      version: "1.35.2",
      "previous-version": "1.35.1",
    });
  });

  it("gets none when it only rewords, and is not compared again", async () => {
    const world = await createQuickWorld({ kubernetes: at135().rewordingPatch("1.35.1") });
    expect(await world.run()).toMatchObject({ result: "up-to-date", ranSteps: false });
    expect(await world.run()).toMatchObject({ writes: [], log: expect.not.stringContaining("Comparing") });
    expect(world.github.pulls).toEqual([]);
    expect((await world.runByHand({ version: "1.35.1" })).result).toBe("opened");
  });

  it("is withdrawn when people apply it themselves, even though a newer one has reworded something", async () => {
    const world = await createQuickWorld({ kubernetes: at135().structuralPatch("1.35.1") });
    await world.run();
    world.kubernetes.release("1.35.2", {
      types: sampleTypes("1.35.2", { patch1: { type: "string", description: "Reworded." } }),
    });
    world.people.commit("main", { "version.txt": "kubernetes=1.35.1\n" });
    expect((await world.run()).result).toBe("up-to-date");
    expect(world.github.pulls.map(({ state }) => state)).toEqual(["closed"]);
  });

  it("gives way to a new minor", async () => {
    const world = await createQuickWorld({ kubernetes: at135().structuralPatch("1.35.1") });
    await world.run();
    world.kubernetes.release("1.36.0");
    await world.run();
    expect(world.github.pulls.map(({ branch, state }) => [branch, state])).toEqual([
      [PATCH_BRANCH, "closed"],
      ["kube-model-bot/model/v1.36", "open"],
    ]);
  });

  it("is nothing to a pin that holds only the minor", async () => {
    const config = { pins: [{ file: "version.txt", match: "release-{minor}" }] };
    const world = await createQuickWorld({
      kubernetes: at135().structuralPatch("1.35.1"),
      pin: "release-1.35",
      config,
    });
    expect((await world.run()).result).toBe("up-to-date");
    world.kubernetes.release("1.36.0");
    await world.run();
    expect(world.fileOn("kube-model-bot/model/v1.36", "version.txt")).toBe("kubernetes=release-1.36");
  });
});

describe("a prerelease", () => {
  it("is previewed from the first candidate on, in the comment that later holds the investigation", async () => {
    const world = await createQuickWorld({ kubernetes: at135().release("1.36.0-beta.0") });
    expect((await world.run()).result).toBe("up-to-date");
    world.kubernetes.release("1.36.0-rc.0").release("1.37.0-alpha.0");
    expect((await world.run()).outputs).toMatchObject({
      result: "previewed",
      version: "1.36.0-rc.0",
      "issue-number": "1",
    });
    const [issue] = world.github.issues;
    expect(issue.comments[0].body).toMatch(/preview/i);
    expect(issue.body).toMatch(/\[ \] Investigate.*preview for v1.36.0-rc.0/);
    expect((await world.run()).writes).toEqual([]);

    world.kubernetes.release("1.36.0");
    await world.run();
    expect(issue.comments).toHaveLength(1);
    expect(issue.comments[0].body).not.toMatch(/preview/i);
    expect(await world.runByHand({ version: "1.36.0-rc.0", force: true })).toMatchObject({
      result: "unchanged",
      writes: [],
    });
  });

  it("never gets a pull request, even by hand", async () => {
    const world = await createQuickWorld({ kubernetes: at135().release("1.36.0-beta.0") });
    expect(await world.runByHand({ version: "v1.36.0-beta.0" })).toMatchObject({
      result: "previewed",
      ranSteps: false,
    });
    expect(await world.runByHand({ version: "v1.36.0-beta.0" })).toMatchObject({ result: "unchanged", writes: [] });
    expect(world.github.pulls).toEqual([]);
  });
});

describe("two minors behind", () => {
  const kubernetes = () =>
    at135().release("1.36.0").release("1.37.0").rewordingPatch("1.36.1").structuralPatch("1.35.9");

  it("takes the lower one at its newest patch, whatever was published last", async () => {
    const world = await createQuickWorld({ kubernetes: kubernetes() });
    expect((await world.run()).outputs).toMatchObject({ result: "opened", version: "1.36.1" });
    expect(world.issueFor("v1.37").body).toContain("waits for the upgrade to v1.36");
  });

  it("takes the version that is asked for, and scheduled runs stay with it", async () => {
    const world = await createQuickWorld({ kubernetes: kubernetes() });
    expect((await world.runByHand({ version: " V1.37 " })).outputs).toMatchObject({
      result: "opened",
      version: "1.37.0",
    });
    expect(await world.run()).toMatchObject({ result: "unchanged", writes: [] });
  });
});
