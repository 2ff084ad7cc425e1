import { isChangelog } from "../file-kinds.ts";
import type { PastUpgrade } from "../history/upgrades.ts";
import { changedLines, type LineChanges, sizeOf, without } from "./lines.ts";
import { distancesIn, isAnotherModule } from "./spelling.ts";

/** Lines are counted as in a diff, so a line that was replaced counts twice. */
export interface Score {
  reproduced: number;
  /** The lines that name a version and that the pins do not write, each with the + or - of a diff. */
  remaining: { file: string; line: string }[];
  /** How many changed lines name no version. */
  otherLines: number;
}

const SUPPORTED_MINORS = 8;

/** `made` holds what the configuration does to each file. */
export function score(upgrade: PastUpgrade, made: Map<string, LineChanges>): Score {
  const left = upgrade.edited.flatMap(({ file, before, after }) => {
    const { added, removed } = changedLines(before, after);
    return [
      ...without(removed, made.get(file)?.removed ?? []).map((line) => ({ file, line: `- ${line.trim()}` })),
      ...without(added, made.get(file)?.added ?? []).map((line) => ({ file, line: `+ ${line.trim()}` })),
    ];
  });
  const remaining = left.filter(({ file, line }) => namesVersion(file, line, upgrade));
  const reproduced = [...made.values()].reduce((sum, changes) => sum + sizeOf(changes), 0);
  return { reproduced, remaining, otherLines: left.length - remaining.length };
}

/** The minor that the upgrade left or reached, in any spelling, or an older one in a plain spelling. */
function namesVersion(file: string, line: string, { from, to }: PastUpgrade): boolean {
  // Release notes are full of numbers, so there only headings count.
  if (isAnotherModule(file, line) || (isChangelog(file) && !line.startsWith("+ #"))) return false;
  const moved = line.startsWith("+") ? to : from;
  const plain = line.match(/(?<![\d.])1[._]\d\d(?!\d)/g)?.join(" ") ?? "";
  return (
    distancesIn(line.replace(/\b[\da-f]{7,}\b/g, ""), moved.minorNumber).includes(0) ||
    distancesIn(plain, to.minorNumber).some((behind) => behind <= SUPPORTED_MINORS)
  );
}
