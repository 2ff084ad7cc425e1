import { statSync } from "node:fs";
import path from "node:path";
import { chooseModels } from "../config/choose-models.ts";
import type { Config } from "../config/schema.ts";
import { breaksAnything } from "../diff/breaking.ts";
import { investigate } from "../diff/investigate.ts";
import { withKeps } from "../diff/keps.ts";
import { UserError } from "../errors.ts";
import { BODY_LIMIT } from "../markdown.ts";
import type { ApiModel } from "../model/api.ts";
import type { Investigation } from "../model/change.ts";
import { isPrerelease, isVersion } from "../model/version.ts";
import { loadModel } from "../readers/load.ts";
import { affectedFiles } from "../report/affected.ts";
import { renderInvestigation } from "../report/investigation/markdown.ts";
import type { Reported } from "../report/investigation/summary.ts";
import { renderJson } from "../report/json.ts";
import { renderText } from "../report/terminal.ts";
import { chooseUpstream } from "../upstreams/choose.ts";
import { tokenFitForUpstream, type Upstream } from "../upstreams/upstream.ts";
import { terminalLog } from "./terminal.ts";

export interface DiffOptions {
  format: "text" | "markdown" | "json";
  failOn?: "breaking" | "warning" | "affected";
  /** A repository to search for the files that the changes affect. */
  repo?: string;
  upstreamDir?: string;
  full?: boolean;
  config?: string;
  model?: string;
}

/** Prints what changed between two releases, files or folders, and returns the exit status. */
export async function diff(from: string, to: string, options: DiffOptions): Promise<number> {
  const { failOn, repo } = options;
  if (failOn === "affected" && repo === undefined) {
    throw new UserError("`--fail-on affected` needs a repository to search. Add `--repo .`, or another folder.");
  }
  const config = await chosenModel(options, to);
  const token = tokenFitForUpstream(process.env.GITHUB_TOKEN);
  const upstream = chooseUpstream({ directory: options.upstreamDir, token }, terminalLog, config?.upstream);
  const compared = investigate(await open(from, upstream), await open(to, upstream), config?.severity);
  const investigation = await withKeps(compared, (gates) => upstream.keps?.(gates));
  const report = {
    ...investigation,
    affected: repo === undefined ? undefined : await search(repo, investigation, config),
  };
  console.log(render(report, options));
  return failOn && FAILS[failOn](report) ? 1 : 0;
}

const FAILS: Record<NonNullable<DiffOptions["failOn"]>, (report: Reported) => boolean> = {
  breaking: breaksAnything,
  warning: ({ changes }) => changes.some(({ severity }) => severity !== "info"),
  affected: ({ affected }) => affected !== undefined && affectedFiles(affected).length > 0,
};

async function search(root: string, investigation: Investigation, config: Config | undefined) {
  const [{ findAffected }, { gitIn }] = await Promise.all([import("../affected/search.ts"), import("../git/git.ts")]);
  return findAffected({ root, git: gitIn(root) }, investigation, config?.affected || {});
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

function render(investigation: Reported, { format, full }: DiffOptions): string {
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
