import { describe, expect, it } from "vitest";
import { changesStructure } from "../../src/model/change.ts";
import { compare, named, openApi3 } from "../support/models.ts";
import { swagger } from "../support/spec.ts";

const ship = (fields, required, apiVersion = "apps/v1") => ({
  [`${apiVersion} Ship`]: { scope: "Namespaced", fields, required },
});
const changesOf = async (before, after) => (await compare(before, after)).changes;
const ALPHA = {
  type: "string",
  description: "Goes fast. This is an alpha field and needs the WarpDrive feature gate.",
};

describe("fields", () => {
  it("are reported when added, removed, retyped, required or made optional", async () => {
    const changes = await changesOf(
      ship({ gone: "string", size: "integer", crew: "string", flag: "string" }, ["flag"]),
      ship({ fast: ALPHA, size: "string[]", crew: "string", flag: "string" }, ["crew"]),
    );
    const subject = {
      apiVersion: "apps/v1",
      name: "Ship",
      definition: "io.k8s.api.apps.v1.Ship",
      evidence: ["openapi"],
    };
    expect(changes).toEqual([
      {
        type: "field-added",
        ...subject,
        field: "fast",
        after: "string",
        featureGates: ["WarpDrive"],
        note: "Goes fast.",
        severity: "info",
      },
      { type: "field-removed", ...subject, field: "gone", before: "string", severity: "breaking" },
      { type: "field-retyped", ...subject, field: "size", before: "int32", after: "[]string", severity: "breaking" },
      { type: "field-required", ...subject, field: "crew", severity: "breaking" },
      { type: "field-optional", ...subject, field: "flag", severity: "info" },
    ]);
  });

  it("break clients when they are new and required", async () => {
    expect(await changesOf(ship({}), ship({ crew: "string" }, ["crew"]))).toMatchObject([
      { type: "field-added", required: true, severity: "breaking" },
    ]);
  });

  it.each([
    ["apps/v1", "string", "breaking"],
    ["apps/v1beta1", "string", "breaking"],
    ["apps/v1alpha1", "string", "warning"],
    ["apps/v1", ALPHA, "warning"],
    ["apps/v1", { type: "string", description: "Fast: this value is alpha-level." }, "breaking"],
  ])("removed from %s as %j weigh %s", async (apiVersion, field, severity) => {
    expect(await changesOf(ship({ field }, [], apiVersion), ship({}, [], apiVersion))).toMatchObject([{ severity }]);
  });

  it("are told apart by package when two types share a name", async () => {
    const types = { "apps/v1 Crew": {}, "v1 Crew": {} };
    expect(
      await changesOf({ ...types, ...ship({ crew: "Crew" }) }, { ...types, ...ship({ crew: "v1 Crew" }) }),
    ).toMatchObject([{ before: "io.k8s.api.apps.v1.Crew", after: "io.k8s.api.core.v1.Crew" }]);
  });

  it("are retyped by a change of format alone", async () => {
    const changes = await changesOf(ship({ size: "integer" }), ship({ size: { type: "integer", format: "int64" } }));
    expect(changes).toMatchObject([{ before: "int32", after: "int64" }]);
  });

  it("may be named like schema keywords or like members of every object", async () => {
    const names = ["$ref", "__proto__", "constructor", "enum", "properties", "type", "x-kubernetes-int-or-string"];
    const changes = await changesOf(ship({}), ship(Object.fromEntries(names.map((name) => [name, "string"]))));
    expect(changes.map(({ type, field }) => [type, field])).toEqual(names.map((name) => ["field-added", name]));
  });

  it("are followed into the objects that a custom resource writes out in place", async () => {
    const spec = (properties) => ({ type: "object", properties: { decks: { type: "array", items: { properties } } } });
    const changes = await changesOf(ship({ spec: spec({ name: { type: "string" } }) }), ship({ spec: spec({}) }));
    expect(named(changes, "field-removed")).toEqual(["apps/v1 Ship.spec.decks.name"]);
  });
});

describe("types", () => {
  it("have no field entries when they are new or gone, and name the resource they go with", async () => {
    const changes = await changesOf(
      { ...ship({ spec: "ShipSpec" }), "apps/v1 ShipSpec": { fields: { size: "integer" } }, "apps/v1 Stray": {} },
      { "v1 Port": { scope: "Cluster", verbs: ["get"], fields: { size: "integer" } } },
    );
    expect(changes.map(({ type, name, partOf }) => [type, name, partOf])).toEqual([
      ["resource-added", "Port", undefined],
      ["resource-removed", "Ship", undefined],
      ["type-added", "Port", "Port"],
      ["type-removed", "Ship", "Ship"],
      ["type-removed", "ShipList", "Ship"],
      ["type-removed", "ShipSpec", "Ship"],
      ["type-removed", "Stray", undefined],
    ]);
  });
});

describe("wording", () => {
  it("is only counted, and leaves the structure as it was", async () => {
    const worded = (description) => ship({ crew: { type: "string", description } });
    expect(await compare(worded("The crew."), worded("Who is aboard."))).toMatchObject({ changes: [], rewordings: 1 });
    const { changes, rewordings } = await compare(worded("The crew."), worded("Deprecated: gone soon. (Alpha)"));
    expect([changes.length, rewordings, changesStructure(changes)]).toEqual([2, 0, false]);
  });
});

describe("specs that cover different ground", () => {
  const whole = {
    ...ship({ crew: "v1 Crew" }),
    "v1 Crew": { fields: { size: "integer" } },
    "batch/v1 Job": { scope: "Namespaced" },
  };
  const apps = openApi3(swagger({ ...ship({ crew: "v1 Crew" }), "v1 Crew": {} }), "apps/v1");

  it("are compared only where both speak, and the report says so", async () => {
    const { changes, caveats } = await compare(whole, apps);
    expect(changes).toMatchObject([{ type: "field-removed", name: "Crew", field: "size" }]);
    expect(caveats[0]).toContain("Only apps/v1");
    expect(await changesOf(apps, whole)).toMatchObject([{ type: "field-added", name: "Crew", field: "size" }]);
  });

  it("are refused when they share no API", async () => {
    const batch = openApi3(swagger({ "batch/v1 Job": { scope: "Namespaced" } }), "batch/v1");
    await expect(compare(apps, batch)).rejects.toThrow(/only apps\/v1 .* only batch\/v1/);
  });

  it("are refused when one has lost its paths", async () => {
    await expect(compare(whole, { ...swagger(whole), paths: {} })).rejects.toThrow('"1.36.0" defines resources but');
  });
});
