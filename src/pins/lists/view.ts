import { asBytes } from "../files.ts";
import { languageOf, withoutComments } from "../languages.ts";
import type { Match, PinnedFile } from "../pattern.ts";

/*
 * Lists are searched in a "view": a copy of the file with the same offsets. In the view, comments are blanked, digests
 * are masked, and each multi-byte character is repeated once for each of its bytes.
 */

export const DIGEST = /(?<![a-zA-Z\d])[a-fA-F\d]{32,}(?![a-zA-Z\d])|\b(?:sha\d+-|h1:)[\w+/]{40,}/;
const BYTE_ORDER_MARK = /^(?:\xEF\xBB\xBF|\uFEFF)/;

/** Matches in comments are ignored, unless the pin matches nowhere else. Then the list itself is in a comment. */
export function viewOf({ file, text, matches }: PinnedFile): { view: string; matches: Match[] } {
  const whole = widened(text).replace(new RegExp(DIGEST, "g"), (digest) => "?".repeat(digest.length));
  const code = withoutComments(whole, languageOf(file, text));
  const live = matches.filter(({ slots }) => slots.some(({ start }) => code[start] !== " "));
  return live.length > 0 ? { view: code, matches: live } : { view: whole, matches };
}

/** Decodes the UTF-8 in text from `asText`. Each character is repeated to fill its bytes, which keeps the offsets. */
export function widened(text: string): string {
  return text.replace(/[\xC2-\xDF][\x80-\xBF]|[\xE0-\xEF][\x80-\xBF]{2}|[\xF0-\xF4][\x80-\xBF]{3}/g, (bytes) =>
    "".padEnd(bytes.length, asBytes(bytes).toString()),
  );
}

export function squeezed(text: string): string {
  return text.replace(/\s+/g, "");
}

export function lineStart(text: string, offset: number): number {
  const start = offset > 0 ? text.lastIndexOf("\n", offset - 1) + 1 : 0;
  return start === 0 && BYTE_ORDER_MARK.test(text) ? 3 : start;
}

/** The offset of the line's ending, or of the end of the text. */
export function lineEnd(text: string, offset: number): number {
  const end = text.indexOf("\n", offset);
  return end < 0 ? text.length : end - Number(end > offset && text[end - 1] === "\r");
}

/** What stands before the offset on its line. */
export function leadOf(text: string, offset: number): string {
  return text.slice(lineStart(text, offset), offset);
}

export function lineOf(text: string, offset: number): string {
  return text.slice(lineStart(text, offset), lineEnd(text, offset));
}

/** The nearest line above that is not blank. */
export function lineAbove(text: string, offset: number): string {
  return lineOf(text, text.slice(0, lineStart(text, offset)).trimEnd().length).slice(0, lineStart(text, offset));
}

/** The nearest line below that is not blank. */
export function lineBelow(text: string, offset: number): string {
  return /^.*\S.*/m.exec(text.slice(lineEnd(text, offset)))?.[0] ?? "";
}

export function indentOf(line: string): number {
  return line.length - line.trimStart().length;
}

export function openBrackets(text: string): number {
  return text.replace(/[^[({]/g, "").length - text.replace(/[^\])}]/g, "").length;
}
