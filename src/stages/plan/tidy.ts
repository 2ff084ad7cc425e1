import type { Decision } from "../../decide/decision.ts";
import type { Issue } from "../../forge/forge.ts";
import { minorOf } from "../../model/version.ts";
import { hasOpenTasks, notProposed, passedOver, upgradedByPeople } from "../../report/issue.ts";
import type { Planning } from "../posts/announce.ts";
import { withdraw } from "../posts/withdraw.ts";

/** Closes the bot's pull requests that have been overtaken, and the issues that are done. */
export async function tidy(run: Planning, { withdrawals, reached }: Decision): Promise<void> {
  for (const withdrawal of withdrawals) await withdraw(run, run.issues, withdrawal);
  for (const { minor, wasMerged } of reached) await finish(run, minor, wasMerged);
}

async function finish({ editor, issues, facts }: Planning, minor: string, wasMerged: boolean): Promise<void> {
  const record = issues.get(minor)?.record;
  const isTicked = record?.lines.model?.some(([, , ticked]) => ticked);
  const isPassedOver = !wasMerged && minor !== minorOf(facts.pinned);
  // What was ticked for a pull request that never landed was not done.
  const undone = wasMerged ? {} : notProposed(editor?.tasks ?? []);
  const news = isPassedOver ? passedOver() : upgradedByPeople();
  const state = ({ state, body }: Issue) => {
    // A person who reopened it wants it open.
    if (state !== "open" && !(state === "reopened" && record?.reopened)) return undefined;
    if (!hasOpenTasks(body)) return "closed";
    return isPassedOver && record?.title ? "declined" : undefined;
  };
  await issues.revise(minor, { sections: wasMerged && isTicked ? {} : { ...undone, ...news }, state });
}
