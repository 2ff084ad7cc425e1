import { setTimeout as delay } from "node:timers/promises";
import { messageOf } from "../errors.ts";
import { basicCredentials } from "../secrets.ts";
import type { Git } from "./git.ts";

const PAUSES_MS = [500, 3000];
const TRANSIENT = [
  /(?:returned error:|HTTP) (?:408|429|5\d\d)|Internal Server Error/,
  /Could not resolve host|Failed to connect|Connection reset|Empty reply|timed out|(?:Recv|Send) failure/,
  /RPC failed; curl|transfer closed|bytes missing|early EOF|unexpected disconnect|(?:SSL|TLS) connection/,
  // GitHub's check for workflow files gives up at times, whatever the push holds.
  /Unable to determine if workflow can be created or updated/,
];
/** Git follows a refusal with the same words about a broken connection. */
const REFUSED = /(?:returned error:|HTTP) 4(?!08|29)\d\d/;

/** Git's settings for sending a token to one address, and no other credentials beside it. */
export function authorization(url: string, token: string): [string, string][] {
  const header = `http.${url}.extraheader`;
  return [
    [header, ""],
    [header, `Authorization: Basic ${basicCredentials(token)}`],
    ["credential.helper", ""],
  ];
}

/** Git has one exit status for every failure, so only its wording tells. */
export function isTransient(message: string): boolean {
  return !REFUSED.test(message) && TRANSIENT.some((pattern) => pattern.test(message));
}

/** Tries again after a failure that may pass. That is safe for a push too: one that did arrive finds nothing to do. */
export function retrying(git: Git): Git {
  return async (args, options) => {
    for (const pause of PAUSES_MS) {
      try {
        return await git(args, options);
      } catch (error) {
        if (!isTransient(messageOf(error))) throw error;
        await delay(pause);
      }
    }
    return git(args, options);
  };
}
