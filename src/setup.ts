import { fabric8Editor } from "./clients/fabric8/editor.ts";
import type { Config } from "./config/schema.ts";
import type { Workspace } from "./stages/workspace.ts";
import { chooseUpstream } from "./upstreams/choose.ts";
import { GeneratedSchema } from "./upstreams/schema/generated.ts";
import { publishedSchema } from "./upstreams/schema/published.ts";
import type { UpstreamSource } from "./upstreams/upstream.ts";

type SharedByModels = Pick<Workspace, "tree" | "configFile" | "place" | "secrets" | "log">;

/** Chooses what stands behind each seam, given a configuration. */
export function setUpWorkspace(shared: SharedByModels, config: Config, source: UpstreamSource): Workspace {
  const { tree, log } = shared;
  const upstream = chooseUpstream(source, log, config.upstream);
  const schema =
    config.upstream !== "kubernetes" && config.upstream.source === "generated"
      ? new GeneratedSchema(tree, config.upstream.paths, config.severity)
      : publishedSchema(upstream, config, tree, log);
  return {
    ...shared,
    config,
    upstream,
    schema,
    editor: config.dsl || config.maven ? fabric8Editor(config) : undefined,
    generator: async (model, step) =>
      (await import("./generators/java/generate.ts")).generateJava(model, step, tree.root, tree),
  };
}
