import { existsSync } from "node:fs";
import path from "node:path";

const BUILD_FILES = [
  "pom.xml",
  "build.gradle",
  "build.gradle.kts",
  "package.json",
  "go.mod",
  "Cargo.toml",
  "pyproject.toml",
  "setup.py",
];

/** Tells a file's module: the nearest folder with a build file or, outside any, the file's first two folders. */
export function moduleFinder(root: string): (file: string) => string {
  const known = new Map<string, string | undefined>([[".", undefined]]);
  const moduleOf = (folder: string): string | undefined => {
    if (!known.has(folder)) {
      const isModule = BUILD_FILES.some((name) => existsSync(path.join(root, folder, name)));
      known.set(folder, isModule ? folder : moduleOf(path.posix.dirname(folder)));
    }
    return known.get(folder);
  };
  return (file) => moduleOf(path.posix.dirname(file)) ?? path.posix.dirname(file).split("/", 2).join("/");
}
