import { describe, expect, it } from "vitest";
import { crd, object, STRING } from "../support/crds.ts";
import { compare } from "../support/models.ts";
import { between, usesIn } from "./support/search.ts";

const INTEGER = { type: "integer" };
const OPEN = { "x-kubernetes-preserve-unknown-fields": true };
const EMBEDDED = { "x-kubernetes-embedded-resource": true };
const ONE_OF = { oneOf: [{ required: ["a"] }, { required: ["b"] }] };
const widget = (spec, version = "v1") =>
  `apiVersion: shop.example.com/${version}\nkind: Widget\nmetadata:\n  name: sample\nspec:\n${spec.replace(/^/gm, "  ")}\n`;
const specs = (before, after, severity) =>
  between(crd("Widget", { v1: before }), crd("Widget", { v1: after }), severity);

describe("a field", () => {
  const list = (items, rest) => ({ type: "array", items, ...rest });
  /** Each row: the field's schema before and after, a value that is reported, and values that are not. */
  const FIELDS = {
    removed: [STRING, undefined, "a", "null"],
    retyped: [STRING, object({ name: STRING }), "a", "{ name: a }"],
    narrowed: [{ type: "number" }, INTEGER, "1.5", "2"],
    int32: [INTEGER, { ...INTEGER, format: "int32" }, "2147483648", "2147483647"],
    withdrawn: [{ ...STRING, enum: ["a", "b"] }, { ...STRING, enum: ["a"] }, "b", "a", "c"],
    closed: [STRING, { ...STRING, enum: ["a"] }, "b", "a", '"{{ .Values.mode }}"', "$(MODE)"],
    shorter: [{ ...STRING, maxLength: 4 }, { ...STRING, maxLength: 2 }, "abc", "é😀", "abcde"],
    exclusive: [{ ...INTEGER, minimum: 1 }, { ...INTEGER, minimum: 1, exclusiveMinimum: true }, "1", "2", "0"],
    goPattern: [STRING, { ...STRING, pattern: "(?i)^(a+)+\\z" }, `${"a".repeat(60)}b`, "AA"],
    items: [list(STRING), list({ ...STRING, minLength: 2 }), "[ab, c]", "[ab]"],
    set: [list(STRING), list(STRING, { "x-kubernetes-list-type": "set" }), "[a, a]", "[a, b]"],
    pruned: [object({ a: STRING }, OPEN), object({ a: STRING }), "{ b: x }", "{ a: x }"],
    declared: [object({}, OPEN), object({ a: INTEGER }, OPEN), "{ a: x }", "{ a: 1, b: x }"],
    required: [object({ a: STRING }), object({ a: STRING }, { required: ["a"] }), "{}", "{ a: x }", "null"],
    embedded: [object({}, OPEN), object({}, { ...OPEN, ...EMBEDDED }), "{ a: x }", "{ apiVersion: v1, kind: Pod }"],
    defaulted: [
      object({ a: STRING, b: STRING }, ONE_OF),
      object({ a: STRING, b: { ...STRING, default: "x" } }, ONE_OF),
      "{ a: x }",
      "{ b: x }",
    ],
    nullable: [{ ...STRING, nullable: true }, STRING, "null", "a"],
  };

  it("is reported where the old schema took its value and the new one does not", async () => {
    const rows = Object.entries(FIELDS);
    const side = (index) => object(Object.fromEntries(rows.map(([name, row]) => [name, row[index]])));
    const files = rows.flatMap(([name, [, , ...values]]) =>
      values.map((value, index) => [`${name}-${index}.yaml`, widget(`${name}: ${value}`)]),
    );
    expect(await usesIn(Object.fromEntries(files), await specs(side(0), side(1)))).toEqual([
      "closed-0.yaml:6 enum-added Widget.spec.closed",
      "declared-0.yaml:6 field-added Widget.spec.declared.a",
      "defaulted-0.yaml:6 default-changed Widget.spec.defaulted.b",
      "embedded-0.yaml:6 validation-changed Widget.spec.embedded",
      "exclusive-0.yaml:6 validation-changed Widget.spec.exclusive",
      "goPattern-0.yaml:6 validation-changed Widget.spec.goPattern",
      "int32-0.yaml:6 field-retyped Widget.spec.int32",
      "items-0.yaml:6 validation-changed Widget.spec.items",
      "narrowed-0.yaml:6 field-retyped Widget.spec.narrowed",
      "nullable-0.yaml:6 validation-changed Widget.spec.nullable",
      "pruned-0.yaml:6 validation-changed Widget.spec.pruned",
      "removed-0.yaml:6 field-removed Widget.spec.removed",
      "required-0.yaml:6 field-required Widget.spec.required.a",
      "retyped-0.yaml:6 field-retyped Widget.spec.retyped",
      "set-0.yaml:6 validation-changed Widget.spec.set",
      "shorter-0.yaml:6 validation-changed Widget.spec.shorter",
      "withdrawn-0.yaml:6 enum-changed Widget.spec.withdrawn",
    ]);
  });

  it("that is newly required is not missed in a patch, in an excerpt, or where it has a default", async () => {
    const fields = { id: STRING, size: INTEGER, mode: STRING };
    const release = await specs(
      object(fields, { required: ["id"] }),
      object({ ...fields, mode: { ...STRING, default: "a" } }, { required: ["id", "size", "mode"] }),
    );
    const files = {
      "whole.yaml": widget("id: a"),
      "excerpt.yaml": widget("mode: a"),
      "excerpt.md": `\`\`\`yaml\n${widget("id: a")}...\n\`\`\`\n`,
      "overlay/patch.yaml": widget("id: a"),
      "overlay/kustomization.yaml": "patches:\n  - path: ./patch.yaml\n",
    };
    expect(await usesIn(files, release)).toEqual(["whole.yaml:5 field-required Widget.spec.size"]);
  });

  it("is passed over when the configuration rates its change as info", async () => {
    const release = await specs(object({ a: STRING }), object({}), { "field-removed": "info" });
    expect(await usesIn({ "a.yaml": widget("a: x") }, release)).toEqual([]);
  });

  it("of an embedded type is found in every kind that holds it", async () => {
    const types = (container) => ({
      "batch/v1 CronJob": { scope: "Namespaced", fields: { spec: "v1 PodSpec" } },
      "v1 PodSpec": { fields: { containers: "Container[]" } },
      "v1 Container": { fields: container },
    });
    const release = await compare(types({ name: "string", tty: "boolean" }), types({ name: "string" }));
    const job = "apiVersion: batch/v1\nkind: CronJob\nspec:\n  containers:\n  - name: a\n  - name: b\n    tty: true\n";
    expect(await usesIn({ "job.yaml": job }, release)).toEqual(["job.yaml:7 field-removed Container.tty"]);
  });
});

describe("an object", () => {
  const fields = object({ size: INTEGER, old: STRING });
  const release = () =>
    between(
      [crd("Widget", { v1: fields, v1beta1: fields, v1beta2: fields }), crd("Gadget", { v1beta1: fields })],
      [
        crd("Widget", { v1: object({ size: INTEGER }), v1beta2: { ...fields, entry: { deprecated: true } } }),
        crd("Gadget", { v1beta1: fields }),
      ],
    );
  const [gone, old] = [widget("size: 1", "v1beta1"), widget("old: a")];
  const asJson = { apiVersion: "shop.example.com/v1", kind: "Widget", spec: { old: "a" } };
  const indent = (text, by) => text.replace(/^(?=.)/gm, by);

  it("is found in documents, lists and JSON, however the file was saved", async () => {
    const files = {
      "documents.yml": `---\n${gone.replace("Widget", "Gadget")}---\n${widget("size: 1", "v1beta2")}---\n${old}`,
      "list.yaml": `apiVersion: v1\nkind: List\nitems:\n-\n${indent(gone, "  ")}- ${JSON.stringify(asJson)}\n`,
      "typed.json": JSON.stringify({ ...asJson, kind: "WidgetList", items: [{ spec: { old: "a" } }] }, null, "\t"),
      "merged.yaml": `shared: &shared\n  old: a\nobject:\n${indent(widget("<<: *shared"), "  ")}`,
      "windows.yaml": `\ufeff${old.replaceAll("\n", "\r\n")}`,
      "wide.yaml": Buffer.from(`\ufeff${old}`, "utf16le"),
      "odd-key.yaml": `? { toString: 1 }\n: x\n${gone}`,
      "comment.yaml": indent(gone, "# "),
    };
    expect(await usesIn(files, await release())).toEqual([
      "documents.yml:9 deprecated Widget",
      "documents.yml:21 field-removed Widget.spec.old",
      "list.yaml:5 resource-removed Widget",
      "list.yaml:11 field-removed Widget.spec.old",
      "merged.yaml:9 field-removed Widget.spec.old",
      "odd-key.yaml:3 resource-removed Widget",
      "typed.json:10 field-removed Widget.spec.old",
      "wide.yaml:6 field-removed Widget.spec.old",
      "windows.yaml:6 field-removed Widget.spec.old",
    ]);
  });

  it("is found in the code of pages and scripts", async () => {
    const fenced = (text, fence = "```") => `${fence}yaml\n${text}${fence}\n`;
    const files = {
      "fenced.md": `Widget was in shop.example.com/v1beta1.\n\n${fenced(old, "~~~")}${fenced(`${JSON.stringify(asJson)}\n`)}`,
      "nested.md": `1. Apply:\n${indent(fenced(old), "   ")}\n${indent(fenced(old), "> ")}`,
      "indented.md": `Apply:\n\n${indent(old, "    ")}\nDone.\n`,
      "shortened.md": fenced(`${gone}  [...\n`),
      "apply.sh": `kubectl apply -f - <<EOF\n${old}EOF\n`,
    };
    expect(await usesIn(files, await release())).toEqual([
      "apply.sh:7 field-removed Widget.spec.old",
      "fenced.md:9 field-removed Widget.spec.old",
      "fenced.md:12 field-removed Widget.spec.old",
      "indented.md:8 field-removed Widget.spec.old",
      "nested.md:8 field-removed Widget.spec.old",
      "nested.md:17 field-removed Widget.spec.old",
      "shortened.md:2 resource-removed Widget",
    ]);
  });

  it("goes by its apiVersion and kind in templates, programs and strings", async () => {
    const choice = ["{{- if .Values.new }}", "apiVersion: shop.example.com/v1", "{{- else }}", gone].join("\n");
    const files = {
      "templates/choice.yaml": choice.replace("kind:", "{{- end }}\nkind:"),
      "templates/branches.yaml": `{{- if .Values.a }}\n${gone.replace("Widget", "Gadget")}{{- else }}\n${old}{{- end }}\n`,
      "config-map.yaml": `apiVersion: v1\nkind: ConfigMap\ndata:\n  widget: |\n${indent(gone, "    ")}`,
      "literal.go": `package a\n\nconst widget = \`${gone}\`\n`,
      "meta.go": 'var meta = TypeMeta{\n\tKind:       "Widget",\n\tAPIVersion: "shop.example.com/v1beta1",\n}\n',
    };
    expect(await usesIn(files, await release())).toEqual([
      "config-map.yaml:5 resource-removed Widget",
      "literal.go:3 resource-removed Widget",
      "meta.go:3 resource-removed Widget",
      "templates/choice.yaml:4 resource-removed Widget",
    ]);
  });
});
