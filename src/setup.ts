import { fabric8Editor } from "./clients/fabric8/editor.ts";
import type { Config } from "./config/schema.ts";
import { Investigator } from "./stages/investigate.ts";
import type { Workspace } from "./stages/workspace.ts";
import { chooseUpstream } from "./upstreams/choose.ts";
import type { UpstreamSource } from "./upstreams/upstream.ts";

type Checkout = Pick<Workspace, "tree" | "configFile" | "isLocal" | "secrets" | "log">;

/** Chooses what stands behind each seam, given a configuration. */
export function setUpWorkspace(checkout: Checkout, config: Config, source: UpstreamSource): Workspace {
  const workspace = {
    ...checkout,
    config,
    upstream: chooseUpstream(source, checkout.log, config.upstream),
    editor: config.dsl || config.maven ? fabric8Editor(config) : undefined,
  };
  return {
    ...workspace,
    generator: async (...args) => (await import("./generators/java/generate.ts")).generateJava(...args),
    investigator: new Investigator(workspace),
  };
}
