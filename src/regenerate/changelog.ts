import type { ChangelogSettings } from "../config/schema.ts";
import { fillTemplate, type TemplateValues } from "../config/template.ts";
import { UserError } from "../errors.ts";
import type { ClientUpdate, Finding } from "../fabric8/client-update.ts";
import { plain } from "../markdown.ts";
import { type FileEdit, readText } from "../workspace/files.ts";
import { addEntry, type ChangelogEntry } from "./changelog-file.ts";

interface News extends TemplateValues, Pick<ClientUpdate, "removedClasses" | "removedMethods"> {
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
  let content: string | undefined = text;
  for (const entry of entriesFor(settings, news)) content &&= addEntry(content, settings.section, entry);
  if (content) return { edits: [{ path: settings.file, content }], followUps: [] };
  return {
    edits: [],
    followUps: [{ text: `Add the changelog entry: no heading contains \`${settings.section}\`.`, file: settings.file }],
  };
}

function entriesFor(settings: ChangelogSettings, news: News): ChangelogEntry[] {
  const fill = (template: string) =>
    fillTemplate(template, { ...news, codeName: news.codeName && plain(news.codeName) });
  const entries: ChangelogEntry[] = [
    { heading: settings.heading, text: fill(news.isPatch ? settings.patchEntry : settings.entry) },
  ];
  const details = [...news.removedMethods.map((method) => `\`${method}\``), ...byPackage(news.removedClasses)];
  if (settings.breakingHeading && details.length > 0) {
    entries.push({ heading: settings.breakingHeading, text: fill(settings.breakingEntry), details });
  }
  return entries;
}

function byPackage(classes: string[]): string[] {
  const packages = new Map<string, string[]>();
  for (const name of classes) {
    const dot = name.lastIndexOf(".");
    packages.set(name.slice(0, dot), [...(packages.get(name.slice(0, dot)) ?? []), `\`${name.slice(dot + 1)}\``]);
  }
  return [...packages].map(([name, members]) => `from \`${name}\`: ${members.join(", ")}`);
}
