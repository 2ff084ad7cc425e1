import { cpSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { expect, it } from "vitest";
import { describeWith } from "../support/needs.ts";
import { scratch, writeFiles } from "../support/scratch.ts";
import { createWorld } from "../support/world.ts";

describeWith(["TEST_UPSTREAM"], "real releases of other projects", ({ TEST_UPSTREAM: folder }) => {
  const pinned = (id) => [{ file: `${id}.txt`, match: "{version}" }];

  /** An upstream folder with only these tags of one project. */
  function until(repository, tags) {
    const earlier = scratch();
    for (const tag of tags)
      cpSync(`${folder}/${repository}/${tag}`, `${earlier}/${repository}/${tag}`, { recursive: true });
    writeFiles(earlier, { [`${repository}/releases.json`]: JSON.stringify(tags.map((tag_name) => ({ tag_name }))) });
    return earlier;
  }

  const follow = (upstream, pin, from = folder) =>
    createWorld({
      kubernetes: { folder: from },
      config: { upstream, pins: pinned("pin"), generate: [] },
      files: { "pin.txt": pin },
    });

  it("Kubernetes, Gateway API and Istio get three pull requests, and a rerun writes nothing", async () => {
    const models = [
      { id: "kubernetes", pins: pinned("kubernetes") },
      { id: "gateway", upstream: "gateway-api", pins: pinned("gateway"), schema: { path: "crds/gateway" } },
      { id: "istio", upstream: "istio", pins: pinned("istio"), schema: { path: "crds/istio" } },
    ];
    const files = { "kubernetes.txt": "1.35.0", "gateway.txt": "1.3.0", "istio.txt": "1.26.0" };
    const upstream = until("kubernetes/kubernetes", ["v1.35.0", "v1.36.0"]);
    for (const owner of ["kubernetes-sigs", "istio"]) symlinkSync(`${folder}/${owner}`, `${upstream}/${owner}`);
    const world = await createWorld({ kubernetes: { folder: upstream }, config: { models, generate: [] }, files });
    expect((await world.run()).exitCode).toBe(0);
    expect(world.github.pulls.map(({ title }) => title)).toEqual([
      "Upgrade model to Kubernetes v1.36",
      "Upgrade model to Gateway API v1.5.0",
      "Upgrade model to Istio v1.27.0",
    ]);
    const kept = world.github.git("ls-tree", "--name-only", "kube-model-bot/gateway/v1.5:crds/gateway");
    expect(kept.split("\n")).toEqual(readdirSync(`${folder}/kubernetes-sigs/gateway-api/v1.5.0/config/crd/standard`));
    expect(await world.run()).toMatchObject({ exitCode: 0, writes: [], ranSteps: false });
  });

  it("Gateway API 1.2.1 is quiet", async () => {
    const world = await follow("gateway-api", "1.2.0", until("kubernetes-sigs/gateway-api", ["v1.2.0", "v1.2.1"]));
    expect(await world.run()).toMatchObject({ result: "up-to-date", writes: [] });
  });

  it("cert-manager 1.19.1 gets a patch pull request for its eight defaults", async () => {
    const world = await follow("cert-manager", "1.19.0");
    const { outputs } = await world.run();
    const { changes } = JSON.parse(readFileSync(`${outputs["report-dir"]}/report.json`, "utf8"));
    expect(changes.map(({ type }) => type)).toEqual(Array(8).fill("default-changed"));
    expect(world.github.pulls).toMatchObject([
      { title: "Update model to cert-manager v1.19.1", body: expect.stringContaining("issuerRef.kind") },
    ]);
  });
});
