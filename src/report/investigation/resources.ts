import { splitApiVersion } from "../../model/api-version.ts";
import type { Change } from "../../model/change.ts";
import { apiVersionsOf, besides, clientCells, replacementCell } from "./cells.ts";
import { acrossVersions, ofType, type Row } from "./rows.ts";
import type { Markup, ReportStyle, Table } from "./table.ts";

/** Whether the change concerns the served API, rather than only the Go source or an unserved version. */
export function inSpec({ evidence, unserved }: Change): boolean {
  return evidence.includes("openapi") && !unserved;
}

function inSource({ evidence }: Change): boolean {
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

/** The served resources that came or went, as the headline counts them. */
export function served(changes: Change[], type: "resource-added" | "resource-removed"): Change[] {
  return ofType(changes, type).filter(inSpec);
}

export function addedResourcesTable(changes: Change[], style: ReportStyle): Table {
  const removed = served(changes, "resource-removed");
  const rows = acrossVersions(served(changes, "resource-added")).map((row) => additionCells(row, removed, style));
  return { title: "Added resources", rows, rank: 90, foldAbove: 30 };
}

export function declaredResourcesTable(changes: Change[], style: ReportStyle): Table {
  const declared = ofType(changes, "resource-added").filter((addition) => !inSpec(addition));
  return {
    title: "Added to the source only",
    intro: "The Go source registers these kinds, but the spec has no path for them.",
    rows: acrossVersions(declared).map((row) => additionCells(row, [], style)),
    rank: 35,
  };
}

function additionCells(row: Row, removed: Change[], style: ReportStyle): Table["rows"][number] {
  const [addition] = row;
  return {
    Kind: style.code(addition.name),
    apiVersion: apiVersionsOf(row, style),
    Scope: addition.scope ?? "unknown",
    Origin: originOf(addition, removed, style),
    ...clientCells(row, style),
  };
}

function originOf(addition: Change, removed: Change[], { code }: Markup): string {
  const { name, apiVersion = "", graduatedFrom, previousVersion } = addition;
  if (graduatedFrom) return `graduated from ${code(withoutGroup(graduatedFrom))}`;
  const left = removed.find(
    (removal) =>
      removal.name === name &&
      (removal.apiVersion === previousVersion || removal.replacement === `${apiVersion} ${name}`),
  );
  if (left) return `moved from ${code(besides(left.apiVersion ?? "", apiVersion))}`;
  return previousVersion ? `another version, beside ${code(withoutGroup(previousVersion))}` : "new";
}

export function removedResourcesTable(changes: Change[], style: ReportStyle): Table {
  const rows = acrossVersions(served(changes, "resource-removed")).map((row) => {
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
