import type { UpstreamSettings } from "../config/upstream.ts";
import type { Log } from "../log.ts";
import { Kubernetes } from "./kubernetes/kubernetes.ts";
import { ConfiguredProject } from "./project/project.ts";
import type { Upstream, UpstreamSource } from "./upstream.ts";

export function chooseUpstream(source: UpstreamSource, log: Log, settings: UpstreamSettings = "kubernetes"): Upstream {
  return settings === "kubernetes" ? new Kubernetes(source, log) : new ConfiguredProject(settings, source, log);
}
