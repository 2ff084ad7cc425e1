/* Where upstreams are downloaded from: github.com, or the mirror that the environment names. */

const KUBERNETES = "kubernetes/kubernetes";

export function apiAddress(): string {
  return process.env.KUBE_MODEL_BOT_UPSTREAM_API || "https://api.github.com";
}

/** A mirror that has Kubernetes under its own name is taken to have the other repositories under theirs. */
export function repositoryAddress(repository: string): string {
  const { KUBE_MODEL_BOT_UPSTREAM_SERVER: named, KUBE_MODEL_BOT_UPSTREAM_GIT: kubernetes } = process.env;
  if (kubernetes && repository === KUBERNETES) return kubernetes;
  const server = named || kubernetes?.match(/^(.+)\/kubernetes\/kubernetes(\.git)?\/?$/)?.[1] || "https://github.com";
  return `${server.replace(/\/$/, "")}/${repository}`;
}

/** The upstream token belongs to the API's server, and no other is shown it. */
export function takesUpstreamToken(address: string): boolean {
  if (!URL.canParse(address)) return false;
  const [api, other] = [new URL(apiAddress()), new URL(address)];
  return api.protocol === other.protocol && [other.hostname, `api.${other.hostname}`].includes(api.hostname);
}
