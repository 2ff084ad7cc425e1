import { mayOverwrite } from "../../decide/work.ts";
import { breaksAnything, withRemovals } from "../../diff/breaking.ts";
import type { Investigation } from "../../model/change.ts";
import type { Regeneration } from "../../model/regeneration.ts";
import { affectedFiles } from "../../report/affected.ts";
import { announceAfterSteps } from "../posts/announce.ts";
import { rereadPull } from "../posts/find-pulls.ts";
import { titleOf } from "../posts/record.ts";
import { hold } from "../posts/review.ts";
import { closeReplaced } from "../posts/withdraw.ts";
import type { Upgrade, Verdict } from "../values.ts";
import { placeFor, type Run } from "../workspace.ts";
import { keepPull } from "./pull-request.ts";
import { pushBranch, reportVerify } from "./push.ts";

/** The third stage: commits, branch, pull request, ticks. It runs none of the repository's code. */
export async function publish(
  run: Run,
  planned: Upgrade,
  regeneration: Regeneration,
  known?: Investigation,
): Promise<Verdict> {
  const failed = regeneration.steps.some(({ phase, failure }) => phase === "generate" && failure);
  const written = { start: placeFor(run, planned).start, files: regeneration.files, failed };
  const compared = known ?? (await run.schema.compareAfterSteps(planned.from, planned.to, written));
  const upgrade = known ? planned : await announceAfterSteps(run, planned, compared);
  const { removals, affected } = regeneration;
  const investigation = { ...withRemovals(compared, removals, run.config.severity), affected };
  run.reports.writeInvestigation(investigation);
  const verdict = await propose(run, upgrade, regeneration, investigation);
  return {
    ...verdict,
    investigation,
    breaking: breaksAnything(investigation),
    affectedFiles: affected && affectedFiles(affected).length,
  };
}

async function propose(
  run: Run,
  upgrade: Upgrade,
  regeneration: Regeneration,
  investigation: Investigation,
): Promise<Verdict> {
  const { branch, takeover } = upgrade;
  const { files, failed, own, followUps } = regeneration;
  if (files.length === 0 && placeFor(run, upgrade).needsChanges) {
    const sentences = ["The upgrade changes no file that git tracks.", ...followUps.map(({ text }) => text)];
    return { result: failed || followUps.length > 0 ? "failed" : "unchanged", explanation: sentences.join(" ") };
  }

  // The steps may have taken an hour, in which people may have closed the pull request or pushed to it.
  const open = upgrade.pull?.state === "open" ? await rereadPull(run.forge, upgrade.pull) : undefined;
  if (open && open.state !== "open") {
    const result = open.state === "merged" ? "unchanged" : "declined";
    return { result, explanation: `#${open.number} was ${open.state} during this run.`, pull: open.number };
  }
  const tip = await run.forge.tipOf(branch);
  if (takeover && tip?.commit !== takeover.tip)
    return {
      result: "held",
      explanation: "The branch moved while the steps ran, so nothing was pushed. Ask again.",
      pull: open?.number,
    };
  if (!takeover && !mayOverwrite(tip, upgrade.pull)) return hold(run, upgrade, upgrade.trackingIssue);

  const title = titleOf(run, upgrade, own);
  const proposal = { upgrade, regeneration, investigation, open, title, isBreaking: breaksAnything(investigation) };
  const pushed = await pushBranch(run, proposal, tip);
  await reportVerify(run, proposal, pushed.commit);
  const verdict = await keepPull(run, proposal, pushed);
  if (verdict.pull !== undefined) await closeReplaced(run, upgrade);
  return verdict;
}
