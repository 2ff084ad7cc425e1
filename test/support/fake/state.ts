import path from "node:path";
import { git } from "../scratch.ts";

export const REPOSITORY = "acme/client";
export const BOT = { login: "github-actions[bot]", type: "Bot", association: "NONE" };
export const MAINTAINER = { login: "maintainer", association: "MEMBER", permission: "admin" };
/** GitHub shows a private member of the organisation to the workflow's token as a mere contributor. */
export const PRIVATE_MEMBER = { login: "private-member", association: "CONTRIBUTOR", permission: "write" };
export const OUTSIDER = { login: "outsider", association: "NONE", permission: "read" };

/** What the fake GitHub holds. Issues and pull requests share one list, as they share their numbers. */
export class GitHubState {
  items = [];
  commentCount = 0;
  now = new Date("2026-12-01T00:00:00Z");
  /** Who each valid token belongs to. */
  tokens = new Map();
  /** Fields of the repository, such as has_issues. */
  repository = {};
  permissions = { contents: true, issues: true, "pull-requests": true };
  /** Makes the next reply about a pull request say that its conflicts are not known yet. */
  isCheckingMerge = false;
  allows = { pullRequests: true, drafts: true, draftChanges: true, newLabels: true };

  constructor(readonly gitRoot) {
    this.bare = path.join(gitRoot, REPOSITORY);
  }

  get issues() {
    return this.items.filter((item) => !item.branch);
  }

  get pulls() {
    return this.items.filter((item) => item.branch);
  }

  add(fields) {
    const defaults = {
      state: "open",
      body: null,
      labels: [],
      comments: [],
      author: MAINTAINER,
      createdAt: this.now.toISOString(),
    };
    const item = { ...defaults, ...fields, number: this.items.length + 1 };
    this.items.push(item);
    return item;
  }

  addComment(item, body, author) {
    const comment = { id: ++this.commentCount, body, author };
    item.comments.push(comment);
    return comment;
  }

  setState(item, state, reason = "completed") {
    if (state === item.state) return;
    if (item.branch) item.closedHead = state === "closed" ? this.headOf(item) : undefined;
    else item.stateReason = state === "closed" ? reason : "reopened";
    item.state = state;
  }

  git(...args) {
    return git(this.bare, ...args);
  }

  commitOf(branch) {
    return this.git("for-each-ref", "--format=%(objectname)", `refs/heads/${branch}`) || undefined;
  }

  headOf(pull) {
    return pull.closedHead ?? (pull.fork ? "f".repeat(40) : this.commitOf(pull.branch));
  }

  /** The tree that merging would give, or undefined when there is a conflict. */
  mergedTree(pull) {
    try {
      return this.git("merge-tree", "--write-tree", pull.base, this.headOf(pull));
    } catch {
      return undefined;
    }
  }
}
