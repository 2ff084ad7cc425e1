import * as core from "@actions/core";
import { prose } from "../markdown.ts";
import { investigationText } from "../report/report-folder.ts";
import type { Project } from "../run/project.ts";
import type { Outcome } from "../run/values.ts";
import type { Settings } from "./inputs.ts";

/** The runner takes 1 MiB, and a character may need three bytes. */
const BUDGET = { limit: 330_000, seeAlso: "All of it is in the folder that the `report-dir` output names." };

export function setOutputs(outcome: Outcome, reportFolder: string): void {
  const outputs = {
    result: outcome.result,
    version: outcome.version ?? outcome.pinned,
    "previous-version": outcome.pinned,
    branch: outcome.branch,
    "issue-number": outcome.issue,
    "pull-request-number": outcome.pull,
    "next-issue-number": outcome.nextIssue,
    breaking: String(outcome.breaking ?? false),
    "report-dir": reportFolder,
  };
  for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value || "");
}

export async function writeJobSummary({ investigator }: Project, outcome: Outcome, settings: Settings): Promise<void> {
  if (!process.env.GITHUB_STEP_SUMMARY) return;
  const { result, explanation, issue, pull, nextIssue, investigated } = outcome;
  const link = (name: string, kind: string, number?: number) =>
    number ? [`[${name} #${number}](${settings.address.url}/${kind}/${number})`] : [];
  const blocks = [
    `# kube-model-bot: ${result}`,
    settings.isDryRun && "This was a dry run: nothing was written. The log shows what would have been.",
    prose(explanation),
    [link("Issue", "issues", issue), link("Pull request", "pull", pull), link("Next issue", "issues", nextIssue)]
      .flat()
      .join(" · "),
    investigated && investigationText(await investigator.withClient(investigated.from, investigated.to), BUDGET),
  ];
  await core.summary.addRaw(blocks.filter(Boolean).join("\n\n"), true).write();
}
