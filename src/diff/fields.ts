import { ifAny, union } from "../lists.ts";
import { type FieldType, PRESERVES_UNKNOWN, type Spec } from "../model/api.ts";
import { nameOf } from "../model/definitions.ts";
import { firstSentence, maturityOf, withoutEnumValues } from "../model/description.ts";
import { withoutRuleFormat } from "./formats.ts";
import type { ChangeSubject, FieldPair, FieldWithSource, Pair } from "./pairs.ts";
import { keepsWhole } from "./pruning.ts";
import type { UnratedChange } from "./severity.ts";
import { areCrds, resolved, typeName } from "./shapes.ts";

export function fieldChanges({ subject, before, after, holder }: FieldPair, from: Spec, to: Spec): UnratedChange[] {
  const [older = {}, newer = {}] = holder ?? [];
  if (before && after) {
    const pair = { subject, before, after };
    return [...retyped(pair, from, to), ...requirement(pair, to)];
  }
  if (before) return [{ ...removed(subject, before), stillAccepted: keepsWhole(newer) || undefined }];
  if (!after) return [];
  // A new field tightens a CRD if objects could already hold it with any value, or if its default now counts towards
  // the parent's `maxProperties`.
  const wasUnchecked = Boolean(older[PRESERVES_UNKNOWN] || older.additionalProperties);
  const isTighter = areCrds(from, to) && (wasUnchecked || (isDefaulted(after, to) && "maxProperties" in newer));
  return [{ ...added(subject, after, to), direction: isTighter ? "tighter" : undefined }];
}

/** Only a CRD's defaults are applied. In OpenAPI that is written from Go types, most are just zero values. */
function isDefaulted({ constraints }: FieldWithSource, { format }: Spec): boolean {
  return format === "crds" && constraints?.[0]?.default !== undefined;
}

function added(subject: ChangeSubject, field: FieldWithSource, spec: Spec): UnratedChange {
  return {
    type: "field-added",
    ...subject,
    after: typeName(field.type),
    featureGates: gatesOf(field),
    note: firstSentence(withoutEnumValues(field.description)) || undefined,
    required: field.required || undefined,
    hasDefault: (field.required && isDefaulted(field, spec)) || undefined,
    ...weighedBy(field),
  };
}

function removed(subject: ChangeSubject, field: FieldWithSource): UnratedChange {
  const before = typeName(field.type);
  return { type: "field-removed", ...subject, before, featureGates: gatesOf(field), ...weighedBy(field) };
}

function retyped({ subject, before, after }: Pair<FieldWithSource>, from: Spec, to: Spec): UnratedChange[] {
  const spell = (type: FieldType) => typeName(areCrds(from, to) ? withoutRuleFormat(type) : type, fullKey);
  for (const keep of [isWellKnown, undefined]) {
    const [older, newer] = [resolved(before.type, from, keep), resolved(after.type, to, keep)];
    if (spell(older) === spell(newer)) continue;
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

function requirement({ subject, before, after }: Pair<FieldWithSource>, to: Spec): UnratedChange[] {
  if (before.required === after.required) return [];
  if (!after.required) return [{ type: "field-optional", ...subject, evidence: ["openapi"] }];
  return [
    { type: "field-required", ...subject, hasDefault: isDefaulted(after, to) || undefined, ...weighedBy(before) },
  ];
}

function weighedBy({ description }: FieldWithSource): Pick<UnratedChange, "isAlphaField" | "evidence"> {
  const { stage, isPartial } = maturityOf(description);
  return { isAlphaField: stage === "alpha" && !isPartial, evidence: ["openapi"] };
}

function gatesOf({ description, source }: FieldWithSource): string[] | undefined {
  return ifAny(union(maturityOf(description).gates, source?.featureGates ?? []));
}

const fullKey = (key: string) => key;
