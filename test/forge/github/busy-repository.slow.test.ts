import { expect, it } from "vitest";
import { OUTSIDER } from "../../support/fake/state.ts";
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
