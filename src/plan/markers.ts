import type * as z from "zod";
import type { CommentRecord, IssueRecord, PullRecord } from "./records.ts";

/** On a line of its own, so that a marker in a quoted reply does not count. */
const MARKER = /^<!-- kube-model-bot:v1 (\{.*\}) -->[ \t]*$/m;

export function renderMarker(record: IssueRecord | PullRecord | CommentRecord): string {
  const asEscape = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  // Nothing in it may end the HTML comment or the line, or read as a mention or a reference.
  return `<!-- kube-model-bot:v1 ${JSON.stringify(record).replace(/[<>@#\u2028\u2029]|-(?=-)/g, asEscape)} -->`;
}

/** The record in a body. A marker that is damaged, or of another kind, counts as none. */
export function readMarker<T>(body: string | null | undefined, schema: z.ZodType<T>): T | undefined {
  const json = body?.match(MARKER)?.[1];
  try {
    return json ? schema.safeParse(JSON.parse(json)).data : undefined;
  } catch {
    return undefined;
  }
}

/** The text before and after the marker. Without one, all of it comes before. */
export function splitAtMarker(body: string): [before: string, after: string] {
  const match = MARKER.exec(body);
  return match ? [body.slice(0, match.index), body.slice(match.index + match[0].length)] : [body, ""];
}
