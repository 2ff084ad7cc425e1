import type { Config } from "./config/schema.ts";
import type { Log } from "./log.ts";
import type { Upstream } from "./upstreams/kubernetes/upstream.ts";

/** What all work on one repository shares. */
export interface Project {
  root: string;
  config: Config;
  upstream: Upstream;
  /** Never shown to a step, a log or GitHub. */
  secrets: string[];
  log: Log;
}
