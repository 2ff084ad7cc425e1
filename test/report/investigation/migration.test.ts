import { expect, it } from "vitest";
import { migrationsOf } from "../../../src/diff/migration.ts";
import { renderInvestigation } from "../../../src/report/investigation/markdown.ts";
import { renderJson } from "../../../src/report/json.ts";
import { compare } from "../../support/models.ts";
import { rowsAbout } from "./support.ts";

const dock = (version, fields, required, specName = "DockSpec") => ({
  [`apps/${version} Dock`]: { scope: "Cluster", fields: { spec: specName } },
  [`apps/${version} ${specName}`]: { fields, required },
});

it("shows how a kind's fields differ from those of the version before", async () => {
  const investigation = await compare(
    dock("v1beta1", { gone: "string", size: "string", name: "string", inner: "DockSpec[]" }),
    dock("v1", { crane: "string", size: "integer", name: "string", inner: "Renamed[]" }, ["name"], "Renamed"),
  );
  expect(rowsAbout("Dock", renderInvestigation(investigation)).filter((row) => row[1] === "v1beta1 → v1")).toEqual([
    ["Dock", "v1beta1 → v1", "gone", "spec.gone"],
    ["Dock", "v1beta1 → v1", "retyped: string → int32", "spec.size"],
    ["Dock", "v1beta1 → v1", "now required", "spec.name"],
    ["Dock", "v1beta1 → v1", "new", "spec.crane"],
  ]);
  expect(JSON.parse(renderJson(investigation)).migrations).toMatchObject([
    { name: "Dock", from: "apps/v1beta1", to: "apps/v1", differences: { length: 4 } },
  ]);
});

it("leaves out what the release adds to both versions", async () => {
  const investigation = await compare(dock("v1beta1", {}), {
    ...dock("v1beta1", { crane: "string" }),
    ...dock("v1", { crane: "string" }),
  });
  expect(rowsAbout("Dock", renderInvestigation(investigation))).toContainEqual(["Dock", "v1beta1 → v1", "same fields"]);
});

it("leads from a version that is no longer served to one that was there already", async () => {
  const stable = dock("v1", { crane: "string" });
  expect(migrationsOf(await compare({ ...dock("v1beta1", {}), ...stable }, stable))).toMatchObject([
    { from: "apps/v1beta1", to: "apps/v1", differences: [{ type: "field-added", field: "spec.crane" }] },
  ]);
});
