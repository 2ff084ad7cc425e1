import path from "node:path";
import { inTemporaryFolder } from "../files.ts";
import { sealMessage } from "./seal.ts";
import type { FileChange, WorkingTree } from "./working-tree.ts";

const NAME = "github-actions[bot]";
const EMAIL = "41898282+github-actions[bot]@users.noreply.github.com";

/** The commits that a branch should get. */
export interface CommitSeries {
  commits: { message: string; changes: FileChange[] }[];
  signOff: boolean;
  /** A digest that is the same for the same edits, whenever and on whichever base they are made. */
  result: string;
}

/** Makes the commits on top of HEAD, without moving any branch or running any hook. Resolves to the last. */
export function writeCommits(checkout: WorkingTree, { commits, signOff, result }: CommitSeries): Promise<string> {
  return inTemporaryFolder(async (folder) => {
    const env = {
      GIT_AUTHOR_NAME: NAME,
      GIT_AUTHOR_EMAIL: EMAIL,
      GIT_COMMITTER_NAME: NAME,
      GIT_COMMITTER_EMAIL: EMAIL,
      GIT_INDEX_FILE: path.join(folder, "index"),
    };
    const git = (args: string[], input?: string) => checkout.git(args, { env, input });
    await git(["read-tree", checkout.head]);
    let parent = checkout.head;
    for (const commit of commits) {
      const entries = commit.changes.map(({ mode, blob, path }) => `${mode} ${blob}\t${path}\0`);
      await git(["update-index", "-z", "--index-info"], entries.join(""));
      const tree = await git(["write-tree", "--missing-ok"]);
      const text = `${commit.message}\n\n${signOff ? `Signed-off-by: ${NAME} <${EMAIL}>\n` : ""}`;
      const message = commit === commits.at(-1) ? sealMessage(text, result, { tree, parent }) : text.trimEnd();
      parent = await git(["commit-tree", tree, "-p", parent], `${message}\n`);
    }
    return parent;
  });
}
