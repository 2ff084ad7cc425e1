import { isNewer, isPatchUpgrade, minorOf } from "../version.ts";
import { minorUpgrades, movesPin, patchUpgrade } from "./candidates.ts";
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
