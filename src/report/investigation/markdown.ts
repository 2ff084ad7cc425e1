import type { Investigation } from "../../diff/change.ts";
import type { JavaNames } from "../../fabric8/java-names.ts";
import { type Budget, fit } from "../fit.ts";
import { MARKDOWN, tableBlocks } from "./blocks.ts";
import { highlights } from "./highlights.ts";
import { footnotes, headline, title } from "./summary.ts";
import { tablesOf } from "./tables.ts";

export interface InvestigationOptions {
  /** The newer release is a prerelease. */
  preview?: boolean;
  java?: JavaNames;
  budget?: Budget;
}

const PREVIEW_NOTE = "> [!NOTE]\n> This is a preview of a prerelease. Any of it can change before the release.";

export function renderInvestigation(investigation: Investigation, options: InvestigationOptions = {}): string {
  const { preview, java, budget } = options;
  const summary = highlights(investigation, MARKDOWN).map(([label, text]) => `- **${label}:** ${text}`);
  const blocks = [
    `## ${preview ? "Preview: " : ""}${title(investigation, MARKDOWN)}`,
    preview ? PREVIEW_NOTE : "",
    summary.length > 0 ? { head: `${headline(investigation)}\n`, rows: summary, rank: 99 } : headline(investigation),
    footnotes(investigation, MARKDOWN).join(" "),
    ...tablesOf(investigation, { ...MARKDOWN, java }).flatMap(tableBlocks),
  ];
  return fit(blocks, budget);
}
