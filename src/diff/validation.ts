import { runInNewContext } from "node:vm";
import type { Change, Direction } from "../model/change.ts";
import { jsonText } from "../syntax/json.ts";

export type RuleChange = Pick<Change, "before" | "after" | "direction" | "noEffect" | "note">;

/** Says which way two different values of a keyword differ. Either may be absent. */
type Judge = (before: unknown, after: unknown) => Direction | "same";

const towards = (isTighter: boolean): Direction => (isTighter ? "tighter" : "looser");

/** `sign` is 1 where a greater number allows less, and `unset` is the number that allows everything. */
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

/** A flag in OpenAPI 3.0, and a bound of its own in 3.1. */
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
  ["allOf", demand],
  ["anyOf", demand],
  ["oneOf", demand],
  ["not", demand],
  ["x-kubernetes-list-type", listType],
  ["x-kubernetes-list-map-keys", listMapKeys],
  ["x-kubernetes-map-type", mapType],
  ["x-kubernetes-preserve-unknown-fields", flag("looser")],
  ["x-kubernetes-embedded-resource", flag("tighter")],
]);

export const NO_EFFECT: RuleChange = { direction: "unknown", noEffect: true };

export const CEL_RULES = "x-kubernetes-validations";

/**
 * How two different values of a keyword differ, or nothing if there is no way to compare them. `formerValues` are
 * those of an enum that the field no longer has.
 */
export function ruleChanges(keyword: string, before: unknown, after: unknown, formerValues?: string[]): RuleChange[] {
  if (keyword === CEL_RULES) return celChanges(celRules(before), celRules(after));
  const verdict = JUDGES.get(keyword)?.(before, after);
  if (!verdict) return [];
  const values = { before: textOf(before), after: textOf(after) };
  if (verdict === "same") return [{ ...values, ...NO_EFFECT }];
  // A rule that takes the place of an enum and lets all its values through allows more than the enum did.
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

/** Patterns are written for Go's linear-time engine. JavaScript's may backtrack for ever, or reject the syntax. */
function allMatch(pattern: string, values: string[]): boolean {
  try {
    const code = "values.every((value) => new RegExp(pattern).test(value))";
    return runInNewContext(code, { pattern, values }, { timeout: 1000 });
  } catch {
    return false;
  }
}

interface CelRule {
  rule: string;
  message?: unknown;
}

/** By expression, whatever its line breaks. */
function celRules(list: unknown): Map<string, CelRule> {
  const rules: CelRule[] = Array.isArray(list) ? list : [];
  return new Map(rules.map((entry) => [entry.rule.trim().replace(/\s*\n\s*/g, " "), entry]));
}

/** A change for each rule that came or went. Two rules with one message, or the only two that differ, are a rewrite. */
function celChanges(older: Map<string, CelRule>, newer: Map<string, CelRule>): RuleChange[] {
  const onlyIn = (rules: typeof older, others: typeof older) =>
    [...rules].filter(([expression]) => !others.has(expression)).map(([, rule]) => rule);
  const [gone, come] = [new Set(onlyIn(older, newer)), onlyIn(newer, older)];
  const byMessage = new Map([...gone].map((rule) => [rule.message, rule]));
  const [lone] = gone.size === 1 && come.length === 1 ? gone : [];
  const noteOf = ({ message }: CelRule) => (typeof message === "string" ? message : undefined);
  const added = come.map((rule): RuleChange => {
    const former = lone ?? (rule.message === undefined ? undefined : byMessage.get(rule.message));
    const before = former && gone.delete(former) ? former.rule : undefined;
    return { before, after: rule.rule, direction: before === undefined ? "tighter" : "unknown", note: noteOf(rule) };
  });
  return [
    ...added,
    ...[...gone].map((rule): RuleChange => ({ before: rule.rule, direction: "looser", note: noteOf(rule) })),
  ];
}

/** Whether a rule that both lists have differs in its message, its reason or the like. */
export function celDetailsDiffer(before: unknown, after: unknown): boolean {
  const older = celRules(before);
  const details = (entry: CelRule | undefined) => jsonText({ ...entry, rule: undefined });
  return [...celRules(after)].some(([key, rule]) => older.has(key) && details(older.get(key)) !== details(rule));
}
