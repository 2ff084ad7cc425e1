import path from "node:path";
import { inTemporaryFolder } from "../files.ts";
import type { FileChange } from "../model/regeneration.ts";
import { type Sealed, sealMessage } from "../records/seal.ts";
import type { WorkingTree } from "./working-tree.ts";

const ACTIONS_BOT = "github-actions[bot] <41898282+github-actions[bot]@users.noreply.github.com>";

/** The commits that a branch should get. */
export interface CommitSeries {
  commits: { message: string; changes: FileChange[] }[];
  /** The parent of the first commit. By default, HEAD. */
  parent?: string;
  /** As Name <address>. */
  author?: string;
  signOff: boolean;
  /** Absent when committing on top of people's commits, since a seal would let a later run overwrite their work. */
  sealed?: Sealed;
}

/** Makes one commit, and resolves to its id. */
export type MakeCommit = (commit: { tree: string; parent: string; message: string }) => Promise<string>;

/** Makes the commits without moving any branch or running any hook. Resolves to the last. */
export async function writeCommits(checkout: WorkingTree, series: CommitSeries, make?: MakeCommit): Promise<string> {
  const { commits, author = ACTIONS_BOT, signOff, sealed } = series;
  return inTemporaryFolder(async (folder) => {
    const env = { ...identityOf(author), GIT_INDEX_FILE: path.join(folder, "index") };
    const git = (args: string[], input?: string) => checkout.git(args, { env, input });
    const makeHere: MakeCommit = ({ tree, parent, message }) =>
      git(["commit-tree", tree, "-p", parent], `${message}\n`);

    let parent = series.parent ?? checkout.head;
    await git(["read-tree", parent]);
    for (const commit of commits) {
      const entries = commit.changes.map(({ mode, blob, path }) => `${mode} ${blob}\t${path}\0`);
      await git(["update-index", "-z", "--index-info"], entries.join(""));
      const tree = await git(["write-tree", "--missing-ok"]);
      const text = `${commit.message}\n\n${signOff ? `Signed-off-by: ${author}\n` : ""}`;
      const message =
        sealed && commit === commits.at(-1) ? sealMessage(text, sealed, { tree, parent }) : text.trimEnd();
      parent = await (make ?? makeHere)({ tree, parent, message });
    }
    return parent;
  });
}

/** The variables that make git commit in this name. */
export function identityOf(author = ACTIONS_BOT): Record<string, string> {
  const [name = "", email = ""] = author.split(/ <|>/);
  return { GIT_AUTHOR_NAME: name, GIT_AUTHOR_EMAIL: email, GIT_COMMITTER_NAME: name, GIT_COMMITTER_EMAIL: email };
}
