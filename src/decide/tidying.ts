import { isNewer, isPatchUpgrade, minorOf } from "../model/version.ts";
import { type Decision, type Facts, minorBranch, type Target, type Withdrawal } from "./decision.ts";
import type { Lookup, UpgradePull } from "./observed.ts";
import { whyGone, whyOutdated } from "./releases.ts";

type Tidying = Pick<Decision, "withdrawals" | "replaced" | "notices" | "reached">;

/** What becomes of the open posts. A command's run may overlap any other run, so it keeps to its own pull request. */
export function decideTidying(facts: Facts, target: Target | undefined, lookup: Lookup): Tidying {
  const { id, pinned, command } = facts;
  const tidying: Tidying = { withdrawals: [], replaced: [], notices: [], reached: [] };
  for (const pull of lookup.openPulls().filter(({ branch }) => !command || branch === command.branch)) {
    const reason = whyObsolete(pull, facts, target);
    const outdated = pull.record && whyOutdated(pull.record, facts, lookup);
    if (reason) tidying.withdrawals.push({ pull, reason });
    else if (target && target.branch !== pull.branch && !pull.isTakenOver) {
      const replaced: Withdrawal = { pull, reason: `the upgrade to v${target.version} takes its place` };
      (target.pull?.state === "open" ? tidying.withdrawals : tidying.replaced).push(replaced);
    } else if (outdated) tidying.notices.push({ pull, reason: outdated });
  }
  for (const { record } of command ? [] : lookup.openIssues()) {
    if (!record || isNewer(record.minor, pinned)) continue;
    const wasMerged = lookup.get("pull", minorBranch(id, record.minor))?.state === "merged";
    tidying.reached.push({ minor: record.minor, wasMerged });
  }
  return tidying;
}

/** Why the pull request is closed whether or not another takes its place. */
function whyObsolete(pull: UpgradePull, facts: Facts, target: Target | undefined): string | undefined {
  if (isOvertaken(pull, facts)) return `the model is already at v${facts.pinned}`;
  if (pull.isTakenOver || !pull.record || target?.branch === pull.branch) return undefined;
  return whyGone(pull.record, facts);
}

/** Whether people have made the upgrade of this open, untouched pull request themselves. */
export function isOvertaken(
  { state, isTakenOver, record }: UpgradePull,
  { pinned, pinsOnlyMinor, missingPatches }: Facts,
): boolean {
  if (state !== "open" || isTakenOver || !record) return false;
  if (record.patches && isPatchUpgrade(record.from, record.to) && minorOf(record.to) === minorOf(pinned))
    return !missingPatches?.length && (pinsOnlyMinor || !isNewer(record.to, pinned));
  return !isNewer(isPatchUpgrade(record.from, record.to) ? record.to : minorOf(record.to), pinned);
}
