import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { onRunner } from "../checkout/place.ts";
import { describeError } from "../errors.ts";
import { ReportFolder } from "../report/report-folder.ts";
import { secretsOf } from "../secrets.ts";
import { setUpWorkspace } from "../setup.ts";
import { UPSTREAM_FOLDER } from "../stages/handover/handover.ts";
import type { Outcome } from "../stages/values.ts";
import { lookAhead } from "../upstreams/upstream.ts";
import { type ActionSettings, readSettings } from "./inputs.ts";
import { openJob } from "./jobs.ts";
import { type ModelResult, setOutputs, summarise, writeJobSummary } from "./outputs.ts";
import { RunnerLog } from "./runner-log.ts";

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
  const { address, configFile, isDryRun } = settings;
  const secrets = secretsOf([address.token, settings.upstreamToken]);
  log.hide(secrets);

  const { tree, models, run } = await openJob(settings, log);
  if (models.length === 0) {
    const explanation = `The base branch has no "${configFile}" yet, so there is nothing to review.`;
    log.info(explanation);
    return [summarise({ result: "unchanged", explanation })];
  }
  const [source, reports] = [upstreamSource(settings), temporaryFolder("report")];
  const waiting = models.map((config) =>
    setUpWorkspace({ tree, configFile, place: onRunner(tree, log), secrets, log }, config, source),
  );
  // Most pull requests move no pin, so a review asks upstream only when one does.
  if (settings.stage !== "review") await lookAhead(waiting.map(({ upstream }) => upstream));

  const results: ModelResult[] = [];
  // Taken off the list, so that a finished model's schemas need not stay in memory.
  for (let workspace = waiting.shift(); workspace; workspace = waiting.shift()) {
    const model = workspace.config.id;
    const reportFolder = path.join(reports, models.length > 1 ? model : "");
    const outcome = await run(workspace, new ReportFolder(reportFolder)).catch(failure);

    const label = models.length > 1 ? `${model}: ` : "";
    if (outcome.result === "failed") log.fail(label + outcome.explanation);
    else log.info(`${label}${isDryRun ? "Dry run, so nothing was written. Otherwise: " : ""}${outcome.explanation}`);
    if (outcome.compareUrl) log.info(`Open the pull request: ${outcome.compareUrl}`);
    results.push(summarise(outcome, { model, reportFolder, url: address.url, isDryRun, among: models.length }));
  }
  return results;
}

function failure(error: unknown): Outcome {
  return { result: "failed", explanation: describeError(error) };
}

function upstreamSource({ root, stage, handover, upstreamDir, upstreamToken }: ActionSettings) {
  if (stage === "regenerate") return { directory: path.join(handover, UPSTREAM_FOLDER) };
  return upstreamDir
    ? { directory: path.resolve(root, upstreamDir) }
    : { cache: temporaryFolder("upstream"), token: upstreamToken };
}

function temporaryFolder(name: string): string {
  return mkdtempSync(path.join(process.env.RUNNER_TEMP || tmpdir(), `kube-model-bot-${name}-`));
}
