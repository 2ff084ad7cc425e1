import { compareVersions, minorOf } from "../../model/version.ts";
import type { Span } from "../../syntax/span.ts";
import { agrees, type Match, slotText, versionIn } from "../pattern.ts";
import { hasConjunction, markOf, separatorsIn } from "./separators.ts";
import { indentOf, lineEnd, lineOf, lineStart, openBrackets, squeezed } from "./view.ts";

export interface Entry extends Match {
  /** A version, or just a minor. */
  version: string;
  minor: string;
}

/** An entry with all the text that belongs to it, such as its quotes, its bullet or its other keys. */
export interface Member extends Span {
  entry: Entry;
}

/** What stands before and after the match in every member of a series. Spacing may vary. */
interface Frame {
  before: string;
  after: string;
}

const RANGE = /^["'`]?(?:[-–—~:=→…]+>?)["'`]?v?$/;
/** Two matches that are further apart than this cannot be neighbours in a list. */
const LONGEST_GAP = 20_000;

/** Skips a match that holds two different versions, as "1.35 = 0.31" does for the pin "{minor} = {minor}". */
export function entriesOf(view: string, matches: Match[], major: string): Entry[] {
  const entries = matches.flatMap((match) => {
    const version = versionIn(match, major);
    if (!version || !agrees(match, { version })) return [];
    const source = view.slice(match.start, match.end);
    const span = { start: match.start + indentOf(source), end: match.start + source.trimEnd().length };
    return { ...match, ...span, version, minor: minorOf(version) };
  });
  return joinRepeats(view, entries);
}

export function newestOf(entries: Entry[]): Entry {
  return entries.reduce((newest, entry) => (compareVersions(entry.version, newest.version) > 0 ? entry : newest));
}

export function isRepeat(a: Entry, b: Entry): boolean {
  return a.version === b.version && slotText(a, "own") === slotText(b, "own");
}

/** Joins repeated matches of one version into one entry, if the next or previous version repeats in the same way. */
function joinRepeats(view: string, entries: Entry[]): Entry[] {
  const groups: [Entry, ...Entry[]][] = [];
  for (const entry of entries) {
    const group = groups.at(-1);
    if (group && isRepeat(group[0], entry)) group.push(entry);
    else groups.push([entry]);
  }
  const inner = groups.map((group) =>
    JSON.stringify(group.slice(1).map((next, index) => squeezed(view.slice(group[index]?.end, next.start)))),
  );
  return groups.flatMap((group, index) => {
    if (inner[index] !== inner[index - 1] && inner[index] !== inner[index + 1]) return group;
    return { ...group[0], end: group.at(-1)?.end ?? 0, slots: group.flatMap(({ slots }) => slots) };
  });
}

/** Splits the entries into series: members that are alike, with the same separator between them. */
export function seriesOf(view: string, entries: Entry[]): Member[][] {
  const all: Member[][] = [];
  for (let index = 0; index < entries.length; index += all.at(-1)?.length ?? 1) {
    const [first, second] = entries.slice(index, index + 2) as [Entry, Entry?];
    const isNear = second && second.start - first.end < LONGEST_GAP;
    const frames = (isNear ? separatorsIn(view, { start: first.end, end: second.start }) : []).map((separator) => ({
      before: view.slice(separator.end, second?.start),
      after: view.slice(first.end, separator.start),
    }));
    const alone = [{ ...first, entry: first }];
    const tried = frames.map((frame) => seriesFrom(view, entries, index, frame));
    all.push(tried.reduce((longest, series) => (series.length > longest.length ? series : longest), alone));
  }
  return all;
}

function seriesFrom(view: string, entries: Entry[], first: number, frame: Frame): Member[] {
  const members: Member[] = [];
  const gaps: string[] = [];
  for (const [index, entry] of entries.entries()) {
    if (index < first) continue;
    const previous = members.at(-1);
    const start = skip(view, entry.start, frame.before, -1);
    const end = skip(view, entry.end, frame.after, 1);
    if (start < (previous?.end ?? entries[index - 1]?.end ?? 0) || end > (entries[index + 1]?.start ?? view.length))
      break;
    if (previous) {
      const gap = view.slice(previous.end, start);
      if (isRepeat(previous.entry, entry) || !continues(gaps, gap)) break;
      gaps.push(gap);
    }
    members.push({ start, end, entry });
  }
  const [a, b, c] = members;
  return a && b && !c && isRange(view, a, b) ? [] : members;
}

/** Whether `gap` continues a series. Separators must all be alike, except for an "and" before the last member. */
function continues([first, ...others]: string[], gap: string): boolean {
  const mark = markOf(gap);
  if (mark === undefined || first === undefined) return mark !== undefined;
  const isOpen = markOf(others.at(-1) ?? first) === markOf(first);
  return isOpen && (mark === markOf(first) || (hasConjunction(gap) && !hasConjunction(first)));
}

/** As in "1.33 - 1.35", "1.33 to 1.35" and "between 1.33 and 1.35". */
function isRange(view: string, a: Member, b: Member): boolean {
  const [gap, between] = [view.slice(a.end, b.start), view.slice(a.entry.end, b.entry.start)];
  const [first, second] = [a, b].map(({ entry }) => Number(entry.minor.split(".")[1]));
  if (hasConjunction(gap))
    return gap.trim() === "and" && !between.includes("=") && Math.abs(Number(first) - Number(second)) > 1;
  return /^ +\w+ +$/.test(gap) || (!between.includes("\n") && RANGE.test(squeezed(between)));
}

/** The offset after skipping `expected` in the direction `step`, ignoring spaces. ±Infinity if the text differs. */
function skip(view: string, offset: number, expected: string, step: 1 | -1): number {
  let at = step > 0 ? offset : offset - 1;
  for (let index = 0; index < expected.length; index++) {
    const character = expected.at(step > 0 ? index : -1 - index) ?? "";
    if (/\s/.test(character)) continue;
    while (/\s/.test(view[at] ?? "")) at += step;
    if (view[at] !== character) return step * Infinity;
    at += step;
  }
  return step > 0 ? at : at + 1;
}

/** The entry's lines, including nested lines and their closing bracket, but without a trailing separator. */
export function rowOf(view: string, entry: Entry): Member | undefined {
  const indent = indentOf(lineOf(view, entry.start));
  const start = lineStart(view, entry.start) + indent;
  let end = lineEnd(view, entry.end);
  for (const { 0: line, index } of view.slice(end).matchAll(/^.*\S.*/gm)) {
    const closes = indentOf(line) === indent && openBrackets(view.slice(start, end)) > 0 && /^\s*[\])}]/.test(line);
    if (indentOf(line) <= indent && !closes) break;
    end = lineEnd(view, entry.end) + index + line.length;
  }
  const row = view
    .slice(start, end)
    .trimEnd()
    .replace(/[,;]?[ \t]*\\?$/, "");
  return openBrackets(row) === 0 ? { start, end: Math.max(start + row.length, entry.end), entry } : undefined;
}
