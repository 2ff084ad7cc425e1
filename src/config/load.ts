import path from "node:path";
import { isNode, LineCounter, parseDocument, visit } from "yaml";
import * as z from "zod";
import { digest } from "../digest.ts";
import { messageOf, UserError } from "../errors.ts";
import { readText } from "../files.ts";
import { ifAny } from "../lists.ts";
import { isObject } from "../syntax/json.ts";
import { conflictsIn } from "./conflicts.ts";
import { problemsWithDefaultGenerator } from "./default-generator.ts";
import { overlay, type Settings, withProjectDefaults, withUpstreamName } from "./layers.ts";
import { PRESETS } from "./presets/presets.ts";
import { describeProblems, type Problem, problemsIn, type Source, wordProblem } from "./problems.ts";
import { type Config, configSchema } from "./schema.ts";
import { upstreamSchema } from "./upstream.ts";

export const DEFAULT_CONFIG = ".github/kube-model-bot.yml";

export const presetSchema = z
  .enum(Object.keys(PRESETS))
  .optional()
  .describe("The settings of a known client. A key given beside it replaces the preset's, one level deep.");

const fileSchema = z.looseObject({ models: z.array(z.looseObject({})).min(1, "lists no model").optional() });

const modelSchema = configSchema.safeExtend({
  preset: presetSchema,
  models: z.never("belongs at the top of the file").optional(),
});

type Models = [Config, ...Config[]];

/** Every model of a configuration file, in its order. A file without `models` is one model. */
export function loadModels(root: string, file: string, repository?: string): Models {
  const text = readText(root, file);
  if (text !== undefined) return parseModels(text, file, repository);
  throw new UserError(
    `There is no configuration at "${path.join(root, file)}". Write one with \`kube-model-bot init\`.`,
  );
}

/** With `repository`, the folder in which the steps will run, the models are also checked against its files. */
export function parseModels(text: string, file: string, repository?: string): Models {
  const lineCounter = new LineCounter();
  const source = {
    file,
    lineCounter,
    document: parseDocument(text, { lineCounter, merge: true, prettyErrors: false }),
  };
  const top = fileSchema.safeParse(plainValue(source), { error: wordProblem });
  if (!top.success) throw new UserError(describeProblems(problemsIn(top.error), source));

  const { models, ...shared } = top.data;
  const configs: Config[] = [];
  const problems: Problem[] = [];
  for (const [index, own] of (models ?? [{}]).entries()) {
    const { config, problems: found } = readModel(overlay(shared, own), repository);
    if (config) {
      found.push(...conflictsIn(config, configs));
      configs.push(config);
    }
    const isShared = ({ path, key }: Problem) => !models || comesFrom(shared, own, key ? [...path, key] : path);
    problems.push(...found.map((one) => (isShared(one) ? one : { ...one, path: ["models", index, ...one.path] })));
  }
  const ids = configs.map(({ id }) => id);
  const [first, ...others] = configs.map((config) => ({
    ...config,
    siblings: ifAny(ids.filter((id) => id !== config.id)),
  }));
  if (!first || problems.length > 0) throw new UserError(describeProblems(problems, source));
  return [first, ...others];
}

function readModel(given: Settings, repository?: string): { config?: Config; problems: Problem[] } {
  const preset = PRESETS[String(given.preset)];
  if (preset && !preset.forProject && (given.upstream ?? "kubernetes") !== "kubernetes") {
    const message = `"${given.preset}" is for Kubernetes only. Remove it, or move it into the model of Kubernetes`;
    return { problems: [{ path: ["preset"], message }] };
  }
  const written = applyPreset(given);
  const upstream = upstreamSchema.safeParse(written.upstream).data ?? "kubernetes";
  const settings =
    upstream === "kubernetes"
      ? withUpstreamName(written, "Kubernetes")
      : withUpstreamName(withProjectDefaults(written), upstream.name);
  const result = modelSchema.safeParse(settings, { error: wordProblem });
  if (!result.success) return { problems: problemsIn(result.error) };
  const { preset: _preset, models: _models, ...config } = result.data;
  const problems = repository && written.generate === undefined ? problemsWithDefaultGenerator(repository) : [];
  return { config: { ...config, digest: digestOf(written) }, problems };
}

/**
 * Lays the given settings over the preset's. For a project other than Kubernetes, the preset may also replace
 * `upstream`, as Fabric8's does to read a generated schema.
 */
function applyPreset(given: Settings): Settings {
  const preset = PRESETS[String(given.preset)];
  if ((given.upstream ?? "kubernetes") === "kubernetes") return overlay(preset?.config ?? {}, given);
  const { upstream = given.upstream, ...settings } = preset?.forProject?.(given.upstream) ?? {};
  return { ...overlay(settings, given), upstream };
}

/** Whether the value at this path was written beside `models`, and not in the model. */
function comesFrom(shared: Settings, own: Settings, [key = "", inner = ""]: PropertyKey[]): boolean {
  const [below, above] = [shared[String(key)], own[String(key)]];
  if (isObject(below) && isObject(above)) return inner in below && !(inner in above);
  return below !== undefined && above === undefined;
}

/** The digest omits these settings, since they only choose what to work on or where to post it. */
const NO_EFFECT_ON_EDITS = [
  "preset",
  "id",
  "strategy",
  "versions",
  "issue",
  "pullRequest.labels",
  "pullRequest.create",
  "pullRequest.workflowFiles",
];

/** Hashes the settings before defaults are filled in, so that a new default does not rebuild open pull requests. */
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

function plainValue({ file, document, lineCounter }: Source): unknown {
  const invalid = (offset: number, cause: string) =>
    new UserError(`${file}:${lineCounter.linePos(offset).line}: not valid YAML: ${cause}`);
  const [mistake] = document.errors;
  if (mistake) throw invalid(mistake.pos[0], mistake.message);
  visit(document, {
    Alias(_, alias, ancestors) {
      const anchored = ancestors.filter((node) => isNode(node) && node.anchor === alias.source);
      if (anchored.some((node) => node === alias.resolve(document)))
        throw invalid(alias.range?.[0] ?? 0, `the alias *${alias.source} is inside the value that it stands for`);
    },
  });
  try {
    return document.toJS() ?? {};
  } catch (error) {
    // The causes: an alias with no anchor, too many aliases, or a merge key whose value is not a mapping.
    throw new UserError(`${file}: not valid YAML: ${messageOf(error)}`);
  }
}
