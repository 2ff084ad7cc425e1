import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);
import {
  DEFAULT_CONFIG,
  loadModels
} from "./chunk-5IMGFORF.js";
import {
  UserError
} from "./chunk-DUP3HG5U.js";

// src/cli/open-config.ts
var { existsSync } = require("node:fs");
import path from "node:path";
function openConfig({ repo, config: given }) {
  const root = path.resolve(repo);
  if (!existsSync(root)) throw new UserError(`The repository "${repo}" does not exist.`);
  const file = given && existsSync(given) ? path.resolve(given) : path.resolve(root, given ?? DEFAULT_CONFIG);
  const configFile = path.relative(root, file);
  const models = configFile.startsWith("..") ? loadModels(path.dirname(file), path.basename(file), root) : loadModels(root, configFile, root);
  return { root, configFile, models };
}

export {
  openConfig
};
