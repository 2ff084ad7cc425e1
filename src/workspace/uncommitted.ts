import { UserError } from "../errors.ts";
import type { WorkingTree } from "./working-tree.ts";

/**
 * Runs work that edits a person's checkout. It does not start over modified files, other than those allowed, and it is
 * undone when it throws or turns out to overwrite a file that git has no copy of.
 */
export async function protectUncommittedWork<T>(
  tree: WorkingTree,
  allowed: string[],
  work: (before: string) => Promise<T>,
): Promise<T> {
  const modified = await tree.modifiedFiles();
  const inTheWay = modified.filter((file) => !allowed.includes(file));
  if (inTheWay.length > 0) {
    throw new UserError(
      `There are uncommitted changes in ${some(inTheWay)}. Commit or stash them first: a generator may overwrite them.`,
    );
  }

  const uncommitted = new Set([...modified, ...(await tree.untrackedFiles())]);
  const before = await tree.snapshot();
  try {
    const result = await work(before);
    const changes = uncommitted.size > 0 ? await tree.changes(before, await tree.snapshot()) : [];
    const overwritten = changes.map(({ path }) => path).filter((file) => uncommitted.has(file));
    if (overwritten.length === 0) return result;
    throw new UserError(
      `The upgrade would overwrite the uncommitted ${some(overwritten)}, so it was undone. Commit or move that first.`,
    );
  } catch (error) {
    await tree.restore(before);
    throw error;
  }
}

function some(files: string[]): string {
  const named = files.slice(0, 5).map((file) => `"${file}"`);
  return named.join(", ") + (files.length > named.length ? ` and ${files.length - named.length} more` : "");
}
