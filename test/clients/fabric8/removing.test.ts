import { describe, expect, it } from "vitest";
import { FIXTURES, java, TESTS } from "./support/sample-client.ts";
import { altered, original, upgrade } from "./support/upgrade.ts";

const NO_NODE = { "storage.k8s.io/v1beta1 CSINode": null };
const NO_REVIEW = { "authentication.k8s.io/v1beta1 SelfSubjectReview": null };

describe("an entry point", () => {
  it("stays while its class does, though the resource is no longer served", async () => {
    const { edits, removedClasses } = await upgrade(NO_NODE, { generates: {} });

    expect(edits).toEqual([]);
    expect(removedClasses).toEqual([]);
  });

  it("goes with its class and its Javadoc, and leaves a wildcard that is still needed", async () => {
    const method = "  NonNamespaceOperation<CSINode, CSINodeList, Resource<CSINode>> csiNodes();";
    const files = altered("V1beta1StorageAPIGroupDSL.java", method, `  /** Nodes. */\n  @Deprecated\n${method} // old`);
    const { read, removedClasses, removedMethods } = await upgrade(NO_NODE, { files });

    expect(read("V1beta1StorageAPIGroupDSL.java")).toBe(
      original("V1beta1StorageAPIGroupDSL.java").replace(`\n\n${method}`, ""),
    );
    expect(read("V1beta1StorageAPIGroupClient.java")).not.toContain("CSINode");
    expect(removedMethods).toEqual(["client.storage().v1beta1().csiNodes()"]);
    expect(removedClasses).toEqual([
      "org.sample.model.storage.v1beta1.CSINode",
      "org.sample.model.storage.v1beta1.CSINodeList",
    ]);
  });

  it("goes from a router's shortcut too, with the imports that only it used", async () => {
    const { read, removedMethods } = await upgrade({ "storage.k8s.io/v1beta1 CSIDriver": null });

    expect(removedMethods).toEqual(["client.storage().csiDrivers()", "client.storage().v1beta1().csiDrivers()"]);
    expect(read("StorageAPIGroupDSL.java").split("dsl;\n\n")[1]).toBe(`import io.fabric8.kubernetes.client.Client;

public interface StorageAPIGroupDSL extends Client {
  V1StorageAPIGroupDSL v1();

  V1beta1StorageAPIGroupDSL v1beta1();
}
`);
  });

  it("goes from the root client and its delegate", async () => {
    const { written, read } = await upgrade({ "coordination.k8s.io/v1 Lease": null });

    expect(written).toEqual(["SampleClient.java", "SampleClientAdapter.java", "SampleClientImpl.java"]);
    for (const file of written) expect(read(file)).not.toMatch(/lease/i);
  });
});

describe("an interface that is left empty", () => {
  it("goes with its client, accessor and wrapped registration", async () => {
    const { deleted, read, followUps, removedClasses } = await upgrade(NO_REVIEW);

    expect(deleted).toEqual(["V1Beta1AuthenticationAPIGroupClient.java", "V1Beta1AuthenticationAPIGroupDSL.java"]);
    expect(read("AuthenticationAPIGroupDSL.java") + read("AuthenticationAPIGroupClient.java")).not.toMatch(/beta/i);
    expect(read("SampleClientImpl.java")).toBe(original("SampleClientImpl.java").replace(/^.*V1Beta1Auth.*\n/gm, ""));
    expect(removedClasses).toContain("org.sample.client.dsl.V1Beta1AuthenticationAPIGroupDSL");
    expect(followUps).toEqual([]);
  });

  it("counts among the removals with its accessor and its public client", async () => {
    const { removedClasses, removedMethods } = await upgrade(NO_REVIEW);

    expect(removedMethods).toEqual([
      "client.authentication().v1beta1()",
      "client.authentication().v1beta1().selfSubjectReview()",
    ]);
    expect(removedClasses).toEqual([
      "org.sample.client.dsl.V1Beta1AuthenticationAPIGroupDSL",
      "org.sample.client.impl.V1Beta1AuthenticationAPIGroupClient",
      "org.sample.model.authentication.v1beta1.SelfSubjectReview",
    ]);
  });

  it("comes with the edit that would keep it, unless only some of its methods go", async () => {
    const offers = async (changes) => (await upgrade(changes)).notes.filter(({ text }) => text.startsWith("To keep"));

    expect(await offers(NO_REVIEW)).toEqual([
      {
        text: expect.stringMatching(
          /`client.authentication\(\).v1beta1\(\)`, add `<schema>\$\{project.basedir}\/..\/schemas\/kubernetes-1.1.0.json<\/schema>` .* `model-resource`/,
        ),
        file: "pom.xml",
        at: expect.stringContaining("kubernetes-latest"),
      },
    ]);
    expect(await offers(NO_NODE)).toEqual([]);
  });

  it("takes its router along when it was the last version", async () => {
    const { deleted, read } = await upgrade({ "resource.k8s.io/v1alpha2 ResourceClaim": null });

    expect(deleted).toHaveLength(4);
    for (const file of ["SampleClient.java", "SampleClientAdapter.java", "SampleClientImpl.java"]) {
      expect(read(file)).not.toMatch(/device/i);
    }
  });

  it("leaves its router to the version that replaces it", async () => {
    const changes = {
      "resource.k8s.io/v1alpha2 ResourceClaim": null,
      "resource.k8s.io/v1 ResourceClaim": { scope: "Namespaced" },
    };
    const { deleted, read } = await upgrade(changes);

    expect(deleted).toEqual(["V1Alpha2DeviceAPIGroupDSL.java", "V1Alpha2DevicesAPIGroupClient.java"]);
    expect(read("DeviceAPIGroupDSL.java")).toContain("V1DeviceAPIGroupDSL v1();");
    expect(read("SampleClientImpl.java")).toContain("new V1DeviceAPIGroupClient()");
  });

  it("stays when the same release fills it again", async () => {
    const { deleted, read } = await upgrade({
      ...NO_REVIEW,
      "authentication.k8s.io/v1beta1 Badge": { scope: "Cluster" },
    });

    expect(deleted).toEqual([]);
    expect(read("V1Beta1AuthenticationAPIGroupDSL.java")).toMatch(/Client \{\n {2}\/\*\*[\s\S]*badges\(\);\n\}\n$/);
  });

  it("is handed to a person when its class holds other code", async () => {
    const files = altered(
      "V1Beta1AuthenticationAPIGroupClient.java",
      "  @Override",
      "  void audit() {}\n\n  @Override",
    );
    const { deleted, read, followUps } = await upgrade(NO_REVIEW, { files });

    expect(deleted).toEqual([]);
    expect(read("SampleClientImpl.java")).toBe(original("SampleClientImpl.java"));
    expect(followUps).toMatchObject([{ text: expect.stringContaining("has methods of its own") }]);
  });
});

describe("tests of a removed type", () => {
  const IMPORTS = ["model.storage.v1beta1.CSINodeBuilder"];
  const LOADS = `class NodeTest {
  @Test void loads() { load("/node.yml", "/shared.yml", node()); }
  @Test void lists() { client.storage().v1beta1().csiNodes().list(); }
  Object node() { return new CSINodeBuilder().build(); }
}`;

  it("are deleted with the fixtures that nothing else loads", async () => {
    const files = {
      ...java(TESTS, IMPORTS, LOADS),
      ...java(TESTS, [], 'class OtherTest { @Test void loads() { load("/shared.yml"); } }'),
      [`${FIXTURES}/node.yml`]: "",
      [`${FIXTURES}/shared.yml`]: "",
    };
    const { deleted, followUps } = await upgrade(NO_NODE, { files });

    expect(deleted).toEqual(["NodeTest.java", "node.yml"]);
    expect(followUps).toEqual([]);
  });

  it("are found without an import, in the package of the class", async () => {
    const folder = "model/model-storage/src/test/java/org/sample/model/storage";
    const test = "class CSINodeTest { CSINode node; @Test void builds() { check(node); } }";
    const files = { ...java(`${folder}/v1beta1`, [], test), ...java(`${folder}/v2`, [], test) };
    const { edits } = await upgrade(NO_NODE, { files });

    expect(edits.filter(({ content }) => content === null)).toEqual([
      { path: `${folder}/v1beta1/CSINodeTest.java`, content: null },
    ]);
  });

  it.each([
    ["has an unrelated case", java(TESTS, IMPORTS, LOADS.replace("Object", "@Test void adds() {}\n  Object"))],
    [
      "has nested cases",
      java(TESTS, IMPORTS, LOADS.replace("Object", "class Inner { @Test void adds() {} }\n  Object")),
    ],
    [
      "also uses a live resource",
      java(TESTS, [...IMPORTS, "model.PodBuilder"], LOADS.replace("node());", "node(), new PodBuilder());")),
    ],
    [
      "tests a class that stays",
      { ...java(TESTS, IMPORTS, LOADS), ...java("api/src/main/java/org/sample/client/mock", [], "class Node {}") },
    ],
    ["is extended", { ...java(TESTS, IMPORTS, LOADS), ...java(TESTS, [], "class MoreTest extends NodeTest {}") }],
  ])("are handed to a person when the file %s", async (_, files) => {
    const { deleted, followUps } = await upgrade(NO_NODE, { files });

    expect(deleted).toEqual([]);
    expect(followUps).toEqual([
      {
        text: "Update the code that uses `client.storage().v1beta1().csiNodes()` and `CSINodeBuilder`, which this upgrade removes.",
        file: "NodeTest.java",
        at: expect.stringContaining("csiNodes()"),
      },
    ]);
  });
});
