import path from "node:path";
import type { Changes } from "../../checkout/changes.ts";
import { applyEdits, type FileEdit } from "../../files.ts";
import type { Part } from "../../model/regeneration.ts";

/** The checkout while an upgrade is made in it. */
export class Checkout {
  private readonly parts = new Map<string, Part>();

  constructor(
    private readonly root: string,
    /** What has changed so far. */
    readonly changes: () => Promise<Changes>,
    /** The files that people and earlier runs have changed on the branch. */
    readonly changedBefore: string[],
  ) {}

  /** Writes the bot's own edits, and remembers which commit they belong in. */
  edit(part: Part, edits: FileEdit[]): void {
    applyEdits(this.root, edits);
    for (const file of edits.map((made) => path.posix.normalize(made.path)))
      if (!this.parts.has(file)) this.parts.set(file, part);
  }

  /** A changed file that the bot did not edit was written by a step. */
  partOf(file: string): Part {
    return this.parts.get(file) ?? "generated";
  }
}
