import { code, count, plain, prose, tableHead, tableRow } from "../../markdown.ts";
import type { Investigation } from "../../model/change.ts";
import { type Block, type Budget, fit, type Listing } from "../fit.ts";
import { highlights } from "./highlights.ts";
import { footnotes, headline, title } from "./summary.ts";
import { gridOf, type Markup, type Table } from "./table.ts";
import { tablesOf } from "./tables.ts";

export interface InvestigationOptions {
  /** The newer release is a prerelease. */
  preview?: boolean;
  budget?: Budget;
}

const PREVIEW_NOTE = "> [!NOTE]\n> This is a preview of a prerelease. Any of it can change before the release.";

export function renderInvestigation(investigation: Investigation, options: InvestigationOptions = {}): string {
  return fit(investigationBlocks(investigation, options), options.budget);
}

export function investigationBlocks(investigation: Investigation, { preview }: InvestigationOptions): Block[] {
  const summary = highlights(investigation, MARKDOWN).map(([label, text, items = []]) =>
    [`- **${label}:** ${text}`.trimEnd(), ...items].join("\n  - "),
  );
  return [
    `## ${preview ? "Preview: " : ""}${title(investigation, MARKDOWN)}`,
    preview ? PREVIEW_NOTE : "",
    summary.length > 0 ? { head: `${headline(investigation)}\n`, rows: summary, rank: 99 } : headline(investigation),
    footnotes(investigation, MARKDOWN).join(" "),
    ...tablesOf(investigation, MARKDOWN).flatMap(tableBlocks),
  ];
}

export const MARKDOWN: Markup = {
  code,
  prose,
  link: (text, url) => `[${plain(text)}](${url})`,
  strong: (text) => `**${text}**`,
};

function tableBlocks(table: Table): Block[] {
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
