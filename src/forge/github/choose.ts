import type { Forge } from "../forge.ts";
import { GitHubForge } from "./forge.ts";
import { GiteaForge } from "./gitea.ts";

/** Gitea's API is at /api/v1, and Enterprise Server's at /api/v3. */
export function chooseForge(...parts: ConstructorParameters<typeof GitHubForge>): Forge {
  const [{ octokit }] = parts;
  const isGitea = /\/api\/v1\/?$/.test(octokit.request.endpoint.DEFAULTS.baseUrl);
  return isGitea ? new GiteaForge(...parts) : new GitHubForge(...parts);
}
