import type { JavaNames } from "../../model/java-names.ts";

/** How one medium shows text. Whatever comes from outside goes through `code` or `prose`. */
export interface Markup {
  code(text: string): string;
  prose(text: string): string;
  /** The address is ours, and the text may be from outside. */
  link(text: string, url: string): string;
  /** For our own words. */
  strong(text: string): string;
}

export interface Style extends Markup {
  java?: JavaNames;
}

export interface Table {
  title: string;
  intro?: string;
  /** Cells by column name. A column that no row fills is left out. */
  rows: Record<string, string | undefined>[];
  /** A column of prose that the terminal does without. */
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
