import type { Evidence } from "./change.ts";

export function evidenceOf(inSpec: boolean, inSource: boolean): Evidence[] {
  return [...(inSpec ? ["openapi" as const] : []), ...(inSource ? ["source" as const] : [])];
}

/** What the first list has and the second lacks, sorted. */
export function difference(values: string[], others: string[]): string[] {
  const known = new Set(others);
  return [...new Set(values)].filter((value) => !known.has(value)).sort();
}

/** An empty list is left out of the report. */
export function ifAny(values: string[]): string[] | undefined {
  return values.length > 0 ? values : undefined;
}
