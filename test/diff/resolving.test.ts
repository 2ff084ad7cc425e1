import { describe, expect, it } from "vitest";
import { investigate } from "../../src/diff/investigate.ts";
import { parseSpec } from "../../src/readers/openapi/spec.ts";
import { renderInvestigation } from "../../src/report/investigation/markdown.ts";
import { loadFiles, object, STRING } from "../support/crds.ts";
import { openApi3 } from "../support/models.ts";
import { swagger } from "../support/spec.ts";

const model = (definitions, paths) => ({
  version: "1.0.0",
  spec: parseSpec(JSON.stringify({ swagger: "2.0", definitions, paths })),
});
const compare = (before, after) => investigate(model(before), model(after));
const brief = ({ changes }) =>
  changes.map(({ type, name, field, before, after }) =>
    [type, field ? `${name}.${field}` : name, before, after].filter(Boolean).join(" "),
  );
const ref = (key) => ({ $ref: `#/definitions/${key}` });
const kind = (group, name, properties) =>
  object(properties, { "x-kubernetes-group-version-kind": [{ group, version: "v1", kind: name }] });
const LONG = { type: "integer", format: "int64" };

describe("shapes are compared resolved", () => {
  it("through allOf", () => {
    const whole = { Box: object({ colour: STRING, size: LONG }, { required: ["size"] }) };
    const Box = { allOf: [object({ colour: STRING }), ref("Sized"), { required: ["size"] }] };
    expect(brief(compare(whole, { Box, Sized: object({ size: LONG }) }))).toEqual(["type-added Sized"]);
    expect(brief(compare(whole, { Box, Sized: object({ size: STRING }) }))).toContain(
      "field-retyped Box.size int64 string",
    );
  });

  it("through named scalars and lists", () => {
    const spec = (type) => ({
      Box: object({ serial: ref("Serial"), tags: ref("Tags") }),
      Serial: type,
      Tags: { type: "array", items: ref("Serial") },
    });
    expect(brief(compare(spec(STRING), spec(LONG)))).toEqual([
      "field-retyped Box.serial string int64",
      "field-retyped Box.tags []string []int64",
    ]);
    expect(brief(compare(spec(STRING), spec({ ...STRING, maxLength: 3 })))).toEqual([
      "validation-changed Box.serial 3",
      "validation-changed Box.tags 3",
    ]);
  });

  it("for a named scalar that nothing uses", () => {
    expect(brief(compare({ Serial: STRING }, { Serial: LONG }))).toEqual(["field-retyped Serial string int64"]);
  });

  it("when an object or a scalar gets a name", () => {
    const inline = { Box: object({ id: STRING, lid: object({ hinge: STRING, latch: STRING }, { maxProperties: 2 }) }) };
    const named = {
      Box: object({ id: ref("Id"), lid: ref("Lid") }),
      Id: STRING,
      Lid: object({ hinge: STRING }, { maxProperties: 2 }),
    };
    expect(brief(compare(inline, named))).toEqual([
      "type-added Id",
      "type-added Lid",
      "field-removed Box.lid.latch string",
    ]);
  });

  it("but a Quantity is no plain string", () => {
    const key = "io.k8s.apimachinery.pkg.api.resource.Quantity";
    const spec = (size) => ({ Box: object({ size }), [key]: STRING });
    expect(brief(compare(spec(STRING), spec(ref(key))))).toEqual(["field-retyped Box.size string Quantity"]);
  });

  it.each([
    ["an alias of itself", { A: ref("B"), B: ref("A") }],
    ["a list of itself", { A: { type: "array", items: ref("A") } }],
    ["an allOf of itself", { A: { allOf: [ref("A"), object({ a: STRING })] } }],
    ["an extension of itself", { A: object({ next: { allOf: [ref("A"), object({ b: STRING })] } }) }],
  ])("and that ends for %s", (_, types) => {
    const spec = { ...types, Box: object({ a: ref("A") }) };
    expect(compare(spec, spec)).toMatchObject({ changes: [], caveats: [] });
  });

  it("unless they nest without measure", () => {
    const chain = Array.from({ length: 5000 }, (_, n) => [
      `T${n}`,
      { allOf: [ref(`T${n + 1}`), object({ a: STRING })] },
    ]);
    expect(() => model(Object.fromEntries(chain))).toThrow("limit of 256 levels");
  });
});

describe("groups and kinds", () => {
  it("come from what is declared, whatever the keys say", () => {
    const { types } = model({
      "v1.Pod": kind("", "Pod", { spec: ref("v1.PodSpec") }),
      "v1.Job": kind("batch", "Job", { pod: ref("v1.PodSpec"), spec: ref("v1.JobSpec") }),
      V1Role: kind("rbac.authorization.k8s.io", "Role", {}),
      "v1.PodSpec": object({}),
      "v1.JobSpec": object({}),
      "v1.Unused": object({}),
    }).spec;
    expect([...types.values()].map(({ apiVersion, name }) => `${apiVersion} ${name}`)).toEqual([
      "v1 Pod",
      "batch/v1 Job",
      "rbac.authorization.k8s.io/v1 Role",
      "v1 PodSpec",
      "batch/v1 JobSpec",
      "undefined Unused",
    ]);
  });

  it("stay the same under other keys", () => {
    const spec = (prefix, fields) => ({
      [`${prefix}.Role`]: kind("rbac", "Role", { subject: ref(`${prefix}.Subject`) }),
      [`${prefix}.Subject`]: object(fields),
    });
    const investigation = compare(spec("v1", { name: STRING }), spec("rbac.v1", {}));
    expect(brief(investigation)).toEqual(["field-removed Subject.name string"]);
    expect(investigation.caveats).toEqual([expect.stringContaining("keys of definitions (2)")]);
  });

  it("are read from a spec that was written from Go types, and has no paths", () => {
    const info = (Type) => ({ "x-fabric8-info": { Type, Group: "shop.example.com", Version: "v1", Scope: "Cluster" } });
    const investigation = compare(
      {},
      { "shop.Box": object({ lid: ref("shop.Lid") }, info("object")), "shop.Lid": object({}, info("nested")) },
    );
    expect(investigation.changes).toMatchObject([
      { type: "resource-added", apiVersion: "shop.example.com/v1", name: "Box", scope: "Cluster" },
      { name: "Box", partOf: "Box" },
      { name: "Lid", partOf: "Box" },
    ]);
    expect(renderInvestigation(investigation)).not.toMatch(/Kubernetes|Go source|DSL/);
  });

  it("do not include the kinds of Kubernetes that such a spec brings along", () => {
    const spec = (Group) => ({
      "io.k8s.api.apps.v1.Deployment": object({}, { "x-fabric8-info": { Type: "object", Group, Version: "v1" } }),
    });
    expect(compare(spec(""), spec("apps")).changes).toEqual([]);
  });

  it("are read from a folder with a document for each apiVersion", async () => {
    const part = (apiVersion) =>
      JSON.stringify(openApi3(swagger({ [`${apiVersion} Ship`]: { scope: "Cluster" } }), apiVersion));
    const { spec } = await loadFiles({
      "a.json": part("apps/v1"),
      "b.json": part("batch/v1"),
      "logs.json": '{"openapi": "3.0.0"}',
    });
    expect([spec.resources.map(({ apiVersion }) => apiVersion), spec.limitedTo]).toEqual([
      ["apps/v1", "batch/v1"],
      undefined,
    ]);
  });
});

describe("what is only counted", () => {
  it("includes the empty defaults that Go leaves in OpenAPI", () => {
    const spec = (rest) => ({ Box: object({ name: { ...STRING, ...rest } }) });
    expect(compare(spec(), spec({ default: "" }))).toMatchObject({
      changes: [],
      caveats: [expect.stringContaining("default (1)")],
    });
    expect(brief(compare(spec(), spec({ default: "a" })))).toEqual(['default-changed Box.name "a"']);
  });

  it("includes a kind that moves to another group in a spec with no paths", () => {
    const { caveats } = compare({ Box: kind("shop", "Box", {}) }, { Box: kind("store", "Box", {}) });
    expect(caveats).toEqual([expect.stringContaining("kinds that definitions declare (1)")]);
  });

  it("includes paths that are no resource's", () => {
    const { caveats } = investigate(model({}, { "/pets": { get: {} } }), model({}, {}));
    expect(caveats).toEqual([expect.stringContaining("paths outside the resources (1)")]);
  });
});

it("each type of a ring of 5,000 new resources is part of the first", () => {
  const name = (n) => `Ring${String(n % 5000).padStart(4, "0")}`;
  const ring = Array.from({ length: 5000 }, (_, n) => [
    `apps/v1 ${name(n)}`,
    { scope: "Cluster", verbs: ["get"], fields: { next: name(n + 1) } },
  ]);
  const { definitions, paths } = swagger(Object.fromEntries(ring));
  const { changes } = investigate(model(swagger({}).definitions), model(definitions, paths));
  expect(changes.filter(({ partOf }) => partOf === "Ring0000")).toHaveLength(5000);
});
