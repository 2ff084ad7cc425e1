import { readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { isMissingFile, messageOf, UserError } from "../errors.ts";

/** For all the files of one release together. Kubernetes' spec is about 4 MiB. */
const MAX_SPEC_MEBIBYTES = 128;

/** The file itself, or the JSON and YAML files in and below a folder, less the hidden ones. */
export function filesAt(location: string): string[] {
  if (!statSync(location).isDirectory()) return [location];
  return readdirSync(location, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith("."))
    .flatMap((entry) => {
      const inside = path.join(location, entry.name);
      if (entry.isDirectory()) return filesAt(inside);
      return /\.(?:json|ya?ml)$/i.test(entry.name) ? inside : [];
    })
    .sort();
}

export function checkSize(files: string[]): void {
  // A dangling link gets its error later, when it is read.
  const sizes = files.map((file) => statSync(file, { throwIfNoEntry: false })?.size ?? 0);
  if (sizes.reduce((sum, size) => sum + size, 0) > MAX_SPEC_MEBIBYTES * 2 ** 20) {
    throw new UserError(`it is larger than the limit of ${MAX_SPEC_MEBIBYTES} MiB`);
  }
}

/** Drops a byte-order mark. */
export function readUtf8(file: string): string {
  return new TextDecoder().decode(readFileSync(file));
}

/** A reader's error gives only the cause. This adds the name of the file or folder. */
export function reading<T>(label: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    const cause = isMissingFile(error) ? "there is no such file" : messageOf(error);
    throw new UserError(`Cannot read the spec "${label}": ${cause}.`, { cause: error });
  }
}
