import { keepComment } from "../github/comments.ts";
import { minorOf } from "../model/version.ts";
import type { Issue } from "../plan/observed.ts";
import type { Plan } from "../plan/plan.ts";
import { hasOpenTasks, notProposed, passedOver, upgradedByPeople } from "../report/issue.ts";
import { withRecord } from "../report/pull-body.ts";
import type { Run } from "./run.ts";

/** Closes the bot's pull requests that have been overtaken, and the issues that are done. */
export async function tidy(run: Run, { withdrawals, reached }: Plan): Promise<void> {
  for (const withdrawal of withdrawals) await withdraw(run, withdrawal);
  for (const release of reached) await finish(run, release);
}

async function withdraw(
  { config, issues, repository, log }: Run,
  { pull, reason }: Plan["withdrawals"][number],
): Promise<void> {
  const current = await repository.writer.rereadPull(pull);
  const { record } = current;
  if (!record || current.state !== "open") return;
  log.info(`Closing #${pull.number}: ${reason}.`);
  const minor = minorOf(record.to);
  if (record.issue && issues.get(minor)?.number === record.issue)
    await issues.revise(minor, { sections: notProposed(config.dsl !== false) });
  await keepComment(repository, {
    on: pull.number,
    id: config.id,
    topic: "withdrawn",
    text: `Closing this, as ${reason}.`,
  });
  // Closing comes last: until then, a later run finds the pull request open and does the rest again.
  await repository.writer.updatePull(current, {
    title: current.title,
    body: withRecord(current.body, { ...record, withdrawn: true }),
    state: "closed",
  });
}

async function finish(
  { config, issues, situation }: Run,
  { minor, wasMerged }: Plan["reached"][number],
): Promise<void> {
  const record = issues.get(minor)?.record;
  const isTicked = record?.lines.model?.some(([, , ticked]) => ticked);
  const isPassedOver = !wasMerged && minor !== minorOf(situation.pinned);
  // What was ticked for a pull request that never landed was not done.
  const undone = wasMerged ? {} : notProposed(config.dsl !== false);
  const news = isPassedOver ? passedOver() : upgradedByPeople();
  const state = ({ state, body }: Issue) => {
    // A person who reopened it wants it open.
    if (state !== "open" && !(state === "reopened" && record?.reopened)) return undefined;
    if (!hasOpenTasks(body)) return "closed";
    return isPassedOver && record?.title ? "declined" : undefined;
  };
  await issues.revise(minor, { sections: wasMerged && isTicked ? {} : { ...undone, ...news }, state });
}
