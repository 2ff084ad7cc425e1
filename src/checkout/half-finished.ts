import { appendFileSync, existsSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { UserError } from "../errors.ts";
import type { WorkingTree } from "../git/working-tree.ts";

type ReadFile = (file: string) => Buffer | undefined;

interface PinReader {
  /** Reads the checkout as it is. */
  read: ReadFile;
  pinIn(read: ReadFile): string;
}

/**
 * The pin, provided that it is the committed one. Any other would pass for an upgrade that has been made. The one
 * exception is a local upgrade that has ended well and waits to be committed, for which `localModel` is the id.
 */
export async function trustedPin(tree: WorkingTree, { read, pinIn }: PinReader, localModel?: string): Promise<string> {
  const contents = new Map<string, Buffer | undefined>();
  const here = pinIn((file) => contents.set(file, read(file)).get(file));
  if (localModel !== undefined && hasFinished(tree, localModel, here)) return here;

  const edited: string[] = [];
  for (const [file, content] of contents) {
    const committed = content && (await tree.committedContent(file));
    if (!committed || committed.equals(content)) continue;
    contents.set(file, committed);
    edited.push(`"${file}"`);
  }
  const committed = orUnreadable(() => pinIn((file) => contents.get(file)));
  // A pin that is new, or was written in another form, has never said anything else.
  if (committed === undefined || committed === here) return here;
  throw new UserError(
    `The pin reads ${here}, but that is not committed: the last commit has ${committed}. ` +
      `Either an upgrade stopped halfway, or something else changed ${edited.join(", ")}. ` +
      "To start again, set the changes aside with `git stash --include-untracked`. To keep them, finish the upgrade and commit it.",
  );
}

/** Notes that a local upgrade to this version has ended well. The note holds until the next commit, or a new start. */
export function noteFinished(tree: WorkingTree, model: string, version: string): void {
  mkdirSync(tree.privateFolder, { recursive: true });
  appendFileSync(noteOf(tree), `${tree.head} ${model} ${version}.\n`);
}

export function forgetFinished(tree: WorkingTree): void {
  rmSync(noteOf(tree), { force: true });
}

function hasFinished(tree: WorkingTree, model: string, pin: string): boolean {
  // The pin may hold only the minor.
  return existsSync(noteOf(tree)) && readFileSync(noteOf(tree), "utf8").includes(`${tree.head} ${model} ${pin}.`);
}

function noteOf(tree: WorkingTree): string {
  return path.join(tree.privateFolder, "finished");
}

function orUnreadable(read: () => string): string | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}
