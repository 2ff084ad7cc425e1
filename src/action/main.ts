import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { committedPin } from "../checkout/committed.ts";
import { onRunner } from "../checkout/place.ts";
import { chooseModels } from "../config/choose-models.ts";
import { loadModels } from "../config/load.ts";
import { describeError } from "../errors.ts";
import { dryRunForge } from "../forge/dry-run.ts";
import { openForge } from "../forge/github/choose.ts";
import { connect } from "../forge/github/client.ts";
import { Remote } from "../git/remote.ts";
import { WorkingTree } from "../git/working-tree.ts";
import { ReportFolder } from "../report/report-folder.ts";
import { secretsOf } from "../secrets.ts";
import { setUpWorkspace } from "../setup.ts";
import { UPSTREAM_FOLDER } from "../stages/handover/handover.ts";
import type { Outcome } from "../stages/values.ts";
import type { Workspace } from "../stages/workspace.ts";
import { lookAhead } from "../upstreams/upstream.ts";
import { readSettings, type Settings } from "./inputs.ts";
import { type ModelResult, setOutputs, summarise, writeJobSummary } from "./outputs.ts";
import { RunnerLog } from "./runner-log.ts";
import { allStages, planJob, publishJob, regenerateJob } from "./stages.ts";

const JOBS = { all: allStages, plan: planJob, publish: publishJob };

export async function main(): Promise<void> {
  const log = new RunnerLog();
  const results = await runModels(log).catch((error) => {
    log.fail(describeError(error));
    return [summarise(failure(error))];
  });
  log.command(() => setOutputs(results));
  await writeJobSummary([...log.failures, ...results.map(({ summary }) => summary)]);
}

/** Each model in turn. One's failure does not stop the rest. */
async function runModels(log: RunnerLog): Promise<ModelResult[]> {
  const settings = readSettings();
  const { root, address, configFile, request, isDryRun } = settings;
  const secrets = secretsOf([address.token, settings.upstreamToken]);
  log.hide(secrets);

  const models = chooseModels(loadModels(root, configFile, root), { model: settings.model, version: request.version });
  // In a container the checkout belongs to another user, and actions/checkout vouches for it only during its own step.
  const tree = await WorkingTree.open(root, { config: [["safe.directory", root]] });
  const [source, reports] = [upstreamSource(settings), temporaryFolder("report")];
  const waiting = models.map((config) =>
    setUpWorkspace({ tree, configFile, place: onRunner(tree, log), secrets, log }, config, source),
  );
  await lookAhead(waiting.map(({ upstream }) => upstream));
  const job = jobFor(settings, tree, log);

  const results: ModelResult[] = [];
  // Taken off the list, so that a finished model's schemas need not stay in memory.
  for (let workspace = waiting.shift(); workspace; workspace = waiting.shift()) {
    const model = workspace.config.id;
    const reportFolder = path.join(reports, models.length > 1 ? model : "");
    const outcome = await job(workspace, new ReportFolder(reportFolder)).catch(failure);

    const label = models.length > 1 ? `${model}: ` : "";
    if (outcome.result === "failed") log.fail(label + outcome.explanation);
    else log.info(`${label}${isDryRun ? "Dry run, so nothing was written. Otherwise: " : ""}${outcome.explanation}`);
    if (outcome.compareUrl) log.info(`Open the pull request: ${outcome.compareUrl}`);
    results.push(summarise(outcome, { model, reportFolder, url: address.url, isDryRun, among: models.length }));
  }
  return results;
}

/** What this job does for one model. The regenerate job never connects to GitHub. */
function jobFor(settings: Settings, tree: WorkingTree, log: RunnerLog) {
  const { stage, handover, address, request, isDryRun, program, runUrl } = settings;
  if (stage === "regenerate") return (workspace: Workspace) => regenerateJob(workspace, handover);
  const [client, remote] = [connect(address, log), new Remote(tree, address)];
  return (workspace: Workspace, reports: ReportFolder) => {
    const { config, configFile } = workspace;
    const model = { configFile, pinAt: (commit: string) => committedPin(tree, config.pins, commit) };
    const github = openForge(client, { tree, remote, config, model }, log);
    const forge = isDryRun ? dryRunForge(log, github) : github;
    return JOBS[stage](
      { ...workspace, forge, reports, now: new Date(), program, runUrl, takesCommands: true },
      request,
      handover,
    );
  };
}

function failure(error: unknown): Outcome {
  return { result: "failed", explanation: describeError(error) };
}

function upstreamSource({ root, stage, handover, upstreamDir, upstreamToken }: Settings) {
  if (stage === "regenerate") return { directory: path.join(handover, UPSTREAM_FOLDER) };
  return upstreamDir
    ? { directory: path.resolve(root, upstreamDir) }
    : { cache: temporaryFolder("upstream"), token: upstreamToken };
}

function temporaryFolder(name: string): string {
  return mkdtempSync(path.join(process.env.RUNNER_TEMP || tmpdir(), `kube-model-bot-${name}-`));
}
