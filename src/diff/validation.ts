import { runInNewContext } from "node:vm";
import { difference } from "../lists.ts";
import { EMBEDDED_RESOURCE, PRESERVES_UNKNOWN } from "../model/api.ts";
import type { Change, Direction } from "../model/change.ts";
import { jsonText } from "../syntax/json.ts";
import { celChanges } from "./cel.ts";
import { checkedFormat } from "./formats.ts";

type RuleChange = Pick<Change, "before" | "after" | "direction" | "noEffect" | "note">;

/** Says which way two different values of a keyword differ. Either may be absent. */
type Judge = (before: unknown, after: unknown) => Direction | "same";

const towards = (isTighter: boolean): Direction => (isTighter ? "tighter" : "looser");

/** Judges a numeric bound. `sign` is 1 if a greater number is stricter. `unset` stands for an absent bound. */
const bound =
  (sign: 1 | -1, unset = -sign * Number.POSITIVE_INFINITY): Judge =>
  (before, after) => {
    const [older, newer] = [Number(before ?? unset), Number(after ?? unset)];
    if (Number.isNaN(older) || Number.isNaN(newer)) return "unknown";
    return older === newer ? "same" : towards(sign * newer > sign * older);
  };

const flag =
  (whenSet: "tighter" | "looser"): Judge =>
  (before, after) =>
    Boolean(before) === Boolean(after) ? "same" : towards(Boolean(after) === (whenSet === "tighter"));

/** Judges `exclusiveMinimum` or `exclusiveMaximum`, which is a flag in OpenAPI 3.0 and a number in 3.1. */
const exclusive =
  (sign: 1 | -1): Judge =>
  (before, after) => {
    const forms = [typeof before, typeof after];
    if (!forms.includes("number")) return flag("tighter")(before, after);
    return forms.includes("boolean") ? "unknown" : bound(sign)(before, after);
  };

/** For keywords such as `pattern`: adding one is tighter, and two different values cannot be ranked. */
const demand: Judge = (before, after) =>
  before !== undefined && after !== undefined ? "unknown" : towards(after !== undefined);

const multipleOf: Judge = (before, after) => {
  if (typeof before !== "number" || typeof after !== "number") return demand(before, after);
  if (after % before === 0) return "tighter";
  return before % after === 0 ? "looser" : "unknown";
};

/** Judges a list such as `required` or `enum`. The direction is known only if one list contains the other. */
const entries =
  (whenMore: "tighter" | "looser"): Judge =>
  (before, after) => {
    if (!Array.isArray(before) || !Array.isArray(after)) return demand(before, after);
    const [older, newer] = [before.map(jsonText), after.map(jsonText)];
    const [hasGained, hasLost] = [difference(newer, older).length > 0, difference(older, newer).length > 0];
    return hasGained === hasLost ? "unknown" : towards(hasGained === (whenMore === "tighter"));
  };

/** A set or a map refuses duplicates, which an atomic list allows. */
const listType: Judge = (before = "atomic", after = "atomic") => {
  if (before === after) return "same";
  return before === "atomic" || after === "atomic" ? towards(before === "atomic") : "unknown";
};

const listMapKeys: Judge = (before, after) => {
  if (!Array.isArray(before) || !Array.isArray(after)) return demand(before, after);
  return jsonText(before.toSorted()) === jsonText(after.toSorted()) ? "same" : "unknown";
};

/** The map type decides how objects are merged, not which are valid. */
const mapType: Judge = (before = "granular", after = "granular") => (before === after ? "same" : "unknown");

const additionalProperties: Judge = (before, after) =>
  before === false || after === false ? towards(after === false) : "unknown";

const JUDGES = new Map<string, Judge>([
  ["minimum", bound(1)],
  ["maximum", bound(-1)],
  ["exclusiveMinimum", exclusive(1)],
  ["exclusiveMaximum", exclusive(-1)],
  ["multipleOf", multipleOf],
  ["minLength", bound(1, 0)],
  ["maxLength", bound(-1)],
  ["pattern", demand],
  ["minItems", bound(1, 0)],
  ["maxItems", bound(-1)],
  ["uniqueItems", flag("tighter")],
  ["minProperties", bound(1, 0)],
  ["maxProperties", bound(-1)],
  ["additionalProperties", additionalProperties],
  ["nullable", flag("looser")],
  ["format", (before, after) => demand(checkedFormat(before), checkedFormat(after))],
  ["required", entries("tighter")],
  ["enum", entries("looser")],
  ["allOf", entries("tighter")],
  ["anyOf", entries("looser")],
  ["oneOf", demand],
  ["not", demand],
  ["x-kubernetes-list-type", listType],
  ["x-kubernetes-list-map-keys", listMapKeys],
  ["x-kubernetes-map-type", mapType],
  [PRESERVES_UNKNOWN, flag("looser")],
  [EMBEDDED_RESOURCE, flag("tighter")],
]);

export const NO_EFFECT: RuleChange = { direction: "unknown", noEffect: true };

export const CEL_RULES = "x-kubernetes-validations";

/**
 * The changes between two values of a keyword. Empty if the keyword cannot be judged. `formerValues` are the values of
 * an enum that the field no longer has.
 */
export function ruleChanges(keyword: string, before: unknown, after: unknown, formerValues?: string[]): RuleChange[] {
  if (keyword === CEL_RULES) return celChanges(before, after);
  const verdict = JUDGES.get(keyword)?.(before, after);
  if (!verdict) return [];
  const values = { before: textOf(before), after: textOf(after) };
  if (verdict === "same") return [{ ...values, ...NO_EFFECT }];
  // A rule that replaces an enum is looser than the enum if it accepts all of the enum's values.
  const isWider = formerValues !== undefined && admits(keyword, after, formerValues);
  return [{ ...values, direction: isWider ? "looser" : verdict }];
}

function textOf(value: unknown): string | undefined {
  return value === undefined || typeof value === "string" ? value : jsonText(value);
}

function admits(keyword: string, limit: unknown, values: string[]): boolean {
  if (keyword === "minLength") return values.every((value) => [...value].length >= Number(limit));
  if (keyword === "maxLength") return values.every((value) => [...value].length <= Number(limit));
  if (keyword === "minimum") return values.every((value) => Number(value) >= Number(limit));
  if (keyword === "maximum") return values.every((value) => Number(value) <= Number(limit));
  return keyword === "pattern" && typeof limit === "string" && allMatch(limit, values);
}

/**
 * Runs with a timeout: the patterns are written for Go's linear-time engine, and JavaScript's may backtrack for ever or
 * reject the syntax.
 */
function allMatch(pattern: string, values: string[]): boolean {
  try {
    const code = "values.every((value) => new RegExp(pattern).test(value))";
    return runInNewContext(code, { pattern, values }, { timeout: 1000 });
  } catch {
    return false;
  }
}
