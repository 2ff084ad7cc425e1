import { readdirSync, rmSync, utimesSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { ENHANCEMENTS, GATE_LISTS_IN_TAG, GATES_SOUGHT_IN_TAG } from "../../src/upstreams/kubernetes/layout.ts";
import { gateList, kepFile, text } from "../report/investigation/support.ts";
import { cli } from "../support/cli.ts";
import { Kubernetes } from "../support/kubernetes.ts";
import { scratch } from "../support/scratch.ts";
import { createWorld } from "../support/world.ts";

const [LIST, EARLIER_LIST] = GATE_LISTS_IN_TAG;
const types = { "v1 Pod": { scope: "Namespaced", fields: { fast: text("Needs the WarpDrive feature gate.") } } };

/** WarpDrive goes GA in 1.36. The two releases have their lists at different paths. */
async function upstream({ hasKeps = true } = {}) {
  const kubernetes = new Kubernetes().release("1.35.0", { types }).release("1.36.0", { types });
  kubernetes.write(`kubernetes/v1.35.0/${EARLIER_LIST}`, gateList({ WarpDrive: "1.35 Beta on" }));
  kubernetes.write(`kubernetes/v1.36.0/${LIST}`, gateList({ WarpDrive: "1.36 GA on" }));
  if (hasKeps) {
    kubernetes.write("enhancements/master/keps/sig-a/9-warp/kep.yaml", kepFile(9, "Faster ships", ["WarpDrive"]));
    kubernetes.write("enhancements/master/keps/sig-a/9-warp/README.md", "A long text.");
  }
  const world = await createWorld({ kubernetes });
  const home = scratch();
  async function diff(from = "1.35.0") {
    const first = world.traffic.requests.length;
    const env = { ...world.environment, XDG_CACHE_HOME: home };
    const { stdout, stderr } = await cli(["diff", from, "1.36.0", "--format", "json"], { env });
    const paths = world.traffic.requests.slice(first).map(({ path }) => path);
    return { ...JSON.parse(stdout), stderr, paths, askedForKeps: paths.some((path) => path.includes("enhancements")) };
  }
  return { world, diff, cache: `${home}/kube-model-bot` };
}

describe("downloading gates and KEPs", () => {
  const WENT_GA = { type: "gate-changed", name: "WarpDrive", before: "beta", after: "stable" };

  it("takes the list from either path, and the KEPs only when needed and once a day", async () => {
    const { diff, cache } = await upstream();
    expect(await diff("1.36.0")).toMatchObject({ changes: [], askedForKeps: false });
    expect((await diff()).changes).toMatchObject([{ ...WENT_GA, keps: [9] }]);
    expect(readdirSync(`${cache}/${ENHANCEMENTS}/keps/sig-a/9-warp`)).toEqual(["kep.yaml"]);
    expect((await diff()).paths).toEqual([]);
    utimesSync(`${cache}/${ENHANCEMENTS}`, 0, 0);
    expect(await diff()).toMatchObject({ changes: [{ keps: [9] }], askedForKeps: true });
    expect((await diff()).paths).toEqual([]);
  });

  it("goes on without KEPs that cannot be had", async () => {
    const { diff } = await upstream({ hasKeps: false });
    expect(await diff()).toMatchObject({
      changes: [{ ...WENT_GA, keps: [] }],
      stderr: expect.stringContaining("Going on without the latest KEPs"),
    });
  });

  it("completes a tag that was cached without its list", async () => {
    const { diff, cache } = await upstream();
    await diff("1.36.0");
    for (const file of [LIST, GATES_SOUGHT_IN_TAG]) rmSync(`${cache}/kubernetes/kubernetes/v1.36.0/${file}`);
    expect((await diff()).changes).toMatchObject([WENT_GA]);
  });

  it("gives the action's investigation its KEPs, and a day with nothing to do asks for none", async () => {
    const { world } = await upstream();
    expect((await world.run({ download: true })).outputs).toMatchObject({ result: "opened" });
    const comments = world.github.issues.flatMap((issue) => issue.comments.map(({ body }) => body));
    expect(comments).toContainEqual(expect.stringContaining("[KEP-9: Faster ships](https://kep.k8s.io/9)"));
    const { requests } = await world.run({ download: true });
    expect(requests.filter(({ path }) => path.includes("enhancements"))).toEqual([]);
  });
});
