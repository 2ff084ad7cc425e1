import type { Change, Investigation } from "../../model/change.ts";
import type { Block } from "../fit.ts";
import { replacementCell } from "./cells.ts";
import { transition } from "./constraints.ts";
import { riskCells, riskyRows, whatHappened } from "./fields.ts";
import { listingOf, MARKDOWN } from "./markdown.ts";
import { operationCells, operationRows } from "./operations.ts";
import { fateOf } from "./resources.ts";
import { acrossVersions, breaks, ofType } from "./rows.ts";

/** The breaking changes and every removed field, alpha ones too. The heading is the caller's. */
export function breakingBlocks({ changes, clientNames }: Investigation): Block[] {
  const style = { ...MARKDOWN, clientNames };
  const resources = acrossVersions(ofType(changes, "resource-removed")).filter(breaks);
  const fields = riskyRows(changes).filter((row) => breaks(row) || row[0].type === "field-removed");
  const others = acrossVersions(
    ofType(changes, "scope-changed", "storage-changed", "default-changed", "validation-changed"),
  ).filter(breaks);
  const rows = [
    ...resources.map((row) => riskCells(row, removalOf(row[0]), style)),
    ...others.map((row) => riskCells(row, valueChangeOf(row[0]), style)),
    ...operationRows(changes)
      .filter(breaks)
      .map((row) => operationCells(row, style)),
    ...fields.map((row) => riskCells(row, whatHappened(row[0], style), style)),
  ];
  if (rows.length === 0) return ["No beta or GA API breaks, and no field is removed."];
  return [listingOf({ title: "Breaking changes", rows, rank: 100 })];
}

function removalOf(removal: Change): string {
  const instead = replacementCell(removal.replacement, removal.apiVersion ?? "", removal.name, MARKDOWN);
  return instead ? `${fateOf(removal)}; use ${instead}` : fateOf(removal);
}

/** "scope: `Namespaced` → `Cluster`". All but a scope break only where the configuration says so. */
function valueChangeOf(change: Change): string {
  return `${change.rule ?? change.type.replace("-changed", "")}: ${transition(change, MARKDOWN)}`;
}
