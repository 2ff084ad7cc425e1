import { existsSync, mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { DEFAULT_CONFIG, loadConfig } from "../config/load.ts";
import { readChangelog } from "../editors/changelog/entries.ts";
import { UserError } from "../errors.ts";
import { protectUncommittedWork } from "../git/uncommitted.ts";
import { WorkingTree } from "../git/working-tree.ts";
import { changesStructure } from "../model/change.ts";
import { minorOf } from "../model/version.ts";
import { minorUpgrades, movesPin, patchUpgrade } from "../plan/target.ts";
import type { Project } from "../project.ts";
import { compareReleases, prepareJob } from "../regenerate/job.ts";
import { regenerate } from "../regenerate/regenerate.ts";
import { ReportFolder } from "../report/report-folder.ts";
import { secretsOf } from "../secrets.ts";
import { releaseFacts } from "../upstreams/kubernetes/facts.ts";
import { Upstream } from "../upstreams/kubernetes/upstream.ts";
import { tokenFitForUpstream } from "../upstreams/token.ts";
import { type Watched, watch } from "../watch.ts";
import { terminalLog as log } from "./terminal.ts";
import { writeLocalReports } from "./upgrade-reports.ts";
import { upgradeSummary } from "./upgrade-summary.ts";

export interface UpgradeOptions {
  repo: string;
  config?: string;
  out?: string;
  issue?: number;
  upstreamDir?: string;
}

/** Upgrades a working tree and writes what the bot would post. Returns the exit status. */
export async function upgrade(typed: string | undefined, options: UpgradeOptions): Promise<number> {
  const { project, configFile } = openProject(options);
  const watched = await watch(project, typed);
  const version = await chooseVersion(project, watched);
  if (!version) {
    console.log(`The model is up to date at v${watched.pinned}.`);
    return 0;
  }

  const tree = await WorkingTree.open(project.root);
  const reports = new ReportFolder(options.out ?? mkdtempSync(path.join(tmpdir(), "kube-model-bot-report-")));
  const { pins, changelog } = project.config;
  if (changelog) readChangelog(project.root, changelog);
  const job = await prepareJob(project, watched.pinned, version);
  const release = await releaseFacts(project.upstream, minorOf(version), watched.releases);
  const occasion = { tree, issue: options.issue, codeName: release.announcement?.codeName };
  const editedInPlace = [...pins, ...(changelog ? [changelog] : [])].map(({ file }) => path.posix.normalize(file));
  const result = await protectUncommittedWork({ tree, configFile, editedInPlace, log }, (before) =>
    regenerate(project, job, { ...occasion, before }),
  );

  await writeLocalReports(reports, { project, watched, job, release, result, configFile, issue: options.issue });
  console.log(upgradeSummary(job, result, reports.folder));
  for (const { name, failure } of result.steps)
    if (failure) console.error(`error: the step "${name}" ${failure.cause}.`);
  return result.failed ? 1 : 0;
}

function openProject({ repo, config: given, upstreamDir }: UpgradeOptions): { project: Project; configFile: string } {
  const root = path.resolve(repo);
  if (!existsSync(root)) throw new UserError(`The repository "${repo}" does not exist.`);
  // A named file is looked for where the shell would, then in the repository. It may lie outside the repository.
  const file = given && existsSync(given) ? path.resolve(given) : path.resolve(root, given ?? DEFAULT_CONFIG);
  const configFile = path.relative(root, file);
  const config = configFile.startsWith("..")
    ? loadConfig(path.dirname(file), path.basename(file))
    : loadConfig(root, configFile);
  const token = process.env.GITHUB_TOKEN;
  const upstream = new Upstream({ directory: upstreamDir, token: tokenFitForUpstream(token) }, log);
  return { project: { root, config, upstream, secrets: secretsOf([token]), log }, configFile };
}

async function chooseVersion(project: Project, watched: Watched): Promise<string | undefined> {
  if (watched.requested) return movesPin(watched, watched.requested) ? watched.requested : undefined;
  const [minor] = minorUpgrades(watched, project.config.strategy);
  const patch = patchUpgrade(watched);
  if (minor || !patch) return minor;
  if (changesStructure((await compareReleases(project, watched.pinned, patch)).changes)) return patch;
  log.info(`v${patch} changes no structure. Name it to move the pin anyway.`);
  return undefined;
}
