import * as core from "@actions/core";
import { prose } from "../markdown.ts";
import { investigationText } from "../report/report-folder.ts";
import type { Summary } from "../upgrade.ts";

/** The runner takes 1 MiB, and a character may need three bytes. */
const SUMMARY_LIMIT = 330_000;

export function setOutputs(summary: Summary, reportFolder: string): void {
  const outputs = {
    result: summary.result,
    version: summary.version ?? summary.pinned,
    "previous-version": summary.pinned,
    branch: summary.branch,
    "issue-number": summary.issue,
    "pull-request-number": summary.pull,
    "next-issue-number": summary.nextIssue,
    breaking: String(summary.breaking ?? false),
    "report-dir": reportFolder,
  };
  for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value || "");
}

export async function writeJobSummary(summary: Summary, repositoryUrl: string, isDryRun: boolean): Promise<void> {
  if (!process.env.GITHUB_STEP_SUMMARY) return;
  const { result, explanation, issue, pull, nextIssue, job } = summary;
  const link = (name: string, kind: string, number?: number) =>
    number ? [`[${name} #${number}](${repositoryUrl}/${kind}/${number})`] : [];
  const blocks = [
    `# kube-model-bot: ${result}`,
    isDryRun && "This was a dry run: nothing was written. The log shows what would have been.",
    prose(explanation),
    [
      ...link("Issue", "issues", issue),
      ...link("Pull request", "pull", pull),
      ...link("Next issue", "issues", nextIssue),
    ].join(" · "),
    job &&
      investigationText(job, {
        limit: SUMMARY_LIMIT,
        seeAlso: "All of it is in the folder that the `report-dir` output names.",
      }),
  ];
  await core.summary.addRaw(blocks.filter(Boolean).join("\n\n"), true).write();
}
