import { describe, expect, it } from "vitest";
import { createMemoryWorld } from "../../support/in-process.ts";
import { BRANCH, CONFIG_FILE, configFile } from "../../support/world.ts";

const FIRST = { file: "version.txt", match: "kubernetes={version}" };

async function refresh(world) {
  const [pull] = world.github.pulls;
  expect(await world.runOnComment(world.people.comment(pull, "/kube-model-bot refresh"))).toMatchObject({ error: "" });
  return pull;
}

describe("a follow-up about a digest", () => {
  const image = (version, digit) => `image: kindest/node:v${version}@sha256:${digit.repeat(64)}\n`;
  const pins = [FIRST, { file: "kind.yaml", match: "kindest/node:v{version}" }];
  const files = { "kind.yaml": image("1.35.0", "a") };

  it("is not made when a step has renewed the digest", async () => {
    const generate = [{ run: "sed -i '/sha256/s/aa/bb/g' kind.yaml" }];
    const world = await createMemoryWorld({ config: { pins, generate }, files });
    await world.run();
    expect([world.fileOn(BRANCH, "kind.yaml"), world.github.pulls[0].draft]).toEqual([
      image("1.36.0", "b").trim(),
      false,
    ]);
  });

  it("outlasts a person's edit of another line, and goes with the digest", async () => {
    const world = await createMemoryWorld({ config: { pins }, files });
    await world.run();
    world.people.commit(BRANCH, { "kind.yaml": `# A remark\n${image("1.36.0", "a")}` });
    expect(await refresh(world)).toMatchObject({ draft: true, body: expect.stringContaining("kind.yaml:2") });
    world.people.commit(BRANCH, { "kind.yaml": image("1.36.0", "b") });
    expect((await refresh(world)).draft).toBe(false);
  });
});

describe("`refresh` makes the edits that the branch lacks", () => {
  it("for a pin that the base's configuration has gained", async () => {
    const world = await createMemoryWorld({ files: { "README.md": "Tested on 1.35.\n" } });
    await world.run();
    world.people.commit(BRANCH, { "theirs.txt": "" });
    world.people.commit("main", {
      [CONFIG_FILE]: configFile({ pins: [FIRST, { file: "README.md", match: "on {minor}" }] }),
    });
    await refresh(world);
    expect(world.fileOn(BRANCH, "README.md")).toBe("Tested on 1.36.");
  });

  it("for the repository's own version, once, on a branch that was reset to the base", async () => {
    const config = { pins: [FIRST, { file: "own.txt", match: "{own}" }], ownVersion: { bump: "minor" } };
    const world = await createMemoryWorld({ config, files: { "own.txt": "4.2.0\n" } });
    await world.run();
    world.github.setBranch(BRANCH, world.github.commitOf("main"));
    for (const _ of ["first", "again"]) {
      await refresh(world);
      expect(["version.txt", "own.txt"].map((file) => world.fileOn(BRANCH, file))).toEqual([
        "kubernetes=1.36.0",
        "4.3.0",
      ]);
    }
  });
});

it("the pull request leads with the affected files as they will be after the merge, and is ready", async () => {
  const pod = "apiVersion: v1\nkind: Pod\nspec:\n  only35: x\n";
  const generate = [{ run: "sed -i /only35/d mended.yaml" }];
  const world = await createMemoryWorld({
    config: { generate, issue: false },
    files: { "kept.yaml": pod, "mended.yaml": pod },
  });
  expect((await world.run()).outputs.affected).toBe("1");
  const [{ body, draft }] = world.github.pulls;
  const headings = body.match(/^## .*/gm);
  expect(headings.lastIndexOf("## Affected files")).toBe(0);
  expect([body.includes("kept.yaml#L4"), body.includes("mended.yaml#"), draft]).toEqual([true, false, false]);
});
