import type { Command } from "../decide/commands.ts";
import { describeError } from "../errors.ts";
import { prose } from "../markdown.ts";
import type { Investigation } from "../model/change.ts";
import type { Regeneration } from "../model/regeneration.ts";
import { plan } from "./plan/plan.ts";
import { acceptCommand, reply, replyWithFailure } from "./posts/commands.ts";
import { publish } from "./publish/publish.ts";
import { regenerate } from "./regenerate/regenerate.ts";
import type { Outcome, Request, Upgrade } from "./values.ts";
import type { Run } from "./workspace.ts";

export interface Finished {
  outcome: Outcome;
  regeneration?: Regeneration;
  /** What ended the run after its plan was carried out. The outcome still names the issues that were opened. */
  error?: unknown;
}

type SecondStage = (upgrade: Upgrade, investigation?: Investigation) => Promise<Regeneration>;

/**
 * All three stages. Each skips what is done, so a run finishes what an earlier one left.
 * `regenerated` stands in for the second stage where another job has run that.
 */
export async function runStages(
  run: Run,
  request: Request,
  command?: Command,
  regenerated: SecondStage = (upgrade, investigation) => regenerate(run, upgrade, investigation),
): Promise<Finished> {
  const { outcome, upgrade } = await plan(run, request, command);
  if (!upgrade) return { outcome };
  try {
    const made = await regenerated(upgrade, outcome.investigation);
    // Added here, where a handover cannot drop them.
    const regeneration = { ...made, followUps: [...(upgrade.followUps ?? []), ...made.followUps] };
    const verdict = await publish(run, upgrade, regeneration, outcome.investigation);
    return { outcome: { ...outcome, ...verdict }, regeneration };
  } catch (error) {
    return { outcome: { ...outcome, result: "failed", explanation: describeError(error) }, error };
  }
}

/** Does a job's work, with the command that started the run if there is one. However the work ends, a command gets one reply. */
export async function answering(
  run: Run,
  { comment }: Request,
  work: (command?: Command) => Promise<Finished>,
): Promise<Finished> {
  if (!comment) return work();
  const command = await acceptCommand(run, comment);
  if ("result" in command) return { outcome: command };

  // A failure to reply is ignored, so that it does not hide the original error.
  const apologise = () => replyWithFailure(run, command).catch(() => {});
  const acknowledged = comment.isAcknowledged ? Promise.resolve() : run.forge.acknowledge(comment.id);
  const finished = await acknowledged
    .then(() => work(command))
    .catch(async (error) => {
      await apologise();
      throw error;
    });
  const { outcome, regeneration, error } = finished;
  // The publish job answers for work that is handed on.
  if (outcome.result === "planned") return finished;
  const text = regeneration
    ? prose(outcome.explanation)
    : `There is nothing to ${command.name}. ${outcome.explanation}`;
  // People go on to mend a failed build, and a re-run of `recreate` would take their new commits off the branch.
  const mayBeRerun = outcome.result === "failed" && command.name === "refresh";
  await (error ? apologise() : reply(run, command, text, { pending: mayBeRerun || undefined }));
  return finished;
}
