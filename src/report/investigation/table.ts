import type { ClientNames } from "../../model/change.ts";

/** Formats text for one medium, Markdown or the terminal. All outside text must go through `code` or `prose`. */
export interface Markup {
  code(text: string): string;
  prose(text: string): string;
  /** Escapes the text. The URL must be trusted. */
  link(text: string, url: string): string;
  /** Does not escape the text. */
  strong(text: string): string;
}

export interface ReportStyle extends Markup {
  clientNames?: ClientNames;
}

export interface Table {
  title: string;
  intro?: string;
  /** Cells by column name. A column that no row fills is left out. */
  rows: Record<string, string | undefined>[];
  /** The name of a column of prose that the terminal leaves out. */
  aside?: string;
  /** Over the size limit, lower ranks lose their rows first. */
  rank: number;
  /** With more rows than this, the table is folded. */
  foldAbove?: number;
}

export function gridOf({ rows }: Table, without?: string): { columns: string[]; cells: string[][] } {
  const columns = [...new Set(rows.flatMap(Object.keys))].filter(
    (column) => column !== without && rows.some((row) => row[column]),
  );
  return { columns, cells: rows.map((row) => columns.map((column) => row[column] ?? "")) };
}
