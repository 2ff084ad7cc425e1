import type { Field, FieldType, Keywords, Spec } from "../../model/api.ts";
import { PROVIDED_CLASSES } from "./libraries.ts";

const INT32_LIMIT = 2 ** 31;
const INT64_LIMIT = 2 ** 63;

/** How a property copes with numbers that its usual Java class cannot hold. */
export interface NumberHandling {
  /** The class to declare in place of the usual one. */
  declaredAs?: string;
  /** The class that Jackson reads, if it differs from the declared class. */
  readAs?: string;
  /** The `Number` method that converts to the declared class. An unchanged property is written back as it was read. */
  conversion?: "doubleValue" | "longValue";
}

export function numberHandlingOf({ type, constraints }: Field, spec: Spec, baseClass: string): NumberHandling {
  const value = innermost(type, spec);
  if (value?.shape !== "primitive") return {};
  const bounds = constraints?.at(-1) ?? {};
  if (value.format === "int-or-string") return { readAs: `${baseClass}.Int64OrString` };
  if (value.type === "number") return { readAs: "java.lang.Number", conversion: "doubleValue" };
  if (value.type !== "integer") return {};
  // Go's uint32 becomes `format: int32` in a CRD, and only the maximum shows its real range.
  if (value.format === "int32")
    return exceeds(bounds, INT32_LIMIT - 1, -INT32_LIMIT) ? { declaredAs: "java.lang.Long" } : {};
  const isUnsigned = value.format === "uint64" || exceeds(bounds, INT64_LIMIT, -INT64_LIMIT);
  return isUnsigned ? { readAs: "java.lang.Number", conversion: "longValue" } : {};
}

function exceeds({ maximum, minimum }: Keywords, highest: number, lowest: number): boolean {
  return Number(maximum) > highest || Number(minimum) < lowest;
}

/** The element type inside all lists, maps and aliases. Undefined for an object or an alias that contains itself. */
function innermost(type: FieldType | undefined, spec: Spec, aliases: string[] = []): FieldType | undefined {
  if (type && "element" in type) return innermost(type.element, spec, aliases);
  if (type?.shape !== "ref") return type;
  if (aliases.includes(type.key) || PROVIDED_CLASSES.has(type.key)) return undefined;
  return innermost(spec.types.get(type.key)?.alias, spec, [...aliases, type.key]);
}
