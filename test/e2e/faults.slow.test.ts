import { describe, expect, it } from "vitest";
import { FAULTS } from "../support/fake/server.ts";
import { BRANCH, createWorld } from "../support/world.ts";

const config = {
  schema: { path: "spec.json" },
  changelog: {},
  verify: [{ run: 'test "$KUBERNETES_VERSION" != 1.36.1' }],
  issue: { labels: ["model"] },
  pullRequest: { labels: ["model"] },
};
const fresh = () => createWorld({ config, files: { "CHANGELOG.md": "## Unreleased\n" } });

async function inReview(change) {
  const world = await fresh();
  await world.run();
  change(world);
  return world;
}

const KILLS = {
  "killed before it took effect": (world) => (response) => {
    world.action.kill();
    response.destroy();
  },
  "killed after it took effect": (world) => async (response, act) => {
    await act();
    world.action.kill();
    response.destroy();
  },
};

/** In a link, one may follow the digits of `%22`. */
const COMMIT_ID = /[0-9a-f]{40}\b/g;

/** All that a run leaves for the next, less what differs between worlds: ports and their digests, commit ids and times. */
function stateOf({ github, url }) {
  const refs = github.git("for-each-ref", "--format=%(refname) %(tree) %(subject)");
  const nameCommit = (id) => (id === github.commitOf(BRANCH) ? "the branch's tip" : github.read("rev-parse", `${id}:`));
  const items = github.items.map(({ closedHead: _, body, ...item }) => ({
    ...item,
    body: body
      .replace(COMMIT_ID, nameCommit)
      .replace(/"digests":"[^"]+"/, "digests")
      .replace(/"failedAt":"[^"]+"/, "failed")
      .replace(/,"\w{12}",(true|false)\]/g, ",$1]"),
  }));
  return JSON.stringify({ refs, items }).replaceAll(url, "server");
}

/** An issue's marker learns the issue's number at the first edit, which a clean run may not need. */
const finalState = (world) => JSON.parse(stateOf(world).replace(/,\\"number\\":\d+} -->/g, "} -->"));

/** Commit ids differ from run to run. */
const nameOf = ({ method, path }) => `${method} ${path.replace(COMMIT_ID, "COMMIT")}`;

/** Names the last of these requests, as in "GET /repos/acme/client/issues (2)". */
function nameOfLast(requests) {
  const name = nameOf(requests.at(-1));
  return `${name} (${requests.filter((request) => nameOf(request) === name).length})`;
}

const SCENARIOS = [
  { name: "a full run", start: fresh, isProbed: () => true },
  {
    name: "a refresh whose check fails",
    start: () => inReview(({ kubernetes }) => kubernetes.structuralPatch("1.36.1")),
    isProbed: ({ isWrite }) => isWrite,
  },
  {
    name: "a withdrawal",
    start: () => inReview(({ people }) => people.commit("main", { "version.txt": "kubernetes=1.36.0\n" })),
    isProbed: ({ isWrite }) => isWrite,
  },
  {
    name: "a signed branch for a person to open",
    start: () => createWorld({ config: { commit: { sign: true }, pullRequest: { create: false } } }),
    isProbed: ({ isWrite }, index, all) => isWrite && index >= all.findIndex((first) => first.isGit && first.isWrite),
  },
];

for (const { name, start, isProbed } of SCENARIOS) {
  const clean = await start();
  const { requests } = await clean.run({ download: true });
  const expected = finalState(clean);
  const cases = requests.flatMap((request, index) => {
    const faults = isProbed(request, index, requests)
      ? [...Object.keys(FAULTS), ...(request.isWrite ? Object.keys(KILLS) : [])]
      : [];
    // Downloading is a third of a run's work, so only the faults of a download pay for it.
    const download = request.url.origin === clean.upstreamUrl;
    return faults.map((fault) => [nameOfLast(requests.slice(0, index + 1)), fault, download]);
  });

  // Each run starts from a new checkout and an empty home, so faults that leave the same state need one repair.
  const repairs = new Map();
  function stateAfterRepair(world) {
    const state = stateOf(world);
    const repair = () => world.run({ download: true }).then(() => finalState(world));
    if (!repairs.has(state)) repairs.set(state, repair());
    return repairs.get(state);
  }

  describe.concurrent(`${name}: one more run repairs each of ${cases.length} faults`, () => {
    it.each(cases)("%s: %s", async (request, fault, download) => {
      const world = await start();
      const first = world.traffic.requests.length;
      let isHit = false;
      world.traffic.fault = () => {
        if (nameOfLast(world.traffic.requests.slice(first)) !== request) return undefined;
        isHit = true;
        return KILLS[fault]?.(world) ?? fault;
      };
      const { error } = await world.run({ download });
      expect(isHit).toBe(true);
      expect(error).not.toContain("has a bug");

      world.traffic.fault = undefined;
      expect(await stateAfterRepair(world)).toEqual(expected);
    });
  });
}
