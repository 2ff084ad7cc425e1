import path from "node:path";
import { LineCounter, parseDocument } from "yaml";
import * as z from "zod";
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

  const result = withPresetKey.safeParse(applyPreset(plainValue(document, file)), { error: wordProblem });
  if (!result.success) throw new UserError(describeProblems(result.error.issues, { file, document, lineCounter }));
  const { preset: _, ...config } = result.data;
  return config;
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
