import { digest } from "../digest.ts";
import type { BranchTip } from "../git/remote.ts";
import { dayNumber } from "../model/release.ts";
import { isNewer, minorOf } from "../model/version.ts";
import type { PullRecord } from "../records/records.ts";
import type { Facts, Target, Work } from "./decision.ts";
import { type Lookup, trackable, type UpgradePull } from "./observed.ts";
import { whyOutdated } from "./releases.ts";
import { patchSince } from "./target.ts";

const RETRY_AFTER_DAYS = 7;

/** What it takes to have a current pull request for the version. */
export function workFor(target: Omit<Target, "work">, facts: Facts, lookup: Lookup): Work {
  const { branch, pull } = target;
  const { command } = facts;
  if (command) {
    const tip = lookup.get("tip", branch);
    const isBuiltOn = command.name === "refresh";
    // Commits on the configured base would bring its history into a pull request that people pointed elsewhere.
    const isTheirs = tip && (!mayOverwrite(tip, pull) || (isBuiltOn && pull?.isRetargeted));
    const takeover = isTheirs ? { tip: tip.commit, isBuiltOn } : undefined;
    return { do: "regenerate", because: `\`${command.name}\` was asked for`, takeover };
  }
  const work = pull?.state === "open" ? workOnPull(pull, target, facts, lookup) : workOnBranch(target, facts, lookup);
  return work.do === "regenerate" && !mayOverwrite(lookup.get("tip", branch), pull) ? { do: "hold" } : work;
}

/** Digests of what a branch is made from. That of a failed build also holds the day. */
export function inputsOf(target: Omit<Target, "work">, facts: Facts, daysAgo = 0): { passed: string; failed: string } {
  const { pinned, firstPin, digests, missingPatches, now } = facts;
  const { version, release, revision } = target;
  // Branches store these digests, so an input that most upgrades lack is left out rather than written as null.
  const rare = [firstPin, revision].filter(Boolean);
  const inputs = [pinned, version, digests, missingPatches, release?.announcement?.codeName, ...rare];
  return { passed: digest(JSON.stringify(inputs)), failed: digest(JSON.stringify([inputs, dayNumber(now) - daysAgo])) };
}

function workOnBranch(target: Omit<Target, "work">, facts: Facts, lookup: Lookup): Work {
  const tip = lookup.get("tip", target.branch);
  const lastWeek = Array.from({ length: RETRY_AFTER_DAYS }, (_, daysAgo) => inputsOf(target, facts, daysAgo));
  const hasFailed = lastWeek.some(({ failed }) => failed === tip?.inputs);
  const isCurrent = tip?.inputs === inputsOf(target, facts).passed || (hasFailed && facts.trigger === "schedule");
  if (!tip || !isCurrent || facts.force || wasMerged(tip, target.pull))
    return { do: "regenerate", because: `v${target.version} is out` };
  // A run died between the push and the issue's update, whose ticks need the steps' result.
  const issue = target.release && trackable(lookup.get("issue", target.release.minor));
  if (!facts.opensPulls && issue && issue.record?.offered !== tip.commit)
    return { do: "regenerate", because: "an earlier run did not finish" };
  return { do: facts.opensPulls ? "open" : "offer", tip, hasFailed };
}

/** A branch may be replaced when it holds only the bot's untouched work, or only what has been merged. */
export function mayOverwrite(tip: BranchTip | undefined, pull: UpgradePull | undefined): boolean {
  return !tip || tip.result !== undefined || wasMerged(tip, pull);
}

export function wasMerged(tip: BranchTip, pull: UpgradePull | undefined): boolean {
  return pull?.state === "merged" && pull.head === tip.commit;
}

function workOnPull(pull: UpgradePull, target: Omit<Target, "work">, facts: Facts, lookup: Lookup): Work {
  const { version, release, revision } = target;
  const { record } = pull;
  if (pull.isTakenOver) return { do: "hold" };
  if (!record) return { do: "regenerate", because: "a person has opened its pull request" };
  const because = whyOutdated(record, facts, lookup) ?? reasonToRefresh(pull, record, facts);
  if (because) return { do: "regenerate", because };
  // Records of release 1.0.0 hold no revision, so a late asset or a moved tag would never show.
  if (revision && !record.revision) return { do: "regenerate", because: "its release may have changed" };
  // The changelog and the description cite the issue's number.
  if (release && record.issue !== trackable(lookup.get("issue", minorOf(version)))?.number)
    return { do: "regenerate", because: "it has another tracking issue" };

  const { patches } = facts.versions;
  if (patches === "all" && isNewer(version, record.to)) return { do: "regenerate", because: `v${version} is out` };
  const isNewPatch = patches === "structural" && isNewer(version, record.quietPatch ?? record.to);
  if (isNewPatch && lookup.get("structureChanged", `${record.to}..${version}`))
    return { do: "regenerate", because: `v${version} changes the API's structure` };
  const codeName = release?.announcement?.codeName;
  if (codeName && codeName !== record.codeName) return { do: "regenerate", because: "the release has its name" };
  return { do: "wait", quietPatch: isNewPatch ? version : undefined };
}

function reasonToRefresh(pull: UpgradePull, record: PullRecord, facts: Facts): string | undefined {
  const { force, requested, pinned, firstPin, digests, trigger, now } = facts;
  if (force) return "`force` is set";
  if (record.unfinished || record.commit !== pull.head) return "an earlier run did not finish";
  if (requested && requested !== record.to) return `v${requested} was asked for`;
  if (pinned !== record.from || firstPin !== record.firstPin) return "the pin has moved";
  if (digests.config !== record.config) return "the configuration has changed";
  if (pull.hasConflicts) return "the pull request has a conflict";
  if (digests.changelog !== record.changelog) return "the changelog's section has been released";
  // Two pull requests that raise `{own}` to the same number would merge without a conflict.
  if (digests.own !== record.own) return "the repository's own version has moved";
  const patch = patchSince(pull, facts);
  if (patch) return `v${patch} is out`;
  if (!record.failedAt) return undefined;
  const isRetryDue = trigger !== "schedule" || dayNumber(now) - dayNumber(record.failedAt) >= RETRY_AFTER_DAYS;
  return isRetryDue ? "a step failed last time" : undefined;
}
