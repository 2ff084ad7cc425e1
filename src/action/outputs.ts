import * as core from "@actions/core";
import { prose } from "../markdown.ts";
import { investigationText } from "../report/report-folder.ts";
import type { Outcome } from "../stages/values.ts";

/** What the run has to say of one model. It holds text only, so that fifty models' schemas need not stay in memory. */
export interface ModelResult {
  model?: string;
  outputs: Record<string, string>;
  hadWork: boolean;
  summary: string;
}

interface Context {
  model: string;
  /** How many models share the summary. */
  among: number;
  reportFolder: string;
  url: string;
  isDryRun: boolean;
}

/** The runner takes 1 MiB, and a character may need three bytes. */
const SUMMARY_LIMIT = 330_000;
const SEE_ALSO = "All of it is in the folder that the `report-dir` output names.";

/** Without a context, the run failed before it came to any model. */
export function summarise(outcome: Outcome, context?: Context): ModelResult {
  const { result, explanation, version, pinned, branch, issue, pull, nextIssue, breaking, investigation } = outcome;
  const values = {
    result,
    version: version ?? pinned,
    "previous-version": pinned,
    branch,
    "issue-number": issue,
    "pull-request-number": pull,
    "next-issue-number": nextIssue,
    breaking: String(breaking ?? false),
    affected: outcome.affectedFiles?.toString(),
    "report-dir": context?.reportFolder,
  };
  const { model, among = 1, url, isDryRun } = context ?? {};
  const link = (name: string, kind: string, number?: number) =>
    number ? `[${name} #${number}](${url}/${kind}/${number})` : "";
  const links = [
    link("Issue", "issues", issue),
    link("Pull request", "pull", pull),
    link("Next issue", "issues", nextIssue),
  ];
  const blocks = [
    `# kube-model-bot${among > 1 ? `, ${prose(model ?? "")}` : ""}: ${result}`,
    isDryRun && "This was a dry run: nothing was written. The log shows what would have been.",
    prose(explanation),
    [...links, outcome.compareUrl && `[Open the pull request](${outcome.compareUrl})`].filter(Boolean).join(" · "),
    outcome.review,
    investigation && investigationText(investigation, { limit: SUMMARY_LIMIT / among, seeAlso: SEE_ALSO }),
  ];
  return {
    model,
    outputs: Object.fromEntries(Object.entries(values).map(([name, value]) => [name, String(value || "")])),
    hadWork: ["failed", "planned", "regenerated", "reviewed"].includes(result) || investigation !== undefined,
    summary: blocks.filter(Boolean).join("\n\n"),
  };
}

/** The single outputs describe the first model that had work, or else the first that is not simply up to date. */
export function setOutputs(results: ModelResult[]): void {
  const main =
    results.find(({ hadWork }) => hadWork) ??
    results.find(({ outputs }) => outputs.result !== "up-to-date") ??
    results[0];
  for (const [name, value] of Object.entries(main?.outputs ?? {})) core.setOutput(name, value);
  const planned = results.filter(({ outputs }) => outputs.result === "planned");
  core.setOutput("models", JSON.stringify(planned.map(({ model }) => model)));
  core.setOutput(
    "results",
    JSON.stringify(results.flatMap(({ model, outputs }) => (model ? { model, ...outputs } : []))),
  );
}

export async function writeJobSummary(parts: string[]): Promise<void> {
  if (process.env.GITHUB_STEP_SUMMARY) await core.summary.addRaw(parts.join("\n\n"), true).write();
}
