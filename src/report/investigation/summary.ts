import { removalsRatedLower, sizeOfList, whatBreaks } from "../../diff/breaking.ts";
import { count } from "../../markdown.ts";
import type { Affected } from "../../model/affected.ts";
import type { Change, Investigation } from "../../model/change.ts";
import { RATED_LOWER } from "./breaking.ts";
import { served } from "./resources.ts";
import { ofType } from "./rows.ts";
import type { Markup } from "./table.ts";

/** An investigation, with the files that it affects where a repository was searched. */
export interface Reported extends Investigation {
  affected?: Affected;
}

export function title({ from, to }: Investigation, { prose }: Markup): string {
  return `API changes from ${prose(from.version)} to ${prose(to.version)}`;
}

/** One line of counts. */
export function headline(investigation: Investigation): string {
  const { changes, rewordings, isUnknown } = investigation;
  const verdict = verdictOf(investigation);
  if (isUnknown && !verdict) return "What changed in the API is not known.";
  const reworded = `${count(rewordings, "description")} reworded`;
  if (changes.length === 0 && !verdict) return rewordings > 0 ? `No API changes; ${reworded}.` : "No API changes.";
  const counts = [
    tally("resource", { added: served(changes, "resource-added"), removed: served(changes, "resource-removed") }),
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
    tally("scope", { changed: ofType(changes, "scope-changed") }),
    tally("storage version", { changed: ofType(changes, "storage-changed") }),
    tally("default", { changed: ofType(changes, "default-changed") }),
    tally("validation rule", { changed: ofType(changes, "validation-changed").filter(({ noEffect }) => !noEffect) }),
  ].filter(Boolean);
  const all = counts.length > 0 || changes.length === 0 ? counts : [`${count(changes.length, "change")} in all`];
  return `${[verdict ?? "No breaking changes", ...all].join("; ")}.`;
}

/** Undefined when nothing breaks and nothing is removed. */
function verdictOf(investigation: Investigation): string | undefined {
  const breaking = sizeOfList(whatBreaks(investigation));
  if (breaking > 0) return count(breaking, "breaking change");
  const removals = sizeOfList(removalsRatedLower(investigation));
  if (removals === 0) return undefined;
  return `${count(removals, "removal that is", "removals that are")} not rated breaking (see "${RATED_LOWER}")`;
}

/** "6 resources added, 1 removed" */
function tally(noun: string, groups: Record<string, Change[]>): string {
  return Object.entries(groups)
    .filter(([, { length }]) => length > 0)
    .map(([verb, { length }], index) => `${index === 0 ? count(length, noun) : length} ${verb}`)
    .join(", ");
}

/** What the comparison could not see, and how many rewordings it left out. */
export function footnotes({ changes, rewordings, caveats }: Investigation, { prose }: Markup): string[] {
  const reworded =
    changes.length > 0 && rewordings > 0 ? [`${count(rewordings, "other description")} changed in wording only.`] : [];
  return [...caveats.map(prose), ...reworded];
}
