// Loaded before the bundle. It skips the waits for GitHub, and notes each in the file that TEST_SKIPPED_WAITS names.
// Time limits, a step's or a socket's, keep their length.
import { appendFileSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import timers from "node:timers/promises";

function skip(milliseconds) {
  if (process.env.TEST_SKIPPED_WAITS) appendFileSync(process.env.TEST_SKIPPED_WAITS, `${milliseconds}\n`);
  return 0;
}

// The bot's own pauses. A delay that does not keep the process alive is a time limit.
const delay = timers.setTimeout;
timers.setTimeout = (milliseconds, value, options) =>
  delay(options?.ref === false ? milliseconds : skip(milliseconds), value, options);
syncBuiltinESMExports();

// Octokit's back-off, after a failure or a rate limit, is scheduled by Bottleneck's `_run`.
const schedule = globalThis.setTimeout;
globalThis.setTimeout = (callback, milliseconds, ...values) => {
  const isBackOff = milliseconds >= 1000 && /\._run /.test(new Error().stack);
  return schedule(callback, isBackOff ? skip(milliseconds) : milliseconds, ...values);
};
