import type { List, RootContent } from "mdast";
import { lineEndingOf } from "../files.ts";
import {
  blocksOf,
  endOf,
  findSection,
  headingText,
  isHeading,
  releasesOf,
  type Section,
  sectionOf,
  startOf,
} from "./outline.ts";

export interface ChangelogEntry {
  /** The subheading it goes under, if any. */
  heading?: string;
  text: string;
  details?: string[];
}

const LINE_END = /\r\n|[\r\n]/;
const BULLET = /^ {0,3}[*+-] +/;
const BLANK_LINE = /\n[ \t]*\r?\n/;

/** A text that changes with each release of the repository, even if the next unreleased section has the same name. */
export function sectionIdentity(changelog: string, name: string): string {
  const section = findSection(changelog, name);
  if (section) return `${headingText(changelog, section.heading)} / ${section.next}`;
  const [newest] = releasesOf(changelog, blocksOf(changelog));
  return newest ? headingText(changelog, newest) : "";
}

/** The changelog with the entry at the end of its list. Undefined when there is no such section. */
export function addEntry(changelog: string, name: string, entry: ChangelogEntry): string | undefined {
  const section = findSection(changelog, name);
  return section && addTo(changelog, section, entry);
}

/**
 * The changelog with a new section above the newest release. Undefined when `heading` is no Markdown heading,
 * or names an existing section, which may have been released.
 */
export function addSection(changelog: string, heading: string, entries: ChangelogEntry[]): string | undefined {
  const title = blocksOf(heading).find(isHeading);
  const blocks = blocksOf(changelog);
  const name = title && ` ${wordsOf(headingText(heading, title))} `;
  if (!name || blocks.filter(isHeading).some((it) => ` ${wordsOf(headingText(changelog, it))} `.startsWith(name)))
    return undefined;

  const [newest, older] = releasesOf(changelog, blocks).map((release) => blocks.indexOf(release));
  const ending = lineEndingOf(changelog);
  const lines = heading.trim().split(LINE_END);
  let offset: number;
  let opened: string;
  if (newest === undefined) {
    const last = blocks.findLast(isContent);
    offset = last ? endOf(last) : 0;
    opened = last ? insertLines(changelog, offset, ["", ...lines]) : changelog + lines.join(ending) + ending;
  } else {
    const rule = older === undefined ? undefined : blocks[older - 1];
    const divider = rule?.type === "thematicBreak" ? [sourceOf(changelog, rule), ""] : [];
    const first = blocks
      .slice(Math.max(newest - 1, 0))
      .find((block, index) => index > 0 || newest === 0 || isAnchor(block));
    offset = first ? startOf(first) : 0;
    opened = changelog.slice(0, offset) + [...lines, "", ...divider, ""].join(ending) + changelog.slice(offset);
  }
  return entries.reduce((text, entry) => {
    const now = blocksOf(text);
    const added = now.filter(isHeading).find((it) => startOf(it) >= offset);
    return added ? addTo(text, sectionOf(text, now, added), entry) : text;
  }, opened);
}

function addTo(changelog: string, { heading, blocks }: Section, entry: ChangelogEntry): string {
  const text = entry.text.replace(BULLET, "");
  const lines = changelog.slice(endOf(heading), endOf(blocks.at(-1) ?? heading)).split(LINE_END);
  if (lines.some((line) => line.replace(BULLET, "").trimEnd() === text)) return changelog;

  const subheadings = blocks.filter(isHeading);
  const wanted = entry.heading && wordsOf(entry.heading).replaceAll(" ", "");
  const owner = entry.heading
    ? subheadings.find((it) => wordsOf(headingText(changelog, it)).replaceAll(" ", "") === wanted)
    : heading;
  const following = owner ? blocks.filter((block) => startOf(block) > startOf(owner)) : [];
  const end = following.findIndex(
    (block) => isHeading(block) || (block.type === "thematicBreak" && block !== following[0]),
  );
  const owned = end < 0 ? following : following.slice(0, end);
  const list = owned.findLast(isBulletList);

  const style = styleOf(changelog, list, endOf(heading));
  const indent = " ".repeat(style.bullet.length);
  const item = [
    style.bullet + text,
    ...(entry.details ?? []).map((detail) => indent + style.bullet.trimStart() + detail),
  ];
  if (list) return insertLines(changelog, endOf(list), list.spread ? ["", ...item] : item);
  const prose = owned.findLast(isContent);
  if (prose) return insertLines(changelog, endOf(prose), ["", ...item]);
  if (owner) return insertLines(changelog, endOf(owner), [...style.underHeading, ...item]);
  const subheading = `${"#".repeat(subheadings[0]?.depth ?? Math.min(heading.depth + 1, 6))} ${entry.heading}`;
  return insertLines(changelog, endOf(blocks.findLast(isContent) ?? heading), [
    "",
    subheading,
    ...style.underHeading,
    ...item,
  ]);
}

/** The bullet to use, and the blank line under a heading, as in `list` or else in the first list after `offset`. */
function styleOf(
  changelog: string,
  list: List | undefined,
  offset: number,
): { bullet: string; underHeading: string[] } {
  const blocks = list ? [] : blocksOf(changelog);
  const model = list ?? blocks.filter(isBulletList).find((it) => startOf(it) > offset);
  if (!model) return { bullet: "- ", underHeading: [""] };
  const above = blocks[blocks.indexOf(model) - 1];
  const isTight = above && isHeading(above) && !BLANK_LINE.test(changelog.slice(endOf(above), startOf(model)));
  const line = changelog.slice(startOf(model) - (model.position?.start.column ?? 1) + 1);
  return { bullet: BULLET.exec(line)?.[0] ?? `${line.trimStart()[0]} `, underHeading: isTight ? [] : [""] };
}

function isBulletList(node: RootContent): node is List {
  return node.type === "list" && !node.ordered;
}

/** Rules, link references, comments and anchors close a section, and stay below what is added to it. */
function isContent(node: RootContent): boolean {
  return !["thematicBreak", "definition", "html"].includes(node.type) && !isAnchor(node);
}

function isAnchor(node: RootContent): boolean {
  return node.type === "paragraph" && node.children.every(({ type }) => type === "html");
}

function sourceOf(text: string, node: RootContent): string {
  return text.slice(startOf(node), endOf(node));
}

/** Without case, emphasis, brackets, or the v before a version. */
function wordsOf(title: string): string {
  return (title.toLowerCase().match(/\d[\w.+-]*|(?!v\d)\p{L}+/gu) ?? []).join(" ");
}

/** After the last line of a block. Leaves the ending of every other line as it is, even in a file that mixes them. */
function insertLines(text: string, blockEnd: number, lines: string[]): string {
  const lastCharacter = text.slice(0, blockEnd).trimEnd().length;
  const offset = lastCharacter + text.slice(lastCharacter).search(/[\r\n]|$/);
  const ending = LINE_END.exec(text.slice(offset))?.[0] ?? lineEndingOf(text);
  return text.slice(0, offset) + lines.map((line) => ending + line).join("") + text.slice(offset);
}
