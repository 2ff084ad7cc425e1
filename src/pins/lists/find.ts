import { compareVersions, isNewer, majorOf, minorOf } from "../../model/version.ts";
import type { Minors } from "../minors.ts";
import type { PinnedFile } from "../pattern.ts";
import { type Entry, entriesOf, type Member, newestOf, seriesOf } from "./entries.ts";
import { inArray, itemRow } from "./lone.ts";
import { hasConjunction, markOf } from "./separators.ts";
import { indentOf, leadOf, lineOf, lineStart, openBrackets, viewOf } from "./view.ts";

export interface List {
  view: string;
  /** In the order of the text. */
  entries: Entry[];
  /** The runs of entries that look alike. There are several if entries differ in more than their versions. */
  series: Member[][];
}

/** The range of versions in which upstream's list is expected to end. Without a range, the newest list is chosen. */
export interface Reach {
  from?: string;
  to?: string;
  minors: Minors;
}

/**
 * The lists of upstream's versions that a pin matches in a file. Unrelated matches are left out, such as a tool's
 * version further down a workflow, or a list that shares no minor with the current lists.
 */
export function listsIn(place: PinnedFile, { from, to, minors }: Reach): List[] {
  const major = from ? majorOf(from) : minors.majorFor();
  const all = allLists(place, major, minors);
  const inReach = ({ minor }: Entry) => (to ? !isNewer(minor, minorOf(to)) : majorOf(minor) === major);
  const isCurrent = ({ entries }: List) =>
    entries.some((entry) => inReach(entry) && !(from && isNewer(minorOf(from), entry.minor)));
  const holds = ({ entries }: List, wanted: unknown[]) => entries.some(({ minor }) => wanted.includes(minor));

  // A lone match counts only if no more obvious list holds the model's version.
  const evident = all.filter(isEvident);
  const items = all.filter((list) => isEvident(list) || list.entries.every((entry) => itemRow(list.view, entry)));
  // A lone match may continue a list that ends one minor earlier. Both are returned, so that a person is asked.
  const unfinished = evident.filter((list) => from && holds(list, [minors.before(from)]) && !isCurrent(list));
  const isAnyMatch =
    unfinished.length > 0 ||
    !evident.some(({ entries }) => entries.some((it) => inReach(it) && majorOf(it.minor) === major));
  const tiers = [evident, items, isAnyMatch ? all : []];
  const candidates = tiers.find((lists) => lists.some(isCurrent)) ?? tiers.find((lists) => lists.length > 0) ?? [];
  const reached = candidates.flatMap(({ entries }) => entries.filter(inReach));
  if (reached.length === 0) return candidates;

  const { minor: newest } = newestOf(reached);
  const leading = candidates.filter((list) => (from && isCurrent(list)) || holds(list, [newest]));
  const theirs = leading.flatMap(({ entries }) => entries.map(({ minor }) => minor));
  return candidates.filter((list) => holds(list, theirs) || (unfinished.includes(list) && !leading.some(isEvident)));
}

/** Whether this is clearly a list: it has several entries, or its only entry is in an array. */
export function isEvident({ view, entries: [first, second] }: List): boolean {
  return second !== undefined || (first !== undefined && inArray(view, first) !== undefined);
}

/** The entries that are unlike both their neighbours. */
export function oddEntries({ series }: List): Entry[] {
  return series.flatMap(([first, second]) => (first && !second && series.length > 1 ? first.entry : []));
}

/** 1 for oldest first, -1 for newest first, and undefined for neither. */
export function orderOf(entries: Entry[]): 1 | -1 | undefined {
  const steps = entries.slice(1).map((next, index) => compareVersions(next.version, entries[index]?.version ?? ""));
  if (steps.every((step) => step >= 0)) return 1;
  return steps.every((step) => step <= 0) ? -1 : undefined;
}

/** Groups the matches into lists. A series joins the list before it if its versions and position continue that list. */
function allLists(place: PinnedFile, major: string, minors: Minors): List[] {
  const { view, matches } = viewOf(place);
  const all = entriesOf(view, matches, major);
  const isAlone = (entry: Entry) =>
    !inArray(view, entry) &&
    all.every((other) => other === entry || lineStart(view, other.start) !== lineStart(view, entry.start));
  const goesOn = (a: Entry, b: Entry) => {
    if (minors.before(a.minor) !== b.minor && minors.before(b.minor) !== a.minor)
      return majorOf(a.minor) === majorOf(b.minor) && areRows(view, a, b);
    const areLines =
      linesApart(view, a, b) === 1 && firstWord(lineOf(view, a.start)) === firstWord(lineOf(view, b.start));
    return (areLines && isAlone(a) && isAlone(b)) || areSiblings(view, a, b) || areEnumerated(view, a, b);
  };

  const lists: List[] = [];
  for (const series of seriesOf(view, all)) {
    const entries = series.map(({ entry }) => entry);
    const list = lists.at(-1);
    const [a, b] = [list?.entries.at(-1), entries[0]];
    if (list && a && b && goesOn(a, b) && orderOf([...list.entries, ...entries])) {
      list.entries.push(...entries);
      list.series.push(series);
    } else lists.push({ view, entries, series: [series] });
  }
  return lists;
}

/** Whether two entries are on adjacent lines that begin alike, or in adjacent rows of a table. */
function areRows(view: string, a: Entry, b: Entry): boolean {
  const [above, below] = [a, b].map(({ start }) => leadOf(view, start).replace(/\d+/g, "").replace(/\|.*/, "|"));
  return linesApart(view, a, b) === 1 && above === below && !inArray(view, a);
}

/** Whether two entries' lines begin with the same text or bullet, and their parent lines begin with the same word. */
function areSiblings(view: string, a: Entry, b: Entry): boolean {
  const depthOf = (line: string) => indentOf(line) + Number(/^\s*- /.test(line));
  const placeOf = ({ start }: Entry) => {
    const line = lineOf(view, start);
    const above = view.slice(0, lineStart(view, start)).split("\n");
    const parent = above.findLast((it) => it.trim() && depthOf(it) < depthOf(line)) ?? "";
    const lead = leadOf(view, start).replace(/\d+/g, "0");
    return [firstWord(parent), /^\s*(?:#+|[-*+|{])/.exec(lead) ?? lead].join();
  };
  return linesApart(view, a, b) > 0 && placeOf(a) === placeOf(b);
}

/** Whether two entries are in one enumeration, like "1.33 (EOL), 1.34", or follow the same key on one line. */
function areEnumerated(view: string, a: Entry, b: Entry): boolean {
  const between = view.slice(a.end, b.start);
  if (linesApart(view, a, b) > 1 || openBrackets(between) !== 0) return false;
  const [first, second] = [a, b].map(({ start }) => /[a-z]\w+(?=\W+v?$)/i.exec(leadOf(view, start).slice(-50))?.[0]);
  if (first && first === second && !between.includes("\n")) return true;
  const words = between.replace(/<[^<>]*>|["'`*_]|v$/g, "");
  if (/^[\])}]|\n\s*\n|\|\s*\n/.test(words)) return false;
  const hasSuffix = !/[<\n]/.test(between) && markOf(words.replace(/^[\w.+†-]*(?: ?\(.*\))?/, "")) !== undefined;
  return hasSuffix || /^\s*[,|/，、]|[,|/，、]\s*$/.test(words) || hasConjunction(words);
}

/** A line's first word with its indentation. Numbers become 0, so that they compare as equal. */
function firstWord(line: string): string | undefined {
  return /^\s*(?:["<[]*\w+|#+|\S)/.exec(line.replace(/\d+/g, "0"))?.[0];
}

/** Blank lines do not count. */
function linesApart(view: string, a: Entry, b: Entry): number {
  return view.slice(a.end, b.start).match(/\n(?![ \t\r]*\n)/g)?.length ?? 0;
}
