import type { Pin } from "../config/pins.ts";
import { UserError } from "../errors.ts";
import { lineAt } from "../files.ts";
import { compareVersions, majorOf, minorOf } from "../model/version.ts";
import { linesOf, onOneLine, standsInBrackets } from "./layout.ts";
import { agrees, type Match, type PinnedFile, versionIn } from "./pattern.ts";

export interface Entry extends Match {
  /** A version, or just a minor. */
  version: string;
  minor: string;
}

const COMMENTS = /(?<=\s)(?:#|\/\/).*/g;
const INDENT_AND_KEY = /^[ \t]*(?:[\w "'.-]+[:=])?/;
const LINE_WITH_WORDS = /\n.*\w.*\r?\n/;
const NEW_BRACKETS = /\][^[]*\[[\s"']*[\w./:@-]*$/;

/**
 * The lists that a pin matches in a file. A match that stands apart from every list, such as a tool's version
 * further down a workflow, is in none of them.
 * Nor is a second list with another major, which is some other project's.
 */
export function listsIn(pin: Pin, { file, text, matches }: PinnedFile, major: string): Entry[][] {
  const refuse = (match: Match, problem: string) =>
    new UserError(`On line ${lineAt(text, match.start)} of "${file}", the pin "${pin.match}" matches ${problem}.`);
  const entries = entriesOf(matches, major);
  const groups = splitByShape(text, entries).flatMap((group) => splitAtRepeats(text, group));
  const lists = groups.filter(
    ([first, next]) => groups.length === 1 || next || (first && standsInBrackets(text, first)),
  );
  if (matches[0] && entries.length === 0)
    throw refuse(matches[0], "two versions at once. Put {*} for the one that varies");
  if (entries[0] && lists.length === 0)
    throw refuse(entries[0], "one of several places that are not alike. Narrow it to the entries of the list");
  const followed = lists.filter((list) => majorOf(newestOf(list).version) === major);
  const partial = followed.flatMap((list) =>
    list.filter((entry, index) => hasMoreOnLine(text, entry, list[index + 1])),
  );
  if (partial[0])
    throw refuse(partial[0], "only a part of an entry. Widen it to the whole entry, with {*} for what varies");
  return followed.length > 0 ? followed : lists;
}

/** A match that spells two different versions, as "1.35 = 0.31" does for "{minor} = {minor}", is no entry. */
export function entriesOf(matches: Match[], major: string): Entry[] {
  return matches.flatMap((match) => {
    const version = versionIn(match, major);
    return version && agrees(match, { version }) ? { ...match, version, minor: minorOf(version) } : [];
  });
}

export function newestOf(entries: Entry[]): Entry {
  return entries.reduce((newest, entry) => (compareVersions(entry.version, newest.version) > 0 ? entry : newest));
}

function splitByShape(text: string, entries: Entry[]): Entry[][] {
  const separators = new Set(
    entries.flatMap((entry, index) => {
      const next = entries[index + 1];
      return next && onOneLine(text, entry, next) ? wordsBetween(text, entry, next) : [];
    }),
  );
  const areApart = (first: Entry, second: Entry) => {
    if (onOneLine(text, first, second)) return false;
    const [above, below] = [linesOf({ text, entries }, first), linesOf({ text, entries }, second)];
    if (!above || !below || standsInBrackets(text, first) || standsInBrackets(text, second)) {
      const words = wordsBetween(text, first, second);
      const areRows = above && below && leadOf(text, first) === leadOf(text, second);
      return !areRows && words !== "" && !separators.has(words);
    }
    const [one, other] = [leadOf(text, first), leadOf(text, second)];
    const isInterrupted = /\w/.test(text.slice(above.end, below.start).replace(COMMENTS, ""));
    return (
      one.trim() !== other.trim() &&
      (isInterrupted || INDENT_AND_KEY.exec(one)?.[0] !== INDENT_AND_KEY.exec(other)?.[0])
    );
  };
  const groups: Entry[][] = [];
  for (const [index, entry] of entries.entries()) {
    const previous = entries[index - 1];
    if (!previous || areApart(previous, entry)) groups.push([]);
    groups.at(-1)?.push(entry);
  }
  return groups;
}

/** What stands before an entry on its line, less the numbers, which differ from row to row. */
function leadOf(text: string, { start }: Entry): string {
  return text.slice(text.lastIndexOf("\n", start) + 1, start).replace(/\d+|^\xEF\xBB\xBF/g, "");
}

/** Leaves out comments, and what clings to either entry, like the v of v1.35. */
function wordsBetween(text: string, first: Entry, second: Entry): string {
  return text
    .slice(first.end, second.start)
    .replace(COMMENTS, "")
    .replace(/^[\w./:@-]+|(?<![\w./:@-])[\w./:@-]+$|\W/g, "");
}

/** Where a minor comes up again further on, a second list has begun: at the widest gap between the two. */
function splitAtRepeats(text: string, entries: Entry[]): Entry[][] {
  const gapBefore = (index: number) => text.slice(entries[index - 1]?.end, entries[index]?.start);
  for (const [index, entry] of entries.entries()) {
    const earlier = entries.slice(0, index).findLastIndex(({ minor }) => minor === entry.minor);
    const previous = entries[index - 1];
    if (earlier < 0 || !previous) continue;
    const gap = text.slice(linesOf({ text, entries }, previous)?.end ?? previous.end, entry.start);
    if (earlier === index - 1 && !LINE_WITH_WORDS.test(gap) && !NEW_BRACKETS.test(gapBefore(index))) continue;
    let widest = index;
    for (let at = earlier + 1; at < index; at++) if (gapBefore(at).length > gapBefore(widest).length) widest = at;
    return [entries.slice(0, widest), ...splitAtRepeats(text, entries.slice(widest))];
  }
  return [entries];
}

/** A digest or another value between two entries belongs to one of them, and must not be copied as their separator. */
function hasMoreOnLine(text: string, entry: Entry, next: Entry | undefined): boolean {
  if (!next || !onOneLine(text, entry, next)) return false;
  return /\b\d|[a-f\d]{32}/.test(text.slice(entry.end, next.start));
}
