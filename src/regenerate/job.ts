import { investigate } from "../diff/investigate.ts";
import type { ClientUpgrade } from "../editors/editor.ts";
import type { Investigation } from "../model/change.ts";
import type { Project } from "../project.ts";

/** An upgrade that has been looked into, with no file changed yet. */
export interface Job {
  investigation: Investigation;
  client?: ClientUpgrade;
}

export async function prepareJob(project: Project, from: string, to: string): Promise<Job> {
  const { root, config } = project;
  const investigation = await compareReleases(project, from, to);
  if (!config.dsl && !config.maven) return { investigation };
  // Importing this starts the Java parser.
  const { inspectClient } = await import("../editors/fabric8/client.ts");
  return { investigation, client: await inspectClient(root, config, investigation) };
}

export async function compareReleases(
  { upstream, config, log }: Project,
  from: string,
  to: string,
): Promise<Investigation> {
  log.info(`Comparing the API of v${from} and v${to}.`);
  return investigate(await upstream.model(from), await upstream.model(to), config.severity);
}
