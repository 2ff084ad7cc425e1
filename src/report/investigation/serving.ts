import type { Change } from "../../model/change.ts";
import { codeList } from "./cells.ts";
import { withoutGroup } from "./resources.ts";
import { groupOf, ofType, rowsBy } from "./rows.ts";
import type { ReportStyle, Table } from "./table.ts";

export function storageTable(changes: Change[], style: ReportStyle): Table {
  const rows = rowsBy(ofType(changes, "storage-changed"), ({ before, after }) => [before, after]).map((row) => ({
    Kinds: codeList(
      row.map(({ name }) => name),
      style,
    ),
    Group: style.code(groupOf(row[0]) ?? ""),
    "Stored as": `${style.code(withoutGroup(row[0].before))} → ${style.code(withoutGroup(row[0].after))}`,
  }));
  const intro = "Objects stay in the old version until they are written again, which must happen before it is deleted.";
  return { title: "Storage versions", intro, rows, rank: 70 };
}
