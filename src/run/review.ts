import type { Issue } from "../forge/forge.ts";
import { minorOf } from "../model/version.ts";
import type { Target } from "../plan/decision.ts";
import type { UpgradePull } from "../plan/observed.ts";
import { withRecord } from "../report/pull-body.ts";
import { issueReference, mayClose } from "../report/pull-request.ts";
import { keepComment } from "./comments.ts";
import { rereadPull } from "./find-pulls.ts";
import type { Run } from "./project.ts";
import type { Verdict } from "./values.ts";

/** People have taken the branch over. Says so once, on the pull request or, without one, on the issue. */
export async function hold(run: Run, target: Omit<Target, "work">, issue?: Issue): Promise<Verdict> {
  const { branch, pull, version } = target;
  const open = pull?.state === "open" ? pull : undefined;
  const on = open ?? issue;
  const handBack = open
    ? `close this pull request, delete the branch, and run the workflow with \`force\` and the version ${minorOf(version)}`
    : "delete the branch";
  const text = `People have taken over the branch \`${branch}\`, so the bot no longer pushes to it. To have it start afresh, ${handBack}.`;
  if (on) await keepComment(run, on.number, "held", text);
  return { result: "held", explanation: text, pull: open?.number };
}

/** The pull request's edits are as current as they can be. */
export async function leaveInReview(run: Run, { pull, work }: Target, issue: Issue | undefined): Promise<Verdict> {
  if (pull) await updateRecord(run, pull, issue, work.do === "wait" ? work.quietPatch : undefined);
  const day = pull?.record?.failedAt?.slice(0, 10);
  const retry = "It is tried again weekly, or now if you run the workflow by hand.";
  if (day) run.log.warn(`A step failed for #${pull?.number} on ${day}. ${retry}`);
  const explanation = `The pull request #${pull?.number} is waiting for review.`;
  return { result: "unchanged", explanation, pull: pull?.number };
}

/** People add and tick boxes during the review, and a merge must not close an issue that has work left. */
async function updateRecord({ forge }: Run, pull: UpgradePull, issue?: Issue, quietPatch?: string): Promise<void> {
  const closes = issue !== undefined && mayClose(issue.body, pull.record?.failedAt !== undefined);
  if ((!issue || closes === pull.record?.closes) && !quietPatch) return;
  const { title, body, record } = await rereadPull(forge, pull);
  if (!record) return;
  const text = issue ? body.replace(issueReference(issue.number, !closes), issueReference(issue.number, closes)) : body;
  const news = { ...(issue && { closes }), ...(quietPatch && { quietPatch }) };
  await forge.updatePull(pull, { title, body: withRecord(text, { ...record, ...news }) });
}
