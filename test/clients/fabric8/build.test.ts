import { describe, expect, it } from "vitest";
import { readCompileErrors } from "../../../src/clients/fabric8/java/compile-errors.ts";
import { JavaFile } from "../../../src/clients/fabric8/java/java-file.ts";
import { testsToRun } from "../../../src/clients/fabric8/maven/tests-to-run.ts";
import { scratch, writeFiles } from "../../support/scratch.ts";
import { API, java } from "./support/sample-client.ts";
import { upgrade } from "./support/upgrade.ts";

it("reads the first error of each file from the logs of Maven and javac", () => {
  const root = scratch();
  const log = [
    "[ERROR] COMPILATION ERROR : ",
    ` 40% Generating: Pod[ERROR] ${root}/my api/A.java:[12,3] cannot find symbol`,
    `[ERROR] ${root}/my api/A.java:[20,1] incompatible types`,
    `[WARNING] ${root}/Error.java:[1,1] deprecated`,
    "./src/B.java:7: error: ';' expected",
  ];

  expect(readCompileErrors(log, root)).toEqual([
    { file: "my api/A.java", line: 12 },
    { file: "src/B.java", line: 7 },
  ]);
});

describe("when generate fails", () => {
  const changes = { "storage.k8s.io/v1beta1 CSINode": null, "apps/v1 Rollout": { scope: "Cluster" } };
  const folder = "model/model-storage/src/test/java/org/sample/model/storage/v1beta1";
  const files = {
    ...java(folder, [], "class CSINodeTest { @Test void builds() { new CSINode(); } }"),
    ...java(API, [], "class Tool {}"),
  };
  const inTest = "src/test/java/org/sample/model/storage/v1beta1/CSINodeTest.java:9: error: cannot find symbol";

  it("at a test of a removed class, only that test is dealt with, and only once", async () => {
    const { root, client, deleted, written, followUps } = await upgrade(changes, { files, errors: [inTest] });
    expect({ deleted, written, followUps }).toEqual({ deleted: ["CSINodeTest.java"], written: [], followUps: [] });

    writeFiles(root, files);
    expect((await client.afterFailedGenerate([inTest])).edits).toEqual([]);
  });

  it("for a reason that the bot cannot repair, it names the files and the DSL edits that wait", async () => {
    const errors = [inTest, `[ERROR] ${API}/Tool.java:[9,1] a \`b\``];
    const { edits, followUps } = await upgrade(changes, { files, errors });

    expect(edits).toEqual([]);
    expect(followUps.map(({ text, file }) => [text, file])).toEqual([
      ["Make `CSINodeTest.java` compile.", "CSINodeTest.java"],
      ["Make `Tool.java` compile.", "Tool.java"],
      ["Waiting for the model: remove `client.storage().v1beta1().csiNodes()`.", "V1beta1StorageAPIGroupDSL.java"],
      ["Waiting for the model: add `client.apps().rollouts()` for `apps/v1 Rollout`.", "AppsAPIGroupDSL.java"],
    ]);
  });
});

it("has verify test the modules whose code changed, and elsewhere only the tests that changed", () => {
  const pom = (...modules) =>
    `<project><modules>${modules.map((name) => `<module>${name}</module>`).join("")}</modules></project>`;
  const changed = {
    "model/pom.xml": pom("core", "untested"),
    "model/core/src/generated/java/Pod.java": "",
    "model/core/src/test/java/PodTest.java": "",
    "model/untested/src/generated/java/Job.java": "",
    "mock/src/test/java/org/V1JobTest.java": "",
    "mock/src/test/java/org/JobIT.java": "",
    "mock/src/test/resources/job.yml": "",
    "only-in-a-profile/src/test/java/NodeTest.java": "",
  };
  const root = scratch({ ...changed, "pom.xml": pom("model", "mock/", "api"), "api/src/test/java/ApiTest.java": "" });

  expect(testsToRun(root, [...Object.keys(changed), "mock/src/test/java/org/DeletedTest.java"])).toEqual({
    CHANGED_MODULES: "model/core",
    CHANGED_TESTS: "org.V1JobTest",
    CHANGED_TEST_MODULES: "mock",
  });
});

it.each([
  "switch (o) { case Outer.R(int a) -> use(a); default -> {} }",
  "switch (o) { case Pair(org.Outer.R(int a), Outer.R(int b)) when a > b -> use(a); default -> {} }",
  "if (o instanceof Outer.R(int a)) use(a);",
])("reads the record pattern in: %s", (statement) => {
  const file = new JavaFile("A.java", `class A { void run(Object o) { ${statement} } }`);

  expect(file.defect).toBeUndefined();
  expect(file.usages.types.map(({ name }) => name)).toContain("Outer");
});
