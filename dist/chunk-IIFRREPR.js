import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);
import {
  basicCredentials
} from "./chunk-GFZDKUZS.js";

// src/git/network.ts
import { devNull } from "node:os";
var TRANSIENT = [
  /(?:returned error:|HTTP) (?:408|429|5\d\d)|Internal Server Error/,
  /Could not resolve host|Failed to connect|Connection reset|Empty reply|timed out|(?:Recv|Send) failure/,
  /RPC failed; curl|transfer closed|bytes missing|early EOF|unexpected disconnect|(?:SSL|TLS) connection/,
  // GitHub's check for workflow files gives up at times, whatever the push holds.
  /Unable to determine if workflow can be created or updated/
];
var REFUSED = /(?:returned error:|HTTP) 4(?!08|29)\d\d/;
var THROWAWAY_SETTINGS = [
  ["core.hooksPath", devNull],
  ["maintenance.auto", "false"],
  ["gc.auto", "0"]
];
function authorization(url, token) {
  const header = `http.${url}.extraheader`;
  return [
    [header, ""],
    [header, `Authorization: Basic ${basicCredentials(token)}`],
    ["credential.helper", ""]
  ];
}
function isTransient(message) {
  return !REFUSED.test(message) && TRANSIENT.some((pattern) => pattern.test(message));
}

export {
  THROWAWAY_SETTINGS,
  authorization,
  isTransient
};
