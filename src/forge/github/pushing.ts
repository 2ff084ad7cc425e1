import { UserError } from "../../errors.ts";
import { type CommitSeries, type MakeCommit, writeCommits } from "../../git/commits.ts";
import { listed } from "../../git/git.ts";
import { WorkflowsRefused } from "../../git/remote.ts";
import type { GitHubClient } from "./client.ts";
import type { Origin } from "./preflight.ts";

interface Push {
  branch: string;
  base: string;
  series: CommitSeries;
  /** The tip that the branch must still have. */
  expected: string | undefined;
}

/** Makes the commits and pushes them. Resolves to the branch's new tip. */
export async function pushSeries(client: GitHubClient, origin: Origin, push: Push): Promise<string> {
  const { tree, remote, config } = origin;
  const { branch, series, expected } = push;
  try {
    const isSigned = config.commit.sign && series.commits.length > 0;
    const tip = await (isSigned ? writeSignedCommits(client, origin, push) : writeCommits(tree, series));
    await remote.push(branch, tip, expected);
    return tip;
  } catch (error) {
    const parent = error instanceof WorkflowsRefused && !series.parent && (await baseWithNewWorkflows(origin, push));
    if (!parent) throw error;
    return pushSeries(client, origin, { ...push, series: { ...series, parent } });
  }
}

/**
 * When a workflow file changes on the base during the run, GitHub treats the checkout's older copy as an edit and
 * refuses the push. In that case this resolves to the base's new tip, on which the same changes can be committed.
 */
async function baseWithNewWorkflows({ tree, remote }: Origin, { base, series }: Push): Promise<string | undefined> {
  const tip = await remote.download(base);
  const changedOnBase = await listed(tree.git, ["diff-tree", "-r", "--name-only", tree.head, tip]);
  if (!changedOnBase.some((file) => file.startsWith(".github/workflows/"))) return undefined;
  const upgraded = series.commits.flatMap(({ changes }) => changes.map(({ path }) => path));
  const holds = (outer: string, inner: string) => `${inner}/`.startsWith(`${outer}/`);
  const contested = changedOnBase.find((file) => upgraded.some((other) => holds(file, other) || holds(other, file)));
  if (contested === undefined) return tip;
  throw new UserError(
    `GitHub refuses the push, as a workflow file changed on "${base}" during this run. ` +
      `So did "${contested}", which the upgrade changes too. Start a new run: a re-run keeps its old commit.`,
  );
}

/**
 * Like `writeCommits`, with GitHub's signature. GitHub signs a commit that is made through its API and names no author.
 * The files are uploaded by git first, since the API would need one request per file.
 */
async function writeSignedCommits(
  { octokit, repo }: GitHubClient,
  { tree, remote }: Origin,
  { branch, series }: Push,
): Promise<string> {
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
