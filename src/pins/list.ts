import { type ListSettings, listOf, type Pin } from "../config/pins.ts";
import { compareVersions, isNewer, isPrerelease, majorOf, minorOf } from "../model/version.ts";
import { type Entry, entriesOf, listsIn, newestOf } from "./entries.ts";
import { insertEntry, removeEntry } from "./layout.ts";
import type { Minors } from "./minors.ts";
import { findMatches, type PinnedFile, replaceSpan, rewrite, slotText, type Values } from "./pattern.ts";

/** Where one pin goes from and to. */
interface Move {
  from: string;
  to: string;
  own?: string;
  minors: Minors;
}

/** The unbroken run of minors that ends at the newest, newest first. */
export function runOf(entries: Entry[], minors: Minors): string[] {
  const listed = [...new Set(entries.map(({ minor }) => minor))].sort(compareVersions).reverse();
  const gap = listed.findIndex((minor, index) => minors.between(minor, listed[index - 1] ?? minor).length > 1);
  return gap < 0 ? listed : listed.slice(0, gap);
}

/** The file's text with each of its lists brought up to date. */
export function moveLists(pin: Pin, place: PinnedFile, move: Move): string {
  const major = majorOf(move.from);
  const matchesIn = (text: string) => entriesOf(findMatches(pin.match, text), major);
  // From the last to the first, so that the number of matches above a list stays the same while it is edited.
  return listsIn(pin, place, major).reduceRight((text, list) => {
    const above = entriesOf(place.matches, major).findIndex(({ start }) => start === list[0]?.start);
    const below = matchesIn(text).length - above - list.length;
    return moveList(text, (edited) => matchesIn(edited).slice(above, -below || undefined), listOf(pin) ?? {}, move);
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
