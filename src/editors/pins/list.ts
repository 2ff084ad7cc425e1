import { type ListSettings, listOf, type Pin } from "../../config/pins.ts";
import { UserError } from "../../errors.ts";
import { lineAt } from "../../files.ts";
import { compareVersions, isNewer, isPrerelease, minorOf } from "../../model/version.ts";
import { insertEntry, linesOf, onOneLine, removeEntry } from "./layout.ts";
import { type Minors, majorOf } from "./minors.ts";
import { findMatches, type Match, replaceSpan, rewrite, slotText, type Values, versionIn } from "./pattern.ts";
import type { PinnedFile } from "./read.ts";

export interface Entry extends Match {
  /** A version, or just a minor. */
  version: string;
  minor: string;
}

/** Where one pin goes from and to. */
export interface Move {
  from: string;
  to: string;
  own?: string;
  minors: Minors;
}

/** Two entries of one minor are neighbours, unless a line with words or a pair of brackets stands between them. */
const BETWEEN_LISTS = /\n[^\n]*\w[^\n]*\n|\][^[]*\[[\s"']*$/;

/** The lists in a file. Where a minor comes up again further on, a second list has begun. */
export function listsIn(pin: Pin, { file, text, matches }: PinnedFile, major: string): Entry[][] {
  const lists = split(text, entriesOf(matches, major));
  for (const entries of lists) {
    const stray = lists.length > 1 && entries.length === 1 && entries.find((it) => linesOf({ text, entries }, it));
    const crowded = entries.find((entry, index) => hasMoreOnLine(text, entry, entries[index + 1]));
    const odd = stray || crowded;
    if (!odd) continue;
    const problem = stray
      ? "apart from its list. Add text around it, so that it matches only entries"
      : "only a part of an entry. Widen it to the whole entry, with {*} for what varies";
    throw new UserError(`On line ${lineAt(text, odd.start)} of "${file}", the pin "${pin.match}" matches ${problem}.`);
  }
  return lists;
}

function entriesOf(matches: Match[], major: string): Entry[] {
  return matches.flatMap((match) => {
    const version = versionIn(match, major);
    return version ? { ...match, version, minor: minorOf(version) } : [];
  });
}

function split(text: string, entries: Entry[]): Entry[][] {
  const gapBefore = (index: number) => text.slice(entries[index - 1]?.end, entries[index]?.start);
  for (const [index, { minor }] of entries.entries()) {
    const earlier = entries.slice(0, index).findLastIndex((entry) => entry.minor === minor);
    if (earlier < 0 || (earlier === index - 1 && !BETWEEN_LISTS.test(gapBefore(index)))) continue;
    let widest = index;
    for (let at = earlier + 1; at < index; at++) if (gapBefore(at).length > gapBefore(widest).length) widest = at;
    return [entries.slice(0, widest), ...split(text, entries.slice(widest))];
  }
  return [entries];
}

/** A digest or another value between two entries belongs to one of them, and must not be copied as their separator. */
function hasMoreOnLine(text: string, entry: Entry, next: Entry | undefined): boolean {
  return (
    next !== undefined && onOneLine(text, entry, next) && /\b\d|[a-f\d]{32}/.test(text.slice(entry.end, next.start))
  );
}

export function newestOf(entries: Entry[]): Entry {
  return entries.reduce((newest, entry) => (compareVersions(entry.version, newest.version) > 0 ? entry : newest));
}

/** The unbroken run of minors that ends at the newest, newest first. */
function runOf(entries: Entry[], minors: Minors): string[] {
  const listed = [...new Set(entries.map(({ minor }) => minor))].sort(compareVersions).reverse();
  const gap = listed.findIndex((minor, index) => minors.between(minor, listed[index - 1] ?? minor).length > 1);
  return gap < 0 ? listed : listed.slice(0, gap);
}

/** The file's text with each of its lists brought up to date. */
export function moveLists(pin: Pin, place: PinnedFile, move: Move): string {
  const lists = listsIn(pin, place, majorOf(move.from));
  // From the last to the first, so that an edit shifts no list that is still to come.
  return lists.reduceRight((text, _, index) => {
    const start = lists[index - 1]?.at(-1)?.end ?? 0;
    const tail =
      text.length - (findMatches(pin.match, text)[lists.slice(0, index + 1).flat().length]?.start ?? text.length);
    const entriesIn = (edited: string) =>
      entriesOf(findMatches(pin.match, edited), majorOf(move.from)).filter(
        (entry) => entry.start >= start && entry.end <= edited.length - tail,
      );
    return moveList(text, entriesIn, listOf(pin) ?? {}, move);
  }, place.text);
}

function moveList(original: string, entriesIn: (text: string) => Entry[], settings: ListSettings, move: Move): string {
  let text = original;
  const missing = missingMinors(entriesIn(text), move);
  for (const minor of missing) {
    const version = minor === minorOf(move.to) ? move.to : move.minors.newestPatch(minor);
    text = addMinor(text, entriesIn, minor, { version, own: move.own });
  }

  // Only a new minor pushes an old one out: a patch release ends no support.
  const dropped = missing.length > 0 ? runOf(entriesIn(text), move.minors).slice(settings.keep ?? Infinity) : [];
  for (;;) {
    const entries = entriesIn(text);
    const entry = entries.find(({ minor }) => dropped.includes(minor));
    if (!entry) break;
    text = removeEntry({ text, entries }, entry);
  }

  for (const { entry, values } of newerPatches(entriesIn(text), settings, move).reverse())
    text = replaceSpan(text, entry, rewrite(text, entry, values));
  return text;
}

function missingMinors(entries: Entry[], { from, to, minors }: Move): string[] {
  const newest = newestOf(entries);
  // A list that fell behind catches up, unless that would credit this release of the repository with older minors.
  const catchesUp = isNewer(minorOf(from), newest.minor) && slotText(newest, "own") === undefined;
  return minors
    .between(catchesUp ? newest.minor : from, to)
    .filter((minor) => entries.every((entry) => entry.minor !== minor))
    .filter((minor) => entries.some((entry) => isNewer(minor, entry.minor)));
}

/** Copies the entry before this minor, or each of them where a matrix has several. */
function addMinor(original: string, entriesIn: (text: string) => Entry[], minor: string, values: Values): string {
  const listed = entriesIn(original);
  const model = newestOf(listed.filter((entry) => isNewer(minor, entry.minor)));
  const others = listed.filter((entry) => entry.minor !== model.minor);
  const reference = others.length > 0 ? newestOf(others) : model;
  const ascends = reference === model || isNewer(model.minor, reference.minor) === model.start > reference.start;
  const isModel = (entry: Entry) =>
    entry.version === model.version && slotText(entry, "own") === slotText(model, "own");

  let text = original;
  for (const index of listed.filter(isModel).keys()) {
    const entries = entriesIn(text);
    const anchor = ascends
      ? entries.findLast((entry) => entry.minor === model.minor || entry.minor === minor)
      : entries.find((entry) => entry.minor === model.minor);
    const of = entries.filter(isModel)[index];
    if (of && anchor) text = insertEntry({ text, entries }, { of, values, anchor, side: ascends ? "after" : "before" });
  }
  return text;
}

/** The entries that move to a newer patch of their minor, in the order of the text. */
export function newerPatches(entries: Entry[], settings: ListSettings, move: Move): { entry: Entry; values: Values }[] {
  const { from, to, own, minors } = move;
  const run = settings.patches ? runOf(entries, minors) : [];
  const isPatch = from !== minorOf(from) && minorOf(from) === minorOf(to) && from !== to;
  return entries.flatMap((entry) => {
    const isTarget = entry.minor === minorOf(to);
    const version = isTarget ? to : minors.newestPatch(entry.minor);
    const moves = run.includes(entry.minor) || (isTarget && (isPatch || isPrerelease(entry.version)));
    const isOutdated = entry.version !== entry.minor && isNewer(version, entry.version);
    const isLatest = entry.version === newestOf(entries.filter(({ minor }) => minor === entry.minor)).version;
    return moves && isOutdated && isLatest ? { entry, values: { version, own: isTarget ? own : undefined } } : [];
  });
}
