import type { Log } from "../log.ts";
import { Kubernetes } from "./kubernetes/kubernetes.ts";
import type { Upstream, UpstreamSource } from "./upstream.ts";

export function chooseUpstream(source: UpstreamSource, log: Log): Upstream {
  return new Kubernetes(source, log);
}
