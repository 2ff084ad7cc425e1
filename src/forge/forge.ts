import { UserError } from "../errors.ts";
import type { CommitSeries } from "../git/commits.ts";
import type { BranchTip } from "../git/remote.ts";

/** Every read and write of issues, pull requests and branches. It knows nothing of markers or upgrades. */
export interface Forge {
  /** Where the files of a branch or commit can be browsed. */
  filesUrl(revision: string): string | undefined;
  /** The page on which a person opens the branch's pull request, filled in with this post. */
  compareUrl(branch: string, post: Post): Promise<string>;

  /** Includes pull requests, as GitHub's own list of issues does. */
  openIssues(): Promise<Issue[]>;
  /** The closed issues, page by page, newest first. */
  closedIssues(): AsyncIterable<Issue[]>;
  /** One page of the closed issues that were updated most recently. */
  recentlyClosed(): Promise<Issue[]>;
  /** Undefined when the issue has been deleted, or moved to another repository. */
  issue(number: number): Promise<Issue | undefined>;
  pull(number: number): Promise<Pull>;
  /** Like `pull`, but gives the server time to look for conflicts. */
  pullWithConflicts(number: number): Promise<Pull>;
  /** The branch's pull requests in any state, newest first. Pull requests from forks are left out. */
  pullsOn(branch: string): Promise<Pull[]>;
  comments(number: number): Promise<Comment[]>;
  hasWriteAccess(login: string): Promise<boolean>;
  tipOf(branch: string): Promise<BranchTip | undefined>;
  /** Fetches the branch's tip, with its files, into the checkout's object store. Resolves to the tip. */
  fetchBranch(branch: string): Promise<string>;
  /** The commit at which the pull request branched off its base. Also fetches that commit. */
  mergeBase(pull: Pull): Promise<string>;
  /** The branch that pull requests go to. */
  base(): Promise<string>;

  /** Fails if the repository, the checkout or the token rules out a pull request from this branch. */
  checkCanPropose(branch: string): Promise<void>;
  createIssue(post: Post, labels: string[]): Promise<Issue>;
  updateIssue(issue: Issue, update: IssueUpdate): Promise<void>;
  /** Resolves to the comment's address, or to nothing when the conversation is locked. */
  createComment(number: number, body: string, options?: CommentOptions): Promise<string | undefined>;
  updateComment(id: number, body: string, options?: CommentOptions): Promise<void>;
  /** Moves the branch only if it is still at `expected`, where undefined means absent. Resolves to the new tip. */
  push(branch: string, series: CommitSeries, expected: string | undefined): Promise<string>;
  /** Leaves the branch alone unless it is at `expected`. */
  deleteBranch(branch: string, expected: string): Promise<void>;
  /** Throws `PullRefused` when asking again is useless until a person changes a setting. */
  createPull(post: Post, branch: string, isDraft: boolean): Promise<Pull>;
  updatePull(pull: Pull, update: PullUpdate): Promise<void>;
  setDraft(pull: Pull, isDraft: boolean): Promise<void>;
  addLabels(pull: Pull, labels: string[]): Promise<void>;
  /** The reaction and the status are optional, so a token that may not write them causes no error. */
  acknowledge(commentId: number): Promise<void>;
  setStatus(commit: string, status: CommitStatus): Promise<void>;
}

/** The part of a forge that is needed to comment on somebody else's pull request. */
export type ReviewForge = Pick<
  Forge,
  "filesUrl" | "pull" | "comments" | "hasWriteAccess" | "mergeBase" | "fetchBranch" | "createComment" | "updateComment"
>;

export class PullRefused extends UserError {}

/** The token may not write comments, as on a pull request from a fork. */
export class WriteRefused extends UserError {}

export interface CommentOptions {
  /** Skips the preflight, so that a command gets its reply even when the checkout may write nothing else. */
  isReply?: boolean;
}

export interface CommitStatus {
  name: string;
  hasPassed: boolean;
  description: string;
  url?: string;
}

export interface Author {
  login: string;
  isBot: boolean;
  /** GitHub shows the author as an owner, member or collaborator. False for private members: see `hasWriteAccess`. */
  isMember: boolean;
}

export interface Post {
  title: string;
  body: string;
}

interface Numbered extends Post {
  number: number;
  /** How a post links to this one, such as #12. */
  reference: string;
  /** Absent when the account is gone. */
  author?: Author;
}

export interface Issue extends Numbered {
  /** "declined" is GitHub's "closed as not planned". */
  state: "open" | "reopened" | "closed" | "declined" | "duplicate";
  wasClosedByBot: boolean;
  createdAt: string;
  isPull: boolean;
  isLocked: boolean;
}

export interface IssueUpdate extends Post {
  state?: "reopened" | "closed" | "declined";
}

export interface Pull extends Numbered {
  /** GraphQL's id of the pull request. */
  id: string;
  branch: string;
  head: string;
  base: string;
  labels: string[];
  state: "open" | "merged" | "closed";
  isDraft: boolean;
  isFromFork: boolean;
  hasConflicts: boolean;
}

export interface PullUpdate extends Post {
  state?: "closed";
  base?: string;
}

export interface Comment {
  id: number;
  body: string;
  url: string;
  author?: Author;
}

export function isOpen(issue: Issue): boolean {
  return issue.state === "open" || issue.state === "reopened";
}

/**
 * The first item by an installed app (the workflow's token is one), a member or a collaborator. Trusting a role rather
 * than a login lets the bot find its issues after its token has changed.
 */
export async function firstTrusted<T extends { author?: Author }>(
  forge: Pick<Forge, "hasWriteAccess">,
  items: T[],
): Promise<T | undefined> {
  const evident = items.find(({ author }) => author?.isBot || author?.isMember);
  if (evident) return evident;
  for (const item of items) if (item.author && (await forge.hasWriteAccess(item.author.login))) return item;
  return undefined;
}
