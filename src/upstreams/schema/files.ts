import { isUtf8 } from "node:buffer";
import { readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";

/** The endings by which a file in a folder counts as part of a schema. */
export const SCHEMA_FILE = /\.(?:json|ya?ml)$/i;

export function isFolder(location: string): boolean {
  return statSync(location, { throwIfNoEntry: false })?.isDirectory() ?? false;
}

/** The deepest folder that holds all of these files and folders. */
export function commonFolder(locations: string[]): string {
  const folders = locations.map((location) => (isFolder(location) ? location : path.dirname(location)));
  let [common = ""] = folders;
  while (!folders.every((folder) => path.join(folder, "/").startsWith(path.join(common, "/"))))
    common = path.dirname(common);
  return common;
}

/** The text files at these locations, by their path from the common folder. */
export function textsAt(locations: string[]): Map<string, string> {
  const base = commonFolder(locations);
  const files = locations.flatMap((location) =>
    isFolder(location) ? filesIn(location).map((file) => path.join(location, file)) : location,
  );
  return new Map(
    files.flatMap((file): [string, string][] => {
      const bytes = readFileSync(file);
      return SCHEMA_FILE.test(file) || isUtf8(bytes)
        ? [[path.relative(base, file).replaceAll(path.sep, "/"), bytes.toString()]]
        : [];
    }),
  );
}

/** The files in and below a folder, except hidden ones: a .gitignore would change how git treats the others. */
function filesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith("."))
    .flatMap((entry) => {
      if (entry.isDirectory()) return filesIn(path.join(folder, entry.name)).map((file) => `${entry.name}/${file}`);
      return statSync(path.join(folder, entry.name), { throwIfNoEntry: false })?.isFile() ? entry.name : [];
    });
}

export function loneFile([first, ...others]: string[]): string | undefined {
  return first && others.length === 0 && !isFolder(first) ? first : undefined;
}

/** Whether both texts exist and are equal apart from line endings and a byte-order mark, which checkouts change. */
export function isSameText(a: string | undefined, b: string | undefined): boolean {
  const plain = (text: string) => text.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n");
  return a !== undefined && b !== undefined && plain(a) === plain(b);
}
