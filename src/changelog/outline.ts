import type { Heading, Nodes, RootContent } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";

/** A heading and the blocks under it, up to the next release. */
export interface Section {
  heading: Heading;
  blocks: RootContent[];
  /** The title of what follows. */
  next: string;
}

const VERSION_OR_DATE = /\d\.\d|\d{4}-\d\d-\d\d/;
/** Also what only a person reads as a heading: in bold, with no space after the #, or with no blank line above. */
const RELEASE_LINE = /^(?:#+ ?|\*\*|__)?\[?(?:(?:version|release) )?v?\d+\.\d.*/im;
const CATEGORY = /^\W*(?:add|chang|deprecat|remov|fix|secur|feat|new|break|bug|improv|enhanc|depend|doc|other|misc)/i;

/** The top-level blocks. Their offsets are those of the text, in which the parser would not count a byte-order mark. */
export function blocksOf(text: string): RootContent[] {
  return fromMarkdown(text.replace(/^\uFEFF/, "\n")).children;
}

export function startOf(node: Nodes): number {
  return node.position?.start.offset ?? 0;
}

export function endOf(node: Nodes): number {
  return node.position?.end.offset ?? 0;
}

export function headingText(text: string, { children }: Heading): string {
  const [first, last] = [children[0], children.at(-1)];
  return first && last ? text.slice(startOf(first), endOf(last)) : "";
}

export function isHeading(node: RootContent): node is Heading {
  return node.type === "heading";
}

/** The first section whose heading contains `name`, unless it lies within or between releases. */
export function findSection(text: string, name: string): Section | undefined {
  const blocks = blocksOf(text);
  const headings = blocks.filter(isHeading);
  const heading = headings.find((it) => headingText(text, it).toLowerCase().includes(name.toLowerCase()));
  if (!heading) return undefined;
  const releases = headings.filter((it) => it !== heading && RELEASE_LINE.test(headingText(text, it)));
  const above = releases.findLast((it) => startOf(it) < startOf(heading));
  const isReleased = above && (above.depth < heading.depth || above !== releases.at(-1));
  return isReleased ? undefined : sectionOf(text, blocks, heading);
}

/** Levels are often mixed, so a release ends a section whatever its level, and "Fixes" never does. */
export function sectionOf(text: string, blocks: RootContent[], heading: Heading): Section {
  const endsSection = (other: Heading) => {
    const title = headingText(text, other);
    return VERSION_OR_DATE.test(title) || (other.depth <= heading.depth && !CATEGORY.test(title));
  };
  const next = blocks.filter(isHeading).find((other) => startOf(other) > startOf(heading) && endsSection(other));
  const body = text.slice(endOf(heading), next && startOf(next));
  const release = RELEASE_LINE.exec(body);
  const end = endOf(heading) + (release?.index ?? body.length);
  return {
    heading,
    // A list can run on into a release that Markdown does not see, so the text is read again without it.
    blocks: (release ? blocksOf(text.slice(0, end)) : blocks).filter(
      (block) => startOf(block) > startOf(heading) && startOf(block) < end,
    ),
    next: release?.[0] ?? (next ? headingText(text, next) : ""),
  };
}

/** The headings of the releases, as the file orders them. A version in the title above them all names no release. */
export function releasesOf(text: string, blocks: RootContent[]): Heading[] {
  const numbered = blocks.filter(isHeading).filter((heading) => VERSION_OR_DATE.test(headingText(text, heading)));
  return numbered.filter((heading) => !/change ?log|history|unreleased/i.test(headingText(text, heading)));
}
