import type { Config } from "../config/schema.ts";
import { releasedMinors, stableReleasesOf } from "../upstream/releases.ts";
import { isNewer, isPatchUpgrade, minorOf } from "../version.ts";
import type { Watched } from "../watch.ts";

/** The newest patch of each released minor above the pin, in the order the strategy would take them. */
export function minorUpgrades({ pinned, releases }: Watched, strategy: Config["strategy"]): string[] {
  const versions = releasedMinors(releases)
    .filter((minor) => isNewer(minor, pinned))
    .flatMap((minor) => stableReleasesOf(minor, releases).at(-1)?.version ?? []);
  return strategy === "latest" ? versions.reverse() : versions;
}

/** The newest patch of the pinned minor, if the pin can move to it. */
export function patchUpgrade(watched: Watched): string | undefined {
  const newest = stableReleasesOf(minorOf(watched.pinned), watched.releases).at(-1)?.version;
  return newest && isPatchUpgrade(watched.pinned, newest) && movesPin(watched, newest) ? newest : undefined;
}

export function movesPin({ pinned, pinsOnlyMinor }: Watched, version: string): boolean {
  return isNewer(version, pinned) && !(pinsOnlyMinor && minorOf(version) === minorOf(pinned));
}
