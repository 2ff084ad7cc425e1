import { diffArrays } from "diff";

/** Beyond this many differences a file counts as rewritten, which bounds the time that a diff takes. */
const MAX_DIFFERENCES = 4000;

/** Replaces the base's pieces from `start` up to `end`. */
interface Hunk {
  start: number;
  end: number;
  text: string;
}

/**
 * Merges two edited versions of `base`. If both change the same line, `winner` wins. `git merge-file` is not used,
 * since it would also drop the loser's changes to the neighbouring lines.
 */
export function mergeLines(base: string, winner: string, loser: string): string {
  const pieces = piecesOf(base);
  const won = hunksOf(pieces, piecesOf(winner));
  const kept = hunksOf(pieces, piecesOf(loser)).filter((hunk) => !won.some((other) => collide(hunk, other)));
  const lastFirst = [...won, ...kept].sort((a, b) => b.start - a.start || b.end - a.end);
  for (const { start, end, text } of lastFirst) pieces.splice(start, end - start, text);
  return pieces.join("");
}

/** Line endings are separate pieces, so that appending to a file with no final newline leaves its last line alone. */
function piecesOf(text: string): string[] {
  return text.split(/(\r?\n)/).filter(Boolean);
}

function hunksOf(base: string[], version: string[]): Hunk[] {
  const parts = diffArrays(base, version, { maxEditLength: MAX_DIFFERENCES });
  if (!parts) return [{ start: 0, end: base.length, text: version.join("") }];
  const hunks: Hunk[] = [];
  let position = 0;
  for (const { added, removed, value } of parts) {
    if (added || removed) {
      const previous = hunks.at(-1);
      const hunk = previous?.end === position ? previous : { start: position, end: position, text: "" };
      if (hunk !== previous) hunks.push(hunk);
      if (added) hunk.text += value.join("");
      else hunk.end += value.length;
    }
    if (!added) position += value.length;
  }
  return hunks;
}

function collide(a: Hunk, b: Hunk): boolean {
  const isSameInsertion = a.start === b.start && a.text === b.text;
  return isSameInsertion || (a.start < b.end && b.start < a.end);
}
