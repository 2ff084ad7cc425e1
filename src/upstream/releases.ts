import { compareVersions, isPrerelease, isVersion, minorOf } from "../version.ts";

export interface Release {
  version: string;
  /** The day it was published, as 2026-04-22. */
  date?: string;
}

/** What we read of an entry in GitHub's list of releases. */
export interface ListedRelease {
  tag_name: string;
  draft?: boolean;
  published_at?: string | null;
}

/** Oldest version first. GitHub lists by date, which interleaves the patches of several minors. */
export function toReleases(listed: ListedRelease[]): Release[] {
  return listed
    .filter((entry) => !entry.draft)
    .map((entry) => ({
      version: entry.tag_name.replace(/^v/, ""),
      date: entry.published_at?.match(/^\d{4}-\d\d-\d\d/)?.[0],
    }))
    .filter(({ version }) => isVersion(version))
    .sort((a, b) => compareVersions(a.version, b.version));
}

export function stableReleasesOf(minor: string, releases: Release[]): Release[] {
  return releases.filter(({ version }) => minorOf(version) === minor && !isPrerelease(version));
}

export function releasedMinors(releases: Release[]): string[] {
  return [...new Set(releases.filter(({ version }) => !isPrerelease(version)).map(({ version }) => minorOf(version)))];
}

/** The day a minor came out. Unknown when the list has only its patches. */
export function releaseDay(minor: string, releases: Release[]): string | undefined {
  return releases.find(({ version }) => version === `${minor}.0`)?.date;
}
