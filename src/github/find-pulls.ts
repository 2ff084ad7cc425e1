import type { Pull } from "../plan/observed.ts";
import { branchFor } from "../plan/plan.ts";
import { pullRecord } from "../plan/records.ts";
import type { GitHubClient } from "./client.ts";
import { readMarker } from "./markers.ts";
import type { Remote } from "./remote.ts";
import { type IssueReply, type PullReply, toPull } from "./replies.ts";
import type { Trust } from "./trust.ts";

/** A pull request is the bot's when its marker, author, head branch and head repository all say so. */
export class PullFinder {
  constructor(
    private readonly client: GitHubClient,
    private readonly trust: Trust,
    private readonly remote: Remote,
    private readonly id: string,
  ) {}

  /** By branch. The list of open issues holds the open pull requests too. */
  async amongOpen(open: IssueReply[]): Promise<Map<string, Pull>> {
    const { octokit, repo } = this.client;
    const found = new Map<string, Pull>();
    for (const item of open.filter(({ pull_request }) => pull_request)) {
      if (!this.branchClaimedBy(item.body) || !(await this.trust.first([item]))) continue;
      const { data } = await octokit.rest.pulls.get({ ...repo, pull_number: item.number });
      if (this.isMarkedAsOwn(data)) found.set(data.head.ref, await this.examine(data));
    }
    return found;
  }

  /** The open pull request on a branch, whoever opened it, or else the bot's newest. */
  async onBranch(branch: string): Promise<Pull | undefined> {
    const { octokit, repo } = this.client;
    const listed = await octokit.paginate(octokit.rest.pulls.list, {
      ...repo,
      head: `${repo.owner}:${branch}`,
      state: "all",
      per_page: 100,
    });
    const onBranch = listed
      .filter((pull) => pull.head.ref === branch && isFromBaseRepository(pull))
      .sort((a, b) => b.number - a.number);
    const own = await this.trust.first(onBranch.filter((pull) => this.isMarkedAsOwn(pull)));
    const open = own?.state === "open" ? own : await this.trust.first(onBranch.filter(({ state }) => state === "open"));
    if (open && open !== own) return { ...toPull(open), record: undefined, isTakenOver: true };
    return own && this.examine(own);
  }

  private async examine(reply: PullReply): Promise<Pull> {
    const pull = toPull(reply);
    if (pull.state !== "open") return pull;
    if (pull.record?.withdrawn) return { ...pull, isTakenOver: true };
    if (pull.head === pull.record?.commit) return pull;
    // The head also moves when a run dies between its push and its update of the marker.
    const tip = await this.remote.tipOf(pull.branch);
    return { ...pull, isTakenOver: tip?.result === undefined };
  }

  private isMarkedAsOwn(pull: PullReply): boolean {
    return isFromBaseRepository(pull) && pull.head.ref === this.branchClaimedBy(pull.body);
  }

  private branchClaimedBy(body: string | null | undefined): string | undefined {
    const record = readMarker(body, pullRecord);
    return record?.id === this.id ? branchFor(this.id, record.from, record.to) : undefined;
  }
}

function isFromBaseRepository({ head, base }: PullReply): boolean {
  return head.repo?.id === base.repo.id;
}
