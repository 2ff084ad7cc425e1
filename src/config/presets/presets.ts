import type * as z from "zod";
import type { Settings } from "../layers.ts";
import type { configSchema } from "../schema.ts";
import { fabric8 } from "./fabric8.ts";
import { fabric8Project } from "./fabric8-projects.ts";
import { kubernetesClientJavascript } from "./kubernetes-client-javascript.ts";
import { kubernetesClientPython } from "./kubernetes-client-python.ts";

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
  /** What takes the place of `config` for a model whose `upstream`, as written, is not Kubernetes. */
  forProject?(upstream: unknown): Settings;
}

export const PRESETS: Record<string, Preset> = {
  fabric8: { ...fabric8, forProject: fabric8Project },
  "kubernetes-client-javascript": kubernetesClientJavascript,
  "kubernetes-client-python": kubernetesClientPython,
};
