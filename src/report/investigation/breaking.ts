import type { Change, Investigation } from "../../diff/change.ts";
import type { JavaNames } from "../../fabric8/java-names.ts";
import type { Block } from "../fit.ts";
import { code, count, tableHead, tableRow } from "../markdown.ts";

/** The breaking changes and every removed field. */
export function breakingBlocks({ changes }: Investigation, java?: JavaNames): Block[] {
  const breaking = changes.filter(({ severity, type }) => severity === "breaking" || type === "field-removed");
  return breaking.length > 0 ? [changeTable(breaking, 100, java)] : ["Nothing breaks, and no field is removed."];
}

export function changeTable(changes: Change[], rank: number, java?: JavaNames): Block {
  const rows = changes.map(({ type, name, field, apiVersion, definition = "" }) =>
    tableRow([type, code(field ? `${name}.${field}` : name), java?.module(definition) ?? apiVersion ?? ""]),
  );
  return { head: tableHead(["Change", "What", "Where"]), rows, rank };
}

export function headline({ changes }: Investigation): string {
  return count(changes.length, "change");
}
