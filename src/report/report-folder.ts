import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { isPrerelease } from "../model/version.ts";
import type { Job } from "../regenerate/job.ts";
import { BODY_LIMIT, type Budget } from "./fit.ts";
import { renderInvestigation } from "./investigation/markdown.ts";
import { renderJson } from "./json.ts";

const FULL_REPORT = "investigation-full.md";

/** The folder that holds a copy of everything a run has to say. */
export class ReportFolder {
  constructor(readonly folder: string) {
    mkdirSync(folder, { recursive: true });
  }

  writePost(file: "issue.md" | "next-issue.md" | "pull-request.md", title: string, body: string): void {
    this.write(file, `# ${title}\n\n${body}`);
  }

  writeInvestigation(job: Job): void {
    this.write(
      "investigation.md",
      investigationText(job, { limit: BODY_LIMIT - 1, seeAlso: `See [the full report](${FULL_REPORT}).` }),
    );
    this.write(FULL_REPORT, investigationText(job));
    this.write("report.json", renderJson(job.investigation));
  }

  private write(file: string, text: string): void {
    writeFileSync(path.join(this.folder, file), `${text.trimEnd()}\n`);
  }
}

export function investigationText({ investigation, client }: Job, budget?: Budget): string {
  return renderInvestigation(investigation, {
    preview: isPrerelease(investigation.to.version),
    java: client?.javaNames,
    budget,
  });
}
