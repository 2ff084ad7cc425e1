import { difference, ifAny, union } from "../lists.ts";
import type { SourceField } from "../model/api.ts";
import { evidenceOf } from "../model/change.ts";
import { deprecationOf, maturityOf, replacementIn, withoutEnumValues } from "../model/description.ts";
import { type Pair, sourceFieldsOf } from "./pairs.ts";
import type { UnratedChange } from "./severity.ts";

/** A type or a field. */
type Described = Pair<{ description: string; source?: SourceField }>;

export function wordsDiffer({ before, after }: Described): boolean {
  if (before.description === after.description) return false;
  return withoutEnumValues(before.description) !== withoutEnumValues(after.description);
}

export function noteChanges(pair: Described): UnratedChange[] {
  const [older, newer] = sourceFieldsOf(pair);
  if (!wordsDiffer(pair) && older?.featureGates.join() === newer?.featureGates.join()) return [];
  return [...deprecation(pair), ...maturity(pair)];
}

function deprecation({ subject, before, after }: Described): UnratedChange[] {
  const note = deprecationOf(after.description);
  if (note === undefined || deprecationOf(before.description) !== undefined) return [];
  const replacement = replacementIn(note);
  return [{ type: "deprecated", ...subject, replacement, note, evidence: ["openapi"] }];
}

function maturity(pair: Described): UnratedChange[] {
  const [before, after] = [maturityOf(pair.before.description), maturityOf(pair.after.description)];
  const [markedBefore = [], markedAfter = []] = sourceFieldsOf(pair).map(({ featureGates }) => featureGates);
  const older = union(before.gates, markedBefore);
  const newer = union(after.gates, markedAfter);
  const inSpec = before.stage !== after.stage || differ(before.gates, after.gates);
  // A new marker is not reported if the description already named its gate.
  if (!inSpec && !differ(older, newer)) return [];
  return [
    {
      type: "maturity-changed",
      ...pair.subject,
      before: before.stage,
      after: after.stage,
      added: ifAny(difference(newer, older)),
      removed: ifAny(difference(older, newer)),
      featureGates: ifAny(union(older, newer)),
      evidence: evidenceOf(inSpec, differ(markedBefore, markedAfter)),
    },
  ];
}

function differ(a: string[], b: string[]): boolean {
  return union(a).join() !== union(b).join();
}
