import { expect, it } from "vitest";
import { createGiteaWorld, startGitea } from "../../support/gitea.ts";
import { describeWith } from "../../support/needs.ts";
import { git } from "../../support/scratch.ts";
import { BUMP, FILES, PINS, reviewOf } from "./support.ts";

describeWith(["TEST_GITEA"], "on Gitea", ({ TEST_GITEA }) => {
  it("another account's pull request gets one comment if it moves the pin, and none otherwise", async () => {
    const gitea = await startGitea(TEST_GITEA);
    const world = await createGiteaWorld(gitea, { config: { pins: PINS }, files: FILES });
    const remote = git(world.clone("main"), "remote", "get-url", "origin");
    async function propose(head, files) {
      await world.api("POST", "branches", { new_branch_name: head }, "writer");
      world.commit(head, files);
      return (await world.eventually(() => world.api("POST", "pulls", { head, base: "main", title: head }, "writer")))
        .number;
    }
    /** Gitea's runner checks out the pull request's head, not a merge. */
    async function review(number, branch, inputs?) {
      const head = world.commitOf(branch);
      await world.eventually(async () => expect((await world.get(`pulls/${number}`)).head.sha).toBe(head));
      return world.run(reviewOf(number, head, remote, branch, inputs));
    }
    const commentsOn = (number) => world.get(`issues/${number}/comments`);

    const [bump, other] = [await propose("bump", BUMP), await propose("other", { "notes.txt": "No pin moves.\n" })];
    expect(await review(bump, "bump", { token: gitea.tokens.readOnly })).toMatchObject({
      result: "reviewed",
      exitCode: 0,
    });
    expect(await commentsOn(bump)).toEqual([]);

    expect(await review(bump, "bump")).toMatchObject({ result: "reviewed", error: "", outputs: { affected: "1" } });
    const posted = await commentsOn(bump);
    expect(posted).toMatchObject([{ body: expect.stringMatching(/deploy\/pod\.yaml#L6.*Pins that lag/s) }]);
    const [link] = /(?<=<)http[^>]*pod\.yaml/.exec(posted[0].body);
    expect(await (await fetch(link)).text()).toContain("only35");

    expect((await review(bump, "bump")).result).toBe("reviewed");
    expect(await commentsOn(bump)).toEqual(posted);

    world.commit("bump", { Makefile: "KUBERNETES = 1.36\n", "deploy/pod.yaml": "" });
    expect((await review(bump, "bump")).outputs).toMatchObject({ result: "reviewed", affected: "0" });
    const followed = await commentsOn(bump);
    expect(followed).toMatchObject([{ id: posted[0].id, body: expect.stringContaining("No file was found") }]);
    expect(followed[0].body).not.toContain("Pins that lag");

    expect((await review(other, "other")).result).toBe("unchanged");
    // Nor does it move the pin once the base has.
    world.commit("main", BUMP);
    expect(await review(other, "other")).toMatchObject({ result: "unchanged", error: "" });
    expect(await commentsOn(other)).toEqual([]);
  });
});
