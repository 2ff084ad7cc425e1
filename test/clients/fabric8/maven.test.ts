import { describe, expect, it } from "vitest";
import { scratch } from "../../support/scratch.ts";
import { swagger } from "../../support/spec.ts";
import { TYPES } from "./support/sample-model.ts";
import { altered, original, SAMPLE_FILES, survey, upgrade } from "./support/upgrade.ts";

const referringTo = (className) => `package org.sample.other;\n\nimport ${className};\n\nclass RevisionSpec {}\n`;

describe("a removed class", () => {
  const changes = { "v1 WorkloadReference": null, "v1 PodSpec": { fields: { nodeName: "string" } } };
  const knative = {
    "extension/src/generated/java/org/sample/other/RevisionSpec.java": referringTo(
      "org.sample.model.WorkloadReference",
    ),
  };

  it("that generated code elsewhere needs keeps the previous schema, just ahead of the latest", async () => {
    const { read, written, notes } = await upgrade(changes, { files: knative });

    // biome-ignore lint/suspicious/noTemplateCurlyInString: a Maven property
    const added = "<schema>${project.basedir}/../schemas/kubernetes-1.1.0.json</schema>";
    expect(written).toEqual(["pom.xml"]);
    expect(read("model-core/pom.xml")).toBe(
      original("model-core/pom.xml").replace(/^ *(?=.*kubernetes-latest)/m, (indent) => `${indent}${added}\n${indent}`),
    );
    expect(notes).toMatchObject([
      { text: expect.stringContaining("`RevisionSpec` still refers to `WorkloadReference`"), at: added },
    ]);
  });

  it("that nothing else needs changes no module", async () => {
    expect((await upgrade(changes)).edits).toEqual([]);
  });

  it("that an older schema of its module defines needs no other", async () => {
    const files = { ...knative, "model/schemas/older.json": JSON.stringify(swagger(TYPES)) };

    expect((await upgrade(changes, { files })).edits).toEqual([]);
  });

  it("that is kept keeps in turn what it refers to in another module", async () => {
    const files = {
      "extension/src/generated/java/org/sample/other/RevisionSpec.java": referringTo(
        "org.sample.model.batch.v1.JobSpec",
      ),
      ...altered("JobSpec.java", "private String name", "private org.sample.model.WorkloadReference name"),
    };
    const { edits } = await upgrade({ ...changes, "batch/v1 Job": null, "batch/v1 JobSpec": null }, { files });

    expect(edits.map(({ path }) => path)).toEqual(["model/model-batch/pom.xml", "model/model-core/pom.xml"]);
  });

  it.each([{}, { previous: "model/schemas/absent.json" }])(
    "goes to a person when the schemas are %j",
    async (schemas) => {
      const { edits, followUps } = await upgrade(changes, { files: knative, schemas });

      expect(edits).toEqual([]);
      expect(followUps).toMatchObject([
        { file: "RevisionSpec.java", at: "import org.sample.model.WorkloadReference;" },
      ]);
    },
  );
});

describe("a new reference", () => {
  const CLAIM = "resource.k8s.io/v1alpha2 ResourceClaim";
  const jobSpec = (fields) => ({ "batch/v1 JobSpec": { fields: { ...TYPES["batch/v1 JobSpec"].fields, ...fields } } });

  it("to another module adds one dependency", async () => {
    const { read, notes } = await upgrade(jobSpec({ claim: CLAIM, fallback: CLAIM }));

    expect(read("model-batch/pom.xml")).toBe(
      original("model-batch/pom.xml").replace(
        "  </dependencies>",
        `    <dependency>
      <groupId>org.sample</groupId>
      <artifactId>model-resource</artifactId>
    </dependency>
  </dependencies>`,
      ),
    );
    expect(notes).toMatchObject([{ text: expect.stringContaining("`model-batch` now depends on `model-resource`") }]);
  });

  it("to a module that it reaches through another adds none", async () => {
    const files = altered("model-batch/pom.xml", "model-core", "model-apps");

    expect((await upgrade(jobSpec({ pod: "v1 PodSpec" }), { files })).edits).toEqual([]);
  });

  it("that would close a cycle goes to a person", async () => {
    const { edits, followUps } = await upgrade({
      "v1 WorkloadReference": { fields: { name: "string", claim: CLAIM } },
    });

    expect(edits).toEqual([]);
    expect(followUps).toMatchObject([{ text: expect.stringContaining("Break a cycle"), at: "<dependency>" }]);
  });

  it("to a type that no module generates goes to a person", async () => {
    const { followUps } = await upgrade({
      "lifecycle.k8s.io/v1 Hint": {},
      ...jobSpec({ hint: "lifecycle.k8s.io/v1 Hint" }),
    });

    expect(followUps).toMatchObject([
      { text: expect.stringContaining("`JobSpec.hint` refers to `io.k8s.api.lifecycle.v1.Hint`") },
    ]);
  });
});

describe("Java names, before anything is generated", async () => {
  const fields = {
    matchLabelKeys: "string[]",
    default: { type: "integer", format: "int64" },
    "x-kubernetes-map": { type: "object", additionalProperties: { type: "boolean" } },
    since: { $ref: "#/definitions/io.k8s.apimachinery.pkg.apis.meta.v1.Time" },
  };
  const { investigation } = await survey(scratch(SAMPLE_FILES), { "v1 PodSpec": { fields } });
  const { clientNames } = investigation;

  it.each([
    ["io.k8s.api.core.v1.PodSpec", "model-core", "org.sample.model.PodSpec"],
    ["io.k8s.api.storage.v1.StorageClass", "model-storage", "org.sample.model.storage.StorageClass"],
    ["io.k8s.api.storage.v1beta1.CSINode", "model-storage", "org.sample.model.storage.v1beta1.CSINode"],
    ["io.k8s.api.authentication.v1.TokenReview", "model-resource", "org.sample.model.authentication.v1.TokenReview"],
    ["io.k8s.api.lifecycle.v1.Drain", undefined, undefined],
    ["io.k8s.apimachinery.pkg.apis.meta.v1.Time", undefined, undefined],
  ])("place %s", (key, module, className) => {
    expect([clientNames.module(key), clientNames.className(key)]).toEqual([module, className]);
  });

  it.each([
    ["matchLabelKeys", "List<String> matchLabelKeys"],
    ["default", "Long _default"],
    ["x-kubernetes-map", "Map<String, Boolean> xKubernetesMap"],
    ["since", "String since"],
    ["workloadRef", "WorkloadReference workloadRef"],
  ])("declare %s", (jsonName, declaration) => {
    expect(clientNames.field("io.k8s.api.core.v1.PodSpec", jsonName)).toBe(declaration);
  });
});
