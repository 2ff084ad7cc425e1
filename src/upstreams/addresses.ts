/* Where upstreams are downloaded from: github.com, or the mirror that the environment names. */

const KUBERNETES = "kubernetes/kubernetes";

export function apiAddress(): string {
  return process.env.KUBE_MODEL_BOT_UPSTREAM_API || "https://api.github.com";
}

/** A mirror with the repository SERVER/kubernetes/kubernetes is assumed to have others at SERVER/OWNER/REPO. */
export function repositoryAddress(repository: string): string {
  const { KUBE_MODEL_BOT_UPSTREAM_SERVER: named, KUBE_MODEL_BOT_UPSTREAM_GIT: kubernetes } = process.env;
  if (kubernetes && repository === KUBERNETES) return kubernetes;
  const server = named || kubernetes?.match(/^(.+)\/kubernetes\/kubernetes(\.git)?\/?$/)?.[1] || "https://github.com";
  return `${server.replace(/\/$/, "")}/${repository}`;
}

/** The upstream token is sent only to the host that serves the API. */
export function takesUpstreamToken(address: string): boolean {
  if (!URL.canParse(address)) return false;
  const [api, other] = [new URL(apiAddress()), new URL(address)];
  return api.protocol === other.protocol && [other.hostname, `api.${other.hostname}`].includes(api.hostname);
}
