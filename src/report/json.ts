import { minorAfter } from "../api/minor.ts";
import type { Investigation } from "../diff/change.ts";
import { dueForRemoval } from "../diff/investigate.ts";
import { replacementOf } from "../diff/lifecycle.ts";

export function renderJson({ from, to, changes, rewordings, caveats }: Investigation): string {
  const nextMinor = minorAfter(to.version);
  const due = (nextMinor ? dueForRemoval(to, nextMinor) : []).map((resource) => ({
    apiVersion: resource.apiVersion,
    name: resource.kind,
    removedIn: nextMinor,
    replacement: replacementOf(resource),
  }));
  const report = {
    schemaVersion: 1,
    from: from.version,
    to: to.version,
    changes,
    dueForRemoval: due,
    rewordings,
    caveats,
  };
  return JSON.stringify(report, null, 2);
}
