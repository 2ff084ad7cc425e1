import { lstatSync } from "node:fs";
import path from "node:path";
import picomatch from "picomatch";
import { readBytes } from "../files.ts";
import { type Git, orNothing } from "../git/git.ts";
import { onceForEach } from "../model/once.ts";

/** The files that pins are looked for in. Paths are relative, with forward slashes. */
export interface PinFiles {
  /** Undefined when there is no such file. */
  read(file: string): Buffer | undefined;
  glob(pattern: string): string[];
}

export interface PinEdit {
  path: string;
  before: Buffer;
  content: Buffer;
}

/** The files of a checkout. Globs see those that git tracks at the time of this call. */
export async function pinFilesOf({ root, git }: { root: string; git: Git }): Promise<PinFiles> {
  const tracked = (await orNothing(git(["ls-files", "--deduplicate", "-z"])))?.split("\0").slice(0, -1) ?? [];
  const isFile = (file: string) => lstatSync(path.join(root, file), { throwIfNoEntry: false })?.isFile();
  return {
    read: (file) => readBytes(root, file),
    glob: onceForEach((pattern) => matchingGlob(tracked, pattern).filter(isFile)),
  };
}

export function matchingGlob(files: string[], pattern: string): string[] {
  const matches = picomatch(path.posix.normalize(pattern), { dot: true, ignore: "**/node_modules/**" });
  return files.filter((file) => matches(file));
}

/** Files with pending edits, so that each pin sees the edits of the pins before it. */
export class Draft implements PinFiles {
  readonly #base: PinFiles;
  readonly #written = new Map<string, Buffer>();

  constructor(base: PinFiles) {
    this.#base = base;
  }

  read(file: string): Buffer | undefined {
    return this.#written.get(file) ?? this.#base.read(file);
  }

  glob(pattern: string): string[] {
    return this.#base.glob(pattern);
  }

  write(file: string, text: string): void {
    this.#written.set(file, asBytes(text));
  }

  edits(): PinEdit[] {
    return [...this.#written].flatMap(([file, content]) => {
      const before = this.#base.read(file);
      return before && !before.equals(content) ? { path: file, before, content } : [];
    });
  }
}

/** Pins work on text with one character for each byte, so that the rest of a file survives whatever its encoding. */
export function asText(bytes: Buffer): string {
  return bytes.toString("latin1");
}

export function asBytes(text: string): Buffer {
  return Buffer.from(text, "latin1");
}
