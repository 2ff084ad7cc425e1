import { ifAny, union } from "../lists.ts";
import type { FieldType } from "../model/api.ts";
import type { Change } from "../model/change.ts";
import { nameOf } from "../model/definitions.ts";
import { firstSentence, maturityOf, withoutEnumValues } from "../model/description.ts";
import type { Pair, Subject, Witnessed } from "./pairs.ts";
import { severityOfBreak } from "./severity.ts";

export function fieldChanges({ subject, before, after }: Pair<Witnessed | undefined>): Change[] {
  if (before && after) return [...retyped({ subject, before, after }), ...requirement({ subject, before, after })];
  if (before) return [removed(subject, before)];
  return after ? [added(subject, after)] : [];
}

function added(subject: Subject, field: Witnessed): Change {
  return {
    type: "field-added",
    ...subject,
    after: typeName(field.type),
    featureGates: gatesOf(field),
    note: firstSentence(withoutEnumValues(field.description)) || undefined,
    // Replies from older clusters lack the field, so a client that demands it cannot read them.
    ...(field.required ? { required: true, ...breaks(subject, field) } : { severity: "info", evidence: ["openapi"] }),
  };
}

function removed(subject: Subject, field: Witnessed): Change {
  const before = typeName(field.type);
  return { type: "field-removed", ...subject, before, featureGates: gatesOf(field), ...breaks(subject, field) };
}

function retyped({ subject, before, after }: Pair<Witnessed>): Change[] {
  if (typeName(before.type, fullKey) === typeName(after.type, fullKey)) return [];
  const spell = typeName(before.type) === typeName(after.type) ? fullKey : nameOf;
  const names = { before: typeName(before.type, spell), after: typeName(after.type, spell) };
  return [{ type: "field-retyped", ...subject, ...names, ...breaks(subject, before) }];
}

function requirement({ subject, before, after }: Pair<Witnessed>): Change[] {
  if (before.required === after.required) return [];
  if (after.required) return [{ type: "field-required", ...subject, ...breaks(subject, before) }];
  return [{ type: "field-optional", ...subject, severity: "info", evidence: ["openapi"] }];
}

function breaks({ apiVersion }: Subject, field: Witnessed): Pick<Change, "severity" | "evidence"> {
  return { severity: severityOfBreak(apiVersion, field), evidence: ["openapi"] };
}

function gatesOf({ description, source }: Witnessed): string[] | undefined {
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
