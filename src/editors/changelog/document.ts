import { lineEndingOf } from "../../files.ts";

export interface ChangelogEntry {
  /** The subheading it goes under, if any. */
  heading?: string;
  text: string;
  details?: string[];
}

interface Heading {
  line: number;
  level: number;
  text: string;
}

const LINE_END = /\r\n|[\r\n]/;
const BULLET = /^[*+-] /;
const LINK_DEFINITION = /^\[[^\]]+\]: /;

/** Changes when the unreleased section is released, even if a new one of the same name takes its place. */
export function sectionIdentity(changelog: string, section: string): string {
  const found = findSection(changelog.split(LINE_END), section);
  return found ? `${found.heading.text} / ${found.next?.text ?? ""}` : "";
}

/** The changelog with the entry at the end of its list. Undefined when there is no such section. */
export function addEntry(changelog: string, section: string, entry: ChangelogEntry): string | undefined {
  const lines = changelog.split(LINE_END);
  const found = findSection(lines, section);
  if (!found) return undefined;
  const { heading, next, subheadings } = found;
  const end = next?.line ?? lines.length;
  const text = entry.text.replace(BULLET, "");
  if (lines.slice(heading.line, end).some((line) => line.replace(BULLET, "").trimEnd() === text)) return changelog;

  const firstBullet = lines.findIndex((line, index) => index > heading.line && BULLET.test(line));
  const bullet = lines[firstBullet]?.slice(0, 2) ?? "- ";
  const item = [bullet + text, ...(entry.details ?? []).map((detail) => `  ${bullet}${detail}`)];
  const gapUnderHeading = lines[firstBullet - 1]?.startsWith("#") ? [] : [""];

  const owner = entry.heading ? subheadings.find(({ text }) => sameWords(text, entry.heading ?? "")) : heading;
  const ownerEnd = (owner && subheadings.find(({ line }) => line > owner.line)?.line) ?? end;
  const last = lines.findLastIndex(
    (line, index) => index < ownerEnd && line.trim() !== "" && !LINK_DEFINITION.test(line),
  );
  let lead = /^[*+\- \t]/.test(lines[last] ?? "") ? [] : [""];
  if (!owner) lead = ["", `${"#".repeat(heading.level + 1)} ${entry.heading}`, ...gapUnderHeading];
  else if (last === owner.line) lead = gapUnderHeading;
  return insertAfter(changelog, last, [...lead, ...item]);
}

function findSection(lines: string[], section: string) {
  const headings = headingsOf(lines);
  const heading = headings.find(({ text }) => text.toLowerCase().includes(section.toLowerCase()));
  if (!heading) return undefined;
  const later = headings.filter(({ line }) => line > heading.line);
  const next = later.find(({ level }) => level <= heading.level);
  return { heading, next, subheadings: later.filter(({ line }) => !next || line < next.line) };
}

function headingsOf(lines: string[]): Heading[] {
  let inCode = false;
  return lines.flatMap((content, line) => {
    if (/^\s*(```|~~~)/.test(content)) inCode = !inCode;
    const [, hashes, text = ""] = /^\uFEFF?(#{1,6}) +(.*)/.exec(content) ?? [];
    return hashes && !inCode ? [{ line, level: hashes.length, text: text.trim() }] : [];
  });
}

function sameWords(a: string, b: string): boolean {
  const words = (text: string) => text.toLowerCase().replace(/[^\p{L}\d]/gu, "");
  return words(a) === words(b);
}

/** Leaves the ending of every other line as it is, even in a file that mixes them. */
function insertAfter(text: string, line: number, added: string[]): string {
  const pieces = text.split(new RegExp(`(${LINE_END.source})`));
  const ending = pieces[line * 2 + 1] ?? lineEndingOf(text);
  pieces[line * 2] += added.map((content) => ending + content).join("");
  return pieces.join("");
}
