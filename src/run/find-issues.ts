import type { Config } from "../config/schema.ts";
import type { Forge, Issue } from "../forge/forge.ts";
import { firstTrusted } from "../forge/forge.ts";
import { minorInTitle } from "../plan/adoption.ts";
import { readMarker } from "../plan/markers.ts";
import type { TrackingIssue } from "../plan/observed.ts";
import { issueRecord } from "../plan/records.ts";

export function asTrackingIssue(issue: Issue): TrackingIssue {
  return { ...issue, record: readMarker(issue.body, issueRecord) };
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
      .map(asTrackingIssue);
    const marked = candidates.filter(({ record }) => record);
    return (await firstTrusted(this.forge, marked)) ?? firstTrusted(this.forge, candidates);
  }

  private minorOf({ isPull, title, body }: Issue): string | undefined {
    if (isPull) return undefined;
    const record = readMarker(body, issueRecord);
    if (record) return record.id === this.config.id ? record.minor : undefined;
    return minorInTitle(title, this.config.issue.title);
  }
}
