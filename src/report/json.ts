import type { Investigation } from "../diff/change.ts";

export function renderJson({ from, to, changes }: Investigation): string {
  return JSON.stringify({ schemaVersion: 1, from: from.version, to: to.version, changes }, null, 2);
}
