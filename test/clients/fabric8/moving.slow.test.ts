import { describe, expect, it } from "vitest";
import { FIXTURES, java, TESTS } from "./support/sample-client.ts";
import { upgrade } from "./support/upgrade.ts";

const STORAGE = "model/model-storage/src/test/java/org/sample/model/storage";
const RESOURCES = "model/model-storage/src/test/resources";
const SPEC = { size: "integer", policies: "string", zone: "string" };

const volumeIn = (version, fields = SPEC) => ({
  [`storage.k8s.io/${version} Volume`]: { scope: "Cluster", fields: { spec: "VolumeSpec" } },
  [`storage.k8s.io/${version} VolumeSpec`]: { fields },
});
const graduation = (fields) => ({
  "storage.k8s.io/v1alpha1 Volume": null,
  "storage.k8s.io/v1alpha1 VolumeSpec": null,
  ...volumeIn("v1", fields),
});
const before = volumeIn("v1alpha1");

const volumeTest = (folder, version) =>
  java(
    folder,
    [],
    `class VolumeTest {
  @Test void reads() { check(read("/volume-${version}.json", Volume.class), "storage.k8s.io/${version}", "spec.size"); }
  @Test void builds() { new VolumeBuilder().withNewSpec().addNewPolicy().endSpec(); }
}`,
  );
const fixture = (version) => ({
  [`${RESOURCES}/volume-${version}.json`]: `{ "apiVersion": "storage.k8s.io/${version}", "spec": { "size": 1 } }`,
});
const files = { ...volumeTest(`${STORAGE}/v1alpha1`, "v1alpha1"), ...fixture("v1alpha1") };

const editsBelow = (folder, { edits }) =>
  Object.fromEntries(edits.filter(({ path }) => path.startsWith(folder)).map(({ path, content }) => [path, content]));
const deletionOf = (deleted) => Object.fromEntries(Object.keys(deleted).map((file) => [file, null]));
const aboutTests = ({ notes }) => notes.map(({ text }) => text).filter((text) => /^(Moved|Deleted)/.test(text));

describe("a model test whose class goes", () => {
  it("moves with its fixture to the most stable successor, which may lack what the test does not use", async () => {
    const changes = { ...graduation({ size: "integer", policies: "string" }), ...volumeIn("v1beta1") };
    const result = await upgrade(changes, { before, files });

    expect(editsBelow("model/", result)).toEqual({
      ...deletionOf(files),
      ...volumeTest(STORAGE, "v1"),
      ...fixture("v1"),
    });
    expect(aboutTests(result)).toEqual([
      "Moved `org.sample.model.storage.v1alpha1.VolumeTest` to `storage.k8s.io/v1`, with `volume-v1.json`.",
    ]);
    expect(result.followUps).toEqual([]);
  });

  it.each([
    ["lacks a field that a builder sets", { size: "integer" }, "VolumeSpec.policies"],
    ["has retyped a field that the fixture holds", { ...SPEC, size: "string" }, "VolumeSpec.size"],
  ])("is deleted, with the lost coverage named, when the successor %s", async (_, fields, missing) => {
    const result = await upgrade(graduation(fields), { before, files });

    expect(editsBelow("model/", result)).toEqual(deletionOf(files));
    expect(aboutTests(result)).toEqual([
      `Deleted \`org.sample.model.storage.v1alpha1.VolumeTest\`, with \`volume-v1alpha1.json\`. It cannot move to \`storage.k8s.io/v1\`, which lacks or has changed \`${missing}\`. Coverage lost: \`reads\` and \`builds\`.`,
    ]);
  });

  it("is deleted when the successor has its test already", async () => {
    const result = await upgrade(graduation(), { before, files: { ...files, ...volumeTest(STORAGE, "v1") } });

    expect(editsBelow("model/", result)).toEqual(deletionOf(files));
    expect(aboutTests(result)).toEqual([expect.stringMatching(/The successor has its own test\.$/)]);
  });

  it("that also names a resource which stays moves if it can, and is never deleted", async () => {
    const code = "class VolumeTest { @Test void mounts() { new VolumeBuilder().withNewSpec().withZone(Pod.class); } }";
    const mixed = java(`${STORAGE}/v1alpha1`, ["model.Pod"], code);
    const moved = await upgrade(graduation(), { before, files: mixed });
    const kept = await upgrade(graduation({ size: "integer" }), { before, files: mixed });

    expect(editsBelow("model/", moved)).toEqual({ ...deletionOf(mixed), ...java(STORAGE, ["model.Pod"], code) });
    expect(editsBelow("model/", kept)).toEqual({});
    expect(kept.followUps).toMatchObject([{ file: "VolumeTest.java" }]);
  });

  it("is left to a person when it needs a helper of its old package", async () => {
    const withHelper = {
      ...java(`${STORAGE}/v1alpha1`, [], "class VolumeTest { @Test void reads() { Json.read(Volume.class); } }"),
      ...java(`${STORAGE}/v1alpha1`, [], "class Json {}"),
    };
    const result = await upgrade(graduation(), { before, files: withHelper });

    expect(editsBelow("model/", result)).toEqual({});
    expect(result.followUps).toMatchObject([{ file: "VolumeTest.java" }]);
  });

  it("leaves a fixture that another test loads, and takes a copy", async () => {
    const shared = {
      ...java(`${STORAGE}/v1alpha1`, [], 'class VolumeTest { @Test void reads() { read("/a.yml", Volume.class); } }'),
      ...java(STORAGE, [], 'class ParserTest { @Test void reads() { read("/a.yml"); } }'),
      [`${RESOURCES}/a.yml`]: "\ufeffapiVersion: storage.k8s.io/v1alpha1\r\n",
    };
    const result = await upgrade(graduation(), { before, files: shared });

    expect(editsBelow(RESOURCES, result)).toEqual({
      [`${RESOURCES}/a-v1.yml`]: "\ufeffapiVersion: storage.k8s.io/v1\r\n",
    });
    expect(result.read("VolumeTest.java")).toContain('read("/a-v1.yml", Volume.class)');
  });
});

describe("a mock-server test whose class goes", () => {
  const driverTest = (version, modelPackage, calls) =>
    java(
      TESTS,
      [
        `model.storage.${modelPackage}CSIDriver`,
        `model.storage.${modelPackage}CSIDriverBuilder`,
        "model.storage.Helper",
      ],
      `class ${version}CSIDriverTest {
  @Test void gets() {
    server.expect("/apis/storage.k8s.io/${version.toLowerCase()}/csidrivers/a", new CSIDriverBuilder().build());
    CSIDriver driver = client.${calls}.withName("a").get();
    load("/test-${version.toLowerCase()}-csidriver.yml");
  }
}`,
    );
  const driverFixture = (version) => ({
    [`${FIXTURES}/test-${version}-csidriver.yml`]: `apiVersion: storage.k8s.io/${version}\n`,
  });
  const to = (version) => ({
    "storage.k8s.io/v1beta1 CSIDriver": null,
    [`storage.k8s.io/${version} CSIDriver`]: { scope: "Cluster" },
  });

  it.each([
    ["its version", "storage().v1beta1()\n        .csiDrivers()", "storage().v1()\n        .csiDrivers()"],
    ["an old shortcut", "storage().csiDrivers()", "storage().v1().csiDrivers()"],
  ])("and which calls it through %s takes the place of the bot's own test", async (_, calls, newCalls) => {
    const old = { ...driverTest("V1Beta1", "v1beta1.", calls), ...driverFixture("v1beta1") };
    const result = await upgrade(to("v1"), { files: old });

    expect(editsBelow("tests/", result)).toEqual({
      ...deletionOf(old),
      ...driverTest("V1", "", newCalls),
      ...driverFixture("v1"),
    });
    expect(result.followUps).toEqual([]);
  });

  it("keeps its line endings and byte-order mark", async () => {
    const windows = (files) =>
      Object.fromEntries(Object.entries(files).map(([file, text]) => [file, `\ufeff${text.replaceAll("\n", "\r\n")}`]));
    const old = windows(driverTest("V1Beta1", "v1beta1.", "storage().v1beta1().csiDrivers()"));
    const { read } = await upgrade(to("v1"), { files: old });

    const [expected] = Object.values(windows(driverTest("V1", "", "storage().v1().csiDrivers()")));
    expect(read("V1CSIDriverTest.java")).toBe(expected.replace("test-v1-", "test-v1beta1-"));
  });

  it("is deleted when the successor gets no entry point", async () => {
    const old = driverTest("V1Beta1", "v1beta1.", "storage().v1beta1().csiDrivers()");
    const result = await upgrade(to("v1beta2"), { files: old });

    expect(editsBelow("tests/", result)).toEqual(deletionOf(old));
    expect(aboutTests(result)).toEqual([
      expect.stringContaining("`client.storage().v1beta1().csiDrivers()`. Coverage lost"),
    ]);
  });
});
