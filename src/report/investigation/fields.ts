import type { Change } from "../../model/change.ts";
import { apiVersionsOf, clientNameOf, codeList, modulesOf, shorten } from "./cells.ts";
import { inDefaultCluster } from "./gates.ts";
import { placesOf } from "./places.ts";
import { acrossVersions, ofType } from "./rows.ts";
import type { ReportStyle, Table } from "./table.ts";

export function addedFieldsTable(changes: Change[], style: ReportStyle): Table {
  const rows = acrossVersions(ofType(changes, "field-added")).map((row) => {
    const [change] = row;
    return {
      Field: placesOf(row, style),
      Type: `${clientNameOf(row, style) || style.code(change.after ?? "")}${change.required ? ", required" : ""}`,
      apiVersion: apiVersionsOf(row, style),
      Module: modulesOf(row, style),
      "Feature gate": codeList(change.featureGates, style),
      "In a default cluster": inDefaultCluster(change),
      Description: style.prose(shorten(change.note)),
    };
  });
  const intro = "A client that rejects unknown properties fails on these until it is regenerated.";
  return { title: "Added fields", intro, rows, aside: "Description", rank: 50 };
}

export function optionalFieldsTable(changes: Change[], style: ReportStyle): Table {
  const rows = acrossVersions(ofType(changes, "field-optional")).map((row) => ({
    Field: placesOf(row, style),
    apiVersion: apiVersionsOf(row, style),
  }));
  const intro = "Code that counts on these being set must allow for their absence.";
  return { title: "Fields that became optional", intro, rows, rank: 30 };
}
