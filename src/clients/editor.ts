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
  /** With the severities that the changes have for this client's users. */
  investigation: Investigation;
  javaNames?: JavaNames;
  /** The pin has moved and the spec is saved. `schemas` are the saved specs' paths. */
  beforeGenerate(schemas: { previous?: string; current?: string }): Promise<ClientUpdate>;
  afterGenerate(): Promise<ClientUpdate>;
  /**
   * Takes the lines of the failed step's log that speak of an error. Edits mean that the cause is repaired, and that
   * `generate` should run again. Otherwise the follow-ups say what is known.
   */
  afterFailedGenerate(errorLines: string[]): Promise<ClientUpdate>;
  /** Environment variables that tell the `verify` steps what is worth testing. */
  verifyVariables(changedFiles: string[]): Record<string, string>;
}

/** What one look at the hand-written client and its build decided. */
export interface ClientUpdate extends Removals {
  edits: FileEdit[];
  /** What the edits do, for the pull request's "what to review". */
  notes: Finding[];
  /** Work that only a person can do. Any of it makes the pull request a draft. */
  followUps: Finding[];
  /** Gaps that were there before this upgrade. */
  olderGaps: Finding[];
}

/** What breaks the code of the client's users. */
export interface Removals {
  /** Classes that are really gone, by qualified name. */
  removedClasses: string[];
  /** Entry points that are really gone, as callers write them: `client.batch().v1beta1().cronjobs()`. */
  removedMethods: string[];
  changedFields: ChangedField[];
}

/** A field that has a new type, or without one is gone. */
export interface ChangedField {
  className: string;
  name: string;
  newType?: string;
}

export const NO_UPDATE = combineUpdates([]);

export function combineUpdates(updates: ClientUpdate[]): ClientUpdate {
  return {
    edits: updates.flatMap(({ edits }) => edits),
    notes: updates.flatMap(({ notes }) => notes),
    followUps: updates.flatMap(({ followUps }) => followUps),
    olderGaps: updates.flatMap(({ olderGaps }) => olderGaps),
    removedClasses: updates.flatMap(({ removedClasses }) => removedClasses),
    removedMethods: updates.flatMap(({ removedMethods }) => removedMethods),
    changedFields: updates.flatMap(({ changedFields }) => changedFields),
  };
}
