import { readFileSync } from "node:fs";
import { globSync } from "tinyglobby";
import { hasCode, isMissingFile, UserError } from "../errors.ts";
import { resolveInside } from "../files.ts";

/** The files that pins are looked for in. Paths are relative, with forward slashes. */
export interface PinFiles {
  /** Undefined when there is no such file. */
  read(file: string): Buffer | undefined;
  glob(pattern: string): string[];
}

export function pinFilesIn(root: string): PinFiles {
  return {
    read(file) {
      try {
        return readFileSync(resolveInside(root, file));
      } catch (error) {
        if (isMissingFile(error)) return undefined;
        if (hasCode(error, "EISDIR")) throw new UserError(`"${file}" is a folder, not a file.`);
        throw error;
      }
    },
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
