import { UserError } from "../errors.ts";
import { type Release, stableReleasesOf } from "../model/release.ts";
import { compareVersions, isNewer, isPrerelease, isVersion, minorOf } from "../model/version.ts";

/** What we read of an entry in GitHub's list of releases. */
export interface ListedRelease {
  tag_name: string;
  draft?: boolean;
  published_at?: string | null;
}

/** The releases whose tag fits `tag`, sorted by version. GitHub lists by date, which interleaves several minors. */
export function toReleases(listed: ListedRelease[], tag = "v{version}"): Release[] {
  const [prefix = "", suffix = ""] = tag.split("{version}");
  return listed
    .filter(({ draft, tag_name }) => !draft && tag_name.startsWith(prefix) && tag_name.endsWith(suffix))
    .map((entry) => ({
      version: entry.tag_name.slice(prefix.length, entry.tag_name.length - suffix.length),
      date: entry.published_at?.match(/^\d{4}-\d\d-\d\d/)?.[0],
    }))
    .filter(({ version }) => isVersion(version))
    .sort((a, b) => compareVersions(a.version, b.version));
}

/** A version or minor as a person typed it, in its plain form: " V1.36 " gives 1.36. */
export function parseRequest(typed: string, upstream: string): string {
  const request = typed.trim().toLowerCase().replace(/^v/, "");
  if (isVersion(request) || (request === minorOf(request) && isVersion(`${request}.0`))) return request;
  throw new UserError(
    `${JSON.stringify(typed)} is not a ${upstream} version. Write it like 1.36, v1.36.0 or 1.37.0-rc.1.`,
  );
}

/** The version that a request means. A minor means its newest patch. */
export function resolveRequest(request: string, releases: Release[], upstream: string): string {
  const release = releases.find(({ version }) => version === request) ?? stableReleasesOf(request, releases).at(-1);
  if (release) return release.version;
  const nearest = nearestVersions(request, releases);
  const advice = nearest.length > 0 ? `Nearest: ${nearest.join(", ")}.` : "The list of releases is empty.";
  throw new UserError(`${upstream} has no release "${request}". ${advice}${lostZeroHint(request)}`);
}

export function refuseDowngrade(request: string, pinned: string): void {
  if (!isNewer(request === minorOf(request) ? minorOf(pinned) : pinned, request)) return;
  throw new UserError(
    `"${request}" is older than the pinned ${pinned}, and the bot never downgrades.${lostZeroHint(request)}`,
  );
}

function nearestVersions(request: string, releases: Release[]): string[] {
  const versions = releases
    .map(({ version }) => version)
    .filter((version) => !isPrerelease(version) || minorOf(version) === minorOf(request));
  const older = versions.filter((version) => isNewer(request, version));
  return [...older.slice(-2), ...versions.slice(older.length, older.length + 2)];
}

function lostZeroHint(request: string): string {
  return /^\d+\.\d$/.test(request) ? ` If you meant ${request}0, quote it: YAML reads ${request}0 as ${request}.` : "";
}
