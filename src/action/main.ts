import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { setOutput } from "@actions/core";
import { loadConfig } from "../config/load.ts";
import { describeError } from "../errors.ts";
import { openRepository } from "../github/repository.ts";
import { ReportFolder } from "../report/report-folder.ts";
import { secretsOf } from "../secrets.ts";
import { runPass } from "../upgrade.ts";
import { Upstream } from "../upstreams/kubernetes/upstream.ts";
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
  const { root, address, upstreamDir, upstreamToken, isDryRun } = settings;
  const secrets = secretsOf([address.token, upstreamToken]);
  log.hide(secrets);

  const temporary = process.env.RUNNER_TEMP || tmpdir();
  const folder = (name: string) => mkdtempSync(path.join(temporary, `kube-model-bot-${name}-`));
  const source = upstreamDir
    ? { directory: path.resolve(root, upstreamDir) }
    : { cache: folder("upstream"), token: upstreamToken };
  const project = {
    root,
    config: loadConfig(root, settings.configFile),
    upstream: new Upstream(source, log),
    secrets,
    log,
  };
  const reports = new ReportFolder(folder("report"));

  const repository = await openRepository(project, address, isDryRun);
  const summary = await runPass(project, repository, { ...settings, reports, now: new Date() });

  if (summary.result === "failed") log.fail(summary.explanation);
  else log.info(isDryRun ? `Dry run, so nothing was written. Otherwise: ${summary.explanation}` : summary.explanation);
  log.command(() => setOutputs(summary, reports.folder));
  await writeJobSummary(summary, address.url, isDryRun);
}
