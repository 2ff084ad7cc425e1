import type { Config } from "../config/schema.ts";
import { isPatchUpgrade, minorOf } from "../model/version.ts";
import type { Watched } from "../watch.ts";
import type { Pull, Question } from "./observed.ts";

export type Result = "up-to-date" | "previewed" | "opened" | "updated" | "unchanged" | "held" | "declined" | "failed";

/** Everything that a decision depends on, besides what is on GitHub. */
export interface Situation extends Watched, Pick<Config, "id" | "strategy"> {
  isManual: boolean;
  force: boolean;
  now: Date;
  /** Digests, to compare with those that a pull request was made with. */
  config: string;
  changelog?: string;
}

export interface Plan {
  /** The plan holds only once these have been looked up and it has been made again. */
  unanswered: Question[];
  withdrawals: { pull: Pull; reason: string }[];
  /** Minors that the pin has reached while their issues are still open. */
  reached: { minor: string; wasMerged: boolean }[];
  upgrade?: Upgrade;
  upcoming?: Upcoming;
  /** The result when there is nothing to propose or preview. */
  otherwise: { result: Result; explanation: string; version?: string; pull?: number };
}

export interface Upgrade {
  version: string;
  branch: string;
  isPatch: boolean;
  /** The newest pull request on the branch, in whatever state. */
  pull?: Pull;
  work: Work;
}

export type Work =
  | { do: "regenerate"; because: string }
  /** Regenerate only if the structure has changed since that version. */
  | { do: "compare"; since: string }
  | { do: "hold" }
  | { do: "nothing" };

/** The minor after the one being worked on. */
export interface Upcoming {
  minor: string;
  /** The version it follows. */
  after: string;
  /** A prerelease to investigate. */
  preview?: string;
}

export function minorBranch(id: string, minor: string): string {
  return `kube-model-bot/${id}/v${minor}`;
}

export function branchFor(id: string, from: string, to: string): string {
  return minorBranch(id, minorOf(to)) + (isPatchUpgrade(from, to) ? "-patch" : "");
}
