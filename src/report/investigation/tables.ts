import { dueInNextMinor } from "../../diff/lifecycle.ts";
import type { Change, Investigation } from "../../model/change.ts";
import { apiVersionsOf, nameList } from "./cells.ts";
import { defaultsTable, validationTables } from "./constraints.ts";
import { deprecationsTable, dueTable } from "./deprecations.ts";
import { enumsTable } from "./enums.ts";
import { addedFieldsTable, changedFieldTables, optionalFieldsTable } from "./fields.ts";
import { gatesTable, withoutListedGates } from "./gates.ts";
import { maturityTable } from "./maturity.ts";
import { migrationsTable } from "./migrations.ts";
import { operationsTable } from "./operations.ts";
import { addedResourcesTable, declaredResourcesTable, removedResourcesTable, sortOutResources } from "./resources.ts";
import { ofType, rowsBy } from "./rows.ts";
import { scopeTable, storageTable } from "./serving.ts";
import type { Markup, ReportStyle, Table } from "./table.ts";

/** The tables that have rows, in reading order. Markdown and the terminal show the same ones. */
export function tablesOf(investigation: Investigation, markup: Markup): Table[] {
  const { changes, to, clientNames } = investigation;
  const style = { ...markup, clientNames };
  const resources = sortOutResources(changes);
  return [
    addedResourcesTable(resources, style),
    removedResourcesTable(resources, style),
    scopeTable(changes, style),
    ...changedFieldTables(changes, style),
    migrationsTable(investigation, style),
    operationsTable(changes, style),
    storageTable(changes, style),
    defaultsTable(changes, style),
    enumsTable(changes, style),
    addedFieldsTable(changes, style),
    deprecationsTable(changes, style),
    dueTable(dueInNextMinor(to), style),
    gatesTable(investigation, style),
    maturityTable(withoutListedGates(investigation), style),
    ...validationTables(changes, style),
    optionalFieldsTable(changes, style),
    declaredResourcesTable(resources, style),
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
    Types: nameList(row, style),
  }));
  return { title: "Added and removed types", rows, rank: 10, foldAbove: 0 };
}
