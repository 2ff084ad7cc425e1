import { chmodSync, mkdtempSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { asInput } from "../git/git.ts";
import { type Baseline, fromCommit } from "./baseline.ts";
import { type ChangedFile, Copies, lstatOf } from "./copies.ts";
import { mergeLines } from "./merge.ts";

/**
 * The uncommitted edits to tracked files, such as a password that an earlier workflow step added. These edits are in
 * the checkout only while a step's command runs. The bot itself works on the committed content, so it never commits
 * them.
 */
export class EarlierEdits {
  /** The edited files that a command changed, each with a copy from before the command. */
  readonly changedBySteps: ChangedFile[] = [];
  private readonly committed: Copies;
  private readonly files: string[];
  /** The bot's version of the files when the last command started. */
  private forBot: Copies;

  /** `copies` must hold the modified files, since this overwrites them. */
  static async setAside(baseline: Baseline, copies: Copies): Promise<EarlierEdits> {
    const options = { input: asInput([...baseline.modified]), env: { GIT_LFS_SKIP_SMUDGE: "1" } };
    if (baseline.modified.size > 0) await fromCommit(baseline)(["checkout-index", "--force", "-z", "--stdin"], options);
    return new EarlierEdits(baseline, copies);
  }

  private constructor(
    private readonly baseline: Baseline,
    /** The files as the last command left them. */
    private forSteps: Copies,
  ) {
    // A file that was committed with the wrong line endings counts as modified, although nobody has edited it.
    this.files = [...baseline.modified].filter((file) => !forSteps.isCurrent(file));
    this.committed = this.snapshot([...baseline.modified]);
    this.forBot = this.committed;
  }

  isEditedByBot(file: string): boolean {
    return !this.committed.isCurrent(file);
  }

  /** Runs a command with the earlier edits in place. Its changes to those files reach later commands, but no commit. */
  async during<T>(command: () => Promise<T>): Promise<T> {
    const forBot = this.snapshot();
    for (const file of this.files) {
      if (this.forBot.isCurrent(file)) this.forSteps.revert(file);
      else this.mergeInto(file);
    }
    const found = this.snapshot();
    try {
      return await command();
    } finally {
      for (const file of this.files)
        if (!found.isCurrent(file)) this.changedBySteps.push({ file, copy: found.copyOf(file) });
      this.forSteps = this.snapshot();
      this.forBot = forBot;
      for (const file of this.files) forBot.revert(file);
    }
  }

  /** Merges the earlier edits into a file that the bot has edited too. Links and deleted files are left alone. */
  private mergeInto(file: string): void {
    const [own, earlier] = [path.join(this.baseline.folder, file), this.forSteps.copyOf(file)];
    const base = this.forBot.copyOf(file);
    if (![own, earlier, base].every((version) => lstatOf(version)?.isFile())) return;
    const read = (version: string) => readFileSync(version, "latin1");
    writeFileSync(own, mergeLines(read(base), read(own), read(earlier)), "latin1");
    chmodSync(own, statSync(earlier).mode);
  }

  private snapshot(files = this.files): Copies {
    const copies = new Copies(this.baseline.folder, mkdtempSync(path.join(this.baseline.scratch, "files-")));
    for (const file of files) copies.add(file);
    return copies;
  }
}
