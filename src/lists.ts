/** What the first list has and the second lacks, sorted. */
export function difference(values: string[], others: string[]): string[] {
  const known = new Set(others);
  return union(values).filter((value) => !known.has(value));
}

/** Sorted, without repeats. */
export function union(...lists: string[][]): string[] {
  return [...new Set(lists.flat())].sort();
}

/** An empty list is left out of the report. */
export function ifAny(values: string[]): string[] | undefined {
  return values.length > 0 ? values : undefined;
}

/** By code unit, so that the order is the same in every locale. */
export function compareText(a = "", b = ""): number {
  return Number(a > b) - Number(a < b);
}

/** Groups come in the order of their first items. */
export function groupBy<T>(items: T[], keyOf: (item: T) => string): [T, ...T[]][] {
  const groups = new Map<string, [T, ...T[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return [...groups.values()];
}
