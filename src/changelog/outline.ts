import type { Heading, Nodes, RootContent } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";

/** A heading and the blocks under it, up to the next release. */
export interface Section {
  heading: Heading;
  blocks: RootContent[];
  /** The title of the next section, or an empty string. */
  next: string;
}

const NUMBERED = /\d\.\d|\d{4}|^\W*(?:(?:version|release) |[vr])?\d+\W*$/i;
const PAST = /^\W*(?:(?:old|older|previous|past|earlier) (?:releases|versions)|releases|released|history|archive)\b/i;
const NO_RELEASE = /change ?log|history|unreleased/i;
const CATEGORY = /^\W*(?:add|chang|deprecat|remov|fix|secur|feat|new|break|bug|improv|enhanc|depend|doc|other|misc)/i;
/** Text that looks like a release heading but is not a Markdown heading: bold, HTML, or a # with no space. */
const FALSE_HEADING =
  /^\s*(?:#+ ?|\*\*|__|(?:<\w[^<>]*>\s*)+)\[?(?:(?:version|release) )?v?\d+\.\d|^\[?v?\d+\.\d\S*(?: [-–(/].*)?\r?$/im;

/** The top-level blocks. A byte-order mark is replaced first, since the parser would leave it out of the offsets. */
export function blocksOf(text: string): RootContent[] {
  return fromMarkdown(text.replace(/^\uFEFF/, "\n")).children;
}

/** The nodes and all their descendants. */
export function nodesIn(nodes: RootContent[]): RootContent[] {
  return nodes.flatMap((node) => [node, ...("children" in node ? nodesIn(node.children) : [])]);
}

export function startOf(node: Nodes): number {
  return node.position?.start.offset ?? 0;
}

export function endOf(node: Nodes): number {
  return node.position?.end.offset ?? 0;
}

export function sourceOf(text: string, node: Nodes): string {
  return text.slice(startOf(node), endOf(node));
}

export function headingText(text: string, { children }: Heading): string {
  const [first, last] = [children[0], children.at(-1)];
  return first && last ? text.slice(startOf(first), endOf(last)) : "";
}

export function isHeading(node: RootContent): node is Heading {
  return node.type === "heading";
}

export function isCategory(text: string, heading: Heading): boolean {
  return CATEGORY.test(headingText(text, heading));
}

/** The section called `name`, or else the first whose heading contains `name`. Undefined if it is already released. */
export function findSection(text: string, name: string): Section | undefined {
  const blocks = blocksOf(text);
  const titleOf = (it: Heading) => headingText(text, it).toLowerCase();
  const named = blocks.filter(isHeading).filter((it) => titleOf(it).includes(name.toLowerCase()));
  const bare = (title: string) => title.replace(/^\W+|\W+$/g, "");
  const heading = named.find((it) => bare(titleOf(it)) === bare(name.toLowerCase())) ?? named[0];
  if (!heading) return undefined;
  const releases = releasesOf(text, blocks).filter((it) => it !== heading);
  const above = releases.findLast((it) => startOf(it) < startOf(heading));
  const isTitle =
    above === blocks.find(isHeading) &&
    !/^\W*(?:(?:version|release) )?v?\d/i.test(above ? headingText(text, above) : "");
  const isReleased = above && !isTitle && (above.depth < heading.depth || above !== releases.at(-1));
  return isReleased ? undefined : sectionOf(text, blocks, heading);
}

/** Heading levels are often mixed, so a release of any level ends a section, and a category like "Fixes" does not. */
export function sectionOf(text: string, blocks: RootContent[], heading: Heading): Section {
  const endsSection = (other: Heading) => {
    const title = headingText(text, other);
    return NUMBERED.test(title) || PAST.test(title) || (other.depth <= heading.depth && !isCategory(text, other));
  };
  const following = blocks.slice(blocks.indexOf(heading) + 1);
  const next = following.filter(isHeading).find(endsSection);
  return {
    heading,
    blocks: next ? following.slice(0, following.indexOf(next)) : following,
    next: next ? headingText(text, next) : "",
  };
}

/** The release headings, in the file's order. A title such as "Changelog 1.x" is not a release. */
export function releasesOf(text: string, blocks: RootContent[]): Heading[] {
  const isRelease = (title: string) => NUMBERED.test(title) && !NO_RELEASE.test(title);
  return blocks.filter(isHeading).filter((heading) => isRelease(headingText(text, heading)));
}

/** Whether the newest release is first: versions do not ascend, and no bold or HTML heading is above the first. */
export function isNewestFirst(text: string, blocks: RootContent[]): boolean {
  const releases = releasesOf(text, blocks);
  const above = releases[0] ? blocks.slice(0, blocks.indexOf(releases[0])) : blocks;
  const versions = releases.flatMap((it) => /\d+(?:\.\d+)+/.exec(headingText(text, it)) ?? []);
  const rises = versions
    .slice(1)
    .map((next, index) => next.localeCompare(versions[index] ?? "", "en", { numeric: true }) > 0);
  const isOldestFirst = rises.length > 0 && rises.every(Boolean);
  return !isOldestFirst && !falseHeadingIn(text, { blocks: above });
}

/** The first node in a section that looks like a release heading, but is not a top-level Markdown heading. */
export function falseHeadingIn(text: string, { blocks }: Pick<Section, "blocks">): RootContent | undefined {
  return nodesIn(blocks).find((node) => {
    if (isHeading(node)) return !blocks.includes(node) && NUMBERED.test(headingText(text, node));
    const source = sourceOf(text, node);
    if (node.type === "html") return !source.startsWith("<!--") && FALSE_HEADING.test(source);
    // The first line of a list item is that item's own text.
    return node.type === "paragraph" && FALSE_HEADING.test(blocks.includes(node) ? source : source.replace(/^.*/, ""));
  });
}
