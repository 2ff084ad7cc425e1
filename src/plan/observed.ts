import type { IssueRecord, PullRecord } from "./records.ts";

export interface Issue {
  number: number;
  title: string;
  body: string;
  /** Closed as not planned means declined. */
  state: "open" | "reopened" | "closed" | "declined";
  /** Absent on a maintainer's issue that the bot has yet to adopt. */
  record?: IssueRecord;
}

export interface Pull {
  number: number;
  nodeId: string;
  title: string;
  body: string;
  branch: string;
  head: string;
  state: "open" | "merged" | "closed";
  isDraft: boolean;
  hasConflicts: boolean;
  /** People have committed to the branch, reopened the pull request, or opened it themselves. */
  isTakenOver: boolean;
  /** Absent when a person opened it. */
  record?: PullRecord;
}

/** What is on GitHub. A key without a value was looked up, and there is none. Whatever is open is always present. */
export interface Observed {
  /** By minor. */
  issues: Map<string, Issue | undefined>;
  /** The newest on each branch. */
  pulls: Map<string, Pull | undefined>;
}

export type Question = { issueOf: string } | { pullOn: string };

export function isOpen(issue: Issue): boolean {
  return issue.state === "open" || issue.state === "reopened";
}

/** Answers from what was observed, and notes each question that it cannot answer yet. */
export class Knowledge {
  readonly unanswered: Question[] = [];

  constructor(private readonly observed: Observed) {}

  issueOf(minor: string): Issue | undefined {
    if (!this.observed.issues.has(minor)) this.unanswered.push({ issueOf: minor });
    return this.observed.issues.get(minor);
  }

  pullOn(branch: string): Pull | undefined {
    if (!this.observed.pulls.has(branch)) this.unanswered.push({ pullOn: branch });
    return this.observed.pulls.get(branch);
  }

  openIssues(): Issue[] {
    return [...this.observed.issues.values()].filter((issue) => issue !== undefined).filter(isOpen);
  }

  /** Newest first. */
  openPulls(): Pull[] {
    const pulls = [...this.observed.pulls.values()].filter((pull) => pull !== undefined);
    return pulls.filter(({ state }) => state === "open").sort((a, b) => b.number - a.number);
  }
}
