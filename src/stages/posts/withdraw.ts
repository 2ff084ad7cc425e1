import type { Withdrawal } from "../../decide/decision.ts";
import { UserError } from "../../errors.ts";
import type { Pull } from "../../forge/forge.ts";
import { minorOf } from "../../model/version.ts";
import type { PullRecord } from "../../records/records.ts";
import { notProposed } from "../../report/issue.ts";
import { withRecord } from "../../report/pull-body.ts";
import type { Upgrade } from "../values.ts";
import type { Run } from "../workspace.ts";
import { keepComment } from "./comments.ts";
import { IssueFinder } from "./find-issues.ts";
import { rereadPull, unfinishedWithdrawals } from "./find-pulls.ts";
import { TrackingIssues } from "./tracking-issues.ts";

/** Closes the pull requests that the upgrade replaces. Call it once the upgrade's own is open. */
export async function closeReplaced(run: Run, { replaces = [] }: Upgrade): Promise<void> {
  for (const withdrawal of replaces) {
    const { record } = withdrawal.pull;
    const minor = minorOf(record?.to ?? "");
    const issue = record?.issue
      ? await new IssueFinder(run.forge, run.config).numbered(record.issue, minor)
      : undefined;
    await withdraw(run, new TrackingIssues(run, new Map([[minor, issue]])), withdrawal);
  }
}

/** Closes a pull request of the bot's and deletes its branch, unless people have touched it since it was observed. */
export async function withdraw(run: Run, issues: TrackingIssues, { pull, reason }: Withdrawal): Promise<void> {
  const { forge, editor, log } = run;
  const current = await rereadPull(forge, pull);
  const { record } = current;
  if (!record || current.state !== "open" || current.head !== pull.head) return;
  log.info(`Closing #${pull.number}: ${reason}.`);
  const minor = minorOf(record.to);
  if (record.issue && issues.get(minor)?.number === record.issue)
    await issues.revise(minor, { sections: notProposed(editor?.tasks ?? []) });
  await keepComment(run, pull.number, "withdrawn", `Closing this, as ${reason}.`);
  // `unfinished` stays set until the branch is deleted, so that a later run can finish if this one dies.
  const withdrawn = { ...record, commit: pull.head, withdrawn: true };
  const body = withRecord(current.body, { ...withdrawn, unfinished: true });
  await forge.updatePull(current, { title: current.title, body, state: "closed" });
  await deleteBranch(run, { ...current, body }, withdrawn);
}

/** Deletes the branches that a run left when it died during a withdrawal, except those that are `inUse` again. */
export async function finishWithdrawals(run: Run, inUse: string[]): Promise<void> {
  for (const { pull, record } of await unfinishedWithdrawals(run.forge, run.config.id))
    await (inUse.includes(pull.branch) ? markFinished(run, pull, record) : deleteBranch(run, pull, record));
}

async function deleteBranch(run: Run, pull: Pull, record: PullRecord): Promise<void> {
  try {
    await run.forge.deleteBranch(pull.branch, record.commit);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return run.log.warn(`Going on without deleting the branch ${pull.branch}. ${error.message}`);
  }
  await markFinished(run, pull, record);
}

/** A branch that a person restores after this is left alone. */
function markFinished({ forge }: Run, pull: Pull, record: PullRecord): Promise<void> {
  return forge.updatePull(pull, {
    title: pull.title,
    body: withRecord(pull.body, { ...record, unfinished: undefined }),
  });
}
