import { readdirSync } from "node:fs";
import { beforeAll, expect, it } from "vitest";
import { createGiteaWorld, expectQuiet, startGitea } from "../support/gitea.ts";
import { describeWith } from "../support/needs.ts";
import { git, scratch } from "../support/scratch.ts";
import { BRANCH, CONFIG_FILE, configFile } from "../support/world.ts";

const PULL = 3;
const REFRESH = "/kube-model-bot refresh";
const image = (version, digit) => `node:v${version}@sha256:${digit.repeat(64)}\n`;

/** The bot cannot know the new image's digest, so that is left for a person. The generated file depends on it. */
const WITH_FOLLOW_UP = {
  files: { "image.txt": image("1.35.0", "a") },
  config: {
    pins: [
      { file: "version.txt", match: "kubernetes={version}" },
      { file: "image.txt", match: "node:v{version}" },
    ],
    generate: [{ run: "cat image.txt > model.txt; cat extra.txt >> model.txt || true" }],
  },
};

const historyOf = (world, branch) => git(world.clone(branch), "rev-list", "HEAD").split("\n");
const lastComment = async (world) => (await world.get(`issues/${PULL}/comments`)).at(-1).body;

describeWith(["TEST_GITEA"], "commands on Gitea", ({ TEST_GITEA }) => {
  let gitea;
  beforeAll(async () => {
    gitea = await startGitea(TEST_GITEA);
  });

  async function inReview(options?) {
    const world = await createGiteaWorld(gitea, options);
    expect(await world.run()).toMatchObject({ result: "opened", error: "" });
    return world;
  }

  it.concurrent("`refresh` goes on from the commit that settles a follow-up, with the base's configuration", async () => {
    const world = await inReview(WITH_FOLLOW_UP);
    expect(await world.get(`pulls/${PULL}`)).toMatchObject({
      draft: true,
      body: expect.stringContaining("Left for a person"),
    });
    const theirs = world.commit(BRANCH, {
      "image.txt": image("1.36.0", "b"),
      [CONFIG_FILE]: configFile({ generate: [{ run: "echo from the branch > model.txt" }] }),
    });

    const { result, error, commentId } = await world.comment(PULL, REFRESH);
    expect([result, error]).toEqual(["updated", ""]);
    const { draft, title, body } = await world.get(`pulls/${PULL}`);
    expect({ draft, title }).toEqual({ draft: false, title: "Upgrade model to Kubernetes v1.36 (Sample Name)" });
    expect(body).toContain("Fixes #1.");
    expect(body).not.toContain("Left for a person");
    expect(await world.fileOn(BRANCH, "model.txt")).toBe(image("1.36.0", "b"));
    const [tip, parent] = historyOf(world, BRANCH);
    expect(parent).toBe(theirs);
    expect(await world.get(`issues/comments/${commentId}/reactions`)).toMatchObject([{ content: "eyes" }]);
    expect(await lastComment(world)).toContain("Updated the pull request");

    world.kubernetes.structuralPatch("1.36.1");
    expect(await world.run({ inputs: { force: true } })).toMatchObject({ result: "held", ranSteps: false });
    await expectQuiet(world, "held");
    expect(world.commitOf(BRANCH)).toBe(tip);
  });

  it.concurrent('`refresh` goes on after "Update branch", and a follow-up stays until it is settled', async () => {
    const world = await inReview(WITH_FOLLOW_UP);
    world.commit("main", { "extra.txt": "from main\n" });
    await world.eventually(() => world.api("POST", `pulls/${PULL}/update`, undefined, "writer"));
    const merge = world.commitOf(BRANCH);
    expect((await world.run()).result).toBe("held");

    expect(await world.comment(PULL, REFRESH)).toMatchObject({ result: "updated", error: "" });
    expect(await world.fileOn(BRANCH, "model.txt")).toBe(`${image("1.36.0", "a")}from main\n`);
    expect((await world.get(`pulls/${PULL}`)).draft).toBe(true);

    const theirs = world.commit(BRANCH, { "image.txt": image("1.36.0", "b") });
    expect((await world.comment(PULL, REFRESH)).result).toBe("updated");
    await world.merge(PULL, "merge");
    expect(historyOf(world, "main")).toEqual(expect.arrayContaining([merge, theirs]));
    expect((await world.run()).result).toBe("up-to-date");
    expect((await world.get("issues/1")).state).toBe("closed");
  });

  it.concurrent("`recreate` keeps people's commits under the branch that it names, and takes its own back", async () => {
    const world = await inReview();
    const theirs = world.commit(BRANCH, { "fix.txt": "theirs" });
    const base = world.commit("main", { "unrelated.txt": "" });
    expect(await world.comment(PULL, "/kube-model-bot recreate", "owner")).toMatchObject({
      result: "updated",
      error: "",
    });
    const [, kept] = /kept in the branch `(.+?)`/.exec(await lastComment(world));
    expect(world.commitOf(kept)).toBe(theirs);
    expect(historyOf(world, BRANCH).indexOf(base)).toBe(2);

    world.kubernetes.structuralPatch("1.36.1");
    expect((await world.run()).result).toBe("updated");
  });

  it.concurrent("a stranger's command and a reader's do nothing", async () => {
    const world = await inReview();
    const tip = world.commitOf(BRANCH);
    for (const user of ["stranger", "reader"]) {
      const { commentId, ...run } = await world.comment(PULL, "/kube-model-bot recreate", user);
      expect(run).toMatchObject({ result: "unchanged", error: "", ranSteps: false });
      expect((await world.get(`issues/comments/${commentId}/reactions`)) ?? []).toEqual([]);
    }
    expect(await world.get(`issues/${PULL}/comments`)).toHaveLength(2);
    expect(world.commitOf(BRANCH)).toBe(tip);
  });

  it.concurrent("a comment's text reaches no shell and no step, and an unknown command gets the list", async () => {
    const folder = scratch();
    const world = await inReview({ config: { verify: [{ run: "! env | grep 'touch '" }] } });
    const text = `$(touch ${folder}/a) \`touch ${folder}/b\` "; touch ${folder}/c; '; touch ${folder}/d`;
    expect(await world.comment(PULL, `${REFRESH} ${text}`)).toMatchObject({ error: "", ranSteps: true });
    expect(await world.comment(PULL, `/kube-model-bot ${text}`)).toMatchObject({ error: "", ranSteps: false });
    expect(readdirSync(folder)).toEqual([]);
    expect(await lastComment(world)).toMatch(/The commands are:.*refresh.*recreate/s);
    expect(await lastComment(world)).not.toContain("touch");
  });
});
