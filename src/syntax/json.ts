import { messageOf, UserError } from "../errors.ts";

/** Published specs nest fewer than ten levels deep. */
export const MAX_DEPTH = 256;

/** Scanning a whole spec takes as long as parsing it, and runaway nesting shows at once. */
const SCANNED_FIRST = 4096;

/**
 * Like JSON.parse, but refuses deep nesting, and tells a cut-off text from a wrong one. `skimmed` names a large member
 * of which the caller keeps little, and then it is for the caller to check the depth of that.
 */
export function parseJson(text: string, skimmed?: string): unknown {
  if (!/\S/.test(text)) throw new UserError("it is empty");
  bracketsClose(text.slice(0, SCANNED_FIRST));
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    if (!bracketsClose(text) && /^\s*\{/.test(text)) throw new UserError("it is cut off before the end of its JSON");
    throw new UserError(`it is not JSON (${JSON.stringify(messageOf(error)).slice(1, -1)})`);
  }
  checkDepth(skimmed && isObject(value) ? { ...value, [skimmed]: null } : value);
  return value;
}

export function tooDeep(): UserError {
  return new UserError(`it nests deeper than the limit of ${MAX_DEPTH} levels`);
}

export function checkDepth(value: unknown, depth = 1): void {
  if (typeof value !== "object" || value === null) return;
  if (depth > MAX_DEPTH) throw tooDeep();
  const parts = Array.isArray(value) ? value : Object.values(value);
  for (let index = 0; index < parts.length; index++) {
    if (typeof parts[index] === "object") checkDepth(parts[index], depth + 1);
  }
}

function bracketsClose(text: string): boolean {
  let depth = 0;
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (character === '"') index = closingQuote(text, index);
    else if (character === "{" || character === "[") depth++;
    else if (character === "}" || character === "]") depth--;
    if (depth > MAX_DEPTH) throw tooDeep();
  }
  return depth <= 0;
}

function closingQuote(text: string, opening: number): number {
  for (let quote = text.indexOf('"', opening + 1); quote >= 0; quote = text.indexOf('"', quote + 1)) {
    let backslashes = 0;
    while (text[quote - backslashes - 1] === "\\") backslashes++;
    if (backslashes % 2 === 0) return quote;
  }
  return text.length;
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** JSON that is the same for equal values, whatever the order of their keys. */
export function jsonText(value: unknown): string {
  return JSON.stringify(value, (_, part) =>
    isObject(part) ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1))) : part,
  );
}

/** For values that JSON can hold. Several times as fast as node:util's deep comparison. */
export function isSameJson(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a))
    return Array.isArray(b) && a.length === b.length && a.every((item, at) => isSameJson(item, b[at]));
  if (!isObject(a) || !isObject(b)) return Object.is(a, b);
  for (const key in a) if (!isSameJson(a[key], b[key])) return false;
  for (const key in b) if (b[key] !== undefined && !Object.hasOwn(a, key)) return false;
  return true;
}
