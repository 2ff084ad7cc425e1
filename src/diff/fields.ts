import { ifAny, union } from "../lists.ts";
import type { FieldType, Spec } from "../model/api.ts";
import { nameOf } from "../model/definitions.ts";
import { firstSentence, maturityOf, withoutEnumValues } from "../model/description.ts";
import type { ChangeSubject, FieldPair, FieldWithSource, Pair } from "./pairs.ts";
import type { UnratedChange } from "./severity.ts";
import { resolved, typeName } from "./shapes.ts";

export function fieldChanges(
  { subject, before, after, isInOpenObject }: FieldPair,
  from: Spec,
  to: Spec,
): UnratedChange[] {
  if (before && after)
    return [...retyped({ subject, before, after }, from, to), ...requirement({ subject, before, after })];
  if (before) return [{ ...removed(subject, before), stillAccepted: isInOpenObject || undefined }];
  return after ? [added(subject, after)] : [];
}

function added(subject: ChangeSubject, field: FieldWithSource): UnratedChange {
  return {
    type: "field-added",
    ...subject,
    after: typeName(field.type),
    featureGates: gatesOf(field),
    note: firstSentence(withoutEnumValues(field.description)) || undefined,
    required: field.required || undefined,
    ...weighedBy(field),
  };
}

function removed(subject: ChangeSubject, field: FieldWithSource): UnratedChange {
  const before = typeName(field.type);
  return { type: "field-removed", ...subject, before, featureGates: gatesOf(field), ...weighedBy(field) };
}

function retyped({ subject, before, after }: Pair<FieldWithSource>, from: Spec, to: Spec): UnratedChange[] {
  for (const keep of [isWellKnown, undefined]) {
    const [older, newer] = [resolved(before.type, from, keep), resolved(after.type, to, keep)];
    if (typeName(older, fullKey) === typeName(newer, fullKey)) continue;
    return [{ type: "field-retyped", ...subject, ...namesOf(older, newer), ...weighedBy(before) }];
  }
  return [];
}

/** Time, Quantity and the like are strings to a schema, but each has a syntax and a class of its own. */
const isWellKnown = (key: string) => key.startsWith("io.k8s.apimachinery.");

function namesOf(before: FieldType, after: FieldType): Pick<UnratedChange, "before" | "after"> {
  const spell = typeName(before) === typeName(after) ? fullKey : nameOf;
  return { before: typeName(before, spell), after: typeName(after, spell) };
}

function requirement({ subject, before, after }: Pair<FieldWithSource>): UnratedChange[] {
  if (before.required === after.required) return [];
  if (after.required) return [{ type: "field-required", ...subject, ...weighedBy(before) }];
  return [{ type: "field-optional", ...subject, evidence: ["openapi"] }];
}

function weighedBy({ description }: FieldWithSource): Pick<UnratedChange, "isAlphaField" | "evidence"> {
  const { stage, isPartial } = maturityOf(description);
  return { isAlphaField: stage === "alpha" && !isPartial, evidence: ["openapi"] };
}

function gatesOf({ description, source }: FieldWithSource): string[] | undefined {
  return ifAny(union(maturityOf(description).gates, source?.featureGates ?? []));
}

const fullKey = (key: string) => key;
