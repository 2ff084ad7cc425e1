import { Doubt } from "../read-back.ts";
import type { Entry, Member } from "./entries.ts";
import { hasConjunction } from "./separators.ts";
import { lineEnd, lineStart } from "./view.ts";

/** A list split into parts. Edits change only the items and gaps, never the text around the list. */
export interface Layout {
  /** The lines above the list. */
  head: string;
  /** What stands before the first item on its line, and after the last on its line. */
  opening: string;
  closing: string;
  tail: string;
  items: Item[];
  /** One fewer than the items. */
  gaps: Gap[];
}

export interface Item {
  entry: Entry;
  text: string;
  /** The comment at the end of its line, where each item has a line to itself. */
  comment: string;
  /** The comment lines above it. */
  above: string;
}

export interface Gap {
  /** The separator. If it spans lines, only the part before the line break. */
  mark: string;
  /** `mark` without comments. */
  bareMark: string;
  /** The line break and any blank lines after it. Empty if both items are on one line. */
  lineBreak: string;
  /** The separator's part on the next line, which is mostly indentation. */
  lead: string;
  isConjunction: boolean;
}

const OPEN_COMMENT = /^(?:\/\*(?!.*\*\/)|<!--(?!.*-->))/;

export function layoutOf(text: string, view: string, members: Member[]): Layout {
  const [first, last] = [members[0]?.start ?? 0, members.at(-1)?.end ?? 0];
  const lines = members.map(({ end }, index) => ({ end: lineEnd(text, end), next: members[index + 1]?.start }));
  const hasOwnLines = lines.every(({ end, next = Infinity }) => end < next);
  const opensAt = lineStart(view, first);
  const head = text.slice(0, opensAt);
  const layout: Layout = { head, opening: text.slice(opensAt, first), closing: "", tail: "", items: [], gaps: [] };

  let above = "";
  for (const [index, { start, end, entry }] of members.entries()) {
    const next = members[index + 1]?.start;
    const markEnd = Math.min(lineEnd(text, end), next ?? Infinity);
    const code = view.slice(end, markEnd).trimEnd();
    // After a bracket that closes the list, a comment is about the list.
    const hasComment =
      hasOwnLines && /\S/.test(text.slice(end + code.length, markEnd)) && (next || /^[\s,;]*$/.test(code));
    if (OPEN_COMMENT.test(text.slice(end + code.length, markEnd).trimStart()))
      throw new Doubt("a comment runs on from one of its lines", end);
    const mark = text.slice(end, hasComment ? end + code.length : markEnd);
    layout.items.push({ entry, text: text.slice(start, end), comment: text.slice(end + mark.length, markEnd), above });
    if (next === undefined) return { ...layout, closing: mark, tail: text.slice(lineEnd(text, last)) };

    const leadStart = Math.max(lineStart(text, next), markEnd);
    const between = text.slice(markEnd, leadStart);
    const lineBreak = view.slice(markEnd, leadStart).trim() ? between : (/^(?:[ \t]*\r?\n)*/.exec(between)?.[0] ?? "");
    above = between.slice(lineBreak.length);
    const spacing = lineBreak ? "" : (/[ \t]*$/.exec(mark)?.[0] ?? "");
    const bareMark = /\/\*|<!--|#\s|\/\//.test(mark) ? code.trimStart() + spacing : mark;
    const isConjunction = hasConjunction(view.slice(end, next));
    layout.gaps.push({ mark, bareMark, lineBreak, lead: text.slice(leadStart, next), isConjunction });
  }
  return layout;
}

export function render({ head, opening, closing, tail, items, gaps }: Layout): string {
  const rendered = items.map(({ above, text, comment }, index) => {
    const [before, after] = [gaps[index - 1], gaps[index]];
    return above + (before?.lead ?? opening) + text + (after?.mark ?? closing) + comment + (after?.lineBreak ?? "");
  });
  return head + rendered.join("") + tail;
}

/** The list with a new item at `index`. `spare` is the separator for a list that has no plain one to copy. */
export function withItem(layout: Layout, index: number, item: Item, spare?: Gap): Layout {
  const { items, gaps } = layout;
  const plain = gaps.filter(({ isConjunction }) => !isConjunction);
  const nearestFirst = index > 0 ? plain.toReversed() : plain;
  const model = nearestFirst.find(({ lineBreak }) => !lineBreak) ?? nearestFirst[0] ?? spare ?? gaps[0];
  if (!model) return layout;
  // "and" stays before the last item.
  const at = Math.min(index, gaps.length - Number(gaps.at(-1)?.isConjunction ?? false));
  const gap = { ...model, mark: model.bareMark };
  return { ...layout, items: items.toSpliced(index, 0, item), gaps: gaps.toSpliced(at, 0, gap) };
}

/** The list without the item at `index`, which is not its only one. The comment lines above the item stay. */
export function withoutItem(layout: Layout, index: number): Layout {
  const { above = "" } = layout.items[index] ?? {};
  const [before, after] = [layout.gaps[index - 1], layout.gaps[index]];
  // Drop a line break only with the last item on its line, and an "and" only if no other gap is left.
  let at = !after || (before && !before.lineBreak && after.lineBreak) ? index - 1 : index;
  if (layout.gaps[at]?.isConjunction && at > 0) at--;
  const gaps = layout.gaps.toSpliced(at, 1);
  const [only, other] = gaps;
  if (only?.isConjunction && !other) gaps[0] = { ...only, mark: only.mark.replace(/^,(?= )/, "") };

  const items = layout.items.toSpliced(index, 1);
  const next = items[index];
  if (next) return { ...layout, gaps, items: items.with(index, { ...next, above: above + next.above }) };
  const kept = above && (/\r?\n$/.exec(above)?.[0] ?? "") + above.replace(/\r?\n$/, "");
  return { ...layout, gaps, items, tail: kept + layout.tail };
}
