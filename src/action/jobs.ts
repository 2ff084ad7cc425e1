import { committedPin } from "../checkout/committed.ts";
import { chooseModels } from "../config/choose-models.ts";
import { loadModels } from "../config/load.ts";
import type { Config } from "../config/schema.ts";
import { dryRunForge } from "../forge/dry-run.ts";
import type { Forge } from "../forge/forge.ts";
import { openForge, openReviewForge } from "../forge/github/choose.ts";
import { connect } from "../forge/github/client.ts";
import { Remote } from "../git/remote.ts";
import { WorkingTree } from "../git/working-tree.ts";
import type { Log } from "../log.ts";
import type { ReportFolder } from "../report/report-folder.ts";
import { openReview } from "../stages/review/base.ts";
import { review } from "../stages/review/review.ts";
import type { Outcome } from "../stages/values.ts";
import type { Run, Workspace } from "../stages/workspace.ts";
import { type ActionSettings, readPullEvent } from "./inputs.ts";
import { allStages, planJob, publishJob, regenerateJob } from "./stages.ts";

/** What the `stage` input chooses: the models to work on, and what to do for each. */
interface Job {
  tree: WorkingTree;
  models: Config[];
  run(workspace: Workspace, reports: ReportFolder): Promise<Outcome>;
}

const POSTING_STAGES = { all: allStages, plan: planJob, publish: publishJob };

export async function openJob(settings: ActionSettings, log: Log): Promise<Job> {
  const { stage, root, configFile, model, handover, address, request } = settings;
  if (stage === "review") return reviewJob(settings, log);
  const models = chooseModels(loadModels(root, configFile, root), { model, version: request.version });
  const tree = await openCheckout(root);
  // The regenerate job never connects to GitHub.
  if (stage === "regenerate") return { tree, models, run: (workspace) => regenerateJob(workspace, handover) };
  const [client, remote] = [connect(address, log), new Remote(tree, address)];
  const run: Job["run"] = (workspace, reports) => {
    const { config } = workspace;
    const model = { configFile, pinAt: (commit: string) => committedPin(tree, config.pins, commit) };
    const forge = openForge(client, { tree, remote, config, model }, log);
    return POSTING_STAGES[stage](asRun(workspace, forge, reports, settings), request, handover);
  };
  return { tree, models, run };
}

async function reviewJob(settings: ActionSettings, log: Log): Promise<Job> {
  const { root, configFile, model, address } = settings;
  const event = readPullEvent();
  const tree = await openCheckout(root);
  const forge = openReviewForge(connect(address, log), { tree, remote: new Remote(tree, address) }, log);
  const underReview = await openReview(forge, tree, configFile, event);
  return {
    tree,
    models: underReview.models.length > 0 ? chooseModels(underReview.models, { model }) : [],
    run: (workspace, reports) => review(asRun(workspace, forge, reports, settings), underReview),
  };
}

/** In a container the checkout belongs to another user, and actions/checkout vouches for it only during its own step. */
function openCheckout(root: string): Promise<WorkingTree> {
  return WorkingTree.open(root, { config: [["safe.directory", root]] });
}

function asRun(workspace: Workspace, github: Forge, reports: ReportFolder, settings: ActionSettings): Run {
  const { isDryRun, program, runUrl } = settings;
  const forge = isDryRun ? dryRunForge(workspace.log, github) : github;
  return { ...workspace, forge, reports, now: new Date(), program, runUrl, takesCommands: true };
}
