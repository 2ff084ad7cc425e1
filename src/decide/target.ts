import { newestOfEachMinor, stableReleasesOf } from "../model/release.ts";
import { compareVersions, isNewer, isPatchUpgrade, majorOf, minorOf, nextMinor } from "../model/version.ts";
import { branchFor, type Facts, minorBranch } from "./decision.ts";
import { isDeclined, type Lookup, type UpgradePull } from "./observed.ts";
import { exclusionOf } from "./releases.ts";

/** A version that people declined, or merged and then reverted. That settles every older version too. */
export interface Settled {
  version: string;
  as: "declined" | "merged";
  pull?: number;
}

/** Looking for a decline takes a request per minor, so a pin that is far behind has only this many searched. */
const NEWEST_MINORS_SEARCHED = 30;

/** The version to work on, and the newest settled one that was passed on the way to it. */
export function chooseVersion(facts: Facts, lookup: Lookup): { version?: string; settled?: Settled } {
  const versions = candidates(facts, lookup);
  const inReview = new Set(lookup.openPulls().map(({ branch }) => branch));
  let settled: Settled | undefined;
  for (const version of versions) {
    if (inReview.has(branchFor(facts.id, facts.pinned, version)) || catchesUp(version, facts))
      return { version, settled };
    if (settled && !isNewer(version, settled.version)) continue;
    const verdict = verdictOn(version, facts, lookup) ?? verdictAbove(version, versions, facts, lookup);
    if (!verdict) return { version, settled };
    settled = verdict;
  }
  return { settled };
}

/** In the order in which they would be taken. */
function candidates(facts: Facts, lookup: Lookup): string[] {
  const { id, pinned, requested, command } = facts;
  if (requested) return movesPin(facts, requested) ? [requested] : [];
  const [minors, patch] = [minorUpgrades(facts), patchUpgrade(facts)];
  if (patch && minors.length === 0 && isQuietWithoutIssue(patch, facts, lookup)) return [];
  const versions = [...minors, ...(patch ? [patch] : [])];
  if (command) {
    const { record } = lookup.get("pull", command.branch) ?? {};
    const named = facts.releases.find(({ version }) => record?.requested && version === record.to)?.version;
    return versions
      .filter((version) => branchFor(id, pinned, version) === command.branch)
      .map((newest) => named ?? newest);
  }
  const isFor = (pull: UpgradePull) => (version: string) =>
    branchFor(id, pinned, version) === pull.branch && keepsItsTurn(pull, version, facts);
  const inReview = lookup.openPulls().flatMap((pull) => versions.filter(isFor(pull)));
  return [...new Set([...inReview, ...versions])];
}

/** With no issue to remember it, a quiet patch is compared on each run. Doing that first saves an API request. */
function isQuietWithoutIssue(patch: string, facts: Facts, lookup: Lookup): boolean {
  if (facts.hasIssues || takesAnyPatch(facts) || lookup.openPulls().length > 0) return false;
  return !lookup.get("structureChanged", `${facts.pinned}..${patch}`);
}

/** Whether a patch gets a pull request even if it changes no structure. */
export function takesAnyPatch({ versions, requested, firstPin, missingPatches = [] }: Facts): boolean {
  return versions.patches === "all" || requested !== undefined || firstPin !== undefined || missingPatches.length > 0;
}

/** Whether an open pull request makes newer minors wait, rather than giving way to them. */
function keepsItsTurn(pull: UpgradePull, version: string, { pinned, strategy }: Facts): boolean {
  if (pull.record?.requested) return true;
  return !isPatchUpgrade(pinned, version) && (strategy === "next" || pull.isTakenOver);
}

function catchesUp(version: string, { firstPin }: Facts): boolean {
  return firstPin !== undefined && minorOf(version) === minorOf(firstPin);
}

/** `force` overrules a decline. A revert also needs `version`, since a checkout from before the merge looks like one. */
function verdictOn(version: string, facts: Facts, lookup: Lookup): Settled | undefined {
  const verdict = verdictOnPull(version, facts, lookup) ?? verdictOnIssue(version, facts, lookup);
  return facts.force && (verdict?.as === "declined" || facts.requested) ? undefined : verdict;
}

function verdictOnPull(version: string, facts: Facts, lookup: Lookup): Settled | undefined {
  const { id, pinned } = facts;
  const pull = lookup.get("pull", branchFor(id, pinned, version));
  if (!pull) return undefined;
  // A minor's patches share one branch, so a merge settles only the patches up to its own.
  const isLaterPatch =
    isPatchUpgrade(pinned, version) &&
    (isNewer(version, pull.record?.to ?? pinned) || patchSince(pull, facts) !== undefined);
  // A decline covers the later patches too, unless its pull request only added to a list or caught up.
  if (isDeclined(pull) && !(isLaterPatch && (pull.record?.patches || pull.record?.firstPin)))
    return { version, as: "declined", pull: pull.number };
  if (pull.state === "merged" && !isLaterPatch)
    return { version: pull.record?.to ?? version, as: "merged", pull: pull.number };
  return undefined;
}

function verdictOnIssue(version: string, { id, pinned }: Facts, lookup: Lookup): Settled | undefined {
  if (isPatchUpgrade(pinned, version) || lookup.get("pull", minorBranch(id, minorOf(version)))?.state === "open")
    return undefined;
  const issue = lookup.get("issue", minorOf(version));
  return issue?.state === "declined" && !issue.wasClosedByBot ? { version, as: "declined" } : undefined;
}

/** The newest verdict on a version above this one. A person who names a version is not bound by it. */
function verdictAbove(version: string, versions: string[], facts: Facts, lookup: Lookup): Settled | undefined {
  if (facts.requested) return undefined;
  const newer = versions.filter((other) => isNewer(other, version)).sort(compareVersions);
  for (const other of [...deletedMinors(facts, lookup), ...newer.slice(-NEWEST_MINORS_SEARCHED).reverse()]) {
    const verdict = verdictOn(other, facts, lookup);
    if (verdict) return verdict;
  }
  return undefined;
}

/** The allowed versions beyond the newest release that once had a pull request. A decline outlasts its tag. */
function deletedMinors({ id, pinned, releases, versions }: Facts, lookup: Lookup): string[] {
  const newest = newestOfEachMinor(releases).at(-1) ?? pinned;
  const proposedFrom = (minor: string): string[] => {
    const version = lookup.get("pull", minorBranch(id, minor))?.record?.to;
    return version ? [...proposedFrom(nextMinor(minor)), version] : [];
  };
  return [`${Number(majorOf(newest)) + 1}.0`, nextMinor(newest)]
    .flatMap(proposedFrom)
    .filter((version) => !exclusionOf(version, pinned, versions));
}

/** The newest patch of each released minor above the pin, in the order in which the strategy takes them. */
function minorUpgrades(facts: Facts): string[] {
  const { pinned, firstPin = pinned, pinsOnlyMinor, releases, strategy } = facts;
  const versions = newestOfEachMinor(releases)
    .filter((version) => isNewer(minorOf(version), pinned) && !isNewer(firstPin, version))
    .map((version) => (catchesUp(version, facts) && !pinsOnlyMinor ? firstPin : version));
  return strategy === "latest" ? versions.reverse() : versions;
}

/** The patch that the pinned minor can move to. */
function patchUpgrade(facts: Facts): string | undefined {
  const patch = facts.firstPin ?? stableReleasesOf(minorOf(facts.pinned), facts.releases).at(-1)?.version;
  return patch && isPatchUpgrade(facts.pinned, patch) && movesPin(facts, patch) ? patch : undefined;
}

/** A patch that a list lacks, and that the pull request does not bring. */
export function patchSince(pull: UpgradePull, { missingPatches }: Facts): string | undefined {
  return missingPatches?.findLast((version) => !pull.record?.patches?.includes(version));
}

function movesPin({ pinned, pinsOnlyMinor, missingPatches }: Facts, version: string): boolean {
  if (missingPatches?.length && isPatchUpgrade(pinned, version)) return !isNewer(pinned, version);
  return isNewer(version, pinned) && !(pinsOnlyMinor && minorOf(version) === minorOf(pinned));
}
