import { appendFileSync, existsSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import type { Pin } from "../config/pins.ts";
import { UserError } from "../errors.ts";
import type { WorkingTree } from "../git/working-tree.ts";
import type { PinFiles } from "../pins/files.ts";
import type { Followed } from "../pins/minors.ts";
import { readPinned } from "../pins/read.ts";
import { committedPin } from "./committed.ts";

interface PinReader {
  pins: Pin[];
  /** The checkout as it is. */
  files: PinFiles;
  upstream: Followed;
}

/**
 * The checkout's pinned version. Throws if the pin is uncommitted, since it would be mistaken for a finished upgrade.
 * The exception is a successful local upgrade of `localModel` that is waiting to be committed.
 */
export async function trustedPin(tree: WorkingTree, reader: PinReader, localModel?: string): Promise<string> {
  const { pins, files, upstream } = reader;
  const here = readPinned(pins.slice(0, 1), files, upstream);
  if (localModel !== undefined && hasFinished(tree, localModel, here)) return here;
  const committed = await committedPin(tree, pins, tree.head, upstream);
  if (committed === undefined || committed === here) return here;
  throw new UserError(
    `The pin reads ${here}, but that is not committed: the last commit has ${committed}. ` +
      `Either an upgrade stopped halfway, or something else changed "${pins[0]?.file}". ` +
      "To start again, set the changes aside with `git stash --include-untracked`. To keep them, finish the upgrade and commit it.",
  );
}

/** Records that a local upgrade to this version succeeded. The record lasts until the next commit or upgrade. */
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
