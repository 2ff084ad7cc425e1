import { appendFileSync, existsSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import picomatch from "picomatch";
import type { Pin } from "../config/pins.ts";
import { UserError } from "../errors.ts";
import { inTemporaryFolder } from "../files.ts";
import { listed } from "../git/git.ts";
import type { WorkingTree } from "../git/working-tree.ts";
import type { PinFiles } from "../pins/files.ts";
import type { Followed } from "../pins/minors.ts";
import { readPinned } from "../pins/read.ts";

type ReadFile = (file: string) => Buffer | undefined;

interface PinReader {
  /** Reads the checkout as it is. */
  read: ReadFile;
  pinIn(read: ReadFile): string;
}

/** Interrupts a reader that needs something from git. */
class NotLoaded extends Error {
  constructor(readonly load: () => Promise<unknown>) {
    super();
  }
}

/** Runs a reader on a commit's files. It must be pure, since it starts again after each file that has to be loaded. */
export async function readAt<T>(tree: WorkingTree, commit: string, reader: (files: PinFiles) => T): Promise<T> {
  const contents = new Map<string, Buffer | undefined>();
  let names: string[] | undefined;
  const files: PinFiles = {
    read(file) {
      if (contents.has(file)) return contents.get(file);
      throw new NotLoaded(async () => contents.set(file, await contentAt(tree, commit, file)));
    },
    glob(pattern) {
      const matches = picomatch(path.posix.normalize(pattern), { dot: true });
      if (names) return names.filter((name) => matches(name));
      throw new NotLoaded(async () => (names = await listed(tree.git, ["ls-tree", "-r", "--name-only", commit])));
    },
  };
  for (;;) {
    try {
      return reader(files);
    } catch (error) {
      if (!(error instanceof NotLoaded)) throw error;
      await error.load();
    }
  }
}

async function contentAt(tree: WorkingTree, commit: string, file: string): Promise<Buffer | undefined> {
  const found = await tree.git(["cat-file", "--batch-check", "--follow-symlinks"], { input: `${commit}:./${file}\n` });
  const blob = /^(\w+) blob /.exec(found)?.[1];
  // A commit does not hold the files of its submodules.
  if (!blob) return existsSync(path.join(tree.root, file)) ? tree.committedContent(file, commit) : undefined;
  return inTemporaryFolder(async (folder) => {
    const outputFile = path.join(folder, "content");
    await tree.git(["cat-file", "--filters", `--path=${file}`, blob], { outputFile });
    return readFileSync(outputFile);
  });
}

/** The version that the first pin holds in a commit. Undefined when the pin is new, or has another form there. */
export function committedPin(tree: WorkingTree, pins: Pin[], commit: string, upstream?: Followed) {
  return readAt(tree, commit, (files) => readPinned(pins.slice(0, 1), files, upstream)).catch(asUnreadable);
}

function asUnreadable(error: unknown): undefined {
  if (error instanceof UserError) return undefined;
  throw error;
}

/**
 * The checkout's pin, provided that it is committed: an uncommitted one would pass for a finished upgrade. The one
 * exception is a local upgrade that has ended well and waits to be committed, for which `localModel` is the id.
 */
export async function trustedPin(tree: WorkingTree, reader: PinReader, localModel?: string): Promise<string> {
  const here = reader.pinIn(reader.read);
  if (localModel !== undefined && hasFinished(tree, localModel, here)) return here;
  const committed = await readAt(tree, tree.head, ({ read }) => reader.pinIn(read)).catch(asUnreadable);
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
