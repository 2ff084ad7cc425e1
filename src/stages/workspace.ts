import { onTopOf, type Place } from "../checkout/place.ts";
import type { ClientEditor } from "../clients/editor.ts";
import type { Config } from "../config/schema.ts";
import type { Forge } from "../forge/forge.ts";
import type { WorkingTree } from "../git/working-tree.ts";
import type { Log } from "../log.ts";
import type { ReportFolder } from "../report/report-folder.ts";
import type { BuiltInGenerator } from "../steps/steps.ts";
import type { SchemaSource } from "../upstreams/schema/source.ts";
import type { Upstream } from "../upstreams/upstream.ts";
import { tipBuiltOn, type Upgrade } from "./values.ts";

/** One model in one checkout, with the implementations that its configuration chose. All that `regenerate` may use. */
export interface Workspace {
  tree: WorkingTree;
  config: Config;
  configFile: string;
  place: Place;
  upstream: Upstream;
  schema: SchemaSource;
  editor?: ClientEditor;
  generator: BuiltInGenerator;
  /** Never shown to a step, a log or GitHub. */
  secrets: string[];
  log: Log;
}

/** The one point at which an upgrade changes the place: `refresh` runs the steps on top of people's commits. */
export function placeFor({ place, tree, log }: Workspace, upgrade: Upgrade): Place {
  const tip = tipBuiltOn(upgrade);
  return tip ? onTopOf(tip, tree, log) : place;
}

/** A workspace with a forge behind it, for the stages that post. */
export interface Run extends Workspace {
  forge: Forge;
  reports: ReportFolder;
  now: Date;
  /** How a reader can start the command line of this very release of the bot. */
  program: string;
  /** Whether people can answer a post with a command. Nobody can on the command line. */
  takesCommands: boolean;
  /** The page of this workflow run, whose summary holds the full report. */
  runUrl?: string;
}
