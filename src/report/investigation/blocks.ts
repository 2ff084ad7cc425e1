import { code, count, prose, tableHead, tableRow } from "../../markdown.ts";
import type { Block, Listing } from "../fit.ts";
import { gridOf, type Ink, type Table } from "./table.ts";

export const MARKDOWN: Ink = { code, prose, strong: (text) => `**${text}**` };

export function tableBlocks(table: Table): Block[] {
  return [`### ${table.title}`, table.intro ?? "", listingOf(table)];
}

export function listingOf(table: Table): Listing {
  const { columns, cells } = gridOf(table);
  const isLong = cells.length > (table.foldAbove ?? Number.POSITIVE_INFINITY);
  return {
    head: tableHead(columns),
    rows: cells.map(tableRow),
    folded: isLong ? `Show ${count(cells.length, "row")}` : undefined,
    rank: table.rank,
  };
}
