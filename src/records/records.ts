import valid from "semver/functions/valid.js";
import * as z from "zod";

/*
 * What the bot remembers, in hidden markers on GitHub. Every later release must read what this one wrote: add
 * optional keys freely, but give any other change a new marker version and keep reading the old one.
 */

/** Any semantic version, so that a record fits any upstream. */
const version = z.string().refine(valid);
const span = z.object({ from: version, to: version });

export const issueRecord = z.object({
  kind: z.literal("issue"),
  id: z.string(),
  minor: z.string().refine((minor) => valid(`${minor}.0`)),
  /** The issue's number, stored on its first update. A pasted copy of the marker then has the wrong one. */
  number: z.number().optional(),
  /** The title that the bot gave the issue. Absent for an adopted issue. */
  title: z.string().optional(),
  day: z.iso.date().optional(),
  announcement: z.object({ url: z.url(), codeName: z.string().optional() }).optional(),
  /** What the investigation comment compares. */
  investigated: span.optional(),
  /** The previous minor's patch that changes no structure. */
  quietPatch: span.optional(),
  /** The release from which the list of removals was read. */
  dueFrom: version.optional(),
  /** The tip of the branch for which the issue asks a person to open a pull request. */
  offered: z.string().optional(),
  /** The bot reopened the issue, so the bot may close it again. */
  reopened: z.boolean().optional(),
  lines: z.record(z.string(), z.array(z.tuple([z.number(), z.string(), z.boolean()]))),
});

export const pullRecord = z.object({
  kind: z.literal("pull"),
  id: z.string(),
  from: version,
  to: version,
  /** The version that somebody had moved the first pin to, ahead of `from`. */
  firstPin: version.optional(),
  /** The state of the release, which changes when upstream moves its tag or attaches an asset. */
  revision: z.string().optional(),
  /** The base that the bot chose. */
  base: z.string().optional(),
  /** A newer patch that changes no structure. */
  quietPatch: version.optional(),
  /** The patches that the pull request adds to lists. */
  patches: z.array(version).optional(),
  commit: z.string(),
  title: z.string(),
  issue: z.number().optional(),
  /** Whether the description says that it fixes the issue. */
  closes: z.boolean().optional(),
  codeName: z.string().optional(),
  /** The labels that the bot has added, so that one which a person took off stays off. */
  labels: z.array(z.string()).optional(),
  breaking: z.boolean(),
  /** Digests of the settings that shape the edits, and of the changelog's open section. */
  config: z.string(),
  changelog: z.string().optional(),
  /** The repository's own version on the base, if the upgrade raises it. */
  own: z.string().optional(),
  failedAt: z.iso.datetime().optional(),
  /** A person asked for this version. */
  requested: z.boolean().optional(),
  /** Set until a new pull request has its labels and the issue its ticks, and until a withdrawn one's branch is deleted. */
  unfinished: z.boolean().optional(),
  /** The bot closed the pull request, which is no decline. */
  withdrawn: z.boolean().optional(),
});

export const commentRecord = z.object({
  kind: z.literal("comment"),
  id: z.string(),
  topic: z.string(),
  /** The reply is provisional, so a re-run of the job may replace it. */
  pending: z.boolean().optional(),
  /** The branch in which `recreate` kept people's commits. */
  kept: z.string().optional(),
});

export type IssueRecord = z.output<typeof issueRecord>;
export type PullRecord = z.output<typeof pullRecord>;
export type CommentRecord = z.output<typeof commentRecord>;
