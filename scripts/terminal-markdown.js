// Just enough of a Markdown renderer for the demo, which cannot have dependencies.
import { stripVTControlCharacters } from "node:util";

export const hasColour = process.stdout.hasColors?.() ?? false;

const WIDTH = Math.min(process.stdout.columns || 120, 120);
const style = (on, off) => (text) => (hasColour ? `\x1b[${on}m${text}\x1b[${off}m` : text);
const [bold, cyan, inverse] = [style(1, 22), style(36, 39), style(7, 27)];
const widthOf = (text) => stripVTControlCharacters(text).length;

export function banner(title) {
  return inverse(`━━ ${title} `.padEnd(WIDTH, "━"));
}

export function forTerminal(markdown) {
  return markdown
    .replace(/<!--.*?-->|<\/?(details|summary)>|^```\w*$/gms, "")
    .replace(/\[([^\]]+)\]\([^)]+\)/g, "$1")
    .replace(/`(.+?)`/g, (_, code) => cyan(code))
    .replace(/\*\*(.+?)\*\*/g, (_, text) => bold(text))
    .replace(/^#+ (.+)/gm, (_, heading) => `${bold(heading)}\n${"─".repeat(widthOf(heading))}`)
    .replace(/(^\|.*\n)+/gm, table)
    .replace(/\n{3,}/g, "\n\n");
}

/** Aligned columns where they fit, and otherwise one block of lines for each row. */
function table(markdown) {
  const [head, , ...body] = markdown
    .trim()
    .split("\n")
    .map((row) => row.slice(2, -2).split(" | "));
  const widths = head.map((_, column) => Math.max(...[head, ...body].map((row) => widthOf(row[column]))));
  const align = (row) => row.map((cell, column) => cell + " ".repeat(widths[column] - widthOf(cell))).join("  ");
  if (align(head).length <= WIDTH)
    return `${[head.map(bold), ...body].map((row) => align(row).trimEnd()).join("\n")}\n`;
  const labelled = (cell, column) => (cell ? `${bold(head[column])}: ${cell}\n` : "");
  return body.map((row) => row.map(labelled).join("")).join("\n");
}
