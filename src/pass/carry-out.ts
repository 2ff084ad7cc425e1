import { isBreaking } from "../model/change.ts";
import { type Job, prepareJob } from "../regenerate/job.ts";
import { type Regeneration, regenerate } from "../regenerate/regenerate.ts";
import { announceRelease, postInvestigation } from "./announce.ts";
import type { ConfirmedUpgrade } from "./confirm.ts";
import { propose } from "./propose.ts";
import { hold, leaveInReview } from "./rest.ts";
import type { Outcome, Run } from "./run.ts";

export interface AnnouncedUpgrade {
  upgrade: ConfirmedUpgrade;
  job?: Job;
  issue?: number;
  investigationUrl?: string;
}

/** The issue and the investigation. They come before the steps, so that they survive a failing generator. */
export async function investigateAndAnnounce(run: Run, upgrade: ConfirmedUpgrade): Promise<AnnouncedUpgrade> {
  const { version, release, work } = upgrade;
  const isMissing = release && run.issues.get(release.minor)?.record?.investigated?.to !== version;
  const job = work.do === "regenerate" || isMissing ? await prepareJob(run, run.situation.pinned, version) : undefined;
  if (job) run.reports.writeInvestigation(job);
  const issue = release && (await announceRelease(run, release));
  const investigationUrl = issue && job && (await postInvestigation(run, issue, job));
  return { upgrade, job, issue: issue?.number || undefined, investigationUrl };
}

export async function regenerateAndPropose(run: Run, announced: AnnouncedUpgrade): Promise<Outcome> {
  const { upgrade, job, issue } = announced;
  const { work, version, branch } = upgrade;
  const facts = { version, branch, issue, job, ...(job && { breaking: isBreaking(job.investigation.changes) }) };
  if (work.do === "hold") return { ...(await hold(run, upgrade)), ...facts };
  if (work.do !== "regenerate" || !job) return { ...(await leaveInReview(run, upgrade)), ...facts };
  run.log.info(`Regenerating the model, as ${work.because}.`);
  const result = await regenerateAside(run, job, announced);
  const outcome = await propose(run, { ...announced, job, result });
  const tracking = upgrade.release && run.issues.get(upgrade.release.minor);
  if (tracking) run.reports.writePost("issue.md", tracking.title, tracking.body);
  return { ...outcome, ...facts };
}

/** Leaves the checkout as it was found, so that later steps, or the bot for a second model, start from a clean one. */
async function regenerateAside(run: Run, job: Job, { upgrade, issue }: AnnouncedUpgrade): Promise<Regeneration> {
  const { tree } = run.repository;
  const before = await tree.snapshot();
  try {
    return await regenerate(run, job, { tree, before, issue, codeName: upgrade.release?.announcement?.codeName });
  } finally {
    await tree.restore(before);
  }
}
