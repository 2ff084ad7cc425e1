export interface EditedFile {
  file: string;
  before: string;
  after: string;
}

/** Lines are compared without regard to their order, as a reviewer counts them. Blank lines do not count. */
export interface LineChanges {
  added: string[];
  removed: string[];
}

export function splitLines(text: string): string[] {
  return text.replace(/^\uFEFF/, "").split(/\r?\n/);
}

function filledLines(text: string): string[] {
  return splitLines(text).filter((line) => line.trim() !== "");
}

export function changedLines(before: string, after: string): LineChanges {
  const [old, fresh] = [filledLines(before), filledLines(after)];
  return { added: without(fresh, old), removed: without(old, fresh) };
}

/** Removes one occurrence from `lines` for each of `others`. */
export function without(lines: string[], others: string[]): string[] {
  const left = new Map<string, number>();
  for (const line of others) left.set(line, (left.get(line) ?? 0) + 1);
  return lines.filter((line) => {
    const count = left.get(line) ?? 0;
    left.set(line, count - 1);
    return count <= 0;
  });
}

export function isPartOf(part: LineChanges, whole: LineChanges): boolean {
  return without(part.added, whole.added).length === 0 && without(part.removed, whole.removed).length === 0;
}

/** All pairs of adjacent lines, ignoring blank lines. */
export function neighbours(text: string): [string, string][] {
  const lines = filledLines(text);
  return lines.slice(1).map((line, index) => [lines[index] ?? "", line]);
}

export function sizeOf({ added, removed }: LineChanges): number {
  return added.length + removed.length;
}

/** A line with its numbers and trailing separator masked, so that the entries of one list compare as equal. */
export function lineShapeOf(line: string): string {
  return line.replace(/\d+/g, "0").replace(/[,;]?\s*$/, "");
}
