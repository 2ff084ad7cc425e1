import type { Change, Investigation } from "../../diff/change.ts";
import { dueNext } from "../../diff/investigate.ts";
import { count } from "../markdown.ts";
import { codeList, listOf, subjectOf } from "./cells.ts";
import { isClosingAnOpenSet } from "./enums.ts";
import { gatesConcerned } from "./maturity.ts";
import { inSource, inSpec, sortOutResources, versionOf } from "./resources.ts";
import { ofType } from "./rows.ts";
import type { Ink } from "./table.ts";

const NAMES_SHOWN = 5;

export function title({ from, to }: Investigation, { prose }: Ink): string {
  return `API changes from ${prose(from.version)} to ${prose(to.version)}`;
}

/** One line of counts. */
export function headline({ changes, rewordings }: Investigation): string {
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
function breakingChanges(changes: Change[]): Change[] {
  return changes.filter(({ severity, partOf }) => severity === "breaking" && !partOf);
}

/** What a maintainer would tell a colleague, by name: a label and its text for each topic that has news. */
export function highlights({ changes, to }: Investigation, ink: Ink): [label: string, text: string][] {
  const { added, moves, removed } = sortOutResources(changes);
  const names = (found: Change[]) => codeList(found.map(subjectOf), ink, NAMES_SHOWN);
  const versioned = (found: Change[], version: (change: Change) => string) =>
    listOf(
      found.map((change) => `${ink.code(change.name)} (${ink.prose(version(change))})`),
      NAMES_SHOWN,
    );
  const current = ({ apiVersion }: Change) => versionOf(apiVersion);
  const step = (change: Change) => `${versionOf(change.graduatedFrom ?? change.previousVersion)} → ${current(change)}`;
  const otherVersions = added.filter(({ previousVersion }) => previousVersion);
  const enums = ofType(changes, "enum-added");
  const maturity = ofType(changes, "maturity-changed");
  const gates = (found: Change[]) => codeList(found.flatMap(gatesConcerned), ink, NAMES_SHOWN);
  const due = dueNext(to);

  const lines: [string, string][] = [
    ["Breaking", names(breakingChanges(changes).sort((a, b) => Number(isRemoval(b)) - Number(isRemoval(a))))],
    [
      "New resources",
      versioned(
        added.filter((change) => !change.graduatedFrom && !change.previousVersion),
        current,
      ),
    ],
    [
      "Graduated",
      versioned(
        added.filter(({ graduatedFrom }) => graduatedFrom),
        step,
      ),
    ],
    [
      "Moved",
      versioned(
        otherVersions.filter((change) => moves.has(change)),
        step,
      ),
    ],
    [
      "New versions",
      versioned(
        otherVersions.filter((change) => !moves.has(change)),
        current,
      ),
    ],
    ["No longer served", versioned(removed.filter(inSpec), current)],
    ["Deleted from the source", versioned(removed.filter(inSource), current)],
    ["Open sets that become enums", names(enums.filter(isClosingAnOpenSet))],
    ["Become enums", names(enums.filter((change) => !isClosingAnOpenSet(change)))],
    ["Enum values changed", names(ofType(changes, "enum-changed"))],
    ["No longer enums", names(ofType(changes, "enum-removed"))],
    ["Alpha to beta", gates(maturity.filter(({ before, after }) => before === "alpha" && after === "beta"))],
    [
      "Gates dropped",
      codeList(
        maturity.flatMap(({ removed: dropped = [], after }) => (after ? [] : dropped)),
        ink,
        NAMES_SHOWN,
      ),
    ],
    ["Newly deprecated", names(ofType(changes, "deprecated"))],
    [
      `Due for removal in v${due?.minor}`,
      codeList(
        due?.resources.map(({ kind }) => kind),
        ink,
        NAMES_SHOWN,
      ),
    ],
  ];
  return lines.filter(([, text]) => text !== "");
}

function isRemoval({ type }: Change): boolean {
  return type === "resource-removed" || type === "field-removed" || type === "field-retyped";
}

/** Small print. */
export function footnotes({ changes, rewordings, caveats }: Investigation, { prose }: Ink): string[] {
  const reworded =
    changes.length > 0 && rewordings > 0 ? [`${count(rewordings, "other description")} changed in wording only.`] : [];
  return [...caveats.map(prose), ...reworded];
}
