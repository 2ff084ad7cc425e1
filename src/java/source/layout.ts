import { lineAt } from "../../workspace/files.ts";
import type { Span } from "./syntax.ts";

export function insertAt(text: string, offset: number, insertion: string): string {
  return text.slice(0, offset) + insertion + text.slice(offset);
}

/** The white space that starts the line of this offset. */
export function indentationAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", offset) + 1))?.[0] ?? "";
}

export function indent(code: string): string {
  return code.replace(/^(?=.)/gm, "  ");
}

/** How a file is laid out. */
export interface Style {
  newline: string;
  indentation: string;
}

/** Restates code that was written with two spaces a level and bare line feeds. */
export function restyle(code: string, { newline, indentation }: Style): string {
  return code.replace(/^(?: {2})+/gm, (spaces) => indentation.repeat(spaces.length / 2)).replaceAll("\n", newline);
}

/** Removes a member, statement or import with its lines, and leaves one gap where there were two. */
export function removeSpan(text: string, { start, end }: Span): string {
  const before = text.slice(0, start).trimEnd();
  const after = text.slice(end).trimStart();
  const above = text.slice(before.length, start);
  const below = text.slice(end, text.length - after.length);
  if (after.startsWith("}")) return before + below + after;
  if (before.endsWith("{")) return before + above + after;
  return before + (lineAt(above, above.length) > lineAt(below, below.length) ? above : below) + after;
}
