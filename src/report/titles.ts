import type { Config } from "../config/schema.ts";
import { fillTemplate, type TemplateValues } from "../config/template.ts";
import { defuse, oneLine } from "../markdown.ts";

const TITLE_LIMIT = 256;

export function issueTitle({ issue }: Config, minor: string, codeName?: string): string {
  return title(issue ? issue.title : "", { version: `${minor}.0`, codeName });
}

export function pullRequestTitle({ pullRequest }: Config, isPatch: boolean, values: TemplateValues): string {
  return title(isPatch ? pullRequest.patchTitle : pullRequest.title, values);
}

function title(template: string, { codeName, ...values }: TemplateValues): string {
  const named = oneLine(fillTemplate(template, { ...values, codeName: codeName && defuse(codeName) }));
  return named.length <= TITLE_LIMIT ? named : oneLine(fillTemplate(template, values));
}
