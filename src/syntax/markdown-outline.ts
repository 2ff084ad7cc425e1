import type { Nodes } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import type { Span } from "./span.ts";

interface TaskBox {
  /** The offset of the character between the brackets. */
  offset: number;
  isTicked: boolean;
  /** The rest of the box's line. */
  text: string;
}

interface Outline {
  /** The top-level paragraphs, lists, headings and so on. */
  blocks: (Span & { isCode: boolean })[];
  /** The task items that GitHub shows as boxes, which leaves out code and comments. */
  tasks: TaskBox[];
  code: Span[];
  comments: Span[];
  quotes: Span[];
}

/** The outline needs none of these constructs, and parsing them can take quadratic time. */
const UNUSED = ["attention", "labelStartImage", "labelStartLink", "labelEnd", "thematicBreak"];
const BOX = /\[([ xX])\][ \t]+(.*)/y;

/** The structure of a post that people may have edited. */
export function outlineOf(markdown: string): Outline {
  // The parser does not count a byte-order mark.
  const skipped = markdown.startsWith("\ufeff") ? 1 : 0;
  const spanOf = ({ position }: Nodes): Span => ({
    start: (position?.start.offset ?? 0) + skipped,
    end: (position?.end.offset ?? 0) + skipped,
  });
  const { children: blocks } = fromMarkdown(markdown, { extensions: [{ disable: { null: UNUSED } }] });
  const nodes: Nodes[] = [...blocks];
  for (const node of nodes) if ("children" in node) for (const child of node.children) nodes.push(child);
  const all = (...types: string[]) => nodes.filter(({ type }) => types.includes(type));

  const tasks = nodes.flatMap((node) => {
    const [first] = node.type === "listItem" ? node.children : [];
    if (first?.type !== "paragraph") return [];
    BOX.lastIndex = spanOf(first).start;
    const box = BOX.exec(markdown);
    return box ? [{ offset: box.index + 1, isTicked: box[1] !== " ", text: box[2]?.trimEnd() ?? "" }] : [];
  });
  return {
    blocks: blocks.map((block) => ({ ...spanOf(block), isCode: block.type === "code" })),
    tasks: tasks.sort((a, b) => a.offset - b.offset),
    code: all("code", "inlineCode").map(spanOf),
    comments: all("html")
      .map(spanOf)
      .filter(({ start, end }) => markdown.slice(start, end).includes("<!--")),
    quotes: all("blockquote").map(spanOf),
  };
}

/** Tells whether an offset lies in one of the spans, in constant time. */
export function within(spans: Span[]): (offset: number) => boolean {
  const covered = new Uint8Array(spans.reduce((length, { end }) => Math.max(length, end), 0));
  for (const { start, end } of spans) covered.fill(1, start, end);
  return (offset) => covered[offset] === 1;
}
