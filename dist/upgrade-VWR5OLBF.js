import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);
import {
  openConfig
} from "./chunk-EMC5DJ27.js";
import {
  colouredDiff,
  findingList,
  terminalLog
} from "./chunk-7KXVJW2H.js";
import {
  require_picocolors
} from "./chunk-V2NAP6NR.js";
import {
  ReportFolder,
  WorkingTree,
  dryRunForge,
  runStages,
  setUpProject
} from "./chunk-OOZ6TGB6.js";
import {
  headline,
  tokenFitForUpstream
} from "./chunk-UR5FZG7L.js";
import "./chunk-A2OT7L4M.js";
import "./chunk-E2HNYFIY.js";
import {
  count
} from "./chunk-HA6VF5HN.js";
import "./chunk-WFQI2GF2.js";
import "./chunk-6Z74GOZK.js";
import "./chunk-PFOMA3FS.js";
import "./chunk-ZIVEZBYF.js";
import "./chunk-44LC5EBL.js";
import "./chunk-WBPZ3JUR.js";
import "./chunk-AKUSL5ES.js";
import "./chunk-4E7PJNLK.js";
import "./chunk-5OHJYFGG.js";
import "./chunk-TM5PJ7WJ.js";
import "./chunk-OLJJAPGL.js";
import "./chunk-O3YVQ6GZ.js";
import "./chunk-LM4R2F6E.js";
import {
  secretsOf
} from "./chunk-Q27BQV2H.js";
import "./chunk-VOOBDKR2.js";
import "./chunk-DHZ6YUOP.js";
import {
  __toESM
} from "./chunk-S7E3STRO.js";

// src/cli/upgrade.ts
var import_picocolors = __toESM(require_picocolors(), 1);
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
async function upgrade(version, options) {
  const project = await openProject(options);
  const reports = new ReportFolder(options.out ?? mkdtempSync(path.join(tmpdir(), "kube-model-bot-report-")));
  const run = { ...project, forge: dryRunForge(terminalLog), reports, now: /* @__PURE__ */ new Date(), program: "kube-model-bot" };
  const request = { trigger: "command-line", version, force: false, issue: options.issue };
  const { outcome, regeneration, error } = await runStages(run, request);
  if (error) throw error;
  if (!regeneration || !outcome.investigated) {
    console.log(outcome.explanation);
    return 0;
  }
  const { investigation } = await project.investigator.withClient(outcome.investigated.from, outcome.investigated.to);
  console.log(summary(investigation, regeneration, reports.folder));
  for (const { name, failure } of regeneration.steps)
    if (failure) console.error(`error: the step "${name}" ${failure.cause}.`);
  return regeneration.failed ? 1 : 0;
}
async function openProject({ upstreamDir, ...options }) {
  const { root, configFile, models } = openConfig(options);
  const token = process.env.GITHUB_TOKEN;
  const tree = await WorkingTree.open(root);
  const checkout = { tree, configFile, keepsEdits: true, secrets: secretsOf([token]), log: terminalLog };
  return setUpProject(checkout, models[0], { directory: upstreamDir, token: tokenFitForUpstream(token) });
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
