import type { ClientEditor } from "../clients/editor.ts";
import type { Config } from "../config/schema.ts";
import type { Forge } from "../forge/forge.ts";
import type { WorkingTree } from "../git/working-tree.ts";
import type { Log } from "../log.ts";
import type { ReportFolder } from "../report/report-folder.ts";
import type { BuiltInGenerator } from "../steps/steps.ts";
import type { Upstream } from "../upstreams/upstream.ts";
import type { Investigator } from "./investigate.ts";

/** One model in one checkout, with the implementations that its configuration chose. All that `regenerate` may use. */
export interface Workspace {
  tree: WorkingTree;
  config: Config;
  configFile: string;
  /** A person's own checkout, which keeps the upgrade's edits. A runner's is put back. */
  isLocal: boolean;
  upstream: Upstream;
  editor?: ClientEditor;
  generator: BuiltInGenerator;
  investigator: Investigator;
  /** Never shown to a step, a log or GitHub. */
  secrets: string[];
  log: Log;
}

/** What `plan` and `publish` may use besides. */
export interface Run extends Workspace {
  forge: Forge;
  reports: ReportFolder;
  now: Date;
  /** How a reader can start the command line of this very release of the bot. */
  program: string;
  /** The page of this workflow run, whose summary holds the full report. */
  runUrl?: string;
}
