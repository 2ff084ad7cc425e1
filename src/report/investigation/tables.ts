import { dueInNextMinor } from "../../diff/lifecycle.ts";
import type { Change, Investigation } from "../../model/change.ts";
import { breakingTable, lowerChangesTable, lowerRemovalsTable } from "./breaking.ts";
import { apiVersionsOf, codeList } from "./cells.ts";
import { defaultsTable, validationTables } from "./constraints.ts";
import { deprecationsTable, dueTable } from "./deprecations.ts";
import { enumsTable } from "./enums.ts";
import { addedFieldsTable, optionalFieldsTable } from "./fields.ts";
import { gatesTable, withoutListedGates } from "./gates.ts";
import { maturityTable } from "./maturity.ts";
import { migrationsTable } from "./migrations.ts";
import { operationsTable } from "./operations.ts";
import { addedResourcesTable, declaredResourcesTable, removedResourcesTable } from "./resources.ts";
import { ofType, rowsBy } from "./rows.ts";
import { storageTable } from "./serving.ts";
import type { Markup, ReportStyle, Table } from "./table.ts";

/** What every reader must see: what breaks, and the resources that came or went. */
export function leadingTables(investigation: Investigation, markup: Markup): Table[] {
  const { changes, clientNames } = investigation;
  const style = { ...markup, clientNames };
  return [
    breakingTable(investigation, style),
    addedResourcesTable(changes, style),
    removedResourcesTable(changes, style),
  ].filter(({ rows }) => rows.length > 0);
}

/** The other tables that have rows, in reading order. */
export function detailTables(investigation: Investigation, markup: Markup): Table[] {
  const { changes, to, clientNames } = investigation;
  const style = { ...markup, clientNames };
  const milder = changes.filter(({ severity }) => severity !== "breaking");
  return [
    lowerRemovalsTable(investigation, style),
    lowerChangesTable(milder, style),
    migrationsTable(investigation, style),
    operationsTable(milder, style),
    storageTable(milder, style),
    defaultsTable(milder, style),
    enumsTable(milder, style),
    addedFieldsTable(changes, style),
    deprecationsTable(changes, style),
    dueTable(dueInNextMinor(to), style),
    gatesTable(investigation, style),
    maturityTable(withoutListedGates(investigation), style),
    ...validationTables(milder, style),
    optionalFieldsTable(changes, style),
    declaredResourcesTable(changes, style),
    typesTable(changes, style),
  ].filter(({ rows }) => rows.length > 0);
}

function typesTable(changes: Change[], style: ReportStyle): Table {
  const types = [...ofType(changes, "type-removed"), ...ofType(changes, "type-added")];
  const fate = ({ type, definition = "" }: Change) => {
    if (type === "type-added") return "added";
    return style.clientNames?.stays(definition) ? "kept from an older schema" : "removed";
  };
  const rows = rowsBy(types, (change) => [fate(change), change.apiVersion ?? change.definition]).map((row) => ({
    Change: `${row.length} ${fate(row[0])}`,
    apiVersion: apiVersionsOf(row, style),
    Types: codeList(
      row.map(({ name }) => name),
      style,
    ),
  }));
  return { title: "Added and removed types", rows, rank: 10, foldAbove: 0 };
}
