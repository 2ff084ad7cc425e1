import { fillTemplate } from "../config/template.ts";
import type { BranchTip } from "../git/remote.ts";
import { refuseWorkflowFiles } from "../github/preflight.ts";
import { changesStructure } from "../model/change.ts";
import { minorOf } from "../model/version.ts";
import type { Pull } from "../plan/observed.ts";
import type { Upgrade } from "../plan/plan.ts";
import { compareReleases } from "../regenerate/job.ts";
import { withRecord } from "../report/pull-body.ts";
import { type ReleaseFacts, releaseFacts } from "../upstreams/kubernetes/facts.ts";
import type { Run } from "./run.ts";

export interface ConfirmedUpgrade extends Upgrade {
  /** Absent for a patch, which has no issue. */
  release?: ReleaseFacts;
  /** A patch with no pull request that turned out to change no structure. */
  isQuiet?: boolean;
}

/** Settles what the plan could not know without downloads and git, and checks all that can be checked before the steps. */
export async function confirm(run: Run, planned: Upgrade): Promise<ConfirmedUpgrade> {
  const { upstream, situation, issues } = run;
  const minor = minorOf(planned.version);
  const release = planned.isPatch
    ? undefined
    : await releaseFacts(upstream, minor, situation.releases, issues.get(minor)?.record);
  const record = planned.pull?.state === "open" ? planned.pull.record : undefined;

  let work = await compared(run, planned);
  const codeName = release?.announcement?.codeName;
  if (work.do === "nothing" && record && codeName && codeName !== record.codeName)
    work = { do: "regenerate", because: "the release has its name" };
  if (work.do === "regenerate" && !(await mayPropose(run, planned))) work = { do: "hold" };

  const version = work.do === "regenerate" ? planned.version : (record?.to ?? planned.version);
  return { ...planned, version, work, release, isQuiet: work.do === "nothing" && !record };
}

async function compared(run: Run, { work, version, pull }: Upgrade): Promise<Upgrade["work"]> {
  if (work.do !== "compare") return work;
  const { changes } = await compareReleases(run, work.since, version);
  if (changesStructure(changes)) return { do: "regenerate", because: `v${version} changes the API's structure` };
  run.log.info(`v${version} changes no structure.`);
  if (pull?.state === "open" && pull.record) {
    const { writer } = run.repository;
    const current = await writer.rereadPull(pull);
    await writer.updatePull(current, {
      title: current.title,
      body: withRecord(current.body, { ...pull.record, quietPatch: version }),
    });
  }
  return { do: "nothing" };
}

async function mayPropose({ config, repository }: Run, { branch, pull, version }: Upgrade): Promise<boolean> {
  if (!mayOverwrite(await repository.remote.tipOf(branch), pull)) return false;
  const files = [...config.pins.map(({ file }) => file), fillTemplate(config.schema.path ?? "", { version })];
  if (!config.pullRequest.workflowFiles) refuseWorkflowFiles(files);
  await repository.writer.checkCanPropose(branch);
  return true;
}

/** A branch may be replaced when it holds only the bot's untouched work, or only what has been merged. */
export function mayOverwrite(tip: BranchTip | undefined, pull: Pull | undefined): boolean {
  return !tip || tip.result !== undefined || (pull?.state === "merged" && pull.head === tip.commit);
}
