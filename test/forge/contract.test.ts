import { beforeAll, describe, expect, it } from "vitest";
import { loadModels } from "../../src/config/load.ts";
import { UserError } from "../../src/errors.ts";
import { connect } from "../../src/forge/github/client.ts";
import { GitHubForge } from "../../src/forge/github/forge.ts";
import { Remote } from "../../src/git/remote.ts";
import { WorkingTree } from "../../src/git/working-tree.ts";
import { MAINTAINER, OUTSIDER, PRIVATE_MEMBER, REPOSITORY } from "../support/fake/state.ts";
import { IS_FULL_RUN } from "../support/full-run.ts";
import { createMemoryWorld, recordingLog } from "../support/in-process.ts";
import { CONFIG_FILE, createWorld, TOKEN } from "../support/world.ts";

const FORGES = {
  async "in memory"() {
    const world = await createMemoryWorld();
    return { ...world, ...(await world.setUp()) };
  },
  async GitHub() {
    const world = await createWorld();
    const tree = await WorkingTree.open(world.checkout());
    const [owner, repo] = REPOSITORY.split("/");
    const address = { apiUrl: world.url, url: `${world.url}/${REPOSITORY}`, owner, repo, token: TOKEN };
    const origin = {
      tree,
      remote: new Remote(tree, address),
      config: loadModels(tree.root, CONFIG_FILE)[0],
      pinAt: async () => "1.35.0",
    };
    return {
      ...world,
      tree,
      forge: new GitHubForge(connect(address, recordingLog()), origin, recordingLog()),
    };
  },
};

const post = { title: "Title", body: "Body" };
const BY_THE_BOT = { login: "github-actions[bot]", isBot: true, isMember: false };
const numbers = (items) => items.map(({ number }) => number);

describe.each(IS_FULL_RUN ? Object.keys(FORGES) : ["in memory"])("a forge: %s", (name) => {
  let forge;
  let github;
  let people;
  let tree;
  beforeAll(async () => {
    ({ forge, github, people, tree } = await FORGES[name]());
  });

  function branchWithWork(branch) {
    github.setBranch(branch, tree.head);
    return people.commit(branch, { [`${branch}.txt`]: "on the branch" });
  }

  it("creates an issue and reads it back", async () => {
    const issue = await forge.createIssue(post, ["model"]);
    const { number } = issue;
    const createdAt = github.now.toISOString();
    expect(issue).toEqual({
      ...post,
      number,
      reference: `#${number}`,
      author: BY_THE_BOT,
      state: "open",
      createdAt,
      isPull: false,
      isLocked: false,
      wasClosedByBot: false,
    });
    expect(github.items[number - 1].labels).toEqual(["model"]);
    expect(await forge.issue(number)).toEqual(issue);
    expect(await forge.issue(999)).toBeUndefined();
  });

  it("edits an issue, and changes its state only when told to", async () => {
    const issue = await forge.createIssue(post, []);
    const states = [];
    for (const state of [undefined, "closed", undefined, "reopened", "declined"]) {
      await forge.updateIssue(issue, { title: "New", body: "Edited", state });
      states.push((await forge.issue(issue.number)).state);
    }
    expect(states).toEqual(["open", "closed", "closed", "reopened", "declined"]);
    expect(await forge.issue(issue.number)).toMatchObject({ title: "New", body: "Edited" });
  });

  it("lists open and closed ones apart, newest first, pull requests among them", async () => {
    const fork = { branch: "theirs", base: "main", fork: "outsider/client" };
    const [a, b, c, d] = [{}, fork, { state: "closed" }, { state: "closed" }].map((fields) =>
      github.add({ ...post, ...fields }),
    );
    expect((await forge.openIssues()).slice(0, 2)).toMatchObject([
      { number: b.number, isPull: true },
      { number: a.number, isPull: false, author: { login: MAINTAINER.login, isBot: false, isMember: true } },
    ]);
    const closed = [];
    for await (const page of forge.closedIssues()) closed.push(...page);
    expect(numbers(closed.slice(0, 2))).toEqual(numbers([d, c]));
    expect(numbers(closed)).not.toContain(a.number);
  });

  it("posts and edits comments, except on a locked issue", async () => {
    const item = github.add(post);
    const url = await forge.createComment(item.number, "First");
    await forge.createComment(item.number, "Second");
    const [first] = await forge.comments(item.number);
    expect(first).toEqual({ id: expect.any(Number), body: "First", url, author: BY_THE_BOT });
    await forge.updateComment(first.id, "Edited");
    item.locked = true;
    expect(await forge.createComment(item.number, "Third")).toBeUndefined();
    expect((await forge.comments(item.number)).map(({ body }) => body)).toEqual(["Edited", "Second"]);
  });

  it("knows who may write", async () => {
    const logins = [MAINTAINER.login, PRIVATE_MEMBER.login, OUTSIDER.login, "deleted"];
    expect(await Promise.all(logins.map((login) => forge.hasWriteAccess(login)))).toEqual([true, true, false, false]);
  });

  it("pushes sealed commits, and only over the tip that was expected", async () => {
    const blob = await tree.git(["hash-object", "-w", "--stdin"], { input: "new" });
    const commits = [{ message: "Upgrade", changes: [{ path: "model.txt", mode: "100644", blob }] }];
    const push = (result, expected?) => forge.push("pushed", { commits, signOff: false, sealed: { result } }, expected);

    expect(await forge.tipOf("pushed")).toBeUndefined();
    const commit = await push("first");
    expect(await forge.tipOf("pushed")).toEqual({ commit, result: "first" });
    expect(github.git("show", "pushed:model.txt")).toBe("new");

    const theirs = people.commit("pushed", { "fix.txt": "theirs" });
    await expect(push("second", commit)).rejects.toThrow("The branch moved during this run");
    await expect(push("second")).rejects.toThrow("The branch moved during this run");
    expect(await forge.tipOf("pushed")).toEqual({ commit: theirs, result: undefined });
    expect(await push("second", theirs)).toBe(github.commitOf("pushed"));
  });

  it("opens, labels, readies and closes a pull request", async () => {
    const head = branchWithWork("proposed");
    const pull = await forge.createPull(post, "proposed", true);
    const flags = { isDraft: true, isFromFork: false, hasConflicts: false };
    expect(pull).toMatchObject({ ...post, ...flags, branch: "proposed", head, state: "open", author: BY_THE_BOT });
    await expect(forge.createPull(post, "proposed", false)).rejects.toThrow("already exists");
    await expect(forge.createPull(post, "missing", false)).rejects.toThrow(UserError);

    await forge.addLabels(pull, ["one"]);
    await forge.addLabels(pull, ["one", "two"]);
    expect(github.items[pull.number - 1].labels).toEqual(["one", "two"]);
    await forge.setDraft(pull, false);
    await forge.updatePull(pull, { title: "New", body: "Edited", state: "closed" });
    expect(await forge.base()).toBe("main");
    expect(await forge.pull(pull.number)).toEqual({
      ...pull,
      labels: ["one", "two"],
      title: "New",
      body: "Edited",
      isDraft: false,
      state: "closed",
    });
    expect(forge.filesUrl("proposed")).toMatch(/^http.*\/acme\/client\/blob\/proposed$/);
  });

  it("lists a branch's pull requests newest first, none from a fork, and sees a conflict", async () => {
    branchWithWork("listed");
    const add = (fields?) => github.add({ ...post, branch: "listed", base: "main", ...fields });
    const [merged, open] = [add({ state: "closed", merged: true }), add(), add({ fork: "acme/fork-of-client" })];
    expect(await forge.pullsOn("listed")).toMatchObject([
      { number: open.number, state: "open" },
      { number: merged.number, state: "merged" },
    ]);
    expect((await forge.pullWithConflicts(open.number)).hasConflicts).toBe(false);
    people.commit("main", { "listed.txt": "on main" });
    expect((await forge.pullWithConflicts(open.number)).hasConflicts).toBe(true);
  });

  it("says beforehand when the token may not push", async () => {
    await forge.checkCanPropose("bot/checked");
    expect(github.commitOf("bot/checked")).toBeUndefined();
    github.permissions.contents = false;
    await expect(forge.checkCanPropose("bot/checked")).rejects.toThrow("`contents: write`");
  });
});
