import type * as z from "zod";
import type { Settings } from "../layers.ts";
import type { configSchema } from "../schema.ts";

/** The settings of a known client, and how `init` recognises its repository. */
export interface Preset {
  /** What `init` calls the repository. */
  title: string;
  /** Files that such a repository has, besides those with the pins. */
  recognisedBy: string[];
  /** Workflow steps that install what the preset's commands need, as YAML list items. */
  workflowSetup: string;
  /** Who `commit.author` must be, where the repository takes no commits from a bot. */
  requiredAuthor?: string;
  config: z.input<typeof configSchema>;
  /** The settings to use instead of `config` when the upstream is not Kubernetes. Receives `upstream` unparsed. */
  forProject?(upstream: unknown): Settings;
  /** The known projects that a checkout also models, each with the Go module that `file` pins. */
  otherModels?(read: (file: string) => string | undefined): { upstream: string; module: string; file: string }[];
}
