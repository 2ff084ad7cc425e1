import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { JavaFile } from "../../../src/clients/fabric8/java/java-file.ts";
import { UserError } from "../../../src/errors.ts";
import { scratch } from "../../support/scratch.ts";
import { API, CLIENT_FILES } from "./support/sample-client.ts";
import { MODEL_FILES, TYPES } from "./support/sample-model.ts";
import { altered, original, pathOf, SAMPLE_FILES, survey, upgrade } from "./support/upgrade.ts";

const BUSY_RELEASE = {
  "authentication.k8s.io/v1beta1 SelfSubjectReview": null,
  "storage.k8s.io/v1beta1 CSIDriver": null,
  "storage.k8s.io/v1 CSIDriver": { scope: "Cluster" },
  "storagemigration.k8s.io/v1 Migration": { scope: "Cluster" },
  "batch/v1 JobSpec": { fields: { name: "string", driver: "storage.k8s.io/v1 CSIDriver" } },
};

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));
const contents = ({ edits }) => Object.fromEntries(edits.map(({ path, content }) => [path, content]));

describe("files as people save them", () => {
  it("get the same edits with CRLF and a byte-order mark, and keep both", async () => {
    const windows = (text) => text.replaceAll("\n", "\r\n");
    const files = mapValues({ ...CLIENT_FILES, ...MODEL_FILES }, (text) => `\ufeff${windows(text)}`);
    const clean = await upgrade(BUSY_RELEASE);
    const saved = await upgrade(BUSY_RELEASE, { files });

    const expected = clean.edits.map(({ path, content }) => ({
      path,
      content: content && (path in files ? "\ufeff" : "") + windows(content),
    }));
    expect(saved.edits).toEqual(expected);
    expect(saved.notes).toEqual(clean.notes);
  });

  it("keep their indentation", async () => {
    const withTabs = (text) => text?.replace(/^(?: {2})+/gm, (spaces) => "\t".repeat(spaces.length / 2));
    const options = { dsl: { tests: false }, maven: false };
    const clean = await upgrade(BUSY_RELEASE, options);
    const tabbed = await upgrade(BUSY_RELEASE, { ...options, files: mapValues(CLIENT_FILES, withTabs) });

    expect(contents(tabbed)).toEqual(mapValues(contents(clean), (text) => withTabs(text) ?? null));
  });

  it("are left alone in another encoding", async () => {
    const latin1 = Buffer.from(original("AppsAPIGroupDSL.java").replace("Sample", "Sämple"), "latin1");
    const files = { [pathOf("AppsAPIGroupDSL.java")]: latin1 };
    const { edits, followUps } = await upgrade({ "apps/v1 Rollout": { scope: "Cluster" } }, { files });

    expect(edits).toEqual([]);
    expect(followUps[0].text).toContain("is not UTF-8 text");
  });
});

it("any release leaves valid Java that names no removed class, and a second pass changes nothing", async () => {
  const resources = Object.keys(TYPES).filter((id) => TYPES[id].scope);
  const newResource = fc.tuple(
    fc.constantFrom(
      "",
      "apps/",
      "coordination.k8s.io/",
      "resource.k8s.io/",
      "storage.k8s.io/",
      "storagemigration.k8s.io/",
    ),
    fc.constantFrom("v1", "v2", "v1beta1", "v1alpha2"),
    fc.constantFrom("Pool", "IPRange", "Client"),
    fc.constantFrom({ scope: "Cluster" }, { scope: "Namespaced" }, { scope: "Namespaced", verbs: ["create"] }),
  );
  const property = fc.asyncProperty(
    fc.subarray(resources),
    fc.array(newResource, { maxLength: 4 }),
    async (removed, added) => {
      const changes = Object.fromEntries([
        ...removed.map((id) => [id, null]),
        ...added.map(([group, version, kind, type]) => [`${group}${version} ${kind}`, type]),
      ]);
      const { root, client, edits, followUps } = await upgrade(changes);

      expect(followUps).toEqual([]);
      for (const { path, content } of edits.filter((edit) => edit.path.endsWith(".java"))) {
        expect(new JavaFile(path, content ?? "").defect).toBeUndefined();
      }
      expect((await client.afterGenerate()).edits).toEqual([]);
      expect((await upgrade(changes, { root })).edits).toEqual([]);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 25 });
});

describe("wrong settings are refused before the generator runs", () => {
  it.each([
    [{ dsl: { client: "Client.java" } }, {}, 'dsl.client: there is no Java file "Client.java".'],
    [{ dsl: { client: `${API}/SampleClientAdapter.java` } }, {}, "declares no interface"],
    [{ dsl: { delegates: ["Gone.java"] } }, {}, 'dsl.delegates: there is no Java file "Gone.java".'],
    [{ dsl: { tests: { sources: "tests", resources: "tests" } } }, {}, 'dsl.tests.sources: "tests" must be'],
    [{ maven: { modules: ["modules/*"] } }, {}, 'maven.modules: no pom.xml in "modules/*"'],
    [{}, altered("model-apps/pom.xml", "</project>", ""), '"model/model-apps/pom.xml" is not well-formed XML'],
    [{}, altered("model-apps/pom.xml", "^io", "(io"), '"model/model-apps/pom.xml" has a pattern that cannot be read'],
  ])("case %#", async (settings, files, message) => {
    const surveyed = survey(scratch({ ...SAMPLE_FILES, ...files }), {}, settings);

    await expect(surveyed).rejects.toThrow(UserError);
    await expect(surveyed).rejects.toThrow(message);
  });
});

it("takes paths as people spell them", async () => {
  const dsl = { client: `./${API}\\SampleClient.java`, models: ["./model/*/src/generated/java/"] };

  expect((await upgrade({ "apps/v1 Rollout": { scope: "Cluster" } }, { dsl })).written).toContain(
    "AppsAPIGroupDSL.java",
  );
});

it("does not empty the DSL when the generator leaves no class at all", async () => {
  await expect(upgrade({}, { generates: mapValues(TYPES, () => null) })).rejects.toThrow("left no class");
});
