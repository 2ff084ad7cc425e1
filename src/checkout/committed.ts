import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import type { Pin } from "../config/pins.ts";
import { UserError } from "../errors.ts";
import { inTemporaryFolder } from "../files.ts";
import { listed } from "../git/git.ts";
import type { WorkingTree } from "../git/working-tree.ts";
import { matchingGlob, type PinFiles } from "../pins/files.ts";
import type { Followed } from "../pins/minors.ts";
import { readPinned } from "../pins/read.ts";

/** Interrupts a reader that needs something from git. */
class NotLoaded extends Error {
  constructor(readonly load: () => Promise<unknown>) {
    super();
  }
}

/** Runs `reader` on a commit's files. `reader` must be pure, since it is restarted after each file is loaded. */
export async function readAt<T>(tree: WorkingTree, commit: string, reader: (files: PinFiles) => T): Promise<T> {
  const contents = new Map<string, Buffer | undefined>();
  let names: string[] | undefined;
  const files: PinFiles = {
    read(file) {
      if (contents.has(file)) return contents.get(file);
      throw new NotLoaded(async () => contents.set(file, await contentAt(tree, commit, file)));
    },
    glob(pattern) {
      if (names) return matchingGlob(names, pattern);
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
export async function committedPin(tree: WorkingTree, pins: Pin[], commit: string, upstream?: Followed) {
  try {
    return await readAt(tree, commit, (files) => readPinned(pins.slice(0, 1), files, upstream));
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}
