import { expect, it } from "vitest";
import { parse } from "yaml";
import { sampleField } from "../../../src/clients/fabric8/dsl/sample-field.ts";
import { parseSpec } from "../../../src/readers/openapi/spec.ts";
import { swagger } from "../../support/spec.ts";
import { FIXTURES, HEADER, java, TESTS } from "./support/sample-client.ts";
import { upgrade } from "./support/upgrade.ts";

const casesOf = (test) => [...test.matchAll(/@Test\n {2}void (\w+)/g)].map(([, name]) => name);

it("covers every verb on the REST path of the spec, through the new entry point", async () => {
  const { read } = await upgrade({ "storage.k8s.io/v1 Volume": { scope: "Namespaced" } });

  const test = read("V1VolumeTest.java");
  expect(test).toContain(`${HEADER}package org.sample.client.mock;\n\nimport io.fabric8.`);
  expect(test).toContain('PATH = "/apis/storage.k8s.io/v1/namespaces/test/volumes";');
  expect(test).toContain('client.storage().v1()\n        .volumes().inNamespace("test").list();');
  expect(test).toContain("import org.sample.model.storage.VolumeListBuilder;\n\nimport java.net.HttpURLConnection;");
  expect(casesOf(test)).toEqual(["load", "get", "list", "create", "update", "delete"]);
});

it("only loads and creates a create-only resource, and imports nothing for the other cases", async () => {
  const { read } = await upgrade({ "v1 Probe": { scope: "Cluster", verbs: ["create"] } });

  const test = read("V1ProbeTest.java");
  expect(casesOf(test)).toEqual(["load", "create"]);
  expect(test).toContain('PATH = "/api/v1/probes";');
  expect(test).toContain(".probes().create(example());");
  expect(test).not.toMatch(/ProbeList|StatusDetails/);
});

it("loads a fixture with the repository's header and a field of the resource's own", async () => {
  const { read } = await upgrade({
    "apps/v1 Rollout": { scope: "Namespaced", fields: { spec: "RolloutSpec" } },
    "apps/v1 RolloutSpec": { fields: { on: "string", replicas: "integer", strategy: "string", nodeName: "string" } },
  });

  const fixture = read("test-v1-rollout.yml");
  expect(fixture).toMatch(/^#\n# Copyright \(C\) The Sample Authors\n#\n# Licensed to all.\n#\n\napiVersion/);
  expect(parse(fixture)).toEqual({
    apiVersion: "apps/v1",
    kind: "Rollout",
    metadata: { name: "example" },
    spec: { nodeName: "sample" },
  });
  expect(read("V1RolloutTest.java")).toContain('.hasFieldOrPropertyWithValue("spec.nodeName", "sample");');
});

it.each([
  [
    "a listed value",
    { failurePolicy: { type: "string", enum: ["No", "Fail"] } },
    { path: ["failurePolicy"], value: "Fail" },
  ],
  ["nothing for a string whose values it does not know", { failurePolicy: "string" }, undefined],
  ["nothing for a name with rules", { signerName: { type: "string", description: "Must be qualified." } }, undefined],
])("a fixture sets %s", (_, fields, expected) => {
  const spec = parseSpec(JSON.stringify(swagger({ "v1 Policy": { scope: "Cluster", fields } })));

  expect(sampleField({ spec }, "io.k8s.api.core.v1.Policy")).toEqual(expected);
});

it("adds the group to a name that is taken", async () => {
  const files = java(TESTS, [], "class V1RolloutTest {}");
  const { written } = await upgrade({ "apps/v1 Rollout": { scope: "Namespaced" } }, { files });

  expect(written.filter((name) => /rollout/i.test(name))).toEqual([
    "V1AppsRolloutTest.java",
    "test-v1-apps-rollout.yml",
  ]);
});

it("never overwrites a fixture", async () => {
  const files = { [`${FIXTURES}/test-v1-rollout.yml`]: "mine", [`${FIXTURES}/test-v1-apps-rollout.yml`]: "mine" };
  const { written, followUps } = await upgrade({ "apps/v1 Rollout": { scope: "Namespaced" } }, { files });

  expect(written).toEqual(["AppsAPIGroupClient.java", "AppsAPIGroupDSL.java"]);
  expect(followUps).toMatchObject([
    { text: expect.stringContaining("Write a mock-server test for `client.apps().rollouts()`") },
  ]);
});
