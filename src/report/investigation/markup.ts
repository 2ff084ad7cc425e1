import { code, count, plain, prose, tableHead, tableRow } from "../../markdown.ts";
import type { Listing } from "../fit.ts";
import { gridOf, type Markup, type Table } from "./table.ts";

export const MARKDOWN: Markup = {
  code,
  prose,
  link: (text, url) => `[${plain(text)}](${url})`,
  strong: (text) => `**${text}**`,
};

/** A table under its heading, or folded behind it. */
export function section(table: Table, isFolded = false): Listing {
  const { title, rows, foldAbove = Number.POSITIVE_INFINITY } = table;
  const listing = listingOf(table);
  if (isFolded || rows.length > foldAbove) return { ...listing, folded: `${title} (${count(rows.length, "row")})` };
  return { ...listing, head: `### ${title}\n\n${listing.head}` };
}

export function listingOf(table: Table): Listing {
  const { columns, cells } = gridOf(table);
  const head = [table.intro, tableHead(columns)].filter(Boolean).join("\n\n");
  return { head, rows: cells.map(tableRow), rank: table.rank };
}
