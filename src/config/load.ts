import path from "node:path";
import { LineCounter, parseDocument } from "yaml";
import * as z from "zod";
import { digest } from "../digest.ts";
import { messageOf, UserError } from "../errors.ts";
import { readText } from "../files.ts";
import { isObject } from "../syntax/json.ts";
import { PRESETS } from "./presets/presets.ts";
import { describeProblems, wordProblem } from "./problems.ts";
import { type Config, configSchema } from "./schema.ts";

export const DEFAULT_CONFIG = ".github/kube-model-bot.yml";

export const presetSchema = z
  .enum(Object.keys(PRESETS))
  .optional()
  .describe("The settings of a known client. A key given beside it replaces the preset's, one level deep.");

const withPresetKey = configSchema.extend({ preset: presetSchema });

export function loadConfig(root: string, file: string): Config {
  const text = readText(root, file);
  if (text !== undefined) return parseConfig(text, file);
  throw new UserError(
    `There is no configuration at "${path.join(root, file)}". Write one with \`kube-model-bot init\`.`,
  );
}

export function parseConfig(text: string, file: string): Config {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, merge: true, prettyErrors: false });
  const [mistake] = document.errors;
  if (mistake)
    throw new UserError(`${file}:${lineCounter.linePos(mistake.pos[0]).line}: not valid YAML: ${mistake.message}`);

  const written = applyPreset(plainValue(document, file));
  const result = withPresetKey.safeParse(written, { error: wordProblem });
  if (!result.success) throw new UserError(describeProblems(result.error.issues, { file, document, lineCounter }));
  const { preset: _, ...config } = result.data;
  return { ...config, digest: digestOf(written) };
}

/** These choose what to work on or where to post it, and leave the edits as they are. */
const NO_EFFECT_ON_EDITS = ["preset", "id", "strategy", "issue", "pullRequest.labels", "pullRequest.workflowFiles"];

/** Taken before defaults are filled in, so that a new default in the bot reruns no open pull request. */
function digestOf(written: unknown): string {
  const leaves = (value: unknown, key: string): string[] => {
    if (NO_EFFECT_ON_EDITS.includes(key)) return [];
    // An empty mapping may switch something on, as `changelog: {}` does.
    const inner = isObject(value) || Array.isArray(value) ? Object.entries(value) : [];
    if (inner.length === 0) return [`${key}=${JSON.stringify(value)}`];
    return inner.flatMap(([name, part]) => leaves(part, key ? `${key}.${name}` : name));
  };
  return digest(leaves(written, "").sort().join("\n"));
}

function plainValue(document: ReturnType<typeof parseDocument>, file: string): unknown {
  try {
    return document.toJS() ?? {};
  } catch (error) {
    // An alias that leads nowhere or expands without end, or a merge of what is no mapping.
    throw new UserError(`${file}: not valid YAML: ${messageOf(error)}`);
  }
}

function applyPreset(given: unknown): unknown {
  if (!isObject(given)) return given;
  const merged: Record<string, unknown> = { ...PRESETS[String(given.preset)]?.config };
  for (const [key, value] of Object.entries(given)) {
    const preset = merged[key];
    merged[key] = isObject(preset) && isObject(value) ? { ...preset, ...value } : value;
  }
  return merged;
}
