import { affectedBlocks } from "../affected.ts";
import { type Block, type Budget, fit, type Listing } from "../fit.ts";
import { gateNews, type Highlight, otherNews } from "./highlights.ts";
import { MARKDOWN, section } from "./markup.ts";
import { footnotes, headline, type Reported, title } from "./summary.ts";
import { detailTables, leadingTables } from "./tables.ts";

interface InvestigationOptions {
  /** The newer release is a prerelease. */
  preview?: boolean;
  budget?: Budget;
}

const PREVIEW_NOTE = "> [!NOTE]\n> This is a preview of a prerelease. Any of it can change before the release.";

/** With more rows than this in all, the tables of details are folded. */
const DETAILS_SHOWN = 12;

export function renderInvestigation(investigation: Reported, options: InvestigationOptions = {}): string {
  return fit(investigationBlocks(investigation, options), options.budget);
}

export function investigationBlocks(investigation: Reported, { preview }: InvestigationOptions = {}): Block[] {
  const details = detailTables(investigation, MARKDOWN);
  const isLong = details.flatMap(({ rows }) => rows).length > DETAILS_SHOWN;
  const others = bullets("Other changes", otherNews(investigation, MARKDOWN));
  return [
    `## ${preview ? "Preview: " : ""}${title(investigation, MARKDOWN)}`,
    preview ? PREVIEW_NOTE : "",
    headline(investigation),
    footnotes(investigation, MARKDOWN).join(" "),
    ...leadingTables(investigation, MARKDOWN).map((table) => section(table)),
    bullets("Feature gates", gateNews(investigation, MARKDOWN)),
    isLong && others.rows.length === 0 ? others.head.trim() : others,
    ...details.map((table) => section(table, isLong)),
    ...(investigation.affected ? affectedBlocks(investigation.affected) : []),
  ];
}

function bullets(heading: string, news: Highlight[]): Listing {
  return { head: `### ${heading}\n`, rows: news.map(([label, text]) => `- **${label}:** ${text}`), rank: 99 };
}
