import { readFileSync } from "node:fs";
import path from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, it } from "vitest";
import { investigate } from "../../src/diff/investigate.ts";
import { migrationsOf } from "../../src/diff/migration.ts";
import { BODY_LIMIT } from "../../src/markdown.ts";
import { changesStructure } from "../../src/model/change.ts";
import { loadModel } from "../../src/readers/load.ts";
import { parseSpec } from "../../src/readers/openapi/spec.ts";
import { renderInvestigation } from "../../src/report/investigation/markdown.ts";
import { named } from "../support/models.ts";
import { describeWith } from "../support/needs.ts";
import { expectMirrored } from "../support/reversal.ts";

const RELEASES = ["1.28.2", "1.29.0", "1.30.0", "1.30.9", "1.31.5", "1.32.1", "1.33.0", "1.34.1", "1.35.0", "1.36.0"];
const FLOW_CONTROL = (version) =>
  ["FlowSchema", "PriorityLevelConfiguration"].map((kind) => `flowcontrol.apiserver.k8s.io/${version} ${kind}`);

describeWith(["TEST_UPSTREAM", "TEST_DATA"], "the investigation of published specs", (env) => {
  const models = new Map();
  function release(version) {
    const specFile = path.join(env.TEST_UPSTREAM, `kubernetes/kubernetes/v${version}/api/openapi-spec/swagger.json`);
    if (!models.has(version)) models.set(version, loadModel({ version, specFile }));
    return models.get(version);
  }
  const between = async (from, to) => investigate(await release(from), await release(to));
  const served = (file) => ({
    version: file,
    spec: parseSpec(gunzipSync(readFileSync(path.join(env.TEST_DATA, file))).toString()),
  });

  it("finds the changes of 1.29", async () => {
    const { changes } = await between("1.28.2", "1.29.0");
    expect(changes.filter(({ type }) => type === "resource-added")).toMatchObject([
      { name: "FlowSchema", scope: "Cluster", graduatedFrom: "flowcontrol.apiserver.k8s.io/v1beta3" },
      { name: "PriorityLevelConfiguration", scope: "Cluster", graduatedFrom: "flowcontrol.apiserver.k8s.io/v1beta3" },
      { name: "ServiceCIDR", scope: "Cluster" },
      { name: "VolumeAttributesClass", scope: "Cluster" },
    ]);
    expect(named(changes, "resource-removed")).toEqual([
      ...FLOW_CONTROL("v1beta2"),
      "networking.k8s.io/v1alpha1 ClusterCIDR",
    ]);
    expect(named(changes, "field-added")).toHaveLength(10);
    expect(changes.filter(({ type }) => type === "field-removed" || type === "field-retyped")).toMatchObject([
      { type: "field-removed", name: "ParentReference", field: "uid", severity: "warning" },
      {
        name: "PersistentVolumeClaimSpec",
        field: "resources",
        after: "VolumeResourceRequirements",
        severity: "breaking",
      },
    ]);
  });

  it("finds the changes of 1.36", async () => {
    const { changes } = await between("1.35.0", "1.36.0");
    expect(named(changes, "resource-added")).toHaveLength(6);
    expect(
      named(
        changes.filter(({ graduatedFrom }) => graduatedFrom),
        "resource-added",
      ),
    ).toEqual([
      "admissionregistration.k8s.io/v1 MutatingAdmissionPolicy",
      "admissionregistration.k8s.io/v1 MutatingAdmissionPolicyBinding",
      "resource.k8s.io/v1beta2 DeviceTaintRule",
    ]);
    expect(changes.filter(({ type }) => type === "resource-removed")).toMatchObject([
      {
        apiVersion: "scheduling.k8s.io/v1alpha1",
        name: "Workload",
        replacement: "scheduling.k8s.io/v1alpha2 Workload",
      },
    ]);
    expect(named(changes, "type-removed")).toEqual([
      ...Array(8).fill(expect.stringMatching(/^scheduling.k8s.io\/v1alpha1 /)),
      "v1 WorkloadReference",
    ]);
    expect(named(changes, "field-added")).toHaveLength(22);
    expect(named(changes, "field-removed")).toEqual(["v1 PodSpec.workloadRef"]);
    expect(named(changes, "field-required")).toContain("batch/v1 CronJob.spec");
  });

  it("finds the notes and gates that 1.36 dropped", async () => {
    const dropped = (await between("1.35.0", "1.36.0")).changes.filter(({ removed, after }) => removed && !after);
    expect(
      named(
        dropped.filter(({ before, field }) => before === "alpha" && !field),
        "maturity-changed",
      ),
    ).toEqual(
      ["DeviceClass", "ResourceClaim", "ResourceClaimTemplate", "ResourceSlice"].map(
        (kind) => `resource.k8s.io/v1 ${kind}`,
      ),
    );
    expect(named(dropped, "maturity-changed")).toEqual(
      expect.arrayContaining([
        "v1 PodSpec.hostUsers",
        "v1 SecurityContext.procMount",
        "v1 PodCondition.observedGeneration",
      ]),
    );
  });

  it("finds the nine enums that 1.23.6 withdrew, and warns of each in reverse", async () => {
    const withdrawn = named((await between("1.23.5", "1.23.6")).changes, "enum-removed");
    expect(withdrawn).toHaveLength(9);
    expect(withdrawn).toEqual(expect.arrayContaining(["v1 NodeCondition.type", "v1 PodReadinessGate.conditionType"]));
    const { changes } = await between("1.23.6", "1.23.5");
    expect(
      named(
        changes.filter(({ severity }) => severity === "warning"),
        "enum-added",
      ),
    ).toEqual(withdrawn);
  });

  it("finds the nine fields that 1.30.9 requires", async () => {
    const { changes } = await between("1.30.0", "1.30.9");
    expect([named(changes, "field-required").length, changesStructure(changes)]).toEqual([9, true]);
  });

  it("finds the query parameters and subresources of 1.32", async () => {
    const { changes } = await between("1.31.5", "1.32.1");
    expect(changes.filter(({ type }) => /^(parameter|subresource)-/.test(type))).toMatchObject([
      { name: "ignoreStoreReadErrorWithClusterBreakingPotential", verbs: ["delete", "deletecollection"] },
      { type: "parameter-added", name: "stream", verbs: ["get"], resources: ["pods/log"] },
      { type: "subresource-added", apiVersion: "v1", name: "Pod", field: "resize" },
    ]);
  });

  it("finds the field that PriorityLevelConfiguration renamed on its way to v1", async () => {
    const migrations = migrationsOf(await between("1.28.2", "1.29.0"));
    expect(migrations.filter(({ differences }) => differences.length > 0)).toMatchObject([
      {
        name: "PriorityLevelConfiguration",
        from: "flowcontrol.apiserver.k8s.io/v1beta2",
        differences: [
          { type: "field-removed", field: "spec.limited.assuredConcurrencyShares" },
          { type: "field-added", field: "spec.limited.nominalConcurrencyShares" },
        ],
      },
    ]);
  });

  it("sees only enums between a published spec and the same API as a cluster serves it", async () => {
    for (const [version, file] of [
      ["1.36.0", "swagger-1.36-with-enums.json.gz"],
      ["1.34.1", "openapi-v3-apps-1.34.3.json.gz"],
    ]) {
      const { changes } = investigate(await release(version), served(file));
      expect(new Set(changes.map(({ type }) => type))).toEqual(new Set(["enum-added"]));
    }
  });

  it.each(RELEASES)("finds nothing from %s to itself, and mirrors and fits every later release", async (from) => {
    expect((await between(from, from)).changes).toEqual([]);
    for (const to of RELEASES.slice(RELEASES.indexOf(from) + 1)) {
      const investigation = await between(from, to);
      expectMirrored(investigation.changes, (await between(to, from)).changes);
      const markdown = renderInvestigation(investigation, { budget: { limit: BODY_LIMIT, seeAlso: "" } });
      expect(markdown.length).toBeLessThanOrEqual(BODY_LIMIT);
      for (const { name, field } of investigation.changes.filter(({ severity }) => severity === "breaking")) {
        expect(markdown).toContain(`\`${field ? `${name}.${field}` : name}\``);
      }
    }
  });
});
