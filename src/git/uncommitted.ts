import { existsSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { UserError } from "../errors.ts";
import type { Log } from "../log.ts";
import type { WorkingTree } from "./working-tree.ts";

interface Checkout {
  tree: WorkingTree;
  /** May have uncommitted changes, since nothing writes to it. */
  configFile: string;
  /** Files whose text is only added to or has a version changed, which loses nothing. */
  editedInPlace: string[];
  log: Log;
}

/**
 * Runs work that edits a person's checkout. It does not start over modified files, and an untracked file that it
 * overwrites is saved beside its place. Nothing is rolled back: the person may have gone on working meanwhile.
 */
export async function protectUncommittedWork<T>(checkout: Checkout, work: (before: string) => Promise<T>): Promise<T> {
  const { tree, configFile, editedInPlace, log } = checkout;
  const [modified, untracked, before] = await Promise.all([
    tree.modifiedFiles(),
    tree.untrackedFiles(),
    tree.snapshot(),
  ]);
  const inTheWay = modified.filter((file) => file !== configFile);
  if (inTheWay.length > 0) {
    throw new UserError(
      `There are uncommitted changes in ${some(inTheWay)}. Commit or stash them first: a generator may overwrite them.`,
    );
  }

  const atRisk = new Set([...modified, ...untracked].filter((file) => !editedInPlace.includes(file)));
  try {
    return await work(before);
  } finally {
    const changes = atRisk.size > 0 ? await tree.changes(before, await tree.snapshot()) : [];
    for (const { path: file, previousBlob } of changes.filter((change) => atRisk.has(change.path))) {
      const copy = await saveIfLost(tree, file, previousBlob);
      if (copy) log.warn(`The uncommitted "${file}" was changed or deleted. What it held is in "${copy}".`);
    }
  }
}

async function saveIfLost(tree: WorkingTree, file: string, blob: string): Promise<string | undefined> {
  const name = `${file}.before-upgrade-${blob.slice(0, 7)}`;
  const [original, copy] = [path.join(tree.root, file), path.join(tree.root, name)];
  mkdirSync(path.dirname(copy), { recursive: true });
  await tree.git(["cat-file", "blob", blob], { outputFile: copy });
  // A log that is being written has only grown.
  const hasOnlyGrown = existsSync(original) && readFileSync(original).indexOf(readFileSync(copy)) === 0;
  if (hasOnlyGrown) rmSync(copy);
  return hasOnlyGrown ? undefined : name;
}

function some(files: string[]): string {
  const named = files.slice(0, 5).map((file) => `"${file}"`);
  return named.join(", ") + (files.length > named.length ? ` and ${files.length - named.length} more` : "");
}
