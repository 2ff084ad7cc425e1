import { count } from "../../markdown.ts";
import type { Change, Investigation } from "../../model/change.ts";
import { inSpec } from "./resources.ts";
import { ofType } from "./rows.ts";
import { schemaCounts } from "./schema-news.ts";
import type { Markup } from "./table.ts";

export function title({ from, to }: Investigation, { prose }: Markup): string {
  return `API changes from ${prose(from.version)} to ${prose(to.version)}`;
}

/** One line of counts. */
export function headline({ changes, rewordings, isUnknown }: Investigation): string {
  if (isUnknown) return "What changed in the API is not known.";
  const reworded = `${count(rewordings, "description")} reworded`;
  if (changes.length === 0) return rewordings > 0 ? `No API changes; ${reworded}.` : "No API changes.";
  const served = changes.filter(inSpec);
  const counts = [
    tally("resource", { added: ofType(served, "resource-added"), removed: ofType(served, "resource-removed") }),
    tally("field", {
      added: ofType(changes, "field-added"),
      removed: ofType(changes, "field-removed"),
      retyped: ofType(changes, "field-retyped"),
      "newly required": ofType(changes, "field-required"),
      "newly optional": ofType(changes, "field-optional"),
    }),
    tally("enum", { changed: ofType(changes, "enum-added", "enum-changed", "enum-removed") }),
    tally("query parameter", {
      added: ofType(changes, "parameter-added"),
      removed: ofType(changes, "parameter-removed"),
    }),
    tally("subresource", {
      added: ofType(changes, "subresource-added"),
      removed: ofType(changes, "subresource-removed"),
    }),
    ...schemaCounts(changes),
  ].filter(Boolean);
  const breaking = breakingChanges(changes).length;
  const verdict = breaking > 0 ? count(breaking, "breaking change") : "No breaking changes";
  return `${[verdict, ...(counts.length > 0 ? counts : [`${count(changes.length, "change")} in all`])].join("; ")}.`;
}

/** "6 resources added, 1 removed" */
function tally(noun: string, groups: Record<string, Change[]>): string {
  return Object.entries(groups)
    .filter(([, { length }]) => length > 0)
    .map(([verb, { length }], index) => `${index === 0 ? count(length, noun) : length} ${verb}`)
    .join(", ");
}

/** The types of a removed resource are not counted again. */
export function breakingChanges(changes: Change[]): Change[] {
  return changes.filter(({ severity, partOf }) => severity === "breaking" && !partOf);
}

/** What the comparison could not see, and how many rewordings it left out. */
export function footnotes({ changes, rewordings, caveats }: Investigation, { prose }: Markup): string[] {
  const reworded =
    changes.length > 0 && rewordings > 0 ? [`${count(rewordings, "other description")} changed in wording only.`] : [];
  return [...caveats.map(prose), ...reworded];
}
