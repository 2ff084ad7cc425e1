import fc from "fast-check";
import { expect, it } from "vitest";
import { OUTSIDER, STALE_BOT } from "../support/fake/state.ts";
import { createQuickWorld } from "../support/in-process.ts";
import { Kubernetes } from "../support/kubernetes.ts";

const DAY = 24 * 3600 * 1000;
const HISTORIES = Number(process.env.TEST_HISTORIES ?? 4);
const minorIn = (text) => Number(/1\.(\d+)/.exec(text)[1]);

/** Plays events against a repository, and keeps its own account of what people did. */
class History {
  newest = 35;
  counters = new Map();
  /** People's commits by branch, their notes by issue, and the issues they closed. */
  commits = new Map();
  notes = [];
  closedIssues = new Set();
  /** Branches that people declined, and have not forced since. */
  settled = new Set();

  constructor(readonly world) {
    this.github = world.github;
    this.people = world.people;
  }

  get pinned() {
    return minorIn(this.world.fileOn("main", "version.txt"));
  }

  get today() {
    return { day: this.github.now.toISOString().slice(0, 10) };
  }

  next(key) {
    this.counters.set(key, (this.counters.get(key) ?? 0) + 1);
    return this.counters.get(key);
  }

  open(items, choice) {
    const open = items.filter(({ state }) => state === "open");
    return open[choice % open.length];
  }

  minorRelease() {
    this.world.kubernetes.release(`1.${++this.newest}.0`, this.today);
  }

  candidate() {
    this.world.kubernetes.release(`1.${this.newest + 1}.0-rc.${this.next(`rc${this.newest}`)}`, this.today);
  }

  patch(choice) {
    const minor = choice % 2 ? this.pinned : this.newest;
    this.world.kubernetes[choice % 3 ? "structuralPatch" : "rewordingPatch"](
      `1.${minor}.${this.next(minor)}`,
      this.today,
    );
  }

  merge(choice) {
    const pull = this.open(this.github.pulls, choice);
    if (!pull || !this.github.mergedTree(pull)) return;
    this.people.merge(pull);
    this.commits.delete(pull.branch);
    if (choice % 2) this.people.deleteBranch(pull.branch);
  }

  decline(choice) {
    const pull = this.open(this.github.pulls, choice);
    if (!pull) return;
    this.people.close(pull);
    this.settled.add(pull.branch);
  }

  commitToBranch(choice) {
    const pull = this.open(this.github.pulls, choice);
    if (!pull) return;
    const files = { [`fix-${this.next("fix")}.txt`]: "theirs" };
    this.commits.set(
      pull.branch,
      choice % 2 ? this.people.commit(pull.branch, files) : this.people.amend(pull.branch, files),
    );
  }

  conflict() {
    this.people.commit("main", { "model.txt": `edit ${this.next("edit")}\n` });
  }

  upgradeByHand() {
    if (this.pinned < this.newest) this.people.commit("main", { "version.txt": `kubernetes=1.${this.pinned + 1}.0\n` });
  }

  editIssue(choice) {
    const issue = this.open(this.github.issues, choice);
    if (!issue) return;
    const note = `- [x] Note ${this.next("note")}.`;
    issue.body = issue.body.split("\n").toSpliced(choice, 0, note).join("\n");
    this.notes.push({ issue, note });
  }

  closeIssue(choice) {
    const issue = this.open(this.github.issues, choice);
    if (!issue) return;
    this.people.close(issue);
    this.closedIssues.add(issue);
  }

  botCloses(choice) {
    const item = this.open(this.github.items, choice);
    if (item) this.github.setState(item, "closed", "not_planned", STALE_BOT);
  }

  async command(choice) {
    const { github, world } = this;
    const pull = this.open(github.pulls, choice);
    if (!pull) return;
    const name = choice % 3 ? "refresh" : "recreate";
    const comment = (author?) => world.runOnComment(this.people.comment(pull, `/kube-model-bot ${name}`, author));
    expect((await comment(OUTSIDER)).writes, "an outsider is not obeyed").toEqual([]);

    const { error, pushed } = await comment();
    expect(error).toBe("");
    const reply = pull.comments.at(-1).body;
    expect(reply, "a command is answered").toContain('"topic":"reply to');
    const theirs = this.commits.get(pull.branch);
    if (theirs && pushed && name === "refresh") {
      expect(github.git("merge-base", theirs, pull.branch), "`refresh` rewrites nothing").toBe(theirs);
      this.commits.set(pull.branch, github.commitOf(pull.branch));
    } else if (theirs && pushed) {
      this.commits.set(/kept in the branch `(.+?)`/.exec(reply)[1], theirs);
      this.commits.delete(pull.branch);
    }
    this.checkPeoplesWork();
  }

  schedule() {
    return this.run({}, "schedule");
  }

  async byHand(choice) {
    const force = choice % 2 === 1;
    const version = choice % 3 ? `1.${Math.max(this.pinned, this.newest - (choice % 4))}` : undefined;
    const before = this.github.pulls.length;
    await this.run({ force, version }, "workflow_dispatch");
    for (const { branch } of this.github.pulls.slice(before)) this.settled.delete(branch);
    for (const issue of this.closedIssues) if (issue.state === "open") this.closedIssues.delete(issue);
  }

  async run(request, event) {
    const before = this.github.pulls.length;
    const { result, error } = await this.world.run({ inputs: request, event });
    expect(error).toBe("");
    const opened = this.github.pulls.slice(before);
    if (!request.force) {
      expect(
        opened.filter(({ branch }) => this.settled.has(branch)),
        "declined stays declined",
      ).toEqual([]);
      expect(
        [...this.closedIssues].filter(({ state }) => state === "open"),
        "closed stays closed",
      ).toEqual([]);
    }
    this.checkPromises();
    if (event === "schedule") this.checkCurrent(result);
    const again = await this.world.run({ inputs: { ...request, force: false }, event });
    expect(again.error).toBe("");
    if (!request.force) expect(again.writes, "a second run writes nothing").toEqual([]);
  }

  checkPromises() {
    const { github } = this;
    const minors = github.issues.map(({ title }) => minorIn(title));
    expect(minors, "one issue per minor").toEqual([...new Set(minors)]);
    for (const { comments } of github.items) {
      const topics = comments.flatMap(({ body }) => /"topic":"(.+?)"/.exec(body)?.[1] ?? []);
      expect(topics, "one comment per topic").toEqual([...new Set(topics)]);
    }
    const own = github.pulls.filter(({ state, branch }) => state === "open" && !this.commits.has(branch));
    expect(own.length, "one pull request at a time").toBeLessThanOrEqual(1);
    for (const { branch } of own) {
      expect(this.world.fileOn(branch, "version.txt"), "no prerelease").not.toContain("-rc");
      expect(minorIn(branch), "no downgrade").toBeGreaterThanOrEqual(this.pinned + (branch.endsWith("-patch") ? 0 : 1));
    }
    this.checkPeoplesWork();
  }

  checkPeoplesWork() {
    const { github } = this;
    for (const [branch, commit] of this.commits) expect(github.commitOf(branch), "people's commits stay").toBe(commit);
    for (const { issue, note } of this.notes) expect(issue.body, "people's text stays").toContain(note);
  }

  checkCurrent(result) {
    const open = this.github.pulls.filter(({ state }) => state === "open");
    const isWanted = (minor) => minor > Math.max(this.pinned, ...[...this.settled].map(minorIn));
    const hasWork = Array.from({ length: this.newest + 1 }, (_, minor) => minor).some(isWanted);
    if (hasWork && result !== "held") expect(open, "a release that is wanted has a pull request").not.toEqual([]);
    if (result === "held") return;
    for (const pull of open.filter(({ branch }) => !this.commits.has(branch)))
      expect(this.github.mergedTree(pull), "no conflict is left").toBeDefined();
  }
}

const WEIGHTS = {
  schedule: 7,
  byHand: 2,
  minorRelease: 3,
  patch: 2,
  candidate: 1,
  merge: 2,
  decline: 1,
  commitToBranch: 2,
  command: 2,
  botCloses: 1,
  conflict: 1,
  upgradeByHand: 1,
  editIssue: 2,
  closeIssue: 1,
};
const event = fc.tuple(
  fc.oneof(...Object.entries(WEIGHTS).map(([name, weight]) => ({ weight, arbitrary: fc.constant(name) }))),
  fc.nat(11),
);

it("keeps its promises through random histories", { timeout: HISTORIES * 60_000 }, async () => {
  const play = async (strategy, events) => {
    const kubernetes = new Kubernetes().release("1.35.0", { day: "2025-12-17" });
    const history = new History(await createQuickWorld({ kubernetes, config: { strategy } }));
    for (const [name, choice] of [...events, ["schedule"]]) {
      history.github.now = new Date(history.github.now.getTime() + DAY);
      await history[name](choice);
    }
  };
  const histories = fc.asyncProperty(
    fc.constantFrom("next", "latest"),
    fc.array(event, { minLength: 12, maxLength: 24 }),
    play,
  );
  await fc.assert(histories, { seed: 136, numRuns: HISTORIES, endOnFailure: true });
});
