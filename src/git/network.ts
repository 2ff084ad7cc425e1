import { devNull } from "node:os";
import { basicCredentials } from "../secrets.ts";

const TRANSIENT = [
  /(?:returned error:|HTTP) (?:408|429|5\d\d)|Internal Server Error/,
  /Could not resolve host|Failed to connect|Connection reset|Empty reply|timed out|(?:Recv|Send) failure/,
  /RPC failed; curl|transfer closed|bytes missing|early EOF|unexpected disconnect|(?:SSL|TLS) connection/,
  // GitHub's check for workflow files gives up at times, whatever the push holds.
  /Unable to determine if workflow can be created or updated/,
];
/** A refusal is permanent, even though git may also report a broken connection after it. */
const REFUSED = /(?:returned error:|HTTP) 4(?!08|29)\d\d/;

type Setting = [key: string, value: string];

/** For a repository that is deleted after use: no hook sees the token, and no background process outlives it. */
export const THROWAWAY_SETTINGS: Setting[] = [
  ["core.hooksPath", devNull],
  ["maintenance.auto", "false"],
  ["gc.auto", "0"],
];

/** Git's settings for sending a token to one address, and no other credentials beside it. */
export function authorization(url: string, token: string): Setting[] {
  const header = `http.${url}.extraheader`;
  return [
    [header, ""],
    [header, `Authorization: Basic ${basicCredentials(token)}`],
    ["credential.helper", ""],
  ];
}

/** Git has one exit status for every failure, so only the message tells whether another try can succeed. */
export function isTransient(message: string): boolean {
  return !REFUSED.test(message) && TRANSIENT.some((pattern) => pattern.test(message));
}
