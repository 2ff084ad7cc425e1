import { cpSync, readFileSync } from "node:fs";
import { beforeAll, expect, it } from "vitest";
import { createGiteaWorld, startGitea } from "../support/gitea.ts";
import { describeWith } from "../support/needs.ts";
import { MAIN } from "../support/runner.ts";
import { git, scratch, writeFiles } from "../support/scratch.ts";
import { BRANCH } from "../support/world.ts";

const [ISSUE, PULL] = [1, 3];
const NEW_CLASS = "generated/com/example/model/admissionregistration/v1/MutatingAdmissionPolicy.java";
const config = {
  generate: [
    { java: { output: "generated", package: "com.example.model", groups: ["admissionregistration.k8s.io"] } },
    { run: "cat notes.txt > copied.txt || true" },
  ],
};

/** The real releases of Kubernetes, as they were listed just before 1.36.0 until `releaseMinor` is called. */
function beforeTheRelease(upstream) {
  const real = `${upstream}/kubernetes/kubernetes`;
  const listed = JSON.parse(readFileSync(`${real}/releases.json`, "utf8"));
  const folder = scratch();
  const list = (pattern) => {
    const releases = listed.filter(({ tag_name }) => pattern.test(tag_name));
    writeFiles(folder, { "kubernetes/kubernetes/releases.json": JSON.stringify(releases) });
  };
  list(/^v1\.35\.0$/);
  for (const tag of ["v1.35.0", "v1.36.0"])
    cpSync(`${real}/${tag}`, `${folder}/kubernetes/kubernetes/${tag}`, { recursive: true });
  return { folder, releaseMinor: () => list(/^v1\.3[56]\.0$/) };
}

describeWith(["TEST_GITEA", "TEST_UPSTREAM"], "real releases on Gitea", ({ TEST_GITEA, TEST_UPSTREAM }) => {
  let gitea;
  beforeAll(async () => {
    gitea = await startGitea(TEST_GITEA);
  });

  it.concurrent.each([1, 3])(
    "1.36 goes from upcoming to merged, through a person's commit, in %i job(s)",
    async (jobs) => {
      const kubernetes = beforeTheRelease(TEST_UPSTREAM);
      const world = await createGiteaWorld(gitea, { kubernetes, config, jobs, main: MAIN });
      const replies = async () =>
        (await world.get(`issues/${PULL}/comments`)).filter(({ user }) => user.login === "owner");

      expect(await world.run()).toMatchObject({ result: "up-to-date", outputs: { "next-issue-number": `${ISSUE}` } });
      kubernetes.releaseMinor();
      expect(await world.run()).toMatchObject({ result: "opened", error: "" });
      expect(await world.get(`issues/${ISSUE}/comments`)).toMatchObject([
        { body: expect.stringContaining("MutatingAdmissionPolicy") },
      ]);

      const theirs = world.commit(BRANCH, { "notes.txt": "theirs\n" });
      expect(await world.comment(PULL, "/kube-model-bot refresh")).toMatchObject({ result: "updated", error: "" });
      expect(git(world.clone(BRANCH), "rev-parse", "HEAD^")).toBe(theirs);
      expect(await world.fileOn(BRANCH, "copied.txt")).toBe("theirs\n");
      expect(await replies()).toHaveLength(1);

      const refreshed = world.commitOf(BRANCH);
      expect(await world.comment(PULL, "/kube-model-bot recreate")).toMatchObject({ result: "updated", error: "" });
      const [, reply, ...more] = await replies();
      expect(more).toEqual([]);
      expect(world.commitOf(/kept in the branch `(.+?)`/.exec(reply.body)[1])).toBe(refreshed);
      expect(git(world.clone(BRANCH), "rev-list", "HEAD")).not.toContain(theirs);

      await world.merge(PULL, "squash");
      expect(await world.fileOn("main", NEW_CLASS)).toContain("class MutatingAdmissionPolicy");
      expect(await world.fileOn("main", "version.txt")).toBe("kubernetes=1.36.0\n");
      expect((await world.run()).result).toBe("up-to-date");
      expect((await world.get("issues?state=open")).map(({ title }) => title)).toEqual(["Upgrade model to v1.37"]);
    },
  );
});
