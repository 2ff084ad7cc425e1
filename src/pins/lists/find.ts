import { compareVersions, isNewer, majorOf, minorOf } from "../../model/version.ts";
import type { Span } from "../../syntax/markdown-outline.ts";
import type { Minors } from "../minors.ts";
import type { PinnedFile } from "../pattern.ts";
import { type Entry, entriesOf, type Member, newestOf, seriesOf } from "./entries.ts";
import { hasConjunction } from "./separators.ts";
import { indentOf, leadOf, lineEnd, lineOf, lineStart, openBrackets, viewOf } from "./view.ts";

export interface List {
  view: string;
  /** In the order of the text. */
  entries: Entry[];
  /** There are several where entries differ in more than their versions. */
  series: Member[][];
}

/** The versions that a list of upstream's is expected to end in. Without `to`, the newest list counts. */
export interface Reach {
  from?: string;
  to?: string;
  minors: Minors;
}

/**
 * The lists of upstream's versions that a pin matches in a file. A tool's version further down a workflow is in none of
 * them, and neither is a list that shares no minor with them.
 */
export function listsIn(place: PinnedFile, { from, to, minors }: Reach): List[] {
  const major = from ? majorOf(from) : minors.majorFor();
  const { view, matches } = viewOf(place);
  const all: List[] = [];
  for (const series of seriesOf(view, entriesOf(view, matches, major))) {
    const list = { view, entries: series.map(({ entry }) => entry), series: [series] };
    const previous = all.at(-1);
    if (previous && goesOn(previous, list, minors)) {
      previous.entries.push(...list.entries);
      previous.series.push(series);
    } else all.push(list);
  }

  const inReach = ({ minor }: Entry) => (to ? !isNewer(minor, minorOf(to)) : majorOf(minor) === major);
  const isCurrent = ({ entries }: List) =>
    entries.some((it) => inReach(it) && !(from && isNewer(minorOf(from), it.minor)));
  const evident = all.filter(({ entries: [first, second] }) => second || (first && bracketed(view, first)));
  const candidates = evident.some(isCurrent) || (evident.length > 0 && !all.some(isCurrent)) ? evident : all;
  const reached = candidates.flatMap(({ entries }) => entries.filter(inReach));
  if (reached.length === 0) return candidates;
  const { minor: newest } = newestOf(reached);
  const leading = candidates.filter(
    (list) => (from && isCurrent(list)) || list.entries.some((it) => it.minor === newest),
  );
  const theirs = new Set(leading.flatMap(({ entries }) => entries.map(({ minor }) => minor)));
  return candidates.filter(({ entries }) => entries.some(({ minor }) => theirs.has(minor)));
}

/** 1 for oldest first, -1 for newest first, and undefined for neither. */
export function orderOf(entries: Entry[]): 1 | -1 | undefined {
  const steps = entries.slice(1).map((next, index) => compareVersions(next.version, entries[index]?.version ?? ""));
  if (steps.every((step) => step >= 0)) return 1;
  return steps.every((step) => step <= 0) ? -1 : undefined;
}

/** Whether a series that differs from the one before it is still a part of that list, by its place and its versions. */
function goesOn({ view, entries }: List, next: List, minors: Minors): boolean {
  const [a, b] = [entries.at(-1), next.entries[0]];
  if (!a || !b || !orderOf([...entries, ...next.entries])) return false;
  const follows = minors.before(a.minor) === b.minor || minors.before(b.minor) === a.minor;
  const between = view.slice(a.end, b.start);
  const breaks = between.trimEnd().match(/\n(?![ \t\r]*\n)/g)?.length ?? 0;
  const [above, below] = [a, b].map(({ start }) => leadOf(view, start).replace(/\d+/g, "").replace(/\|.*/, "|"));

  const isNextRow = lineStart(view, b.start) > a.end && breaks <= 1 && above === below;
  if (isNextRow && majorOf(a.minor) === majorOf(b.minor) && !bracketed(view, a)) return true;
  if (!follows) return false;
  if (
    between.includes("\n") &&
    placeOf(view, a) === placeOf(view, b) &&
    openBrackets(above ?? "") === openBrackets(below ?? "")
  )
    return true;
  const words = between.replace(/^["'`]|["'`]?v?$/g, "");
  const isEnumerated =
    /^\s*[,|/，、]|[,|/，、]\s*$/.test(words) ||
    hasConjunction(words) ||
    /^\S*\s?\S*$/.test(words.replace(/\(.*\)/, ""));
  return breaks <= 1 && openBrackets(between) === 0 && isEnumerated && !/^[\])}]/.test(words);
}

/** How the entry's line begins, and how the line begins that it is nested under. */
function placeOf(view: string, { start }: Entry): string {
  const depthOf = (line: string) => indentOf(line) + Number(/^\s*- /.test(line));
  const line = lineOf(view, start);
  const parent = view
    .slice(0, lineStart(view, start))
    .split("\n")
    .findLast((it) => it.trim() && depthOf(it) < depthOf(line));
  return [parent, line].map((it = "") => /^\s*(?:["<[]*\w+|\S)/.exec(it.replace(/\d+/g, "0"))?.[0]).join();
}

/** The entry with its quotes, if it is a member of an array on one line: `["v1.35"]`, `List.of("1.35")`, `V=(1.35)`. */
export function bracketed(view: string, entry: Entry): Span | undefined {
  const start = entry.start - (/["']?[\w./:@-]*$/.exec(leadOf(view, entry.start))?.[0].length ?? 0);
  const end = entry.end + (/^[\w./:@-]*["']?/.exec(view.slice(entry.end, lineEnd(view, entry.end)))?.[0].length ?? 0);
  const opens =
    /(?:(?:[=:(,!&]|\bin|\breturn|^\s*-(?= +\[["'])|^(?=\s*\[["']))\s*\[|(?:of|list|seq|set|array|string|\]|=)\s*[({])(?:[^[\](){}]*,)?\s*$/i;
  const closes = /^\s*(?:,|[\])}](?![(=:[]))/;
  return opens.test(leadOf(view, start)) && closes.test(view.slice(end, lineEnd(view, end)))
    ? { start, end }
    : undefined;
}
