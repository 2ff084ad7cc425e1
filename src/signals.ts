import { UserError } from "./errors.ts";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

let current: AbortSignal | undefined;

/**
 * Runs work that must clean up after itself. A signal only tells it to stop, and ends the process once it has. Calls may
 * nest: the process ends after the outermost, and an inner one does not start after a signal.
 */
export async function postponingSignals<T>(work: (interruption: AbortSignal) => Promise<T>): Promise<T> {
  if (current) {
    current.throwIfAborted();
    return work(current);
  }
  const controller = new AbortController();
  let received: NodeJS.Signals | undefined;
  const postpone = (signal: NodeJS.Signals) => {
    received ??= signal;
    controller.abort(new UserError(`Interrupted by ${signal}.`));
  };
  current = controller.signal;
  for (const signal of SIGNALS) process.on(signal, postpone);
  try {
    return await work(controller.signal);
  } finally {
    // Node delivers a signal between turns of its loop, and drops it when the listener has gone by then.
    for (let turn = 0; turn < 2; turn++) await new Promise(setImmediate);
    current = undefined;
    for (const signal of SIGNALS) process.off(signal, postpone);
    if (received) process.kill(process.pid, received);
  }
}
