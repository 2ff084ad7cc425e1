import { dueInNextMinor, replacementOf } from "../diff/lifecycle.ts";
import { migrationsOf } from "../diff/migration.ts";
import { affectedEntries } from "./affected.ts";
import type { Reported } from "./investigation/summary.ts";

export function renderJson(investigation: Reported): string {
  const { from, to, changes, rewordings, caveats, removals } = investigation;
  const dueForRemoval = dueInNextMinor(to).map((resource) => ({
    apiVersion: resource.apiVersion,
    name: resource.kind,
    removedIn: resource.lifecycle.removedIn,
    replacement: replacementOf(resource),
  }));
  const report = { schemaVersion: 1, from: from.version, to: to.version, changes, dueForRemoval, rewordings, caveats };
  const affected = investigation.affected && affectedEntries(investigation.affected);
  return JSON.stringify({ ...report, migrations: migrationsOf(investigation), removals, affected }, null, 2);
}
