import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Post } from "../forge/forge.ts";
import { BODY_LIMIT } from "../markdown.ts";
import { isPrerelease } from "../model/version.ts";
import { type Budget, FULL_REPORT, whereTheRestIs } from "./fit.ts";
import { renderInvestigation } from "./investigation/markdown.ts";
import type { Reported } from "./investigation/summary.ts";
import { renderJson } from "./json.ts";

const MARKERS = /^<!-- kube-model-bot:.* -->\s*/gm;

/** The folder that holds a copy of a run's posts and reports. */
export class ReportFolder {
  constructor(readonly folder: string) {
    mkdirSync(folder, { recursive: true });
  }

  writePost(file: "issue.md" | "next-issue.md" | "pull-request.md", { title, body }: Post): void {
    this.write(file, `# ${title}\n\n${body.replace(MARKERS, "")}`);
  }

  writeInvestigation(found: Reported): void {
    this.write("investigation.md", investigationText(found, { limit: BODY_LIMIT - 1, seeAlso: whereTheRestIs() }));
    this.write(FULL_REPORT, investigationText(found));
    this.write("report.json", renderJson(found));
  }

  private write(file: string, text: string): void {
    writeFileSync(path.join(this.folder, file), `${text.trimEnd()}\n`);
  }
}

export function investigationText(investigation: Reported, budget?: Budget): string {
  return renderInvestigation(investigation, { preview: isPrerelease(investigation.to.version), budget });
}
