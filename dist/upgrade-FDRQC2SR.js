import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);
import {
  openConfig
} from "./chunk-5GFN6FZ6.js";
import {
  colouredDiff,
  findingList,
  terminalLog
} from "./chunk-YRSCCY5W.js";
import {
  ReportFolder,
  WorkingTree,
  dryRunForge,
  runStages,
  setUpWorkspace
} from "./chunk-4XITM7QO.js";
import "./chunk-SBD33H4F.js";
import {
  chooseModels
} from "./chunk-CHQBZSBB.js";
import "./chunk-4L2I3LXF.js";
import "./chunk-HYO4DMKB.js";
import "./chunk-BJ23A3JL.js";
import "./chunk-Z6RJMY5B.js";
import "./chunk-PL3QAVEB.js";
import "./chunk-WBPZ3JUR.js";
import "./chunk-LXEAR6KB.js";
import {
  reportError
} from "./chunk-M5TBZTE3.js";
import "./chunk-O3YVQ6GZ.js";
import "./chunk-AKUSL5ES.js";
import {
  secretsOf
} from "./chunk-URACKX3Q.js";
import "./chunk-R2JLCIGH.js";
import {
  count,
  headline,
  require_picocolors,
  tokenFitForUpstream
} from "./chunk-3DP2W6BD.js";
import {
  __toESM
} from "./chunk-S7E3STRO.js";

// src/cli/upgrade.ts
var import_picocolors = __toESM(require_picocolors(), 1);
var { mkdtempSync } = require("node:fs");
import { tmpdir } from "node:os";
import path from "node:path";
async function upgrade(version, options) {
  const { root, configFile, models: all } = openConfig(options);
  const models = chooseModels(all, { model: options.model, version });
  const token = process.env.GITHUB_TOKEN;
  const tree = await WorkingTree.open(root);
  const checkout = { tree, configFile, isLocal: true, secrets: secretsOf([token]), log: terminalLog };
  const source = { directory: options.upstreamDir, token: tokenFitForUpstream(token) };
  const out = options.out ?? mkdtempSync(path.join(tmpdir(), "kube-model-bot-report-"));
  const request = { trigger: "command-line", version, force: false, issue: options.issue };
  let status = 0;
  for (const config of models) {
    if (models.length > 1) console.log(import_picocolors.default.bold(`
${config.id}`));
    const folder = path.join(out, models.length > 1 ? config.id : "");
    const ended = await upgradeModel(setUpWorkspace(checkout, config, source), request, folder).catch(reportError);
    status = Math.max(status, ended);
  }
  return status;
}
async function upgradeModel(workspace, request, folder) {
  const run = {
    ...workspace,
    forge: dryRunForge(terminalLog),
    reports: new ReportFolder(folder),
    now: /* @__PURE__ */ new Date(),
    program: "kube-model-bot"
  };
  const { outcome, regeneration, error } = await runStages(run, request);
  if (error) throw error;
  if (!regeneration || !outcome.investigated) {
    console.log(outcome.explanation);
    return 0;
  }
  const { investigation } = await workspace.investigator.withClient(outcome.investigated.from, outcome.investigated.to);
  console.log(summary(investigation, regeneration, folder));
  for (const { name, failure } of regeneration.steps)
    if (failure) console.error(`error: the step "${name}" ${failure.cause}.`);
  return regeneration.failed ? 1 : 0;
}
function summary(investigation, result, reportFolder) {
  const { from, to } = investigation;
  const marks = { passed: import_picocolors.default.green("\u2713"), failed: import_picocolors.default.red("\u2717"), skipped: import_picocolors.default.dim("-") };
  const verdict = result.failed ? "is incomplete. To try again, first discard its changes" : "is in the working tree";
  return [
    import_picocolors.default.bold(`The upgrade from v${from.version} to v${to.version} ${verdict}.`),
    headline(investigation),
    `${count(result.files.length, "file")} changed.`,
    ...result.steps.map(({ phase, name, status }) => `  ${marks[status]} ${phase}: ${name}`),
    ...findingList("Edits to read:", result.notes),
    ...findingList(import_picocolors.default.yellow("Left for a person:"), result.followUps),
    ...result.suggestions ? ["Suggested, and not made:", colouredDiff(result.suggestions)] : [],
    `Reports: ${reportFolder}`
  ].join("\n");
}
export {
  upgrade
};
