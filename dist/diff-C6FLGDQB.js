import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);
import {
  terminalLog
} from "./chunk-YRSCCY5W.js";
import {
  chooseModels
} from "./chunk-CHQBZSBB.js";
import "./chunk-LXEAR6KB.js";
import {
  BODY_LIMIT,
  chooseUpstream,
  investigate,
  isBreaking,
  isPrerelease,
  isVersion,
  loadModel,
  renderInvestigation,
  renderJson,
  renderText,
  tokenFitForUpstream,
  withKeps
} from "./chunk-3DP2W6BD.js";
import "./chunk-S7E3STRO.js";

// src/cli/diff.ts
var { statSync } = require("node:fs");
import path from "node:path";
async function diff(from, to, options) {
  const config = await chosenModel(options, to);
  const token = tokenFitForUpstream(process.env.GITHUB_TOKEN);
  const upstream = chooseUpstream({ directory: options.upstreamDir, token }, terminalLog, config?.upstream);
  const investigation = investigate(await open(from, upstream), await open(to, upstream), config?.severity);
  console.log(render(await withKeps(investigation, upstream), options));
  return options.failOn && isBreaking(investigation.changes) ? 1 : 0;
}
async function chosenModel({ config, model }, version) {
  if (config === void 0 && model === void 0) return void 0;
  const { DEFAULT_CONFIG, loadModels } = await import("./load-CCPBQV7T.js");
  const file = config ?? DEFAULT_CONFIG;
  const models = loadModels(path.dirname(file), path.basename(file));
  return chooseModels(models, { model, version })[0];
}
async function open(argument, upstream) {
  const isFile = /[/\\]|\.(?:json|ya?ml)$/i.test(argument) || exists(argument);
  if (isFile) return loadModel({ version: argument, specFile: argument });
  return upstream.model(await upstream.resolve(argument));
}
function exists(argument) {
  const found = statSync(argument, { throwIfNoEntry: false });
  return found !== void 0 && (found.isFile() || !/^v?\d+\.\d/.test(argument));
}
function render(investigation, { format, full }) {
  if (format === "json") return renderJson(investigation);
  if (format === "text") return renderText(investigation, process.stdout.columns || void 0);
  const { version } = investigation.to;
  const budget = { limit: BODY_LIMIT - 1, seeAlso: "Run `diff` with `--full` for the full report." };
  return renderInvestigation(investigation, {
    preview: isVersion(version) && isPrerelease(version),
    budget: full ? void 0 : budget
  });
}
export {
  diff
};
