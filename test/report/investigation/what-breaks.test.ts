import { describe, expect, it } from "vitest";
import { breaksAnything, withRemovals } from "../../../src/diff/breaking.ts";
import { investigate } from "../../../src/diff/investigate.ts";
import { fit } from "../../../src/report/fit.ts";
import { breakingBlocks, breakingLines } from "../../../src/report/investigation/breaking.ts";
import { renderInvestigation } from "../../../src/report/investigation/markdown.ts";
import { headline } from "../../../src/report/investigation/summary.ts";
import { renderJson } from "../../../src/report/json.ts";
import { crd, load, object, STRING } from "../../support/crds.ts";
import { compare } from "../../support/models.ts";
import { rowsAbout } from "./support.ts";

const NOTHING = { removedClasses: [], removedMethods: [], changedFields: [] };
const breakingRows = (investigation) => rowsAbout("", fit(breakingBlocks(investigation).slice(0, 1)));

describe("an alpha API of Kubernetes that goes", () => {
  const dock = { "apps/v1 Dock": { scope: "Cluster" } };
  const release = () => compare({ ...dock, "apps/v1alpha1 Raft": { scope: "Cluster" } }, dock);
  const removals = {
    ...NOTHING,
    removedClasses: ["model.apps.v1alpha1.Raft", "model.apps.v1alpha1.RaftList"],
    removedMethods: ["client.apps().v1alpha1().rafts()"],
  };

  it("is not breaking, and the headline says where it is listed", async () => {
    const investigation = await release();
    expect(breaksAnything(investigation)).toBe(false);
    expect(headline(investigation)).toBe(
      '1 removal that is not rated breaking (see "Removals rated lower"); 1 resource removed.',
    );
    for (const text of [renderInvestigation(investigation), fit(breakingBlocks(investigation))]) {
      expect(text).toMatch(/### Removals rated lower\n\n.*\n.*\n\| `Raft` \| no longer served \(alpha API\)/);
    }
  });

  it("breaks a client that loses its classes, in the client's words alone", async () => {
    const investigation = withRemovals(await release(), removals);
    expect(breaksAnything(investigation)).toBe(true);
    expect(headline(investigation)).toBe("3 breaking changes; 1 resource removed.");
    expect(rowsAbout("", fit(breakingBlocks(investigation)))).toEqual([
      ["client.apps().v1alpha1().rafts()", "method removed", ""],
      ["Raft, RaftList", "2 classes removed", "model.apps.v1alpha1"],
    ]);
    const report = JSON.parse(renderJson(investigation));
    expect(report.removals).toEqual(removals);
    expect(report.changes[0]).toMatchObject({ type: "resource-removed", severity: "breaking", inClient: true });
  });

  it("unless the configuration rates that lower", async () => {
    const investigation = withRemovals(await release(), removals, {
      "type-removed": "info",
      "resource-removed": "info",
    });
    expect(breaksAnything(investigation)).toBe(false);
    expect(fit(breakingBlocks(investigation))).toContain("2 classes removed (as configured)");
  });
});

describe("a CRD's changes", () => {
  const release = async () => {
    const spec = (fields, values) => object({ ...fields, mode: { ...STRING, enum: values } });
    const before = crd("Widget", { v1: spec({ "fast-path": STRING, size: STRING }, ["Auto", "Off"]) });
    return investigate(
      await load(before),
      await load(crd("Widget", { v1: spec({ size: { type: "integer" } }, ["Off"]) })),
    );
  };
  const className = "com.example.shop.v1.WidgetSpec";

  it("give way to the same change of the client, and otherwise stay", async () => {
    const changedFields = [
      { className, name: "fastPath" },
      { className, name: "size", oldType: "String", newType: "Long" },
    ];
    const investigation = withRemovals(await release(), { ...NOTHING, changedFields });
    expect(breakingRows(investigation).map((row) => row.slice(0, 2))).toEqual([
      ["WidgetSpec.fastPath", "removed"],
      ["WidgetSpec.size", "retyped: String → Long"],
      ["Widget.spec.mode", "loses Auto"],
    ]);
    expect(breakingLines(investigation)).toEqual(["`Widget.spec.mode` (`shop.example.com/v1`): loses `Auto`"]);
  });

  it("are not hidden by a namesake in another version", async () => {
    const changedFields = [{ className: className.replace("v1", "v2"), name: "fastPath" }];
    expect(headline(withRemovals(await release(), { ...NOTHING, changedFields }))).toMatch(/^4 breaking changes/);
  });
});

it("a client can break although the API stays the same", async () => {
  const investigation = withRemovals(await compare({}, {}), { ...NOTHING, removedClasses: ["model.Old"] });
  expect(headline(investigation)).toBe("1 breaking change.");
});
