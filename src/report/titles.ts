import type { Config } from "../config/schema.ts";
import { fillTemplate } from "../config/template.ts";
import { defuse, oneLine } from "../markdown.ts";
import { isPatchUpgrade } from "../model/version.ts";

const TITLE_LIMIT = 256;

export function issueTitle({ issue }: Config, minor: string, codeName?: string): string {
  return title(issue ? issue.title : "", `${minor}.0`, codeName);
}

export function pullRequestTitle({ pullRequest }: Config, from: string, to: string, codeName?: string): string {
  return title(isPatchUpgrade(from, to) ? pullRequest.patchTitle : pullRequest.title, to, codeName);
}

function title(template: string, version: string, codeName: string | undefined): string {
  const named = oneLine(fillTemplate(template, { version, codeName: codeName && defuse(codeName) }));
  return named.length <= TITLE_LIMIT ? named : oneLine(fillTemplate(template, { version }));
}
