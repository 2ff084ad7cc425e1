import { describe, expect, it } from "vitest";
import { decide } from "../../src/decide/decide.ts";
import { inputsOf } from "../../src/decide/work.ts";
import { chooseUpstream } from "../../src/upstreams/choose.ts";
import { toReleases } from "../../src/upstreams/releases.ts";

const NOW = new Date("2026-12-08T00:00:00Z");
const kubernetes = chooseUpstream({ directory: "unused" });
const branchOf = (name) => `kube-model-bot/model/v${name}`;

/** The bot's open and current pull request from 1.35.0. */
function pull(to, { record, ...fields } = {}) {
  const name = to.startsWith("1.35.") ? "1.35-patch" : to.split(".", 2).join(".");
  return {
    number: 3,
    branch: branchOf(name),
    state: "open",
    head: "bot",
    isTakenOver: false,
    record: record === null ? undefined : { from: "1.35.0", to, commit: "bot", config: "same", ...record },
    ...fields,
  };
}

const issue = (minor, state = "open", record = {}) => ({ state, record: { minor, ...record } });

/** Answers each question of `decide`, as the plan stage does. 1.35.0 is pinned, and `out` has followed it. */
function decideGiven({ out = [], pulls = [], issues = [], tip, codeName, structureChanged = true, ...given }) {
  const releases = toReleases(["1.35.0", ...out].map((version) => ({ tag_name: `v${version}` })));
  const facts = {
    id: "model",
    strategy: "next",
    pinned: "1.35.0",
    pinsOnlyMinor: false,
    hasIssues: true,
    opensPulls: true,
    versions: { patches: "structural" },
    tags: releases,
    passedOver: new Map(),
    releases,
    minorAfter: (version) => kubernetes.minorAfter(version, releases),
    trigger: "schedule",
    force: false,
    now: NOW,
    digests: { config: "same" },
    ...given,
  };
  const observed = {
    issue: new Map(issues.map((known) => [known.record.minor, known])),
    pull: new Map(pulls.map((known) => [known.branch, known])),
    tip: new Map(),
    release: new Map(),
    publication: new Map(),
    structureChanged: new Map(),
  };
  const answers = { tip, structureChanged, release: { minor: "1.36", announcement: codeName && { codeName } } };
  const asked = [];
  for (;;) {
    const decision = decide(facts, observed);
    if (!("ask" in decision)) return { ...decision, asked };
    const { ask, about } = decision;
    expect(observed[ask].has(about), "nothing is asked twice").toBe(false);
    if (ask !== "publication") asked.push(`${ask} ${about}`);
    observed[ask].set(about, answers[ask]);
  }
}

const BOTH = ["1.36.0", "1.37.0"];
const closed = (to, record?) => pull(to, { state: "closed", record });
const swept = (state) => ({ ...issue("1.36", state), wasClosedByBot: true });
const command = (name, minor = "1.36") => ({ command: { name, branch: branchOf(minor) } });
const merged = (to) => pull(to, { state: "merged" });

// biome-ignore format: a row to a line
describe("the version", () => {
  it.each([
    ["a new minor", { out: ["1.36.0"] }, "1.36.0", "1.36"],
    ["a new minor at its newest patch", { out: ["1.36.10", "1.36.9", "1.36.0"] }, "1.36.10", "1.36"],
    ["the lower of two minors", { out: BOTH }, "1.36.0", "1.36"],
    ["the higher with `latest`", { out: BOTH, strategy: "latest" }, "1.37.0", "1.37"],
    ["a patch that changes structure", { out: ["1.35.1"] }, "1.35.1", "1.35-patch"],
    ["a minor before a patch", { out: ["1.35.1", "1.36.0"] }, "1.36.0", "1.36"],
    ["a minor before an open patch", { out: ["1.35.1", "1.36.0"], pulls: [pull("1.35.1")] }, "1.36.0", "1.36"],
    ["the one asked for", { out: BOTH, requested: "1.37.0" }, "1.37.0", "1.37"],
    ["a quiet patch that is asked for", { out: ["1.35.1"], requested: "1.35.1", structureChanged: false }, "1.35.1", "1.35-patch"],
    ["the release of a pinned candidate", { out: ["1.36.0-rc.1", "1.36.0"], pinned: "1.36.0-rc.1" }, "1.36.0", "1.36"],
    ["a prerelease on the command line", { requested: "1.36.0-rc.1", trigger: "command-line" }, "1.36.0-rc.1", "1.36"],
    ["the one in review, with `next`", { out: BOTH, pulls: [pull("1.37.0")] }, "1.37.0", "1.37"],
    ["not the one in review, with `latest`", { out: BOTH, strategy: "latest", pulls: [pull("1.36.0")] }, "1.37.0", "1.37"],
    ["one in review that was asked for", { out: BOTH, strategy: "latest", pulls: [pull("1.36.0", { record: { requested: true } })] }, "1.36.0", "1.36"],
    ["one in review that people took over", { out: BOTH, strategy: "latest", pulls: [pull("1.36.0", { isTakenOver: true })] }, "1.36.0", "1.36"],
    ["the one after a declined minor", { out: BOTH, pulls: [closed("1.36.0")] }, "1.37.0", "1.37"],
    ["one above a decline, with `latest`", { out: BOTH, strategy: "latest", pulls: [closed("1.36.0")] }, "1.37.0", "1.37"],
    ["one below a decline that is asked for", { out: BOTH, pulls: [closed("1.37.0")], requested: "1.36.0" }, "1.36.0", "1.36"],
    ["one below a decline that is still in review", { out: BOTH, strategy: "latest", pulls: [pull("1.36.0"), closed("1.37.0")] }, "1.36.0", "1.36"],
    ["the first pin's, before a newer minor", { out: [...BOTH, "1.36.1"], firstPin: "1.36.0" }, "1.36.0", "1.36"],
    ["a minor beyond the first pin, with `latest`", { out: BOTH, firstPin: "1.36.0", strategy: "latest" }, "1.37.0", "1.37"],
    ["the first pin's, even below a decline", { out: BOTH, firstPin: "1.36.0", strategy: "latest", pulls: [closed("1.37.0")] }, "1.36.0", "1.36"],
    ["a declined minor, with force", { out: BOTH, pulls: [closed("1.36.0")], force: true }, "1.36.0", "1.36"],
    ["a minor that the bot itself withdrew", { out: BOTH, pulls: [closed("1.36.0", { withdrawn: true })] }, "1.36.0", "1.36"],
    ["a merged minor, by name and with force", { out: BOTH, pulls: [merged("1.36.0")], requested: "1.36.0", force: true }, "1.36.0", "1.36"],
    ["a patch after a merged one", { out: ["1.35.1", "1.35.2"], pulls: [merged("1.35.1")] }, "1.35.2", "1.35-patch"],
    ["a minor whose issue was closed as done", { out: ["1.36.0"], issues: [issue("1.36", "closed")] }, "1.36.0", "1.36"],
    ["a minor whose issue was closed as a duplicate", { out: BOTH, issues: [issue("1.36", "duplicate")] }, "1.36.0", "1.36"],
    ["a minor whose issue a bot closed as not planned", { out: BOTH, issues: [swept("declined")] }, "1.36.0", "1.36"],
    ["a minor whose pull request a bot closed", { out: BOTH, pulls: [{ ...closed("1.36.0"), wasClosedByBot: true }] }, "1.36.0", "1.36"],
    ["a minor, with no issues", { out: ["1.36.0"], hasIssues: false }, "1.36.0", "1.36"],
    ["a patch that changes structure, with no issues", { out: ["1.35.1"], hasIssues: false }, "1.35.1", "1.35-patch"],
    ["that of a command, whatever else is out", { out: BOTH, strategy: "latest", pulls: [pull("1.36.0")], ...command("refresh") }, "1.36.0", "1.36"],
    ["the newest patch on a command's branch", { out: ["1.35.1", "1.35.2", "1.36.0"], pulls: [pull("1.35.1")], ...command("recreate", "1.35-patch") }, "1.35.2", "1.35-patch"],
    ["a minor, past an alpha of the next major", { out: ["1.36.0", "2.0.0-alpha.1"], strategy: "latest" }, "1.36.0", "1.36"],
    ["the next major, once it is out", { out: ["2.0.0-alpha.1", "2.0.0"] }, "2.0.0", "2.0"],
  ])("is %s", (_, given, version, branch) => {
    expect(decideGiven(given).target).toMatchObject({ version, branch: branchOf(branch) });
  });

  it.each([
    ["nothing is new", {}, { result: "up-to-date", explanation: "The model is up to date at v1.35.0." }],
    ["only a candidate is out", { out: ["1.36.0-rc.0"] }, { result: "up-to-date" }],
    ["only an alpha of the next major is out", { out: ["2.0.0-alpha.1"] }, { result: "up-to-date" }],
    ["the patch changes no structure", { out: ["1.35.1"], structureChanged: false }, { result: "up-to-date" }],
    ["it changes none, with no issues", { out: ["1.35.1"], structureChanged: false, hasIssues: false }, { result: "up-to-date" }],
    ["the pin has passed a command's branch", { pinned: "1.36.0", out: BOTH, pulls: [pull("1.36.0")], ...command("refresh") }, { result: "up-to-date" }],
    ["the pin cannot hold a patch", { out: ["1.35.1"], pinsOnlyMinor: true }, { result: "up-to-date" }],
    ["the pinned one is asked for", { out: ["1.36.0"], requested: "1.35.0" }, { result: "up-to-date" }],
    ["the pinned candidate is asked for", { pinned: "1.36.0-rc.1", requested: "1.36.0-rc.1" }, { result: "up-to-date" }],
    ["the pull request was closed", { out: ["1.36.0", "1.36.1"], pulls: [closed("1.36.0")] }, { result: "declined", version: "1.36.1", pull: 3 }],
    ["a newer minor was declined", { out: ["1.35.1", ...BOTH], pulls: [closed("1.37.0")] }, { result: "declined", version: "1.37.0" }],
    ["the newest was declined, with `latest`", { out: BOTH, strategy: "latest", pulls: [closed("1.37.0")] }, { result: "declined" }],
    ["the newest was reverted, with `latest`", { out: BOTH, strategy: "latest", pulls: [merged("1.37.0")] }, { result: "unchanged" }],
    ["a newer one was declined, and its tag deleted", { out: ["1.36.0"], pulls: [closed("1.37.0")] }, { result: "declined", version: "1.37.0" }],
    ["it was closed and its marker is gone", { out: ["1.36.0"], pulls: [closed("1.36.0", null)] }, { result: "declined" }],
    ["a declined one is asked for without force", { out: ["1.36.0"], requested: "1.36.0", pulls: [closed("1.36.0")] }, { result: "declined" }],
    ["the issue was closed as not planned", { out: ["1.36.0"], issues: [issue("1.36", "declined")] }, { result: "declined", pull: undefined }],
    ["the pull request was merged", { out: ["1.36.0"], pulls: [merged("1.36.0")] }, { result: "unchanged", pull: 3 }],
    ["it was merged, and force names no version", { out: ["1.36.0"], pulls: [merged("1.36.0")], force: true }, { result: "unchanged" }],
    ["the patch was merged", { out: ["1.35.1"], pulls: [merged("1.35.1")] }, { result: "unchanged" }],
  ])("is none when %s", (_, given, otherwise) => {
    expect(decideGiven(given)).toMatchObject({ otherwise });
    expect(decideGiven(given).target).toBeUndefined();
  });
});

// biome-ignore format: a row to a line
describe("the work", () => {
  const workGiven = (given) => decideGiven({ out: ["1.36.0"], ...given }).target.work;
  const open = (fields?) => ({ pulls: [pull("1.36.0", fields)] });
  const failed = (failedAt) => open({ record: { failedAt } });
  const PATCHED = ["1.36.0", "1.36.1"];
  const inputs = inputsOf({ version: "1.36.0" }, { pinned: "1.35.0", digests: { config: "same" }, now: NOW });
  /** A branch with no pull request, by how its steps ended. */
  const pushed = (end) => ({ tip: { commit: "bot", result: "sealed", inputs: inputs[end], isDraft: end === "failed" } });

  it.each([
    ["v1.36.0 is out", {}],
    ["v1.36.0 is out", { tip: { commit: "bot", result: "sealed" } }],
    ["v1.35.2 is out", { out: ["1.35.1", "1.35.2"], pulls: [merged("1.35.1")], tip: { commit: "bot" } }],
    ["`force` is set", { ...open(), force: true }],
    ["an earlier run did not finish", open({ record: { unfinished: true } })],
    ["an earlier run did not finish", open({ head: "pushed since" })],
    ["v1.36.1 was asked for", { ...open(), out: PATCHED, requested: "1.36.1" }],
    ["the pin has moved", { ...open(), pinned: "1.35.1" }],
    ["the configuration has changed", { ...open(), digests: { config: "other" } }],
    ["the pull request has a conflict", open({ hasConflicts: true })],
    ["the changelog's section has been released", { ...open(), digests: { config: "same", changelog: "new" } }],
    ["a step failed last time", failed("2026-12-01T00:00:00Z")],
    ["a step failed last time", { ...failed("2026-12-07T23:00:00Z"), trigger: "manual" }],
    ["v1.36.1 changes the API's structure", { ...open(), out: PATCHED }],
    ["the release has its name", { ...open(), codeName: "Late" }],
    ["a person has opened its pull request", open({ record: null })],
    ["it has another tracking issue", open({ record: { issue: 1 } })],
    ["it has another tracking issue", { ...open({ record: { issue: 1 } }), issues: [{ ...issue("1.36", "duplicate"), number: 1 }] }],
    ["an earlier run did not finish", { ...pushed("passed"), opensPulls: false, issues: [issue("1.36")] }],
    ["v1.36.0 is out", { ...pushed("passed"), force: true }],
    ["v1.36.0 is out", { ...pushed("passed"), digests: { config: "other" } }],
    ["v1.36.0 is out", { ...pushed("passed"), codeName: "Late" }],
    ["v1.36.1 is out", { ...pushed("passed"), out: PATCHED }],
    ["v1.36.0 is out", { ...pushed("failed"), trigger: "manual" }],
    ["v1.36.0 is out", { ...pushed("failed"), now: new Date("2026-12-15") }],
  ])("is to regenerate, as %s (%#)", (because, given) => {
    expect(workGiven(given)).toEqual({ do: "regenerate", because });
  });

  it.each([
    ["the pull request is current", open(), undefined],
    ["it has the release's name", { ...open({ record: { codeName: "Late" } }), codeName: "Late" }, undefined],
    ["a step failed less than a week ago", failed("2026-12-02T00:00:00Z"), undefined],
    ["a new patch changes no structure", { ...open(), out: PATCHED, structureChanged: false }, "1.36.1"],
    ["that is known already", { ...open({ record: { quietPatch: "1.36.1" } }), out: PATCHED }, undefined],
  ])("is to wait, at the proposed version, when %s", (_, given, quietPatch) => {
    const { version, work } = decideGiven({ out: ["1.36.0"], ...given }).target;
    expect({ version, work }).toEqual({ version: "1.36.0", work: { do: "wait", quietPatch } });
  });

  it.each([
    ["people have taken the pull request over, force or not", { ...open({ isTakenOver: true }), force: true }],
    ["a person opened it from a branch that is theirs", open({ isTakenOver: true, record: null })],
    ["the branch holds people's work and has no pull request", { tip: { commit: "theirs" } }],
    ["people committed after the merge", { out: ["1.35.1", "1.35.2"], pulls: [merged("1.35.1")], tip: { commit: "theirs" } }],
  ])("is to hold when %s", (_, given) => {
    expect(workGiven(given)).toEqual({ do: "hold" });
  });

  it.each([
    ["open", pushed("passed"), false],
    ["open", { ...pushed("passed"), trigger: "manual", now: new Date("2027-03-01") }, false],
    ["open", pushed("failed"), true],
    ["offer", { ...pushed("passed"), opensPulls: false }, false],
    ["offer", { ...pushed("passed"), opensPulls: false, issues: [issue("1.36", "open", { offered: "bot" })] }, false],
    ["offer", { ...pushed("failed"), opensPulls: false }, true],
  ])("is to %s the pull request of a current branch (%#)", (action, given, hasFailed) => {
    expect(workGiven(given)).toMatchObject({ do: action, tip: { commit: "bot", isDraft: hasFailed }, hasFailed });
  });

  it.each([
    ["refresh", { commit: "bot", result: "sealed" }, undefined],
    ["recreate", { commit: "bot", result: "sealed" }, undefined],
    ["refresh", { commit: "theirs" }, { tip: "theirs", isBuiltOn: true }],
    ["recreate", { commit: "theirs" }, { tip: "theirs", isBuiltOn: false }],
  ])("is to regenerate on `%s`, with the tip %o", (name, tip, takeover) => {
    const given = { ...open({ isTakenOver: !tip.result }), tip, ...command(name) };
    expect(workGiven(given)).toEqual({ do: "regenerate", because: `\`${name}\` was asked for`, takeover });
  });
});

// biome-ignore format: a row to a line
describe("the upcoming minor", () => {
  const shown = (to, from = "1.35.0") => ({ issues: [issue("1.36", "open", { investigated: { from, to } })] });
  const next = (fields?) => ({ minor: "1.36", after: "1.35.0", ...fields });
  const RC = "1.36.0-rc.1";
  const quietPatch = { from: "1.35.0", to: "1.35.1" };

  it.each([
    ["follows the pin", {}, next()],
    ["follows the target", { out: ["1.36.0"] }, { minor: "1.37", after: "1.36.0" }],
    ["follows the pin during a patch", { out: ["1.35.1"] }, next()],
    ["follows a declined minor", { out: ["1.36.0"], pulls: [closed("1.36.0")] }, next({ minor: "1.37" })],
    ["is a pinned candidate's own", { out: [RC], pinned: RC }, next({ after: RC })],
    ["is not the major that only has an alpha", { out: ["2.0.0-alpha.1"], trigger: "manual" }, next()],
    ["is the major that is out", { out: ["1.36.0", "2.0.0"] }, { minor: "2.0", after: "1.36.0" }],
    ["remembers a quiet patch", { out: ["1.35.1"], structureChanged: false }, next({ quietPatch })],
    ["remembers it once", { out: ["1.35.1"], issues: [issue("1.36", "open", { quietPatch })] }, next()],
    ["is none for a patch that is not applied on the command line", { out: ["1.35.1"], structureChanged: false, trigger: "command-line" }, undefined],
    ["is none with no issues", { out: ["1.36.0", "1.37.0-rc.0"], hasIssues: false }, undefined],
    ["previews the newest candidate", { out: ["1.36.0-rc.0", RC] }, next({ preview: RC })],
    ["previews no beta on schedule", { out: ["1.36.0-beta.0"] }, next()],
    ["previews a beta by hand", { out: ["1.36.0-beta.0"], trigger: "manual" }, next({ preview: "1.36.0-beta.0" })],
    ["previews a candidate once", { out: [RC], ...shown(RC) }, next()],
    ["previews a newer candidate", { out: [RC], ...shown("1.36.0-rc.0") }, next({ preview: RC })],
    ["previews nothing on a closed issue", { out: [RC], issues: [issue("1.36", "closed")] }, next()],
    ["previews nothing of a minor that is out", { out: [...BOTH, "1.37.0-rc.0"] }, { minor: "1.37", after: "1.36.0" }],
    ["previews what is asked for", { out: [RC], requested: RC }, next({ preview: RC })],
    ["previews an alpha of the next major that is asked for", { requested: "2.0.0-alpha.1" }, next({ minor: "2.0", preview: "2.0.0-alpha.1" })],
    ["previews that once", { requested: RC, ...shown(RC) }, next()],
    ["previews it again with force", { requested: RC, ...shown(RC), force: true }, next({ preview: RC })],
    ["previews it again from a new pin", { requested: RC, ...shown(RC, "1.34.0") }, next({ preview: RC })],
    ["never replaces a release's investigation", { requested: RC, ...shown("1.36.0"), force: true }, undefined],
  ])("%s", (_, given, upcoming) => {
    expect(decideGiven(given).upcoming).toEqual(upcoming);
  });
});

// biome-ignore format: a row to a line
describe("tidying", () => {
  it.each([
    ["the pin has reached its minor", { pinned: "1.36.0", out: ["1.36.0"], pulls: [pull("1.36.1")] }, ["the model is already at v1.36.0"]],
    ["the pin has reached its patch", { pinned: "1.35.1", out: ["1.35.1"], pulls: [pull("1.35.1")] }, ["the model is already at v1.35.1"]],
    ["the pin is still below its patch", { pinned: "1.35.1", out: ["1.35.2"], pulls: [pull("1.35.2")] }, []],
    ["another is the target, and is not open yet", { out: BOTH, strategy: "latest", pulls: [pull("1.36.0")] }, []],
    ["the target's is open", { out: BOTH, strategy: "latest", pulls: [pull("1.36.0"), pull("1.37.0")] }, ["the upgrade to v1.37.0 takes its place"]],
    ["it is the target", { out: BOTH, pulls: [pull("1.36.0")] }, []],
    ["a command is about another", { out: BOTH, pulls: [pull("1.36.0"), pull("1.37.0")], ...command("refresh") }, []],
    ["the run only previews", { out: ["1.36.0"], requested: "1.37.0-rc.0", pulls: [pull("1.36.0")] }, []],
    ["people have taken it over", { pinned: "1.36.0", out: BOTH, pulls: [pull("1.36.0", { isTakenOver: true })] }, []],
  ])("withdraws an open pull request, or does not, when %s", (_, given, reasons) => {
    expect(decideGiven(given).withdrawals.map(({ reason }) => reason)).toEqual(reasons);
  });

  it("does not take a release for deleted that is older than the list of releases", () => {
    const pulls = [pull("1.20.0", { isTakenOver: true }), pull("1.36.0", { isTakenOver: true })];
    expect(decideGiven({ pulls }).notices.map(({ reason }) => reason)).toEqual(["upstream has deleted v1.36.0"]);
  });

  it("starts afresh on a branch whose pull request it withdraws", () => {
    const { target, withdrawals } = decideGiven({ pinned: "1.35.1", out: ["1.35.2"], pulls: [pull("1.35.1")] });
    expect(target).toMatchObject({ version: "1.35.2", pull: undefined });
    expect(withdrawals).toHaveLength(1);
  });

  it("names the open issues that the pin has reached", () => {
    const issues = [issue("1.34", "closed"), issue("1.35"), issue("1.36", "reopened"), issue("1.37")];
    expect(decideGiven({ pinned: "1.36.0", out: ["1.36.0"], issues, pulls: [merged("1.36.0")] }).reached).toEqual([
      { minor: "1.35", wasMerged: false },
      { minor: "1.36", wasMerged: true },
    ]);
  });
});

it("asks only for what the decision depends on", () => {
  const issues = [issue("1.36"), issue("1.37")];
  expect(decideGiven({ issues }).asked).toEqual([]);
  expect(decideGiven({ hasIssues: false }).asked).toEqual([]);
  expect(decideGiven({ hasIssues: false, out: ["1.35.1"], structureChanged: false }).asked).toEqual([
    "structureChanged 1.35.0..1.35.1",
  ]);
  expect(decideGiven({ out: ["1.36.0"], issues, pulls: [pull("1.36.0")] }).asked).toEqual(["release 1.36"]);
  expect(decideGiven({ out: ["1.36.0"] }).asked).toEqual([
    `pull ${branchOf("1.36")}`,
    "issue 1.36",
    `pull ${branchOf("2.0")}`,
    `pull ${branchOf("1.37")}`,
    "issue 1.37",
    "release 1.36",
    `tip ${branchOf("1.36")}`,
  ]);
});

it.each(["next", "latest"])("asks no more with 2,000 minors to go than with 40, with `%s`", (strategy) => {
  const questions = (length) =>
    decideGiven({ out: Array.from({ length }, (_, index) => `1.${36 + index}.0`), strategy, hasIssues: false }).asked
      .length;
  expect(questions(2000)).toBe(questions(40));
});
