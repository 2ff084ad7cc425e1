import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { UserError } from "../errors.ts";
import { readText } from "../files.ts";
import type { WorkingTree } from "./working-tree.ts";

/** Tells the pinned version from the texts of files. */
type ReadPin = (read: (file: string) => string | undefined) => string;

/**
 * The model is where its committed pin says. An uncommitted pin that says otherwise would pass for an upgrade that has
 * been made, so it is refused, unless `finished` names it.
 */
export async function refuseUncommittedPin(tree: WorkingTree, readPin: ReadPin, finished?: string): Promise<void> {
  const texts = new Map<string, string | undefined>();
  const here = readPin((file) => texts.set(file, readText(tree.root, file)).get(file));
  const edited: string[] = [];
  for (const [file, text] of texts) {
    const committed = await tree.committedText(file);
    if (committed === undefined || committed.trimEnd() === text?.trimEnd()) continue;
    texts.set(file, committed);
    edited.push(`"${file}"`);
  }
  if (edited.length === 0 || here === finished) return;
  const committed = orUnreadable(() => readPin((file) => texts.get(file)));
  if (here === committed) return;
  throw new UserError(
    `The pin reads ${here}, but that is not committed: the last commit has ${committed ?? "none"}. Either an upgrade stopped halfway, or something else changed ${edited.join(", ")}. ` +
      "To start again, set the changes aside with `git stash --include-untracked`. To keep them, finish the upgrade and commit it.",
  );
}

/** Notes that a local upgrade has ended well or, without a pin, that none has. The note holds until the next commit. */
export function noteFinished(tree: WorkingTree, pin: string | undefined): void {
  if (pin === undefined) return void rmSync(noteOf(tree), { force: true });
  mkdirSync(path.dirname(noteOf(tree)), { recursive: true });
  writeFileSync(noteOf(tree), `${tree.head} ${pin}`);
}

/** The pin that a finished local upgrade has left uncommitted. */
export function finishedPin(tree: WorkingTree): string | undefined {
  const [head, pin] = existsSync(noteOf(tree)) ? readFileSync(noteOf(tree), "utf8").split(" ") : [];
  return head === tree.head ? pin : undefined;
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
