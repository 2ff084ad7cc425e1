import { cpSync, existsSync, mkdirSync, realpathSync, renameSync, rmSync } from "node:fs";
import path from "node:path";
import { fillLfsFiles } from "../git/lfs.ts";
import { type Baseline, differing, fromCommit, headOf, newEntries, uncommittedIn } from "./baseline.ts";
import { type Copies, lstatOf, remove } from "./copies.ts";

/** Restores a repository and the repositories inside it. New ignored files stay. */
export async function putBack(baseline: Baseline, copies: Copies): Promise<void> {
  const { folder, prefix, tree, submodules, nested, deleted } = baseline;
  if (prefix) copies.putBack(`${prefix}.git`);
  await putHeadBack(baseline);
  putIndexBack(baseline);
  await removeNew(baseline);

  // Restore tracked files last. If the process is killed halfway, the pin is still moved, which stops the next run.
  const git = fromCommit(baseline);
  const changed = [...(await differing(git)).keys()];
  await git(["read-tree", "--reset", "-u", "--no-recurse-submodules", tree], { env: { GIT_LFS_SKIP_SMUDGE: "1" } });
  await fillLfsFiles(git, changed);
  for (const file of deleted) if (lstatOf(path.join(folder, file))?.isDirectory() === false) remove(folder, file);
  for (const inner of submodules.keys()) if (!nested.has(inner)) empty(path.join(folder, inner));
  for (const entry of uncommittedIn(baseline)) if (entry !== `${prefix}.git`) copies.putBack(entry);
  for (const inner of nested.values()) await putBack(inner, copies);
}

/** Restores HEAD without touching any file. If HEAD had moved, resolves to the commit or branch that it was on. */
export async function putHeadBack({ git, head: { commit, branch } }: Baseline): Promise<string | undefined> {
  const now = await headOf(git);
  if (now.commit === commit && now.branch === branch) return undefined;
  if (branch) await git(["symbolic-ref", "HEAD", branch]);
  const target = commit ? ["HEAD", commit] : ["-d", "HEAD"];
  await git(["update-ref", "-m", "kube-model-bot: put back", ...(branch ? [] : ["--no-deref"]), ...target]);
  return now.commit ?? now.branch;
}

export function putIndexBack({ scratch, indexFile }: Baseline): void {
  const [saved, lock] = [path.join(scratch, "index"), `${indexFile}.lock`];
  if (existsSync(saved)) {
    // This also clears the lock that an interrupted step's git has left.
    cpSync(saved, lock, { preserveTimestamps: true });
    renameSync(lock, indexFile);
  } else {
    rmSync(indexFile, { force: true });
  }
}

async function removeNew(baseline: Baseline): Promise<void> {
  const { folder, trackedFolders, withOwnGit } = baseline;
  const entries = await newEntries(baseline);
  // A new repository's folder may hold a person's files. Once its `.git` is gone, git lists the files one by one.
  const repositories = entries.filter((entry) => entry.endsWith("/"));
  for (const entry of entries) remove(folder, entry.endsWith("/") ? `${entry}.git` : entry);
  if (repositories.length > 0) return removeNew(baseline);
  for (const tracked of trackedFolders)
    if (!withOwnGit.has(tracked) && lstatOf(path.join(folder, tracked, ".git")) && isReal(path.join(folder, tracked)))
      remove(folder, `${tracked}/.git`);
}

function empty(folder: string): void {
  if (!lstatOf(folder) || !isReal(folder)) return;
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
}

/** Whether the folder exists and its path has no symbolic link. Nothing may be deleted through a link. */
function isReal(folder: string): boolean {
  return existsSync(folder) && realpathSync(folder) === folder;
}
