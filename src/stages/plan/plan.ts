import { fillTemplate } from "../../config/template.ts";
import type { Command } from "../../decide/commands.ts";
import type { Facts, Target } from "../../decide/decision.ts";
import { pinFilesOf } from "../../pins/files.ts";
import { movePins } from "../../pins/pins.ts";
import { announceNext, announceTarget, preview } from "../posts/announce.ts";
import { TrackingIssues } from "../posts/tracking-issues.ts";
import type { Plan, Request } from "../values.ts";
import { refuseWorkflowFiles } from "../workflow-files.ts";
import type { Run } from "../workspace.ts";
import { observeAndDecide } from "./observe.ts";
import { actOnTarget } from "./target.ts";
import { tidy } from "./tidy.ts";
import { watch } from "./watch.ts";

/** The first stage: watch, observe, decide, investigate, announce. It runs none of the repository's code. */
export async function plan(run: Run, request: Request, command?: Command): Promise<Plan> {
  const { facts, decision, observed } = await observeAndDecide(run, await watch(run, request, command));
  const { target, upcoming, otherwise } = decision;
  if (target?.work.do === "regenerate") await checkCanPropose(run, target, facts);

  const planning = { ...run, facts, issues: new TrackingIssues(run, observed.issue) };
  const announced = target && (await announceTarget(planning, target));
  const next = upcoming && facts.hasIssues ? await announceNext(planning, upcoming, target) : undefined;
  await tidy(planning, decision, observed);
  const { verdict = otherwise, upgrade } = target ? await actOnTarget(planning, target, request, announced) : {};
  const final = upcoming?.preview ? await preview(planning, upcoming, next, verdict) : verdict;
  return {
    outcome: { ...final, pinned: facts.pinned, nextIssue: next?.number },
    upgrade: upgrade && { ...upgrade, replaces: decision.replaced },
  };
}

/** Finds what would stop the pull request before the steps take an hour, and before anything is posted. */
async function checkCanPropose(run: Run, { branch, version }: Target, { releases }: Facts): Promise<void> {
  const { config, tree, upstream } = run;
  const { edits } = movePins(config, await pinFilesOf(tree), version, { name: upstream.name, releases });
  const schemaPath = fillTemplate(config.schema.path ?? "", { version });
  refuseWorkflowFiles(config, [...edits.map(({ path }) => path), schemaPath]);
  await run.schema.check();
  await run.forge.checkCanPropose(branch);
}
