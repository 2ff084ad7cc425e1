import { digest } from "../digest.ts";
import type { BranchTip } from "../git/remote.ts";
import { isNewer, minorOf } from "../model/version.ts";
import type { PullRecord } from "../records/records.ts";
import type { Facts, Target, Work } from "./decision.ts";
import { type Lookup, trackable, type UpgradePull } from "./observed.ts";
import { patchSince } from "./target.ts";

const RETRY_AFTER_MS = 7 * 24 * 60 * 60 * 1000;

/** What it takes to have a current pull request for the version. */
export function workFor(target: Omit<Target, "work">, facts: Facts, lookup: Lookup): Work {
  const { branch, pull } = target;
  const { command } = facts;
  if (command) {
    const tip = lookup.get("tip", branch);
    const isBuiltOn = command.name === "refresh";
    const takeover = tip && !mayOverwrite(tip, pull) ? { tip: tip.commit, isBuiltOn } : undefined;
    return { do: "regenerate", because: `\`${command.name}\` was asked for`, takeover };
  }
  const work = pull?.state === "open" ? workOnPull(pull, target, facts, lookup) : workOnBranch(target, facts, lookup);
  return work.do === "regenerate" && !mayOverwrite(lookup.get("tip", branch), pull) ? { do: "hold" } : work;
}

/** What a branch is made from. A failed one stays current only for a week, and only for scheduled runs. */
export function inputsOf({ version, release }: Omit<Target, "work">, facts: Facts): { passed: string; failed: string } {
  const { pinned, digests, missingPatches, now } = facts;
  const inputs = [pinned, version, digests, missingPatches, release?.announcement?.codeName];
  const week = Math.floor(now.getTime() / RETRY_AFTER_MS);
  return { passed: digest(JSON.stringify(inputs)), failed: digest(JSON.stringify([inputs, week])) };
}

function workOnBranch(target: Omit<Target, "work">, facts: Facts, lookup: Lookup): Work {
  const tip = lookup.get("tip", target.branch);
  const { passed, failed } = inputsOf(target, facts);
  const isCurrent = tip?.inputs === passed || (tip?.inputs === failed && facts.trigger === "schedule");
  if (!tip || !isCurrent || facts.force || wasMerged(tip, target.pull))
    return { do: "regenerate", because: `v${target.version} is out` };
  // Only the steps can tell which boxes to tick.
  const issue = target.release && trackable(lookup.get("issue", target.release.minor));
  if (!facts.opensPulls && issue && issue.record?.offered !== tip.commit)
    return { do: "regenerate", because: "an earlier run did not finish" };
  return { do: facts.opensPulls ? "open" : "offer", tip, hasFailed: tip.inputs === failed };
}

/** A branch may be replaced when it holds only the bot's untouched work, or only what has been merged. */
export function mayOverwrite(tip: BranchTip | undefined, pull: UpgradePull | undefined): boolean {
  return !tip || tip.result !== undefined || wasMerged(tip, pull);
}

export function wasMerged(tip: BranchTip, pull: UpgradePull | undefined): boolean {
  return pull?.state === "merged" && pull.head === tip.commit;
}

function workOnPull(pull: UpgradePull, { version, release }: Omit<Target, "work">, facts: Facts, lookup: Lookup): Work {
  const { record } = pull;
  if (pull.isTakenOver) return { do: "hold" };
  if (!record) return { do: "regenerate", because: "a person has opened its pull request" };
  const because = reasonToRefresh(pull, record, facts);
  if (because) return { do: "regenerate", because };
  // The changelog and the description cite its number.
  if (release && record.issue !== trackable(lookup.get("issue", minorOf(version)))?.number)
    return { do: "regenerate", because: "it has another tracking issue" };

  const isNewPatch = isNewer(version, record.quietPatch ?? record.to);
  if (isNewPatch && lookup.get("structureChanged", `${record.to}..${version}`))
    return { do: "regenerate", because: `v${version} changes the API's structure` };
  const codeName = release?.announcement?.codeName;
  if (codeName && codeName !== record.codeName) return { do: "regenerate", because: "the release has its name" };
  return { do: "wait", quietPatch: isNewPatch ? version : undefined };
}

function reasonToRefresh(pull: UpgradePull, record: PullRecord, facts: Facts): string | undefined {
  const { force, requested, pinned, digests, trigger, now } = facts;
  if (force) return "`force` is set";
  if (record.unfinished || record.commit !== pull.head) return "an earlier run did not finish";
  if (requested && requested !== record.to) return `v${requested} was asked for`;
  if (pinned !== record.from) return "the pin has moved";
  if (digests.config !== record.config) return "the configuration has changed";
  if (pull.hasConflicts) return "the pull request has a conflict";
  if (digests.changelog !== record.changelog) return "the changelog's section has been released";
  const patch = patchSince(pull, facts);
  if (patch) return `v${patch} is out`;
  if (!record.failedAt) return undefined;
  const isRetryDue = trigger !== "schedule" || now.getTime() - Date.parse(record.failedAt) >= RETRY_AFTER_MS;
  return isRetryDue ? "a step failed last time" : undefined;
}
