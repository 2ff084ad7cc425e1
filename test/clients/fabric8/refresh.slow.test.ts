import { readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { globSync } from "tinyglobby";
import { describe, expect, it } from "vitest";
import { applyEdits } from "../../../src/files.ts";
import { scratch, writeFiles } from "../../support/scratch.ts";
import { API, FIXTURES, java, TESTS } from "./support/sample-client.ts";
import { generatedClasses, TYPES } from "./support/sample-model.ts";
import { original, pathOf, release, SAMPLE_FILES, survey, upgrade } from "./support/upgrade.ts";

const SCHEMAS = { previous: "model/schemas/kubernetes-1.1.0.json", current: "model/schemas/kubernetes-1.2.0.json" };

const filesIn = (root) =>
  Object.fromEntries(
    globSync(["**"], { cwd: root }).map((file) => [file, readFileSync(path.join(root, file), "utf8")]),
  );
const write = (root, files) =>
  applyEdits(
    root,
    Object.entries(files).map(([file, content]) => ({ path: file, content })),
  );
const texts = (findings) => findings.map(({ text }) => text);

/**
 * An upgrade, then a second run on top of it and of what `person` writes (null deletes). As in `refresh`, the editor
 * inspects the base, and only then are the branch's files checked out.
 */
async function refresh(changes, { person = () => ({}), regenerates = {}, sinceOnBase, ...options } = {}) {
  const first = await upgrade(changes, options);
  const theirs = person(first);
  const root = scratch({ ...SAMPLE_FILES, ...options.files, ...sinceOnBase });
  const client = await survey(root, changes, options);

  rmSync(root, { recursive: true });
  write(first.root, theirs);
  writeFiles(root, filesIn(first.root));
  const prepared = await client.beforeGenerate(options.schemas ?? SCHEMAS);
  applyEdits(root, prepared.edits);
  writeFiles(root, regenerates);
  const updated = await client.afterGenerate();
  applyEdits(root, updated.edits);
  const both = (key) => [...prepared[key], ...updated[key]];
  const second = { ...updated, root, edits: both("edits"), notes: both("notes"), followUps: both("followUps") };
  return { first, second };
}

const jobSpec = (fields) => ({ "batch/v1 JobSpec": { fields } });
const NO_WORKLOAD = { "v1 WorkloadReference": null, "v1 PodSpec": { fields: { nodeName: "string" } } };
const NO_CLAIM = { "resource.k8s.io/v1alpha2 ResourceClaim": null };
const NEW_HOLDER = { "coordination.k8s.io/v1 LeaseSpec": { fields: { holderIdentity: "integer" } } };

const REVISION = "extension/src/generated/java/org/sample/other/RevisionSpec.java";
const NEEDS_WORKLOAD = {
  [REVISION]: "package org.sample.other;\n\nimport org.sample.model.WorkloadReference;\n\nclass RevisionSpec {}\n",
};
const caller = (code, imports = ["model.batch.v1.JobSpec"]) => java(API, imports, `class Caller {\n  ${code}\n}`);
const CALLS_CLAIMS = caller("Object all(SampleClient client) { return client.devices().v1alpha2(); }", []);
const CLAIM_TEST = java(
  TESTS,
  ["model.resource.v1alpha2.ResourceClaim"],
  "class ClaimTest {\n  @Test void lists() { ResourceClaim it = client.devices().v1alpha2().resourcesClaims().get(); }\n}",
);

describe("the editor on top of its own result", () => {
  it.each([
    ["a kept schema", NO_WORKLOAD, NEEDS_WORKLOAD],
    ["a new dependency", jobSpec({ ...TYPES["batch/v1 JobSpec"].fields, claim: Object.keys(NO_CLAIM)[0] }), {}],
    ["a new entry point", { "storagemigration.k8s.io/v1 Migration": { scope: "Cluster" } }, {}],
    ["a removed interface and a deleted test", NO_CLAIM, CLAIM_TEST],
    ["a moved test", { ...NO_CLAIM, "resource.k8s.io/v1 ResourceClaim": { scope: "Namespaced" } }, CLAIM_TEST],
    ["a caller of a removed method", NO_CLAIM, CALLS_CLAIMS],
    ["a user of a removed interface", NO_CLAIM, caller("DeviceAPIGroupDSL it;", ["client.dsl.DeviceAPIGroupDSL"])],
    [
      "a padded call and a changed field",
      { ...jobSpec({ name: "string", zone: "string", parallelism: "integer" }), ...NO_WORKLOAD },
      caller('Object job = f(new JobSpec("a", 1), new PodSpec().getWorkloadRef());', [
        "model.batch.v1.JobSpec",
        "model.PodSpec",
      ]),
    ],
  ])("changes nothing and asks for the same, after %s", async (_, changes, files) => {
    const { first, second } = await refresh(changes, { files });

    expect(first.edits).not.toEqual([]);
    expect(second.edits).toEqual([]);
    expect(texts(second.notes)).toEqual(texts(first.notes).filter((text) => text.startsWith("To keep")));
    expect(texts(second.followUps)).toEqual(texts(first.followUps));
    for (const key of ["removedClasses", "removedMethods", "changedFields"]) expect(second[key]).toEqual(first[key]);
  });
});

describe("a follow-up", () => {
  const mirror = pathOf("LeaseSpec.java");
  const retyped = jobSpec({ name: "string", parallelism: "string" });

  describe.each([
    ["a removed method", NO_CLAIM, { files: CALLS_CLAIMS }, caller("", [])],
    [
      "a constructor of the same length",
      retyped,
      { files: caller('Object job = new JobSpec("a",\n    1);') },
      caller('Object job = new JobSpec("a",\n    "1");'),
    ],
    [
      "a field with a new type",
      retyped,
      { files: caller("Integer of(JobSpec job) { return job.getParallelism(); }") },
      caller("String of(JobSpec job) { return job.getParallelism(); }"),
    ],
    [
      "a hand-written copy",
      NEW_HOLDER,
      {},
      {
        [mirror]: original("LeaseSpec.java")
          .replace("String", "Integer")
          .replace(/.*leaseTransitions.*\n/, ""),
      },
    ],
    [
      "a hand-written copy of a type that is gone",
      { "coordination.k8s.io/v1 Lease": { scope: "Namespaced" }, "coordination.k8s.io/v1 LeaseSpec": null },
      { dsl: { mirrors: { "io.k8s.api.coordination.v1.LeaseSpec": mirror } } },
      { [mirror]: null },
    ],
    [
      "a schema that the repository does not keep",
      NO_WORKLOAD,
      { files: NEEDS_WORKLOAD, schemas: {} },
      { "model/schemas/older.json": SAMPLE_FILES[SCHEMAS.previous] },
    ],
  ])("about %s", (_, changes, options, theirs) => {
    it("stays while nobody has seen to it", async () => {
      const { first, second } = await refresh(changes, options);
      expect(first.followUps).toHaveLength(1);
      expect(texts(second.followUps)).toEqual(texts(first.followUps));
    });

    it("goes once a person has", async () => {
      const { second } = await refresh(changes, { ...options, person: () => theirs });
      expect(second).toMatchObject({ edits: [], followUps: [] });
    });
  });
});

it("does not report as removed what the base has gained since the branch left it", async () => {
  const folder = path.dirname(REVISION);
  const generated = (name, members) => ({
    [`${folder}/${name}.java`]: `package org.sample.other;\n\nclass ${name} {${members}}\n`,
  });
  const sinceOnBase = { ...generated("Route", "private String host;"), ...generated("Gateway", "") };
  const { first, second } = await refresh(NO_CLAIM, { files: generated("Route", ""), sinceOnBase });

  expect(second).toMatchObject({ removedClasses: first.removedClasses, changedFields: [] });
});

it("does not list the previous schema again once a person has done away with the need", async () => {
  const pom = pathOf("model-core/pom.xml");
  const person = () => ({
    [pom]: SAMPLE_FILES[pom],
    [REVISION]: "package org.sample.other;\n\nclass RevisionSpec {}\n",
  });
  const { second } = await refresh(NO_WORKLOAD, { files: NEEDS_WORKLOAD, person });

  expect(second).toMatchObject({ edits: [], notes: [], followUps: [] });
});

describe("once a person keeps the classes of a removed interface", () => {
  const NO_REVIEW = { "authentication.k8s.io/v1beta1 SelfSubjectReview": null };
  const NO_BETA_STORAGE = { "storage.k8s.io/v1beta1 CSIDriver": null, "storage.k8s.io/v1beta1 CSINode": null };
  const tested = {
    ...java(
      TESTS,
      ["model.resource.v1alpha2.ResourceClaim"],
      'class ClaimTest {\n  @Test void loads() { ResourceClaim it = load("/claim.yml"); }\n}',
    ),
    [`${FIXTURES}/claim.yml`]: "kind: ResourceClaim\n",
  };

  it.each([
    ["a version", NO_REVIEW],
    ["a version and its router's shortcut", NO_BETA_STORAGE],
    ["a whole group, with a test and its fixture", NO_CLAIM],
  ])("refresh brings back %s as the base has it", async (_, changes) => {
    const { first, second } = await refresh(changes, { files: tested, regenerates: generatedClasses(TYPES) });

    expect(first.deleted).not.toEqual([]);
    expect(filesIn(second.root)).toEqual({ ...SAMPLE_FILES, ...tested });
    expect(second).toMatchObject({ followUps: [], removedClasses: [], removedMethods: [] });
  });

  it("refresh brings back only the entry points whose class is back", async () => {
    const regenerates = generatedClasses(release({ "storage.k8s.io/v1beta1 CSINode": null }));
    const { second } = await refresh(NO_BETA_STORAGE, { regenerates });
    const direct = await upgrade({ "storage.k8s.io/v1beta1 CSINode": null });

    expect(filesIn(second.root)).toEqual(filesIn(direct.root));
    expect(second.removedMethods).toEqual(["client.storage().v1beta1().csiNodes()"]);
  });
});
