import { realpathSync } from "node:fs";
import path from "node:path";
import { asInput, type Git, orNothing } from "../git/git.ts";
import { assignedToLfs, lfsPointers } from "../git/lfs.ts";
import type { FileChange } from "../model/regeneration.ts";
import { type Baseline, differing, fromCommit, newEntries, refuseUndecodable, SUBMODULE } from "./baseline.ts";
import { type Copies, lstatOf } from "./copies.ts";
import type { EarlierEdits } from "./earlier-edits.ts";
import { innerChanges } from "./submodules.ts";
import { withheldChanges } from "./withheld.ts";

/** The ids of the empty blob in SHA-1 and SHA-256. Git LFS makes no pointer for an empty file. */
const EMPTY_BLOBS = [
  "e69de29bb2d1d6434b8b29ae775ad8c2e48c5391",
  "473a0f4c3be8a93681a267e3b1e9a7dcda1185436fe141f7749120a303721813",
];

export interface Changes {
  /** The id of the tree that has these changes. */
  tree: string;
  files: FileChange[];
  /** Sentences for a person about the changes that cannot be committed. */
  leftOut: string[];
}

/** Writes the checkout's changes as a tree, and compares that with the baseline's. Lists only files inside `root`. */
export async function changesSince(
  baseline: Baseline,
  copies: Copies,
  root: string,
  earlierEdits?: EarlierEdits,
): Promise<Changes> {
  const { folder, modified, deleted } = baseline;
  const git = fromCommit(baseline);
  const [tracked, appeared] = await Promise.all([differing(git), newEntries(baseline)]);
  refuseUndecodable(appeared);
  const inner = await innerChanges(baseline, copies, appeared);
  const withheld = withheldChanges(baseline, copies, appeared, earlierEdits);

  const isFile = (file: string) => lstatOf(path.join(folder, file))?.isDirectory() === false;
  const touched = [...tracked].filter(([file, { isGone }]) =>
    deleted.has(file) ? !isGone : !modified.has(file) || earlierEdits?.isEditedByBot(file),
  );
  const gone = touched.filter(([file, { isGone }]) => isGone || !isFile(file)).map(([file]) => file);
  const edited = touched.filter(([file, { isGone }]) => !isGone && isFile(file)).map(([file]) => file);

  const update = async (flags: string[], entries: string[]) => {
    if (entries.length > 0) await git(["update-index", "-z", ...flags], { input: asInput(entries) });
  };
  await update(["--force-remove", "--stdin"], [...gone, ...inner.removed]);
  const added = appeared.filter((entry) => !entry.endsWith("/") && !withheld.renamed.has(entry));
  await update(["--add", "--replace", "--stdin"], [...edited, ...added]);
  await update(
    ["--index-info"],
    [...inner.moved].map(([name, commit]) => `${SUBMODULE} ${commit}\t${name}`),
  );

  const scope = path.relative(folder, realpathSync(root)).replaceAll(path.sep, "/");
  const tree = await git(["write-tree", "--missing-ok"]);
  const files = await compare(git, baseline.tree, tree, scope);
  const { stored, leftOut } = await markLfsFiles(git, files, scope);
  return { tree, files: stored, leftOut: [...withheld.leftOut, ...inner.leftOut, ...leftOut] };
}

async function compare(git: Git, before: string, after: string, scope: string): Promise<FileChange[]> {
  const flags = ["-r", "-z", "--ignore-submodules=none", ...(scope ? [`--relative=${scope}/`] : [])];
  const diff = (format: string) => git(["diff-tree", ...flags, format, before, after]);
  // A blobless clone may be unable to fetch an old file. Then only the line counts are missing.
  const [raw, lines = ""] = await Promise.all([diff("--raw"), orNothing(diff("--numstat"))]);
  const counts = lines.split("\0").map((entry) => entry.split("\t", 2).map((amount) => Number(amount) || 0));
  return [...raw.matchAll(/:\d+ (\d+) (\w+) (\w+) \w\0([^\0]+)\0/g)].map(
    ([, mode = "", previousBlob = "", blob = "", file = ""], index) => {
      const [linesAdded = 0, linesDeleted = 0] = counts[index] ?? [];
      return { path: file, mode, blob, previousBlob, linesAdded, linesDeleted };
    },
  );
}

/** Records each LFS pointer's content id. If Git LFS is not set up, its files are left out, not committed whole. */
async function markLfsFiles(git: Git, files: FileChange[], scope: string) {
  const fromTop = (change: FileChange) => path.posix.join(scope, change.path);
  const written = files.filter(({ mode }) => mode.startsWith("100"));
  const assigned = new Set(await assignedToLfs(git, written.map(fromTop)));
  const large = written.filter((change) => assigned.has(fromTop(change)) && !EMPTY_BLOBS.includes(change.blob));
  const pointers = await lfsPointers(
    git,
    large.map(({ blob }) => blob),
  );
  const raw = new Set(large.filter(({ blob }) => !pointers.has(blob)));
  const cause =
    "belongs in Git LFS, which is not set up here, so it was left out. Run `git lfs install` before the bot.";
  return {
    stored: files
      .filter((change) => !raw.has(change))
      .map((change) => (pointers.has(change.blob) ? { ...change, lfs: pointers.get(change.blob) } : change)),
    leftOut: [...raw].map((change) => `\`${change.path}\` ${cause}`),
  };
}
