import path from "node:path";
import type { Baseline } from "./baseline.ts";
import { type Copies, lstatOf, startsWith } from "./copies.ts";
import type { EarlierEdits } from "./earlier-edits.ts";

/** A tool's cache that git does not ignore may have thousands of changed files. */
const MAX_NAMED = 50;

interface Withheld {
  /** New files that are an uncommitted file under another name. */
  renamed: Set<string>;
  leftOut: string[];
}

/** What the upgrade did to files that were not committed before it. None of that may reach a commit. */
export function withheldChanges(
  { folder, untracked, modified, ignored }: Baseline,
  copies: Copies,
  appeared: string[],
  earlierEdits?: EarlierEdits,
): Withheld {
  const changedAmong = (files: Set<string>) =>
    [...files].filter((file) => copies.fateOf(file) !== "same").map((file) => ({ file, copy: copies.copyOf(file) }));
  const changedUntracked = changedAmong(untracked);
  const changedModified = earlierEdits?.changedBySteps ?? changedAmong(modified);
  const originals = [...changedUntracked, ...changedModified, ...changedAmong(ignored)];
  const renames = findRenames(folder, originals, appeared);

  // The commit lacks nothing when an untracked file is merely deleted.
  const stillThere = changedUntracked.filter(({ file }) => lstatOf(path.join(folder, file))?.isDirectory() === false);
  const sentences = new Set([
    ...changedModified.map(
      ({ file }) =>
        `\`${file}\` had uncommitted edits, so a step's changes to it were left out. Make them by hand, and keep earlier workflow steps from editing the file.`,
    ),
    ...stillThere.map(
      ({ file }) =>
        `\`${file}\` was untracked, so the upgrade's changes to it were left out. If the file belongs in the repository, commit it. Otherwise have git ignore it.`,
    ),
    ...[...renames].map(
      ([file, original]) => `\`${file}\` has the content of the uncommitted \`${original}\`, so it was left out.`,
    ),
  ]);
  const unnamed = sentences.size - MAX_NAMED;
  const rest = unnamed > 0 ? [`Further uncommitted files that changed and were left out: ${unnamed}.`] : [];
  return { renamed: new Set(renames.keys()), leftOut: [...[...sentences].slice(0, MAX_NAMED), ...rest] };
}

/** By new file, the original whose bytes it has. A step that moves a folder or keeps a backup makes such files. */
function findRenames(
  folder: string,
  originals: { file: string; copy: string }[],
  appeared: string[],
): Map<string, string> {
  const sizeOf = (file: string) => (lstatOf(file)?.isFile() ? lstatOf(file)?.size : 0);
  const sized = originals.map((original) => ({ ...original, size: sizeOf(original.copy) })).filter(({ size }) => size);
  const renames = new Map<string, string>();
  for (const file of appeared) {
    const location = path.join(folder, file);
    const wanted = sizeOf(location);
    const original = sized.find(({ size, copy }) => size === wanted && startsWith(location, copy));
    if (original) renames.set(file, original.file);
  }
  return renames;
}
