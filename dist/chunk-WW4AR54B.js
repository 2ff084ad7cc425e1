import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);

// src/net/retry.ts
import { setTimeout as sleep } from "node:timers/promises";
var PAUSES_MS = [1e3, 4e3];
async function retrying(attempt, isLasting) {
  for (const pause of PAUSES_MS) {
    try {
      return await attempt();
    } catch (error) {
      if (isLasting(error)) throw error;
      await sleep(pause);
    }
  }
  return attempt();
}

export {
  retrying
};
