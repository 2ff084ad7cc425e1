import { UserError } from "../errors.ts";
import type { MakeCommit } from "../git/commits.ts";
import type { GitHubClient } from "./client.ts";

/** GitHub signs a commit that names no author or committer. The tree must be on the server already. */
export function signedByGitHub({ octokit, repo }: GitHubClient): MakeCommit {
  return async ({ tree, parent, message }) => {
    const { data } = await octokit.rest.git.createCommit({ ...repo, tree, parents: [parent], message });
    if (data.verification.verified) return data.sha;
    throw new UserError(
      `GitHub did not sign the commit (${data.verification.reason}), so the branch was left as it was. ` +
        "It signs for the workflow's token and for an App's, but not for a personal one. Change `token`, or remove `commit.sign`.",
    );
  };
}
