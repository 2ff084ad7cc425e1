import type { Config } from "../../config/schema.ts";
import { minorInTitle } from "../../decide/adoption.ts";
import type { TrackingIssue } from "../../decide/observed.ts";
import { type Forge, firstTrusted, type Issue } from "../../forge/forge.ts";
import { readMarker } from "../../records/markers.ts";
import { type IssueRecord, issueRecord } from "../../records/records.ts";

export function asTrackingIssue(issue: Issue, config: Config): TrackingIssue {
  const record = readMarker(issue.body, issueRecord);
  return { ...issue, record: record && !isCopied(record, issue, config) ? record : undefined };
}

/** People paste the bot's issue into a follow-up, or copy it for a later minor, and the hidden marker comes along. */
function isCopied(record: IssueRecord, { number, title }: Issue, config: Config): boolean {
  if (record.number) return record.number !== number;
  const named = record.id === config.id && title !== record.title ? minorNamedBy(title, config) : undefined;
  return named !== undefined && named !== record.minor;
}

function minorNamedBy(title: string, { issue }: Config): string | undefined {
  return issue ? minorInTitle(title, issue.title) : undefined;
}

/** Finds tracking issues by their marker or, for a maintainer's own, by their title. */
export class IssueFinder {
  private readonly closed: Issue[] = [];
  private closedPages?: AsyncIterator<Issue[]>;

  constructor(
    private readonly forge: Forge,
    private readonly config: Config,
  ) {}

  /** By minor. */
  async amongOpen(open: Issue[]): Promise<Map<string, TrackingIssue>> {
    const found = new Map<string, TrackingIssue>();
    for (const minor of new Set(open.flatMap((item) => this.minorOf(item) ?? []))) {
      const issue = await this.pick(open, minor);
      if (issue) found.set(minor, issue);
    }
    return found;
  }

  /** Reads closed issues, newest first, until it has the minor's or is past the day `since`. */
  async amongClosed(minor: string, since = ""): Promise<TrackingIssue | undefined> {
    this.closedPages ??= this.forge.closedIssues()[Symbol.asyncIterator]();
    for (;;) {
      const issue = await this.pick(this.closed, minor);
      const oldest = this.closed.at(-1);
      if (issue || (oldest && oldest.createdAt < since)) return issue;
      const page = await this.closedPages.next();
      if (page.done) return undefined;
      this.closed.push(...page.value);
    }
  }

  /** The issue that a pull request's marker points to, unless it has been deleted or moved. */
  async numbered(number: number, minor: string): Promise<TrackingIssue | undefined> {
    const issue = await this.forge.issue(number);
    return issue && this.pick([issue], minor);
  }

  private async pick(items: Issue[], minor: string): Promise<TrackingIssue | undefined> {
    const candidates = items
      .filter((item) => this.minorOf(item) === minor)
      .sort((a, b) => a.number - b.number)
      .map((item) => asTrackingIssue(item, this.config));
    const marked = candidates.filter(({ record, state }) => record && state !== "duplicate");
    return (await firstTrusted(this.forge, marked)) ?? firstTrusted(this.forge, candidates);
  }

  private minorOf(item: Issue): string | undefined {
    if (item.isPull || !this.config.issue) return undefined;
    const { record } = asTrackingIssue(item, this.config);
    if (record) return record.id === this.config.id ? record.minor : undefined;
    return minorNamedBy(item.title, this.config);
  }
}
