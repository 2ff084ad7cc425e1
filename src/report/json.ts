import { dueInNextMinor, replacementOf } from "../diff/lifecycle.ts";
import type { Investigation } from "../model/change.ts";

export function renderJson({ from, to, changes, rewordings, caveats }: Investigation): string {
  const dueForRemoval = dueInNextMinor(to).map((resource) => ({
    apiVersion: resource.apiVersion,
    name: resource.kind,
    removedIn: resource.lifecycle.removedIn,
    replacement: replacementOf(resource),
  }));
  const report = { schemaVersion: 1, from: from.version, to: to.version, changes, dueForRemoval, rewordings, caveats };
  return JSON.stringify(report, null, 2);
}
