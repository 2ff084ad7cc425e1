import type { Command } from "../decide/commands.ts";
import type { Facts, Result, Takeover, Target, Trigger, Withdrawal } from "../decide/decision.ts";
import type { TrackingIssue } from "../decide/observed.ts";
import type { Investigation } from "../model/change.ts";
import type { Finding } from "../model/finding.ts";

/* What the stages hand to each other, besides a `Regeneration`. */

/** What a run was asked to do. */
export interface Request {
  trigger: Trigger;
  /** As a person typed it. */
  version?: string;
  force: boolean;
  /** The tracking issue's number, where a person gives it. */
  issue?: number;
  /** The comment that started the run. */
  comment?: PostedComment;
}

export interface PostedComment {
  id: number;
  author: string;
  body: string;
  /** Absent for a comment on an issue. */
  pull?: number;
  /** The plan job has already put its reaction on the comment. */
  isAcknowledged?: boolean;
}

export interface Plan {
  /** What the run amounts to so far. */
  outcome: Outcome;
  /** Absent on most days. */
  upgrade?: Upgrade;
}

/** An upgrade to regenerate and publish. It is plain data, since it travels between jobs as JSON. */
export interface Upgrade extends Pick<Target, "branch" | "release" | "pull"> {
  from: string;
  to: string;
  /** The first pin's version, when somebody has moved it ahead of the others. `from` is then the others' version. */
  firstPin?: string;
  /** Changes when upstream changes the release. */
  revision?: string;
  /** What `plan` already knows to be left for a person. */
  followUps?: Finding[];
  /** The branch that the pull request goes to. */
  base?: string;
  /** The pull requests to close once this one is open. */
  replaces?: Withdrawal[];
  /** Where lists find the newest patches of other minors. */
  releases: Facts["releases"];
  /** The patches that lists lack. They may be all that moves, and then `from` is `to`. */
  patches?: string[];
  trackingIssue?: TrackingIssue;
  /** The number that the changelog and the pull request cite. */
  issue?: number;
  investigationUrl?: string;
  /** A person asked for this version. */
  wasRequested: boolean;
  command?: Command;
  takeover?: Takeover;
  digests: Facts["digests"];
  /** The digest of the inputs for the branch's seal: one for steps that pass, and one for a failure. */
  inputs: { passed: string; failed: string };
}

/** The commit that the steps run on, when that is not the base. */
export function tipBuiltOn({ takeover }: Upgrade): string | undefined {
  return takeover?.isBuiltOn ? takeover.tip : undefined;
}

/** The version that titles and the changelog name. */
export function namedVersion({ from, to, patches }: Upgrade): string {
  return (from === to && patches?.at(-1)) || to;
}

/** What the outputs and the run's summary say. */
export interface Outcome extends Verdict {
  /** Absent when the run failed before it could tell. */
  pinned?: string;
  nextIssue?: number;
}

/** The part of an outcome that one step of a stage settles. */
export interface Verdict {
  result: Result;
  explanation: string;
  version?: string;
  branch?: string;
  issue?: number;
  pull?: number;
  breaking?: boolean;
  /** Where a person can open the pull request. */
  compareUrl?: string;
  /** What this run found by comparing releases, if it did. */
  investigation?: Investigation;
  /** How many of the repository's files use what changed. Absent when none were searched. */
  affectedFiles?: number;
  /** What a review says besides the investigation, as Markdown for the run's summary. */
  review?: string;
}
