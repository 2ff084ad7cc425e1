import type { Decision, Target } from "../../decide/decision.ts";
import type { Observed } from "../../decide/observed.ts";
import { digest } from "../../digest.ts";
import type { Issue } from "../../forge/forge.ts";
import { minorOf } from "../../model/version.ts";
import { hasOpenTasks, notProposed, passedOver, upgradedByPeople } from "../../report/issue.ts";
import type { Planning } from "../posts/announce.ts";
import { keepComment } from "../posts/comments.ts";
import { finishWithdrawals, withdraw } from "../posts/withdraw.ts";

/** Closes the pull requests that are obsolete and the issues that are done, and says when a release has changed. */
export async function tidy(run: Planning, decision: Decision, observed: Observed): Promise<void> {
  const { target, withdrawals, notices, reached } = decision;
  const open = [...observed.pull.values()].filter((pull) => pull?.state === "open");
  await finishWithdrawals(
    run,
    [target, ...open].flatMap((user) => user?.branch ?? []),
  );
  for (const withdrawal of withdrawals) await withdraw(run, run.issues, withdrawal);
  for (const notice of notices) await tell(run, notice, target);
  for (const { minor, wasMerged } of reached) await finish(run, minor, wasMerged);
}

async function tell(run: Planning, { pull, reason }: Decision["notices"][number], target?: Target): Promise<void> {
  const isRefreshed = target?.branch === pull.branch && target.work.do === "regenerate";
  const text = isRefreshed ? `Refreshing this, as ${reason}.` : `Do not merge this as it is, as ${reason}.`;
  await keepComment(run, pull.number, `upstream ${digest(reason + pull.record?.revision)}`, text);
}

async function finish({ editor, issues, facts }: Planning, minor: string, wasMerged: boolean): Promise<void> {
  const record = issues.get(minor)?.record;
  const isTicked = record?.lines.model?.some(([, , ticked]) => ticked);
  const isPassedOver = !wasMerged && minor !== minorOf(facts.pinned);
  // The boxes that the bot ticked for a pull request that was never merged are cleared.
  const undone = wasMerged ? {} : notProposed(editor?.tasks ?? []);
  const news = isPassedOver ? passedOver() : upgradedByPeople();
  const state = ({ state, body }: Issue) => {
    // An issue that a person reopened stays open.
    if (state !== "open" && !(state === "reopened" && record?.reopened)) return undefined;
    if (!hasOpenTasks(body)) return "closed";
    return isPassedOver && record?.title ? "declined" : undefined;
  };
  await issues.revise(minor, { sections: wasMerged && isTicked ? {} : { ...undone, ...news }, state });
}
