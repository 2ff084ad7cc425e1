import { keepComment } from "../github/comments.ts";
import { minorOf } from "../model/version.ts";
import type { Issue, Pull } from "../plan/observed.ts";
import { withRecord } from "../report/pull-body.ts";
import { issueReference, mayClose } from "../report/pull-request.ts";
import type { ConfirmedUpgrade } from "./confirm.ts";
import type { Outcome, Run } from "./run.ts";

/** People have taken the branch over. Says so once, on the pull request or, without one, on the issue. */
export async function hold(
  { config, issues, repository }: Run,
  { branch, pull, release, version }: ConfirmedUpgrade,
): Promise<Outcome> {
  const open = pull?.state === "open" ? pull : undefined;
  const on = open?.number ?? (release && issues.get(release.minor)?.number);
  const handBack = open
    ? `close this pull request, delete the branch, and run the workflow with \`force\` and the version ${minorOf(version)}`
    : "delete the branch";
  const text = `People have taken over the branch \`${branch}\`, so the bot no longer pushes to it. To have it start afresh, ${handBack}.`;
  if (on !== undefined) await keepComment(repository, { on, id: config.id, topic: "held", text });
  return { result: "held", explanation: text, pull: open?.number, breaking: open?.record?.breaking };
}

/** The pull request's edits are as current as they can be. */
export async function leaveInReview(run: Run, { pull, release }: ConfirmedUpgrade): Promise<Outcome> {
  const { log, issues } = run;
  const issue = release && issues.get(release.minor);
  if (pull && issue) await followTheBoxes(run, pull, issue);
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

/** People add and tick boxes during the review, and a merge must not close an issue that has work left. */
async function followTheBoxes({ repository: { writer } }: Run, pull: Pull, issue: Issue): Promise<void> {
  const closes = mayClose(issue.body, pull.record?.failedAt !== undefined);
  if (closes === pull.record?.closes) return;
  const current = await writer.rereadPull(pull);
  if (!current.record) return;
  const text = current.body.replace(issueReference(issue.number, !closes), issueReference(issue.number, closes));
  await writer.updatePull(current, { title: current.title, body: withRecord(text, { ...current.record, closes }) });
}
