import type { FileEdit } from "../files.ts";
import type { Investigation } from "../model/change.ts";
import type { Finding, Task } from "../model/finding.ts";
import type { JavaNames } from "../model/java-names.ts";

/** Keeps the hand-written part of a client in line with its generated part. */
export interface ClientEditor {
  /** The boxes that it ticks on the tracking issue. */
  tasks: Task[];
  /** Looks at the client before any file is changed, while the classes that are about to go still exist. */
  inspect(root: string, investigation: Investigation): Promise<ClientUpgrade>;
}

/** One client on its way through one upgrade. It returns edits, and writes no file itself. */
export interface ClientUpgrade {
  javaNames?: JavaNames;
  /** The pin has moved and the spec is saved. `schemas` are the saved specs' paths. */
  beforeGenerate(schemas: { previous?: string; current?: string }): Promise<ClientUpdate>;
  afterGenerate(): Promise<ClientUpdate>;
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
