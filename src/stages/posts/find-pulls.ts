import type { Config } from "../../config/schema.ts";
import { branchFor } from "../../decide/decision.ts";
import type { UpgradePull } from "../../decide/observed.ts";
import { type Forge, firstTrusted, type Issue, type Pull } from "../../forge/forge.ts";
import { readMarker } from "../../records/markers.ts";
import { type PullRecord, pullRecord } from "../../records/records.ts";

/* A pull request is the bot's when its marker, author, head branch and head repository all say so. */

/** The model's open pull requests, by branch. */
export async function openPulls(forge: Forge, config: Config, open: Issue[]): Promise<Map<string, UpgradePull>> {
  const { id } = config;
  const found = new Map<string, UpgradePull>();
  for (const item of open.filter(({ isPull, body }) => isPull && branchClaimedBy(body, id))) {
    if (!(await firstTrusted(forge, [item]))) continue;
    const pull = await forge.pullWithConflicts(item.number);
    if (isMarkedAsOwn(pull, id)) found.set(pull.branch, await examine(forge, config, pull));
  }
  return found;
}

/** The branch's newest pull request by a trusted author, who may be a person. */
export async function newestPullOn(forge: Forge, config: Config, branch: string): Promise<UpgradePull | undefined> {
  for (const pull of await forge.pullsOn(branch)) {
    if (!(await firstTrusted(forge, [pull]))) continue;
    const found = await examine(forge, config, pull);
    if (found.state !== "closed" || found.record?.withdrawn) return found;
    // Only the issues API says who closed a pull request.
    return { ...found, wasClosedByBot: (await forge.issue(pull.number))?.wasClosedByBot };
  }
  return undefined;
}

/** The pull requests that the bot has closed lately, and whose branches it has yet to delete. */
export async function unfinishedWithdrawals(forge: Forge, id: string): Promise<{ pull: Pull; record: PullRecord }[]> {
  const found = [];
  for (const item of await forge.recentlyClosed()) {
    const record = item.isPull ? readMarker(item.body, pullRecord) : undefined;
    if (record?.id !== id || !record.withdrawn || !record.unfinished || !(await firstTrusted(forge, [item]))) continue;
    const pull = await forge.pull(item.number);
    if (pull.state === "closed" && isMarkedAsOwn(pull, id)) found.push({ pull, record });
  }
  return found;
}

/** Reads the pull request again, since people may have edited it while the steps ran. */
export async function rereadPull(forge: Forge, known: UpgradePull): Promise<UpgradePull> {
  const pull = await forge.pull(known.number);
  return { ...pull, isTakenOver: known.isTakenOver, record: readMarker(pull.body, pullRecord) };
}

async function examine(forge: Forge, config: Config, pull: Pull): Promise<UpgradePull> {
  const record = isMarkedAsOwn(pull, config.id) ? readMarker(pull.body, pullRecord) : undefined;
  if (pull.state !== "open") return { ...pull, record, isTakenOver: false };
  // Records of release 1.0.0 name no base. Unless the configuration has changed, it is the one that applies now.
  const isOnChosenBase = record?.base ? record.base === pull.base : record?.config !== config.digest;
  const isRetargeted = !isOnChosenBase && pull.base !== (await forge.base());
  // The head also moves when a run dies between its push and its update of the marker.
  const hasPeoplesCommits = async () => pull.head !== record?.commit && !(await forge.tipOf(pull.branch))?.result;
  return {
    ...pull,
    record,
    isRetargeted,
    isTakenOver: isRetargeted || record?.withdrawn || (await hasPeoplesCommits()),
  };
}

function isMarkedAsOwn(pull: Pull, id: string): boolean {
  return !pull.isFromFork && pull.branch === branchClaimedBy(pull.body, id);
}

function branchClaimedBy(body: string, id: string): string | undefined {
  const record = readMarker(body, pullRecord);
  return record?.id === id ? branchFor(id, record.from, record.to) : undefined;
}
