import { ifAny, union } from "../lists.ts";
import type { FieldType } from "../model/api.ts";
import { nameOf } from "../model/definitions.ts";
import { firstSentence, maturityOf, withoutEnumValues } from "../model/description.ts";
import type { FieldWithSource, Pair, Subject } from "./pairs.ts";
import type { UnratedChange } from "./severity.ts";

export function fieldChanges({ subject, before, after }: Pair<FieldWithSource | undefined>): UnratedChange[] {
  if (before && after) return [...retyped({ subject, before, after }), ...requirement({ subject, before, after })];
  if (before) return [removed(subject, before)];
  return after ? [added(subject, after)] : [];
}

function added(subject: Subject, field: FieldWithSource): UnratedChange {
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

function removed(subject: Subject, field: FieldWithSource): UnratedChange {
  const before = typeName(field.type);
  return { type: "field-removed", ...subject, before, featureGates: gatesOf(field), ...weighedBy(field) };
}

function retyped({ subject, before, after }: Pair<FieldWithSource>): UnratedChange[] {
  if (typeName(before.type, fullKey) === typeName(after.type, fullKey)) return [];
  const spell = typeName(before.type) === typeName(after.type) ? fullKey : nameOf;
  const names = { before: typeName(before.type, spell), after: typeName(after.type, spell) };
  return [{ type: "field-retyped", ...subject, ...names, ...weighedBy(before) }];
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

/** In the notation of Kubernetes' own reference: `int32`, `[]Container`, `map[string]Quantity`. */
function typeName(type: FieldType, spell = nameOf): string {
  switch (type.shape) {
    case "ref":
      return spell(type.key);
    case "array":
      return `[]${typeName(type.element, spell)}`;
    case "map":
      return `map[string]${typeName(type.element, spell)}`;
    case "any":
      return "object";
    case "primitive":
      if (!type.format) return type.type;
      return type.type === "integer" ? type.format : `${type.type} (${type.format})`;
  }
}
