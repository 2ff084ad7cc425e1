import { planJob, publishJob, regenerateJob } from "../../src/action/stages.ts";
import { UserError } from "../../src/errors.ts";
import { scratch } from "./scratch.ts";

/** The three jobs of one run of a memory world, in this process. `event` is a comment that started the run. */
export function jobsOf(world, { event, workspace, force = false } = {}) {
  const handover = scratch();
  const comment = event && { ...event.comment, author: event.comment.user.login, pull: event.issue.number };
  const request = { trigger: "schedule", force, comment };

  async function job(work) {
    const run = await world.setUp({ workspace });
    const outcome = await work(run).catch((error) => {
      if (!(error instanceof UserError)) throw error;
      return { result: "failed", explanation: error.message };
    });
    return { ...outcome, writes: run.forge.writes };
  }

  return {
    handover,
    plan: () => job((run) => planJob(run, request, handover)),
    regenerate: () => job((run) => regenerateJob(run, handover)),
    publish: () => job((run) => publishJob(run, request, handover)),
  };
}
