import { describe, expect, it } from "vitest";
import { OUTSIDER } from "../support/fake/state.ts";
import { Kubernetes } from "../support/kubernetes.ts";
import { BRANCH, CONFIG_FILE, configFile, createWorld } from "../support/world.ts";

async function inReview(options?) {
  const world = await createWorld(options);
  const run = await world.run();
  return {
    world,
    run,
    pull: world.github.pulls[0],
    issue: world.issueFor("v1.36"),
    tip: world.github.commitOf(BRANCH),
  };
}

describe("a pull request in review", () => {
  it("is refreshed by a patch that changes structure, and so is the investigation", async () => {
    const { world, issue } = await inReview();
    world.kubernetes.structuralPatch("1.36.1");
    expect((await world.run()).outputs).toMatchObject({ result: "updated", version: "1.36.1" });
    expect(world.fileOn(BRANCH, "model.txt")).toBe("1.36.1");
    expect(issue.comments.map(({ body }) => body.includes("patch1"))).toEqual([true]);
  });

  it("is left alone by a patch that only rewords, which is looked at once", async () => {
    const { world, tip } = await inReview();
    world.kubernetes.rewordingPatch("1.36.1");
    expect(await world.run()).toMatchObject({
      log: expect.stringContaining("Comparing"),
      result: "unchanged",
      ranSteps: false,
      outputs: { version: "1.36.0" },
    });
    expect(world.github.commitOf(BRANCH)).toBe(tip);
    expect(await world.run()).toMatchObject({ writes: [], log: expect.not.stringContaining("Comparing") });
  });

  it("is refreshed by a changed configuration, and pushed only when the result differs", async () => {
    const { world } = await inReview();
    world.people.commit("main", { [CONFIG_FILE]: configFile({ verify: [{ run: "true" }] }) });
    expect(await world.run()).toMatchObject({ result: "updated", ranSteps: true, pushed: false });
    world.people.commit("main", { [CONFIG_FILE]: configFile({ generate: [{ run: "echo other > model.txt" }] }) });
    expect(await world.run()).toMatchObject({ result: "updated", pushed: true });
    expect(world.fileOn(BRANCH, "model.txt")).toBe("other");
  });

  it("is not pushed again for unrelated commits, even with force (identical force-pushes mail every watcher)", async () => {
    const { world } = await inReview();
    world.people.commit("main", { "unrelated.txt": "x" });
    expect(await world.run()).toMatchObject({ result: "unchanged", ranSteps: false, writes: [] });
    expect(await world.runByHand({ force: true })).toMatchObject({ result: "unchanged", ranSteps: true, writes: [] });
  });

  it("is rebuilt when it conflicts, which GitHub knows only when it is asked again", async () => {
    const { world, pull } = await inReview();
    const base = world.people.commit("main", { "model.txt": "edited on main\n" });
    world.github.isCheckingMerge = true;
    expect(await world.run()).toMatchObject({ result: "updated", pushed: true });
    expect(world.github.git("merge-base", "main", BRANCH)).toBe(base);
    expect(world.github.mergedTree(pull)).toBeDefined();
  });

  it("moves its changelog entry when the section is released", async () => {
    const older = "\n\n- One\n- Two\n- Three\n- Four\n";
    const { world } = await inReview({
      config: { changelog: { section: "SNAPSHOT" } },
      files: { "CHANGELOG.md": `## 1.0-SNAPSHOT${older}` },
    });
    world.people.commit("main", { "CHANGELOG.md": `## 1.1-SNAPSHOT\n\n## 1.0${older}` });
    expect((await world.run()).result).toBe("updated");
    expect(world.fileOn(BRANCH, "CHANGELOG.md")).toMatch(
      /^## 1.1-SNAPSHOT\n\n- Support for Kubernetes v1.36 \(Sample Name\)\n\n## 1.0/,
    );
  });

  it("takes the release's name when the announcement appears, unless people have chosen a title", async () => {
    const { world, pull } = await inReview({ kubernetes: new Kubernetes().release("1.35.0").release("1.36.0") });
    world.kubernetes.announce("1.36", "Late");
    await world.run();
    expect(pull.title).toBe("Upgrade model to Kubernetes v1.36 (Late)");
    Object.assign(pull, { title: "Ours", body: `Above.\n\n${pull.body}\n\nBelow.` });
    world.kubernetes.structuralPatch("1.36.1");
    await world.run();
    expect(pull.title).toBe("Ours");
    expect(pull.body).toMatch(/^Above\..*v1\.36\.1.*Below\.$/s);
  });

  it("says that it fixes the issue only while no box is open", async () => {
    const { world, pull, issue } = await inReview();
    issue.body += "\n\n- [ ] Tell the mailing list";
    await world.run();
    expect(pull.body).toContain("Part of #1");
    world.people.tick(issue, "mailing list");
    expect((await world.run()).ranSteps).toBe(false);
    expect(pull.body).toContain("Fixes #1");
  });

  it("makes a new minor wait, and the issue says for what", async () => {
    const { world, pull } = await inReview();
    world.kubernetes.release("1.37.0", { day: "2026-08-26" });
    expect((await world.run()).result).toBe("unchanged");
    expect(world.issueFor("v1.37").body).toMatch(/was released on 2026-08-26.*waits for the upgrade to v1.36 \(#1\)/s);

    world.people.merge(pull);
    expect((await world.run()).outputs).toMatchObject({ result: "opened", version: "1.37.0", "issue-number": "2" });
    expect(world.issueFor("v1.37").body).not.toContain("waits for");
    expect(world.github.issues.map(({ state }) => state)).toEqual(["closed", "open", "open"]);
  });

  it("gives way to a new minor with `strategy: latest`", async () => {
    const { world, pull, issue } = await inReview({ config: { strategy: "latest" } });
    world.kubernetes.release("1.37.0", { day: "2026-08-26" });
    expect((await world.run()).outputs).toMatchObject({
      result: "opened",
      version: "1.37.0",
      "previous-version": "1.35.0",
    });
    expect(pull.state).toBe("closed");
    expect(pull.comments[0].body).toContain("the upgrade to v1.37.0 takes its place");

    world.people.merge(world.github.pulls[1]);
    await world.run();
    expect(issue).toMatchObject({ state: "closed", stateReason: "not_planned" });
  });

  it("is closed when people have done the upgrade themselves", async () => {
    const { world, pull, issue } = await inReview();
    const theirs = world.github.add({
      title: pull.title,
      branch: "their-upgrade",
      base: "main",
      fork: "outsider/client",
      author: OUTSIDER,
    });
    world.people.commit("main", { "version.txt": "kubernetes=1.36.0\n" });
    expect((await world.run()).result).toBe("up-to-date");
    expect([pull.state, theirs.state, issue.state]).toEqual(["closed", "open", "closed"]);
    expect(issue.body).toContain("[x] Update the model: the pin has moved");
    expect((await world.run()).writes).toEqual([]);
  });

  it("is final once merged, even for a checkout from before the merge", async () => {
    const { world, pull } = await inReview();
    const workspace = world.checkout();
    world.people.merge(pull);
    world.people.deleteBranch(BRANCH);
    expect(await world.run({ workspace })).toMatchObject({ result: "unchanged", writes: [] });
  });
});

describe("a failing step", () => {
  const config = { generate: [{ run: 'seq 500; test -z "$BROKEN"; echo ok > model.txt' }], verify: [{ run: "true" }] };
  const env = { BROKEN: "yes" };

  it("still gives the issue, the investigation and a draft with a link to the log, and fails the run", async () => {
    const world = await createWorld({ config });
    const run = await world.run({ env });
    expect(run).toMatchObject({ exitCode: 1, result: "failed", outputs: { "pull-request-number": "3" } });
    expect(run.error).toContain("exit status 1");
    const [pull] = world.github.pulls;
    expect(pull.draft).toBe(true);
    expect(pull.body).toMatch(/Part of #1.*failed.*skipped.*\/actions\/runs\/1\)/s);
    expect(pull.body).not.toContain("\n499\n");
    expect(world.issueFor("v1.36").body).toMatch(/\[x\] Investigate.*\[ \] Update the model/s);
  });

  it("is left for a week by scheduled runs, retried by hand, and the draft follows the result", async () => {
    const world = await createWorld({ config });
    await world.run({ env });
    const [pull] = world.github.pulls;
    const between = await world.run();
    expect(between).toMatchObject({ exitCode: 0, result: "unchanged", ranSteps: false, writes: [] });
    expect(between.warnings).toContain("A step failed");

    expect(await world.runByHand()).toMatchObject({ exitCode: 0, result: "updated" });
    expect(pull.draft).toBe(false);
    expect(pull.body).toContain("Fixes #1");
    await world.runByHand({ force: true }, { env });
    expect(pull.draft).toBe(true);
    expect(world.issueFor("v1.36").body).toContain("[ ] Update the model");

    pull.body = pull.body.replace(/"failedAt":"\d{4}/, '"failedAt":"2020');
    expect(await world.run()).toMatchObject({ result: "updated", ranSteps: true });
  });
});

describe("after the merge", () => {
  it("closes the issue once every box is ticked, and not again after it is reopened", async () => {
    const world = await createWorld();
    const issue = world.github.add({ title: "Upgrade model to v1.36", body: "- [ ] Tell the mailing list" });
    await world.run();
    expect(world.github.pulls[0].body).not.toContain("Fixes");
    world.people.merge(world.github.pulls[0]);
    await world.run();
    expect(issue.state).toBe("open");

    world.people.tick(issue, "mailing list");
    await world.run();
    expect(issue).toMatchObject({ state: "closed", stateReason: "completed" });
    world.people.reopen(issue);
    expect((await world.run()).writes).toEqual([]);
  });
});

describe("declining", () => {
  it("holds for the minor and its patches until force, which opens a new pull request", async () => {
    const { world, pull, issue } = await inReview();
    world.people.close(pull);
    world.people.close(issue);
    world.kubernetes.structuralPatch("1.36.1");
    expect(await world.run()).toMatchObject({ exitCode: 0, result: "declined", writes: [] });
    expect(await world.runByHand({ version: "1.36" })).toMatchObject({ result: "declined", writes: [] });

    expect((await world.runByHand({ version: "1.36", force: true })).result).toBe("opened");
    expect(world.github.pulls.map(({ state }) => state)).toEqual(["closed", "open"]);
    expect(issue.state).toBe("open");
    expect(world.github.issues).toHaveLength(2);

    world.github.pulls[1].body = world.github.pulls[1].body.replace("Fixes", "For");
    world.people.merge(world.github.pulls[1]);
    await world.run();
    expect(issue.state).toBe("closed");
  });

  it("counts when the description was replaced by the reason", async () => {
    const { world, pull } = await inReview();
    pull.body = "We skip this release.";
    world.people.close(pull);
    expect(await world.run()).toMatchObject({ result: "declined", writes: [] });
  });

  it("moves on to the next minor, whose merge closes the declined one's issue as not done", async () => {
    const { world, pull, issue } = await inReview();
    world.people.close(pull);
    world.kubernetes.release("1.37.0");
    expect((await world.run()).outputs).toMatchObject({
      result: "opened",
      version: "1.37.0",
      "previous-version": "1.35.0",
    });
    world.people.merge(world.github.pulls[1]);
    await world.run();
    expect(issue).toMatchObject({ stateReason: "not_planned", body: expect.stringContaining("[ ] Update the model") });
  });

  it("can be done ahead of the release, by closing its issue as not planned", async () => {
    const world = await createWorld({ kubernetes: new Kubernetes().release("1.35.0") });
    await world.run();
    world.people.close(world.github.issues[0], "not_planned");
    expect((await world.run()).writes).toEqual([]);
    world.kubernetes.release("1.36.0");
    expect((await world.run()).result).toBe("declined");
    expect(world.github.pulls).toEqual([]);
  });
});
