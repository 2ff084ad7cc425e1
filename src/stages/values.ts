import type { Command } from "../decide/commands.ts";
import type { Facts, Result, Takeover, Target, Trigger } from "../decide/decision.ts";
import type { TrackingIssue } from "../decide/observed.ts";

/* What the stages hand to each other, besides a `Regeneration`. All of it is plain data that survives JSON. */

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
  /** Absent when it is on an issue. */
  pull?: number;
  /** The plan stage has acknowledged it in an earlier job. */
  isAcknowledged?: boolean;
}

export interface Plan {
  /** What the run amounts to so far. */
  outcome: Outcome;
  /** Absent on most days. */
  upgrade?: Upgrade;
}

/** An upgrade to regenerate and publish. */
export interface Upgrade extends Pick<Target, "branch" | "release" | "pull"> {
  from: string;
  to: string;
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
  /** What the branch's seal says it was made from, by how the steps end. */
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
  /** The versions that this run compared, if any. */
  investigated?: { from: string; to: string };
}
