import { setTimeout as sleep } from "node:timers/promises";

const PAUSES_MS = [1000, 4000];

/** Tries up to three times, but stops at the first error for which `isLasting` is true. */
export async function retrying<T>(attempt: () => Promise<T>, isLasting: (error: unknown) => boolean): Promise<T> {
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
