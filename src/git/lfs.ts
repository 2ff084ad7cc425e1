import path from "node:path";
import { asInput, asLines, type Git, listed, orNothing } from "./git.ts";

const POINTER =
  /^(\w+) blob \d+\nversion https:\/\/git-lfs\.github\.com\/spec\/v1\n(?:ext-.*\n)*oid sha256:([\da-f]{64})$/gm;
const LONGEST_POINTER = 1024;

/** Keeps the files that `.gitattributes` assigns to Git LFS. */
export async function assignedToLfs(git: Git, files: string[]): Promise<string[]> {
  const answers = await listed(git, ["check-attr", "--stdin", "filter"], asInput(files));
  return files.filter((_, index) => answers[index * 3 + 2] === "lfs");
}

/** For each of the blobs that is a pointer, the id of the content that it points to. */
export async function lfsPointers(git: Git, blobs: string[]): Promise<Map<string, string>> {
  if (blobs.length === 0) return new Map();
  const sizes = await git(["cat-file", "--batch-check"], { input: asLines(blobs) });
  const small = [...sizes.matchAll(/^(\w+) blob (\d+)$/gm)].filter(([, , size]) => Number(size) < LONGEST_POINTER);
  const contents = await git(["cat-file", "--batch"], { input: small.map(([, blob]) => `${blob}\n`).join("") });
  return new Map([...contents.matchAll(POINTER)].map(([, blob = "", id = ""]) => [blob, id]));
}

/** The folder in which Git LFS keeps a checkout's content. */
export async function lfsStorage({ git, objects }: { git: Git; objects: string }): Promise<string> {
  return path.resolve(objects, "..", (await orNothing(git(["config", "lfs.storage"]))) ?? "lfs");
}

export function lfsFile(storage: string, id: string): string {
  return path.join(storage, "objects", id.slice(0, 2), id.slice(2, 4), id);
}

/** Replaces pointers by locally stored content. Downloads nothing, since the checkout may have no credentials. */
export async function fillLfsFiles(git: Git, files: string[]): Promise<void> {
  for (const batch of inBatches(await assignedToLfs(git, files)))
    await orNothing(git(["lfs", "checkout", "--", ...batch]));
}

/** Git LFS takes its lists as arguments, and a command line has a limit. */
export function inBatches(items: string[], size = 200): string[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}
