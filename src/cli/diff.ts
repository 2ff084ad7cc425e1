import { statSync } from "node:fs";
import path from "node:path";
import { chooseModels } from "../config/choose-models.ts";
import type { Config } from "../config/schema.ts";
import { investigate } from "../diff/investigate.ts";
import { withKeps } from "../diff/keps.ts";
import { BODY_LIMIT } from "../markdown.ts";
import type { ApiModel } from "../model/api.ts";
import { type Investigation, isBreaking } from "../model/change.ts";
import { isPrerelease, isVersion } from "../model/version.ts";
import { loadModel } from "../readers/load.ts";
import { renderInvestigation } from "../report/investigation/markdown.ts";
import { renderJson } from "../report/json.ts";
import { renderText } from "../report/terminal.ts";
import { chooseUpstream } from "../upstreams/choose.ts";
import { tokenFitForUpstream, type Upstream } from "../upstreams/upstream.ts";
import { terminalLog } from "./terminal.ts";

export interface DiffOptions {
  format: "text" | "markdown" | "json";
  failOn?: "breaking";
  upstreamDir?: string;
  full?: boolean;
  config?: string;
  model?: string;
}

/** Prints what changed between two releases, files or folders, and returns the exit status. */
export async function diff(from: string, to: string, options: DiffOptions): Promise<number> {
  const config = await chosenModel(options, to);
  const token = tokenFitForUpstream(process.env.GITHUB_TOKEN);
  const upstream = chooseUpstream({ directory: options.upstreamDir, token }, terminalLog, config?.upstream);
  const investigation = investigate(await open(from, upstream), await open(to, upstream), config?.severity);
  console.log(render(await withKeps(investigation, (gates) => upstream.keps?.(gates)), options));
  return options.failOn && isBreaking(investigation.changes) ? 1 : 0;
}

/** The configuration's reader is loaded on demand, as it takes longer to start than most diffs take to run. */
async function chosenModel({ config, model }: DiffOptions, version: string): Promise<Config | undefined> {
  if (config === undefined && model === undefined) return undefined;
  const { DEFAULT_CONFIG, loadModels } = await import("../config/load.ts");
  const file = config ?? DEFAULT_CONFIG;
  const models = loadModels(path.dirname(file), path.basename(file));
  return chooseModels(models, { model, version })[0];
}

async function open(argument: string, upstream: Upstream): Promise<ApiModel> {
  const isFile = /[/\\]|\.(?:json|ya?ml)$/i.test(argument) || exists(argument);
  if (isFile) return loadModel({ version: argument, specFile: argument });
  return upstream.model(await upstream.resolve(argument));
}

/** A folder that is named like a version, such as 1.36, does not count: the argument then means the release. */
function exists(argument: string): boolean {
  const found = statSync(argument, { throwIfNoEntry: false });
  return found !== undefined && (found.isFile() || !/^v?\d+\.\d/.test(argument));
}

function render(investigation: Investigation, { format, full }: DiffOptions): string {
  if (format === "json") return renderJson(investigation);
  if (format === "text") return renderText(investigation, process.stdout.columns || undefined);
  const { version } = investigation.to;
  // One character is kept for the line break that ends the output.
  const budget = { limit: BODY_LIMIT - 1, seeAlso: "Run `diff` with `--full` for the full report." };
  return renderInvestigation(investigation, {
    preview: isVersion(version) && isPrerelease(version),
    budget: full ? undefined : budget,
  });
}
