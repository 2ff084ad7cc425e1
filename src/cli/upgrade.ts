import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import colors from "picocolors";
import { inOwnCheckout } from "../checkout/place.ts";
import { chooseModels } from "../config/choose-models.ts";
import { dryRunForge } from "../forge/dry-run.ts";
import { WorkingTree } from "../git/working-tree.ts";
import { count } from "../markdown.ts";
import type { Investigation } from "../model/change.ts";
import type { Regeneration } from "../model/regeneration.ts";
import { affectedFiles } from "../report/affected.ts";
import { headline } from "../report/investigation/summary.ts";
import { ReportFolder } from "../report/report-folder.ts";
import { secretsOf } from "../secrets.ts";
import { setUpWorkspace } from "../setup.ts";
import { runStages } from "../stages/run.ts";
import type { Request } from "../stages/values.ts";
import type { Workspace } from "../stages/workspace.ts";
import { tokenFitForUpstream } from "../upstreams/upstream.ts";
import { reportError } from "./exit.ts";
import { type ConfigOptions, openConfig } from "./open-config.ts";
import { colouredDiff, findingList, terminalLog as log } from "./terminal.ts";

export interface UpgradeOptions extends ConfigOptions {
  model?: string;
  out?: string;
  issue?: number;
  upstreamDir?: string;
}

/** The action's stages with no GitHub behind them, for each model in turn. Returns the worst exit status. */
export async function upgrade(version: string | undefined, options: UpgradeOptions): Promise<number> {
  const { root, configFile, models: all } = openConfig(options);
  const models = chooseModels(all, { model: options.model, version });
  const token = process.env.GITHUB_TOKEN;
  const tree = await WorkingTree.open(root);
  const shared = { tree, configFile, place: inOwnCheckout(tree, log, configFile), secrets: secretsOf([token]), log };
  const source = { directory: options.upstreamDir, token: tokenFitForUpstream(token) };
  const out = options.out ?? mkdtempSync(path.join(tmpdir(), "kube-model-bot-report-"));
  const request = { trigger: "command-line", version, force: false, issue: options.issue } as const;

  let status = 0;
  for (const config of models) {
    if (models.length > 1) console.log(colors.bold(`\n${config.id}`));
    const folder = path.join(out, models.length > 1 ? config.id : "");
    const ended = await upgradeModel(setUpWorkspace(shared, config, source), request, folder).catch(reportError);
    status = Math.max(status, ended);
  }
  return status;
}

async function upgradeModel(workspace: Workspace, request: Request, folder: string): Promise<number> {
  const { config } = workspace;
  const run = {
    ...workspace,
    // Nothing is pushed or opened from here, so the token's limits do not apply.
    config: { ...config, pullRequest: { ...config.pullRequest, create: true, workflowFiles: true } },
    takesCommands: false,
    forge: dryRunForge(log),
    reports: new ReportFolder(folder),
    now: new Date(),
    program: "kube-model-bot",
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

function summary(investigation: Investigation, result: Regeneration, reportFolder: string): string {
  const { from, to } = investigation;
  const marks = { passed: colors.green("✓"), failed: colors.red("✗"), skipped: colors.dim("-"), idle: colors.dim("-") };
  const verdict = result.failed ? "is incomplete. To try again, first discard its changes" : "is in the working tree";
  return [
    colors.bold(`The upgrade from v${from.version} to v${to.version} ${verdict}.`),
    headline(investigation),
    `${count(result.files.length, "file")} changed.`,
    ...result.steps.map(
      ({ phase, name, status }) =>
        `  ${marks[status]} ${phase}: ${name}${status === "idle" ? " (nothing to run)" : ""}`,
    ),
    ...(result.affected
      ? [`${count(affectedFiles(result.affected).length, "file")} of this repository affected.`]
      : []),
    ...findingList("Edits to read:", result.notes),
    ...findingList(colors.yellow("Left for a person:"), result.followUps),
    ...(result.suggestions ? ["Suggested, and not made:", colouredDiff(result.suggestions)] : []),
    `Reports: ${reportFolder}`,
  ].join("\n");
}
