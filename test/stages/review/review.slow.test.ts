import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { crd, object, STRING } from "../../support/crds.ts";
import { OUTSIDER } from "../../support/fake/state.ts";
import { scratch } from "../../support/scratch.ts";
import { BRANCH, CONFIG_FILE, configFile, createWorld } from "../../support/world.ts";
import { BUMP, FILES, PINS, reviewOf } from "./support.ts";

const start = (options?) => createWorld({ config: { pins: PINS }, files: FILES, ...options });

function propose({ github, people }, files, fields?) {
  const { branch = "bump" } = fields ?? {};
  github.setBranch(branch, github.commitOf("main"));
  people.commit(branch, files);
  return github.add({ title: "Bump", branch, base: "main", author: OUTSIDER, ...fields });
}

/** GitHub checks out a merge of the pull request into its base, which it makes anew for each event. */
function review(world, pull, { head = world.github.headOf(pull), inputs } = {}) {
  const { github } = world;
  const parents = ["-p", "main", "-p", github.headOf(pull)];
  const merge = github.git("commit-tree", github.mergedTree(pull), ...parents, "-m", `Merge ${Math.random()}`);
  github.git("update-ref", "refs/pull/merge", merge);
  return world.run(reviewOf(pull.number, head, `file://${github.bare}`, "refs/pull/merge", inputs));
}

it("keeps one comment, by the base's configuration, on the tree as it will be after merging", async () => {
  const world = await start();
  const ownSettings = configFile({ affected: false, generate: [{ run: "exit 1" }] });
  const pull = propose(world, { ...BUMP, [CONFIG_FILE]: ownSettings, "broken.yaml": "apiVersion: [" });
  world.people.commit("main", { "deploy/later.yaml": FILES["deploy/pod.yaml"] });

  const first = await review(world, pull);
  expect(first).toMatchObject({ result: "reviewed", error: "", ranSteps: false, pushed: false });
  expect(first.outputs).toMatchObject({
    affected: "2",
    version: "1.36.0",
    "previous-version": "1.35.0",
    breaking: "true",
  });
  expect(JSON.parse(readFileSync(`${first.outputs["report-dir"]}/report.json`, "utf8")).affected[0]).toEqual({
    file: "deploy/later.yaml",
    line: 6,
    type: "field-removed",
    apiVersion: "v1",
    name: "PodSpec",
    field: "only35",
  });
  expect(pull.comments).toHaveLength(1);
  expect(pull.comments[0].body).toMatch(
    /v1\.35\.0 to \*\*v1\.36\.0.*deploy\/pod\.yaml#L6.*Skipped 1 file.*Pins that lag.*Makefile#L1.*<details>.*Gadget36/s,
  );

  expect(await review(world, pull)).toMatchObject({ result: "reviewed", writes: [] });

  const earlier = world.github.headOf(pull);
  world.people.commit("bump", { Makefile: "KUBERNETES := 1.36\n" });
  expect(await review(world, pull, { head: earlier })).toMatchObject({ result: "unchanged", writes: [] });
  expect((await review(world, pull)).result).toBe("reviewed");
  expect(pull.comments[0].body).toContain('matches nothing in "Makefile"');

  world.people.commit("bump", { "version.txt": "kubernetes=1.35.0\n" });
  expect((await review(world, pull)).result).toBe("unchanged");
  expect(pull.comments.map(({ body }) => body)).toEqual([expect.stringContaining("no longer moves")]);
});

it("writes the job's summary and succeeds when the token is read-only", async () => {
  const world = await start();
  // A fork cannot pass for the bot by its branch's name.
  const pull = propose(world, BUMP, { branch: BRANCH, fork: "outsider/client" });
  pull.head = world.github.commitOf(BRANCH);
  world.github.permissions = {};

  const run = await review(world, pull);

  expect(run).toMatchObject({ result: "reviewed", exitCode: 0, error: "" });
  expect(run.summary).toMatch(/may not comment.*deploy\/pod\.yaml#L6.*Pins that lag.*Gadget36/s);
  expect(pull.comments).toEqual([]);
});

it("passes over the bot's own pull request, one that breaks the pin, and one that brings the configuration", async () => {
  const world = await start();
  const quiet = { result: "unchanged", exitCode: 0, writes: [] };
  expect(await review(world, propose(world, BUMP, { branch: BRANCH }))).toMatchObject(quiet);
  expect(await review(world, propose(world, { "version.txt": "@all" }))).toMatchObject(quiet);
  const adopting = propose(world, { ...BUMP, "new.yml": configFile() }, { branch: "adopt" });
  expect(await review(world, adopting, { inputs: { config: "new.yml" } })).toMatchObject(quiet);
});

it("compares a schema that the steps write, if the pull request brings it", async () => {
  const schema = (fields) => ({ "crds/all.json": JSON.stringify(crd("Widget", { v1: object(fields) })) });
  const upstream = { name: "Shop", repository: "example/shop", generated: ["crds"] };
  const releases = JSON.stringify(["v1.36.0", "v1.35.0"].map((tag_name) => ({ tag_name })));
  const inputs = { "upstream-dir": scratch({ "example/shop/releases.json": releases }) };
  const widget = "apiVersion: shop.example.com/v1\nkind: Widget\nspec:\n  size: big\n";
  const world = await start({ config: { upstream }, files: { ...schema({ size: STRING }), "widget.yaml": widget } });
  const pull = propose(world, BUMP);

  expect(await review(world, pull, { inputs })).toMatchObject({ result: "reviewed", error: "" });
  expect(pull.comments[0].body).toContain("What changes in the API is not known");

  world.people.commit("bump", schema({}));
  expect((await review(world, pull, { inputs })).outputs).toMatchObject({ result: "reviewed", affected: "1" });
});

it("says which event it needs", async () => {
  const world = await start();
  expect((await world.run({ inputs: { stage: "review" } })).error).toContain("needs a `pull_request` event");
});
