import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { setOutput } from "@actions/core";
import { loadConfig } from "../config/load.ts";
import { describeError } from "../errors.ts";
import { dryRunForge } from "../forge/dry-run.ts";
import { WorkingTree } from "../git/working-tree.ts";
import { GitHubForge } from "../github/forge.ts";
import { ReportFolder } from "../report/report-folder.ts";
import { runStages } from "../run/run.ts";
import { secretsOf } from "../secrets.ts";
import { setUpProject } from "../setup.ts";
import { readSettings, type Settings } from "./inputs.ts";
import { setOutputs, writeJobSummary } from "./outputs.ts";
import { RunnerLog } from "./runner-log.ts";

export async function main(): Promise<void> {
  const log = new RunnerLog();
  try {
    await run(readSettings(), log);
  } catch (error) {
    log.fail(describeError(error));
    setOutput("result", "failed");
  }
}

async function run(settings: Settings, log: RunnerLog): Promise<void> {
  const { root, address, configFile, upstreamDir, upstreamToken, isDryRun, program, runUrl } = settings;
  const secrets = secretsOf([address.token, upstreamToken]);
  log.hide(secrets);

  const temporary = process.env.RUNNER_TEMP || tmpdir();
  const folder = (name: string) => mkdtempSync(path.join(temporary, `kube-model-bot-${name}-`));
  const source = upstreamDir
    ? { directory: path.resolve(root, upstreamDir) }
    : { cache: folder("upstream"), token: upstreamToken };
  const config = loadConfig(root, configFile);
  // In a container the checkout belongs to another user, and actions/checkout vouches for it only during its own step.
  const tree = await WorkingTree.open(root, { config: [["safe.directory", root]] });
  const project = setUpProject({ tree, configFile, keepsEdits: false, secrets, log }, config, source);
  const github = new GitHubForge(address, tree, config, log);
  const forge = isDryRun ? dryRunForge(log, github) : github;
  const reports = new ReportFolder(folder("report"));

  const context = { ...project, forge, reports, now: new Date(), program, runUrl };
  const { outcome } = await runStages(context, settings.request);

  if (outcome.result === "failed") log.fail(outcome.explanation);
  else log.info(isDryRun ? `Dry run, so nothing was written. Otherwise: ${outcome.explanation}` : outcome.explanation);
  log.command(() => setOutputs(outcome, reports.folder));
  await writeJobSummary(project, outcome, settings);
}
