import path from "node:path";
import { groupBy } from "../lists.ts";

const TOOL_FOLDER =
  /(^|\/)(\.git|\.openapi-generator|\.venv|node_modules|vendor|third_party|target|dist|gen|generated)\//i;
const TOOL_FILE = /\.(lock|sum|svg|snap|patch|diff)$|-lock\.\w+$|[._]generated\.|(^|\/)swagger[^/]*\.json/i;
const GENERATED_NOTICE = /@generated|auto-?generated|(automatically|code) generated|generated (by|with)/i;
const NOTICE_LINES = 20;
const SCHEMA = /openAPIV3Schema|"apiVersion":\s*\{|"x-kubernetes-/;

/** A folder in which more files than this change at once, or name a version, is written by a tool. */
const CROWD = 60;

/** Leaves out the files whose paths show that a tool maintains them. */
export function withoutToolFiles(files: string[]): string[] {
  const rest = files.filter((file) => !TOOL_FOLDER.test(file) && !TOOL_FILE.test(file));
  return groupBy(rest, path.posix.dirname).flatMap((siblings) => (siblings.length > CROWD ? [] : siblings));
}

/** Whether the file says that it is generated, or is a copied schema, which holds another project's versions. */
export function isWrittenByTool(file: string, text: string): boolean {
  const isSchema = /\.(json|ya?ml)$/.test(file) && SCHEMA.test(text);
  return isSchema || text.split("\n", NOTICE_LINES).some((line) => GENERATED_NOTICE.test(line));
}

/** The outermost folder above the file that holds a Helm chart. */
export function chartOf(file: string, files: Map<string, string>): string | undefined {
  const folders = [...file.matchAll(/\//g)].map(({ index }) => file.slice(0, index));
  return folders.find((folder) => files.has(`${folder}/Chart.yaml`));
}

export function isProse(file: string): boolean {
  return /\.(md|mdx|rst|adoc|html)(\.\w+)?$|(^|\/)docs?\//i.test(file);
}

export function isExample(file: string): boolean {
  return /(^|[/._-])(examples?|samples?|templates?|tmpl|tpl|testdata|fixtures)([/._-]|$)/i.test(file);
}

export function isTestPath(file: string): boolean {
  return /(^|[/._-])(tests?|testing|e2e)([/._-]|$)/i.test(file);
}

export function isChangelog(file: string): boolean {
  return /(^|\/)(change-?log|changes|history|news|release[-_]?notes)([-./]|$)/i.test(file);
}

export function isWorkflow(file: string): boolean {
  return file.startsWith(".github/workflows/");
}

export function pathDepth(file: string): number {
  return file.split("/").length;
}

/** Ranks how unlikely a version is to be the model's: 0 in code and settings, 1 in tests, 2 in workflows, 3 in docs. */
export function distanceFromModel(file: string, words = ""): number {
  if (isProse(file) || isExample(file) || isSentence(words)) return 3;
  if (isWorkflow(file)) return 2;
  return Number(isTestPath(file) || isBoundOrTestCluster(words));
}

function isSentence(words: string): boolean {
  return /(\b[a-z]+ ){4}/.test(words);
}

export function isBoundOrTestCluster(words: string): boolean {
  return isMinimum(words) || /max|(?<!la)test|e2e|kind|k3s/i.test(words);
}

export function isMinimum(words: string): boolean {
  return /(?<![a-z])min(imum|imal)?(?![a-z])|minimum|oldest|earliest/i.test(words.replace(/([a-z])([A-Z])/g, "$1 $2"));
}
