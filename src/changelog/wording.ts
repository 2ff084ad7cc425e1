import type { ChangelogSettings } from "../config/changelog.ts";
import { fillTemplate, type TemplateValues } from "../config/template.ts";
import { groupBy } from "../lists.ts";
import { plain } from "../markdown.ts";
import { nameOf, packageOf } from "../model/definitions.ts";
import type { Removals } from "../model/removals.ts";
import type { ChangelogEntry } from "./document.ts";

/** The facts for a changelog entry. The removals and `breakingLines` together list every breaking change. */
export interface News extends TemplateValues, Partial<Removals> {
  isPatch: boolean;
  breakingLines?: string[];
}

const MEMBER = "(?:the old type of )?`[^`]+`(?: \\(now `[^`]+`\\))?";
const REMOVAL_LINE = new RegExp(`^(?:\`[^\`]+\`|from \`[^\`]+\`: ${MEMBER}(?:, ${MEMBER})*)$`);

export function releaseEntry({ heading, entry, patchEntry }: ChangelogSettings, news: News): ChangelogEntry {
  return { heading, text: fill(news.isPatch ? patchEntry : entry, news) };
}

export function breakingEntry(settings: ChangelogSettings, news: News): ChangelogEntry & { details: string[] } {
  const details = settings.breakingHeading ? [...removalLines(news), ...(news.breakingLines ?? [])] : [];
  return { heading: settings.breakingHeading, text: fill(settings.breakingEntry, news), details };
}

export function fill(template: string, news: News): string {
  return fillTemplate(template, { ...news, codeName: news.codeName && plain(news.codeName) });
}

/** A line for each method, and one for each package. */
function removalLines({ removedMethods = [], removedClasses = [], changedFields = [] }: Partial<Removals>): string[] {
  const members = [
    ...removedClasses.map((className) => ({ className, text: `\`${nameOf(className)}\`` })),
    ...changedFields.map(({ className, name, newType }) => {
      const field = `\`${nameOf(className)}.${name}\``;
      return { className, text: newType ? `the old type of ${field} (now \`${newType}\`)` : field };
    }),
  ];
  const packages = groupBy(members, ({ className }) => packageOf(className)).map((group) => {
    const texts = new Set(group.map(({ text }) => text));
    return `from \`${packageOf(group[0].className)}\`: ${[...texts].join(", ")}`;
  });
  return [...removedMethods.map((method) => `\`${method}\``), ...packages];
}

/** Whether `removalLines` could have written the line. */
export function isRemovalLine(line: string): boolean {
  return REMOVAL_LINE.test(line);
}

/** The qualified names of the classes and fields that lines from `removalLines` list as removed. */
export function namesIn(lines: string[]): string[] {
  return lines.flatMap((line) => {
    const [, packageName, members = ""] = /from `([\w.]+)`: (.*)/.exec(line) ?? [];
    return members.match(/(?<=(?:^|, )`)[\w.]+(?=`)/g)?.map((name) => `${packageName}.${name}`) ?? [];
  });
}
