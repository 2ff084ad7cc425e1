import { UserError } from "../errors.ts";

/** Published specs nest fewer than ten levels deep. */
export const MAX_DEPTH = 256;

/** Like JSON.parse, but refuses deep nesting, and tells a cut-off text from a wrong one. */
export function parseJson(text: string): unknown {
  if (!/\S/.test(text)) throw new UserError("it is empty");
  try {
    const value: unknown = JSON.parse(text);
    checkDepth(value);
    return value;
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const position = Number(/at position (\d+)/.exec(error.message)?.[1]);
    const isCutOff = error.message.includes("end of JSON") || position >= text.trimEnd().length;
    if (isCutOff) throw new UserError("it is cut off before the end of its JSON");
    throw new UserError(`it is not JSON (${JSON.stringify(error.message).slice(1, -1)})`);
  }
}

export function tooDeep(): UserError {
  return new UserError(`it nests deeper than the limit of ${MAX_DEPTH} levels`);
}

function checkDepth(value: unknown, depth = 1): void {
  if (typeof value !== "object" || value === null) return;
  if (depth > MAX_DEPTH) throw tooDeep();
  if (Array.isArray(value)) for (const part of value) checkDepth(part, depth + 1);
  else for (const key in value) checkDepth(value[key as keyof object], depth + 1);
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

/** Deep equality for JSON values. Several times as fast as node:util's `isDeepStrictEqual`. */
export function isSameJson(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a))
    return Array.isArray(b) && a.length === b.length && a.every((item, at) => isSameJson(item, b[at]));
  if (!isObject(a) || !isObject(b)) return Object.is(a, b);
  for (const key in a) if (!isSameJson(a[key], b[key])) return false;
  for (const key in b) if (b[key] !== undefined && !Object.hasOwn(a, key)) return false;
  return true;
}
