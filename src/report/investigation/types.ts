import type { Change } from "../../diff/change.ts";
import { apiVersionsOf, codeList } from "./cells.ts";
import { ofType, rowsBy } from "./rows.ts";
import type { Style, Table } from "./table.ts";

export function typesTable(changes: Change[], style: Style): Table {
  const types = [...ofType(changes, "type-removed"), ...ofType(changes, "type-added")];
  const rows = rowsBy(types, ({ type, apiVersion, definition }) => [type, apiVersion ?? definition]).map((row) => ({
    Change: `${row.length} ${row[0].type === "type-added" ? "added" : "removed"}`,
    apiVersion: apiVersionsOf(row, style),
    Types: codeList(
      row.map(({ name }) => name),
      style,
    ),
  }));
  return { title: "Added and removed types", rows, rank: 10, foldAbove: 0 };
}
