import { closest } from "fastest-levenshtein";
import { type Document, isMap, isNode, isScalar, isSeq, type LineCounter } from "yaml";
import * as z from "zod";

export interface Source {
  file: string;
  document: Document;
  lineCounter: LineCounter;
}

export interface Problem {
  path: PropertyKey[];
  /** The unknown key at that path, if that is the problem. */
  key?: string;
  message: string;
}

const EXPECTED: Record<string, string> = {
  string: "text",
  array: "a list",
  object: "a mapping",
  boolean: "true or false",
  number: "a number",
};

/** Zod's messages, reworded for someone who is looking at a YAML file. */
export function wordProblem(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === "unrecognized_keys" && issue.inst instanceof z.ZodObject) {
    const valid = Object.keys(issue.inst.shape);
    return issue.keys
      .map((key) => `unknown key "${key}"; the nearest valid key is "${closest(key, valid)}"`)
      .join("; ");
  }
  if (issue.code === "invalid_value") return `${JSON.stringify(issue.input)} is not one of: ${issue.values.join(", ")}`;
  if (issue.code !== "invalid_type") return undefined;
  const expected = EXPECTED[issue.expected] ?? issue.expected;
  if (issue.input === undefined) return `is missing; it must be ${expected}`;
  if (issue.input === null)
    return `is empty; it must be ${expected}${issue.expected === "array" ? " (write [] for none)" : ""}`;
  const advice = issue.expected === "string" ? "; put it in quotes" : "";
  return `must be ${expected}, but YAML reads it as ${JSON.stringify(issue.input)}${advice}`;
}

export function problemsIn(error: z.ZodError): Problem[] {
  return error.issues.flatMap(withinUnions).map(({ path, message, ...issue }) => ({
    path,
    message,
    key: issue.code === "unrecognized_keys" ? issue.keys[0] : undefined,
  }));
}

/** One line per problem, as file:line: key: cause. */
export function describeProblems(problems: Problem[], source: Source): string {
  const lines = problems.map(({ path, key, message }) => {
    const line = lineOf(key === undefined ? path : [...path, key], source);
    return `${source.file}:${line}: ${path.length > 0 ? `${dotted(path)}: ` : ""}${message}`;
  });
  return [...new Set(lines)].join("\n");
}

/** Formats a path like pins[0].match. Importing Zod's own formatter would bring all its locales into the bundle. */
function dotted(path: PropertyKey[]): string {
  return path
    .map((key, index) => (typeof key === "number" ? `[${key}]` : `${index ? "." : ""}${String(key)}`))
    .join("");
}

/** For a key that takes several forms, keeps the problems of the form that was written, or else of the first form. */
function withinUnions(issue: z.core.$ZodIssue): z.core.$ZodIssue[] {
  if (issue.code !== "invalid_union") return [issue];
  const problems = issue.errors.find((form) => !form.some(isOtherForm)) ?? issue.errors[0];
  return problems?.flatMap((inner) => withinUnions({ ...inner, path: [...issue.path, ...inner.path] })) ?? [issue];
}

function isOtherForm(issue: z.core.$ZodIssue): boolean {
  const wantsFalse = issue.code === "invalid_value" && issue.values.includes(false);
  return issue.path.length === 0 && (issue.code === "invalid_type" || wantsFalse);
}

/** The line of the key, or of the nearest key above it that the file has. */
function lineOf(path: PropertyKey[], source: Source): number {
  if (path.length === 0) return 1;
  const parent = source.document.getIn(path.slice(0, -1), true);
  const last = path.at(-1);
  let node: unknown;
  if (isMap(parent)) node = parent.items.find(({ key }) => isScalar(key) && String(key.value) === last)?.key;
  if (isSeq(parent)) node = parent.items[Number(last)];
  return isNode(node) && node.range
    ? source.lineCounter.linePos(node.range[0]).line
    : lineOf(path.slice(0, -1), source);
}
