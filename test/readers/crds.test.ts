import { symlinkSync } from "node:fs";
import { dump } from "js-yaml";
import { describe, expect, it } from "vitest";
import { UserError } from "../../src/errors.ts";
import { loadModel } from "../../src/readers/load.ts";
import { crd, load, loadFiles, object, STRING } from "../support/crds.ts";
import { scratch } from "../support/scratch.ts";
import { swagger } from "../support/spec.ts";

const widget = crd("Widget", { v1: object({ size: { type: "integer" } }) });
const gadget = crd("Gadget", { v1: object({ name: STRING }) });
const yaml = dump(widget);
const withSpec = (text) =>
  yaml.replace(/^( +)size:\n +type: integer\n/m, (_, indent) => text.replace(/^/gm, indent).concat("\n"));
const fieldsOf = ({ spec }) => spec.types.get("com.example.shop.v1.Widget").fields.get("spec").nested;

describe("the same CRDs", () => {
  it.each([
    ["a file each, in folders", { "a/widget.yaml": yaml, "b/c/gadget.yml": dump(gadget) }],
    ["one file of documents", { "all.yaml": `---\n${yaml}---\n# Nothing\n---\n${dump(gadget)}` }],
    ["a byte-order mark and CRLF", { "all.yaml": `\ufeff${yaml}---\n${dump(gadget)}`.replaceAll("\n", "\r\n") }],
    ["kubectl's list", { "all.json": JSON.stringify({ kind: "List", items: [widget, gadget] }) }],
    ["JSON in a YAML file", { "a.yaml": JSON.stringify(widget), "b.json": JSON.stringify(gadget) }],
    ["a bundle beside its parts", { "all.yaml": `${yaml}---\n${dump(gadget)}`, "widget.yaml": yaml }],
    [
      "other files",
      {
        "a.yaml": `# {{- if .Values.crds }}\n${yaml}---\nkind: Namespace\n---\n${dump(gadget)}`,
        "kustomization.yaml": "resources: [a.yaml]",
        "patch.yaml": dump({ ...widget, spec: { conversion: { strategy: "Webhook" } } }),
        "empty.yaml": "",
        "README.md": "{{",
        ".git/x.yaml": "{{",
      },
    ],
  ])("are read alike from %s", async (_, files) => {
    expect((await loadFiles(files)).spec).toEqual((await load([widget, gadget])).spec);
  });

  it("are read from several places at once", async () => {
    const specFile = [`${scratch({ widget: yaml })}/widget`, scratch({ "gadget.yaml": dump(gadget) })];
    expect((await loadModel({ version: "1.0.0", specFile })).spec).toEqual((await load([widget, gadget])).spec);
  });

  it("are read from apiextensions.k8s.io/v1beta1", async () => {
    const { versions, scope: _, ...rest } = widget.spec;
    const old = { ...widget, spec: { ...rest, version: "v1", validation: versions[0].schema } };
    expect((await load(old)).spec).toEqual((await load(widget)).spec);
  });
});

describe("YAML", () => {
  it("keeps `=`, dates and `on` as text", async () => {
    const model = await loadFiles({ "a.yaml": withSpec("op: { type: string, enum: [=, 2026-01-02, on] }") });
    expect(
      fieldsOf(model)
        .get("op")
        .enum.map(({ value }) => value),
    ).toEqual(["=", "2026-01-02", "on"]);
  });

  it("may use aliases and merges", async () => {
    const model = await loadFiles({ "a.yaml": withSpec("a: &text { type: string }\nb: { <<: *text, maxLength: 3 }") });
    expect(fieldsOf(model).get("b")).toMatchObject({ type: { type: "string" }, constraints: [{ maxLength: 3 }] });
  });

  it("may hold OpenAPI", async () => {
    const document = swagger({ "apps/v1 Ship": { scope: "Cluster" } });
    const files = { "api.yaml": dump(document).replace("'2.0'", "2.0") };
    expect((await loadFiles(files)).spec).toEqual((await load(document)).spec);
  });
});

describe("files that cannot be read", () => {
  const bomb = Array.from({ length: 40 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`).join("\n");

  it.each([
    ["a Helm template", { "a.yaml": `{{- if .Values.crds }}\n${yaml}{{- end }}` }, /a\.yaml.*`helm template`/],
    ["a Helm value", { "a.yaml": yaml.replace("group: shop.example.com", "group: {{ .Values.group }}") }, /Helm/],
    ["bad indentation", { "a.yaml": "a:\n  b: 1\n c: 2" }, /a\.yaml.*not JSON or YAML.*line 3/],
    ["aliases that multiply", { "a.yaml": `a0: &a0 x\n${bomb}` }, /aliases expand it beyond the limit/],
    ["an alias inside itself", { "a.yaml": "a: &a [*a]" }, /limit of 256 levels/],
    ["endless nesting", { "a.yaml": "[".repeat(1e5) }, /limit of 256 levels/],
    ["no CRD", { "a.yaml": "kind: Namespace" }, /holds no CustomResourceDefinition/],
    ["a CRD that is cut off", { "a.yaml": yaml.slice(0, yaml.indexOf("  versions")) }, /widgets.*"spec.versions/],
    ["a malformed schema", { "a.yaml": withSpec("size: { enum: 3 }") }, /Widget v1.spec.size.*"enum"/],
    ["two channels", { "a.yaml": yaml, "b.yaml": withSpec("x: {}") }, /a\.yaml" and ".*b\.yaml" define widgets/],
    ["CRDs and OpenAPI", { "a.yaml": yaml, "b.json": JSON.stringify(swagger({})) }, /both CRDs and OpenAPI/],
  ])("are refused for %s", async (_, files, message) => {
    const error = await loadFiles(files).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(UserError);
    expect(error.message).toMatch(message);
  });

  it("include a link that leads nowhere, which is named", async () => {
    const specFile = scratch({ "a.yaml": yaml });
    symlinkSync("../vendor/b.yaml", `${specFile}/b.yaml`);
    await expect(loadModel({ version: "1.0.0", specFile })).rejects.toThrow('b.yaml": there is no such file');
  });
});
