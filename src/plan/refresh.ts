import { isNewer } from "../model/version.ts";
import type { Pull } from "./observed.ts";
import type { Situation, Work } from "./plan.ts";
import type { PullRecord } from "./records.ts";

const RETRY_AFTER_MS = 7 * 24 * 60 * 60 * 1000;

/** What an open pull request needs, given the version that it should be at. */
export function workOnPull(pull: Pull, version: string, situation: Situation): Work {
  const { record } = pull;
  if (pull.isTakenOver || !record) return { do: "hold" };
  const because = reasonToRefresh(pull, record, situation);
  if (because) return { do: "regenerate", because };
  return isNewer(version, record.quietPatch ?? record.to) ? { do: "compare", since: record.to } : { do: "nothing" };
}

function reasonToRefresh(pull: Pull, record: PullRecord, situation: Situation): string | undefined {
  const { force, requested, pinned, config, changelog, isManual, now } = situation;
  if (force) return "`force` is set";
  if (record.unfinished || record.commit !== pull.head) return "an earlier run did not finish";
  if (requested && requested !== record.to) return `v${requested} was asked for`;
  if (pinned !== record.from) return "the pin has moved";
  if (config !== record.config) return "the configuration has changed";
  if (pull.hasConflicts) return "the pull request has a conflict";
  if (changelog !== record.changelog) return "the changelog's section has been released";
  const isRetryDue = record.failedAt && (isManual || now.getTime() - Date.parse(record.failedAt) >= RETRY_AFTER_MS);
  return isRetryDue ? "a step failed last time" : undefined;
}
