import type { GitHub } from "@actions/github/lib/utils";
import { retry } from "@octokit/plugin-retry";
import { throttling } from "@octokit/plugin-throttling";
import Bottleneck from "bottleneck/light.js";
import { messageOf } from "../errors.ts";
import type { Log } from "../log.ts";

type Plugin = Parameters<typeof GitHub.plugin>[0];

const LONGEST_WAIT_SECONDS = 120;

/** Octokit resolves a reply whose connection dropped as an empty success, and paging reads that as "none found". */
const rejectCutOffReplies: Plugin = (octokit) => {
  octokit.hook.after("request", ({ status, data }, request) => {
    if (status === 204 || (typeof data === "object" && data !== null && !(data instanceof ArrayBuffer))) return;
    throw Object.assign(new Error("the reply was cut off"), { status: 502, request });
  });
};

/** Supported until March 2028. Without the header, GitHub chooses a version and warns. */
export const API_VERSION = "2022-11-28";

const nameApiVersion: Plugin = (octokit) => {
  octokit.hook.before("request", ({ headers }) => {
    headers["x-github-api-version"] = API_VERSION;
  });
};

export const RESILIENCE_PLUGINS = [nameApiVersion, rejectCutOffReplies, retry, throttling];

export function resilienceOptions(log: Log) {
  const waitIfBrief = (seconds: number, _request: unknown, _octokit: unknown, retries: number) => {
    if (seconds > LONGEST_WAIT_SECONDS || retries >= 2) return false;
    log.info(`GitHub's rate limit is reached. Waiting ${seconds} s.`);
    return true;
  };
  // The plugin's pauses between writes are meant for bulk work; a run makes about a dozen, one after another.
  const unpaced = () => new Bottleneck.Group({ maxConcurrent: 1 });
  const ignore = () => {};
  return {
    userAgent: "kube-model-bot",
    log: { debug: ignore, info: ignore, warn: (text: string) => log.warn(text), error: ignore },
    retry: { doNotRetry: [400, 401, 403, 404, 410, 422, 429, 451] },
    throttle: {
      onRateLimit: waitIfBrief,
      onSecondaryRateLimit: waitIfBrief,
      write: unpaced(),
      notifications: unpaced(),
    },
  };
}

export function httpStatusOf(error: unknown): number | undefined {
  return error instanceof Error && "status" in error ? Number(error.status) : undefined;
}

/** GitHub also answers 403 for a missing permission, so the message decides. */
export function isRateLimit(error: unknown): boolean {
  return httpStatusOf(error) === 429 || (httpStatusOf(error) === 403 && /rate limit/i.test(messageOf(error)));
}
