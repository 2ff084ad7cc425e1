import { setTimeout as delay } from "node:timers/promises";
import type { Comment, Issue, Pull } from "../forge.ts";
import { type GitHubClient, GitHubError } from "./client.ts";
import { type PullReply, toComment, toIssue, toPull } from "./replies.ts";

const MERGE_CHECK_MS = 5000;
/** The permission levels that allow writing. Only Gitea has "owner". */
const WRITERS = ["owner", "admin", "write"];

/** The reading half of the GitHub forge. It uses lists, because the search API lags behind writes. */
export class GitHubReader {
  constructor(protected readonly client: GitHubClient) {}

  filesUrl(revision: string): string {
    return `${this.client.url}/blob/${revision}`;
  }

  async openIssues(): Promise<Issue[]> {
    const { octokit, repo, known } = this.client;
    const query = { ...repo, state: "open", per_page: 100 } as const;
    known.openIssues ??= (await octokit.paginate(octokit.rest.issues.listForRepo, query)).map(toIssue);
    for (const { number, isPull } of known.openIssues) if (!isPull) known.onceOpen.add(number);
    return known.openIssues;
  }

  /** A run reads each page once, however many of its models ask. */
  async *closedIssues(): AsyncIterable<Issue[]> {
    const { octokit, repo, known } = this.client;
    const query = { ...repo, state: "closed", sort: "created", direction: "desc", per_page: 100 } as const;
    const start = () => octokit.paginate.iterator(octokit.rest.issues.listForRepo, query)[Symbol.asyncIterator]();
    if (known.closed) await this.addNewlyClosed(known.closed.pages);
    known.closed ??= { pages: [], rest: start() };
    const { pages, rest } = known.closed;
    yield* pages;
    for (let next = await rest.next(); !next.done; next = await rest.next()) {
      const page = next.value.data.map(toIssue);
      pages.push(page);
      yield page;
    }
  }

  /** Adds the issues that were closed after the pages were read, which neither the open nor the closed list has. */
  private async addNewlyClosed(pages: Issue[][]): Promise<void> {
    const listed = new Set([...(await this.openIssues()), ...pages.flat()].map(({ number }) => number));
    for (const number of this.client.known.onceOpen) {
      const issue = listed.has(number) ? undefined : await this.issue(number);
      if (issue) pages[0]?.unshift(issue);
    }
  }

  async recentlyClosed(): Promise<Issue[]> {
    const { octokit, repo, known } = this.client;
    const query = { ...repo, state: "closed", sort: "updated", direction: "desc", per_page: 100 } as const;
    known.recentlyClosed ??= (await octokit.rest.issues.listForRepo(query)).data.map(toIssue);
    return known.recentlyClosed;
  }

  async issue(issue_number: number): Promise<Issue | undefined> {
    const { octokit, repo } = this.client;
    const reply = await unlessGone(octokit.rest.issues.get({ ...repo, issue_number }));
    // GitHub redirects to an issue that was moved to another repository.
    return reply?.data.number === issue_number ? toIssue(reply.data) : undefined;
  }

  async pull(pull_number: number): Promise<Pull> {
    const { octokit, repo } = this.client;
    return this.asPull((await octokit.rest.pulls.get({ ...repo, pull_number })).data);
  }

  /** After the base has moved, GitHub starts to look for conflicts only when it is asked. */
  async pullWithConflicts(pull_number: number): Promise<Pull> {
    const { octokit, repo } = this.client;
    const { data } = await octokit.rest.pulls.get({ ...repo, pull_number });
    return this.isCheckingMerge(data) ? delay(MERGE_CHECK_MS).then(() => this.pull(pull_number)) : this.asPull(data);
  }

  async pullsOn(branch: string): Promise<Pull[]> {
    const { octokit, repo } = this.client;
    const query = { ...repo, head: `${repo.owner}:${branch}`, state: "all", per_page: 100 } as const;
    return (await octokit.paginate(octokit.rest.pulls.list, query))
      .map((reply) => this.asPull(reply))
      .filter((pull) => pull.branch === branch && !pull.isFromFork)
      .sort((a, b) => b.number - a.number);
  }

  async comments(issue_number: number): Promise<Comment[]> {
    const { octokit, repo } = this.client;
    const query = { ...repo, issue_number, per_page: 100 };
    return (await octokit.paginate(octokit.rest.issues.listComments, query)).map(toComment);
  }

  async hasWriteAccess(username: string): Promise<boolean> {
    const { octokit, repo, known } = this.client;
    if (!known.writeAccess.has(username)) {
      const reply = await unlessGone(octokit.rest.repos.getCollaboratorPermissionLevel({ ...repo, username }));
      known.writeAccess.set(username, WRITERS.includes(reply?.data.permission ?? ""));
    }
    return known.writeAccess.get(username) === true;
  }

  protected async findMergeBase({ base, head }: Pull): Promise<string> {
    const { octokit, repo } = this.client;
    const query = { ...repo, basehead: `${base}...${head}`, per_page: 1 };
    return (await octokit.rest.repos.compareCommitsWithBasehead(query)).data.merge_base_commit.sha;
  }

  protected asPull(reply: PullReply): Pull {
    return toPull(reply);
  }

  protected isCheckingMerge(reply: PullReply): boolean {
    return "mergeable" in reply && reply.mergeable === null;
  }
}

async function unlessGone<T>(request: Promise<T>): Promise<T | undefined> {
  try {
    return await request;
  } catch (error) {
    if (error instanceof GitHubError && (error.status === 404 || error.status === 410)) return undefined;
    throw error;
  }
}
