import type { List, ListItem, RootContent } from "mdast";
import { lineEndingOf } from "../files.ts";
import {
  blocksOf,
  endOf,
  falseHeadingIn,
  findSection,
  headingText,
  isCategory,
  isHeading,
  isNewestFirst,
  nodesIn,
  releasesOf,
  type Section,
  sectionOf,
  sourceOf,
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

/** Identifies the unreleased section. The result changes with each release, even if the section keeps its name. */
export function sectionIdentity(changelog: string, name: string): string {
  const section = findSection(changelog, name);
  if (section) return `${headingText(changelog, section.heading)} / ${section.next}`;
  const [newest] = releasesOf(changelog, blocksOf(changelog));
  return newest ? headingText(changelog, newest) : "";
}

/** Adds the entry at the end of its list. Undefined if the section is missing, or the right place in it is unclear. */
export function addEntry(changelog: string, name: string, entry: ChangelogEntry): string | undefined {
  const section = findSection(changelog, name);
  return section && addTo(changelog, section, entry);
}

/**
 * Adds a section above the newest release. Undefined if `heading` is not a Markdown heading, if such a section exists
 * already (it may have been released), or if the newest release may not be the first in the file.
 */
export function addSection(changelog: string, heading: string, entries: ChangelogEntry[]): string | undefined {
  const title = blocksOf(heading).find(isHeading);
  const blocks = blocksOf(changelog);
  const name = title && ` ${wordsOf(headingText(heading, title))} `;
  if (!name || blocks.filter(isHeading).some((it) => ` ${wordsOf(headingText(changelog, it))} `.startsWith(name)))
    return undefined;

  const [newest, older] = releasesOf(changelog, blocks).map((release) => blocks.indexOf(release));
  if (!isNewestFirst(changelog, blocks)) return undefined;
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
  return entries.reduce<string | undefined>((text, entry) => {
    if (text === undefined) return undefined;
    const now = blocksOf(text);
    const added = now.filter(isHeading).find((it) => startOf(it) >= offset);
    return added ? addTo(text, sectionOf(text, now, added), entry) : undefined;
  }, opened);
}

/** Finds the list item for this entry in a section. The item includes any details nested under it. */
export function itemFor(changelog: string, { blocks }: Section, entry: ChangelogEntry): ListItem | undefined {
  const wanted = linesOf(entry.text.replace(BULLET, "").trimEnd());
  return nodesIn(blocks)
    .filter((node) => node.type === "listItem")
    .find((item) => {
      const lines = linesOf(sourceOf(changelog, item).replace(BULLET, ""));
      return wanted.every(
        (line, index) => lines[index]?.replace(BULLET, "").trim() === line.replace(BULLET, "").trim(),
      );
    });
}

/** The changelog with another entry in the place of an item. */
export function withItemReplaced(changelog: string, item: ListItem, entry: ChangelogEntry): string {
  const bullet = BULLET.exec(changelog.slice(startOf(item) - (item.position?.start.column ?? 1) + 1))?.[0] ?? "- ";
  const lines = itemLines(bullet, entry).join(lineEndingOf(changelog)).trimStart();
  return changelog.slice(0, startOf(item)) + lines + changelog.slice(endOf(item));
}

export function withoutListItem(changelog: string, item: ListItem): string {
  return changelog.slice(0, startOf(item)).trimEnd() + changelog.slice(endOf(item));
}

export function linesOf(text: string): string[] {
  return text.split(LINE_END);
}

/** Inserts the entry, then parses the result to check that the entry is in this section and above any release. */
function addTo(changelog: string, section: Section, entry: ChangelogEntry): string | undefined {
  if (itemFor(changelog, section, entry)) return changelog;
  const edited = inserted(changelog, section, entry);
  const blocks = blocksOf(edited);
  const heading = blocks.filter(isHeading).find((it) => startOf(it) === startOf(section.heading));
  const reread = heading && sectionOf(edited, blocks, heading);
  const item = reread && itemFor(edited, reread, entry);
  const release = reread && falseHeadingIn(edited, reread);
  return item && !(release && startOf(release) < startOf(item)) ? edited : undefined;
}

function itemLines(bullet: string, { text, details = [] }: ChangelogEntry): string[] {
  const nested = " ".repeat(bullet.length) + bullet.trimStart();
  return [...linesOf(bullet + text.replace(BULLET, "").trimEnd()), ...details.map((detail) => nested + detail)];
}

function inserted(changelog: string, { heading, blocks }: Section, entry: ChangelogEntry): string {
  // Skip headings nested under a subheading that is not a category, since that may be a release without a number.
  const subheadings = blocks
    .filter(isHeading)
    .filter((it, index, all) =>
      all.slice(0, index).every((above) => above.depth >= it.depth || isCategory(changelog, above)),
    );
  const wanted = entry.heading && wordsOf(entry.heading).replaceAll(" ", "");
  const owner = entry.heading
    ? subheadings.find((it) => wordsOf(headingText(changelog, it)).replaceAll(" ", "") === wanted)
    : heading;
  const following = owner ? blocks.filter((block) => startOf(block) > startOf(owner)) : [];
  const end = following.findIndex(
    (block) => isHeading(block) || (block.type === "thematicBreak" && block !== following[0]),
  );
  const owned = end < 0 ? following : following.slice(0, end);
  // A later list may stand under a label of its own, such as "**Removed**".
  const list = owned.find(isBulletList);

  const style = styleOf(changelog, list, endOf(heading));
  const item = itemLines(style.bullet, entry);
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

/** The bullet and the spacing under a heading, copied from `list` or else from the first list after `offset`. */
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

/** Rules, link definitions, comments and anchors are not content, so new entries go above them. */
function isContent(node: RootContent): boolean {
  return !["thematicBreak", "definition", "html"].includes(node.type) && !isAnchor(node);
}

function isAnchor(node: RootContent): boolean {
  return node.type === "paragraph" && node.children.every(({ type }) => type === "html");
}

/** A title's words for comparison, ignoring case, emphasis, brackets and the v before a version. */
function wordsOf(title: string): string {
  return (title.toLowerCase().match(/\d[\w.+-]*|(?!v\d)\p{L}+/gu) ?? []).join(" ");
}

/** Inserts lines after a block. Other lines keep their endings, even in a file that mixes LF and CRLF. */
function insertLines(text: string, blockEnd: number, lines: string[]): string {
  const lastCharacter = text.slice(0, blockEnd).trimEnd().length;
  const offset = lastCharacter + text.slice(lastCharacter).search(/[\r\n]|$/);
  const ending = LINE_END.exec(text.slice(offset))?.[0] ?? lineEndingOf(text);
  return text.slice(0, offset) + lines.map((line) => ending + line).join("") + text.slice(offset);
}
