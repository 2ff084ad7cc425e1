import { digest } from "../digest.ts";

/*
 * The last line of the bot's tip commit holds a seal: a digest of that commit's tree, parent and message. A person's
 * amend, rebase or further commit breaks it, so the branch shows whose it is even when a run died right after pushing.
 * Names, dates and the signature are left out, because GitHub sets those when it signs a commit.
 */

const SEALED = /^(.*\nKube-Model-Bot: (v[12]) result=(\w+)) seal=(\w+)$/s;

/** The message with the bot's trailer as its last line. `message` ends in a blank line or in other trailers. */
export function sealMessage(message: string, result: string, commit: { tree: string; parent: string }): string {
  const unsealed = `${message}Kube-Model-Bot: v2 result=${result}`;
  return `${unsealed} seal=${digest(`tree ${commit.tree}\nparent ${commit.parent}\n\n${unsealed}`)}`;
}

/** The result that a commit names, if it is the bot's own and untouched. Takes it as `git cat-file` prints it. */
export function sealedResult(commit: string): string | undefined {
  const [, unsealed = "", version, result, seal] = SEALED.exec(commit) ?? [];
  // Version 1 covered every header.
  if (version === "v1") return seal === digest(unsealed) ? result : undefined;
  const end = unsealed.indexOf("\n\n");
  const headers = unsealed.slice(0, end);
  const covered = headers.match(/^(tree|parent) .*/gm)?.join("\n") + unsealed.slice(end);
  return seal === digest(covered) && !wasAmended(headers) ? result : undefined;
}

/** An amend that changes no file still makes the person its committer. */
function wasAmended(headers: string): boolean {
  const [author, committer] = headers.match(/(?<=^(?:author|committer) ).*>/gm) ?? [];
  return author !== committer && !committer?.startsWith("GitHub");
}
