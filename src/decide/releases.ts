import satisfies from "semver/functions/satisfies.js";
import intersects from "semver/ranges/intersects.js";
import type { Versions } from "../config/versions.ts";
import type { Release } from "../model/release.ts";
import { isNewer, isPatchUpgrade } from "../model/version.ts";
import type { PullRecord } from "../records/records.ts";
import type { Facts } from "./decision.ts";
import type { Lookup } from "./observed.ts";

/* Which of upstream's tags count as releases, and what has become of one since its pull request was made. */

/** Why `versions` rules a release out, if it does. */
export function exclusionOf(version: string, pinned: string, { allow, patches }: Versions): string | undefined {
  // Earlier minors always count, since lists and pins with `behind` need them to find their own minor.
  if (version === pinned || (version.endsWith(".0") && isNewer(pinned, version))) return undefined;
  if (allow && !satisfies(version.replace(/-.*/, ""), allow)) return `v${version} is outside \`versions.allow\``;
  const isUnwanted = patches === "none" && isPatchUpgrade(pinned, version) && isNewer(version, pinned);
  return isUnwanted ? "`versions.patches` is `none`" : undefined;
}

export function allowsMinor(minor: string, { allow }: Versions): boolean {
  return !allow || intersects(allow, `${minor}.x`);
}

/** The tags that count, oldest first. A version that a person named counts whatever speaks against it. */
export function releasesAmong(
  { tags, passedOver }: Pick<Facts, "tags" | "passedOver">,
  named: (string | undefined)[] = [],
): Release[] {
  return tags.filter(({ version }) => !passedOver.has(version) || named.includes(version));
}

/** Why a pull request's version is no longer among the releases, if it is not. */
export function whyGone({ to }: PullRecord, { releases, passedOver }: Facts): string | undefined {
  // An empty list means a broken mirror, not a deleted release.
  if (releases.length === 0 || releases.some(({ version }) => version === to)) return undefined;
  return passedOver.get(to) ?? `upstream has deleted v${to}`;
}

/** Why a pull request no longer describes its release, if it does not. */
export function whyOutdated(record: PullRecord, facts: Facts, lookup: Lookup): string | undefined {
  // Kubernetes' list of releases reaches back only as far as the pins.
  if (isNewer(facts.pinned, record.to)) return undefined;
  const gone = whyGone(record, facts);
  if (gone || !record.revision || lookup.get("publication", record.to)?.revision === record.revision) return gone;
  return `upstream has moved the tag of v${record.to} or changed its assets`;
}
