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

/** What people would see, less what differs from run to run: ports and their digests, commit ids and times. */
function finalState({ github, url }) {
  const branches = github.git(
    "for-each-ref",
    "--format=%(refname) %(tree) %(subject)",
    "refs/heads/kube-model-bot",
    "refs/kube-model-bot",
  );
  const items = github.items.map(({ closedHead: _, body, ...item }) => ({
    ...item,
    body: body
      .replaceAll(github.commitOf(BRANCH), "the branch's tip")
      .replace(/"digests":"[^"]+"/, "digests")
      .replace(/"failedAt":"[^"]+"/, "failed")
      // An issue's marker learns the issue's number at the first edit, which a clean run may not need.
      .replace(`,"number":${item.number}} -->`, "} -->")
      .replace(/,"\w{12}",(true|false)\]/g, ",$1]"),
  }));
  return JSON.parse(JSON.stringify({ branches, items }).replaceAll(url, "server"));
}

/** Commit ids differ from run to run. */
const nameOf = ({ method, path }) => `${method} ${path.replace(/\b[0-9a-f]{40}\b/g, "COMMIT")}`;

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
    return faults.map((fault) => ({ index, fault, request: nameOf(request) }));
  });

  describe.concurrent(`${name}: one more run repairs each of ${cases.length} faults`, () => {
    it.each(cases)("request $index, $request: $fault", async ({ index, fault, request }) => {
      const world = await start();
      const target = world.traffic.requests.length + index;
      let hit;
      world.traffic.fault = (current) => {
        if (current !== world.traffic.requests[target]) return undefined;
        hit = nameOf(current);
        return KILLS[fault]?.(world) ?? fault;
      };
      const { error } = await world.run({ download: true });
      expect(hit).toBe(request);
      expect(error).not.toContain("has a bug");

      await world.run({ download: true });
      expect(finalState(world)).toEqual(expected);
    });
  });
}
