import path from "node:path";
import { digest } from "../digest.ts";
import { inTemporaryFolder } from "../files.ts";
import type { Part, Regeneration } from "../regenerate/regenerate.ts";
import { resultTrailer, seal } from "./seal.ts";
import type { WorkingTree } from "./working-tree.ts";

const NAME = "github-actions[bot]";
const EMAIL = "41898282+github-actions[bot]@users.noreply.github.com";
const IDENTITY = {
  GIT_AUTHOR_NAME: NAME,
  GIT_AUTHOR_EMAIL: EMAIL,
  GIT_COMMITTER_NAME: NAME,
  GIT_COMMITTER_EMAIL: EMAIL,
};

export interface CommitSeries {
  tip: string;
  /** The same for the same edits, whenever and on whichever base they are made. */
  result: string;
}

interface Wording {
  title: string;
  version: string;
  signOff: boolean;
}

/** Commits the changes on top of HEAD, a commit per part, without moving any branch or running any hook. */
export function commitChanges(
  tree: WorkingTree,
  files: Regeneration["files"],
  { title, version, signOff }: Wording,
): Promise<CommitSeries> {
  const messages: [Part, string][] = [
    ["pin", `${title}\n\nMoves the pin to Kubernetes v${version}.`],
    ["generated", `Regenerate the model for Kubernetes v${version}\n\nWritten by the configured steps.`],
    ["edits", `Update hand-written files for Kubernetes v${version}\n\nThese edits are the ones to review.`],
  ];
  const commits = messages
    .map(([part, message]) => ({ message, changes: files.filter((file) => file.part === part) }))
    .filter(({ changes }) => changes.length > 0);
  const edits = files.map(({ path, mode, blob, previousBlob, part }) => [path, mode, blob, previousBlob, part]);
  const result = digest(JSON.stringify([edits, title, signOff]));

  return inTemporaryFolder(async (folder) => {
    const env = { ...IDENTITY, GIT_INDEX_FILE: path.join(folder, "index") };
    const git = (args: string[], input?: string) => tree.git(args, { env, input });
    await git(["read-tree", tree.head]);
    let tip = tree.head;
    for (const commit of commits) {
      await git(
        ["update-index", "-z", "--index-info"],
        commit.changes.map(({ mode, blob, path }) => `${mode} ${blob}\t${path}\0`).join(""),
      );
      const trailers = [
        signOff && `Signed-off-by: ${NAME} <${EMAIL}>`,
        commit === commits.at(-1) && resultTrailer(result),
      ];
      const message = `${commit.message}\n\n${trailers.filter(Boolean).join("\n")}`.trimEnd();
      tip = await git(["commit-tree", await git(["write-tree", "--missing-ok"]), "-p", tip], `${message}\n`);
    }
    const sealed = `${seal(await git(["cat-file", "commit", tip]))}\n`;
    return { tip: await git(["hash-object", "-w", "-t", "commit", "--stdin"], sealed), result };
  });
}
