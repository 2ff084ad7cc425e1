import { type Keywords, PRESERVES_UNKNOWN } from "../model/api.ts";
import type { Direction } from "../model/change.ts";

/** What the server keeps of a field that an object's schema does not declare. */
const KEPT = { nothing: 0, scalars: 1, everything: 2 };

function keptIn(object: Keywords): number {
  if (object.additionalProperties === false) return KEPT.nothing;
  // `additionalProperties: true` keeps the name but prunes inside the value, even where unknown fields are preserved.
  if (object.additionalProperties === true) return KEPT.scalars;
  return object[PRESERVES_UNKNOWN] ? KEPT.everything : KEPT.nothing;
}

export function keepsWhole(object: Keywords): boolean {
  return keptIn(object) === KEPT.everything;
}

/** Whether the keyword decides pruning. `additionalProperties: false` does not: it refuses the object instead. */
export function governsPruning(keyword: string, before: Keywords, after: Keywords): boolean {
  if (keyword !== "additionalProperties") return keyword === PRESERVES_UNKNOWN;
  return before.additionalProperties !== false && after.additionalProperties !== false;
}

/** Which way an object's pruning has changed, if it has. */
export function pruningChange(before: Keywords, after: Keywords): Direction | undefined {
  if (keptIn(before) === keptIn(after)) return undefined;
  return keptIn(after) < keptIn(before) ? "tighter" : "looser";
}
