import * as fs from "node:fs";
import path from "node:path";
import { digest } from "../digest.ts";
import { hasCode } from "../errors.ts";
import { foldersAbove } from "../git/git.ts";

/** How a file compares with its copy. A `grown` file starts with the copy's bytes, so nothing of it is lost. */
type Fate = "same" | "grown" | "lost";

/**
 * Copies of uncommitted files, in a folder with the checkout's layout. They are plain files because a git tree holds
 * neither permissions nor a nested `.git`, and because a person must be able to find them after a killed run.
 */
export class Copies {
  constructor(
    private readonly checkout: string,
    readonly folder: string,
  ) {}

  /** Copies a file, a link, or a folder with all that is in it. */
  add(entry: string): void {
    for (const file of leavesOf(this.checkout, entry)) copy(this.originalOf(file), this.copyOf(file));
  }

  copyOf(file: string): string {
    return path.join(this.folder, file);
  }

  /** Undefined for a file of which there is no copy. */
  fateOf(file: string): Fate | undefined {
    const [kept, original] = [this.copyOf(file), this.originalOf(file)];
    const [then, now] = [lstatOf(kept), lstatOf(original)];
    if (!then) return undefined;
    if (then.isDirectory()) return now?.isDirectory() ? "same" : "lost";
    if (then.isSymbolicLink())
      return now?.isSymbolicLink() && fs.readlinkSync(kept) === fs.readlinkSync(original) ? "same" : "lost";
    if (!now?.isFile() || now.size < then.size || !startsWith(original, kept)) return "lost";
    return now.size === then.size ? "same" : "grown";
  }

  /** Restores an entry from its copy, and deletes whatever is in the way. */
  putBack(entry: string): void {
    for (const file of leavesOf(this.folder, entry)) {
      const [kept, original] = [this.copyOf(file), this.originalOf(file)];
      if (this.fateOf(file) === "same" && lstatOf(kept)?.mode === lstatOf(original)?.mode) continue;
      const obstacle = this.obstacleTo(file);
      if (obstacle || !lstatOf(kept)?.isDirectory() || !lstatOf(original)?.isDirectory())
        fs.rmSync(obstacle ?? original, { recursive: true, force: true });
      copy(kept, original);
    }
  }

  /** Deletes each copy whose bytes the checkout still has. Returns the files whose copies remain. */
  dropUnneeded(): string[] {
    const lost: string[] = [];
    for (const file of leavesOf(this.folder, "")) {
      if (file && this.fateOf(file) === "lost") lost.push(file);
      else remove(path.dirname(this.folder), path.join(path.basename(this.folder), file));
    }
    return lost;
  }

  /** Moves a copy next to its original. Returns the new name, or undefined if the move failed. */
  moveBeside(file: string): string | undefined {
    const name = `${file}.before-upgrade-${digest(this.folder).slice(0, 7)}`;
    try {
      if (this.obstacleTo(file)) return undefined;
      fs.mkdirSync(path.dirname(this.originalOf(name)), { recursive: true });
      fs.renameSync(this.copyOf(file), this.originalOf(name));
      return name;
    } catch {
      return undefined;
    }
  }

  private originalOf(file: string): string {
    return path.join(this.checkout, file);
  }

  /** A file or a link where the file's path needs a folder. */
  private obstacleTo(file: string): string | undefined {
    return foldersAbove(file)
      .map((folder) => this.originalOf(folder))
      .find((folder) => lstatOf(folder)?.isDirectory() === false);
  }
}

/** Undefined when nothing is at the path. */
export function lstatOf(file: string): fs.Stats | undefined {
  try {
    return fs.lstatSync(file);
  } catch (error) {
    if (["ENOENT", "ENOTDIR", "ELOOP"].some((code) => hasCode(error, code))) return undefined;
    throw error;
  }
}

/** The files, links and empty folders at or below an entry. */
export function leavesOf(root: string, entry: string): string[] {
  const status = lstatOf(path.join(root, entry));
  if (!status?.isDirectory()) return status?.isFile() || status?.isSymbolicLink() ? [entry] : [];
  const names = fs.readdirSync(path.join(root, entry));
  return names.length === 0 ? [entry] : names.flatMap((name) => leavesOf(root, path.posix.join(entry, name)));
}

/** Deletes an entry, and the folders below `root` that this leaves empty. */
export function remove(root: string, entry: string): void {
  fs.rmSync(path.join(root, entry), { recursive: true, force: true });
  try {
    for (const folder of foldersAbove(entry).reverse()) fs.rmdirSync(path.join(root, folder));
  } catch {
    // The folder is not empty.
  }
}

function copy(from: string, to: string): void {
  const status = fs.lstatSync(from);
  fs.mkdirSync(status.isDirectory() ? to : path.dirname(to), { recursive: true });
  if (status.isSymbolicLink() && !lstatOf(to)) fs.symlinkSync(fs.readlinkSync(from), to);
  if (!status.isFile()) return;
  // A hard link would be cheaper, but a step that writes into the file would write into both.
  fs.copyFileSync(from, to, fs.constants.COPYFILE_FICLONE);
  fs.utimesSync(to, status.atime, status.mtime);
}

const [expected, actual] = [Buffer.allocUnsafe(2 ** 18), Buffer.allocUnsafe(2 ** 18)];

function startsWith(file: string, beginning: string): boolean {
  const [whole, part] = [fs.openSync(file, "r"), fs.openSync(beginning, "r")];
  try {
    for (;;) {
      const length = fs.readSync(part, expected);
      if (length === 0) return true;
      if (fs.readSync(whole, actual, 0, length, null) < length || actual.compare(expected, 0, length, 0, length))
        return false;
    }
  } finally {
    fs.closeSync(whole);
    fs.closeSync(part);
  }
}
