import type { Investigation } from "../../diff/change.ts";
import type { JavaNames } from "../../fabric8/java-names.ts";
import { type Budget, fit } from "../fit.ts";
import { plain } from "../markdown.ts";
import { breakingBlocks, changeTable, headline } from "./breaking.ts";

export interface InvestigationOptions {
  /** The newer release is a prerelease. */
  preview?: boolean;
  java?: JavaNames;
  budget?: Budget;
}

export function renderInvestigation(investigation: Investigation, options: InvestigationOptions = {}): string {
  const { from, to, changes } = investigation;
  const title = `## ${options.preview ? "Preview: " : ""}API changes from ${plain(from.version)} to ${plain(to.version)}`;
  const blocks = [...breakingBlocks(investigation, options.java), changeTable(changes, 10, options.java)];
  return fit([title, headline(investigation), ...blocks], options.budget);
}
