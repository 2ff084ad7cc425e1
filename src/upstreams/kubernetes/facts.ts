import { type Release, releaseDay, stableReleasesOf } from "../releases.ts";
import type { Announcement } from "./announcement.ts";
import type { Upstream } from "./upstream.ts";

export interface ReleaseFacts {
  minor: string;
  isReleased: boolean;
  /** The day it came out, or is planned for. */
  day?: string;
  announcement?: Announcement;
}

/** What can be had about a minor. What an earlier run found out stands in for what cannot be had now. */
export async function releaseFacts(
  upstream: Upstream,
  minor: string,
  releases: Release[],
  known: Pick<ReleaseFacts, "day" | "announcement"> = {},
): Promise<ReleaseFacts> {
  const isReleased = stableReleasesOf(minor, releases).length > 0;
  if (!isReleased) return { minor, isReleased, day: (await upstream.scheduledDay(minor)) ?? known.day };
  const day = releaseDay(minor, releases) ?? known.day ?? (await upstream.scheduledDay(minor));
  return { minor, isReleased, day, announcement: known.announcement ?? (await upstream.announcement(minor, day)) };
}
