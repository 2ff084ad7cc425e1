import { compareText } from "../lists.ts";
import type { ApiModel } from "../model/api.ts";
import { CHANGE_TYPES, type Change, type Investigation, type SeverityOverrides } from "../model/change.ts";
import { caveatsOf, commonGround } from "./caveats.ts";
import { constraintChanges } from "./constraints.ts";
import { enumChanges } from "./enums.ts";
import { fieldChanges } from "./fields.ts";
import { withGateFacts } from "./gated-fields.ts";
import { compareGates } from "./gates.ts";
import { withLifecycleDeprecations } from "./lifecycle.ts";
import { noteChanges, wordsDiffer } from "./notes.ts";
import { operationChanges } from "./operations.ts";
import { fieldPairs, onBothSides, typePairs, typesAsFields } from "./pairs.ts";
import { renamedKeys, withKeys } from "./renames.ts";
import { resourceChanges } from "./resources.ts";
import { uncomparedServing, withServingChanges } from "./serving.ts";
import { rater } from "./severity.ts";
import { isAnotherKind, typeChanges } from "./types.ts";

export function investigate(older: ApiModel, newer: ApiModel, severity: SeverityOverrides = {}): Investigation {
  const renamed = renamedKeys(older.spec, newer.spec);
  const [from, to] = commonGround({ ...older, spec: withKeys(older.spec, renamed) }, newer);
  const types = typePairs(from, to);
  const fields = [...fieldPairs(types, from, to), ...typesAsFields(types)];
  const keptFields = fields.filter(onBothSides);
  const reworded = types.filter(wordsDiffer);
  const described = [...reworded, ...keptFields].map((pair) => ({ pair, notes: noteChanges(pair) }));
  const constraints = constraintChanges(keptFields, from.spec, to.spec);
  const gates = compareGates(from, to);
  const changes = [
    ...resourceChanges(from, to),
    ...typeChanges(from, to),
    ...withGateFacts(
      [...fields.flatMap((pair) => fieldChanges(pair, from.spec, to.spec)), ...operationChanges(from, to)],
      from,
      to,
    ),
    ...keptFields.flatMap((pair) => enumChanges(pair, to.spec)),
    ...described.flatMap(({ notes }) => notes),
    ...constraints.changes,
    ...gates.changes,
  ];
  const uncompared = [
    ...constraints.uncompared,
    ...uncomparedServing(from.spec, to.spec),
    ...types.filter(isAnotherKind).map(() => "kinds that definitions declare"),
    ...Array.from(renamed, () => "keys of definitions"),
  ];
  return {
    // Editors look up the old generated classes by the older spec's original keys.
    from: renamed.size > 0 ? older : from,
    to,
    changes: withLifecycleDeprecations(withServingChanges(changes, from.spec, to.spec), from, to)
      .map(rater(from.spec, to.spec, severity))
      .sort(inReportOrder),
    rewordings: described.filter(({ pair, notes }) => notes.length === 0 && wordsDiffer(pair)).length,
    caveats: [...caveatsOf(from, to, uncompared), ...gates.caveats],
  };
}

function inReportOrder(a: Change, b: Change): number {
  const by = (key: "apiVersion" | "name" | "field" | "definition") => compareText(a[key], b[key]);
  const byType = CHANGE_TYPES.indexOf(a.type) - CHANGE_TYPES.indexOf(b.type);
  return byType || by("apiVersion") || by("name") || by("field") || by("definition");
}
