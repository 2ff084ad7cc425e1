import { describe, expect, it } from "vitest";
import { HEADER } from "./support/sample-client.ts";
import { altered, original, upgrade } from "./support/upgrade.ts";

const CLUSTER = { scope: "Cluster" };
const NAMESPACED = { scope: "Namespaced" };
const NO_TESTS = { dsl: { tests: false } };

describe("a new resource whose version has an interface", () => {
  it("gets a documented method and sorted imports, and no other line changes", async () => {
    const { written, read, notes } = await upgrade({ "storage.k8s.io/v1 CSIVolume": NAMESPACED }, NO_TESTS);

    expect(written).toEqual(["V1StorageAPIGroupClient.java", "V1StorageAPIGroupDSL.java"]);
    expect(read("V1StorageAPIGroupDSL.java")).toBe(`${HEADER}package org.sample.client.dsl;

import io.fabric8.kubernetes.client.Client;
import io.fabric8.kubernetes.client.dsl.MixedOperation;
import io.fabric8.kubernetes.client.dsl.NonNamespaceOperation;
import io.fabric8.kubernetes.client.dsl.Resource;
import org.sample.model.storage.CSIVolume;
import org.sample.model.storage.CSIVolumeList;
import org.sample.model.storage.StorageClass;
import org.sample.model.storage.StorageClassList;

public interface V1StorageAPIGroupDSL extends Client {
  NonNamespaceOperation<StorageClass, StorageClassList, Resource<StorageClass>> storageClasses();

  /**
   * API entrypoint for storage.k8s.io/v1 CSIVolume
   *
   * @return {@link MixedOperation} for CSIVolume
   */
  MixedOperation<CSIVolume, CSIVolumeList, Resource<CSIVolume>> csiVolumes();
}
`);
    expect(read("V1StorageAPIGroupClient.java")).toContain(`  }

  @Override
  public MixedOperation<CSIVolume, CSIVolumeList, Resource<CSIVolume>> csiVolumes() {
    return resources(CSIVolume.class, CSIVolumeList.class);
  }

  @Override
  public V1StorageAPIGroupClient newInstance() {`);
    expect(notes).toEqual([
      {
        text: "Added `client.storage().v1().csiVolumes()` for `storage.k8s.io/v1 CSIVolume`.",
        file: "V1StorageAPIGroupDSL.java",
        at: "MixedOperation<CSIVolume, CSIVolumeList, Resource<CSIVolume>> csiVolumes();",
      },
    ]);
  });

  it.each([
    [CLUSTER, "NonNamespaceOperation<Badge, BadgeList, Resource<Badge>> badges()", "resources(Badge.class, BadgeList"],
    [
      { ...CLUSTER, verbs: ["create"] },
      " InOutCreateable<Badge, Badge> badges()",
      ".getNonListingOperation(Badge.class",
    ],
    [
      { ...NAMESPACED, verbs: ["create"] },
      "NamespacedInOutCreateable<Badge, Badge> badges()",
      "CreateOnlyOperation(Badge.class",
    ],
  ])("has the operations of %j", async (resource, signature, call) => {
    const { read } = await upgrade({ "authentication.k8s.io/v1 Badge": resource });

    expect(read("V1AuthenticationAPIGroupDSL.java")).toContain(signature);
    expect(read("V1AuthenticationAPIGroupClient.java")).toContain(call);
  });

  it("needs no import where a wildcard covers it", async () => {
    const { read } = await upgrade({ "storage.k8s.io/v1beta1 Pool": CLUSTER });

    expect(read("V1beta1StorageAPIGroupDSL.java")).toContain("Resource<Pool>> pools();");
    expect(read("V1beta1StorageAPIGroupDSL.java")).not.toContain("v1beta1.Pool");
  });

  it("is written in full where its simple name means another class", async () => {
    const { read } = await upgrade({ "storage.k8s.io/v1 Resource": CLUSTER });

    const full = "org.sample.model.storage.Resource";
    expect(read("V1StorageAPIGroupDSL.java")).toContain(`<${full}, ResourceList, Resource<${full}>> resources();`);
  });

  it("is left out when its class already has an entry point, under any name", async () => {
    const files = altered("V1beta1StorageAPIGroupDSL.java", "csiNodes();", "csiNodes();\n  Listable<Pool> poolz();");

    expect((await upgrade({ "storage.k8s.io/v1beta1 Pool": CLUSTER }, { files })).edits).toEqual([]);
  });
});

describe("irregular groups", () => {
  it.each([
    ["apps/v1 Rollout", ["AppsAPIGroupClient.java", "AppsAPIGroupDSL.java"]],
    ["v1 Sandbox", ["V1APIGroupClient.java", "V1APIGroupDSL.java"]],
    ["coordination.k8s.io/v1 Ballot", ["SampleClient.java", "SampleClientAdapter.java", "SampleClientImpl.java"]],
  ])("put %s beside the other resources of its apiVersion", async (id, files) => {
    expect((await upgrade({ [id]: NAMESPACED }, NO_TESTS)).written).toEqual(files);
  });

  it("have the delegate pass a root method on", async () => {
    const { read } = await upgrade({ "coordination.k8s.io/v1 Ballot": NAMESPACED });

    expect(read("SampleClientAdapter.java")).toContain("return getClient().ballots();");
    expect(read("SampleClientImpl.java")).toContain("return resources(Ballot.class, BallotList.class);");
  });
});

describe("maturity", () => {
  const changes = {
    "storage.k8s.io/v1beta1 Pool": CLUSTER,
    "storage.k8s.io/v1beta2 Shelf": CLUSTER,
    "resource.k8s.io/v1alpha2 Gadget": CLUSTER,
  };

  it.each([
    ["existing", ["Pool"]],
    ["always", ["Pool", "Shelf"]],
    ["never", []],
  ])("with beta: %s, admits %j and never alpha", async (beta, kinds) => {
    const { notes } = await upgrade(changes, { dsl: { beta } });

    expect(notes.flatMap(({ text }) => /for `\S+ (\w+)`/.exec(text)?.[1] ?? [])).toEqual(kinds);
  });
});

describe("a new GA version", () => {
  it("gets one interface, client, accessor and registration, named after the group's router", async () => {
    const changes = { "resource.k8s.io/v1 ResourceClaim": NAMESPACED, "resource.k8s.io/v1 Slice": CLUSTER };
    const { written, read } = await upgrade(changes, NO_TESTS);

    expect(written).toEqual([
      "DeviceAPIGroupClient.java",
      "DeviceAPIGroupDSL.java",
      "SampleClientImpl.java",
      "V1DeviceAPIGroupClient.java",
      "V1DeviceAPIGroupDSL.java",
    ]);
    expect(read("DeviceAPIGroupClient.java")).toContain("v1() {\n    return adapt(V1DeviceAPIGroupClient.class);");
    expect(read("V1DeviceAPIGroupDSL.java")).toMatch(/resourceClaims\(\);[\s\S]*slices\(\);\n}\n$/);
    expect(read("V1DeviceAPIGroupClient.java")).toContain(`${HEADER}package org.sample.client.impl;\n\nimport `);
    expect(read("V1DeviceAPIGroupClient.java")).toContain(
      "public class V1DeviceAPIGroupClient extends ClientAdapter<V1DeviceAPIGroupClient> implements V1DeviceAPIGroupDSL {",
    );
    expect(read("SampleClientImpl.java")).toContain(`new V1Alpha2DevicesAPIGroupClient());
    adapters.registerClient(V1DeviceAPIGroupDSL.class, new V1DeviceAPIGroupClient());
    adapters.registerClient(StorageAPIGroupDSL`);
  });
});

describe("a new GA group", () => {
  it("gets a router on the root client and on all that implement it, with its name flagged", async () => {
    const { read, notes, followUps } = await upgrade({ "storagemigration.k8s.io/v1 StorageVersionMigration": CLUSTER });

    expect(read("SampleClientAdapter.java")).toContain("return getClient().storageMigration();");
    expect(read("SampleClientImpl.java")).toContain("return adapt(StorageMigrationAPIGroupClient.class);");
    expect(read("SampleClientImpl.java")).toContain(`\
    adapters.registerClient(StorageMigrationAPIGroupDSL.class, new StorageMigrationAPIGroupClient());
    adapters.registerClient(V1StorageMigrationAPIGroupDSL.class, new V1StorageMigrationAPIGroupClient());
  }`);
    expect(read("StorageMigrationAPIGroupDSL.java")).toContain("V1StorageMigrationAPIGroupDSL v1();");
    expect(notes[0]).toEqual({
      text: expect.stringContaining("Check that name"),
      file: "SampleClient.java",
      at: "StorageMigrationAPIGroupDSL storageMigration();",
    });
    expect(followUps).toEqual([]);
  });

  it("avoids an accessor name that a client inheriting from the root has", async () => {
    const { read } = await upgrade({ "project.k8s.io/v1 Plan": CLUSTER });

    expect(read("SampleClient.java")).toContain("ProjectAPIGroupDSL projectAPIGroup();");
  });
});

describe("what goes to a person instead", () => {
  it("a name that is taken", async () => {
    const files = altered("AppsAPIGroupClient.java", "  @Override", "  int rollouts() { return 0; }\n\n  @Override");
    const { edits, followUps } = await upgrade({ "apps/v1 Rollout": NAMESPACED }, { files });

    expect(edits).toEqual([]);
    expect(followUps).toMatchObject([
      { text: expect.stringContaining("`rollouts` is taken"), file: "AppsAPIGroupClient.java" },
    ]);
  });

  it("a plural that would break out of the code", async () => {
    const { edits, followUps } = await upgrade({ "apps/v1 Rollout": { ...NAMESPACED, plural: 'x");exit("' } });

    expect(edits).toEqual([]);
    expect(followUps).toMatchObject([{ text: expect.stringContaining("characters that Java names cannot") }]);
  });

  it("a resource that can be read but not listed", async () => {
    const { followUps } = await upgrade({ "apps/v1 Gauge": { ...CLUSTER, verbs: ["get"] } });

    expect(followUps).toMatchObject([{ text: expect.stringContaining("no list class"), file: "Gauge.java" }]);
  });

  it("a plural that the client may not guess", async () => {
    const { read, followUps } = await upgrade({ "apps/v1 Child": { ...CLUSTER, plural: "children" } });

    expect(read("AppsAPIGroupDSL.java")).toContain("children();");
    expect(followUps).toMatchObject([{ text: expect.stringContaining("derives `children` from `Child`") }]);
  });

  it("a whole version, when one of its five files does not parse", async () => {
    const files = altered("SampleClientImpl.java", "new V1APIGroupClient());", "new V1APIGroupClient() +);");
    const { edits, read, followUps } = await upgrade({ "resource.k8s.io/v1 Slice": CLUSTER }, { files });

    expect(edits).toEqual([]);
    expect(read("DeviceAPIGroupDSL.java")).toBe(original("DeviceAPIGroupDSL.java"));
    expect(followUps.map(({ text }) => text)).toEqual([
      "Fix this file of the DSL, which does not parse. It was left alone.",
      "Add an entry point for `resource.k8s.io/v1 Slice`. The bot did not, because this file does not parse.",
    ]);
    expect(followUps[0].at).toContain("new V1APIGroupClient() +);");
  });

  it("a group that may be in a router which cannot be read", async () => {
    const files = altered("DeviceAPIGroupDSL.java", "V1Alpha2DeviceAPIGroupDSL v1alpha2();", "<<<<<<< HEAD");
    const { edits, followUps } = await upgrade({ "resource.k8s.io/v1 Slice": CLUSTER }, { files });

    expect(edits).toEqual([]);
    expect(followUps.at(-1)).toMatchObject({
      text: expect.stringContaining("cannot be read"),
      file: "DeviceAPIGroupDSL.java",
    });
  });
});
