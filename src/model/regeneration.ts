import type { Affected } from "./affected.ts";
import type { Finding } from "./finding.ts";
import type { Removals } from "./removals.ts";

/** The result of the regenerate stage: the changed files, the steps' outcomes, and the notes for people. */
export interface Regeneration {
  files: (FileChange & { part: Part; module: string })[];
  steps: StepResult[];
  failed: boolean;
  /** What the client's editor did. Absent if there is no editor, or if generating failed before it ran. */
  editor?: { changed: boolean; followUps: Finding[] };
  /** What left the client's API. Absent when that is not known. */
  removals?: Removals;
  /** The repository's uses of what the release changes, as the files will be after the merge. */
  affected?: Affected;
  /** The saved schemas that were deleted because the new release lacks them. */
  deletedSchemas?: string[];
  /** The repository's own version after the upgrade. */
  own?: string;
  /** What the `suggest` pins would change, as a unified diff. */
  suggestions?: string;
  notes: Finding[];
  followUps: Finding[];
  olderGaps: Finding[];
}

/** One file that an upgrade changed. The content is not held here, but in git's object store or in Git LFS. */
export interface FileChange {
  path: string;
  /** Git's mode and object id after the change. All zeros for a deleted file; for a submodule, the id is a commit's. */
  mode: string;
  blob: string;
  previousBlob: string;
  /** When the blob is a pointer of Git LFS: the id of the content that it points to. */
  lfs?: string;
  linesAdded: number;
  linesDeleted: number;
}

/** Which commit a file belongs in: pin and spec, generated code, or edits that a person should read. */
export type Part = "pin" | "generated" | "edits";

/** The configuration's three lists of steps. */
export type Phase = "generate" | "format" | "verify";

export interface StepResult {
  phase: Phase;
  name: string;
  /** A step is skipped after a failure, and idle when its `when` is false. */
  status: "passed" | "failed" | "skipped" | "idle";
  /** Includes none of the step's output, since GitHub masks secrets only in logs and summaries. */
  failure?: {
    /** The end of a sentence, such as "ended with exit status 1". */
    cause: string;
    /** The tracked files that the step's errors name. */
    files: string[];
  };
}
