import { messageOf, UserError } from "../errors.ts";

/** Published specs nest fewer than ten levels deep. */
export const MAX_DEPTH = 256;

/** Like JSON.parse, but refuses runaway nesting before building it, and tells a cut-off text from a wrong one. */
export function parseJson(text: string): unknown {
  if (text.trim() === "") throw new UserError("it is empty");
  const isComplete = bracketsClose(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    if (!isComplete && /^\s*\{/.test(text)) throw new UserError("it is cut off before the end of its JSON");
    throw new UserError(`it is not JSON (${JSON.stringify(messageOf(error)).slice(1, -1)})`);
  }
}

function bracketsClose(text: string): boolean {
  let depth = 0;
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (character === '"') index = closingQuote(text, index);
    else if (character === "{" || character === "[") depth++;
    else if (character === "}" || character === "]") depth--;
    if (depth > MAX_DEPTH) throw new UserError(`it nests deeper than the limit of ${MAX_DEPTH} levels`);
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
