import { dueInNextMinor, replacementOf } from "../diff/lifecycle.ts";
import { migrationsOf } from "../diff/migration.ts";
import type { Investigation } from "../model/change.ts";

export function renderJson(investigation: Investigation): string {
  const { from, to, changes, rewordings, caveats } = investigation;
  const dueForRemoval = dueInNextMinor(to).map((resource) => ({
    apiVersion: resource.apiVersion,
    name: resource.kind,
    removedIn: resource.lifecycle.removedIn,
    replacement: replacementOf(resource),
  }));
  const report = { schemaVersion: 1, from: from.version, to: to.version, changes, dueForRemoval, rewordings, caveats };
  return JSON.stringify({ ...report, migrations: migrationsOf(investigation) }, null, 2);
}
