import { readMarker } from "../plan/markers.ts";
import type { Issue, Pull } from "../plan/observed.ts";
import { issueRecord, pullRecord } from "../plan/records.ts";
import type { Authored } from "./trust.ts";

/** What the bot reads of GitHub's replies. */

export interface IssueReply extends Authored {
  number: number;
  title: string;
  body?: string | null;
  state: string;
  state_reason?: string | null;
  created_at: string;
  pull_request?: unknown;
}

export interface PullReply extends Authored {
  number: number;
  node_id: string;
  title: string;
  body: string | null;
  state: string;
  draft?: boolean;
  merged_at: string | null;
  /** Null while GitHub works it out, and absent from lists. */
  mergeable?: boolean | null;
  head: { ref: string; sha: string; repo: { id: number } | null };
  base: { repo: { id: number } };
}

export function toIssue({ number, title, body, state, state_reason }: IssueReply): Issue {
  const open = state_reason === "reopened" ? "reopened" : "open";
  const closed = state_reason === "not_planned" ? "declined" : "closed";
  return {
    number,
    title,
    body: body ?? "",
    state: state === "open" ? open : closed,
    record: readMarker(body, issueRecord),
  };
}

export function toPull(reply: PullReply): Pull {
  const closed = reply.merged_at ? "merged" : "closed";
  return {
    number: reply.number,
    nodeId: reply.node_id,
    title: reply.title,
    body: reply.body ?? "",
    branch: reply.head.ref,
    head: reply.head.sha,
    state: reply.state === "open" ? "open" : closed,
    isDraft: reply.draft ?? false,
    hasConflicts: reply.mergeable === false,
    isTakenOver: false,
    record: readMarker(reply.body, pullRecord),
  };
}
