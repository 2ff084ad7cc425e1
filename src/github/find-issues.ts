import type { Config } from "../config/schema.ts";
import { readMarker } from "../plan/markers.ts";
import type { Issue } from "../plan/observed.ts";
import { issueRecord } from "../plan/records.ts";
import { minorInTitle } from "./adoption.ts";
import { type GitHubClient, GitHubError } from "./client.ts";
import { type IssueReply, toIssue } from "./replies.ts";
import type { Trust } from "./trust.ts";

/** Finds tracking issues by their marker or, for a maintainer's own, by their title. Never by search, which lags. */
export class IssueFinder {
  private readonly closed: IssueReply[] = [];
  private closedPages?: AsyncIterator<{ data: IssueReply[] }>;

  constructor(
    private readonly client: GitHubClient,
    private readonly trust: Trust,
    private readonly config: Config,
  ) {}

  /** By minor. */
  async amongOpen(open: IssueReply[]): Promise<Map<string, Issue>> {
    const found = new Map<string, Issue>();
    for (const minor of new Set(open.flatMap((item) => this.minorOf(item) ?? []))) {
      const issue = await this.pick(open, minor);
      if (issue) found.set(minor, issue);
    }
    return found;
  }

  /** Reads closed issues, newest first, until it has the minor's or is past the day `since`. */
  async amongClosed(minor: string, since = ""): Promise<Issue | undefined> {
    const { octokit, repo } = this.client;
    const query = { ...repo, state: "closed", sort: "created", direction: "desc", per_page: 100 } as const;
    this.closedPages ??= octokit.paginate.iterator(octokit.rest.issues.listForRepo, query)[Symbol.asyncIterator]();
    for (;;) {
      const issue = await this.pick(this.closed, minor);
      const oldest = this.closed.at(-1);
      if (issue || (oldest && oldest.created_at < since)) return issue;
      const page = await this.closedPages.next();
      if (page.done) return undefined;
      this.closed.push(...page.value.data);
    }
  }

  /** The issue that a pull request's marker points to, unless it has been deleted or moved. */
  async numbered(issue_number: number, minor: string): Promise<Issue | undefined> {
    const { octokit, repo } = this.client;
    try {
      const { data } = await octokit.rest.issues.get({ ...repo, issue_number });
      return data.number === issue_number ? await this.pick([data], minor) : undefined;
    } catch (error) {
      if (error instanceof GitHubError && (error.status === 404 || error.status === 410)) return undefined;
      throw error;
    }
  }

  private async pick(items: IssueReply[], minor: string): Promise<Issue | undefined> {
    const candidates = items.filter((item) => this.minorOf(item) === minor).sort((a, b) => a.number - b.number);
    const marked = candidates.filter(({ body }) => readMarker(body, issueRecord));
    const chosen = (await this.trust.first(marked)) ?? (await this.trust.first(candidates));
    return chosen && toIssue(chosen);
  }

  private minorOf({ pull_request, title, body }: IssueReply): string | undefined {
    if (pull_request) return undefined;
    const record = readMarker(body, issueRecord);
    if (record) return record.id === this.config.id ? record.minor : undefined;
    return minorInTitle(title, this.config.issue.title);
  }
}
