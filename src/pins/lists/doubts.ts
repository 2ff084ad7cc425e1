import { kindOf } from "../languages.ts";
import { Doubt } from "../read-back.ts";
import { isRepeat, type Member } from "./entries.ts";
import { markOf } from "./separators.ts";
import { indentOf, leadOf, lineAbove, lineBelow, lineEnd, lineOf, squeezed } from "./view.ts";

/* Checks that refuse a list edit if it would have to invent an entry's text, or move text from one entry to another. */

const ADVICE = "To have it copied, widen `match` over it, with {*} for what varies";
const ANNOTATION = /^\s*(?:@[\w.]+(?:\(.*\))?|#\[.*\]|\[[A-Z]\w*(?:\(.*\))?\])\s*$/;
const SUFFIX = /^(?:[-._+]?[a-z\d]|[+^†[]|\*(?!\*)| ?\(|\s*=(?![=>]))/i;

/** A new entry is a copy, so the entry to copy and its neighbour may differ only in what the pin matches. */
export function requireAlike(view: string, model: Member, neighbour: Member): void {
  const isAlike = frameOf(view, model).join("\n") === frameOf(view, neighbour).join("\n");
  if (!isAlike || isRepeat(model.entry, neighbour.entry)) throw unlikeOthers(model);
}

/** An old entry may have another body, as long as it begins like the newest. */
export function requireSameKind(view: string, dropped: Member, model: Member): void {
  const [a, b] = [dropped, model].map(({ start, end, entry }) => {
    const before = view.slice(start, entry.start).replace(/[\d\s]+/g, "");
    return before + /^[ \t]*(\S?)/.exec(view.slice(entry.end, end))?.[1];
  });
  if (a !== b) throw unlikeOthers(dropped);
}

export function unlikeOthers({ entry }: Member): Doubt {
  return new Doubt(`its entries differ in more than their versions. ${ADVICE}`, entry.start);
}

/** Refuses if the text before the first member may belong to that member, since another will become the first. */
export function requireFreeStart(view: string, [first, second]: Member[]): void {
  if (!first) return;
  const lead = leadOf(view, first.start);
  const doubt = new Doubt("the text before its first entry may belong to that entry", first.entry.start);
  if (!lead.trim() && ANNOTATION.test(lineAbove(view, first.start))) throw doubt;
  const gap = view.slice(first.end, second?.start ?? first.end);
  if (!second || !gap.includes("\n") || !/\w/.test(lead) || /[[({"'`=>]\s*$/.test(lead)) return;
  const isWrappedProse = markOf(gap) !== "" && indentOf(lead) === 0;
  if (indentOf(lead) === indentOf(lineOf(view, second.start)) && !isWrappedProse && !gap.includes("\\")) throw doubt;
}

/** Refuses if the text after the last member may belong to that member, since another will become the last. */
export function requireFreeEnd(view: string, members: Member[]): void {
  const [last, previous] = [members.at(-1), members.at(-2)];
  if (!last) return;
  const [lead, rest] = [leadOf(view, last.start), view.slice(last.end, lineEnd(view, last.end))];
  const doubt = new Doubt("the text after its last entry may belong to that entry", last.entry.start);
  if (SUFFIX.test(rest) && !/:\/\/\S*$/.test(lead)) throw doubt;
  const gap = view.slice(previous?.end ?? last.start, last.start);
  // `case` labels that fall through share the body after the last label.
  if (!gap.includes("\n") || /^case\b.*:$/s.test(view.slice(last.start, last.end))) return;
  if (!gap.trim() && !/^\s*(?:$|[\])}"'`;,<\\])/.test(rest)) throw doubt;
  const below = lineBelow(view, last.end);
  if (/^[\s,;]*$/.test(rest) && indentOf(below) > indentOf(lineOf(view, last.start)) && !/^\s*[\])}]/.test(below))
    throw doubt;
}

/** Refuses an array type such as Rust's `[&str; 3]` or Go's `[3]string`, where another length would not compile. */
export function refuseFixedLength(view: string, members: Member[]): void {
  const start = members[0]?.start ?? 0;
  const declaration = leadOf(view, start).trim() || lineAbove(view, start);
  if (new RegExp(String.raw`[[;]\s*${members.length}\s*\]`).test(declaration))
    throw new Doubt("its type fixes the number of entries", start);
}

/** Refuses versions that head a table's columns, since a new column would need cells on other lines. */
export function refuseColumns(file: string, view: string, [first, second]: Member[]): void {
  if (!first || !second) return;
  const between = view.slice(first.entry.end, second.entry.start);
  const [line, below] = [lineOf(view, first.start), lineBelow(view, first.end)];
  const isRuled =
    /(?<!\\)[|│]/.test(between) && (/^\s*[|│]/.test(line) || /^[\s|:+=-]*-[\s:]*\|[\s|:+=-]*$/.test(below));
  const isAligned = /\t| {2}/.test(between) && /\S(?:\t| {2,})\S/.test(below);
  const isSheet = /^[ct]sv$/.test(kindOf(file)) && view.trim().includes("\n");
  const isHtmlRow = /<t[dh]\b/i.test(between) && !/<tr\b/i.test(between);
  if (isHtmlRow || (!between.includes("\n") && (isRuled || isAligned || isSheet)))
    throw new Doubt("its entries are the columns of a table, whose cells cannot be invented", first.entry.start);
}

function frameOf(view: string, { start, end, entry }: Member): string[] {
  return [view.slice(start, entry.start), view.slice(entry.end, end)].map(squeezed);
}
