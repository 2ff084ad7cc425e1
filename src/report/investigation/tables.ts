import type { Investigation } from "../../diff/change.ts";
import { dueInNextMinor } from "../../diff/lifecycle.ts";
import { deprecationsTable, dueTable } from "./deprecations.ts";
import { enumsTable } from "./enums.ts";
import { addedFieldsTable, changedFieldTables, optionalFieldsTable } from "./fields.ts";
import { maturityTable } from "./maturity.ts";
import { addedResourcesTable, declaredResourcesTable, removedResourcesTable, sortOutResources } from "./resources.ts";
import type { Style, Table } from "./table.ts";
import { typesTable } from "./types.ts";

/** The tables that have rows, in reading order. Markdown and the terminal show the same ones. */
export function tablesOf({ changes, to }: Investigation, style: Style): Table[] {
  const resources = sortOutResources(changes);
  return [
    addedResourcesTable(resources, style),
    removedResourcesTable(resources, style),
    ...changedFieldTables(changes, style),
    enumsTable(changes, style),
    addedFieldsTable(changes, style),
    deprecationsTable(changes, style),
    dueTable(dueInNextMinor(to), style),
    maturityTable(changes, style),
    optionalFieldsTable(changes, style),
    declaredResourcesTable(resources, style),
    typesTable(changes, style),
  ].filter(({ rows }) => rows.length > 0);
}
