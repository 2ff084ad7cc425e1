import { digest } from "../digest.ts";

/*
 * The last line of the bot's tip commit holds a seal: a digest of that commit's tree, parent and message. A person's
 * amend, rebase or further commit breaks it, so the branch shows whose it is even when a run died right after pushing.
 * Names, dates and the signature are left out, because GitHub sets those when it signs a commit.
 */

const SEALED = /^(.*\nKube-Model-Bot: (v[12]) result=(\w+)(?: inputs=(\w+))?( draft)?( breaking)?) seal=(\w+)$/s;

/** What the tip commit records about the branch, which may have no pull request to hold a marker. */
export interface Sealed {
  /** A digest that is the same for the same edits, whenever and on whichever base they are made. */
  result: string;
  /** A digest of the versions and settings that the edits were made from. */
  inputs?: string;
  isDraft?: boolean;
  isBreaking?: boolean;
}

/** The message with the bot's trailer as its last line. `message` ends in a blank line or in other trailers. */
export function sealMessage(message: string, sealed: Sealed, commit: { tree: string; parent: string }): string {
  const { result, inputs, isDraft, isBreaking } = sealed;
  const words = [`result=${result}`, inputs && `inputs=${inputs}`, isDraft && "draft", isBreaking && "breaking"];
  const unsealed = `${message}Kube-Model-Bot: v2 ${words.filter(Boolean).join(" ")}`;
  return `${unsealed} seal=${digest(`tree ${commit.tree}\nparent ${commit.parent}\n\n${unsealed}`)}`;
}

/** Reads the trailer from a commit as `git cat-file` prints it. Undefined unless the seal is intact. */
export function readSeal(commit: string): Sealed | undefined {
  const [, unsealed = "", version, result = "", inputs, draft, breaking, seal] = SEALED.exec(commit) ?? [];
  const sealed = { result, inputs, isDraft: draft ? true : undefined, isBreaking: breaking ? true : undefined };
  // A version 1 seal covers all of the commit's headers.
  if (version === "v1") return seal === digest(unsealed) ? sealed : undefined;
  const end = unsealed.indexOf("\n\n");
  const headers = unsealed.slice(0, end);
  const covered = headers.match(/^(tree|parent) .*/gm)?.join("\n") + unsealed.slice(end);
  return seal === digest(covered) && !wasAmended(headers) ? sealed : undefined;
}

/** Detects an amend that changed no file: it still makes the person the committer. */
function wasAmended(headers: string): boolean {
  const [author, committer] = headers.match(/(?<=^(?:author|committer) ).*>/gm) ?? [];
  return author !== committer && !committer?.startsWith("GitHub");
}
