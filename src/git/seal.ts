import { digest } from "../digest.ts";

/*
 * The last line of the tip commit names the result and holds a digest of the rest of the commit: its tree, parent,
 * author, committer, dates and message. Any amend, rebase or further commit therefore breaks the seal, and the branch
 * proves whose it is even when a run died before it could say so anywhere else.
 */

const SEALED = /^(.*\nKube-Model-Bot: v1 result=(\w+)) seal=(\w+)$/s;

export function resultTrailer(result: string): string {
  return `Kube-Model-Bot: v1 result=${result}`;
}

/** Takes a commit as `git cat-file` prints it, ending in its result trailer. */
export function seal(commit: string): string {
  return `${commit} seal=${digest(commit)}`;
}

/** The result that a commit names, if it is the bot's own and untouched. */
export function sealedResult(commit: string): string | undefined {
  const [, content = "", result, given] = SEALED.exec(commit) ?? [];
  return given === digest(content) ? result : undefined;
}
