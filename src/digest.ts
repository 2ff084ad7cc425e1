import { createHash } from "node:crypto";

/** A short fingerprint, for noticing that a text has changed. */
export function digest(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 12);
}
