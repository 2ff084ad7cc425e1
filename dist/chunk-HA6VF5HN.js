import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);

// src/markdown.ts
var ZERO_WIDTH_SPACE = "\u200B";
function defuse(text) {
  return text.replace(
    /(?<![\w.-])(?:www\.)?github\.com(?=\/[\w.-]+\/[\w.-]+\/(?:issues|pull|discussions|commit)\/)/gi,
    "redirect.github.com"
  ).replace(/@(?=[\w.-])|#(?=\d)|\bGH-(?=\d)|<!(?=--)/gi, `$&${ZERO_WIDTH_SPACE}`);
}
function oneLine(text) {
  return text.replace(/[\s\p{Cc}]+/gu, " ").trim();
}
function plain(text) {
  return escapeMarkdown(defuse(oneLine(text)));
}
function prose(text) {
  return defuse(oneLine(text)).split(/(?<!`)(`[^`]+`)(?!`)/).map((part, index) => index % 2 ? part : escapeMarkdown(part)).join("");
}
var INLINE_MARKUP = /[\\`*[\]<>~$]|&(?=#?\u200b?\w+;)|(?<![a-z\d])_|_(?![a-z\d])/;
var BLOCK_MARKUP = /^[#+=-]|[.)](?<=^\d{1,9}.)(?= |$)/;
var AUTOLINK = /:(?=\/\/)|(?<=www)\./;
var MARKUP = new RegExp([INLINE_MARKUP, BLOCK_MARKUP, AUTOLINK].map(({ source }) => source).join("|"), "gi");
function escapeMarkdown(text) {
  return text.replace(MARKUP, "\\$&");
}
function code(text) {
  const content = defuse(oneLine(text));
  const ticks = longerRunOfBackticks(content, 1);
  return ticks.length > 1 ? `${ticks} ${content} ${ticks}` : `\`${content}\``;
}
function codeBlock(text, language = "text") {
  const fence = longerRunOfBackticks(text, 3);
  return `${fence}${language}
${defuse(text)}
${fence}`;
}
function longerRunOfBackticks(text, minimum) {
  const runs = text.match(/`+/g) ?? [];
  return "`".repeat(runs.reduce((length, run) => Math.max(length, run.length + 1), minimum));
}
function tableRow(cells) {
  const escaped = (cell) => cell.replaceAll("\\|", `\\${ZERO_WIDTH_SPACE}|`).replaceAll("|", "\\|");
  return `| ${cells.map(escaped).join(" | ")} |`;
}
function tableHead(columns) {
  return `${tableRow(columns)}
${tableRow(columns.map(() => "---"))}`;
}
function count(amount, singular, plural = `${singular}s`) {
  return `${String(amount).replace(/\B(?=(?:\d{3})+$)/g, ",")} ${amount === 1 ? singular : plural}`;
}

// src/log.ts
function backlogOf(stream) {
  if (!stream.writableNeedDrain) return void 0;
  return new Promise((resolve) => {
    const done = () => {
      stream.off("drain", done).off("close", done);
      resolve();
    };
    stream.on("drain", done).on("close", done);
  });
}

export {
  defuse,
  oneLine,
  plain,
  prose,
  code,
  codeBlock,
  tableRow,
  tableHead,
  count,
  backlogOf
};
