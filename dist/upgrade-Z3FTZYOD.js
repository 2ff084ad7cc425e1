import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);
import {
  ReportFolder,
  WorkingTree,
  aboutRelease,
  compareReleases,
  due,
  investigated,
  isDraft,
  issueTitle,
  minorUpgrades,
  movesPin,
  openTasks,
  patchUpgrade,
  prepareJob,
  proposed,
  pullRequestTitle,
  readChangelog,
  regenerate,
  releaseFacts,
  renderIssueBody,
  renderPullRequest,
  upgradeCommand,
  watch
} from "./chunk-B3F5SAV4.js";
import {
  DEFAULT_CONFIG,
  loadConfig
} from "./chunk-PZTMOEYD.js";
import "./chunk-7YWMX5WW.js";
import "./chunk-ZQV5MBGF.js";
import "./chunk-AKUSL5ES.js";
import "./chunk-O3YVQ6GZ.js";
import {
  secretsOf
} from "./chunk-BJQKGIXU.js";
import "./chunk-VOOBDKR2.js";
import {
  terminalLog
} from "./chunk-2ZFMCCRG.js";
import {
  require_picocolors
} from "./chunk-V2NAP6NR.js";
import {
  BODY_LIMIT,
  Upstream,
  count,
  headline,
  oneLine,
  tokenFitForUpstream
} from "./chunk-PCWQNRNP.js";
import {
  changesStructure
} from "./chunk-FH6HSRLN.js";
import {
  isPrerelease,
  minorOf,
  nextMinor
} from "./chunk-5QIHZCZL.js";
import "./chunk-2XRUDYOD.js";
import "./chunk-BSFG5T2E.js";
import "./chunk-YPQZEVLT.js";
import "./chunk-S4V5XV3A.js";
import {
  UserError
} from "./chunk-DHZ6YUOP.js";
import {
  __toESM
} from "./chunk-S7E3STRO.js";

// src/cli/upgrade.ts
import { existsSync as existsSync2, mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import path2 from "node:path";

// src/git/uncommitted.ts
import { existsSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
async function protectUncommittedWork(checkout, work) {
  const { tree, configFile, editedInPlace, log } = checkout;
  const [modified, untracked, before] = await Promise.all([
    tree.modifiedFiles(),
    tree.untrackedFiles(),
    tree.snapshot()
  ]);
  const inTheWay = modified.filter((file) => file !== configFile);
  if (inTheWay.length > 0) {
    throw new UserError(
      `There are uncommitted changes in ${some(inTheWay)}. Commit or stash them first: a generator may overwrite them.`
    );
  }
  const atRisk = new Set([...modified, ...untracked].filter((file) => !editedInPlace.includes(file)));
  try {
    return await work(before);
  } finally {
    const changes = atRisk.size > 0 ? await tree.changes(before, await tree.snapshot()) : [];
    for (const { path: file, previousBlob } of changes.filter((change) => atRisk.has(change.path))) {
      const copy = await saveIfLost(tree, file, previousBlob);
      if (copy) log.warn(`The uncommitted "${file}" was changed or deleted. What it held is in "${copy}".`);
    }
  }
}
async function saveIfLost(tree, file, blob) {
  const name = `${file}.before-upgrade-${blob.slice(0, 7)}`;
  const [original, copy] = [path.join(tree.root, file), path.join(tree.root, name)];
  mkdirSync(path.dirname(copy), { recursive: true });
  await tree.git(["cat-file", "blob", blob], { outputFile: copy });
  const hasOnlyGrown = existsSync(original) && readFileSync(original).indexOf(readFileSync(copy)) === 0;
  if (hasOnlyGrown) rmSync(copy);
  return hasOnlyGrown ? void 0 : name;
}
function some(files) {
  const named = files.slice(0, 5).map((file) => `"${file}"`);
  return named.join(", ") + (files.length > named.length ? ` and ${files.length - named.length} more` : "");
}

// src/cli/upgrade-reports.ts
async function writeLocalReports(reports, upgrade2) {
  const { project, watched, job, release, result, configFile, issue } = upgrade2;
  const { config } = project;
  const { from, to } = job.investigation;
  const { announcement } = release;
  const hasDsl = config.dsl !== false;
  reports.writeInvestigation(job);
  const tracking = {
    ...aboutRelease(release),
    ...openTasks(hasDsl),
    ...investigated(to.version, "investigation.md", isPrerelease(to.version)),
    ...proposed(result, "[the pull request](pull-request.md)", hasDsl)
  };
  reports.writePost("issue.md", issueTitle(config, release.minor, announcement?.codeName), renderIssueBody(tracking));
  const next = await releaseFacts(project.upstream, nextMinor(to.version), watched.releases);
  const upcoming = { ...aboutRelease(next), ...openTasks(hasDsl), ...due(to, next.minor) };
  reports.writePost(
    "next-issue.md",
    issueTitle(config, next.minor, next.announcement?.codeName),
    renderIssueBody(upcoming)
  );
  const title = pullRequestTitle(config, from.version, to.version, announcement?.codeName);
  const facts = {
    job,
    result,
    announcement,
    issue: issue ? { number: issue, closes: !isDraft(result) } : void 0,
    investigationUrl: "investigation.md",
    command: upgradeCommand({ program: "kube-model-bot", configFile, version: to.version, issue })
  };
  const budget = { limit: BODY_LIMIT - 1e3, seeAlso: "See [the full report](investigation-full.md)." };
  reports.writePost("pull-request.md", title, renderPullRequest(facts, budget));
}

// src/cli/upgrade-summary.ts
var import_picocolors = __toESM(require_picocolors(), 1);
function upgradeSummary({ investigation }, result, reportFolder) {
  const { from, to } = investigation;
  const marks = { passed: import_picocolors.default.green("\u2713"), failed: import_picocolors.default.red("\u2717"), skipped: import_picocolors.default.dim("-") };
  const verdict = result.failed ? "is incomplete. To try again, first discard its changes" : "is in the working tree";
  return [
    import_picocolors.default.bold(`The upgrade from v${from.version} to v${to.version} ${verdict}.`),
    headline(investigation),
    `${count(result.files.length, "file")} changed.`,
    ...result.steps.map(({ stage, name, status }) => `  ${marks[status]} ${stage}: ${name}`),
    ...list("Edits to read:", result.notes),
    ...list(import_picocolors.default.yellow("Left for a person:"), result.followUps),
    `Reports: ${reportFolder}`
  ].join("\n");
}
function list(heading, findings) {
  const items = findings.map(
    ({ text, file, line }) => `  - ${oneLine(text)}${file ? import_picocolors.default.dim(` ${oneLine(file)}${line ? `:${line}` : ""}`) : ""}`
  );
  return items.length > 0 ? [heading, ...items] : [];
}

// src/cli/upgrade.ts
async function upgrade(typed, options) {
  const { project, configFile } = openProject(options);
  const watched = await watch(project, typed);
  const version = await chooseVersion(project, watched);
  if (!version) {
    console.log(`The model is up to date at v${watched.pinned}.`);
    return 0;
  }
  const tree = await WorkingTree.open(project.root);
  const reports = new ReportFolder(options.out ?? mkdtempSync(path2.join(tmpdir(), "kube-model-bot-report-")));
  const { pins, changelog } = project.config;
  if (changelog) readChangelog(project.root, changelog);
  const job = await prepareJob(project, watched.pinned, version);
  const release = await releaseFacts(project.upstream, minorOf(version), watched.releases);
  const occasion = { tree, issue: options.issue, codeName: release.announcement?.codeName };
  const editedInPlace = [...pins, ...changelog ? [changelog] : []].map(({ file }) => path2.posix.normalize(file));
  const result = await protectUncommittedWork(
    { tree, configFile, editedInPlace, log: terminalLog },
    (before) => regenerate(project, job, { ...occasion, before })
  );
  await writeLocalReports(reports, { project, watched, job, release, result, configFile, issue: options.issue });
  console.log(upgradeSummary(job, result, reports.folder));
  for (const { name, failure } of result.steps)
    if (failure) console.error(`error: the step "${name}" ${failure.cause}.`);
  return result.failed ? 1 : 0;
}
function openProject({ repo, config: given, upstreamDir }) {
  const root = path2.resolve(repo);
  if (!existsSync2(root)) throw new UserError(`The repository "${repo}" does not exist.`);
  const file = given && existsSync2(given) ? path2.resolve(given) : path2.resolve(root, given ?? DEFAULT_CONFIG);
  const configFile = path2.relative(root, file);
  const config = configFile.startsWith("..") ? loadConfig(path2.dirname(file), path2.basename(file)) : loadConfig(root, configFile);
  const token = process.env.GITHUB_TOKEN;
  const upstream = new Upstream({ directory: upstreamDir, token: tokenFitForUpstream(token) }, terminalLog);
  return { project: { root, config, upstream, secrets: secretsOf([token]), log: terminalLog }, configFile };
}
async function chooseVersion(project, watched) {
  if (watched.requested) return movesPin(watched, watched.requested) ? watched.requested : void 0;
  const [minor] = minorUpgrades(watched, project.config.strategy);
  const patch = patchUpgrade(watched);
  if (minor || !patch) return minor;
  if (changesStructure((await compareReleases(project, watched.pinned, patch)).changes)) return patch;
  terminalLog.info(`v${patch} changes no structure. Name it to move the pin anyway.`);
  return void 0;
}
export {
  upgrade
};
