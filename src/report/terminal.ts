import { stripVTControlCharacters } from "node:util";
import colors from "picocolors";
import { oneLine } from "../markdown.ts";
import { affectedLines } from "./affected.ts";
import { gateNews, leadingNews, otherNews } from "./investigation/highlights.ts";
import { footnotes, headline, type Reported, title } from "./investigation/summary.ts";
import { gridOf, type Markup, type Table } from "./investigation/table.ts";
import { detailTables, leadingTables } from "./investigation/tables.ts";

const GAP = "  ";

const TERMINAL: Markup = {
  code: (text) => colors.cyan(inert(text)),
  prose: inert,
  link: (text, url) => `${inert(text)} ${colors.dim(url)}`,
  strong: (text) => colors.bold(colors.red(text)),
};

/** Escapes outside text, so that neither a terminal nor a workflow's log reads it as a command. */
function inert(text: string): string {
  return oneLine(text.replace(/\p{Bidi_Control}/gu, "")).replace(/##(?=\[)|^:(?=:)/g, "$& ");
}

/** The summary comes last, where it stays on the screen. */
export function renderText(investigation: Reported, screenWidth = 132): string {
  const tables = [leadingTables, detailTables].flatMap((tablesOf) => tablesOf(investigation, TERMINAL));
  const news = [leadingNews, gateNews, otherNews].flatMap((linesOf) => linesOf(investigation, TERMINAL));
  const summary = [
    colors.bold(title(investigation, TERMINAL)),
    headline(investigation),
    ...news.map(([label, text]) => `${GAP}${colors.bold(`${label}:`)} ${text}`),
    ...footnotes(investigation, TERMINAL).map((note) => colors.dim(note)),
  ];
  const [heading, ...files] = investigation.affected ? affectedLines(investigation.affected, TERMINAL) : [];
  return [
    ...tables.map((table) => renderTable(table, screenWidth)),
    ...(heading ? [[colors.bold(heading), ...files].join(`\n${GAP}`)] : []),
    summary.join("\n"),
  ].join("\n\n");
}

/** Aligns the columns that fit on the screen. Each cell of the remaining columns gets its own line. */
function renderTable(table: Table, screenWidth: number): string {
  const { columns, cells } = gridOf(table, table.aside);
  const widths = columns.map((column, index) =>
    cells.reduce((most, row) => Math.max(most, widthOf(row[index])), column.length),
  );
  const fits = (_: string, index: number) =>
    index === 0 || widths.slice(0, index + 1).reduce((sum, width) => sum + GAP.length + width, 0) <= screenWidth;
  const aligned = (row: string[]) =>
    row
      .filter(fits)
      .map((cell, index) => GAP + cell + " ".repeat((widths[index] ?? 0) - widthOf(cell)))
      .join("")
      .trimEnd();
  const overflow = (row: string[]) =>
    row.flatMap((cell, index) =>
      cell && !fits(cell, index) ? `${GAP.repeat(3)}${colors.dim(`${columns[index]}:`)} ${cell}` : [],
    );
  return [
    colors.bold(table.title),
    ...(table.intro ? [colors.dim(table.intro)] : []),
    colors.dim(aligned(columns)),
    ...cells.flatMap((row) => [aligned(row), ...overflow(row)]),
  ].join("\n");
}

function widthOf(cell = ""): number {
  return stripVTControlCharacters(cell).length;
}
