import type { Config } from "../config/schema.ts";
import type { Investigation } from "../diff/change.ts";
import { investigate } from "../diff/investigate.ts";
import { type Client, surveyClient } from "../fabric8/client.ts";
import type { Log } from "../log.ts";
import type { Upstream } from "../upstream/upstream.ts";

/** What all work on one repository shares. */
export interface Project {
  root: string;
  config: Config;
  upstream: Upstream;
  /** Never shown to a step, a log or GitHub. */
  secrets: string[];
  log: Log;
}

/** An upgrade that has been looked into, with no file changed yet. */
export interface Job {
  investigation: Investigation;
  client?: Client;
}

export async function prepareJob(project: Project, from: string, to: string): Promise<Job> {
  const { root, config } = project;
  const investigation = await compareReleases(project, from, to);
  return {
    investigation,
    client: config.dsl || config.maven ? await surveyClient(root, config, investigation) : undefined,
  };
}

export async function compareReleases({ upstream, log }: Project, from: string, to: string): Promise<Investigation> {
  log.info(`Comparing the API of v${from} and v${to}.`);
  return investigate(await upstream.model(from), await upstream.model(to));
}
