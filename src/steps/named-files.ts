import { realpathSync } from "node:fs";
import path from "node:path";
import { union } from "../lists.ts";

const MOST_FILES = 20;

/** The tracked files that these lines name, by an absolute path or one from the root. Only names from `tracked` come out. */
export function filesNamedIn(lines: string[], root: string, tracked: Set<string>): string[] {
  const words = lines.flatMap((line) => line.split(/[\s:,;'"`()[\]<>=]+/)).map((word) => word.replace(/\.$/, ""));
  const roots = union([root, realpathSync(root)]);
  const paths = words.flatMap((word) => roots.map((folder) => path.relative(folder, path.resolve(folder, word))));
  return [...new Set(paths)].filter((file) => tracked.has(file)).slice(0, MOST_FILES);
}
