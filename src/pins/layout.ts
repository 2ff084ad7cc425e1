import { lineEndingOf } from "../files.ts";
import type { Span } from "../syntax/markdown-outline.ts";
import { type Match, replaceSpan, rewrite, type Values } from "./pattern.ts";

/** A list as it stands in a file: the file's text, and the entries in the order of that text. */
interface Layout {
  text: string;
  entries: Match[];
}

interface Copy {
  of: Match;
  values: Values;
  /** The entry that the copy goes next to. */
  anchor: Match;
  side: "before" | "after";
}

const BYTE_ORDER_MARK = "\xEF\xBB\xBF";
/** In a sentence, it stays before the last entry. */
const CONJUNCTION = /,? (?:and|or) /;
const TRAILING_COMMENT = /[ \t]+(?:#|\/\/).*$|[ \t]*$/;

/** The text with one more entry, laid out like its neighbours. */
export function insertEntry(list: Layout, { of, values, anchor, side }: Copy): string {
  const { text } = list;
  const [source, target] = [linesOf(list, of), linesOf(list, anchor)];
  if (!source || !target) {
    const [copy, separator] = [rewrite(text, of, values), separatorAt(list, anchor)];
    if (side === "before") return insertAt(text, anchor.start, copy + separator);
    const [previous] = neighboursOf(list, anchor);
    const gap = previous ? text.slice(previous.end, anchor.start) : "";
    if (!previous || !CONJUNCTION.test(gap)) return insertAt(text, anchor.end, separator + copy);
    return replaceSpan(
      text,
      { start: previous.end, end: anchor.end },
      separator + text.slice(anchor.start, anchor.end) + gap + copy,
    );
  }
  const copy = rewrite(text, of, values, source);
  const neighbour = text.slice(target.start, target.end);
  const commas = usesCommas(list, target);
  const pair =
    side === "after"
      ? [commas ? withComma(neighbour, true) : neighbour, commas ? withComma(copy, hasComma(neighbour)) : copy]
      : [commas ? withComma(copy, true) : copy, neighbour];
  return replaceSpan(text, target, pair.join(lineBreakAt(list, anchor, target)));
}

/** The text without the entry, which is not the only one. */
export function removeEntry(list: Layout, entry: Match): string {
  const { text } = list;
  const lines = linesOf(list, entry);
  if (!lines) {
    const [previous, next] = neighboursOf(list, entry);
    const withNext = next && (!previous || onOneLine(text, entry, next) || !onOneLine(text, previous, entry));
    const span = withNext ? { start: entry.start, end: next.start } : { start: previous?.end ?? 0, end: entry.end };
    return replaceSpan(text, span, "");
  }
  const [above, below] = [text.slice(0, lines.start), text.slice(lines.end)];
  const [kept, breakAbove] = splitAt(above, above.search(/(?<![ \t\r\n])[ \t]*\r?\n[ \t\r\n]*$/));
  const isFirst = entry === list.entries[0];
  if (isFirst && below.trim() !== "") return above + below.replace(/^(?:[ \t]*\r?\n)+/, "");
  // Where the last entry had no comma, the one that becomes the last gives up its own.
  const endsList = usesCommas(list, lines) && !hasComma(text.slice(lines.start, lines.end));
  // The line above keeps its own ending, in a file that mixes them.
  const ending = /^[ \t]*\r?\n/.exec(breakAbove)?.[0] ?? "";
  return (endsList ? withoutLastComma(kept) : kept) + below.replace(/^\r?\n/, ending);
}

/**
 * The lines that an entry has to itself, with those indented under it and the bracket that closes them.
 * Undefined when it shares a line with another entry, or with a bracket of the list.
 */
export function linesOf(list: Layout, entry: Match): Span | undefined {
  const { text } = list;
  const [previous, next] = neighboursOf(list, entry);
  if ((previous && onOneLine(text, previous, entry)) || (next && onOneLine(text, entry, next))) return undefined;
  const start = text.lastIndexOf("\n", entry.start) + 1 || (text.startsWith(BYTE_ORDER_MARK) ? 3 : 0);
  const indent = /^[ \t]*/.exec(text.slice(start))?.[0];
  const lineEnd = entry.end + text.slice(entry.end).search(/\r?\n|$/);
  if (!previous && !next && standsInBrackets(text, entry)) return undefined;

  const rest = text.slice(lineEnd, next ? text.lastIndexOf("\n", next.start) : undefined);
  const nested = new RegExp(`^(?:(?:\\r?\\n[ \\t]*)*?\\r?\\n${indent}[ \\t]+[^ \\t\\r\\n].*)*`).exec(rest)?.[0] ?? "";
  const closing = new RegExp(`^\\r?\\n${indent}[\\])}].*`).exec(rest.slice(nested.length))?.[0] ?? "";
  let end = lineEnd + nested.length;
  if (openBrackets(text.slice(start, end)) > 0) end += closing.length;

  const gap = next ? text.slice(entry.end, next.start) : previous && text.slice(previous.end, entry.start);
  const isWrapped = openBrackets(text.slice(start, end)) !== 0 && gap !== undefined && /^[\s"',]*[\w./:@-]*$/.test(gap);
  return isWrapped ? undefined : { start, end };
}

export function onOneLine(text: string, first: Span, second: Span): boolean {
  return !text.slice(first.end, second.start).includes("\n");
}

function neighboursOf({ entries }: Layout, entry: Match): [Match | undefined, Match | undefined] {
  const index = entries.indexOf(entry);
  return [entries[index - 1], entries[index + 1]];
}

/** As the entry does in `versions: ["1.35"]` and in `versions = [latest, 1.35]`, but not in a Markdown link. */
export function standsInBrackets(text: string, { start, end }: Span): boolean {
  const before = text.slice(text.lastIndexOf("\n", start) + 1, start).replace(/[ \t]*["']?[\w./:@-]*$/, "");
  const after = text.slice(end).replace(/^["']?[ \t]*/, "");
  const isAlone = before.endsWith("[") && !/^#+ /.test(before) && /^,?[ \t]*\](?![(=:[])/.test(after);
  return isAlone || (/[:=][ \t]*\[(?:[^[\]{]*,)?$/.test(before) && /^[,\]]/.test(after));
}

function openBrackets(text: string): number {
  return text.replace(/[^[({]/g, "").length - text.replace(/[^\])}]/g, "").length;
}

/** What stands between the entries nearest to this one, on one line if there are such. */
function separatorAt({ text, entries }: Layout, entry: Match): string {
  const gaps = entries.slice(1).map((next, index) => text.slice(entries[index]?.end, next.start));
  if (entry !== entries[0]) gaps.reverse();
  const nearest = gaps.find((gap) => !gap.includes("\n")) ?? gaps[0];
  if (nearest !== undefined) return nearest.replace(CONJUNCTION, ", ");
  const opening = /["']?[\w./:@-]*$/.exec(text.slice(text.lastIndexOf("[", entry.start), entry.start))?.[0];
  return `${/^["']?/.exec(text.slice(entry.end))?.[0]}, ${opening}`;
}

/** A line break, and the blank lines that set this entry off from its neighbour. */
function lineBreakAt(list: Layout, entry: Match, lines: Span): string {
  const [previous, next] = neighboursOf(list, entry).map((neighbour) => neighbour && linesOf(list, neighbour));
  const gap = previous ? list.text.slice(previous.end, lines.start) : next && list.text.slice(lines.end, next.start);
  if (gap && /^[ \t\r\n]+$/.test(gap)) return gap;
  return /^\r?\n/.exec(list.text.slice(lines.end))?.[0] ?? lineEndingOf(list.text);
}

function usesCommas(list: Layout, lines: Span): boolean {
  const { text, entries } = list;
  const endsInComma = (span?: Span) => span !== undefined && hasComma(text.slice(span.start, span.end));
  if (entries.length > 1) return entries.some((entry) => endsInComma(linesOf(list, entry)));
  // A lone entry has no neighbour to follow, so the brackets around it decide.
  const above = text.slice(0, lines.start).trimEnd().replace(TRAILING_COMMENT, "");
  const isMember = above.endsWith("{") && /^\s*"[^"]*"\s*:/.test(text.slice(lines.start, lines.end));
  return endsInComma(lines) || ((isMember || /[[,]$/.test(above)) && /^\s*[\])}]/.test(text.slice(lines.end)));
}

function hasComma(lines: string): boolean {
  return lines.replace(TRAILING_COMMENT, "").endsWith(",");
}

function withComma(lines: string, wanted: boolean): string {
  const [code, comment] = splitAt(lines, lines.search(TRAILING_COMMENT));
  return code.replace(/,?$/, wanted ? "," : "") + comment;
}

function withoutLastComma(text: string): string {
  const [above, line] = splitAt(text, text.lastIndexOf("\n") + 1);
  return above + withComma(line, false);
}

function splitAt(text: string, offset: number): [string, string] {
  return [text.slice(0, offset), text.slice(offset)];
}

function insertAt(text: string, offset: number, added: string): string {
  return replaceSpan(text, { start: offset, end: offset }, added);
}
