import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);
import {
  openConfig
} from "./chunk-JSFDLI6J.js";
import {
  ReportFolder,
  WorkingTree,
  dryRunForge,
  inOwnCheckout,
  runStages,
  setUpWorkspace
} from "./chunk-FHD6ZRGP.js";
import "./chunk-KUPMJED3.js";
import "./chunk-ERPUPEXX.js";
import "./chunk-5IMGFORF.js";
import "./chunk-SBD33H4F.js";
import "./chunk-TSWF4QQL.js";
import "./chunk-THT2NXK4.js";
import "./chunk-5OSYGLJD.js";
import {
  reportError
} from "./chunk-KPMFJ4W7.js";
import "./chunk-4XXNBEF4.js";
import "./chunk-DAAZEMZ2.js";
import "./chunk-O3YVQ6GZ.js";
import "./chunk-JQNYI4U3.js";
import "./chunk-ZXOMDWF2.js";
import {
  secretsOf
} from "./chunk-GFZDKUZS.js";
import "./chunk-EB5OLRNL.js";
import {
  affectedFiles,
  chooseModels,
  colouredDiff,
  count,
  findingList,
  headline,
  require_picocolors,
  terminalLog,
  tokenFitForUpstream
} from "./chunk-DUP3HG5U.js";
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
  const shared = { tree, configFile, place: inOwnCheckout(tree, terminalLog, configFile), secrets: secretsOf([token]), log: terminalLog };
  const source = { directory: options.upstreamDir, token: tokenFitForUpstream(token) };
  const out = options.out ?? mkdtempSync(path.join(tmpdir(), "kube-model-bot-report-"));
  const request = { trigger: "command-line", version, force: false, issue: options.issue };
  let status = 0;
  for (const config of models) {
    if (models.length > 1) console.log(import_picocolors.default.bold(`
${config.id}`));
    const folder = path.join(out, models.length > 1 ? config.id : "");
    const ended = await upgradeModel(setUpWorkspace(shared, config, source), request, folder).catch(reportError);
    status = Math.max(status, ended);
  }
  return status;
}
async function upgradeModel(workspace, request, folder) {
  const { config } = workspace;
  const run = {
    ...workspace,
    // Nothing is pushed or opened from here, so the token's limits do not apply.
    config: { ...config, pullRequest: { ...config.pullRequest, create: true, workflowFiles: true } },
    takesCommands: false,
    forge: dryRunForge(terminalLog),
    reports: new ReportFolder(folder),
    now: /* @__PURE__ */ new Date(),
    program: "kube-model-bot"
  };
  const { outcome, regeneration, error } = await runStages(run, request);
  if (error) throw error;
  if (!regeneration || !outcome.investigation) {
    console.log(outcome.explanation);
    return 0;
  }
  console.log(summary(outcome.investigation, regeneration, folder));
  for (const { name, failure } of regeneration.steps)
    if (failure) console.error(`error: the step "${name}" ${failure.cause}.`);
  return regeneration.failed ? 1 : 0;
}
function summary(investigation, result, reportFolder) {
  const { from, to } = investigation;
  const marks = { passed: import_picocolors.default.green("\u2713"), failed: import_picocolors.default.red("\u2717"), skipped: import_picocolors.default.dim("-"), idle: import_picocolors.default.dim("-") };
  const verdict = result.failed ? "is incomplete. To try again, first discard its changes" : "is in the working tree";
  return [
    import_picocolors.default.bold(`The upgrade from v${from.version} to v${to.version} ${verdict}.`),
    headline(investigation),
    `${count(result.files.length, "file")} changed.`,
    ...result.steps.map(
      ({ phase, name, status }) => `  ${marks[status]} ${phase}: ${name}${status === "idle" ? " (nothing to run)" : ""}`
    ),
    ...result.affected ? [`${count(affectedFiles(result.affected).length, "file")} of this repository affected.`] : [],
    ...findingList("Edits to read:", result.notes),
    ...findingList(import_picocolors.default.yellow("Left for a person:"), result.followUps),
    ...result.suggestions ? ["Suggested, and not made:", colouredDiff(result.suggestions)] : [],
    `Reports: ${reportFolder}`
  ].join("\n");
}
export {
  upgrade
};
