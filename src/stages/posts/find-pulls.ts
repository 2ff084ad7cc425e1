import { branchFor } from "../../decide/decision.ts";
import type { UpgradePull } from "../../decide/observed.ts";
import { type Forge, firstTrusted, type Issue, type Pull } from "../../forge/forge.ts";
import { readMarker } from "../../records/markers.ts";
import { pullRecord } from "../../records/records.ts";

/* A pull request is the bot's when its marker, author, head branch and head repository all say so. */

/** The model's open pull requests, by branch. */
export async function openPulls(forge: Forge, id: string, open: Issue[]): Promise<Map<string, UpgradePull>> {
  const found = new Map<string, UpgradePull>();
  for (const item of open.filter(({ isPull, body }) => isPull && branchClaimedBy(body, id))) {
    if (!(await firstTrusted(forge, [item]))) continue;
    const pull = await forge.pullWithConflicts(item.number);
    if (isMarkedAsOwn(pull, id)) found.set(pull.branch, await examine(forge, pull, true));
  }
  return found;
}

/** The newest from a trusted author. One that a person opened is looked after too, while the branch is untouched. */
export async function newestPullOn(forge: Forge, id: string, branch: string): Promise<UpgradePull | undefined> {
  for (const pull of await forge.pullsOn(branch)) {
    if (!(await firstTrusted(forge, [pull]))) continue;
    const found = await examine(forge, pull, isMarkedAsOwn(pull, id));
    if (found.state !== "closed" || found.record?.withdrawn) return found;
    // GitHub names who closed a pull request only in its API for issues.
    return { ...found, wasClosedByBot: (await forge.issue(pull.number))?.wasClosedByBot };
  }
  return undefined;
}

/** As it is now: people may have edited it since it was observed, which may be a long generator run ago. */
export async function rereadPull(forge: Forge, known: UpgradePull): Promise<UpgradePull> {
  const pull = await forge.pull(known.number);
  return { ...pull, isTakenOver: known.isTakenOver, record: readMarker(pull.body, pullRecord) };
}

async function examine(forge: Forge, pull: Pull, isMarked: boolean): Promise<UpgradePull> {
  const record = isMarked ? readMarker(pull.body, pullRecord) : undefined;
  const isTakenOver = async () => {
    if (pull.state !== "open") return false;
    if (record?.withdrawn) return true;
    // The head also moves when a run dies between its push and its update of the marker.
    return pull.head !== record?.commit && (await forge.tipOf(pull.branch))?.result === undefined;
  };
  return { ...pull, record, isTakenOver: await isTakenOver() };
}

function isMarkedAsOwn(pull: Pull, id: string): boolean {
  return !pull.isFromFork && pull.branch === branchClaimedBy(pull.body, id);
}

function branchClaimedBy(body: string, id: string): string | undefined {
  const record = readMarker(body, pullRecord);
  return record?.id === id ? branchFor(id, record.from, record.to) : undefined;
}
