import { closeSync, constants, openSync, readSync } from "node:fs";
import path from "node:path";
import picomatch from "picomatch";
import { isMissingFile, messageOf, UserError } from "../errors.ts";
import { asInput, type Git, listed } from "../git/git.ts";
import { hasLeftOutPath } from "./left-out.ts";

export interface SearchedRepository {
  root: string;
  git: Git;
}

export interface Selection {
  /** Globs of files or folders. */
  exclude?: string[];
  /** The files that the steps wrote. */
  written?: string[];
}

interface TrackedFiles {
  files: string[];
  leftOut: number;
  /** The tracked files that a sparse checkout leaves out. */
  absent: string[];
}

const MAX_MEBIBYTES = 8;
/** Like git, treat a file as binary if this many bytes at its start include a zero. */
const SNIFFED_BYTES = 8000;

/** The regular files to search. Links and submodules are not followed. */
export async function trackedFiles({ root, git }: SearchedRepository, selection: Selection): Promise<TrackedFiles> {
  const entries = await listed(git, ["ls-files", "--stage", "-t"]).catch((error) => {
    throw new UserError(`Cannot list the tracked files of "${root}": ${messageOf(error)}`, { cause: error });
  });
  const tags = new Map<string, string | undefined>();
  for (const entry of entries) if (entry.startsWith("100", 2)) tags.set(entry.slice(entry.indexOf("\t") + 1), entry[0]);

  const marked = await linguistMarks(git, [...tags.keys()]);
  const globs = (selection.exclude ?? []).map((glob) => path.posix.normalize(glob).replace(/\/$/, ""));
  const isExcluded = picomatch([...globs, ...globs.map((glob) => `${glob}/**`)], { dot: true, nonegate: true });
  const written = new Set(selection.written);
  const wanted = [...tags.keys()].filter(
    (file) => !written.has(file) && !isExcluded(file) && !(marked.get(file) ?? hasLeftOutPath(file)),
  );
  const isAbsent = (file: string) => tags.get(file) === "S";
  return {
    files: wanted.filter((file) => !isAbsent(file)),
    leftOut: tags.size - wanted.length,
    absent: wanted.filter(isAbsent),
  };
}

/** Whether .gitattributes marks each file as vendored or generated. Files with neither attribute have no entry. */
async function linguistMarks(git: Git, files: string[]): Promise<Map<string, boolean>> {
  const hasAttributes = files.some((file) => file.endsWith(".gitattributes"));
  const answers = hasAttributes ? await listed(git, ["check-attr", "--stdin", "--all"], asInput(files)) : [];
  const marks = new Map<string, boolean>();
  for (let index = 0; index < answers.length; index += 3) {
    const [file = "", attribute, value] = answers.slice(index, index + 3);
    if (attribute !== "linguist-vendored" && attribute !== "linguist-generated") continue;
    marks.set(file, marks.get(file) || (value !== "unset" && value !== "false"));
  }
  return marks;
}

/** A file's text with LF endings. Undefined if binary or deleted. Throws a `UserError` if unreadable or too large. */
export type ReadTracked = (file: string) => string | undefined;

export function trackedReader(root: string): ReadTracked {
  // The extra byte reveals a file that is over the limit.
  const buffer = Buffer.allocUnsafe(MAX_MEBIBYTES * 2 ** 20 + 1);
  return (file) => {
    const bytes = readInto(buffer, `${root}/${file}`);
    const text = bytes && decode(bytes);
    if (text === undefined || bytes?.length !== buffer.length) return text;
    throw new UserError(`it is larger than the limit of ${MAX_MEBIBYTES} MiB`);
  };
}

function readInto(buffer: Buffer, file: string): Buffer | undefined {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(file, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
    return buffer.subarray(0, readSync(descriptor, buffer));
  } catch (error) {
    if (isMissingFile(error)) return undefined;
    throw new UserError(`it cannot be read (${Object(error).code})`, { cause: error });
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** PowerShell writes UTF-16, and kubectl reads it. */
function decode(bytes: Buffer): string | undefined {
  const utf16 =
    bytes[0] === 0xff && bytes[1] === 0xfe ? "utf-16le" : bytes[0] === 0xfe && bytes[1] === 0xff && "utf-16be";
  if (!utf16 && bytes.subarray(0, SNIFFED_BYTES).includes(0)) return undefined;
  const text = utf16 ? new TextDecoder(utf16).decode(bytes) : bytes.toString().replace(/^\ufeff/, "");
  return text.replaceAll("\r\n", "\n");
}
