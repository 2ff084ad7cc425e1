import { describe, expect, it } from "vitest";
import { Remote } from "../../src/git/remote.ts";
import { WorkingTree } from "../../src/git/working-tree.ts";
import { shell } from "../support/checkouts.ts";
import { FAULTS } from "../support/fake/server.ts";
import { commitAll, git, scratch } from "../support/scratch.ts";
import { BRANCH, createWorld } from "../support/world.ts";

const TIMEOUT = "Unable to determine if workflow can be created or updated due to timeout";

/** Has the server refuse a push in GitHub's words, so many times. */
function refusePushes({ github }, times) {
  const hook = `#!/bin/sh\necho >> attempts; [ $(wc -l < attempts) -gt ${times} ] || { echo "${TIMEOUT}"; exit 1; }`;
  shell(github.bare, `mkdir -p hooks; cat > hooks/pre-receive <<'END'\n${hook}\nEND\nchmod +x hooks/pre-receive`);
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
