import type { ChangelogSettings } from "../config/changelog.ts";
import { lineAt } from "../files.ts";
import { difference } from "../lists.ts";
import type { Finding } from "../model/finding.ts";
import { minorOf } from "../model/version.ts";
import { addEntry, type ChangelogEntry, itemFor, linesOf, withItemReplaced, withoutListItem } from "./document.ts";
import { findSection, sourceOf, startOf } from "./outline.ts";
import { breakingEntry, fill, isRemovalLine, type News, namesIn, releaseEntry } from "./wording.ts";

/** A branch on which the changelog has been edited before, by the bot or by people. */
export interface Branch {
  /** The changelog of the base branch. */
  base: string;
  /** The version that the bot's last run wrote an entry for. */
  earlierVersion?: string;
  /** An earlier run had the same section to write to, and its edits are still on the branch. */
  hasRunBefore: boolean;
  /** The last run failed before it could list the breaking changes. Otherwise, a missing list was deleted by people. */
  hasFailed: boolean;
  /** Whether `news` also includes the removals that earlier runs made on the branch. */
  isComplete: boolean;
}

export interface Edited {
  text: string;
  followUps: Finding[];
}

/** Brings the entries on a branch up to date, and leaves people's wording alone. Undefined if no entry shows. */
export function updateBranch(
  before: string,
  settings: ChangelogSettings,
  news: News,
  branch: Branch,
): Edited | undefined {
  const { file, newSection } = settings;
  const onBase = new Set(linesOf(branch.base));
  const mentions = (text: string, words: string[]) =>
    linesOf(text).findIndex((line) => !onBase.has(line) && words.some((word) => hasWord(line, word))) + 1;
  const earlier = { ...news, version: branch.earlierVersion ?? news.version };
  const name = newSection ? fill(newSection, earlier).replace(/^#+ +|\n[\s\S]*/g, "") : settings.section;
  const find = (text: string, entry: ChangelogEntry) => {
    const section = findSection(text, name);
    return section && itemFor(text, section, entry);
  };

  const item = find(before, releaseEntry(settings, earlier));
  const clues = [minorOf(news.version), news.codeName, news.issue && `#${news.issue}`].filter(
    (clue) => typeof clue === "string",
  );
  if (!item && !mentions(before, clues)) return undefined;
  const hasMoved = earlier.version !== news.version;
  const isPlain = item && linesOf(sourceOf(before, item)).length === 1;
  let text = hasMoved && isPlain ? withItemReplaced(before, item, releaseEntry(settings, news)) : before;
  const followUps: Finding[] = [];

  const breaking = breakingEntry(settings, news);
  const list = settings.breakingHeading && find(text, breaking);
  const names = breaking.details.flatMap((line) => line.match(/\w+(?=(?:\(\))?`(?:,|$| \())/g) ?? []);
  if (!list && branch.hasFailed && breaking.details.length > 0 && !mentions(text, names)) {
    const edited = addEntry(text, name, breaking);
    if (!edited) followUps.push({ text: "Add what this upgrade breaks to the changelog.", file });
    text = edited ?? text;
  } else if (list && branch.isComplete) {
    // People's commits may have kept a class that an earlier run listed as removed.
    const details = linesOf(sourceOf(text, list))
      .slice(1)
      .map((line) => line.replace(/^\s*[*+-] +/, ""));
    if (details.every((line) => isRemovalLine(line) || breaking.details.includes(line)))
      text = breaking.details.length > 0 ? withItemReplaced(text, list, breaking) : withoutListItem(text, list);
    else followUps.push(...wronglyListed(details, breaking.details, { file, line: lineAt(text, startOf(list)) }));
  }

  const line = hasMoved && mentions(text, [earlier.version]);
  if (line) followUps.push({ text: `Update the changelog, whose entry still names v${earlier.version}.`, file, line });
  return { text, followUps };
}

function wronglyListed(listed: string[], wanted: string[], place: Omit<Finding, "text">): Finding[] {
  const kept = difference(namesIn(listed), namesIn(wanted)).map((name) => `\`${name}\``);
  const text = `Correct the changelog's list of removals. What stays after all: ${kept.join(", ")}.`;
  return kept.length > 0 ? [{ text, ...place }] : [];
}

/** Whether the line has `word` by itself, so that 1.3 matches neither 1.30 nor 2.1.3. */
function hasWord(line: string, word: string): boolean {
  const parts = line.split(word);
  return parts.some((rest, index) => index > 0 && !/^\w/.test(rest) && !/\d\.?$/.test(parts[index - 1] ?? ""));
}
