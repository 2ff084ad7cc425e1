import { cpSync, existsSync, lstatSync, mkdtempSync, readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { UserError } from "../errors.ts";
import { asInput, foldersAbove, type Git, listed, orNothing, withEnvironment } from "../git/git.ts";
import type { WorkingTree } from "../git/working-tree.ts";
import { leavesOf, lstatOf } from "./copies.ts";
import { ignoreRules, withoutCaches } from "./ignore-rules.ts";

export const SUBMODULE = "160000";
const SMALL_FOLDER = { entries: 100, bytes: 2 ** 20 };

interface Head {
  /** Absent before the first commit. */
  commit?: string;
  /** Such as `refs/heads/main`. Absent when HEAD is detached. */
  branch?: string;
}

/** What a repository was like before an upgrade. Paths are relative to its top folder. */
export interface Baseline {
  folder: string;
  /** The folder within the outermost repository: empty, or ending in a slash. */
  prefix: string;
  /** Has GIT_DIR set, so that git cannot fall through to an outer repository when a step deletes `.git`. */
  git: Git;
  head: Head;
  /** What changes are measured against: HEAD's tree, or the result of the previous model's upgrade. */
  tree: string;
  indexFile: string;
  /** Holds `index` (a copy of `indexFile`), `committed` (an index of `tree`) and `rules` (the ignore rules). */
  scratch: string;
  /** Tracked files that differ from `tree`. The missing ones are in `deleted` instead. */
  modified: Set<string>;
  deleted: Set<string>;
  untracked: Set<string>;
  /** Leaves out large folders that are ignored as a whole, which are builds and caches. */
  ignored: Set<string>;
  /** The commit that the tree records for each submodule. */
  submodules: Map<string, string>;
  /** The submodules that are checked out, and the untracked repositories. */
  nested: Map<string, Baseline>;
  /** All tracked folders, and those that contain a `.git`. No git command lists a `.git` inside a tracked folder. */
  trackedFolders: string[];
  withOwnGit: Set<string>;
}

/** Writes nothing to the checkout. The folder `temporary` must last as long as the baseline is used. */
export async function takeBaseline(
  checkout: WorkingTree,
  temporary: string,
  { start = checkout.root, prefix = "", earlierTree = "" } = {},
): Promise<Baseline> {
  const places = ["--show-toplevel", "--absolute-git-dir", "--git-path", "index", "--git-path", "info/exclude"];
  const found = await checkout.gitAt(start)(["rev-parse", ...places]);
  const [folder = "", gitFolder = "", indexFile = "", excludeFile = ""] = found
    .split("\n")
    .map((place) => path.resolve(start, place));
  if (prefix && folder !== start) throw new UserError(`"${prefix}.git" is no git repository. Repair or delete it.`);
  const git = withEnvironment(checkout.gitAt(folder), { GIT_DIR: gitFolder, GIT_WORK_TREE: folder });
  const head = await headOf(git);
  const tree = earlierTree || head.commit || (await git(["hash-object", "-t", "tree", "--stdin"]));

  const scratch = mkdtempSync(path.join(temporary, "baseline-"));
  // Starting from the real index spares git from reading every file. Git needs the index's time stamp to trust it.
  if (existsSync(indexFile))
    for (const name of ["index", "committed"])
      cpSync(indexFile, path.join(scratch, name), { preserveTimestamps: true });
  const committed = withEnvironment(git, { GIT_INDEX_FILE: path.join(scratch, "committed") });
  await committed(["read-tree", "--reset", "-i", "--no-recurse-submodules", tree]);
  const tracked = await trackedEntries(committed);
  await revealHidden(committed, folder, tracked);

  const status = await statusEntries(committed, "--ignored=matching", "--ignore-submodules=all");
  const withCode = (code: RegExp) => status.filter((entry) => code.test(entry.code)).map(({ file }) => file);
  const isFolder = (file: string) => file.endsWith("/");
  const [others, ignored] = [withCode(/\?\?/), withCode(/!!/)];
  refuseUndecodable(others);
  const files = [...tracked.map(({ file }) => file), ...others, ...ignored];
  const rules = await ignoreRules(git, { folder, excludeFile }, files, ignored.filter(isFolder));
  writeFileSync(path.join(scratch, "rules"), rules);

  const submodules = new Map(tracked.filter(({ mode }) => mode === SUBMODULE).map(({ file, id }) => [file, id]));
  const hasGit = (inner: string) => lstatOf(path.join(folder, inner, ".git")) !== undefined;
  const nested = new Map<string, Baseline>();
  const repositories = [...submodules.keys(), ...others.filter(isFolder).map((name) => name.slice(0, -1))];
  for (const inner of repositories.filter(hasGit)) {
    const place = { start: path.join(folder, inner), prefix: `${prefix}${inner}/` };
    nested.set(inner, await takeBaseline(checkout, temporary, place));
  }
  // Git does not look into the folder of a submodule that is not checked out.
  const strays = [...submodules.keys()]
    .filter((inner) => !nested.has(inner))
    .flatMap((inner) => leavesOf(folder, inner));
  const trackedFolders = [...new Set(tracked.flatMap(({ file }) => foldersAbove(file)))];

  return {
    ...{ folder, prefix, git, head, tree, indexFile, scratch, submodules, nested, trackedFolders },
    modified: new Set(withCode(/.[MT]/)),
    deleted: new Set(withCode(/.D/)),
    untracked: new Set([
      ...others.filter((file) => !isFolder(file)),
      ...strays.filter((file) => !submodules.has(file)),
    ]),
    ignored: new Set(ignored.flatMap((entry) => (isFolder(entry) ? filesIfSmall(folder, entry) : entry))),
    withOwnGit: new Set(trackedFolders.filter(hasGit)),
  };
}

/** The baselines of a repository and of all repositories inside it, outer ones first. */
export function withNested(baseline: Baseline): Baseline[] {
  return [baseline, ...[...baseline.nested.values()].flatMap(withNested)];
}

/** The entries that no commit holds, as paths from the top of the outermost repository. */
export function uncommittedIn({ prefix, modified, untracked, ignored, withOwnGit }: Baseline): string[] {
  const repositories = [...(prefix ? [".git"] : []), ...[...withOwnGit].map((folder) => `${folder}/.git`)];
  return [...repositories, ...modified, ...untracked, ...ignored].map((file) => prefix + file);
}

/** Git with a temporary index, which starts as the baseline's tree. */
export function fromCommit({ git, scratch }: Baseline): Git {
  const index = path.join(mkdtempSync(path.join(scratch, "index-")), "index");
  cpSync(path.join(scratch, "committed"), index, { preserveTimestamps: true });
  return withEnvironment(git, { GIT_INDEX_FILE: index });
}

/** The new files that the baseline's rules do not ignore. A new repository is one entry, ending in a slash. */
export async function newEntries(baseline: Baseline): Promise<string[]> {
  const { folder, scratch, untracked, ignored, nested } = baseline;
  const others = await listed(fromCommit(baseline), [
    "ls-files",
    "--others",
    "--exclude-from",
    path.join(scratch, "rules"),
  ]);
  const isOld = (entry: string) =>
    untracked.has(entry) || ignored.has(entry) || (entry.endsWith("/") && nested.has(entry.slice(0, -1)));
  const inNested = (entry: string) => foldersAbove(entry).some((above) => nested.has(above));
  return withoutCaches(
    folder,
    others.filter((entry) => !isOld(entry) && !inNested(entry)),
  );
}

/** The tracked files that now differ from the commit, and whether each is gone. */
export async function differing(git: Git): Promise<Map<string, { isGone: boolean }>> {
  const status = await statusEntries(git, "--untracked-files=no", "--ignore-submodules=all");
  return new Map(
    status.filter(({ code }) => code[1] !== " ").map(({ code, file }) => [file, { isGone: code[1] === "D" }]),
  );
}

export async function statusEntries(git: Git, ...flags: string[]): Promise<{ code: string; file: string }[]> {
  const entries = await listed(git, ["status", "--porcelain", "--no-renames", "--untracked-files=all", ...flags]);
  return entries.map((entry) => ({ code: entry.slice(0, 2), file: entry.slice(3) }));
}

export async function headOf(git: Git): Promise<Head> {
  const [commit, branch] = await Promise.all([
    orNothing(git(["rev-parse", "--quiet", "--verify", "HEAD"])),
    orNothing(git(["symbolic-ref", "--quiet", "HEAD"])),
  ]);
  return { commit, branch };
}

export async function trackedEntries(git: Git) {
  return (await listed(git, ["ls-files", "--stage", "-v"])).map((entry) => {
    const [tag = "", mode = "", id = ""] = entry.split(" ", 3);
    return { tag, mode, id, file: entry.slice(entry.indexOf("\t") + 1) };
  });
}

function filesIfSmall(root: string, folder: string): string[] {
  const [entries, files] = [[folder.slice(0, -1)], [] as string[]];
  let bytes = 0;
  try {
    for (const entry of entries) {
      const status = lstatSync(path.join(root, entry));
      if (status.isDirectory())
        for (const name of readdirSync(path.join(root, entry))) entries.push(`${entry}/${name}`);
      else files.push(entry);
      bytes += status.isFile() ? status.size : 0;
      if (entries.length > SMALL_FOLDER.entries || bytes > SMALL_FOLDER.bytes) return [];
    }
    return files;
  } catch {
    // A folder that a container built may be unreadable. Then the steps cannot change it either.
    return [];
  }
}

/** Clears `assume-unchanged` and `skip-worktree`, which hide a file's edits from git. */
async function revealHidden(git: Git, folder: string, tracked: { tag: string; file: string }[]): Promise<void> {
  const hidden = tracked.filter(({ tag, file }) => tag !== "H" && lstatOf(path.join(folder, file)));
  if (hidden.length === 0) return;
  const input = asInput(hidden.map(({ file }) => file));
  for (const flag of ["--no-assume-unchanged", "--no-skip-worktree"])
    await git(["update-index", flag, "-z", "--stdin"], { input });
}

/** A file whose name is not UTF-8 could be neither copied nor committed. */
export function refuseUndecodable(files: string[]): void {
  const name = files.find((file) => file.includes("\ufffd"));
  if (name) throw new UserError(`The name of "${name}" is not UTF-8. Rename the file, or have git ignore it.`);
}
