import type { BranchTip } from "../git/remote.ts";
import { isNewer } from "../model/version.ts";
import type { Facts, Target, Work } from "./decision.ts";
import { type Lookup, trackable, type UpgradePull } from "./observed.ts";
import type { PullRecord } from "./records.ts";
import { patchSince } from "./target.ts";

const RETRY_AFTER_MS = 7 * 24 * 60 * 60 * 1000;

/** What it takes to have a current pull request for the version. */
export function workFor(target: Omit<Target, "work">, facts: Facts, lookup: Lookup): Work {
  const { version, branch, pull } = target;
  const first: Work = { do: "regenerate", because: `v${version} is out` };
  const work = pull?.state === "open" ? workOnPull(pull, target, facts, lookup) : first;
  return work.do === "regenerate" && !mayOverwrite(lookup.get("tip", branch), pull) ? { do: "hold" } : work;
}

/** A branch may be replaced when it holds only the bot's untouched work, or only what has been merged. */
export function mayOverwrite(tip: BranchTip | undefined, pull: UpgradePull | undefined): boolean {
  return !tip || tip.result !== undefined || (pull?.state === "merged" && pull.head === tip.commit);
}

function workOnPull(pull: UpgradePull, { version, release }: Omit<Target, "work">, facts: Facts, lookup: Lookup): Work {
  const { record } = pull;
  if (pull.isTakenOver || !record) return { do: "hold" };
  const because = reasonToRefresh(pull, record, facts);
  if (because) return { do: "regenerate", because };
  // The changelog and the description cite its number.
  if (release && record.issue && record.issue !== trackable(lookup.get("issue", release.minor))?.number)
    return { do: "regenerate", because: "its tracking issue is gone" };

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
