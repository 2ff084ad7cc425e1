import { once } from "node:events";
import { readFileSync } from "node:fs";
import https from "node:https";
import path from "node:path";
import { text } from "node:stream/consumers";
import { execa } from "execa";
import { expect, it } from "vitest";
import { gateMentionsIn } from "../../src/diff/gate-mentions.ts";
import { investigate } from "../../src/diff/investigate.ts";
import { withKeps } from "../../src/diff/keps.ts";
import { stateIn } from "../../src/model/gates.ts";
import { renderInvestigation } from "../../src/report/investigation/markdown.ts";
import { Kubernetes } from "../../src/upstreams/kubernetes/kubernetes.ts";
import { rowsAbout } from "../report/investigation/support.ts";
import { startApiServer } from "../support/api-server.ts";
import { describeWith } from "../support/needs.ts";

const upstreamIn = (directory) => new Kubernetes({ directory }, { warn: (message) => expect.fail(message) });

async function between(upstream, from, to) {
  return withKeps(investigate(await upstream.model(from), await upstream.model(to)), (gates) => upstream.keps(gates));
}

const gatesOf = ({ changes }) => changes.filter(({ type }) => type === "gate-changed");

describeWith(["TEST_UPSTREAM"], "the feature gates of published releases", (env) => {
  const upstream = upstreamIn(env.TEST_UPSTREAM);

  it("tell what went GA in 1.36, and not what only a description says", async () => {
    const investigation = await between(upstream, "1.35.0", "1.36.0");
    const markdown = renderInvestigation(investigation);
    const stable = gatesOf(investigation).filter(({ after }) => after === "stable");
    expect(Object.fromEntries(stable.map(({ name, keps }) => [name, keps[0]]))).toMatchObject({
      UserNamespacesSupport: 127,
      ProcMountType: 4265,
      DRAAdminAccess: 5018,
    });
    expect(markdown).not.toMatch(/DRAResourceClaimDeviceStatus|PodObservedGenerationTracking|NodeLogQuery/);
    expect(rowsAbout("shardSelector", markdown)).toMatchObject([expect.arrayContaining(["ShardedListAndWatch", "no"])]);
  });

  it("leave the unfolded part of 1.36's report within two screens, with what breaks first", async () => {
    const markdown = renderInvestigation(await between(upstream, "1.35.0", "1.36.0"));
    const unfolded = markdown.replace(/<details>.*?<\/details>/gs, "A folded table");
    expect(unfolded.match(/^.+$/gm).length).toBeLessThanOrEqual(60);
    expect(unfolded.match(/(?<=^### ).*/gm)).toEqual([
      "What breaks",
      "Added resources",
      "Removed resources",
      "Feature gates",
      "Other changes",
    ]);
    expect(unfolded).toMatch(/ 1 removed;.*### Removed resources\n\n[^\n]*\n[^\n]*\n\| `Workload` [^\n]*\n\n/s);
  });

  it("come from the newer list's histories when the older tag has none", async () => {
    const investigation = await between(upstream, "1.32.1", "1.33.0");
    expect(gatesOf(investigation).find(({ name }) => name === "JobSuccessPolicy")).toMatchObject({
      before: "beta",
      after: "stable",
      keps: [3998],
    });
    expect(investigation.caveats).toContainEqual(expect.stringContaining("no list of feature gates for 1.32.1"));
  });
});

describeWith(["TEST_UPSTREAM", "TEST_KUBERNETES"], "the feature gates of a real API server", (env) => {
  async function reportedGates() {
    const { url, token, certificate } = await startApiServer(env.TEST_KUBERNETES);
    const options = { ca: readFileSync(certificate), headers: { authorization: `Bearer ${token}` } };
    const [response] = await once(https.get(`${url}/metrics`, options), "response");
    const lines = (await text(response)).matchAll(/^kubernetes_feature_enabled\{name="(\w+)",stage="(\w*)"\} (\d)/gm);
    return new Map([...lines].map(([, name, stage, isOn]) => [name, [stage.toLowerCase() || "stable", isOn === "1"]]));
  }

  it("have the stages and defaults that the report gives for 1.34", async () => {
    const { stdout } = await execa(path.join(env.TEST_KUBERNETES, "kube-apiserver"), ["--version"]);
    expect(stdout).toContain("v1.34.");
    const investigation = await between(upstreamIn(env.TEST_UPSTREAM), "1.33.0", "1.34.1");
    const { to } = investigation;
    const changed = gatesOf(investigation).map((gate) => [gate.name, [gate.after, gate.enabledByDefault]]);
    const named = gateMentionsIn(to, to.gates).flatMap(({ gate }) => {
      const state = stateIn(to.gates.get(gate), to.version);
      return state ? [[gate, [state.stage, state.enabledByDefault]]] : [];
    });
    const computed = new Map([...named, ...changed]);
    const reported = await reportedGates();
    expect(changed.length).toBeGreaterThan(5);
    expect(computed).toEqual(new Map([...computed.keys()].map((gate) => [gate, reported.get(gate)])));
  });
});
