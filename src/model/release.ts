import { isPrerelease, minorOf } from "./version.ts";

export interface Release {
  version: string;
  /** The day it was published, as 2026-04-22. */
  date?: string;
}

/** What can change about a release after it has been tagged. */
export interface Publication {
  /** Changes with the tag's commit and with the assets. Absent where upstream never changes a release. */
  revision?: string;
  /** The assets that the pinned release has and this one lacks. */
  missingAssets: string[];
}

export interface Announcement {
  url: string;
  codeName?: string;
}

/** What a tracking issue says about a minor. */
export interface ReleaseFacts {
  minor: string;
  isReleased: boolean;
  /** The actual or planned release date. */
  day?: string;
  announcement?: Announcement;
  /** Addresses by their label. */
  links: Record<string, string>;
}

export function stableReleasesOf(minor: string, releases: Release[]): Release[] {
  return releases.filter(({ version }) => minorOf(version) === minor && !isPrerelease(version));
}

export function releasedMinors(releases: Release[]): string[] {
  return [...new Set(releases.filter(({ version }) => !isPrerelease(version)).map(({ version }) => minorOf(version)))];
}

/** The newest stable version of each minor, oldest minor first. */
export function newestOfEachMinor(releases: Release[]): string[] {
  const stable = releases.filter(({ version }) => !isPrerelease(version));
  return [...new Map(stable.map(({ version }) => [minorOf(version), version])).values()];
}

/** Waits are counted in calendar days, so that a daily run which starts a minute early does not add one. */
export function dayNumber(time: Date | string): number {
  return Math.floor(new Date(time).getTime() / (24 * 60 * 60 * 1000));
}
