import type { Change } from "../../model/change.ts";
import { apiVersionsOf, nameList } from "./cells.ts";
import { withoutGroup } from "./resources.ts";
import { acrossVersions, breaks, groupOf, ofType, rowsBy } from "./rows.ts";
import type { ReportStyle, Table } from "./table.ts";

export function scopeTable(changes: Change[], style: ReportStyle): Table {
  const rows = acrossVersions(ofType(changes, "scope-changed")).map((row) => ({
    Kind: style.code(row[0].name),
    apiVersion: apiVersionsOf(row, style),
    Scope: `${row[0].before} → ${row[0].after}${breaks(row) ? ` (${style.strong("breaking")})` : ""}`,
  }));
  return { title: "Changed scope", intro: "The resource's paths change with its scope.", rows, rank: 96 };
}

export function storageTable(changes: Change[], style: ReportStyle): Table {
  const rows = rowsBy(ofType(changes, "storage-changed"), ({ before, after }) => [before, after]).map((row) => ({
    Kinds: nameList(row, style),
    Group: style.code(groupOf(row[0]) ?? ""),
    "Stored as": `${style.code(withoutGroup(row[0].before))} → ${style.code(withoutGroup(row[0].after))}`,
  }));
  const intro = "Objects stay in the old version until they are written again, which must happen before it is deleted.";
  return { title: "Storage versions", intro, rows, rank: 70, foldAbove: 12 };
}
