import type * as z from "zod";
import { lineEndingOf } from "../files.ts";
import { outlineOf, within } from "../syntax/markdown-outline.ts";
import type { CommentRecord, IssueRecord, PullRecord } from "./records.ts";

const MARKER = /<!-- kube-model-bot:v1 (\{[^<>\n]*\}) -->/g;

export function renderMarker(record: IssueRecord | PullRecord | CommentRecord): string {
  const asEscape = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  // Nothing in the JSON may end the HTML comment or the line, or read as a mention or a reference.
  return `<!-- kube-model-bot:v1 ${JSON.stringify(record).replace(/[<>@#\u2028\u2029]|-(?=-)/g, asEscape)} -->`;
}

/** The record in a body. A marker that is damaged, or of another kind, counts as none. */
export function readMarker<T>(body: string | null | undefined, schema: z.ZodType<T>): T | undefined {
  const json = findHiddenComment(body ?? "", MARKER)?.[1];
  try {
    return json ? schema.safeParse(JSON.parse(json)).data : undefined;
  } catch {
    return undefined;
  }
}

/** The text before and after the marker. Without a marker, the whole body counts as before. */
export function splitAtMarker(body: string): [before: string, after: string] {
  const match = findHiddenComment(body, MARKER);
  return match ? [body.slice(0, match.index), body.slice(match.index + match[0].length)] : [body, ""];
}

/** The body as people see it. A blank line takes the marker's place. */
export function withoutMarker(body: string): string {
  const parts = splitAtMarker(body).map((part) => part.replace(/^[\r\n]+/, "").trimEnd());
  return parts.filter(Boolean).join(lineEndingOf(body).repeat(2));
}

/** Finds one of the bot's HTML comments, even with people's text on its line. Copies in quotes or code are ignored. */
export function findHiddenComment(body: string, pattern: RegExp): RegExpExecArray | undefined {
  const matches = [...body.matchAll(pattern)];
  const startingLines = matches.filter(({ index }) => index === 0 || body[index - 1] === "\n");
  if (matches.length <= 1 && startingLines.length === matches.length) return matches[0];
  const { code, quotes } = outlineOf(body);
  const isShown = within([...code, ...quotes]);
  // A code fence that someone left open must not hide the real marker.
  return [...startingLines, ...matches].find(({ index }) => !isShown(index)) ?? startingLines[0];
}
