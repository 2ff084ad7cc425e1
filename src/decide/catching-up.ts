import { isNewer, isPatchUpgrade } from "../model/version.ts";
import type { Facts } from "./decision.ts";
import { isDeclined, type UpgradePull } from "./observed.ts";

/**
 * When somebody has moved only the first pin, the model is still at the version of the other pins, and upgrades start
 * there. That ends once people have merged or declined `pull`, the newest on the branch that would catch up.
 */
export function catchingUp(facts: Facts, lagsAt: string, pull: UpgradePull | undefined): Facts {
  return pull && settles(pull, lagsAt, facts) ? facts : { ...facts, pinned: lagsAt, firstPin: facts.pinned };
}

function settles(pull: UpgradePull, lagsAt: string, { pinned, force, requested }: Facts): boolean {
  const { record, state } = pull;
  if (isPatchUpgrade(lagsAt, pinned) && isNewer(pinned, record?.to ?? lagsAt)) return false;
  if (state === "merged") return !(force && requested);
  // A decline from before the first pin moved was about another question.
  return isDeclined(pull) && record?.firstPin !== undefined && !force;
}
