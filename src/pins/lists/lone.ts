import { lineEndingOf } from "../../files.ts";
import type { Language } from "../languages.ts";
import { Doubt } from "../read-back.ts";
import { type Entry, type Member, rowOf } from "./entries.ts";
import type { Gap } from "./layout.ts";
import { leadOf, lineAbove, lineBelow, lineEnd } from "./view.ts";

/* A list with one entry has no separator to copy, so the separator is inferred from the surrounding text. */

/** A square bracket that opens an array, as opposed to a link, an index or a TOML table. */
const SQUARE = String.raw`(?:[=:(,!&]|\bin|\breturn|^\s*-?(?=\s*\[["']))\s*\[`;
const CONSTRUCTOR = String.raw`(?:of|list|seq|set|array|string|\]|=)\s*[({]`;
const OPENING = new RegExp(String.raw`(?:${SQUARE}|${CONSTRUCTOR})(?:[^[\](){}]*,)?\s*$`, "i");
const CLOSING = /^\s*(?:,|[\])}](?![(=:[]))/;

/** The entry as a member, with the separators to try, likeliest first. The caller keeps the first that parses. */
export function loneMember(view: string, entry: Entry, { isShell }: Language): { member: Member; gaps: Gap[] } {
  const gap = (mark: string, lineBreak = "", lead = "") => ({
    mark,
    bareMark: mark,
    lineBreak,
    lead,
    isConjunction: false,
  });
  const element = inArray(view, entry);
  if (element)
    return { member: element, gaps: [gap(isShell && /=\(\s*$/.test(leadOf(view, element.start)) ? " " : ", ")] };

  const member = itemRow(view, entry);
  if (!member) throw new Doubt("its only entry does not show how entries are separated", entry.start);
  const above = lineAbove(view, member.start).trimEnd();
  const own = view.slice(member.end, lineEnd(view, member.end)).trimEnd();
  const needsComma = !isShell && /[[({,]$/.test(above) && !/[,;]$|^[-*+|<]/.test(view.slice(member.start, member.end));
  const likeliest = own || (above.endsWith("\\") ? " \\" : needsComma ? "," : "");
  const marks = [...new Set([likeliest, ",", ""])];
  return { member, gaps: marks.map((mark) => gap(mark, lineEndingOf(view), leadOf(view, member.start))) };
}

/** The entry with its quotes, if it is in an array on one line: `["v1.35"]`, `List.of("1.35")`, `V=(1.35)`. */
export function inArray(view: string, entry: Entry): Member | undefined {
  const start = entry.start - (/["']?[\w./:@-]*$/.exec(leadOf(view, entry.start))?.[0].length ?? 0);
  const end = entry.end + (/^[\w./:@-]*["']?/.exec(view.slice(entry.end, lineEnd(view, entry.end)))?.[0].length ?? 0);
  const isEnclosed = OPENING.test(leadOf(view, start)) && CLOSING.test(view.slice(end, lineEnd(view, end)));
  return isEnclosed ? { start, end, entry } : undefined;
}

/** The entry's lines, if they hold nothing but the match, or if they look like a list item and hold no other number. */
export function itemRow(view: string, entry: Entry): Member | undefined {
  const row = rowOf(view, entry);
  if (!row) return undefined;
  const [before, after] = [view.slice(row.start, entry.start), view.slice(entry.end, row.end)];
  if (/^\W*v?$/.test(before) && !/[\p{L}\p{N}\p{So}]/u.test(after)) return row;
  const isKey = /^["']?v?$/.test(before) && /^["']?\s*[:=]/.test(after);
  const isOnlyChild =
    before.startsWith("<") &&
    /^\s*<[^/][^<]*$/.test(lineAbove(view, row.start)) &&
    /^\s*<\//.test(lineBelow(view, row.end));
  const looksLikeItem = isKey || isOnlyChild || /^(?:[-*+] |[{[(])/.test(before);
  return looksLikeItem && !/\b\d[\d.]/.test(before + after) ? row : undefined;
}
