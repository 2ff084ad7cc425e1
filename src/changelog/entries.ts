import type { ChangelogSettings } from "../config/changelog.ts";
import { UserError } from "../errors.ts";
import { type FileEdit, lineAt, readText } from "../files.ts";
import type { Finding } from "../model/finding.ts";
import { type Branch, type Edited, updateBranch } from "./branch.ts";
import { addEntry, addSection } from "./document.ts";
import { findSection, startOf } from "./outline.ts";
import { breakingEntry, fill, type News, releaseEntry } from "./wording.ts";

export function readChangelog(root: string, { file }: ChangelogSettings): string {
  const text = readText(root, file);
  if (text === undefined) throw new UserError(`The changelog "${file}" does not exist. Correct \`changelog.file\`.`);
  return text;
}

/** Adds the missing entries to the changelog. An entry that people have reworded is not added again. */
export function updateChangelog(
  before: string,
  settings: ChangelogSettings,
  news: News,
  branch?: Branch,
): { edits: FileEdit[]; followUps: Finding[] } {
  const { text, followUps } = branch ? onBranch(before, settings, news, branch) : addEntries(before, settings, news);
  return { edits: text === before ? [] : [{ path: settings.file, content: text }], followUps };
}

function onBranch(before: string, settings: ChangelogSettings, news: News, branch: Branch): Edited {
  const updated = updateBranch(before, settings, news, branch);
  if (updated) return updated;
  // An earlier run wrote the entry if the base has a place for it. As none shows now, people have put it in their words.
  const wasWritten = branch.hasRunBefore && addEntries(branch.base, settings, news).followUps.length === 0;
  return wasWritten ? { text: before, followUps: [] } : addEntries(before, settings, news);
}

function addEntries(before: string, settings: ChangelogSettings, news: News): Edited {
  const { file, section, newSection } = settings;
  const breaking = breakingEntry(settings, news);
  const entries = [releaseEntry(settings, news), ...(breaking.details.length > 0 ? [breaking] : [])];
  const heading = newSection && fill(newSection, news);
  const text = heading
    ? addSection(before, heading, entries)
    : entries.reduce<string | undefined>((edited, entry) => edited && addEntry(edited, section, entry), before);
  if (text) return { text, followUps: [] };

  const found = heading ? undefined : findSection(before, section);
  const reason = heading
    ? `\`${heading}\` is there already, or has no sure place`
    : found
      ? `it is not clear where the section \`${section}\` ends`
      : `no heading of an unreleased section contains \`${section}\``;
  const line = found && lineAt(before, startOf(found.heading));
  return {
    text: before,
    followUps: [{ text: `Add the changelog entry "${entries[0]?.text}": ${reason}.`, file, line }],
  };
}
