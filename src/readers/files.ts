import { readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { isMissingFile, messageOf, UserError } from "../errors.ts";

/** The limit on the total size of one release's files. Kubernetes' spec is about 4 MiB. */
const MAX_SPEC_MEBIBYTES = 128;

/** The file itself, or the JSON and YAML files in and below a folder, except hidden ones. */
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

/** Runs `read`, and adds the name of the file or folder to any error, since readers state only the cause. */
export function reading<T>(label: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    const cause = isMissingFile(error) ? "there is no such file" : messageOf(error);
    throw new UserError(`Cannot read the spec "${label}": ${cause}.`, { cause: error });
  }
}
