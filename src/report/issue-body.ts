import { digest } from "../digest.ts";
import { lineEndingOf } from "../files.ts";
import { outlineOf, within } from "../syntax/markdown-outline.ts";
import type { IssueSections } from "./issue.ts";

/** A line as the bot last wrote it: the length and digest of its text, and whether the bot ticked its box. */
type WrittenLine = [length: number, digest: string, ticked: boolean];
type WrittenLines = Partial<Record<string, WrittenLine[]>>;

interface IssueBody {
  body: string;
  written: WrittenLines;
}

const BOX = /^(\s*- )\[[ xX]\]/;
const LIST_ITEM = /^\s*[*+-] /;
/** A prefix that marks a line during the merge, so that the line cannot match one of the bot's. */
const MASK = "\0";

/**
 * A three-way merge of the body, the bot's earlier lines and its new lines. The bot's lines are updated in place.
 * People's lines, ticks and appended text stay. A line that a person deleted comes back only if its text has changed.
 */
export function mergeIssueBody(body: string, written: WrittenLines, wanted: IssueSections, order: string[]): IssueBody {
  const lines = body === "" ? [] : maskedLines(body);
  const nowWritten = { ...written };
  for (const section of order) {
    const texts = wanted[section];
    if (!texts) continue;
    const before = written[section] ?? [];
    // A one-line section keeps its line when the text changes. The items of a list are matched by their text.
    const isOneLine = texts.length === 1 && before.length === 1 && section !== "followUps";
    const earlier = (text: string) => before.find((entry) => isOneLine || isSameText(entry, text));
    for (const entry of before) if (!texts.some((text) => earlier(text) === entry)) removeIfUntouched(lines, entry);

    const entries: WrittenLine[] = [];
    nowWritten[section] = entries;
    for (const text of new Set(texts)) {
      entries.push(put(lines, text, earlier(text), () => placeFor(section, order, lines, nowWritten)));
    }
  }
  const unmasked = lines.map((line) => (line.startsWith(MASK) ? line.slice(1) : line));
  return { body: unmasked.join(lineEndingOf(body)), written: nowWritten };
}

/** A line inside code or a comment is a person's, even when it is a copy of the bot's. */
function maskedLines(body: string): string[] {
  if (!/```|~~~|<!--/.test(body)) return body.split(/\r?\n/);
  const { code, comments } = outlineOf(body);
  const isVerbatim = within([...code, ...comments]);
  // Tests the line break before each line, since a line of the bot's may itself begin with a code span.
  return body.replace(/\n/g, (_, offset) => (isVerbatim(offset) ? `\n${MASK}` : "\n")).split(/\r?\n/);
}

const unticked = (line: string) => line.replace(BOX, "$1[ ]");
const isTicked = (line: string) => unticked(line) !== line;
const fingerprint = (line: string): WrittenLine => [line.length, digest(unticked(line)), isTicked(line)];
const isSameText = ([, expected]: WrittenLine, line: string) => digest(unticked(line)) === expected;

/** The index of the bot's line, or else of that line with a person's words appended. -1 if neither exists. */
function locate(lines: string[], entry: WrittenLine): number {
  const [length] = entry;
  const exact = lines.findIndex((line) => isSameText(entry, line));
  return exact >= 0
    ? exact
    : lines.findIndex((line) => line[length] === " " && isSameText(entry, line.slice(0, length)));
}

/**
 * The index for a new line: below the bot's last line in this or an earlier section. If there is none, it is above the
 * bot's first line, or else at the end of the body.
 */
function placeFor(section: string, order: string[], lines: string[], written: WrittenLines): number {
  const linesOf = (sections: string[]) =>
    sections
      .flatMap((name) => written[name] ?? [])
      .map((entry) => locate(lines, entry))
      .filter((index) => index >= 0);
  const above = linesOf(order.slice(0, order.indexOf(section) + 1)).at(-1);
  return above === undefined ? (linesOf(order)[0] ?? lines.length) : above + 1;
}

function put(lines: string[], text: string, old: WrittenLine | undefined, place: () => number): WrittenLine {
  const index = old ? locate(lines, old) : lines.findIndex((line) => unticked(line) === unticked(text));
  const line = lines[index];
  if (line === undefined) {
    if (!old || !isSameText(old, text)) insert(lines, place(), text);
    return fingerprint(text);
  }
  const [length, , botTicked] = old ?? fingerprint(unticked(text));
  const personsBox = isTicked(line) === botTicked ? undefined : BOX.exec(line)?.[0];
  lines[index] = (personsBox ? text.replace(BOX, personsBox) : text) + line.slice(length);
  // If a person changed the box, the bot's earlier tick is recorded, so that the next merge still sees the change.
  return [text.length, digest(unticked(text)), personsBox ? botTicked : isTicked(text)];
}

function removeIfUntouched(lines: string[], entry: WrittenLine): void {
  const index = lines.findIndex((line) => isSameText(entry, line) && isTicked(line) === entry[2]);
  if (index < 0) return;
  const leavesGap = lines[index - 1] === "" && !lines[index + 1];
  lines.splice(leavesGap ? index - 1 : index, leavesGap ? 2 : 1);
}

/** Inserts a line with a blank line on either side, except between list items. */
function insert(lines: string[], index: number, text: string): void {
  const gapTo = (neighbour?: string) => (!neighbour || (LIST_ITEM.test(neighbour) && LIST_ITEM.test(text)) ? [] : [""]);
  lines.splice(index, 0, ...gapTo(lines[index - 1]), text, ...gapTo(lines[index]));
}
