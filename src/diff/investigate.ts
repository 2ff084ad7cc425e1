import { compareText } from "../lists.ts";
import type { ApiModel } from "../model/api.ts";
import { CHANGE_TYPES, type Change, type Investigation, type SeverityOverrides } from "../model/change.ts";
import { caveatsOf, commonGround } from "./caveats.ts";
import { enumChanges } from "./enums.ts";
import { fieldChanges } from "./fields.ts";
import { withLifecycleDeprecations } from "./lifecycle.ts";
import { noteChanges, wordsDiffer } from "./notes.ts";
import { fieldPairs, onBothSides, typePairs } from "./pairs.ts";
import { resourceChanges } from "./resources.ts";
import { rate } from "./severity.ts";
import { typeChanges } from "./types.ts";

export function investigate(older: ApiModel, newer: ApiModel, severity: SeverityOverrides = {}): Investigation {
  const [from, to] = commonGround(older, newer);
  const types = typePairs(from, to);
  const fields = types.flatMap((pair) => fieldPairs(pair, from, to));
  const keptFields = fields.filter(onBothSides);
  const described = [...types, ...keptFields].map((pair) => ({ pair, notes: noteChanges(pair) }));
  const changes = [
    ...resourceChanges(from, to),
    ...typeChanges(from, to),
    ...fields.flatMap(fieldChanges),
    ...keptFields.flatMap(enumChanges),
    ...described.flatMap(({ notes }) => notes),
  ];
  return {
    from,
    to,
    changes: withLifecycleDeprecations(changes, from, to)
      .map((change) => rate(change, severity))
      .sort(inReportOrder),
    rewordings: described.filter(({ pair, notes }) => notes.length === 0 && wordsDiffer(pair)).length,
    caveats: caveatsOf(from, to),
  };
}

function inReportOrder(a: Change, b: Change): number {
  const by = (key: "apiVersion" | "name" | "field" | "definition") => compareText(a[key], b[key]);
  const byType = CHANGE_TYPES.indexOf(a.type) - CHANGE_TYPES.indexOf(b.type);
  return byType || by("apiVersion") || by("name") || by("field") || by("definition");
}
