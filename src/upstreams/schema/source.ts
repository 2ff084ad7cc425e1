import type { FileEdit } from "../../files.ts";
import type { ApiModel } from "../../model/api.ts";
import type { Investigation } from "../../model/change.ts";
import type { Finding } from "../../model/finding.ts";
import type { FileChange } from "../../model/regeneration.ts";

/** Where a model's schema comes from: upstream publishes it, or the repository's steps write it. */
export interface SchemaSource {
  /** Fails early if the schema could not be compared after the steps. */
  check(): Promise<void>;
  /** A release's API. Undefined when the steps write the schema. */
  model(version: string): Promise<ApiModel | undefined>;
  /** Undefined when the steps write the schema, since the new schema does not exist yet. */
  compare(from: string, to: string): Promise<Investigation | undefined>;
  compareAfterSteps(from: string, to: string, written: Written): Promise<Investigation>;
  /** Compares the generated schema in the checked-out commit with the one in `base`. Undefined if they are equal. */
  compareSince?(base: string, from: string, to: string): Promise<Investigation | undefined>;
  /**
   * Prepares the newer release's schema for the steps. `scratch` is a folder that lasts while the steps run.
   * `alreadySaved` is the release that an earlier run saved on this branch. If it is set, no file is deleted, since
   * people may have restored some.
   */
  forSteps(from: string, to: string, scratch: string, alreadySaved?: string): Promise<SavedSchema>;
  /** Copies what the regenerate job needs of a release into another upstream folder. */
  copyTo(folder: string, version: string): Promise<void>;
}

/** What the steps have changed so far. */
export interface Written {
  /** The commit that the steps started from. */
  start: string;
  files: FileChange[];
  failed: boolean;
}

export interface SavedSchema {
  /** The file or folder in which steps find the schema, once the edits are made. */
  location: string;
  edits: FileEdit[];
  /** The base's schema files that are gone once the edits are made. The pull request names each. */
  deleted?: string[];
  followUps?: Finding[];
  /** The paths of the older and the newer schema, where the repository keeps them. */
  previous?: string;
  current?: string;
}
