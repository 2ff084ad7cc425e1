import { describe, expect, it } from "vitest";
import { cli } from "../support/cli.ts";
import { serve } from "../support/fake/server.ts";
import { releaseDay } from "../support/kubernetes.ts";
import { crd, fakeProjects, publish } from "../support/projects.ts";
import { scratch } from "../support/scratch.ts";
import { createWorld } from "../support/world.ts";

const model = (id, upstream, more = {}) => ({
  id,
  upstream: { repository: `acme/${id}`, ...upstream },
  pins: [{ file: "versions.txt", match: `${id}={version}` }],
  generate: [{ run: `echo "$UPSTREAM_PREVIOUS_VERSION $UPSTREAM_TAG $(ls "$UPSTREAM_SCHEMA")" > ${id}.txt` }],
  ...more,
});

/** A repository whose models are all pinned at 1.0.0, and whose runs download everything from loopback. */
async function createProjects(models, files = {}) {
  const pins = models.map(({ id }) => `${id}=1.0.0\n`).join("");
  const world = await createWorld({ config: { models }, files: { "versions.txt": pins, ...files } });
  const { folder } = world.kubernetes;
  const server = await serve(fakeProjects(folder), world.traffic);
  async function run(inputs = {}) {
    const done = await world.run({ download: true, inputs, env: { KUBE_MODEL_BOT_UPSTREAM_SERVER: server.url } });
    const results = JSON.parse(done.outputs.results).map(({ model, result }) => [model, result]);
    return { ...done, results: Object.fromEntries(results) };
  }
  const pullOf = (id) => world.github.pulls.find(({ title }) => title.includes(id));
  return { ...world, run, pullOf, release: (id, tag, files) => publish(folder, `acme/${id}`, tag, files) };
}

it("gives each model its pull request, whatever becomes of the others, and refreshes one that then conflicts", async () => {
  const world = await createProjects([
    model("missing", { crds: "crds" }),
    model("widgets", { crds: "crds" }, { schema: { path: "kept" } }),
    model("gadgets", { assets: "all.yaml", tag: "gadgets-v{version}" }),
  ]);
  const hostile = "<img src=x>@octocat `a` | [b](https://example.com)";
  world.release("widgets", "v1.0.0", { "crds/old.yaml": crd("Widget") });
  world.release("widgets", "v1.1.0", { "crds/old.yaml": crd("Widget") });
  world.release("widgets", "v2.0.0", {
    "crds/new.yaml": crd("Widget", { name: { type: "string", description: hostile } }),
  });
  world.release("gadgets", "gadgets-v1.0.0", { ".assets/all.yaml": crd("Gadget") });
  world.release("gadgets", "gadgets-v1.0.1", {
    ".assets/all.yaml": crd("Gadget", { size: { type: "integer", default: 1 } }),
  });

  const first = await world.run();
  expect(first.results).toEqual({ missing: "failed", widgets: "opened", gadgets: "opened" });
  expect(first.error).toContain("missing: Could not list the tags");
  expect(world.github.issues).toEqual([]);
  expect(world.pullOf("gadgets").title).toBe("Update model to gadgets v1.0.1");
  const { title, body } = world.pullOf("widgets");
  expect(title).toBe("Upgrade model to widgets v2.0.0");
  expect(body).toContain("spec.size");
  expect(body).toContain("octocat");
  expect(body).not.toMatch(/(?<!\\)<img|[ >]@octocat|(?<!\\)\[b\]\(/);
  expect(world.fileOn("kube-model-bot/widgets/v2.0", "widgets.txt")).toBe("1.0.0 v2.0.0 new.yaml");
  expect((await world.run()).writes).toEqual([]);

  world.people.merge(world.pullOf("widgets"));
  expect((await world.run()).results).toMatchObject({ widgets: "up-to-date", gadgets: "updated" });
  expect(world.fileOn("kube-model-bot/gadgets/v1.0-patch", "versions.txt")).toContain("widgets=2.0.0\ngadgets=1.0.1");
});

it("makes as few API requests on a quiet day for fifty upstreams as for one", async () => {
  async function apiRequests(count) {
    const ids = Array.from({ length: count }, (_, index) => `p${index}x`);
    const world = await createProjects(ids.map((id) => model(id, { crds: "crds" })));
    for (const id of ids) world.release(id, "v1.0.0", { "crds/a.yaml": crd("Widget") });
    // Patches that change nothing are part of a quiet day.
    for (const id of ids.slice(1, 3)) world.release(id, "v1.0.1", { "crds/a.yaml": crd("Widget") });
    const { results, requests } = await world.run();
    expect(Object.values(results)).toEqual(ids.map(() => "up-to-date"));
    return requests.filter(({ isGit }) => !isGit).map(({ path }) => path);
  }
  expect(await apiRequests(50)).toEqual(await apiRequests(1));
});

describe("a schema that the steps write", () => {
  const generate = [{ run: 'cp "next-$UPSTREAM_VERSION.yaml" "$UPSTREAM_SCHEMA"' }];
  const files = { "schema.yaml": crd("Widget"), "next-1.1.0.yaml": crd("Widget", { name: "string" }) };
  async function createGenerated(more, tags = ["v1.1.0"]) {
    const world = await createProjects([model("widgets", { generated: "schema.yaml" }, { generate, ...more })], files);
    for (const tag of ["v1.0.0", ...tags]) world.release("widgets", tag);
    return world;
  }

  it("is investigated in the pull request, and read by a later `java` step", async () => {
    const world = await createGenerated({ generate: [...generate, { java: { output: "java" } }] });
    const run = await world.run();
    expect(run.outputs).toMatchObject({ result: "opened", breaking: "true" });
    expect(run.summary).toContain("spec.size");
    expect(world.pullOf("widgets").body).toContain("spec.size");
    expect(world.github.git("grep", "-l", "getName", "kube-model-bot/widgets/v1.1")).toContain("Widget");
    expect(await world.run()).toMatchObject({ result: "unchanged", writes: [], ranSteps: false });
  });

  it("is investigated on the issue, where there is one, and never previewed", async () => {
    const world = await createGenerated({ issue: {} }, ["v1.1.0", "v1.2.0-rc.1"]);
    expect(await world.run()).toMatchObject({ result: "opened", warnings: "" });
    expect(world.github.issues.map(({ title }) => title)).toEqual([
      "Upgrade model to widgets v1.1",
      "Upgrade model to widgets v1.2",
    ]);
    expect(world.issueFor("v1.1").body).toContain("[x] Investigate");
    expect(world.pullOf("widgets").body).toContain("Fixes #1");
    expect((await world.run()).writes).toEqual([]);
  });

  it("claims nothing about the API when the step fails", async () => {
    const world = await createGenerated({}, ["v1.3.0"]);
    expect((await world.run()).result).toBe("failed");
    expect(world.pullOf("widgets").body).toContain("A step failed and did not rewrite schema.yaml");
    expect(world.pullOf("widgets").body).not.toContain("No API changes");
  });
});

it("diff takes its versions and severities from the chosen model", async () => {
  const { folder } = releaseDay();
  publish(folder, "acme/widgets", "v1.0.0", { "crds/a.yaml": crd("Widget") });
  publish(folder, "acme/widgets", "v1.1.2", { "crds/a.yaml": crd("Widget", {}) });
  const strict = model("widgets", { crds: "crds" });
  const models = [strict, { ...strict, id: "lenient", severity: { "field-removed": "info" } }];
  const cwd = scratch({ "bot.yml": JSON.stringify({ models }) });
  const diff = (...flags) =>
    cli(["diff", "1.0", "1.1", "--upstream-dir", folder, "--config", "bot.yml", "--fail-on", "breaking", ...flags], {
      cwd,
    });
  expect(await diff("--model", "widgets")).toMatchObject({ exitCode: 1, stdout: expect.stringContaining("1.1.2") });
  expect((await diff("--model", "lenient")).exitCode).toBe(0);
  expect(await diff()).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("widgets, lenient") });
});
