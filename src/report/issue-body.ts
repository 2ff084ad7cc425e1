import { digest } from "../digest.ts";
import { lineEndingOf } from "../workspace/files.ts";
import { type IssueSections, SECTIONS, type Section } from "./issue.ts";

/** A line as the bot last wrote it: the length and digest of its text, and whether the bot ticked its box. */
export type WrittenLine = [length: number, digest: string, ticked: boolean];
export type WrittenLines = Partial<Record<Section, WrittenLine[]>>;

const BOX = /^(\s*- )\[[ xX]\]/;
const LIST_ITEM = /^\s*[*+-] /;

/**
 * A three-way merge of the body, what the bot wrote before, and what it would write now. The bot's own lines are
 * updated in place. People's lines, their ticks and what they appended stay, and what they deleted stays deleted
 * until there is news in it.
 */
export function mergeIssueBody(
  body: string,
  written: WrittenLines,
  wanted: IssueSections,
): { body: string; written: WrittenLines } {
  const lines = body === "" ? [] : body.split(/\r?\n/);
  const nowWritten = { ...written };
  let cursor: number | undefined;

  for (const section of SECTIONS) {
    const before = written[section] ?? [];
    const texts = wanted[section];
    if (!texts) {
      for (const index of before.map((entry) => locate(lines, entry))) if (index >= 0) cursor = index;
      continue;
    }
    // A section of one line is that same line even when its text changes. In a list, an item is known by its text.
    const isSlot = texts.length === 1 && before.length === 1 && section !== "followUps";
    const earlier = (text: string) => before.find((entry) => isSlot || entry[1] === fingerprint(text)[1]);
    for (const entry of before.filter((old) => !texts.some((text) => earlier(text) === old))) {
      const removedAt = removeIfUntouched(lines, entry);
      if (cursor !== undefined && removedAt.index < cursor) cursor -= removedAt.count;
    }
    nowWritten[section] = [...new Set(texts)].map((text) => {
      const old = earlier(text);
      const index = locate(lines, old ?? fingerprint(text));
      if (index >= 0) {
        cursor = index;
        return rewrite(lines, index, old ?? fingerprint(text), text);
      }
      if (old?.[1] !== fingerprint(text)[1]) cursor = insert(lines, cursor ?? firstOwnLine(lines, written) - 1, text);
      return fingerprint(text);
    });
  }
  return { body: lines.join(lineEndingOf(body)), written: nowWritten };
}

/** The body of a new issue. */
export function renderIssueBody(sections: IssueSections): string {
  return mergeIssueBody("", {}, sections).body;
}

const unticked = (line: string) => line.replace(BOX, "$1[ ]");
const isTicked = (line: string) => unticked(line) !== line;

function fingerprint(line: string): WrittenLine {
  return [line.length, digest(unticked(line)), isTicked(line)];
}

/** The line itself or, failing that, the line with something appended. */
function locate(lines: string[], [length, expected]: WrittenLine): number {
  const starts = (line: string) => line.length >= length && digest(unticked(line).slice(0, length)) === expected;
  const exact = lines.findIndex((line) => line.trimEnd().length === length && starts(line));
  return exact >= 0 ? exact : lines.findIndex(starts);
}

function firstOwnLine(lines: string[], written: WrittenLines): number {
  const indexes = Object.values(written)
    .flat()
    .map((entry) => locate(lines, entry));
  return Math.min(lines.length, ...indexes.filter((index) => index >= 0));
}

function rewrite(lines: string[], index: number, [length, , botTicked]: WrittenLine, text: string): WrittenLine {
  const line = lines[index] ?? "";
  const isPersonsTick = isTicked(line) !== botTicked;
  const box = BOX.exec(line)?.[0];
  lines[index] = (isPersonsTick && box ? text.replace(BOX, box) : text) + line.slice(length);
  // Remembering the bot's older tick keeps the person's recognisable as theirs.
  return [text.length, digest(unticked(text)), isPersonsTick ? botTicked : isTicked(text)];
}

function removeIfUntouched(lines: string[], entry: WrittenLine): { index: number; count: number } {
  const index = locate(lines, entry);
  const line = lines[index];
  if (line?.trimEnd().length !== entry[0] || isTicked(line) !== entry[2]) return { index, count: 0 };
  const leavesGap = lines[index - 1] === "" && !lines[index + 1];
  return { index, count: lines.splice(leavesGap ? index - 1 : index, leavesGap ? 2 : 1).length };
}

/** Inserts below a line, with a blank line on either side unless it continues a list. Returns the new line's index. */
function insert(lines: string[], after: number, text: string): number {
  const gapTo = (neighbour?: string) => (!neighbour || (LIST_ITEM.test(neighbour) && LIST_ITEM.test(text)) ? [] : [""]);
  const lead = gapTo(lines[after]);
  lines.splice(after + 1, 0, ...lead, text, ...gapTo(lines[after + 1]));
  return after + 1 + lead.length;
}
