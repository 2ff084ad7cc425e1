import { describe, expect, it } from "vitest";
import { send } from "../support/fake/server.ts";
import { STALE_BOT } from "../support/fake/state.ts";
import { createMemoryWorld } from "../support/in-process.ts";
import { Kubernetes } from "../support/kubernetes.ts";
import { BRANCH, CONFIG_FILE, configFile, createWorld } from "../support/world.ts";

async function inReview(options?) {
  const world = await createMemoryWorld(options);
  await world.run();
  const [issue, next, pull] = world.github.items;
  return { world, ...world, issue, next, pull };
}

/** 1.36 is still to come, and has its issue. */
const upcoming = () => inReview({ kubernetes: new Kubernetes().release("1.35.0") });

const expectSettled = async (world) =>
  expect(await world.run()).toMatchObject({ error: "", ranSteps: false, writes: [] });

describe("only a person declines", () => {
  it("an idle issue that a bot closed is reopened on release day, and not before", async () => {
    const { world, github, kubernetes, issue } = await upcoming();
    github.setState(issue, "closed", "not_planned", STALE_BOT);
    await expectSettled(world);
    kubernetes.release("1.36.0");
    expect((await world.run()).outputs).toMatchObject({ result: "opened", "issue-number": "1" });
    expect(issue).toMatchObject({ state: "open", comments: { length: 1 } });
    await expectSettled(world);
  });

  it("an idle pull request that a bot closed is opened anew", async () => {
    const { world, github, pull } = await inReview();
    github.setState(pull, "closed", undefined, STALE_BOT);
    expect((await world.run()).outputs).toMatchObject({ result: "opened", "pull-request-number": "4" });
    expect(github.pulls[1].body).toContain("Fixes #1.");
    await expectSettled(world);
  });
});

describe("a changed setting", () => {
  it("adds a label without running a step, and leaves it off once a person has removed it", async () => {
    const { world, people, pull } = await inReview();
    people.commit("main", { [CONFIG_FILE]: configFile({ pullRequest: { labels: ["model"] } }) });
    expect(await world.run()).toMatchObject({ result: "unchanged", ranSteps: false });
    expect(pull.labels).toEqual(["model"]);
    pull.labels = [];
    await expectSettled(world);
  });

  it("moves the pull request to its new base, along with the commits", async () => {
    const { world, github, people, pull } = await inReview();
    github.setBranch("next", github.commitOf("main"));
    people.commit("next", { "feature.txt": "", [CONFIG_FILE]: configFile({ pullRequest: { base: "next" } }) });
    const runOnNext = () => world.run({ workspace: world.checkout("next") });
    expect((await runOnNext()).result).toBe("updated");
    expect(pull.base).toBe("next");
    expect(github.git("diff", "--name-only", `next...${BRANCH}`)).toBe("model.txt\nversion.txt");
    expect(await runOnNext()).toMatchObject({ result: "unchanged", writes: [] });
  });
});

describe("a copy of the bot's issue", () => {
  it("in a follow-up is not closed with the upgrade", async () => {
    const { world, github, people, issue, pull } = await inReview();
    const followUp = github.add({ title: "Use the new Gadget API", body: `Follows:\n\n${issue.body}` });
    const before = structuredClone(followUp);
    people.merge(pull);
    expect((await world.run()).result).toBe("up-to-date");
    expect(followUp).toEqual(before);
  });

  it.each(["issue", "next"])("that is retitled for a later minor becomes that minor's (of %s)", async (which) => {
    const { world, github, people, kubernetes, pull, ...posts } = await inReview();
    const copy = github.add({ title: "Upgrade model to v1.38", body: posts[which].body });
    people.merge(pull);
    kubernetes.release("1.37.0");
    expect((await world.run()).outputs["next-issue-number"]).toBe(String(copy.number));
    expect(github.issues).toHaveLength(3);
    expect(copy.state).toBe("open");
    expect(copy.body).not.toMatch(/\[x\]|v1\.36\b.*(released|report)/);
    await expectSettled(world);
  });
});

describe("what was deleted", () => {
  it("the investigation is posted again and linked, with no step", async () => {
    const { world, issue, pull } = await inReview();
    issue.comments.length = 0;
    expect(await world.run()).toMatchObject({ result: "unchanged", ranSteps: false });
    expect(issue.comments).toMatchObject([{ body: expect.stringContaining("Gadget36") }]);
    for (const { body } of [issue, pull]) expect(body.match(/#issuecomment-\d+/g)).toEqual(["#issuecomment-2"]);
    await expectSettled(world);
  });

  it("the issue is opened again, and the pull request and the changelog cite the new one", async () => {
    const options = {
      config: { changelog: { entry: "v{minor}, see #{issue}" } },
      files: { "CHANGELOG.md": "## Unreleased\n" },
    };
    const { world, issue, pull } = await inReview(options);
    issue.isDeleted = true;
    expect((await world.run()).outputs).toMatchObject({ result: "updated", "issue-number": "4" });
    expect(world.issueFor("v1.36").comments).toHaveLength(1);
    expect(pull.body.match(/Fixes #\d+/g)).toEqual(["Fixes #4"]);
    expect(world.fileOn(BRANCH, "CHANGELOG.md")).toContain("#4");
    await expectSettled(world);
  });
});

it("names the version that was merged when an upgrade is reverted, and proposes it again with force", async () => {
  const { world, people, kubernetes, pull } = await inReview();
  people.merge(pull);
  people.commit("main", { "version.txt": "kubernetes=1.35.0\n" });
  kubernetes.structuralPatch("1.36.1");
  const { summary, result } = await world.run();
  expect(result).toBe("unchanged");
  expect(summary).toContain("The upgrade to v1.36.0 has been merged");
  expect((await world.runByHand({ force: true, version: "1.36" })).result).toBe("opened");
});

describe("an issue that is closed as a duplicate", () => {
  it("gets no investigation, which goes into the pull request", async () => {
    const { world, github, people, kubernetes, issue } = await upcoming();
    people.close(issue, "duplicate");
    const before = structuredClone(issue);
    kubernetes.release("1.36.0");
    expect((await world.run()).outputs).toMatchObject({ result: "opened", "issue-number": "" });
    expect(issue).toEqual(before);
    expect(github.pulls[0].body).toContain("Gadget36");
    expect(github.pulls[0].body).not.toContain("#1");
    await expectSettled(world);
  });

  it("is no longer cited by the pull request that is open", async () => {
    const { world, people, issue, pull } = await inReview();
    people.close(issue, "duplicate");
    expect((await world.run()).result).toBe("updated");
    expect(pull.body).not.toContain("#1");
    await expectSettled(world);
  });
});

it("still names the issues and the branch when GitHub refuses the pull request", async () => {
  const world = await createWorld();
  world.github.allows.pullRequests = false;
  const { exitCode, outputs, summary } = await world.run();
  expect(exitCode).toBe(1);
  expect(outputs).toMatchObject({ result: "failed", branch: BRANCH, "issue-number": "1", "next-issue-number": "2" });
  expect(summary).toMatch(/Allow GitHub Actions.*Issue #1.*Open the pull request.*Gadget36/s);
});

describe("the version of GitHub's API", () => {
  it("is named in every request, also those for upstream", async () => {
    const { requests } = await (await createWorld()).run({ download: true });
    const unnamed = requests.filter(({ isGit, headers }) => !isGit && headers["x-github-api-version"] !== "2022-11-28");
    expect(requests.some(({ path }) => path.endsWith("/releases"))).toBe(true);
    expect(unnamed.map(({ path }) => path)).toEqual([]);
  });

  it("is said to be retired when it is, and not taken for issues that are off", async () => {
    const world = await createWorld();
    const reply = { status: 410, json: { message: "The API version you specified is no longer supported." } };
    world.traffic.fault = ({ isGit }) => (isGit ? undefined : (response) => send(response, reply));
    expect((await world.run()).error).toContain("Use a newer kube-model-bot.");
  });
});
