import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import colors from "picocolors";
import { dryRunForge } from "../forge/dry-run.ts";
import { WorkingTree } from "../git/working-tree.ts";
import { count } from "../markdown.ts";
import type { Investigation } from "../model/change.ts";
import type { Regeneration } from "../model/regeneration.ts";
import { headline } from "../report/investigation/summary.ts";
import { ReportFolder } from "../report/report-folder.ts";
import type { Project } from "../run/project.ts";
import { runStages } from "../run/run.ts";
import { secretsOf } from "../secrets.ts";
import { setUpProject } from "../setup.ts";
import { tokenFitForUpstream } from "../upstreams/upstream.ts";
import { openConfig } from "./open-config.ts";
import { colouredDiff, findingList, terminalLog as log } from "./terminal.ts";

export interface UpgradeOptions {
  repo: string;
  config?: string;
  out?: string;
  issue?: number;
  upstreamDir?: string;
}

/** The action's stages with no GitHub behind them. Returns the exit status. */
export async function upgrade(version: string | undefined, options: UpgradeOptions): Promise<number> {
  const project = await openProject(options);
  const reports = new ReportFolder(options.out ?? mkdtempSync(path.join(tmpdir(), "kube-model-bot-report-")));
  const run = { ...project, forge: dryRunForge(log), reports, now: new Date(), program: "kube-model-bot" };
  const request = { trigger: "command-line", version, force: false, issue: options.issue } as const;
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

async function openProject({ upstreamDir, ...options }: UpgradeOptions): Promise<Project> {
  const { root, configFile, models } = openConfig(options);
  const token = process.env.GITHUB_TOKEN;
  const tree = await WorkingTree.open(root);
  const checkout = { tree, configFile, keepsEdits: true, secrets: secretsOf([token]), log };
  return setUpProject(checkout, models[0], { directory: upstreamDir, token: tokenFitForUpstream(token) });
}

function summary(investigation: Investigation, result: Regeneration, reportFolder: string): string {
  const { from, to } = investigation;
  const marks = { passed: colors.green("✓"), failed: colors.red("✗"), skipped: colors.dim("-") };
  const verdict = result.failed ? "is incomplete. To try again, first discard its changes" : "is in the working tree";
  return [
    colors.bold(`The upgrade from v${from.version} to v${to.version} ${verdict}.`),
    headline(investigation),
    `${count(result.files.length, "file")} changed.`,
    ...result.steps.map(({ phase, name, status }) => `  ${marks[status]} ${phase}: ${name}`),
    ...findingList("Edits to read:", result.notes),
    ...findingList(colors.yellow("Left for a person:"), result.followUps),
    ...(result.suggestions ? ["Suggested, and not made:", colouredDiff(result.suggestions)] : []),
    `Reports: ${reportFolder}`,
  ].join("\n");
}
