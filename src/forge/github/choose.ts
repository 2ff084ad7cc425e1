import type { Log } from "../../log.ts";
import type { Forge } from "../forge.ts";
import type { GitHubClient } from "./client.ts";
import { GitHubForge } from "./forge.ts";
import { GiteaForge } from "./gitea.ts";
import type { Origin } from "./preflight.ts";

/** Recognizes Gitea by its API path, /api/v1. GitHub Enterprise Server uses /api/v3. */
export function openForge(client: GitHubClient, origin: Origin, log: Log): Forge {
  const isGitea = /\/api\/v1\/?$/.test(client.octokit.request.endpoint.DEFAULTS.baseUrl);
  return new (isGitea ? GiteaForge : GitHubForge)(client, origin, log);
}

/** Returns a whole `Forge`, so that `dryRunForge` can wrap it. A review uses only the `ReviewForge` part. */
export function openReviewForge(client: GitHubClient, checkout: Pick<Origin, "tree" | "remote">, log: Log): Forge {
  return openForge(client, { ...checkout, config: { issue: false, pullRequest: {}, commit: {} } }, log);
}
