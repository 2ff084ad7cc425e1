import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { stringify } from "yaml";
import { parseModels } from "../../../src/config/load.ts";
import { cli } from "../../support/cli.ts";
import { commitAll, scratch } from "../../support/scratch.ts";
import { swagger } from "../../support/spec.ts";
import { generatedClasses, TYPES } from "./support/sample-model.ts";
import { release, SAMPLE_FILES, SETTINGS } from "./support/upgrade.ts";

it("keeps the DSL, Maven and changelog edits on when the steps are replaced", () => {
  const [config] = parseModels("preset: fabric8\ngenerate: []\ndsl: { beta: never }\n", "config.yml");

  expect(config).toMatchObject({
    generate: [],
    dsl: { beta: "never", client: expect.stringMatching(/KubernetesClient\.java$/) },
    maven: { schemaProperty: "openapi.schema.kubernetes-latest" },
    changelog: { heading: "New Features" },
  });
});

it("upgrades a client from the command line, in Fabric8's words", async () => {
  const types = release({
    "apps/v1 Rollout": { scope: "Namespaced" },
    "storage.k8s.io/v1beta1 CSINode": null,
    "coordination.k8s.io/v1 LeaseSpec": { fields: { holderIdentity: "string" } },
  });
  const upstream = scratch({
    "kubernetes/kubernetes/releases.json": JSON.stringify(
      ["v1.2.0", "v1.1.0"].map((tag) => ({ tag_name: tag, published_at: "2020-01-01T00:00:00Z" })),
    ),
    "kubernetes/kubernetes/v1.1.0/api/openapi-spec/swagger.json": JSON.stringify(swagger(TYPES)),
    "kubernetes/kubernetes/v1.2.0/api/openapi-spec/swagger.json": JSON.stringify(swagger(types)),
  });
  const config = {
    preset: "fabric8",
    pins: [{ file: "model/pom.xml", match: "kubernetes-{version}.json" }],
    schema: { path: "model/schemas/kubernetes-{version}.json" },
    generate: [{ run: `rm -r model/*/src/generated && cp -R '${scratch(generatedClasses(types))}/model' .` }],
    format: [],
    verify: [],
    dsl: { ...SETTINGS.dsl, mirrors: {} },
    maven: SETTINGS.maven,
  };
  const repository = commitAll(
    scratch({
      ...SAMPLE_FILES,
      ".github/kube-model-bot.yml": stringify(config),
      "CHANGELOG.md":
        "### 2.0-SNAPSHOT\n\n#### New Features\n\n#### _**Note**_: Breaking changes\n\n### 1.0.0\n\n* First\n",
    }),
  );
  const out = scratch();

  const result = await cli([
    "upgrade",
    "1.2",
    "--repo",
    repository,
    "--upstream-dir",
    upstream,
    "--out",
    out,
    "--issue",
    "7",
  ]);

  const read = (...parts) => readFileSync(path.join(...parts), "utf8");
  expect(result.exitCode, result.stderr).toBe(0);
  expect(read(repository, "CHANGELOG.md")).toMatch(
    /New Features\n+\* Fix #7: Support for Kubernetes v1.2\n[\s\S]*Breaking changes\n[\s\S]*csiNodes\(\)[\s\S]*`CSINodeList`[\s\S]*### 1.0.0/,
  );
  expect(read(out, "issue.md")).toContain("Upgrade Fabric8 Kubernetes Model to Kubernetes v1.2");
  expect(read(out, "pull-request.md")).toContain("feat(openapi): support for Kubernetes v1.2");
  expect(read(out, "pull-request.md")).toContain("`client.apps().rollouts()`");
  expect(read(out, "pull-request.md")).toMatch(/- \[ \] Bring the hand-written `LeaseSpec`.*LeaseSpec.java:3/);
});
