import type { RestEndpointMethodTypes } from "@octokit/rest";
import type { Author, Comment, Issue, Pull } from "../forge.ts";

type Reply<
  Api extends "issues" | "pulls",
  Method extends keyof RestEndpointMethodTypes[Api],
> = RestEndpointMethodTypes[Api][Method] extends { response: { data: infer Data } } ? Data : never;
export type IssueReply = Reply<"issues", "get">;
export type PullReply = Reply<"pulls", "get"> | Reply<"pulls", "list">[number];
type CommentReply = Reply<"issues", "getComment">;

/** The author associations that count as members. For a private member, the workflow's token sees none of them. */
const MEMBERS = ["OWNER", "MEMBER", "COLLABORATOR"];

const CLOSED_AS: Record<string, Issue["state"]> = { not_planned: "declined", duplicate: "duplicate" };

export function toIssue(reply: IssueReply): Issue {
  const open = reply.state_reason === "reopened" ? "reopened" : "open";
  const closed = CLOSED_AS[reply.state_reason ?? ""] ?? "closed";
  return {
    ...numbered(reply),
    state: reply.state === "open" ? open : closed,
    wasClosedByBot: reply.state !== "open" && reply.closed_by?.type === "Bot",
    isLocked: reply.locked,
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
    base: reply.base.ref,
    labels: reply.labels.map(({ name }) => name),
    state: reply.state === "open" ? "open" : closed,
    isDraft: reply.draft ?? false,
    isFromFork: reply.head.repo?.id !== reply.base.repo.id,
    // `mergeable` is null while GitHub looks for conflicts, and absent from lists.
    hasConflicts: "mergeable" in reply && reply.mergeable === false,
  };
}

export function toComment(reply: CommentReply): Comment {
  return { id: reply.id, body: reply.body ?? "", url: reply.html_url, author: authorOf(reply) };
}

function numbered({ number, title, body, ...reply }: IssueReply | PullReply) {
  return { number, reference: `#${number}`, title, body: body ?? "", author: authorOf(reply) };
}

function authorOf({ user, author_association }: Pick<IssueReply, "user" | "author_association">): Author | undefined {
  if (!user) return undefined;
  return { login: user.login, isBot: user.type === "Bot", isMember: MEMBERS.includes(author_association ?? "") };
}
