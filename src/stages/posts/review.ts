import { commandList } from "../../decide/commands.ts";
import type { Target } from "../../decide/decision.ts";
import type { UpgradePull } from "../../decide/observed.ts";
import type { Issue, Pull } from "../../forge/forge.ts";
import { ifAny, union } from "../../lists.ts";
import { withRecord } from "../../report/pull-body.ts";
import { mayClose, withLinks } from "../../report/pull-request.ts";
import type { Verdict } from "../values.ts";
import type { Run } from "../workspace.ts";
import { keepComment } from "./comments.ts";
import { rereadPull } from "./find-pulls.ts";

export const RETRY_ADVICE = "It is tried again weekly, or now if you run the workflow by hand.";

/** People have taken the branch over. Says so once, on the pull request or, without one, on the issue. */
export async function hold(run: Run, target: Pick<Target, "branch" | "pull">, issue?: Issue): Promise<Verdict> {
  const { branch, pull } = target;
  const open = pull?.state === "open" ? pull : undefined;
  const on = open ?? issue;
  const stop = `People have taken over the branch \`${branch}\`, so the bot no longer pushes to it`;
  const explanation = open ? `${stop} unless it is asked to.` : `${stop}. To have it start afresh, delete the branch.`;
  const text = open ? `${explanation}\n\n${commandList()}` : explanation;
  if (on) await keepComment(run, on.number, "held", text);
  if (open?.record) await touchUp(run, open, { issue });
  return { result: "held", explanation, pull: open?.number };
}

/** For a pull request that needs no rebuild. `investigationUrl` is given when the investigation was posted anew. */
export async function leaveInReview(
  run: Run,
  { pull, work }: Target,
  issue?: Issue,
  investigationUrl?: string,
): Promise<Verdict> {
  const quietPatch = work.do === "wait" ? work.quietPatch : undefined;
  if (pull) await touchUp(run, pull, { issue, investigationUrl, quietPatch });
  const day = pull?.record?.failedAt?.slice(0, 10);
  if (day) run.log.warn(`A step failed for #${pull?.number} on ${day}. ${RETRY_ADVICE}`);
  const explanation = `The pull request #${pull?.number} is waiting for review.`;
  return { result: "unchanged", explanation, pull: pull?.number };
}

/** Adds the configured labels that the bot has not added before. Resolves to all that it has added. */
export async function addNewLabels(
  { forge, config }: Run,
  pull: Pull,
  added: string[] = [],
): Promise<string[] | undefined> {
  const { labels } = config.pullRequest;
  const missing = labels.filter((label) => !added.includes(label) && !pull.labels.includes(label));
  if (missing.length > 0) await forge.addLabels(pull, missing);
  return ifAny(union(added, labels));
}

interface News {
  issue?: Issue;
  investigationUrl?: string;
  quietPatch?: string;
}

/** Updates what needs no rebuild: labels, links, and whether a merge closes the issue, which depends on its boxes. */
async function touchUp(run: Run, pull: UpgradePull, { issue, investigationUrl, quietPatch }: News): Promise<void> {
  const labels = await addNewLabels(run, pull, pull.record?.labels);
  const revised = ({ body, record }: UpgradePull) => {
    if (!record) return body;
    const closes = issue ? mayClose(issue.body, record.failedAt !== undefined) : record.closes;
    const text = withLinks(body, issue && { number: issue.number, closes: closes === true }, investigationUrl);
    const news = { closes, labels, quietPatch: quietPatch ?? record.quietPatch };
    const isSame = closes === record.closes && !quietPatch && labels?.join() === record.labels?.join();
    return isSame && !investigationUrl ? body : withRecord(text, { ...record, ...news });
  };
  if (revised(pull) === pull.body) return;
  const current = await rereadPull(run.forge, pull);
  await run.forge.updatePull(current, { title: current.title, body: revised(current) });
}
