import type { Issue, Pull } from "../plan/observed.ts";

export interface Post {
  title: string;
  body: string;
}

export interface IssueUpdate extends Post {
  state?: "reopened" | "closed" | "declined";
}

/** Every way in which the bot changes GitHub. A dry run swaps this for one that only tells. */
export interface Writer {
  /** Fails if the repository, the checkout or the token rules out proposing on this branch. */
  checkCanPropose(branch: string): Promise<void>;
  /** What people may have edited since it was observed, which may be a long generator run ago. */
  rereadIssue(issue: Issue): Promise<Issue>;
  rereadPull(pull: Pull): Promise<Pull>;

  createIssue(post: Post, labels: string[]): Promise<Issue>;
  updateIssue(issue: Issue, update: IssueUpdate): Promise<void>;
  /** Resolves to the comment's address, or to nothing when the conversation is locked. */
  createComment(number: number, body: string): Promise<string | undefined>;
  updateComment(id: number, body: string): Promise<void>;
  push(branch: string, commit: string, expected: string | undefined): Promise<void>;
  createPull(post: Post, branch: string, isDraft: boolean): Promise<Pull>;
  updatePull(pull: Pull, update: Post & { state?: "closed" }): Promise<void>;
  setDraft(pull: Pull, isDraft: boolean): Promise<void>;
  addLabels(pull: Pull, labels: string[]): Promise<void>;
}

/** Stands for the number of what a dry run did not create. */
export const NOT_CREATED = 0;

export function referenceTo({ number }: { number: number }): string {
  return number === NOT_CREATED ? "(to be opened)" : `#${number}`;
}
