import type { Log } from "../../log.ts";
import type { Forge } from "../forge.ts";
import type { GitHubClient } from "./client.ts";
import { GitHubForge } from "./forge.ts";
import { GiteaForge } from "./gitea.ts";
import type { Origin } from "./preflight.ts";

/** Gitea's API is at /api/v1, and Enterprise Server's at /api/v3. */
export function openForge(client: GitHubClient, origin: Origin, log: Log): Forge {
  const isGitea = /\/api\/v1\/?$/.test(client.octokit.request.endpoint.DEFAULTS.baseUrl);
  return new (isGitea ? GiteaForge : GitHubForge)(client, origin, log);
}
