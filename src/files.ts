import { lstatSync, mkdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { hasCode, isMissingFile, UserError } from "./errors.ts";

/** New content for a file of the repository, or null to delete it. Paths are relative, with forward slashes. */
export interface FileEdit {
  path: string;
  content: string | Uint8Array | null;
}

/** Undefined when there is no such file. */
export function readBytes(root: string, file: string): Buffer | undefined {
  try {
    return readFileSync(resolveInside(root, file));
  } catch (error) {
    if (isMissingFile(error)) return undefined;
    if (hasCode(error, "EISDIR")) throw new UserError(`"${file}" is a folder, not a file.`);
    throw error;
  }
}

/** Keeps a byte-order mark and refuses other encodings, so that writing the text back loses nothing. */
export function readText(root: string, file: string): string | undefined {
  try {
    const bytes = readBytes(root, file);
    return bytes && new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch (error) {
    throw error instanceof TypeError ? new UserError(`"${file}" is not UTF-8 text. Save it as UTF-8.`) : error;
  }
}

export function applyEdits(root: string, edits: FileEdit[]): void {
  for (const { path: file, content } of edits) {
    const target = resolveInside(root, file);
    if (content === null) {
      rmSync(target, { force: true });
    } else {
      mkdirSync(path.dirname(target), { recursive: true });
      writeFileSync(target, content);
    }
  }
}

/** The absolute path of a repository's file, refused when a symbolic link leads out of the repository. */
export function resolveInside(root: string, file: string): string {
  const target = path.resolve(root, file);
  let existing = target;
  while (!lstatSync(existing, { throwIfNoEntry: false })) existing = path.dirname(existing);
  const [first] = path.relative(realpathSync.native(root), followLinks(existing, file)).split(path.sep);
  if (first === ".." || first === ".git") throw new UserError(`"${file}" leads out of the repository.`);
  return target;
}

function followLinks(existing: string, file: string): string {
  try {
    return realpathSync.native(existing);
  } catch (error) {
    if (isMissingFile(error)) throw new UserError(`"${file}" goes through a symbolic link that leads nowhere.`);
    throw error;
  }
}

export function lineEndingOf(text: string): string {
  return text.includes("\r\n") ? "\r\n" : "\n";
}

export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split("\n").length;
}

export async function inTemporaryFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(path.join(tmpdir(), "kube-model-bot-"));
  try {
    return await work(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
