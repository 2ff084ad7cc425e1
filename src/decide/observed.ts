import { type Issue, isOpen, type Pull } from "../forge/forge.ts";
import type { BranchTip } from "../git/remote.ts";
import type { Publication, ReleaseFacts } from "../model/release.ts";
import type { IssueRecord, PullRecord } from "../records/records.ts";

export interface TrackingIssue extends Issue {
  /** Absent on a maintainer's issue that the bot has yet to adopt. */
  record?: IssueRecord;
}

export interface UpgradePull extends Pull {
  /** People have committed to the branch, changed the base, or reopened the pull request after the bot closed it. */
  isTakenOver: boolean;
  /** People have changed the base. */
  isRetargeted?: boolean;
  /** Closed by another bot, such as one that sweeps up idle pull requests. */
  wasClosedByBot?: boolean;
  /** Absent when a person opened the pull request, until the bot has filled in its description. */
  record?: PullRecord;
}

/** Only a person declines. */
export function isDeclined({ state, record, wasClosedByBot }: UpgradePull): boolean {
  return state === "closed" && !record?.withdrawn && !wasClosedByBot;
}

/** An issue closed as a duplicate is tracked elsewhere, so the bot neither writes on it nor opens another. */
export function trackable(issue: TrackingIssue | undefined): TrackingIssue | undefined {
  return issue?.state === "duplicate" ? undefined : issue;
}

/** The questions that `decide` may ask: what each is about, and what answers it. */
export interface Answers {
  /** By minor. */
  issue: TrackingIssue | undefined;
  /** By branch: the newest pull request on it. */
  pull: UpgradePull | undefined;
  /** By branch. */
  tip: BranchTip | undefined;
  /** By minor. */
  release: ReleaseFacts;
  /** By version. */
  publication: Publication;
  /** By two versions, as 1.36.0..1.36.1: whether the API's structure differs. */
  structureChanged: boolean;
}

/** What has been looked up so far. Open issues and pull requests are looked up before the first question. */
export type Observed = { [Kind in keyof Answers]: Map<string, Answers[Kind]> };

export interface Question {
  ask: keyof Answers;
  about: string;
}

/** Answers from what was observed, and notes the first question that it cannot answer. */
export class Lookup {
  unanswered?: Question;

  constructor(private readonly observed: Observed) {}

  get<Kind extends keyof Answers>(ask: Kind, about: string): Answers[Kind] | undefined {
    const answers: Observed[Kind] = this.observed[ask];
    if (!answers.has(about)) this.unanswered ??= { ask, about };
    return answers.get(about);
  }

  openIssues(): TrackingIssue[] {
    return [...this.observed.issue.values()].filter((issue) => issue !== undefined).filter(isOpen);
  }

  /** Newest first. */
  openPulls(): UpgradePull[] {
    const pulls = [...this.observed.pull.values()].filter((pull) => pull !== undefined);
    return pulls.filter(({ state }) => state === "open").sort((a, b) => b.number - a.number);
  }
}
