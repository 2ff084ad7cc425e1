import type { Config } from "../config/schema.ts";
import type { Versions } from "../config/versions.ts";
import type { BranchTip } from "../git/remote.ts";
import type { Publication, Release, ReleaseFacts } from "../model/release.ts";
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
  /** The model's version. For a pin that holds only a minor, that minor's first release. */
  pinned: string;
  /** Set while the first pin is ahead of the others, whose version `pinned` then is. */
  firstPin?: string;
  /** The first pin holds no patch number, so it cannot follow patches. */
  pinsOnlyMinor: boolean;
  hasIssues: boolean;
  opensPulls: boolean;
  /** Releases that a list with `patches` lacks, oldest first. Each is reason enough for a pull request. */
  missingPatches?: string[];
  versions: Versions;
  /** All that upstream has tagged, oldest first. */
  tags: Release[];
  /** By version: why the bot does not propose that tag. */
  passedOver: Map<string, string>;
  /** The tags that count. */
  releases: Release[];
  minorAfter(version: string): string;
  requested?: string;
  command?: Command;
  trigger: Trigger;
  force: boolean;
  now: Date;
  /** The state of the base, to compare with the state that a pull request was made from. */
  digests: { config: string; changelog?: string; own?: string };
}

export interface Decision {
  target?: Target;
  upcoming?: Upcoming;
  /** Pull requests to close now. */
  withdrawals: Withdrawal[];
  /** Pull requests to close once the target's is open. */
  replaced: Withdrawal[];
  /** Pull requests that stay open, though their release is no longer what it was. */
  notices: { pull: UpgradePull; reason: string }[];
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
export interface Target extends Partial<Publication> {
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
  /** The version that a preview is compared with. */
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
