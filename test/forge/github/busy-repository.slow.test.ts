import { expect, it } from "vitest";
import { OUTSIDER } from "../../support/fake/state.ts";
import { crd, publish } from "../../support/projects.ts";
import { createWorld } from "../../support/world.ts";

const TOTAL = 10_000;
const YEARS = 10;

it("stays within its requests among 10,000 issues and pull requests, 300 of them open", async () => {
  const world = await createWorld({ config: { issue: { labels: ["model"] }, pullRequest: { labels: ["model"] } } });
  const { github } = world;
  for (let index = 0; index < TOTAL; index++) {
    const age = ((TOTAL - index) / TOTAL) * YEARS * 365 * 24 * 3600 * 1000;
    const pull = index % 2 ? { branch: `topic-${index}`, base: "main", fork: "outsider/client" } : {};
    const state = index % 100 < 3 ? "open" : "closed";
    github.add({
      title: `Problem with v1.${index % 40}`,
      author: OUTSIDER,
      state,
      createdAt: new Date(github.now - age).toISOString(),
      ...pull,
    });
  }
  const apiRequests = ({ requests }) => requests.filter(({ isGit }) => !isGit).length;
  const counts = {};
  const expectIdle = async (name, result) => {
    const run = await world.run({ download: true });
    expect(run).toMatchObject({ result, writes: [], ranSteps: false });
    expect(run.requests.filter(({ isGit }) => isGit)).toEqual([]);
    expect(apiRequests(run)).toBeLessThanOrEqual(10);
    counts[name] = apiRequests(run);
    return run;
  };

  const full = await world.run({ download: true });
  expect(full.result).toBe("opened");
  expect(apiRequests(full)).toBeLessThanOrEqual(40);
  counts.full = apiRequests(full);

  const pull = github.items.at(-1);
  github.isCheckingMerge = true;
  expect((await expectIdle("in review", "unchanged")).skippedWaits).toEqual([5000]);
  world.people.close(pull);
  world.people.close(github.items[TOTAL]);
  await expectIdle("declined", "declined");
  world.people.reopen(pull);
  world.people.merge(pull);
  await expectIdle("up to date", "up-to-date");
  console.info("API requests:", counts);
});

/** So many projects with tracking issues, each with a new release. Their tags have no dates to end the search early. */
async function projectsWorld(count, closedItems) {
  const ids = Array.from({ length: count }, (_, index) => `project-${index}`);
  const models = ids.map((id) => ({
    id,
    upstream: { repository: `acme/${id}`, crds: "crds" },
    pins: [{ file: `${id}.txt`, match: "{version}" }],
  }));
  const files = Object.fromEntries(ids.map((id) => [`${id}.txt`, "1.0.0\n"]));
  const world = await createWorld({ files, config: { pins: undefined, generate: [], issue: {}, models } });
  for (const id of ids)
    for (const tag of ["v1.0.0", "v1.1.0"])
      publish(world.kubernetes.folder, `acme/${id}`, tag, { "crds/a.yaml": crd("Widget") });
  for (let index = 0; index < closedItems; index++) world.github.add({ title: `Problem ${index}`, state: "closed" });
  return world;
}

it("among 8,000 closed items, six projects make at most twice the reads of one", async () => {
  const readsOf = async (count) => {
    const world = await projectsWorld(count, 8000);
    const { requests } = await world.run();
    expect(world.github.pulls).toHaveLength(count);
    return requests.filter(({ isGit, isWrite }) => !isGit && !isWrite).length;
  };
  const [one, six] = [await readsOf(1), await readsOf(6)];
  console.info("API reads:", { one, six });
  expect(six).toBeLessThanOrEqual(2 * one);
});

it("a later model sees the issue that a person closed while an earlier one was building", async () => {
  const world = await projectsWorld(2, 1);
  const issue = world.github.add({ title: "Upgrade model to project-1 v1.1" });
  world.github.beforePush = () => world.people.close(issue, "not_planned");
  const { outputs } = await world.run();
  expect(JSON.parse(outputs.results).map(({ result }) => result)).toEqual(["opened", "declined"]);
});
