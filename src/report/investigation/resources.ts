import { splitApiVersion } from "../../model/api-version.ts";
import type { Change } from "../../model/change.ts";
import { apiVersionsOf, clientCells, replacementCell } from "./cells.ts";
import { acrossVersions, ofType, type Row } from "./rows.ts";
import type { Markup, ReportStyle, Table } from "./table.ts";

export interface ResourceChanges {
  /** Newly served, moves included. */
  added: Change[];
  /** New in the source, and not served. */
  declared: Change[];
  /** For each added resource that took the place of an older version, the removal of that one. */
  moves: Map<Change, Change>;
  /** Those that did not move. */
  removed: Change[];
}

export function sortOutResources(changes: Change[]): ResourceChanges {
  const [additions, removals] = [ofType(changes, "resource-added"), ofType(changes, "resource-removed")];
  const added = additions.filter(inSpec);
  const moves = new Map<Change, Change>();
  const idOf = (name: string, apiVersion: string | undefined) => `${apiVersion} ${name}`;
  const unserved = new Map(removals.filter(inSpec).map((removal) => [idOf(removal.name, removal.apiVersion), removal]));
  for (const addition of added) {
    const removal = unserved.get(idOf(addition.name, addition.graduatedFrom ?? addition.previousVersion));
    if (removal) moves.set(addition, removal);
  }
  const moved = new Set(moves.values());
  return {
    added,
    declared: additions.filter((addition) => !inSpec(addition)),
    moves,
    removed: removals.filter((removal) => !moved.has(removal)),
  };
}

/** The change concerns what is served. */
export function inSpec({ evidence, unserved }: Change): boolean {
  return evidence.includes("openapi") && !unserved;
}

export function inSource({ evidence }: Change): boolean {
  return evidence.includes("source");
}

export function withoutGroup(apiVersion = ""): string {
  return splitApiVersion(apiVersion).version;
}

export function fateOf(removal: Change): string {
  if (removal.unserved) return "deleted; was not served";
  if (removal.before) return "served under another plural";
  if (!inSpec(removal)) return "deleted from the source; was not served";
  return inSource(removal) ? "no longer served and deleted from the source" : "no longer served";
}

export function addedResourcesTable({ added, moves }: ResourceChanges, style: ReportStyle): Table {
  // Rows are cut from the end, so the moves that break clients go first.
  const urgency = ([addition]: Row) => Number(moves.get(addition)?.severity === "breaking");
  const rows = acrossVersions(added).sort((a, b) => urgency(b) - urgency(a));
  return {
    title: "Added resources",
    rows: rows.map((row) => additionCells(row, moves.get(row[0]), style)),
    rank: 90,
    foldAbove: 30,
  };
}

export function declaredResourcesTable({ declared }: ResourceChanges, style: ReportStyle): Table {
  return {
    title: "Added to the source only",
    intro: "The Go source registers these kinds, but the spec has no path for them.",
    rows: acrossVersions(declared).map((row) => additionCells(row, undefined, style)),
    rank: 35,
    foldAbove: 10,
  };
}

function additionCells(row: Row, replaced: Change | undefined, style: ReportStyle): Table["rows"][number] {
  const [addition] = row;
  return {
    Kind: style.code(addition.name),
    apiVersion: apiVersionsOf(row, style),
    Scope: addition.scope ?? "unknown",
    Origin: originOf(addition, replaced, style),
    ...clientCells(row, style),
  };
}

function originOf({ graduatedFrom, previousVersion }: Change, replaced: Change | undefined, markup: Markup): string {
  const previous = graduatedFrom ?? previousVersion;
  if (!previous) return "new";
  const version = markup.code(withoutGroup(previous));
  if (!replaced) return graduatedFrom ? `graduated from ${version}` : `another version, beside ${version}`;
  const move = `${graduatedFrom ? "graduated" : "moved"} from ${version}, which is ${fateOf(replaced)}`;
  return replaced.severity === "breaking" ? `${move} (${markup.strong("breaking")})` : move;
}

export function removedResourcesTable({ removed }: ResourceChanges, style: ReportStyle): Table {
  const rows = acrossVersions(removed).map((row) => {
    const [removal] = row;
    const { name, apiVersion = "", replacement, severity, definition = "" } = removal;
    const fate = fateOf(removal) + (style.clientNames?.stays(definition) ? "; its class stays" : "");
    return {
      Kind: style.code(name),
      apiVersion: apiVersionsOf(row, style),
      "What happened": severity === "breaking" ? `${fate} (${style.strong("breaking")})` : fate,
      "Use instead": replacementCell(replacement, apiVersion, name, style),
      ...clientCells(row, style),
    };
  });
  return { title: "Removed resources", rows, rank: 95 };
}
