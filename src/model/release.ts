import { isPrerelease, minorOf } from "./version.ts";

export interface Release {
  version: string;
  /** The day it was published, as 2026-04-22. */
  date?: string;
}

export interface Announcement {
  url: string;
  codeName?: string;
}

/** What a tracking issue says about a minor. */
export interface ReleaseFacts {
  minor: string;
  isReleased: boolean;
  /** The day it came out, or is planned for. */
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
