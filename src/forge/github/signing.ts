import { UserError } from "../../errors.ts";
import { type CommitSeries, type MakeCommit, writeCommits } from "../../git/commits.ts";
import type { Remote } from "../../git/remote.ts";
import type { WorkingTree } from "../../git/working-tree.ts";
import type { GitHubClient } from "./client.ts";

/**
 * Like `writeCommits`, with GitHub's signature. It signs a commit that is made through its API and names no author.
 * The files go ahead by git, since the API would take a request for each.
 */
export async function writeSignedCommits(
  { tree, remote, client }: { tree: WorkingTree; remote: Remote; client: GitHubClient },
  branch: string,
  series: CommitSeries,
): Promise<string> {
  const { octokit, repo } = client;
  const signed: string[] = [];
  const sign: MakeCommit = async ({ parent, ...commit }) => {
    const { data } = await octokit.rest.git.createCommit({ ...repo, ...commit, parents: [parent] });
    if (!data.verification.verified)
      throw new UserError(
        `GitHub did not sign the commit (${data.verification.reason}), so the branch was left as it was. It signs for ` +
          "the workflow's token and for an App's, but not for a personal one. Change `token`, or remove `commit.sign`.",
      );
    signed.push(data.sha);
    return data.sha;
  };
  const unsigned = await writeCommits(tree, series);
  const tip = await remote.whileUploaded(branch, unsigned, () => writeCommits(tree, series, sign));
  await remote.adopt(signed);
  return tip;
}
