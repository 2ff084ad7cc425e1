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
  /** The two versions that the investigation comment compares. */
  investigated: span.optional(),
  /** A newer patch of the previous minor that needs no pull request, since it changes no structure. */
  quietPatch: span.optional(),
  /** The release whose Go source gave the list of resources that are due for removal. */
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
  /** A digest of the release's state, which changes when upstream moves the tag or attaches an asset. */
  revision: z.string().optional(),
  /** The base that the bot chose. */
  base: z.string().optional(),
  /** A newer patch that changes no structure. */
  quietPatch: version.optional(),
  /** The patch versions that the pull request adds to lists of versions. */
  patches: z.array(version).optional(),
  commit: z.string(),
  title: z.string(),
  issue: z.number().optional(),
  /** Whether the description says that it fixes the issue. */
  closes: z.boolean().optional(),
  codeName: z.string().optional(),
  /** The labels that the bot has added, so that it does not add one again after a person has removed it. */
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
  /** Tells the next run to finish up: to complete a new pull request, or to delete a withdrawn one's branch. */
  unfinished: z.boolean().optional(),
  /** The bot closed the pull request itself, so the upgrade does not count as declined. */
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
