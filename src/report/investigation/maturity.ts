import { compareText } from "../../lists.ts";
import type { Change } from "../../model/change.ts";
import { apiVersionsOf, codeList } from "./cells.ts";
import { placesOf } from "./places.ts";
import { ofType, rowsBy } from "./rows.ts";
import type { ReportStyle, Table } from "./table.ts";

export function maturityTable(changes: Change[], style: ReportStyle): Table {
  // A tilde sorts after every name.
  const gateOf = (change: Change) => gatesConcerned(change).join() || "~";
  const byGate = ofType(changes, "maturity-changed").sort((a, b) => compareText(gateOf(a), gateOf(b)));
  const rows = rowsBy(byGate, (change) => [gatesConcerned(change), transitionOf(change)]).map((row) => ({
    "Feature gate": codeList(gatesConcerned(row[0]), style) || "none named",
    Change: transitionOf(row[0]),
    apiVersion: apiVersionsOf(row, style),
    Where: placesOf(row, style),
  }));
  const intro = "What descriptions and markers say. A dropped note often comes with GA, but does not prove it.";
  return { title: "Maturity", intro, rows, rank: 40 };
}

/** All of the change's gates if its stage changed, and otherwise only the gates that were added or removed. */
export function gatesConcerned({ before, after, added = [], removed = [], featureGates = [] }: Change): string[] {
  const changed = [...removed, ...added];
  return before === after && changed.length > 0 ? changed : featureGates;
}

function transitionOf({ before, after, added, removed = [], featureGates = [] }: Change): string {
  if (before !== after) {
    if (after) return before ? `${before} → ${after}` : `${after} note added`;
    if (featureGates.length === 0) return `${before} note dropped`;
    return removed.length === featureGates.length
      ? `${before} note and gate dropped`
      : `${before} note dropped, gate kept`;
  }
  if (added) return removed.length > 0 ? "gate replaced" : "gate added";
  return removed.length > 0 ? "gate dropped" : "gate note changed, marker kept";
}
