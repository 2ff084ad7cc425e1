import path from "node:path";
import type { Changes } from "../../checkout/changes.ts";
import type { AsFound } from "../../checkout/uncommitted.ts";
import { applyEdits, type FileEdit } from "../../files.ts";
import type { Finding } from "../../model/finding.ts";
import type { Part, Regeneration } from "../../model/regeneration.ts";
import { moduleFinder } from "./modules.ts";

interface Access {
  /** What has changed so far. */
  changes(): Promise<Changes>;
  asFound: AsFound;
  /** A folder that is deleted afterwards. */
  scratch: string;
}

/** The checkout while an upgrade is made in it. */
export class Checkout implements Access {
  readonly changes: Access["changes"];
  readonly asFound: AsFound;
  readonly scratch: string;
  private readonly parts = new Map<string, Part>();

  constructor(
    private readonly root: string,
    access: Access,
    /** The files that people and earlier runs have changed on the branch. */
    readonly changedBefore: string[],
  ) {
    this.changes = access.changes;
    this.asFound = access.asFound;
    this.scratch = access.scratch;
  }

  /** Writes the bot's own edits, and remembers which commit they belong in. */
  edit(part: Part, edits: FileEdit[]): void {
    applyEdits(this.root, edits);
    for (const file of edits.map((made) => path.posix.normalize(made.path)))
      if (!this.parts.has(file)) this.parts.set(file, part);
  }

  /** The changed files by commit and module, and a follow-up for each change that cannot be committed. */
  async result(): Promise<{ files: Regeneration["files"]; leftOut: Finding[] }> {
    const { files, leftOut } = await this.changes();
    const moduleOf = moduleFinder(this.root);
    // A changed file that the bot did not edit was written by a step.
    const partOf = (file: string) => this.parts.get(file) ?? "generated";
    return {
      files: files.map((file) => ({ ...file, part: partOf(file.path), module: moduleOf(file.path) })),
      leftOut: leftOut.map((text) => ({ text })),
    };
  }
}
