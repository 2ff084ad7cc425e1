import { cpSync, existsSync, mkdirSync, realpathSync, renameSync, rmSync } from "node:fs";
import path from "node:path";
import { fillLfsFiles } from "../git/lfs.ts";
import { type Baseline, differing, fromCommit, type Head, headOf, newEntries, uncommittedIn } from "./baseline.ts";
import { type Copies, remove, statusOf } from "./copies.ts";

/** Makes a repository and those inside it what they were. Ignored files that are new stay. */
export async function putBack(baseline: Baseline, copies: Copies): Promise<void> {
  const { folder, prefix, tree, submodules, nested, deleted } = baseline;
  if (prefix) copies.putBack(`${prefix}.git`);
  await putHeadBack(baseline);
  putIndexBack(baseline);
  await removeNew(baseline);

  // Tracked files come after new ones, so that a run that is killed halfway still leaves a moved pin to tell by.
  const git = fromCommit(baseline);
  const changed = [...(await differing(git)).keys()];
  const stale = changed.filter((file) => copies.fateOf(prefix + file) !== "same");
  if (stale.length > 0) {
    const env = { GIT_LFS_SKIP_SMUDGE: "1" };
    await git(["read-tree", "--reset", "-u", "--no-recurse-submodules", tree], { env });
    await fillLfsFiles(git, changed);
  }
  for (const file of deleted) if (statusOf(path.join(folder, file))?.isDirectory() === false) remove(folder, file);
  for (const inner of submodules.keys()) if (!nested.has(inner)) empty(path.join(folder, inner));
  for (const entry of uncommittedIn(baseline)) if (entry !== `${prefix}.git`) copies.putBack(entry);
  for (const inner of nested.values()) await putBack(inner, copies);
}

/** Moves no file. Resolves to where HEAD was, if it had moved. */
export async function putHeadBack({ git, head: { commit, branch } }: Baseline): Promise<Head | undefined> {
  const now = await headOf(git);
  if (now.commit === commit && now.branch === branch) return undefined;
  if (branch) await git(["symbolic-ref", "HEAD", branch]);
  const target = commit ? ["HEAD", commit] : ["-d", "HEAD"];
  await git(["update-ref", "-m", "kube-model-bot: put back", ...(branch ? [] : ["--no-deref"]), ...target]);
  return now;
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
  // Of a new repository only `.git` goes at first, since a person's files may be in its folder.
  const repositories = entries.filter((entry) => entry.endsWith("/"));
  for (const entry of entries) remove(folder, entry.endsWith("/") ? `${entry}.git` : entry);
  if (repositories.length > 0) return removeNew(baseline);
  for (const tracked of trackedFolders)
    if (!withOwnGit.has(tracked) && statusOf(path.join(folder, tracked, ".git")) && isReal(path.join(folder, tracked)))
      remove(folder, `${tracked}/.git`);
}

function empty(folder: string): void {
  if (!statusOf(folder) || !isReal(folder)) return;
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
}

/** Nothing is deleted through a link. */
function isReal(folder: string): boolean {
  return existsSync(folder) && realpathSync(folder) === folder;
}
