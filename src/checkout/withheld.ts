import path from "node:path";
import type { Baseline } from "./baseline.ts";
import { type ChangedFile, type Copies, lstatOf, startsWith } from "./copies.ts";
import type { EarlierEdits } from "./earlier-edits.ts";

/** A tool's cache that git does not ignore may have thousands of changed files. */
const MAX_NAMED = 50;

interface Withheld {
  /** New files that are an uncommitted file under another name. */
  renamed: Set<string>;
  leftOut: string[];
}

/** The upgrade's changes to files that were uncommitted before it started. These changes must never be committed. */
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
  const changed = [...changedUntracked, ...changedModified];
  // Builds delete many ignored files, so a matching name proves nothing. Ignored files are matched by content only.
  const renames = new Map([
    ...namesakes(changed, appeared),
    ...equals(folder, [...changed, ...changedAmong(ignored)], appeared),
  ]);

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
      ([file, original]) =>
        `\`${file}\` seems to be the uncommitted \`${original}\` under a new name, so it was left out.`,
    ),
  ]);
  const unnamed = sentences.size - MAX_NAMED;
  const rest = unnamed > 0 ? [`Further uncommitted files that changed and were left out: ${unnamed}.`] : [];
  return { renamed: new Set(renames.keys()), leftOut: [...[...sentences].slice(0, MAX_NAMED), ...rest] };
}

/** Pairs each new file with an original of the same name, to catch a file that a step moved and also reformatted. */
function namesakes(originals: ChangedFile[], appeared: string[]): [string, string][] {
  const byName = new Map(originals.map(({ file }) => [path.basename(file), file]));
  return appeared.flatMap((file) => {
    const original = byName.get(path.basename(file));
    return original ? [[file, original]] : [];
  });
}

/** Pairs each new file with an original that has the same content, as after a rename or a backup. */
function equals(folder: string, originals: ChangedFile[], appeared: string[]): [string, string][] {
  const sizeOf = (file: string) => (lstatOf(file)?.isFile() ? lstatOf(file)?.size : 0);
  const sized = originals.map((original) => ({ ...original, size: sizeOf(original.copy) })).filter(({ size }) => size);
  return appeared.flatMap((file) => {
    const location = path.join(folder, file);
    const wanted = sizeOf(location);
    const original = sized.find(({ size, copy }) => size === wanted && startsWith(location, copy));
    return original ? [[file, original.file]] : [];
  });
}
