import type { ChangelogSettings } from "../config/changelog.ts";
import { fillTemplate, type TemplateValues } from "../config/template.ts";
import { UserError } from "../errors.ts";
import { type FileEdit, readText } from "../files.ts";
import { groupBy } from "../lists.ts";
import { plain } from "../markdown.ts";
import { nameOf, packageOf } from "../model/definitions.ts";
import type { Finding } from "../model/finding.ts";
import type { Removals } from "../model/removals.ts";
import { addEntry, addSection, type ChangelogEntry } from "./document.ts";

interface News extends TemplateValues, Partial<Removals> {
  isPatch: boolean;
}

export function readChangelog(root: string, { file }: ChangelogSettings): string {
  const text = readText(root, file);
  if (text === undefined) throw new UserError(`The changelog "${file}" does not exist. Correct \`changelog.file\`.`);
  return text;
}

export function updateChangelog(
  text: string,
  settings: ChangelogSettings,
  news: News,
): { edits: FileEdit[]; followUps: Finding[] } {
  const { file, section, newSection } = settings;
  const entries = entriesFor(settings, news);
  const heading = newSection && fill(newSection, news);
  const content = heading
    ? addSection(text, heading, entries)
    : entries.reduce<string | undefined>((edited, entry) => edited && addEntry(edited, section, entry), text);
  if (content) return { edits: [{ path: file, content }], followUps: [] };
  const reason = heading ? `\`${heading}\` is there already` : `no heading contains \`${section}\``;
  return { edits: [], followUps: [{ text: `Add the changelog entry: ${reason}.`, file }] };
}

/** Whether the release's own entry stands in the unreleased section, as the bot writes it. */
export function hasEntry(text: string, settings: ChangelogSettings, news: News): boolean {
  const [entry] = entriesFor(settings, news);
  return entry !== undefined && !settings.newSection && addEntry(text, settings.section, entry) === text;
}

/** Whether the release's entry is the only line that `text` adds to `base`. */
export function addsOnlyEntry(text: string, base: string, settings: ChangelogSettings, news: News): boolean {
  const [entry] = entriesFor(settings, news);
  if (!entry || !hasEntry(text, settings, news)) return false;
  const expected = new Set(linesOf(addEntry(base, settings.section, entry) ?? ""));
  return linesOf(text).every((line) => expected.has(line));
}

/** People's commits may have kept a class that an earlier run listed as removed. People may have edited the list, so it is not rewritten. */
export function checkRemovals(text: string, settings: ChangelogSettings, news: News): Finding[] {
  const lines = linesOf(text);
  const title = fill(settings.breakingEntry, news);
  const start = lines.findIndex((line) => line.endsWith(title)) + 1;
  const end = lines.findIndex((line, index) => index >= start && !/^\s/.test(line));
  const removed = classesIn(byPackage(news));
  const kept = classesIn(start > 0 ? lines.slice(start, end < 0 ? undefined : end) : []).filter(
    (name) => !removed.includes(name),
  );
  const names = kept.map((name) => `\`${name}\``).join(", ");
  return names
    ? [
        {
          text: `Correct the changelog's list of removals. What stays after all: ${names}.`,
          file: settings.file,
          line: start,
        },
      ]
    : [];
}

/** Reads what `byPackage` writes. */
function classesIn(lines: string[]): string[] {
  return lines.flatMap((line) => {
    const [, packageName, members = ""] = /from `([\w.]+)`: (.*)/.exec(line) ?? [];
    return members.match(/(?<=(?:^|, )`)[\w.]+(?=`)/g)?.map((name) => `${packageName}.${name}`) ?? [];
  });
}

function fill(template: string, news: News): string {
  return fillTemplate(template, { ...news, codeName: news.codeName && plain(news.codeName) });
}

function linesOf(text: string): string[] {
  return text.trimEnd().split(/\r?\n/);
}

function entriesFor(settings: ChangelogSettings, news: News): ChangelogEntry[] {
  const entries: ChangelogEntry[] = [
    { heading: settings.heading, text: fill(news.isPatch ? settings.patchEntry : settings.entry, news) },
  ];
  const details = [...(news.removedMethods ?? []).map((method) => `\`${method}\``), ...byPackage(news)];
  if (settings.breakingHeading && details.length > 0) {
    entries.push({ heading: settings.breakingHeading, text: fill(settings.breakingEntry, news), details });
  }
  return entries;
}

function byPackage({ removedClasses = [], changedFields = [] }: News): string[] {
  const items = [
    ...removedClasses.map((className) => ({ className, text: `\`${nameOf(className)}\`` })),
    ...changedFields.map(({ className, name, newType }) => {
      const field = `\`${nameOf(className)}.${name}\``;
      return { className, text: newType ? `the old type of ${field} (now \`${newType}\`)` : field };
    }),
  ];
  return groupBy(items, ({ className }) => packageOf(className)).map((members) => {
    const texts = new Set(members.map(({ text }) => text));
    return `from \`${packageOf(members[0].className)}\`: ${[...texts].join(", ")}`;
  });
}
