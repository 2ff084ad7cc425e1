import { keepComment } from "../github/comments.ts";
import type { ConfirmedUpgrade } from "./confirm.ts";
import type { Outcome, Run } from "./run.ts";

/** People have taken the branch over. Says so once, on the pull request or, without one, on the issue. */
export async function hold(
  { config, issues, repository }: Run,
  { branch, pull, release }: ConfirmedUpgrade,
): Promise<Outcome> {
  const open = pull?.state === "open" ? pull : undefined;
  const on = open?.number ?? (release && issues.get(release.minor)?.number);
  const handBack = open
    ? "close this pull request, delete the branch and run the workflow with `force`"
    : "delete the branch";
  const text = `People have taken over the branch \`${branch}\`, so the bot no longer pushes to it. To have it start afresh, ${handBack}.`;
  if (on !== undefined) await keepComment(repository, { on, id: config.id, topic: "held", text });
  return { result: "held", explanation: text, pull: open?.number, breaking: open?.record?.breaking };
}

/** The pull request is as current as it can be. */
export function leaveInReview({ log }: Run, { pull }: ConfirmedUpgrade): Outcome {
  if (pull?.record?.failedAt) {
    log.warn(
      `A step failed for #${pull.number} on ${pull.record.failedAt.slice(0, 10)}. It is tried again weekly, or now if you run the workflow by hand.`,
    );
  }
  return {
    result: "unchanged",
    explanation: `The pull request #${pull?.number} is waiting for review.`,
    pull: pull?.number,
    breaking: pull?.record?.breaking,
  };
}
