import { type Breaks, isFieldOf, removalsRatedLower, whatBreaks } from "../../diff/breaking.ts";
import { groupBy } from "../../lists.ts";
import { stabilityOf } from "../../model/api-version.ts";
import type { Change, Investigation } from "../../model/change.ts";
import { isKubernetesKey, nameOf, packageOf } from "../../model/definitions.ts";
import type { ChangedField } from "../../model/removals.ts";
import type { Block } from "../fit.ts";
import { apiVersionsOf, clientCells, codeList } from "./cells.ts";
import { listingOf, MARKDOWN, section } from "./markup.ts";
import { operationName } from "./operations.ts";
import { placesOf } from "./places.ts";
import { inSpec } from "./resources.ts";
import { acrossVersions, groupOf, ofType, type Row, rowsBy } from "./rows.ts";
import type { Markup, ReportStyle, Table } from "./table.ts";
import { whatHappened } from "./wording.ts";

export const RATED_LOWER = "Removals rated lower";
const PLACES_SHOWN = 6;

export function breakingTable(investigation: Investigation, style: ReportStyle): Table {
  const breaks = whatBreaks(investigation);
  const rows = [
    ...clientRows(breaks, investigation, style),
    ...rowsOf(breaks.changes).map((row) => changeCells(row, style)),
  ];
  const intro = breaks.changes.some(({ type, required }) => required || type === "field-required")
    ? "A client that enforces a newly required field cannot read objects from clusters that leave it out."
    : undefined;
  return { title: "What breaks", intro, rows, rank: 100 };
}

export function lowerRemovalsTable(investigation: Investigation, style: ReportStyle): Table {
  const removals = removalsRatedLower(investigation);
  const rows = [
    ...clientRows(removals, investigation, style).map((row) => ({ ...row, Change: `${row.Change} (as configured)` })),
    ...rowsOf(removals.changes).map((row) => changeCells(row, style)),
  ];
  return { title: RATED_LOWER, rows, rank: 85 };
}

/** Changes other than removals that would break a stable API. */
export function lowerChangesTable(milder: Change[], style: ReportStyle): Table {
  const changes = [
    ...ofType(milder, "scope-changed", "field-retyped", "field-required"),
    ...ofType(milder, "field-added").filter(({ required, direction }) => required || direction),
  ];
  return { title: "Changes rated lower", rows: rowsOf(changes).map((row) => changeCells(row, style)), rank: 80 };
}

/** The breaking changes and lower-rated removals, without a heading, for a pull request that links to the report. */
export function breakingBlocks(investigation: Investigation): Block[] {
  const style = { ...MARKDOWN, clientNames: investigation.clientNames };
  const [breaking, lower] = [breakingTable(investigation, style), lowerRemovalsTable(investigation, style)];
  const nothing = investigation.isUnknown ? "What breaks is not known." : "Nothing is rated breaking.";
  return [breaking.rows.length > 0 ? listingOf(breaking) : nothing, section({ ...lower, foldAbove: 12 })];
}

/** The breaking changes of the API, without the client's removals. One line for each row of the table. */
export function breakingLines(investigation: Investigation): string[] {
  return rowsOf(whatBreaks(investigation).changes).map((row) => {
    const { What, Change, apiVersion } = changeCells(row, MARKDOWN);
    return `${What}${apiVersion ? ` (${apiVersion})` : ""}: ${Change}`;
  });
}

/** Groups changes into rows. New pruning gets one row per kind, since it can affect every object in the schema. */
function rowsOf(changes: Change[]): Row[] {
  const pruned = changes.filter(({ prunes }) => prunes);
  const isRemoval = ({ type }: Change) => Number(type.endsWith("-removed"));
  return [
    ...acrossVersions(changes.filter(({ prunes }) => !prunes).sort((a, b) => isRemoval(b) - isRemoval(a))),
    ...rowsBy(pruned, (change) => [groupOf(change), change.name]),
  ];
}

function changeCells(row: Row, style: ReportStyle): Table["rows"][number] {
  const [change] = row;
  const isOperation = /^(?:parameter|subresource)-/.test(change.type);
  const excuse = excuseFor(change, style);
  return {
    What: isOperation ? style.code(operationName(change)) : placesOf(row, style, PLACES_SHOWN),
    Change: whatHappened(change, style) + (excuse ? ` (${excuse})` : ""),
    apiVersion: apiVersionsOf(row, style),
    ...(!isOperation && clientCells(row, style)),
  };
}

/** Why a change is not breaking. */
function excuseFor(change: Change, { clientNames }: ReportStyle): string | undefined {
  const { type, severity, apiVersion = "", definition = "", field } = change;
  if (severity === "breaking") return undefined;
  if (change.rerated) return "as configured";
  if (field === undefined && clientNames?.stays(definition)) return "its class stays";
  if (!inSpec(change)) return undefined;
  if (change.stillAccepted) return "still accepted as an unknown field, which a generated model loses";
  if (change.direction && !change.required) return "can refuse or prune objects that are kept today";
  const isField = type.startsWith("field-");
  if (stabilityOf(apiVersion) !== "alpha") return isField ? "alpha field" : undefined;
  // In a CRD's alpha version, the reason can be either the version or the field's own description.
  return isField && !isKubernetesKey(definition) ? "alpha" : "alpha API";
}

function clientRows(list: Breaks, investigation: Investigation, markup: Markup): Table["rows"] {
  const { code } = markup;
  const methods = list.removedMethods.map((method) => ({ What: code(method), Change: "method removed" }));
  const classes = groupBy(list.removedClasses, packageOf).map((names) => ({
    What: codeList(names.map(nameOf), markup),
    Change: names.length === 1 ? "class removed" : `${names.length} classes removed`,
    Package: code(packageOf(names[0])),
  }));
  const fields = list.changedFields.map((field) => ({
    What: code(`${nameOf(field.className)}.${field.name}`),
    Change: fateInClient(field, investigation, markup),
    Package: code(packageOf(field.className)),
  }));
  return [...methods, ...classes, ...fields];
}

function fateInClient(field: ChangedField, investigation: Investigation, markup: Markup): string {
  const { oldType, newType } = field;
  if (newType) return `retyped: ${oldType ? `${markup.code(oldType)} → ` : "now "}${markup.code(newType)}`;
  // The matching change of the API may name the field's replacement.
  const cause = investigation.changes.find((change) => change.inClient && isFieldOf(change, field, investigation));
  return cause ? whatHappened(cause, markup) : "removed";
}
