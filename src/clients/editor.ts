import type { FileEdit } from "../files.ts";
import type { Investigation } from "../model/change.ts";
import type { Finding, Task } from "../model/finding.ts";
import type { Removals } from "../model/removals.ts";

/** Keeps the hand-written part of a client in line with its generated part. */
export interface ClientEditor {
  /** The editor's boxes on the tracking issue. */
  tasks: Task[];
  /** Must run before any file is changed, while the classes that the upgrade removes still exist. */
  inspect(root: string, investigation: Investigation): Promise<ClientUpgrade>;
  /** Like `inspect`, for a model whose schema the steps write. No investigation exists until those steps have run. */
  inspectBeforeSchema(root: string): Promise<ClientEditing>;
}

/** The editor's work on one upgrade. Each method returns edits, and writes no file. */
export interface ClientEditing {
  /** Runs once the pin has moved and the new spec is saved. `schemas` holds the paths of the saved specs. */
  beforeGenerate(schemas: { previous?: string; current?: string }): Promise<ClientUpdate>;
  afterGenerate(investigation: Investigation): Promise<ClientUpdate>;
  /** Takes the error lines of the failed step's log. Edits in the result are a repair: run `generate` again. */
  afterFailedGenerate(errorLines: string[]): Promise<ClientUpdate>;
  /** Environment variables that tell the `verify` steps what is worth testing. */
  verifyVariables(changedFiles: string[]): Record<string, string>;
}

export interface ClientUpgrade extends ClientEditing {
  /** The investigation, with each change rated for this client's users. */
  investigation: Investigation;
}

/** Edits to the hand-written client and its build, and what a reviewer should know. */
export interface ClientUpdate extends Removals {
  edits: FileEdit[];
  /** What the edits do, for the pull request's "what to review". */
  notes: Finding[];
  /** Work that only a person can do. A follow-up makes the pull request a draft. */
  followUps: Finding[];
  /** Gaps that were there before this upgrade. */
  olderGaps: Finding[];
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
