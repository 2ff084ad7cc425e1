import { releasedMinors, stableReleasesOf } from "../model/release.ts";
import { isNewer, isPatchUpgrade, minorOf } from "../model/version.ts";
import { branchFor, type Facts } from "./decision.ts";
import type { Lookup, UpgradePull } from "./observed.ts";

/** A version that people have had their say on. */
export interface Settled {
  version: string;
  as: "declined" | "merged";
  pull?: number;
}

/** The version to work on, and the settled ones that were passed over on the way to it. */
export function chooseVersion(facts: Facts, lookup: Lookup): { version?: string; settled: Settled[] } {
  const settled: Settled[] = [];
  for (const version of candidates(facts, lookup)) {
    const verdict = verdictOn(version, facts, lookup);
    const isOverruled = facts.force && (verdict?.as === "declined" || facts.requested !== undefined);
    if (!verdict || isOverruled) return { version, settled };
    settled.push(verdict);
  }
  return { settled };
}

function candidates(facts: Facts, lookup: Lookup): string[] {
  const { id, pinned, requested, command } = facts;
  if (requested) return movesPin(facts, requested) ? [requested] : [];
  const [minors, patch] = [minorUpgrades(facts), patchUpgrade(facts)];
  if (patch && minors.length === 0 && isQuietWithoutIssue(patch, facts, lookup)) return [];
  const versions = [...minors, ...(patch ? [patch] : [])];
  if (command) {
    const { record } = lookup.get("pull", command.branch) ?? {};
    const onBranch = versions.filter((version) => branchFor(id, pinned, version) === command.branch);
    return onBranch.map((version) => (record?.requested ? record.to : version));
  }
  const isFor = (pull: UpgradePull) => (version: string) =>
    branchFor(id, pinned, version) === pull.branch && keepsItsTurn(pull, version, facts);
  const inReview = lookup.openPulls().flatMap((pull) => versions.filter(isFor(pull)));
  return [...new Set([...inReview, ...versions])];
}

/** With no issue to remember it, a quiet patch is compared on each run. Doing that first saves an API request. */
function isQuietWithoutIssue(patch: string, { pinned, hasIssues, missingPatches }: Facts, lookup: Lookup): boolean {
  if (hasIssues || missingPatches?.length || lookup.openPulls().length > 0) return false;
  return !lookup.get("structureChanged", `${pinned}..${patch}`);
}

/** Whether an open pull request makes newer minors wait, rather than giving way to them. */
function keepsItsTurn(pull: UpgradePull, version: string, { pinned, strategy }: Facts): boolean {
  if (pull.record?.requested) return true;
  return !isPatchUpgrade(pinned, version) && (strategy === "next" || pull.isTakenOver);
}

function verdictOn(version: string, facts: Facts, lookup: Lookup): Settled | undefined {
  const { id, pinned } = facts;
  const isPatch = isPatchUpgrade(pinned, version);
  const pull = lookup.get("pull", branchFor(id, pinned, version));
  if (pull?.state === "open") return undefined;
  // A minor's patches share one branch, so a merge settles only the patches up to its own.
  const isLaterPatch =
    isPatch && (isNewer(version, pull?.record?.to ?? pinned) || patchSince(pull, facts) !== undefined);
  // A close declines the later ones too, unless the pull request was one of a list's frequent bumps.
  const isDeclined = pull?.state === "closed" && !pull.record?.withdrawn && !pull.wasClosedByBot;
  if (isDeclined && !(isLaterPatch && pull.record?.patches)) return { version, as: "declined", pull: pull.number };
  if (pull?.state === "merged" && !isLaterPatch)
    return { version: pull.record?.to ?? version, as: "merged", pull: pull.number };
  const issue = isPatch ? undefined : lookup.get("issue", minorOf(version));
  return issue?.state === "declined" && !issue.wasClosedByBot ? { version, as: "declined" } : undefined;
}

/** The newest patch of each released minor above the pin, in the order the strategy would take them. */
export function minorUpgrades({ pinned, releases, strategy }: Facts): string[] {
  const versions = releasedMinors(releases)
    .filter((minor) => isNewer(minor, pinned))
    .flatMap((minor) => stableReleasesOf(minor, releases).at(-1)?.version ?? []);
  return strategy === "latest" ? versions.reverse() : versions;
}

/** The newest patch of the pinned minor, if the pin can move to it. */
export function patchUpgrade(facts: Facts): string | undefined {
  const newest = stableReleasesOf(minorOf(facts.pinned), facts.releases).at(-1)?.version;
  return newest && isPatchUpgrade(facts.pinned, newest) && movesPin(facts, newest) ? newest : undefined;
}

/** A patch that a list lacks, and that the pull request does not bring. */
export function patchSince(pull: UpgradePull | undefined, { missingPatches }: Facts): string | undefined {
  return missingPatches?.findLast((version) => !pull?.record?.patches?.includes(version));
}

function movesPin({ pinned, pinsOnlyMinor, missingPatches }: Facts, version: string): boolean {
  if (missingPatches?.length && isPatchUpgrade(pinned, version)) return !isNewer(pinned, version);
  return isNewer(version, pinned) && !(pinsOnlyMinor && minorOf(version) === minorOf(pinned));
}
