import path from "node:path";
import { BareRepository } from "./bare-repository.ts";

export const REPOSITORY = "acme/client";
export const BOT = { login: "github-actions[bot]", type: "Bot", association: "NONE" };
export const STALE_BOT = { login: "stale[bot]", type: "Bot", association: "NONE" };
export const MAINTAINER = { login: "maintainer", association: "MEMBER", permission: "admin" };
/** GitHub shows a private member of the organisation to the workflow's token as a mere contributor. */
export const PRIVATE_MEMBER = { login: "private-member", association: "CONTRIBUTOR", permission: "write" };
export const OUTSIDER = { login: "outsider", association: "NONE", permission: "read" };

/** What the fake GitHub and the in-memory forge hold. Issues and pull requests share one list, as they share their numbers. */
export class GitHubState extends BareRepository {
  items = [];
  commentCount = 0;
  statuses = [];
  /** The types of the rules that cover every branch. Undefined, the server has no such list. */
  rules = [];
  now = new Date("2026-12-01T00:00:00Z");
  /** Who each valid token belongs to. */
  tokens = new Map();
  /** Fields of the repository, such as has_issues. */
  repository = {};
  permissions = { contents: true, issues: true, "pull-requests": true };
  /** Makes the next reply about a pull request say that its conflicts are not known yet. */
  isCheckingMerge = false;
  allows = { pullRequests: true, drafts: true, draftChanges: true, newLabels: true };
  /** Called when a push arrives, before it takes effect. */
  beforePush;

  constructor(readonly gitRoot) {
    super(path.join(gitRoot, REPOSITORY));
  }

  user(login) {
    return [MAINTAINER, PRIVATE_MEMBER, OUTSIDER].find((known) => known.login === login);
  }

  get issues() {
    return this.items.filter((item) => !item.branch && !item.isDeleted);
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

  commentWithId(id) {
    return this.items.flatMap(({ comments }) => comments).find((comment) => comment.id === Number(id));
  }

  setState(item, state, reason = "completed", by = MAINTAINER) {
    if (state === item.state) return;
    item.closedBy = state === "closed" ? by : undefined;
    if (item.branch) item.closedHead = state === "closed" ? this.headOf(item) : undefined;
    else item.stateReason = state === "closed" ? reason : "reopened";
    item.state = state;
  }

  edit(item, { title = item.title, body = item.body, base, state, reason }, by) {
    if (state) this.setState(item, state, reason, by);
    if (base) item.base = base;
    return Object.assign(item, { title, body });
  }

  addLabels(item, labels) {
    item.labels = [...new Set([...item.labels, ...labels])];
  }

  /** Why GitHub would refuse such a pull request, if it would. */
  obstacleToPull(branch, base) {
    if (!this.commitOf(branch) || !this.commitOf(base)) return "head or base is invalid";
    if (this.read("rev-list", `${this.commitOf(base)}..${this.commitOf(branch)}`) === "")
      return `No commits between ${base} and ${branch}`;
    const isTaken = this.pulls.some((pull) => pull.state === "open" && pull.branch === branch && !pull.fork);
    return isTaken ? `A pull request already exists for ${branch}.` : undefined;
  }

  /** A fork's pull request can name its commit as `head`. */
  headOf(pull) {
    return pull.closedHead ?? pull.head ?? (pull.fork ? "f".repeat(40) : this.commitOf(pull.branch));
  }

  /** The tree that merging would give, or undefined when there is a conflict. */
  mergedTree(pull) {
    try {
      return this.read("merge-tree", "--write-tree", this.commitOf(pull.base), this.headOf(pull));
    } catch {
      return undefined;
    }
  }
}
