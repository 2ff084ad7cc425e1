import { describe, expect, it } from "vitest";
import { planJob, publishJob, regenerateJob } from "../../src/action/stages.ts";
import { dryRunForge } from "../../src/forge/dry-run.ts";
import { answering, runStages } from "../../src/stages/run.ts";
import { MAINTAINER } from "../support/fake/state.ts";
import { createMemoryWorld } from "../support/in-process.ts";
import { Kubernetes } from "../support/kubernetes.ts";
import { scratch } from "../support/scratch.ts";
import { BRANCH, CONFIG_FILE, configFile } from "../support/world.ts";

const SCHEDULED = { trigger: "schedule", force: false };
const PIN = { file: "version.txt", match: "kubernetes={version}" };
const OWN = { pins: [PIN, { file: "own.txt", match: "own={own}" }], ownVersion: { bump: "major" } };

async function outcomeOf(world, request = {}, change = (run) => run) {
  const [run, asked] = [change(await world.setUp()), { ...SCHEDULED, ...request }];
  return (await answering(run, asked, (command) => runStages(run, asked, command))).outcome;
}

function command(world, name, change?) {
  const pull = world.github.pulls.at(-1);
  const { id, body } = world.github.addComment(pull, `/kube-model-bot ${name}`, MAINTAINER);
  return outcomeOf(world, { comment: { id, body, author: MAINTAINER.login, pull: pull.number } }, change);
}

/** A pull request to which a person has committed. */
async function shared(options?) {
  const world = await createMemoryWorld(options);
  await world.run();
  const [pull] = world.github.pulls;
  return { world, pull, theirs: world.people.commit(pull.branch, { theirs: "" }) };
}

/** A matrix whose 1.34 has a new patch. */
const withList = (config?) => ({
  kubernetes: new Kubernetes().release("1.33.0").release("1.34.0").release("1.35.0").release("1.34.1"),
  config: { pins: [PIN, { file: "ci.yml", match: "- v{version}", list: { keep: 4, patches: true } }], ...config },
  files: { "ci.yml": "- v1.33.0\n- v1.34.0\n- v1.35.0\n" },
});

describe("refresh on top of people's commits", () => {
  it("brings a list's newer patches", async () => {
    const { world, pull } = await shared(withList());
    world.kubernetes.release("1.33.1");
    await command(world, "refresh");
    expect(world.fileOn(pull.branch, "ci.yml")).toBe("- v1.33.1\n- v1.34.1\n- v1.35.0");
  });

  it("raises the repository's own version only once", async () => {
    const { world } = await shared({ config: OWN, files: { "own.txt": "own=1.0.0" } });
    world.kubernetes.structuralPatch("1.36.1");
    await command(world, "refresh");
    expect(["version.txt", "own.txt"].map((file) => world.fileOn(BRANCH, file))).toEqual([
      "kubernetes=1.36.1",
      "own=2.0.0",
    ]);
  });

  it("pushes nothing of a generator that fails", async () => {
    const run = "rm -f model.txt; test ! -f theirs; echo new > model.txt";
    const { world, pull, theirs } = await shared({ config: { generate: [{ run }] } });
    expect((await command(world, "refresh")).result).toBe("failed");
    expect([world.github.commitOf(BRANCH), pull.draft]).toEqual([theirs, true]);
  });

  it("still asks for a changelog entry that nobody has written", async () => {
    const { world, pull } = await shared({
      config: { changelog: {} },
      files: { "CHANGELOG.md": "## 1.0.0\n\n- Old\n" },
    });
    await command(world, "refresh");
    expect(pull).toMatchObject({ draft: true, body: expect.stringContaining("Add the changelog entry") });
  });

  it("moves the changelog entry to a newer patch", async () => {
    const config = { changelog: { entry: "Support v{version}" } };
    const { world, pull } = await shared({ config, files: { "CHANGELOG.md": "## Unreleased\n" } });
    world.kubernetes.structuralPatch("1.36.1");
    await command(world, "refresh");
    expect([pull.draft, world.fileOn(BRANCH, "CHANGELOG.md").match(/v1\S+/g)]).toEqual([false, ["v1.36.1"]]);
  });
});

it("keeps the version that was asked for through a refresh", async () => {
  const world = await createMemoryWorld();
  world.kubernetes.rewordingPatch("1.36.1");
  await world.runByHand({ version: "1.36.0" });
  expect((await command(world, "refresh")).version).toBe("1.36.0");
});

it("names the branch that keeps people's commits, even when recreate then fails", async () => {
  const { world, pull, theirs } = await shared();
  const failing = (run) => {
    const push = run.forge.push.bind(run.forge);
    run.forge.push = async (branch, ...rest) => {
      const commit = await push(branch, ...rest);
      if (branch === BRANCH) throw new Error("Server Error");
      return commit;
    };
    return run;
  };
  await command(world, "recreate", failing);
  const [, kept] = /did not work.*kept in the branch `(.+)`/s.exec(pull.comments.at(-1).body);
  expect(world.github.commitOf(kept)).toBe(theirs);
});

it("stops closing the issue from a held pull request once the issue has a new box", async () => {
  const { world, pull } = await shared();
  world.issueFor("1.36").body += "\n\n- [ ] Write the docs";
  expect((await world.run()).result).toBe("held");
  expect(pull.body).toContain("Part of #1");
});

it("proposes a later patch after a list's bump was closed", async () => {
  const world = await createMemoryWorld(withList());
  await world.run();
  world.people.close(world.github.pulls[0]);
  expect((await world.run()).result).toBe("declined");
  world.kubernetes.structuralPatch("1.35.1");
  expect((await world.run()).result).toBe("opened");
});

it("proposes a reverted merge again with force, from new commits", async () => {
  const world = await createMemoryWorld();
  await world.run();
  const { github } = world;
  const [[pull], base] = [github.pulls, github.commitOf("main")];
  github.setBranch(
    "main",
    github.git("commit-tree", github.mergedTree(pull), "-p", "main", "-p", BRANCH, "-m", "Merge"),
  );
  github.setState(Object.assign(pull, { merged: true }), "closed");
  github.setBranch("main", github.git("commit-tree", `${base}^{tree}`, "-p", "main", "-m", "Revert"));
  expect((await world.runByHand({ version: "1.36", force: true })).result).toBe("opened");
});

it("does not take its own line for a person's after the investigation was posted anew", async () => {
  const world = await createMemoryWorld();
  await world.run();
  world.issueFor("1.36").comments.length = 0;
  await world.run();
  world.kubernetes.structuralPatch("1.36.1");
  await world.run();
  expect(world.github.pulls[0].body).toMatch(/<!-- kube-model-bot:end -->$/);
});

it("links the issue when issues are switched on under an open pull request", async () => {
  const world = await createMemoryWorld({ config: { issue: false } });
  await world.run();
  world.people.commit("main", { [CONFIG_FILE]: configFile() });
  await world.run();
  await world.run();
  expect(world.github.pulls[0].body).toContain(`Fixes #${world.issueFor("1.36").number}`);
});

it("hands over a finding whose file is configured with ./", async () => {
  const config = { changelog: { file: "./CHANGELOG.md" } };
  const [world, handover] = [await createMemoryWorld({ config, files: { "CHANGELOG.md": "## 1.0.0\n" } }), scratch()];
  await planJob(await world.setUp(), SCHEDULED, handover);
  await regenerateJob(await world.setUp(), handover);
  expect((await publishJob(await world.setUp(), SCHEDULED, handover)).result).toBe("opened");
});

describe("a branch with no pull request", () => {
  it("has the same link and `breaking` on later days", async () => {
    const pullRequest = { create: false, title: "Release {own}, from {previousVersion}" };
    const world = await createMemoryWorld({ config: { ...OWN, pullRequest }, files: { "own.txt": "own=1.0.0" } });
    const { compareUrl } = await outcomeOf(world);
    expect(new URL(compareUrl).searchParams.get("title")).toBe("Release 2.0.0, from 1.35.0");
    expect(await outcomeOf(world)).toMatchObject({ result: "unchanged", breaking: true, compareUrl });
  });

  it("is looked after when a person opens a list's bump from the link", async () => {
    const world = await createMemoryWorld(withList({ pullRequest: { create: false } }));
    const { compareUrl, branch } = await outcomeOf(world);
    const { title, body } = Object.fromEntries(new URL(compareUrl).searchParams);
    const pull = world.github.add({ title, body, branch, base: "main" });
    await world.run();
    expect(pull).toMatchObject({ state: "open", body: expect.stringContaining("What to review") });
  });

  it("can be tried in a dry run after a refusal", async () => {
    const world = await createMemoryWorld();
    world.github.allows.pullRequests = false;
    await world.run();
    const dry = (run) => ({ ...run, forge: dryRunForge(run.log, run.forge) });
    expect((await outcomeOf(world, {}, dry)).result).toBe("opened");
    expect(world.github.pulls).toEqual([]);
  });
});
