const ZERO_WIDTH_SPACE = "\u200b";

/** Outside text that can no longer mention anyone, refer to an issue or open a marker, in Markdown or out of it. */
export function defuse(text: string): string {
  return text
    .replace(
      /(?<![\w.-])(?:www\.)?github\.com(?=\/[\w.-]+\/[\w.-]+\/(?:issues|pull|discussions|commit)\/)/gi,
      "redirect.github.com",
    )
    .replace(/@(?=[\w.-])|#(?=\d)|\bGH-(?=\d)|<!(?=--)/gi, `$&${ZERO_WIDTH_SPACE}`);
}

export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, " ").trim();
}

/** Outside text on one line, shown exactly as written. */
export function plain(text: string): string {
  return escapeMarkdown(defuse(oneLine(text)));
}

/** Like `plain`, but what stands between backticks stays code. */
export function prose(text: string): string {
  return defuse(oneLine(text))
    .split(/(?<!`)(`[^`]+`)(?!`)/)
    .map((part, index) => (index % 2 ? part : escapeMarkdown(part)))
    .join("");
}

const INLINE_MARKUP = /[\\`*[\]<>~$]|&(?=#?\u200b?\w+;)|(?<![a-z\d])_|_(?![a-z\d])/;
const BLOCK_MARKUP = /^[#+=-]|[.)](?<=^\d{1,9}.)(?= |$)/;
/** A bare address would become a link that runs to the next space, and takes the escapes on its way for its own text. */
const AUTOLINK = /:(?=\/\/)|(?<=www)\./;
const MARKUP = new RegExp([INLINE_MARKUP, BLOCK_MARKUP, AUTOLINK].map(({ source }) => source).join("|"), "gi");

function escapeMarkdown(text: string): string {
  return text.replace(MARKUP, "\\$&");
}

export function code(text: string): string {
  const content = defuse(oneLine(text));
  const ticks = longerRunOfBackticks(content, 1);
  return ticks.length > 1 ? `${ticks} ${content} ${ticks}` : `\`${content}\``;
}

export function codeBlock(text: string, language = "text"): string {
  const fence = longerRunOfBackticks(text, 3);
  return `${fence}${language}\n${defuse(text)}\n${fence}`;
}

function longerRunOfBackticks(text: string, minimum: number): string {
  const runs = text.match(/`+/g) ?? [];
  return "`".repeat(runs.reduce((length, run) => Math.max(length, run.length + 1), minimum));
}

export function tableRow(cells: string[]): string {
  // A backslash before the pipe would use up its escape.
  const escaped = (cell: string) => cell.replaceAll("\\|", `\\${ZERO_WIDTH_SPACE}|`).replaceAll("|", "\\|");
  return `| ${cells.map(escaped).join(" | ")} |`;
}

export function tableHead(columns: string[]): string {
  return `${tableRow(columns)}\n${tableRow(columns.map(() => "---"))}`;
}

export function count(amount: number, singular: string, plural = `${singular}s`): string {
  return `${figure(amount)} ${amount === 1 ? singular : plural}`;
}

/** toLocaleString would first load the locale data, which takes a tenth of a whole `diff`. */
export function figure(amount: number): string {
  return String(amount).replace(/\B(?=(?:\d{3})+$)/g, ",");
}

/** The most characters that GitHub takes in an issue, a pull request or a comment. */
export const BODY_LIMIT = 65_536;
