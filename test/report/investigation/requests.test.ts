import { describe, expect, it } from "vitest";
import { investigate } from "../../../src/diff/investigate.ts";
import { loadModel } from "../../../src/readers/load.ts";
import { fit } from "../../../src/report/fit.ts";
import { breakingBlocks } from "../../../src/report/investigation/breaking.ts";
import { renderInvestigation } from "../../../src/report/investigation/markdown.ts";
import { renderPullRequest } from "../../../src/report/pull-request.ts";
import { compare } from "../../support/models.ts";
import { scratch } from "../../support/scratch.ts";
import { swagger } from "../../support/spec.ts";
import { rowsAbout } from "./support.ts";

const KINDS = ["apps/v1 Ship", "apps/v1alpha1 Raft"];

/** `listWith` is a query parameter of every list, and `subresource` one of every kind. */
function api({ kinds = KINDS, listWith, subresource, isInline } = {}) {
  const document = swagger(Object.fromEntries(kinds.map((kind) => [kind, { scope: "Namespaced" }])));
  const parameter = { name: listWith, in: "query", description: "Picks a part. More words." };
  document.parameters = { "shared-1a2b": parameter };
  for (const [path, methods] of Object.entries(document.paths)) {
    const isItem = path.endsWith("{name}");
    if (listWith && !isItem) methods.get.parameters = [isInline ? parameter : { $ref: "#/parameters/shared-1a2b" }];
    if (subresource && isItem) document.paths[`${path}/${subresource}`] = { put: methods.put };
  }
  return document;
}

const requests = ({ changes }) => changes.filter(({ type }) => /^(parameter|subresource)-/.test(type));

describe("a query parameter", () => {
  it("is one change however many paths share it", async () => {
    const investigation = await compare(api(), api({ listWith: "shard" }));
    expect(investigation.changes).toMatchObject([
      { type: "parameter-added", name: "shard", verbs: ["list"], severity: "info" },
    ]);
    expect(rowsAbout("shard", renderInvestigation(investigation))).toEqual([
      ["shard", "query parameter added", "list of rafts, ships", "Picks a part."],
    ]);
  });

  it("breaks when it goes", async () => {
    const investigation = await compare(api({ listWith: "shard" }), api());
    expect(investigation.changes).toMatchObject([{ type: "parameter-removed", severity: "breaking" }]);
    expect(rowsAbout("", fit(breakingBlocks(investigation)))).toEqual([
      ["shard", "query parameter removed, on list of rafts, ships"],
    ]);
  });

  it("is the same written in place or referred to", async () => {
    expect((await compare(api({ listWith: "shard", isInline: true }), api({ listWith: "shard" }))).changes).toEqual([]);
  });
});

describe("a subresource", () => {
  it("weighs as a removal when it goes", async () => {
    expect((await compare(api({ subresource: "scale" }), api({ subresource: "resize" }))).changes).toMatchObject([
      { type: "subresource-added", apiVersion: "apps/v1", name: "Ship", field: "resize", severity: "info" },
      { type: "subresource-added", name: "Raft" },
      { type: "subresource-removed", name: "Ship", field: "scale", severity: "breaking" },
      { type: "subresource-removed", name: "Raft", severity: "warning" },
    ]);
  });

  it("of a CRD is reported, and not also counted", async () => {
    const crd = (subresources) => {
      const versions = [{ name: "v1", served: true, storage: true, subresources }];
      const spec = { group: "example.com", names: { kind: "Ship", plural: "ships" }, versions };
      const folder = scratch({ "crd.json": JSON.stringify({ kind: "CustomResourceDefinition", spec }) });
      return loadModel({ version: "crds", specFile: folder });
    };
    expect(investigate(await crd(), await crd({ status: {} }))).toMatchObject({
      changes: [{ type: "subresource-added", name: "Ship", field: "status" }],
      caveats: [],
    });
  });
});

it("says nothing of the requests of a kind that comes or goes", async () => {
  const [some, others] = KINDS.map((kind, index) =>
    api({ kinds: [kind], listWith: `p${index}`, subresource: "scale" }),
  );
  expect(requests(await compare(some, others))).toEqual([]);
});

it("leaves them as notes, which make no draft, where part of the client is written by hand", async () => {
  const investigation = await compare(api({ subresource: "scale" }), api({ listWith: "shard" }));
  const generated = { files: [], steps: [], failed: false, notes: [], followUps: [], olderGaps: [] };
  const edited = { ...generated, editor: { changed: false, followUps: [] } };
  const body = (result) => renderPullRequest({ upstream: "Kubernetes", investigation, result, command: "" });
  expect(body(edited)).toContain("- Consider offering the query parameter `shard` on `list`");
  expect(body(edited)).toContain("- Retire the subresource `Ship/scale` (`apps/v1`)");
  expect(body(edited)).not.toContain("- [ ]");
  expect(body(generated)).not.toContain("Consider offering");
});
