import { globSync } from "tinyglobby";
import { readBytes } from "../files.ts";

/** The files that pins are looked for in. Paths are relative, with forward slashes. */
export interface PinFiles {
  /** Undefined when there is no such file. */
  read(file: string): Buffer | undefined;
  glob(pattern: string): string[];
}

export function pinFilesIn(root: string): PinFiles {
  return {
    read: (file) => readBytes(root, file),
    glob: (pattern) =>
      globSync(pattern, {
        cwd: root,
        dot: true,
        expandDirectories: false,
        followSymbolicLinks: false,
        ignore: ["**/.git/**", "**/node_modules/**"],
      }).sort(),
  };
}

/** Pins work on text with one character for each byte, so that the rest of a file survives whatever its encoding. */
export function asText(bytes: Buffer): string {
  return bytes.toString("latin1");
}

export function asBytes(text: string): Buffer {
  return Buffer.from(text, "latin1");
}
