import { setTimeout as delay } from "node:timers/promises";
import type { Remote } from "../git/remote.ts";
import { readMarker } from "../plan/markers.ts";
import type { Pull } from "../plan/observed.ts";
import { branchFor } from "../plan/plan.ts";
import { pullRecord } from "../plan/records.ts";
import type { GitHubClient } from "./client.ts";
import { type IssueReply, type PullReply, toPull } from "./replies.ts";
import type { Trust } from "./trust.ts";

const MERGE_CHECK_MS = 5000;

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
    const found = new Map<string, Pull>();
    for (const item of open.filter(({ pull_request }) => pull_request)) {
      if (!this.branchClaimedBy(item.body) || !(await this.trust.first([item]))) continue;
      const data = await this.withMergeability(item.number);
      if (this.isMarkedAsOwn(data)) found.set(data.head.ref, await this.examine(data));
    }
    return found;
  }

  /** The newest from a trusted author. One without the marker is theirs: never edited, but closing it counts. */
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
    for (const pull of onBranch) {
      if (!(await this.trust.first([pull]))) continue;
      return this.isMarkedAsOwn(pull) ? this.examine(pull) : { ...toPull(pull), record: undefined, isTakenOver: true };
    }
    return undefined;
  }

  /** After the base has moved, GitHub starts to look for conflicts only when it is asked. */
  private async withMergeability(pull_number: number): Promise<PullReply> {
    const { octokit, repo } = this.client;
    const read = async () => (await octokit.rest.pulls.get({ ...repo, pull_number })).data;
    const pull = await read();
    return pull.mergeable === null ? delay(MERGE_CHECK_MS).then(read) : pull;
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
