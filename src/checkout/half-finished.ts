import { appendFileSync, existsSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import type { Pin } from "../config/pins.ts";
import { UserError, unlessUserError } from "../errors.ts";
import type { WorkingTree } from "../git/working-tree.ts";
import { pinFilesIn } from "../pins/files.ts";
import { readPinned } from "../pins/read.ts";

type ReadFile = (file: string) => Buffer | undefined;

interface PinReader {
  /** Reads the checkout as it is. */
  read: ReadFile;
  pinIn(read: ReadFile): string;
}

/** The version that the first pin holds in a commit. Undefined when the pin is new, or has another form there. */
export function committedPin(tree: WorkingTree, pins: Pin[], commit: string): Promise<string | undefined> {
  const files = pinFilesIn(tree.root);
  const pinIn = (read: ReadFile) => readPinned(pins.slice(0, 1), { ...files, read });
  return readCommitted(tree, { read: files.read, pinIn }, commit);
}

async function readCommitted(tree: WorkingTree, { read, pinIn }: PinReader, commit: string) {
  const contents = new Map<string, Buffer | undefined>();
  pinIn((file) => contents.set(file, read(file)).get(file));
  for (const [file, content] of contents) contents.set(file, content && (await tree.committedContent(file, commit)));
  return unlessUserError(() => pinIn((file) => contents.get(file)));
}

/**
 * The checkout's pin, provided that it is committed: an uncommitted one would pass for a finished upgrade. The one
 * exception is a local upgrade that has ended well and waits to be committed, for which `localModel` is the id.
 */
export async function trustedPin(tree: WorkingTree, reader: PinReader, localModel?: string): Promise<string> {
  const here = reader.pinIn(reader.read);
  if (localModel !== undefined && hasFinished(tree, localModel, here)) return here;
  const committed = await readCommitted(tree, reader, tree.head);
  if (committed === undefined || committed === here) return here;
  throw new UserError(
    `The pin reads ${here}, but that is not committed: the last commit has ${committed}. ` +
      "Either an upgrade stopped halfway, or something else changed the pin's file. " +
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
