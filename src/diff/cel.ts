import type { Change } from "../model/change.ts";
import { jsonText } from "../syntax/json.ts";

type RuleChange = Pick<Change, "before" | "after" | "direction" | "note">;

interface CelRule {
  rule: string;
  message?: unknown;
  optionalOldSelf?: unknown;
}

const TOKEN = /[rRbB]{0,2}(?:"""[\s\S]*?"""|'''[\s\S]*?'''|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')|\/\/.*|\w+|\S/g;

/** Normalizes an expression's white space and quotes, and drops its comments. */
function spellingOf(expression: string): string {
  const tokens = expression.match(TOKEN)?.filter((token) => !token.startsWith("//")) ?? [];
  return tokens.map((token) => token.replace(/^'([^'"]*)'$/, '"$1"')).join(" ");
}

function celRules(list: unknown): Map<string, CelRule> {
  const rules: CelRule[] = Array.isArray(list) ? list : [];
  // With `optionalOldSelf`, a rule about updates also runs when an object is created.
  return new Map(rules.map((entry) => [`${Boolean(entry.optionalOldSelf)} ${spellingOf(entry.rule)}`, entry]));
}

/**
 * A change for each added or removed CEL rule. A removed and an added rule count as one rewrite if they share a message
 * or an expression, or if they are the only two that differ.
 */
export function celChanges(before: unknown, after: unknown): RuleChange[] {
  const [older, newer] = [celRules(before), celRules(after)];
  const onlyIn = (rules: typeof older, others: typeof older) =>
    [...rules].filter(([expression]) => !others.has(expression)).map(([, rule]) => rule);
  const [gone, come] = [new Set(onlyIn(older, newer)), onlyIn(newer, older)];
  const byMessage = new Map([...gone].map((rule) => [rule.message, rule]));
  const [lone] = gone.size === 1 && come.length === 1 ? gone : [];
  const byExpression = new Map([...gone].map((rule) => [spellingOf(rule.rule), rule]));
  const noteOf = ({ message }: CelRule) => (typeof message === "string" ? message : undefined);
  const added = come.map((rule): RuleChange => {
    const namesake = rule.message === undefined ? undefined : byMessage.get(rule.message);
    const former = lone ?? byExpression.get(spellingOf(rule.rule)) ?? namesake;
    const before = former && gone.delete(former) ? textOf(former) : undefined;
    return { before, after: textOf(rule), direction: before === undefined ? "tighter" : "unknown", note: noteOf(rule) };
  });
  return [
    ...added,
    ...[...gone].map((rule): RuleChange => ({ before: textOf(rule), direction: "looser", note: noteOf(rule) })),
  ];
}

function textOf({ rule, optionalOldSelf }: CelRule): string {
  return optionalOldSelf ? `${rule} // optionalOldSelf` : rule;
}

/** Whether a rule that both lists have differs in its message, its reason or the like. */
export function celDetailsDiffer(before: unknown, after: unknown): boolean {
  const older = celRules(before);
  const details = (entry: CelRule | undefined) => jsonText({ ...entry, rule: undefined, optionalOldSelf: undefined });
  return [...celRules(after)].some(([key, rule]) => older.has(key) && details(older.get(key)) !== details(rule));
}
