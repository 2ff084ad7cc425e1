import { fillTemplate } from "../../config/template.ts";
import { minorOf } from "../../model/version.ts";
import { isChangelog, pathDepth } from "../file-kinds.ts";
import type { PastUpgrades } from "../history/upgrades.ts";
import { changedLines, splitLines } from "../lines.ts";
import type { OwnHabit } from "./own-version.ts";
import { withPlaceholders } from "./spelling.ts";

export interface ChangelogHabit {
  file: string;
  newSection: string;
}

/**
 * Learns the heading that each upgrade gets in a changelog with no "Unreleased" section. Placeholders must cover all
 * its numbers, so a heading with a date is left to people. The previous upgrade's heading also counts as proof, since
 * release notes often come in a later commit.
 */
export function learnChangelog(
  { upstream, last, previous }: PastUpgrades,
  own: OwnHabit | undefined,
  today: Map<string, string>,
): { habit: ChangelogHabit; added: string[] } | undefined {
  const withoutNumbers = (heading = "") => heading.replace(/\d+/g, "0");
  for (const [file, text] of [...today].filter(([file]) => isChangelog(file) && pathDepth(file) === 1)) {
    const headings = splitLines(text).filter((line) => /^#{1,6} .*(\d\.\d|unreleased)/i.test(line));
    const edited = last.edited.find((edit) => edit.file === file);
    const addedLines = edited ? changedLines(edited.before, edited.after).added : [];
    for (const heading of headings.filter((line) => withoutNumbers(line) === withoutNumbers(headings[0]))) {
      const newSection = withPlaceholders(heading, {
        upstream,
        minor: minorOf(last.to),
        own: own?.to,
        fixedPatch: false,
      });
      const spell = (version: string, ownVersion?: string) => fillTemplate(newSection, { version, own: ownVersion });
      if (newSection === heading || /[1-9]/.test(newSection) || spell(last.to, own?.to) !== heading) continue;
      const added = addedLines.filter((line) => line === heading);
      const isHabit = added.length > 0 || (previous && headings.includes(spell(previous.to, own?.from)));
      if (isHabit) return { habit: { file, newSection }, added };
    }
  }
  return undefined;
}
