import { chmodSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { stringify } from "yaml";
import { Kubernetes } from "../../support/kubernetes.ts";
import { describeWith } from "../../support/needs.ts";
import { scratch } from "../../support/scratch.ts";
import { CONFIG_FILE, createWorld } from "../../support/world.ts";
import { java } from "./support/sample-client.ts";
import { generatedClasses, TYPES } from "./support/sample-model.ts";
import { release, SAMPLE_FILES, SETTINGS } from "./support/upgrade.ts";

const BRANCH = "kube-model-bot/model/v1.2";
const MODEL_TESTS = "model/model-storage/src/test/java/org/sample/model";
const NEXT = release({
  "storage.k8s.io/v1beta1 CSIDriver": null,
  "storage.k8s.io/v1 CSIDriver": { scope: "Cluster" },
  "storage.k8s.io/v1beta1 CSINode": null,
  "batch/v1 JobSpec": { fields: { name: "string", owner: "string", parallelism: "integer" } },
});

const modelTest = (folder, kind, creation) =>
  java(`${MODEL_TESTS}/${folder}`, [], `class ${kind}Test { @org.sample.api.Test void builds() { ${creation}; } }`);
const api = (code) => java("model/model-common/src/main/java/org/sample/api", [], `public ${code}`);

/** Like Fabric8's, this generator compiles the model's tests unless `MAVEN_ARGS` says not to. */
const makefile = (classes) => `COMPILE = javac -d target $$(find model -name '*.java' $(1))
generate-model:
\trm -r model/*/src/generated && cp -R '${classes}/model' .
\t$(call COMPILE,$(if $(findstring -Dmaven.test.skip=true,$(MAVEN_ARGS)),-not -path '*/src/test/*'))
format:
quickly:
\t$(call COMPILE)
`;

const reactor = (...modules) => `<modules>${modules.map((name) => `<module>${name}</module>`).join("")}</modules>`;

async function upgradeWith({ config, files } = {}) {
  const folder = scratch({
    ...SAMPLE_FILES,
    ...api("@interface Test {}"),
    ...api("@interface Group { String value(); }"),
    ...api("@interface Version { String value(); }"),
    ...api("interface HasMetadata {}"),
    ...api("interface KubernetesResource {}"),
    ...modelTest("storage/v1beta1", "CSIDriver", "new CSIDriver()"),
    ...modelTest("storage/v1beta1", "CSINode", "new CSINode()"),
    ...modelTest("batch/v1", "JobSpec", 'new JobSpec("a", 1)'),
    ".gitignore": "target/\n",
    "CHANGELOG.md": "### 2.0-SNAPSHOT\n",
    Makefile: makefile(scratch(generatedClasses(NEXT))),
    "pom.xml": `<project>${reactor("model/model-storage", "tests")}</project>`,
    "model/model-coordination/src/main/java/org/sample/model/coordination/v1/LeaseSpec.java":
      "package org.sample.model.coordination.v1;\nclass LeaseSpec { String holderIdentity; Integer leaseTransitions; }\n",
    [CONFIG_FILE]: stringify({
      preset: "fabric8",
      pins: [{ file: "model/pom.xml", match: "kubernetes-{version}.json" }],
      schema: { path: "model/schemas/kubernetes-{version}.json" },
      dsl: { ...SETTINGS.dsl, mirrors: {} },
      maven: SETTINGS.maven,
      ...config,
    }),
    ...files,
  });
  // The tree is no Maven project, so this only notes which tests the preset asks for.
  const tools = scratch({ mvn: '#!/bin/sh\necho "$@" >> "$0.log"\n', "mvn.log": "" });
  chmodSync(path.join(tools, "mvn"), 0o755);

  const kubernetes = new Kubernetes().release("1.1.0", { types: TYPES }).release("1.2.0", { types: NEXT });
  const world = await createWorld({ folder, kubernetes });
  const run = await world.run({ env: { PATH: `${tools}${path.delimiter}${process.env.PATH}` } });
  const pull = world.github.pulls[0];
  return { world, run, pull, mavenCalls: readFileSync(path.join(tools, "mvn.log"), "utf8").trim().split("\n") };
}

describeWith(["TEST_MAVEN"], "the Fabric8 preset on a tree whose generator compiles its tests", () => {
  it.each([
    ["with the preset's own step", {}],
    ["with a step that never skips them", { generate: [{ run: "make generate-model" }] }],
  ])("gets through removed classes and a changed constructor %s", async (_, config) => {
    const { world, run, pull, mavenCalls } = await upgradeWith({ config });

    expect(run.exitCode, run.log).toBe(0);
    expect(world.github.git("ls-tree", "-r", "--name-only", BRANCH, MODEL_TESTS).split("\n")).toEqual([
      `${MODEL_TESTS}/batch/v1/JobSpecTest.java`,
      `${MODEL_TESTS}/storage/CSIDriverTest.java`,
    ]);
    expect(world.fileOn(BRANCH, `${MODEL_TESTS}/batch/v1/JobSpecTest.java`)).toContain('new JobSpec("a", null, 1)');
    expect(pull.body).toMatch(/Deleted `[\w.]+CSINodeTest`.* Coverage lost: `builds`/);
    expect(pull.body).toContain("Added `client.storage().v1().csiDrivers()`");
    expect(pull.body).not.toContain("draft");
    expect(pull.body).toMatch(/`Update the Javadoc links` .*nothing to run/);
    expect(mavenCalls).toEqual([
      expect.stringMatching(/ test .*-pl model\/model-storage$/),
      expect.stringMatching(/ test .*-pl tests -Dtest=org.sample.client.mock.V1CSIDriverTest$/),
    ]);
  });

  it("says in the draft where the compiler stopped and which DSL edits wait", async () => {
    const folder = "model/model-storage/src/main/java/org/sample/model/storage/v1beta1";
    const { run, pull } = await upgradeWith({ files: java(folder, [], "class Nodes { CSINode node; }") });

    expect(run.exitCode).toBe(1);
    expect(pull.body).toMatch(/- \[ \] Make `Nodes.java` compile.*Nodes.java#L9/);
    expect(pull.body).toContain("- [ ] Waiting for the model: remove `client.storage().v1beta1().csiNodes()`");
    expect(pull.body).toContain("- [ ] Waiting for the model: add `client.storage().v1().csiDrivers()`");
  });
});
