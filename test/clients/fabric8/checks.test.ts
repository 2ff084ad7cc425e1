import { describe, expect, it } from "vitest";
import { API, java } from "./support/sample-client.ts";
import { altered, upgrade } from "./support/upgrade.ts";

const CLUSTER = { scope: "Cluster" };
const using = (imports, statement) => java(API, imports, `class Tool {\n  void run() {\n    ${statement}\n  }\n}`);

describe("missing classes", () => {
  it("a new resource without one points to the module that should generate it", async () => {
    const { followUps, edits } = await upgrade({ "apps/v1 Rollout": CLUSTER }, { generates: {} });

    expect(edits).toEqual([]);
    expect(followUps).toEqual([
      {
        text: "Generate a class for the new resource `apps/v1 Rollout`.",
        file: "pom.xml",
        at: expect.stringContaining("kubernetes-latest"),
      },
    ]);
  });

  it("a group that no module generates is reported once", async () => {
    const { followUps } = await upgrade({
      "lifecycle.k8s.io/v1 Drain": CLUSTER,
      "lifecycle.k8s.io/v1alpha1 Hint": CLUSTER,
    });

    expect(followUps).toEqual([
      {
        text: "Choose a module for the group `lifecycle.k8s.io`: none generates `Drain` and `Hint`.",
        file: "pom.xml",
        at: "<modules/>",
      },
    ]);
  });

  it("without Maven settings, only the groups that the model holds are expected", async () => {
    const changes = { "apps/v2 Rollout": CLUSTER, "lifecycle.k8s.io/v1 Drain": CLUSTER };
    const { followUps } = await upgrade(changes, { generates: {}, maven: false });

    expect(followUps.map(({ text }) => text)).toEqual(["Generate a class for the new resource `apps/v2 Rollout`."]);
  });
});

it("lists an older GA resource without an entry point apart, and leaves it", async () => {
  const { edits, followUps, olderGaps } = await upgrade({});

  expect([...edits, ...followUps]).toEqual([]);
  expect(olderGaps).toMatchObject([{ text: "`batch/v1` has no entry point for `Job`.", file: "SampleClient.java" }]);
});

describe("hand-written code", () => {
  const NO_NODE = { "storage.k8s.io/v1beta1 CSINode": null };
  const jobSpec = (fields) => ({ "batch/v1 JobSpec": { fields } });

  it.each([
    ["a removed class by import", NO_NODE, ["model.storage.v1beta1.CSINode"], "use(CSINode.class);"],
    ["a removed class by wildcard", NO_NODE, ["model.storage.v1beta1.*"], "CSINodeList nodes;"],
    ["a removed class in full", NO_NODE, [], "use(org.sample.model.storage.v1beta1.CSINode.class);"],
    [
      "a removed accessor",
      { "authentication.k8s.io/v1beta1 SelfSubjectReview": null },
      [],
      "use(c.authentication().v1beta1());",
    ],
    [
      "a removed field",
      jobSpec({ parallelism: "integer" }),
      ["model.batch.v1.JobSpecBuilder"],
      "new JobSpecBuilder().withName(n);",
    ],
    [
      "a removed field through its owner",
      { "v1 PodSpec": { fields: { nodeName: "string" } } },
      ["model.Pod"],
      "pod.getSpec().getWorkloadRef();",
    ],
    [
      "a retyped field",
      jobSpec({ name: "string", parallelism: "string" }),
      ["model.batch.v1.JobSpec"],
      "((JobSpec) spec).setParallelism(2);",
    ],
    [
      "a constructor that traded a parameter for another",
      jobSpec({ paused: "string", parallelism: "integer" }),
      ["model.batch.v1.JobSpec"],
      'new JobSpec("a", 1);',
    ],
  ])("that uses %s is a follow-up at that line", async (_, changes, imports, statement) => {
    const { followUps } = await upgrade(changes, { files: using(imports, statement) });

    expect(followUps).toMatchObject([{ file: "Tool.java", at: statement }]);
  });

  it("that only imports a package which is gone is a follow-up", async () => {
    const files = using(["model.resource.v1alpha2.*"], "");
    const { followUps } = await upgrade({ "resource.k8s.io/v1alpha2 ResourceClaim": null }, { files });

    expect(followUps).toMatchObject([{ at: "import org.sample.model.resource.v1alpha2.*;" }]);
  });

  it.each([
    ["a class of the same name", NO_NODE, ["other.CSINode"], "use(CSINode.class);"],
    ["the name in a string and a comment", NO_NODE, ["model.storage.v1beta1.*"], 'use("CSINode"); // CSINode'],
    [
      "a common field of another class",
      jobSpec({ parallelism: "integer" }),
      ["model.batch.v1.Job"],
      "job.getMetadata().getName();",
    ],
  ])("that has %s is none", async (_, changes, imports, statement) => {
    expect((await upgrade(changes, { files: using(imports, statement) })).followUps).toEqual([]);
  });

  it("does not include the builders that are committed beside the model", async () => {
    const files = java(
      "model/model-storage/src/generated-builders/java/org/sample/model/storage/v1beta1",
      [],
      "class NodeFluent { CSINode node; }",
    );

    expect((await upgrade(NO_NODE, { files })).followUps).toEqual([]);
  });

  it("is seen in a package named target, but not in Maven's folder of that name", async () => {
    const tool = (folder) => java(folder, ["model.storage.v1beta1.CSINode"], "class Tool { CSINode node; }");
    const files = { ...tool(`${API}/target`), ...tool("model/model-core/target/generated-sources/java/org/sample") };

    expect((await upgrade(NO_NODE, { files })).followUps).toMatchObject([{ file: "Tool.java" }]);
  });

  it("is located after the bot's own edits to the file", async () => {
    const handler = "handlers.register(Lease.class);";
    const files = altered(
      "SampleClientImpl.java",
      "new AppsAPIGroupClient());",
      `new AppsAPIGroupClient());\n    ${handler}`,
    );
    const { followUps } = await upgrade({ "coordination.k8s.io/v1 Lease": null }, { files });

    expect(followUps).toMatchObject([{ file: "SampleClientImpl.java", at: handler }]);
  });
});

describe("a hand-written mirror", () => {
  const leaseSpec = (fields) => ({ "coordination.k8s.io/v1 LeaseSpec": { fields } });

  it("that replaces a generated class is found by its name", async () => {
    const { followUps } = await upgrade(leaseSpec({ leaseTransitions: "string", strategy: "string" }));

    expect(followUps).toEqual([
      {
        text: "Bring the hand-written `LeaseSpec` in line with upstream: add `strategy`; remove `holderIdentity`; change the type of `leaseTransitions`.",
        file: "LeaseSpec.java",
        at: "public class LeaseSpec {",
      },
    ]);
  });

  it("is also found when its module skips the definition", async () => {
    const skip =
      "<skipGenerationRegexes><skipGenerationRegex>.*LeaseSpec</skipGenerationRegex></skipGenerationRegexes>";
    const files = altered("model-coordination/pom.xml", "<schemas>", `${skip}<schemas>`);
    const { followUps } = await upgrade(leaseSpec({ holderIdentity: "string" }), { files });

    expect(followUps).toMatchObject([{ text: expect.stringContaining("remove `leaseTransitions`") }]);
  });

  it("that is ahead of the release needs nothing", async () => {
    const files = altered("LeaseSpec.java", "}", "  private String strategy;\n}");
    const changes = leaseSpec({ holderIdentity: "string", leaseTransitions: "integer", strategy: "string" });

    expect((await upgrade(changes, { files })).followUps).toEqual([]);
  });

  it("that the settings name is checked, with what it already lacked set apart", async () => {
    const files = java(API, [], "class JobInfo {\n  String name;\n}");
    const dsl = { mirrors: { "io.k8s.api.batch.v1.JobSpec": `${API}/JobInfo.java` } };
    const changes = { "batch/v1 JobSpec": { fields: { name: "string", parallelism: "integer", paused: "string" } } };
    const { followUps, olderGaps } = await upgrade(changes, { files, dsl });

    expect(followUps).toMatchObject([{ text: expect.stringContaining("add `paused`."), file: "JobInfo.java" }]);
    expect(olderGaps.at(-1).text).toBe("`parallelism`: missing from the hand-written `JobInfo`.");
  });
});
