import { replacementOf } from "../../diff/lifecycle.ts";
import type { SourceResource } from "../../model/api.ts";
import type { Change } from "../../model/change.ts";
import { apiVersionsOf, replacementCell, shorten } from "./cells.ts";
import { placesOf } from "./places.ts";
import { acrossVersions, ofType } from "./rows.ts";
import type { ReportStyle, Table } from "./table.ts";

export function deprecationsTable(changes: Change[], style: ReportStyle): Table {
  const rows = acrossVersions(ofType(changes, "deprecated")).map((row) => {
    const [change] = row;
    return {
      What: placesOf(row, style),
      apiVersion: apiVersionsOf(row, style),
      "Use instead": replacementCell(change.replacement, change.apiVersion ?? "", change.name, style),
      "Removal planned": change.removedIn && style.prose(`v${change.removedIn}`),
      Notice: style.prose(shorten(change.note)),
    };
  });
  return { title: "Newly deprecated", rows, rank: 60 };
}

export function dueTable(due: SourceResource[], style: ReportStyle): Table {
  const rows = due.map((resource) => ({
    Kind: style.code(resource.kind),
    apiVersion: style.code(resource.apiVersion),
    "Use instead": replacementCell(replacementOf(resource), resource.apiVersion, resource.kind, style),
  }));
  const intro = "By the lifecycle markers in the Go source. Upstream sometimes moves these dates.";
  return { title: dueTitle(due), intro, rows, rank: 65 };
}

export function dueTitle([first]: SourceResource[]): string {
  return `Due for removal in v${first?.lifecycle.removedIn}`;
}
