import type { Finding } from "./finding.ts";

/** What the regenerate stage did to the working tree, and what it has to say about that. */
export interface Regeneration {
  files: (FileChange & { part: Part; module: string })[];
  steps: StepResult[];
  failed: boolean;
  /** What the client's editor did. Absent when there is none, or when generating failed before its turn. */
  editor?: { changed: boolean; followUps: Finding[] };
  /** The repository's own version after the upgrade. */
  own?: string;
  /** What the `suggest` pins would change, as a unified diff. */
  suggestions?: string;
  notes: Finding[];
  followUps: Finding[];
  olderGaps: Finding[];
}

/** What an upgrade did to one file. Plain data: the content is among git's objects, or those of Git LFS. */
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
  status: "passed" | "failed" | "skipped";
  /** Why it failed, as the end of a sentence, and the end of its log. */
  failure?: { cause: string; log: string };
}
