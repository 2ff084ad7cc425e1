/** A workflow's or a shell's own token, if it may go upstream: only from github.com, and not to a mirror. */
export function tokenFitForUpstream(token: string | undefined): string | undefined {
  const { GITHUB_SERVER_URL: server, KUBE_MODEL_BOT_UPSTREAM_API: mirror } = process.env;
  return mirror || (server && server !== "https://github.com") ? undefined : token;
}
