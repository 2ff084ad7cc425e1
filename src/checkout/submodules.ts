import path from "node:path";
import { type Git, orNothing, withEnvironment } from "../git/git.ts";
import { type Baseline, SUBMODULE, statusEntries, trackedEntries } from "./baseline.ts";
import { type Copies, leavesOf, lstatOf } from "./copies.ts";

interface InnerChanges {
  /** The submodules that are at another commit, or new. */
  moved: Map<string, string>;
  removed: string[];
  leftOut: string[];
}

/**
 * The changes to submodules and nested repositories. A commit can only point a submodule at another published commit,
 * so changes to the files inside are left out.
 */
export async function innerChanges(baseline: Baseline, copies: Copies, appeared: string[]): Promise<InnerChanges> {
  const { folder, submodules, nested } = baseline;
  const changes: InnerChanges = { moved: new Map(), removed: [], leftOut: [] };
  const leaveOut = (text: string) => changes.leftOut.push(text);
  const made = appeared.filter((entry) => entry.endsWith("/")).map((entry) => entry.slice(0, -1));
  if (submodules.size + nested.size + made.length === 0) return changes;

  const tracked = await trackedEntries(baseline.git);
  const staged = new Map(tracked.filter(({ mode }) => mode === SUBMODULE).map((entry) => [entry.file, entry]));
  const declared = await orNothing(baseline.git(["config", "--file", ".gitmodules", "--get-regexp", "\\.path$"]));
  const isDeclared = (name: string) => `${declared}\n`.includes(`.path ${name}\n`);

  for (const name of new Set([...submodules.keys(), ...nested.keys(), ...made])) {
    const isSubmodule = submodules.has(name) || isDeclared(name);
    if (!lstatOf(path.join(folder, name))?.isDirectory()) {
      // A sparse checkout leaves a submodule's folder out.
      if (submodules.has(name) && staged.get(name)?.tag !== "S") changes.removed.push(name);
      continue;
    }
    const git = gitOf(baseline, name);
    const commit = git ? await orNothing(git(["rev-parse", "--quiet", "--verify", "HEAD"])) : staged.get(name)?.id;
    const before = nested.get(name)?.head.commit ?? submodules.get(name);
    const hasMoved = commit !== undefined && commit !== before;
    const isWrittenInto = await hasNewWork(baseline, name, copies);

    if (!isSubmodule) {
      if (isWrittenInto || hasMoved)
        leaveOut(
          `The upgrade wrote to \`${name}\`, which is a git repository of its own, so that was left out. Have the step delete its \`.git\` if the files belong here, or else have git ignore the folder.`,
        );
      continue;
    }
    if (isWrittenInto)
      leaveOut(
        `The upgrade changed files in the submodule \`${name}\`, which were left out. Change them in that repository, then move the submodule.`,
      );
    if (hasMoved && git && !(await isPublished(git, commit)))
      leaveOut(
        `The upgrade moved the submodule \`${name}\` to a commit that its remote does not have, so that was left out.`,
      );
    else if (hasMoved) changes.moved.set(name, commit);
  }
  return changes;
}

function gitOf({ folder, git, nested }: Baseline, name: string): Git | undefined {
  const [inner, own] = [path.join(folder, name), path.join(folder, name, ".git")];
  if (!lstatOf(own)) return undefined;
  const tied = withEnvironment(nested.get(name)?.git ?? git, {
    GIT_DIR: own,
    GIT_WORK_TREE: inner,
    GIT_OPTIONAL_LOCKS: "0",
  });
  return (args, options) => tied(["-C", inner, ...args], options);
}

/** Whether an inner repository has uncommitted changes that it lacked at the baseline. */
async function hasNewWork(outer: Baseline, name: string, copies: Copies): Promise<boolean> {
  const [git, before] = [gitOf(outer, name), outer.nested.get(name)];
  const isOld = (file: string) => copies.fateOf(outer.prefix + file) === "same";
  if (!git) return leavesOf(outer.folder, name).some((file) => file !== name && !isOld(file));
  for (const { code, file } of await statusEntries(git, "--ignore-submodules=none")) {
    const inner = file.replace(/\/$/, "");
    if (before?.nested.has(inner)) {
      if (await hasNewWork(before, inner, copies)) return true;
    } else if (!(code.includes("D") && before?.deleted.has(file)) && !isOld(`${name}/${inner}`)) return true;
  }
  return false;
}

async function isPublished(git: Git, commit: string): Promise<boolean> {
  const fetched = ["--remotes", "--tags", "FETCH_HEAD"];
  return (await git(["rev-list", "--max-count=1", "--ignore-missing", commit, "--not", ...fetched])) === "";
}
