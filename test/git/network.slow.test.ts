import { readFileSync } from "node:fs";
import { describe, expect, it, vi } from "vitest";
import { writeCommits } from "../../src/git/commits.ts";
import { Remote } from "../../src/git/remote.ts";
import { WorkingTree } from "../../src/git/working-tree.ts";
import { GitRepository } from "../../src/upstreams/git-repository.ts";
import { shell } from "../support/checkouts.ts";
import { FAULTS } from "../support/fake/server.ts";
import { commitAll, git, scratch } from "../support/scratch.ts";
import { BRANCH, createWorld } from "../support/world.ts";

const TIMEOUT = "Unable to determine if workflow can be created or updated due to timeout";

function beforeEachPush({ github }, script) {
  shell(github.bare, `mkdir -p hooks; cat > hooks/pre-receive <<'END'\n#!/bin/sh\n${script}\nEND\nchmod +x hooks/*`);
}

/** Has the server refuse a push in GitHub's words, so many times. */
function refusePushes(world, times) {
  beforeEachPush(world, `echo >> attempts; [ $(wc -l < attempts) -gt ${times} ] || { echo "${TIMEOUT}"; exit 1; }`);
}

describe("a push is tried again", () => {
  it("when GitHub's check for workflow files times out", async () => {
    const world = await createWorld();
    refusePushes(world, 1);
    expect((await world.run()).result).toBe("opened");
  });

  it("and no rule of the repository is blamed when that goes on", async () => {
    const world = await createWorld();
    refusePushes(world, 99);
    const { result, error } = await world.run();
    expect([result, error]).toEqual(["failed", expect.stringContaining(TIMEOUT)]);
    expect(error).not.toContain("A rule of the repository");
  });

  it.each(Object.keys(FAULTS).filter((fault) => fault !== "rate limit"))("after this fault: %s", async (fault) => {
    const world = await createWorld();
    let pushes = 0;
    world.traffic.fault = ({ isGit, isWrite }) => (isGit && isWrite && pushes++ === 0 ? fault : undefined);
    expect(await world.run()).toMatchObject({ result: "opened", error: "" });
    expect(world.fileOn(BRANCH, "model.txt")).toBe("1.36.0");
  });
});

it("opens and refreshes a pull request from a sparse, blobless checkout", async () => {
  const files = { "docs/guide.txt": "A guide", "model/old.txt": "old" };
  const world = await createWorld({ files, config: { generate: [{ run: "date +%N > model/new.txt" }] } });
  world.github.git("config", "uploadpack.allowFilter", "true");
  const sparseCheckout = () => {
    const workspace = scratch();
    const clone = `git clone -q --depth=1 --filter=blob:none --sparse file://${world.github.bare} .`;
    // As without `persist-credentials`, the checkout can fetch nothing more.
    shell(workspace, `${clone}; git sparse-checkout set model .github; git remote set-url origin ${workspace}/gone`);
    return workspace;
  };
  expect(await world.run({ workspace: sparseCheckout() })).toMatchObject({ result: "opened" });
  expect(await world.runByHand({ force: true }, { workspace: sparseCheckout() })).toMatchObject({ result: "updated" });

  // The base moves on after the checkout, so the server offers no commit that the checkout has.
  world.people.commit("main", { "docs/more.txt": "More" });
  const workspace = sparseCheckout();
  world.people.commit("main", { "docs/guide.txt": "A better guide" });
  expect(await world.runByHand({ force: true }, { workspace })).toMatchObject({ result: "updated", error: "" });
  expect(world.fileOn(BRANCH, "docs/guide.txt")).toBe("A guide");
});

it("brings a branch's own files into a blobless checkout", async () => {
  const origin = commitAll(scratch({ "docs/guide.txt": "A guide" }));
  shell(origin, "git config uploadpack.allowFilter true; git checkout -qb theirs; echo fix > fix.txt; git add -A");
  shell(origin, "git commit -qm Fix; git checkout -q main");
  const workspace = scratch();
  shell(
    workspace,
    `git clone -q --depth=1 --filter=blob:none --sparse file://${origin} .; git remote set-url origin gone`,
  );
  await new Remote(await WorkingTree.open(workspace), { url: `file://${origin}`, token: "any" }).download("theirs");
  expect(git(workspace, "cat-file", "blob", `${git(origin, "rev-parse", "theirs")}:fix.txt`)).toBe("fix");
});

describe("a workflow file that changes on the base during the build", () => {
  const WORKFLOW = ".github/workflows/ci.yml";
  const REFUSAL = `refusing to allow a GitHub App to create or update workflow ${WORKFLOW} without workflows permission`;

  async function runWhileBaseGets(files, config?) {
    const world = await createWorld({ files: { [WORKFLOW]: "old" }, config });
    const isAsOnMain = "git diff --quiet main $new -- .github/workflows";
    beforeEachPush(world, `read old new ref; ${isAsOnMain} || { echo "${REFUSAL}"; exit 1; }`);
    const workspace = world.checkout();
    const base = world.people.commit("main", files);
    return { world, base, ...(await world.run({ workspace })) };
  }

  it("has the same changes committed on the new base", async () => {
    const { world, base, result, error } = await runWhileBaseGets({ [WORKFLOW]: "new" });
    expect([result, error]).toEqual(["opened", ""]);
    expect(world.github.git("diff", "--name-only", base, BRANCH)).toBe("model.txt\nversion.txt");
    expect(await world.run()).toMatchObject({ result: "unchanged", writes: [] });
  });

  it("asks for a new run, not another token, if a file of the upgrade has changed too", async () => {
    const { error } = await runWhileBaseGets({ [WORKFLOW]: "new", "model.txt": "theirs" });
    expect(error).toMatch(/So did "model.txt".*Start a new run/);
    expect(error).not.toContain("`token`");
  });

  it("still asks for another token when the upgrade itself changes a workflow", async () => {
    const config = { generate: [{ run: `echo ours > ${WORKFLOW}` }], pullRequest: { workflowFiles: true } };
    expect((await runWhileBaseGets({ "other.txt": "" }, config)).error).toContain("Pass one as `token`");
  });
});

describe("after a push to the base", () => {
  it.each([
    ["a linked file", "link.txt", "kubernetes={version}"],
    ["a `match` that ends in the file's last newline", "version.txt", "kubernetes={version}\n"],
  ])("the pin is still read with %s", async (_, file, match) => {
    const world = await createWorld({ config: { pins: [{ file, match }] } });
    const linked = world.github.linkedCheckout("main");
    shell(linked, "ln -s version.txt link.txt; git add -A; git commit -qm Link");
    world.github.takeBranchFrom(linked, "main");
    const [first, second] = [world.checkout(), world.checkout()];

    world.people.commit("main", { "other.txt": "" });
    expect(await world.run({ workspace: first })).toMatchObject({ result: "opened", error: "" });
    world.people.commit("main", { "version.txt": "kubernetes=1.36.0\n" });
    const { error } = await world.runByHand({ force: true }, { workspace: second });
    expect(error).toContain('The checkout pins 1.35.0, but "main" has moved on to 1.36.0.');
  });
});

describe.each(["sha1", "sha256"])("a repository that hashes with %s", (format) => {
  function origin() {
    const server = scratch({ "a/b/file.txt": "first" });
    shell(
      `${server}/a/b`,
      `git init -q -b main --object-format=${format}; git add -A; git commit -qm First; git tag v1`,
    );
    vi.stubEnv("GIT_DEFAULT_HASH", format === "sha1" ? "sha256" : "sha1");
    return { server, folder: `${server}/a/b` };
  }

  it("takes a push on top of a downloaded tip, also from a later run in that checkout, with no maintenance", async () => {
    const { folder } = origin();
    const workspace = scratch();
    git(workspace, "clone", "-q", "--depth=1", `file://${folder}`, ".");
    shell(
      folder,
      "git checkout -qb theirs; for n in 1 2; do git commit -qm $n --allow-empty; done; git checkout -q main",
    );
    const tree = await WorkingTree.open(workspace);
    const trace = `${scratch()}/trace`;
    vi.stubEnv("GIT_TRACE", trace);
    const remote = () => new Remote(tree, { url: `file://${folder}`, token: "any" });

    const parent = await remote().download("theirs");
    expect(readFileSync(trace, "utf8")).not.toContain("maintenance run");
    const commit = await writeCommits(tree, { commits: [{ message: "Ours", changes: [] }], parent, signOff: false });
    await remote().push("theirs", commit, parent);
    expect(git(folder, "log", "--format=%s", "theirs")).toBe("Ours\n2\n1\nFirst");
  });

  it("serves as an upstream", async () => {
    vi.stubEnv("KUBE_MODEL_BOT_UPSTREAM_SERVER", `file://${origin().server}`);
    const target = `${scratch()}/v1`;
    await new GitRepository("a/b").download("refs/tags/v1", ["/*"], target);
    expect(readFileSync(`${target}/file.txt`, "utf8")).toBe("first");
  });
});
