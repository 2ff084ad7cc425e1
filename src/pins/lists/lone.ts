import { lineEndingOf } from "../../files.ts";
import type { Language } from "../languages.ts";
import { Doubt } from "../read-back.ts";
import { type Entry, type Member, rowOf } from "./entries.ts";
import { bracketed } from "./find.ts";
import type { Gap } from "./layout.ts";
import { leadOf, lineAbove, lineEnd } from "./view.ts";

/** A list of one has no separator to copy, so its surroundings tell. The likeliest comes first, and a parser decides. */
export function loneMember(view: string, entry: Entry, { isShell }: Language): { member: Member; gaps: Gap[] } {
  const gap = (mark: string, lineBreak = "", lead = "") => ({
    mark,
    bareMark: mark,
    lineBreak,
    lead,
    isConjunction: false,
  });
  const inArray = bracketed(view, entry);
  if (inArray) {
    const isSpaced = isShell && /=\($/.test(leadOf(view, inArray.start).trimEnd());
    return { member: { ...inArray, entry }, gaps: [gap(isSpaced ? " " : ", ")] };
  }

  const member = rowOf(view, entry);
  if (!member || !isListItem(view, member))
    throw new Doubt("its only entry does not show how entries are separated", entry.start);
  const above = lineAbove(view, member.start).trimEnd();
  const own = view.slice(member.end, lineEnd(view, member.end)).trimEnd();
  const needsComma = !isShell && /[[({,]$/.test(above) && !/[,;]$|^[-*+|<]/.test(view.slice(member.start, member.end));
  const likeliest = own || (above.endsWith("\\") ? " \\" : needsComma ? "," : "");
  const marks = [...new Set([likeliest, ",", ""])];
  return { member, gaps: marks.map((mark) => gap(mark, lineEndingOf(view), leadOf(view, member.start))) };
}

/** A line is an entry if the match is all of it, or if it looks like an item and holds no figure or cell to invent. */
function isListItem(view: string, { start, end, entry }: Member): boolean {
  const [before, after] = [view.slice(start, entry.start), view.slice(entry.end, end)];
  if (/^\W*v?$/.test(before) && !/[\p{L}\p{N}\p{So}]/u.test(after)) return true;
  const isKey = /^["']?v?$/.test(before) && /^["']?\s*[:=]/.test(after);
  return (isKey || /^(?:[-*+] |[<{[(])/.test(before)) && !/\b\d[\d.]/.test(before + after);
}
