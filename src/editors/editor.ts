import type { FileEdit } from "../files.ts";

/** One sentence for a person. Plain text, with code between backticks. */
export interface Finding {
  text: string;
  file?: string;
  line?: number;
}

/** What one look at the hand-written client and its build decided. */
export interface ClientUpdate {
  edits: FileEdit[];
  /** What the edits do, for the pull request's "what to review". */
  notes: Finding[];
  /** Work that only a person can do. Any of it makes the pull request a draft. */
  followUps: Finding[];
  /** Gaps that were there before this upgrade. */
  olderGaps: Finding[];
  /** Classes that are really gone, by qualified name. */
  removedClasses: string[];
  /** Entry points that are really gone, as callers write them: `client.batch().v1beta1().cronjobs()`. */
  removedMethods: string[];
}
