import fc from "fast-check";
import { expect, it } from "vitest";
import { compareVersions, isNewer, minorOf } from "../../src/model/version.ts";
import { createProjectWorld } from "./releases-world.ts";

const HISTORIES = Number(process.env.TEST_HISTORIES ?? 6);

/** Plays events against a repository that follows a project, and keeps its own account of them. */
class History {
  /** By version: the field that tells its content, and whether an asset is missing. */
  tags = new Map([["1.0.0", { field: "1x0x0" }]]);
  newestMinor = 0;
  counter = 0;
  /** The pull requests that people closed or merged, and the newest minor that they declined or reverted. */
  theirs = new Set();
  floor = "0.0";

  constructor(readonly world) {}

  pin(file = "first.txt", branch = "main") {
    return this.world.fileOn(branch, file);
  }

  /** One of the tags above the pin, the newest ones first. */
  ahead(choice) {
    const versions = [...this.tags.keys()].filter((version) => isNewer(version, this.pin())).sort(compareVersions);
    return versions.at(-1 - (choice % 2)) ?? versions.at(-1);
  }

  publish(version, isLate) {
    const tag = { field: `n${++this.counter}`, isLate };
    this.tags.set(version, tag);
    this.world.release(version, tag);
  }

  minorRelease(choice) {
    this.publish(`1.${++this.newestMinor}.0`, choice % 3 === 0);
  }

  patch(choice) {
    this.publish(`${choice % 2 ? minorOf(this.pin()) : `1.${this.newestMinor}`}.${this.counter + 1}`, choice % 4 === 0);
  }

  attach() {
    for (const [version, tag] of this.tags) {
      this.world.attachLate(version);
      tag.isLate = false;
    }
  }

  deleteTag(choice) {
    const version = this.ahead(choice);
    if (this.tags.delete(version)) this.world.deleteTag(version);
  }

  moveTag(choice) {
    const version = this.ahead(choice);
    if (version) this.publish(version, this.tags.get(version).isLate);
  }

  bumpFirstPin(choice) {
    const version = this.ahead(choice);
    if (version && !this.tags.get(version).isLate) this.world.people.commit("main", { "first.txt": `${version}\n` });
  }

  async decline() {
    await this.schedule();
    const [pull] = this.world.open();
    if (!pull) return;
    const version = this.pin("second.txt", pull.branch);
    this.world.people.close(pull);
    this.theirs.add(pull);
    if (version === this.pin()) this.keptLag = this.pin("second.txt");
    else if (isNewer(minorOf(version), this.floor)) this.floor = minorOf(version);
  }

  async merge(choice) {
    await this.schedule();
    const [pull] = this.world.open();
    if (!pull || pull.draft) return;
    const before = { "first.txt": `${this.pin()}\n`, "second.txt": `${this.pin("second.txt")}\n` };
    this.world.people.merge(pull);
    this.theirs.add(pull);
    if (choice % 3 || pull.branch.endsWith("-patch") || before["first.txt"] !== before["second.txt"]) return;
    this.floor = minorOf(this.pin());
    this.world.people.commit("main", before);
  }

  async schedule() {
    const { world } = this;
    const known = world.github.pulls.length;
    expect((await world.run()).error).toBe("");
    expect(await world.run(), "a second run does nothing").toMatchObject({ error: "", writes: [], ranSteps: false });

    for (const { branch } of world.github.pulls.slice(known)) {
      const version = this.pin("second.txt", branch);
      if (version !== this.pin()) expect(isNewer(this.floor, minorOf(version)), "nothing below a decline").toBe(false);
    }
    expect(world.open().length, "one pull request at a time").toBeLessThanOrEqual(1);
    for (const pull of world.open()) this.checkCurrent(pull);
    const inUse = [...world.open(), ...this.theirs].map(({ branch }) => branch);
    expect(inUse, "no branch of a withdrawn pull request").toEqual(expect.arrayContaining(world.branches()));

    const isWanted = ([version, { isLate }]) =>
      !isLate && [this.pin(), this.floor].every((bound) => isNewer(minorOf(version), minorOf(bound)));
    const lags = ![this.pin(), this.keptLag].includes(this.pin("second.txt"));
    if (lags || [...this.tags].some(isWanted)) expect(world.open(), "what is due is proposed").toHaveLength(1);
  }

  checkCurrent({ branch, draft, body }) {
    const version = this.pin("second.txt", branch);
    const tag = this.tags.get(version);
    expect(tag, "the proposed tag exists").toBeDefined();
    expect(this.pin("first.txt", branch), "both pins agree").toBe(version);
    expect(isNewer(this.pin(), version), "no downgrade").toBe(false);
    expect(this.pin("model.txt", branch), "it is built from what the tag holds now").toBe(`field${tag.field}`);
    if (tag.isLate)
      expect([draft, body], "a missing asset makes a draft").toEqual([true, expect.stringContaining("extra.yaml")]);
  }
}

const WEIGHTS = {
  schedule: 5,
  minorRelease: 4,
  patch: 2,
  attach: 1,
  deleteTag: 2,
  moveTag: 2,
  bumpFirstPin: 1,
  decline: 1,
  merge: 1,
};
const event = fc.tuple(
  fc.oneof(...Object.entries(WEIGHTS).map(([name, weight]) => ({ weight, arbitrary: fc.constant(name) }))),
  fc.nat(11),
);

it("follows a project through random histories", async () => {
  const play = async (strategy, events) => {
    const history = new History(await createProjectWorld({ strategy }));
    for (const [name, choice] of [...events, ["schedule"]]) {
      history.world.wait(1);
      await history[name](choice);
    }
  };
  const histories = fc.asyncProperty(
    fc.constantFrom("next", "latest"),
    fc.array(event, { minLength: 16, maxLength: 24 }),
    play,
  );
  await fc.assert(histories, { seed: Number(process.env.TEST_SEED ?? 23), numRuns: HISTORIES, endOnFailure: true });
});

it("a year of weekly releases leaves only the branches of the open pull request and of those that people closed", async () => {
  const world = await createProjectWorld();
  const theirs = [];
  for (let week = 1; week <= 52; week++) {
    world.wait(7);
    const pull = await world.propose(`1.${Math.ceil(week / 2)}.${(week + 1) % 2}`);
    if (week % 20 > 0) continue;
    world.people[week === 20 ? "merge" : "close"](pull);
    theirs.push(pull.branch);
  }
  expect(world.github.pulls).toHaveLength(26);
  expect(world.branches()).toEqual([...theirs, "kube-model-bot/model/v1.26"]);
});
