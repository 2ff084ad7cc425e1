import { describe, expect, it } from "vitest";
import { updateChangelog } from "../../../src/changelog/entries.ts";
import { findRemovals } from "../../../src/changelog/removals.ts";
import { parseModels } from "../../../src/config/load.ts";
import { investigate } from "../../../src/diff/investigate.ts";
import { parseSpec } from "../../../src/readers/openapi/spec.ts";
import { renderInvestigation } from "../../../src/report/investigation/markdown.ts";
import { scratch } from "../../support/scratch.ts";
import { swagger } from "../../support/spec.ts";
import { TYPES } from "./support/sample-model.ts";
import { release, SAMPLE_FILES, survey } from "./support/upgrade.ts";

const CHANGES = {
  "v1 WorkloadReference": null,
  "v1 PodSpec": { fields: { nodeName: "integer" } },
  "storage.k8s.io/v1beta1 CSINode": null,
};
const model = (types) => ({ version: "1.2.0", spec: parseSpec(JSON.stringify(swagger(types))) });

describe("a class that outlives its type in the spec", () => {
  const inspect = (files) => survey(scratch({ ...SAMPLE_FILES, ...files }), CHANGES);
  const severities = ({ investigation }) =>
    ["WorkloadReference", "CSINode"].map((type) => investigation.changes.find(({ name }) => name === type).severity);

  it("is not breaking, and not called removed, when an older schema defines it", async () => {
    const client = await inspect({ "model/schemas/older.json": JSON.stringify(swagger(TYPES)) });

    expect(severities(client)).toEqual(["info", "warning"]);
    const report = renderInvestigation(client.investigation);
    expect(report).toMatch(/`CSINode` .* no longer served; its class stays/);
    expect(report).toMatch(/kept from an older schema .* `WorkloadReference`/);
  });

  it("is foreseen when the bot will list the previous schema for it", async () => {
    const user = "package org.knative;\nclass Revision { org.sample.model.WorkloadReference workload; }";
    const client = await inspect({ "knative/src/generated/java/org/knative/Revision.java": user });

    expect(severities(client)).toEqual(["info", "breaking"]);
  });
});

describe("the changelog of a client without an editor", () => {
  const { changes } = investigate(model(TYPES), model(release(CHANGES)));
  const [{ changelog }] = parseModels(
    'pins: [{ file: a, match: "v{version}" }]\nchangelog: { breakingHeading: Removed }',
    "a.yml",
  );
  const listed = async (modified, deleted) => {
    const files = [...modified, ...deleted].map((path) => ({
      path,
      previousBlob: path,
      blob: deleted.includes(path) ? "0000" : "1234",
    }));
    const read = async (path) => `// Generated\npackage ${path.split("/").slice(1, -1).join(".")};`;
    const news = { version: "1.2.0", isPatch: false, ...(await findRemovals(changes, files, read)) };
    return updateChangelog("## Unreleased\n", changelog, news).edits[0].content.match(/from .*/g);
  };

  it("lists the Java classes that were deleted, and the fields that went or changed", async () => {
    const deleted = ["out/org/v1beta1/CSINode.java", "out/org/v1beta1/CSINodeList.java", "test/org/CSINodeTest.java"];

    expect(await listed(["out/org/PodSpec.java", "out/org/v2/PodSpec.java"], deleted)).toEqual([
      "from `org.v1beta1`: `CSINode`, `CSINodeList`",
      "from `org`: `PodSpec.workloadRef`, the old type of `PodSpec.nodeName` (now `int32`)",
    ]);
  });

  it("goes by apiVersion in other languages, and leaves out what the model does not hold", async () => {
    expect(await listed([], ["models/v1beta1_csi_node.py", "models/helper.py"])).toEqual([
      "from `storage.k8s.io/v1beta1`: `CSINode`",
    ]);
  });
});
