import type { Author, Comment, Issue, Pull } from "../forge/forge.ts";

/* What the bot reads of GitHub's replies. */

interface Authored {
  user: { login: string; type: string } | null;
  author_association?: string;
}

interface IssueReply extends Authored {
  number: number;
  title: string;
  body?: string | null;
  state: string;
  state_reason?: string | null;
  created_at: string;
  pull_request?: unknown;
}

interface PullReply extends Authored {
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

/** A member whose membership is private has none of these in the eyes of the workflow's token. */
const MEMBERS = ["OWNER", "MEMBER", "COLLABORATOR"];

export function toIssue(reply: IssueReply): Issue {
  const open = reply.state_reason === "reopened" ? "reopened" : "open";
  const closed = reply.state_reason === "not_planned" ? "declined" : "closed";
  return {
    ...numbered(reply),
    state: reply.state === "open" ? open : closed,
    createdAt: reply.created_at,
    isPull: Boolean(reply.pull_request),
  };
}

export function toPull(reply: PullReply): Pull {
  const closed = reply.merged_at ? "merged" : "closed";
  return {
    ...numbered(reply),
    id: reply.node_id,
    branch: reply.head.ref,
    head: reply.head.sha,
    state: reply.state === "open" ? "open" : closed,
    isDraft: reply.draft ?? false,
    isFromFork: reply.head.repo?.id !== reply.base.repo.id,
    hasConflicts: reply.mergeable === false,
  };
}

export function toComment(reply: Authored & { id: number; body?: string; html_url: string }): Comment {
  return { id: reply.id, body: reply.body ?? "", url: reply.html_url, author: authorOf(reply) };
}

function numbered(reply: IssueReply | PullReply) {
  const { number, title, body } = reply;
  return { number, reference: `#${number}`, title, body: body ?? "", author: authorOf(reply) };
}

function authorOf({ user, author_association = "" }: Authored): Author | undefined {
  if (!user) return undefined;
  return { login: user.login, isBot: user.type === "Bot", isMember: MEMBERS.includes(author_association) };
}
