import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);
import {
  HttpClient,
  require_undici
} from "./chunk-3DQW24AC.js";
import {
  __toESM
} from "./chunk-S7E3STRO.js";

// src/net/fetch.ts
var import_undici = __toESM(require_undici(), 1);
function fetchFor(server) {
  const dispatcher = new HttpClient().getAgentDispatcher(server);
  return (url, init) => (0, import_undici.fetch)(url, { ...init, dispatcher });
}

export {
  fetchFor
};
