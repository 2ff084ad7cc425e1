import type { Config } from "../config/schema.ts";
import { isNewer, isPatchUpgrade, minorOf } from "../model/version.ts";
import { releasedMinors, stableReleasesOf } from "../upstreams/releases.ts";
import type { Watched } from "../watch.ts";
import type { Knowledge, Pull } from "./observed.ts";
import { branchFor, type Situation } from "./plan.ts";

/** A version that people have had their say on. */
export interface Settled {
  version: string;
  as: "declined" | "merged";
  pull?: number;
}

/** The version to work on, and the settled ones that were passed over on the way to it. */
export function chooseTarget(situation: Situation, github: Knowledge): { target?: string; settled: Settled[] } {
  const settled: Settled[] = [];
  for (const version of candidates(situation, github)) {
    const verdict = verdictOn(version, situation, github);
    const isOverruled = situation.force && (verdict?.as === "declined" || situation.requested !== undefined);
    if (!verdict || isOverruled) return { target: version, settled };
    settled.push(verdict);
  }
  return { settled };
}

function candidates(situation: Situation, github: Knowledge): string[] {
  const { id, pinned, requested, strategy } = situation;
  if (requested) return movesPin(situation, requested) ? [requested] : [];
  const patch = patchUpgrade(situation);
  const versions = [...minorUpgrades(situation, strategy), ...(patch ? [patch] : [])];
  const inReview = github
    .openPulls()
    .flatMap((pull) =>
      versions.filter(
        (version) => branchFor(id, pinned, version) === pull.branch && keepsItsTurn(pull, version, situation),
      ),
    );
  return [...new Set([...inReview, ...versions])];
}

/** Whether an open pull request makes newer minors wait, rather than giving way to them. */
function keepsItsTurn(pull: Pull, version: string, { pinned, strategy }: Situation): boolean {
  if (pull.record?.requested) return true;
  return !isPatchUpgrade(pinned, version) && (strategy === "next" || pull.isTakenOver);
}

function verdictOn(version: string, { id, pinned }: Situation, github: Knowledge): Settled | undefined {
  const isPatch = isPatchUpgrade(pinned, version);
  const pull = github.pullOn(branchFor(id, pinned, version));
  if (pull?.state === "open") return undefined;
  if (pull?.state === "closed" && !pull.record?.withdrawn) return { version, as: "declined", pull: pull.number };
  // A minor's patches share one branch, so a merge settles only the patches up to its own.
  const isLaterPatch = isPatch && isNewer(version, pull?.record?.to ?? pinned);
  if (pull?.state === "merged" && !isLaterPatch) return { version, as: "merged", pull: pull.number };
  return !isPatch && github.issueOf(minorOf(version))?.state === "declined" ? { version, as: "declined" } : undefined;
}

/** The newest patch of each released minor above the pin, in the order the strategy would take them. */
export function minorUpgrades({ pinned, releases }: Watched, strategy: Config["strategy"]): string[] {
  const versions = releasedMinors(releases)
    .filter((minor) => isNewer(minor, pinned))
    .flatMap((minor) => stableReleasesOf(minor, releases).at(-1)?.version ?? []);
  return strategy === "latest" ? versions.reverse() : versions;
}

/** The newest patch of the pinned minor, if the pin can move to it. */
export function patchUpgrade(watched: Watched): string | undefined {
  const newest = stableReleasesOf(minorOf(watched.pinned), watched.releases).at(-1)?.version;
  return newest && isPatchUpgrade(watched.pinned, newest) && movesPin(watched, newest) ? newest : undefined;
}

export function movesPin({ pinned, pinsOnlyMinor }: Watched, version: string): boolean {
  return isNewer(version, pinned) && !(pinsOnlyMinor && minorOf(version) === minorOf(pinned));
}
