import { isNewer, isPatchUpgrade, minorOf } from "../model/version.ts";
import { branchFor, type Facts } from "./decision.ts";
import { isDeclined, type Observed, type UpgradePull } from "./observed.ts";

/**
 * When somebody has moved only the first pin, the model is still at the version of the other pins, and upgrades start
 * there. `pulls` must hold the open pull requests, and the newest on the branch that would catch up.
 */
export function catchingUp(facts: Facts, lagsAt: string, pulls: Observed["pull"]): Facts {
  const { id, pinned, requested = pinned } = facts;
  const pull = pulls.get(branchFor(id, lagsAt, pinned));
  // An upgrade that starts at the first pin moves the lagging pins too, and asks a person to check their jump.
  const goesFurther =
    minorOf(requested) !== minorOf(pinned) ||
    [...pulls.values()].some(
      (other) => other?.state === "open" && other.record?.from === pinned && isNewer(other.record.to, pinned),
    );
  return goesFurther || (pull && settles(pull, lagsAt, facts)) ? facts : { ...facts, pinned: lagsAt, firstPin: pinned };
}

/** Whether people have merged or declined the pull request that catches up. */
function settles(pull: UpgradePull, lagsAt: string, { pinned, force, requested }: Facts): boolean {
  const { record, state } = pull;
  if (isPatchUpgrade(lagsAt, pinned) && isNewer(pinned, record?.to ?? lagsAt)) return false;
  // Patches share a branch, so a later patch's pull request hides the declined one that caught up.
  if (record?.from === pinned) return !force;
  if (state === "merged") return !(force && requested);
  // A decline from before the first pin reached this minor refused the upgrade, not the catching up.
  return isDeclined(pull) && minorOf(record?.firstPin ?? "") === minorOf(pinned) && !force;
}
