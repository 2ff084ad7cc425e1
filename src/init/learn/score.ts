import { groupBy } from "../../lists.ts";
import { count } from "../../markdown.ts";
import { majorOf, minorOf } from "../../model/version.ts";
import { isChangelog } from "../file-kinds.ts";
import { isAnotherModule } from "../go-modules.ts";
import type { PastUpgrades } from "../history/upgrades.ts";
import { changedLines, type LineChanges, without } from "../lines.ts";
import { distancesIn, minorNumberOf } from "./spelling.ts";

/** A change is a line that names a version, or an added file. As in a diff, a line that was replaced counts twice. */
export interface Score {
  reproduced: number;
  /** The changes that the configuration does not make. A line has the + or - of a diff. */
  remaining: { file: string; change: string }[];
  /** How many changed lines name no version. */
  otherLines: number;
}

const SUPPORTED_MINORS = 8;

/** `made` holds what the configuration does to each file, and `saved` the files that `schema.path` writes. */
export function score(upgrades: PastUpgrades, made: Map<string, LineChanges>, saved: string[]): Score {
  const { edited, added, schemas, to } = upgrades.last;
  const lines = edited.flatMap(({ file, before, after }) => {
    const wanted = changedLines(before, after);
    const left = (side: keyof LineChanges, sign: string) =>
      without(wanted[side], made.get(file)?.[side] ?? []).map((line) => ({ file, change: `${sign} ${line.trim()}` }));
    return { all: wanted.added.length + wanted.removed.length, left: [...left("removed", "-"), ...left("added", "+")] };
  });
  const left = lines.flatMap((file) => file.left);
  const remaining = left.filter(({ file, change }) => namesVersion(file, change, upgrades));

  // A folder for the new version counts once, however many files it has.
  const inVersionFolder = new RegExp(String.raw`^.*?${majorOf(to)}[._-]${minorNumberOf(to)}(?!\d)[^/]*/`);
  const placeOf = (file: string) => inVersionFolder.exec(file)?.[0] ?? file;
  const files = [...new Set([...added, ...schemas.flatMap(({ file, isAdded }) => (isAdded ? file : []))])];
  const unsaved = groupBy(without(files, saved), placeOf).map((group) => ({
    file: placeOf(group[0]),
    change: group.length > 1 ? `${count(group.length, "file")} added` : "added",
  }));
  return {
    reproduced: lines.reduce((sum, { all }) => sum + all, 0) - left.length + groupBy(saved, placeOf).length,
    remaining: [...unsaved, ...remaining],
    otherLines: left.length - remaining.length,
  };
}

/** Whether the line names the upgrade's old or new minor in any form, or a recent minor in a form like 1.33. */
function namesVersion(file: string, line: string, { upstream, last }: PastUpgrades): boolean {
  // Release notes are full of numbers, so there only headings count.
  if (isAnotherModule(file, line, upstream) || (isChangelog(file) && !line.startsWith("+ #"))) return false;
  const moved = minorOf(line.startsWith("+") ? last.to : last.from);
  const plain = line.match(new RegExp(String.raw`(?<![\d.])${majorOf(last.to)}[._]\d+`, "g"))?.join(" ") ?? "";
  return (
    distancesIn(line.replace(/\b[\da-f]{7,}\b/g, ""), { upstream, minor: moved }).includes(0) ||
    distancesIn(plain, { upstream, minor: minorOf(last.to) }).some((behind) => behind <= SUPPORTED_MINORS)
  );
}
