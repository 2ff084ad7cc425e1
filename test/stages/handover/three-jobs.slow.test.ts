import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { stringify } from "yaml";
import { MAINTAINER } from "../../support/fake/state.ts";
import { git, scratch } from "../../support/scratch.ts";
import { BRANCH, CONFIG_FILE, createWorld, TOKEN } from "../../support/world.ts";

const NO_GITHUB = {
  GITHUB_REPOSITORY: "",
  GITHUB_SERVER_URL: "",
  GITHUB_API_URL: "",
  KUBE_MODEL_BOT_UPSTREAM_API: "http://127.0.0.1:1",
  KUBE_MODEL_BOT_UPSTREAM_GIT: "http://127.0.0.1:1",
};

/** Each job has a checkout of its own, and only the handover passes between them. */
function jobs(world, options = {}) {
  const handover = scratch();
  const withToken = (stage) => () => world.run({ ...options, inputs: { ...options.inputs, stage, handover } });
  const inputs = { stage: "regenerate", handover, token: "", "upstream-dir": "" };
  return {
    handover,
    plan: withToken("plan"),
    regenerate: (model = "model") => world.run({ inputs: { ...inputs, model }, env: NO_GITHUB }),
    publish: withToken("publish"),
  };
}

async function threeJobs(world, options?) {
  const { plan, regenerate, publish } = jobs(world, options);
  const planned = await plan();
  const regenerated = [];
  for (const model of JSON.parse(planned.outputs.models)) regenerated.push(await regenerate(model));
  return { planned, regenerated, published: await publish() };
}

/** All that people can see, less the server's address. */
function visible({ github, url }) {
  const posts = github.items.map(({ title, body, draft, labels, comments }) => [
    title,
    body,
    draft,
    labels,
    comments.map((comment) => comment.body),
  ]);
  const trees = github.pulls.map(({ branch }) => github.git("log", "--format=%T %s", `main..${branch}`));
  return {
    trees,
    posts: JSON.stringify(posts)
      .replaceAll(url, "")
      .replace(/<!-- kube-model-bot:v1 .*? -->/g, ""),
  };
}

const run =
  'rm old.txt; echo "$KUBERNETES_VERSION" > tool; chmod +x tool; ln -s tool alias; printf "\\0\\377" > "bin ary"';
const WHOLE = {
  config: {
    schema: { path: "schemas/{version}.json" },
    generate: [{ java: {} }, { run }],
    verify: [{ run: "env > verified" }],
    changelog: {},
    pullRequest: { labels: ["model"] },
  },
  files: { "CHANGELOG.md": "# Unreleased\n", "old.txt": "old" },
};
const FAILING = { config: { generate: [{ run: "echo half > model.txt; echo '@someone <b>'; false" }] } };

describe("three jobs", () => {
  it.each([
    ["a whole upgrade", WHOLE, "opened"],
    ["a failed step", FAILING, "failed"],
  ])("give the same trees and posts as one, for %s", async (_, options, result) => {
    const [one, three] = await Promise.all([createWorld(options), createWorld(options)]);
    await one.run();
    const { planned, regenerated, published } = await threeJobs(three, { download: true });

    expect(planned).toMatchObject({
      ranSteps: false,
      pushed: false,
      outputs: { result: "planned", models: '["model"]' },
    });
    expect(regenerated).toMatchObject([
      { exitCode: 0, error: "", ranSteps: true, requests: [], result: "regenerated" },
    ]);
    expect(published).toMatchObject({ ranSteps: false, result });
    expect(visible(three)).toEqual(visible(one));
    expect(await jobs(three).plan()).toMatchObject({ writes: [], outputs: { models: "[]" } });
  });

  it("put no token in the handover", async () => {
    const world = await createWorld();
    const { handover, plan } = jobs(world);
    await plan();
    expect(readFileSync(`${handover}/model/plan/upgrade.json`, "utf8")).toContain(BRANCH);
    expect(() => execFileSync("grep", ["-r", TOKEN, handover])).toThrow();
  });

  it("build each model by itself, and publish those whose job ended", async () => {
    const models = ["one", "two", "current"].map((id) => ({ id, pins: [{ file: id, match: "{version}" }] }));
    const files = {
      one: "1.35.0",
      two: "1.35.0",
      current: "1.36.0",
      [CONFIG_FILE]: stringify({ generate: [], issue: false, models }),
    };
    const world = await createWorld({ files });
    const { plan, regenerate, publish } = jobs(world);
    expect((await plan()).outputs.models).toBe('["one","two"]');
    await regenerate("two");

    const published = await publish();
    expect(JSON.parse(published.outputs.results).map(({ result }) => result)).toEqual([
      "failed",
      "opened",
      "up-to-date",
    ]);
    expect(published.error).toContain("one: The regenerate job handed over no result");
    expect((await threeJobs(world)).planned.outputs.models).toBe('["one"]');
    expect(world.github.pulls.map(({ branch }) => branch.split("/")[1])).toEqual(["two", "one"]);
  });

  it("go on when the base has moved between them, unless it changed a file of the upgrade", async () => {
    const world = await createWorld();
    const first = jobs(world);
    await first.plan();
    await first.regenerate();
    world.people.commit("main", { "model.txt": "theirs" });
    expect(await first.publish()).toMatchObject({ writes: [], error: expect.stringContaining('another "model.txt"') });

    const second = jobs(world);
    await second.plan();
    await second.regenerate();
    const base = world.people.commit("main", { "unrelated.txt": "" });
    expect((await second.publish()).result).toBe("opened");
    expect(world.github.git("merge-base", "main", BRANCH)).toBe(base);
    expect(world.github.issues).toHaveLength(2);
  });

  it("drop a result that a newer release has overtaken", async () => {
    const world = await createWorld();
    const { plan, regenerate, publish } = jobs(world);
    await plan();
    await regenerate();
    world.kubernetes.structuralPatch("1.36.1");
    expect(await publish()).toMatchObject({
      pushed: false,
      error: expect.stringContaining("not for the upgrade that is due"),
    });
    expect((await threeJobs(world)).published.outputs).toMatchObject({ result: "opened", version: "1.36.1" });
  });

  it("carry a refresh on top of people's commits", async () => {
    const generate = [{ run: 'echo "$KUBERNETES_VERSION $(cat choice)" > model.txt; git log --oneline' }];
    const world = await createWorld({
      config: { generate, changelog: {} },
      files: { choice: "none", "CHANGELOG.md": "# Unreleased\n" },
    });
    await world.run();
    const [pull] = world.github.pulls;
    const theirs = world.people.commit(BRANCH, {
      choice: "theirs",
      "CHANGELOG.md": "# Unreleased\n\n- In our words\n",
    });
    const { id, body } = world.github.addComment(pull, "/kube-model-bot refresh", MAINTAINER);
    const event = {
      action: "created",
      issue: { number: pull.number, pull_request: {} },
      comment: { id, body, user: MAINTAINER },
    };
    const env = { GITHUB_EVENT_PATH: `${scratch({ event: JSON.stringify(event) })}/event` };

    const { regenerated, published } = await threeJobs(world, { event: "issue_comment", env });
    expect(published).toMatchObject({ error: "", result: "updated" });
    expect(world.github.git("rev-parse", `${BRANCH}~1`)).toBe(theirs);
    expect(world.github.git("diff", "--name-only", theirs, BRANCH)).toBe("model.txt");
    expect(world.fileOn(BRANCH, "model.txt")).toBe("1.36.0 theirs");
    expect(git(regenerated[0].workspace, "status", "--porcelain", "--branch")).toBe("## main...origin/main");
    expect(await world.runByHand({ force: true })).toMatchObject({ result: "held", pushed: false });
  });
});
