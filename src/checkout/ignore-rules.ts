import { lstatSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { type Git, orNothing } from "../git/git.ts";

/**
 * Collects the repository's current ignore rules into one text for `--exclude-from`, so that they still apply after a
 * step changes them. Each `.gitignore` among `files` is read. `ignoredFolders` must end in a slash.
 */
export async function ignoreRules(
  git: Git,
  { folder, excludeFile }: { folder: string; excludeFile: string },
  files: string[],
  ignoredFolders: string[],
): Promise<string> {
  const usersOwn =
    (await orNothing(git(["config", "--path", "core.excludesFile"]))) ??
    path.join(process.env.XDG_CONFIG_HOME || path.join(homedir(), ".config"), "git/ignore");
  const general = [path.resolve(folder, usersOwn), excludeFile].filter((file) =>
    statSync(file, MAY_BE_ABSENT)?.isFile(),
  );
  // Git ignores a `.gitignore` that is a link. The last rule that matches counts, so deeper folders come later.
  const perFolder = files
    .filter((file) => isIgnoreFile(file) && lstatSync(path.join(folder, file), MAY_BE_ABSENT)?.isFile())
    .sort((a, b) => a.length - b.length);
  return [
    ...general.flatMap(rulesIn),
    ...perFolder.flatMap((file) => rulesIn(path.join(folder, file)).map((rule) => fromTop(rule, file))),
    ...ignoredFolders.map((ignored) => `/${literal(ignored)}`),
    "",
  ].join("\n");
}

/** Leaves out caches and virtual environments, which are recognised by a `.gitignore` that hides their whole folder. */
export function withoutCaches(folder: string, newFiles: string[]): string[] {
  const hidesAll = (file: string) => lstatSync(file).isFile() && rulesIn(file).join() === "*";
  const caches = newFiles
    .filter((file) => file.includes("/") && isIgnoreFile(file) && hidesAll(path.join(folder, file)))
    .map((file) => `${path.posix.dirname(file)}/`);
  return newFiles.filter((file) => !caches.some((cache) => file.startsWith(cache)));
}

const MAY_BE_ABSENT = { throwIfNoEntry: false };

function isIgnoreFile(file: string): boolean {
  return path.posix.basename(file) === ".gitignore";
}

function rulesIn(file: string): string[] {
  const lines = new TextDecoder().decode(readFileSync(file)).split(/\r?\n/);
  return lines.filter((line) => !line.startsWith("#") && /[^ !/]/.test(line));
}

/**
 * Rewrites a folder's rule to work from the top. A rule with a slash before its end is anchored to that folder, and any
 * other rule matches at every depth below it.
 */
function fromTop(rule: string, ignoreFile: string): string {
  const [, negation = "", pattern = ""] = /^(!?)(.*)$/s.exec(rule) ?? [];
  const folder = literal(ignoreFile.slice(0, -".gitignore".length));
  const isTied = pattern.trimEnd().slice(0, -1).includes("/");
  return `${negation}/${folder}${isTied ? pattern.replace(/^\//, "") : `**/${pattern}`}`;
}

function literal(name: string): string {
  return name.replace(/[\\*?[]/g, "\\$&").replace(/[\r\n]/g, "?");
}
