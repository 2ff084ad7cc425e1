import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);

// src/upstreams/addresses.ts
var KUBERNETES = "kubernetes/kubernetes";
function apiAddress() {
  return process.env.KUBE_MODEL_BOT_UPSTREAM_API || "https://api.github.com";
}
function repositoryAddress(repository) {
  const { KUBE_MODEL_BOT_UPSTREAM_SERVER: named, KUBE_MODEL_BOT_UPSTREAM_GIT: kubernetes } = process.env;
  if (kubernetes && repository === KUBERNETES) return kubernetes;
  const server = named || kubernetes?.match(/^(.+)\/kubernetes\/kubernetes(\.git)?\/?$/)?.[1] || "https://github.com";
  return `${server.replace(/\/$/, "")}/${repository}`;
}
function takesUpstreamToken(address) {
  if (!URL.canParse(address)) return false;
  const [api, other] = [new URL(apiAddress()), new URL(address)];
  return api.protocol === other.protocol && [other.hostname, `api.${other.hostname}`].includes(api.hostname);
}

export {
  apiAddress,
  repositoryAddress,
  takesUpstreamToken
};
