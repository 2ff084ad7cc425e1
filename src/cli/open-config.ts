import { existsSync } from "node:fs";
import path from "node:path";
import { DEFAULT_CONFIG, loadModels } from "../config/load.ts";
import { UserError } from "../errors.ts";

export interface ConfigOptions {
  repo: string;
  config?: string;
}

/** What `--repo` and `--config` name. `configFile` is relative to `root`. */
export function openConfig({ repo, config: given }: ConfigOptions) {
  const root = path.resolve(repo);
  if (!existsSync(root)) throw new UserError(`The repository "${repo}" does not exist.`);
  // A named file is looked for where the shell would, then in the repository. It may lie outside the repository.
  const file = given && existsSync(given) ? path.resolve(given) : path.resolve(root, given ?? DEFAULT_CONFIG);
  const configFile = path.relative(root, file);
  const models = configFile.startsWith("..")
    ? loadModels(path.dirname(file), path.basename(file), root)
    : loadModels(root, configFile, root);
  return { root, configFile, models };
}
