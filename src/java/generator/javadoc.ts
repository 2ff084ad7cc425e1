const WIDTH = 110;

/**
 * Upstream's text as Javadoc that shows just that text. Entities stand in for HTML, tags, the comment's end,
 * the backslash of a Unicode escape (which javac reads even in comments) and all that is not ASCII.
 */
export function escapeJavadoc(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}\s]+/gu, " ")
    .trim()
    .replace(/[&<>@\\]|(?<=\*)\/|[^ -~]/gu, (character) => NAMED[character] ?? `&#${character.codePointAt(0)};`);
}

const NAMED: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };

/** One block for each line of a description, since upstream breaks lines only between paragraphs and list items. */
export function paragraphs(description: string): string[] {
  return description
    .split("\n")
    .map(escapeJavadoc)
    .filter(Boolean)
    .map((text, index) => (index === 0 ? text : `<p>${text}`));
}

/** The comment's lines, for blocks that are already escaped. */
export function javadoc(blocks: string[]): string[] {
  const lines = blocks.flatMap(wrap);
  if (lines.length <= 1) return lines.map((line) => `/** ${line} */`);
  return ["/**", ...lines.map((line) => ` * ${line}`), " */"];
}

const LINE = new RegExp(`\\S.{0,${WIDTH - 1}}(?= |$)|\\S+`, "g");

function wrap(block: string): string[] {
  return block.match(LINE) ?? [];
}
