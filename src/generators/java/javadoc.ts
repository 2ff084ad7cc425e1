const WIDTH = 110;

/**
 * Escapes upstream's text so that Javadoc shows it literally. Entities replace HTML characters, the `@` of tags, the
 * end of a comment, backslashes (javac reads Unicode escapes even in comments) and all non-ASCII characters.
 */
export function escapeJavadoc(text: string): string {
  return text.replace(/[&<>@\\]|(?<=\*)\/|[^ -~]/gu, entityFor).trim();
}

const NAMED: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}\s]/u;

function entityFor(character: string): string {
  return NAMED[character] ?? (UNPRINTABLE.test(character) ? " " : `&#${character.codePointAt(0)};`);
}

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
  return block.length <= WIDTH ? [block] : (block.match(LINE) ?? []).map((line) => line.trimEnd());
}
