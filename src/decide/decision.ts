import type { Config } from "../config/schema.ts";
import type { BranchTip } from "../git/remote.ts";
import type { Release, ReleaseFacts } from "../model/release.ts";
import { isPatchUpgrade, minorOf } from "../model/version.ts";
import type { Command } from "./commands.ts";
import type { UpgradePull } from "./observed.ts";

export type Result =
  | "up-to-date"
  | "previewed"
  | "reviewed"
  | "pushed"
  | "opened"
  | "updated"
  | "unchanged"
  | "held"
  | "declined"
  | "failed"
  // The first two of three jobs end with these when they hand work on.
  | "planned"
  | "regenerated";

/** What started the run. The command line posts nothing, so it applies a prerelease where the others preview it. */
export type Trigger = "schedule" | "manual" | "command-line";

/** Where the model is, what upstream has and what was asked for. */
export interface Facts extends Pick<Config, "id" | "strategy"> {
  /** For a pin that holds only a minor, that minor's first release. */
  pinned: string;
  /** Such a pin cannot follow patches. */
  pinsOnlyMinor: boolean;
  hasIssues: boolean;
  opensPulls: boolean;
  /** Releases that a list with `patches` lacks, oldest first. Each is reason enough for a pull request. */
  missingPatches?: string[];
  releases: Release[];
  minorAfter(version: string): string;
  requested?: string;
  command?: Command;
  trigger: Trigger;
  force: boolean;
  now: Date;
  /** Digests, to compare with those that a pull request was made with. */
  digests: { config: string; changelog?: string };
}

export interface Decision {
  target?: Target;
  upcoming?: Upcoming;
  withdrawals: { pull: UpgradePull; reason: string }[];
  /** Minors that the pin has reached while their issues are still open. */
  reached: { minor: string; wasMerged: boolean }[];
  /** The result when there is no target and no preview. */
  otherwise: { result: Result; explanation: string; version?: string; pull?: number };
}

export interface Withdrawal {
  pull: UpgradePull;
  reason: string;
}

/** The version that the run is about. */
export interface Target {
  version: string;
  branch: string;
  /** Absent for a patch, which has no issue. */
  release?: ReleaseFacts;
  /** The newest pull request on the branch, in whatever state. */
  pull?: UpgradePull;
  work: Work;
}

export type Work =
  | { do: "regenerate"; because: string; takeover?: Takeover }
  /** The branch is current and has no pull request: open one, or offer a person the link for that. */
  | { do: "open" | "offer"; tip: BranchTip; hasFailed: boolean }
  /** People have taken the branch over. */
  | { do: "hold" }
  /** The pull request is current. `quietPatch` is a newer patch that turned out to change no structure. */
  | { do: "wait"; quietPatch?: string };

/** People's commits on the branch. `refresh` builds on their tip, and `recreate` keeps it under another branch. */
export interface Takeover {
  tip: string;
  isBuiltOn: boolean;
}

/** The minor after the one being worked on. */
export interface Upcoming {
  minor: string;
  /** The version it follows. */
  after: string;
  /** A prerelease to investigate. */
  preview?: string;
  /** A patch of the pinned minor that changes no structure. With no pull request, this minor's issue remembers it. */
  quietPatch?: { from: string; to: string };
}

export function minorBranch(id: string, minor: string): string {
  return `kube-model-bot/${id}/v${minor}`;
}

export function isBranchOf(id: string, branch: string): boolean {
  return branch.startsWith(minorBranch(id, ""));
}

export function branchFor(id: string, from: string, to: string): string {
  return minorBranch(id, minorOf(to)) + (isPatchUpgrade(from, to) ? "-patch" : "");
}
