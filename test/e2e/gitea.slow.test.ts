import { beforeAll, expect, it } from "vitest";
import { shell } from "../support/checkouts.ts";
import { createGiteaWorld, expectQuiet, startGitea } from "../support/gitea.ts";
import { Kubernetes } from "../support/kubernetes.ts";
import { describeWith } from "../support/needs.ts";
import { git } from "../support/scratch.ts";
import { BRANCH } from "../support/world.ts";

const names = (labels) => labels.map(({ name }) => name);

describeWith(["TEST_GITEA", "TEST_GIT_TOOLS"], "on Gitea", ({ TEST_GITEA, TEST_GIT_TOOLS }) => {
  let gitea;
  beforeAll(async () => {
    gitea = await startGitea(TEST_GITEA);
  });

  async function inReview(options?) {
    const world = await createGiteaWorld(gitea, options);
    expect(await world.run()).toMatchObject({ result: "opened", error: "", outputs: { "pull-request-number": "3" } });
    return world;
  }

  it.concurrent("two releases go from upcoming to merged, with the owner's token", async () => {
    const kubernetes = new Kubernetes().release("1.35.0", { day: "2025-12-17" });
    const config = { issue: { labels: ["model"] }, pullRequest: { labels: ["model"] }, verify: [{ run: "true" }] };
    const world = await createGiteaWorld(gitea, { kubernetes, config });
    await world.api("POST", "labels", { name: "model", color: "#ededed" });

    for (const [minor, issue, pull, style] of [
      ["1.36", 1, 3, "squash"],
      ["1.37", 2, 5, "merge"],
    ]) {
      expect(await world.run()).toMatchObject({ result: "up-to-date", outputs: { "next-issue-number": `${issue}` } });
      kubernetes.release(`${minor}.0-rc.0`);
      expect((await world.run()).result).toBe("previewed");
      kubernetes.release(`${minor}.0`);
      expect(await world.run()).toMatchObject({ result: "opened", warnings: "" });
      await expectQuiet(world, "unchanged");

      const { head, labels, body } = await world.get(`pulls/${pull}`);
      expect(body).toContain(`Fixes #${issue}.`);
      expect([labels, await world.get(`issues/${issue}/labels`)].map(names)).toEqual([["model"], ["model"]]);
      expect(await world.get(`issues/${issue}/comments`)).toHaveLength(1);
      expect(await world.get(`statuses/${head.sha}`)).toMatchObject([{ status: "success" }]);
      await world.merge(pull, style);
      expect(await world.fileOn("main", "model.txt")).toBe(`${minor}.0\n`);
    }
    await expectQuiet(world, "up-to-date");
    expect((await world.posts()).items.map(({ title, state }) => [title, state]).reverse()).toEqual([
      ["Upgrade model to v1.36", "closed"],
      ["Upgrade model to v1.37", "closed"],
      ["Upgrade model to Kubernetes v1.36", "closed"],
      ["Upgrade model to v1.38", "open"],
      ["Upgrade model to Kubernetes v1.37", "closed"],
    ]);
  });

  it.concurrent("a conflict is rebuilt, and a person's commit is left alone", async () => {
    const world = await inReview();
    const base = world.commit("main", { "model.txt": "edited on main\n" });
    const isMergeable = (is) => world.eventually(async () => expect((await world.get("pulls/3")).mergeable).toBe(is));
    await isMergeable(false);
    expect((await world.run()).result).toBe("updated");
    expect(git(world.clone(BRANCH), "merge-base", "HEAD", "origin/main")).toBe(base);
    await isMergeable(true);

    const theirs = world.commit(BRANCH, { "fix.txt": "theirs" });
    world.kubernetes.structuralPatch("1.36.1");
    expect(await world.run({ inputs: { force: true } })).toMatchObject({ result: "held", ranSteps: false });
    await expectQuiet(world, "held");
    expect(world.commitOf(BRANCH)).toBe(theirs);
    expect(await world.get("issues/3/comments")).toHaveLength(1);
  });

  it.concurrent("a decline holds after its branch is deleted, until force", async () => {
    const world = await inReview();
    await world.api("PATCH", "pulls/3", { state: "closed" });
    await world.api("DELETE", `branches/${BRANCH}`);
    await expectQuiet(world, "declined");
    expect((await world.run({ inputs: { force: true } })).outputs).toMatchObject({ "pull-request-number": "4" });
  });

  it.concurrent("a file in Git LFS arrives with its content", async () => {
    const world = await createGiteaWorld(gitea, { files: { ".gitattributes": "model.txt filter=lfs -text\n" } });
    const [workspace, env] = [world.checkout(), { PATH: `${process.env.PATH}:${TEST_GIT_TOOLS}` }];
    shell(workspace, "git lfs install --local", env);
    expect(await world.run({ workspace, env })).toMatchObject({ result: "opened", warnings: "" });
    await world.merge(3, "squash");
    expect(await world.get("raw/model.txt")).toContain("oid sha256:");
    expect(await world.fileOn("main", "model.txt")).toBe("1.36.0\n");
  });

  it.concurrent("a failed step makes a draft, which is not built daily and is ready once the step passes", async () => {
    const world = await createGiteaWorld(gitea, { config: { verify: [{ run: "test -f fixed" }] } });
    const title = "Upgrade model to Kubernetes v1.36 (Sample Name)";
    expect((await world.run()).result).toBe("failed");
    expect(await world.get("pulls/3")).toMatchObject({ draft: true, title: `WIP: ${title}` });
    await expectQuiet(world, "unchanged");
    world.commit("main", { fixed: "" });
    expect((await world.run({ event: "workflow_dispatch" })).result).toBe("updated");
    expect(await world.get("pulls/3")).toMatchObject({ draft: false, title });
  });

  it.concurrent("a collaborator's token warns of a missing label, and of an author whom it may not ask about", async () => {
    const world = await createGiteaWorld(gitea, { bot: "writer", config: { issue: { labels: ["absent"] } } });
    await world.api("POST", "issues", { title: "Upgrade model to v1.36" }, "stranger");
    const { outputs, warnings } = await world.run();
    expect(outputs).toMatchObject({ result: "opened", "issue-number": "2" });
    expect(warnings).toContain("Treating stranger as an outsider");
    expect(warnings).toContain("labels that do not exist: absent");
    await expectQuiet(world, "unchanged");
  });

  it.concurrent("an issue that was passed over is closed, though Gitea keeps no reason", async () => {
    const world = await inReview({ config: { strategy: "latest" } });
    world.kubernetes.release("1.37.0");
    expect((await world.run()).outputs).toMatchObject({ result: "opened", "pull-request-number": "5" });
    await world.merge(5, "rebase");
    expect((await world.run()).result).toBe("up-to-date");
    expect((await world.get("issues?state=open")).map(({ title }) => title)).toEqual(["Upgrade model to v1.38"]);
  });

  it.concurrent("`commit.sign` is refused before anything is posted", async () => {
    const world = await createGiteaWorld(gitea, { config: { commit: { sign: true } } });
    expect((await world.run()).error).toContain("Remove `commit.sign`");
    expect((await world.posts()).items).toEqual([]);
  });
});
