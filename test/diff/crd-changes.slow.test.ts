import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { investigate } from "../../src/diff/investigate.ts";
import { changesStructure } from "../../src/model/change.ts";
import { loadModel } from "../../src/readers/load.ts";
import { renderInvestigation } from "../../src/report/investigation/markdown.ts";
import { describeWith } from "../support/needs.ts";

const CRDS = {
  "cert-manager": "cert-manager/cert-manager/TAG/deploy/crds",
  "gateway-api-standard": "kubernetes-sigs/gateway-api/TAG/config/crd/standard",
  "gateway-api-experimental": "kubernetes-sigs/gateway-api/TAG/config/crd/experimental",
  istio: "istio/api/TAG/kubernetes/customresourcedefinitions.gen.yaml",
  "prometheus-operator": "prometheus-operator/prometheus-operator/TAG/example/prometheus-operator-crd",
  "source-controller": "fluxcd/source-controller/TAG/config/crd/bases",
};

/** The lists do not cover subresources. These changes are in the CRDs. */
const UNLISTED = {
  "gateway-api-experimental_v1.0.0_v1.1.0.json": [
    "gateway.networking.k8s.io/v1alpha2 GRPCRoute status subresource-removed",
  ],
};

describeWith(["TEST_UPSTREAM", "TEST_DATA"], "the CRDs of real releases", (env) => {
  async function compare(project, ...tags) {
    const load = (tag) =>
      loadModel({ version: tag, specFile: `${env.TEST_UPSTREAM}/${CRDS[project].replace("TAG", tag)}` });
    return investigate(await load(tags[0]), await load(tags[1]));
  }

  const lists = readdirSync(`${env.TEST_DATA}/crd-changes`);

  it("come with all their lists of changes", () => expect(lists).toHaveLength(16));

  it.each(lists)("have exactly the changes of %s, which another program listed", async (file) => {
    const investigation = await compare(...file.replace(".json", "").split("_"));
    const listed = JSON.parse(readFileSync(`${env.TEST_DATA}/crd-changes/${file}`, "utf8"));

    const found = investigation.changes.flatMap(wordsOfChange);

    const expected = listed.flatMap((entry) => wordsOfEntry(entry, investigation)).concat(UNLISTED[file] ?? []);
    expect(found.sort()).toEqual(expected.sort());
  });

  it("are quiet from Gateway API 1.2.0 to 1.2.1", async () => {
    expect(await compare("gateway-api-standard", "v1.2.0", "v1.2.1")).toMatchObject({ changes: [], caveats: [] });
  });

  it("call for a patch when cert-manager 1.19.1 takes back eight defaults", async () => {
    const { changes } = await compare("cert-manager", "v1.19.0", "v1.19.1");
    expect(changes.map(({ type }) => type)).toEqual(Array(8).fill("default-changed"));
    expect(changesStructure(changes)).toBe(true);
  });

  it("give one row to a bound that prometheus-operator embeds again and again", async () => {
    const investigation = await compare("prometheus-operator", "v0.92.0", "v0.93.0");
    const markdown = renderInvestigation(investigation);
    expect(investigation.changes.filter(({ field }) => field?.endsWith(".modulus")).length).toBeGreaterThan(10);
    expect(markdown.split("\n").filter((line) => /^\|.*modulus/.test(line))).toHaveLength(1);
    expect(markdown).not.toMatch(/Go source|DSL/);
  });
});

/** The lists leave out what is read from descriptions, and give a rewritten CEL rule as one removed and one added. */
function wordsOfChange(change) {
  const { type, apiVersion, name, field = "", rule, before, after, added = [], removed = [] } = change;
  const say = (...words) => [apiVersion, name, field, ...words].join(" ");
  if (type === "maturity-changed" || (type === "deprecated" && field)) return [];
  if (rule === "x-kubernetes-validations") {
    return [...(before ? [say("cel-removed", before)] : []), ...(after ? [say("cel-added", after)] : [])];
  }
  if (/^(?:validation|default|storage)-changed$/.test(type)) return say(rule ?? type, before, after);
  if (type === "enum-changed") return say(type, added, removed);
  return change.required ? [say(type), say("field-required")] : say(type);
}

const RENAMED = {
  "type-changed": "field-retyped",
  "required-added": "field-required",
  "required-dropped": "field-optional",
  "enum-dropped": "enum-removed",
  "version-deprecated": "deprecated",
};
const RULES = {
  "pattern-changed": "pattern",
  "list-type-changed": "x-kubernetes-list-type",
  "list-map-keys-changed": "x-kubernetes-list-map-keys",
};

function wordsOfEntry({ crd, version, change, path, old, new: now }, { from, to }) {
  const versionsOf = (resources) =>
    resources.filter(({ plural, apiVersion }) => `${plural}.${apiVersion.split("/")[0]}` === crd);
  const [older, newer] = [from, to].map(({ spec }) => versionsOf(spec.resources));
  const [{ kind }] = [...older, ...newer, ...versionsOf([...from.spec.unserved, ...to.spec.unserved])];
  const apiVersion = (name) => `${crd.slice(crd.indexOf(".") + 1)}/${name}`;
  const serves = (resources, name) => resources.some((resource) => resource.apiVersion === apiVersion(name));
  const [place, bound] = path.split(" ");
  const field = place.replace(/^\.|\[\]|\{\}/g, "");
  const sayOf = (name, ...words) => [apiVersion(name), kind, field, ...words].join(" ");
  const say = (...words) => sayOf(version, ...words);
  const json = (value) => (value === null ? "" : JSON.stringify(value));
  const text = (value) => (typeof value === "string" ? value : json(value));

  if (change === "kind-added")
    return now.filter((name) => serves(newer, name)).map((name) => sayOf(name, "resource-added"));
  if (change === "kind-removed") return older.map((resource) => `${resource.apiVersion} ${kind}  resource-removed`);
  if (change === "version-added") return now.served ? say("resource-added") : [];
  if (change === "version-removed" || change === "version-unserved") return say("resource-removed");
  if (change === "storage-moved") return sayOf(now, "storage-changed", apiVersion(old), apiVersion(now));
  if (!serves(older, version) || !serves(newer, version)) return [];
  if (change === "default-changed") return say(change, json(old), json(now));
  if (change === "enum-widened") return say("enum-changed", now.toSorted(), []);
  if (change.startsWith("cel-")) return say(change, old ?? now);
  if (bound || RULES[change]) return say(bound ?? RULES[change], text(old), text(now));
  return say(RENAMED[change] ?? change);
}
