import { loadModel } from "../api/load.ts";
import { isBreaking } from "../diff/change.ts";
import { investigate } from "../diff/investigate.ts";
import { BODY_LIMIT } from "../report/fit.ts";
import { renderInvestigation } from "../report/investigation/markdown.ts";
import { renderJson } from "../report/json.ts";
import { renderText } from "../report/terminal.ts";

export interface DiffOptions {
  format: "text" | "markdown" | "json";
  failOn?: "breaking";
  upstreamDir?: string;
  full?: boolean;
}

/** Prints what changed between two spec files, and returns the exit status. */
export async function diff(from: string, to: string, options: DiffOptions): Promise<number> {
  const load = (file: string) => loadModel({ version: file, specFile: file });
  const investigation = investigate(await load(from), await load(to));
  const budget = options.full ? undefined : { limit: BODY_LIMIT, seeAlso: "Add `--full` to see all." };
  const render = {
    text: () => renderText(investigation),
    markdown: () => renderInvestigation(investigation, { budget }),
    json: () => renderJson(investigation),
  };
  console.log(render[options.format]());
  return options.failOn && isBreaking(investigation.changes) ? 1 : 0;
}
