import { UserError } from "../../src/errors.ts";
import { type Forge, PullRefused, WriteRefused } from "../../src/forge/forge.ts";
import { toComment, toIssue, toPull } from "../../src/forge/github/replies.ts";
import { writeCommits } from "../../src/git/commits.ts";
import { readSeal } from "../../src/records/seal.ts";
import { commentShape, issueShape, pullDetails, pullShape } from "./fake/shapes.ts";
import { BOT, REPOSITORY } from "./fake/state.ts";

const SERVER = "https://forge.example";
export const MEMORY_URL = `${SERVER}/${REPOSITORY}`;

const ISSUE_STATES = {
  reopened: { state: "open" },
  closed: { state: "closed", reason: "completed" },
  declined: { state: "closed", reason: "not_planned" },
};

/**
 * A forge over the fake GitHub's state, with no server in between. `tree` must be a linked checkout of that state.
 * test/forge/contract.test.ts holds it to what GitHubForge does.
 */
export class MemoryForge implements Forge {
  /** Each write that took effect, such as "edit #1". */
  writes = [];

  constructor(
    readonly state,
    readonly tree,
    readonly baseBranch = "main",
    readonly author = BOT,
  ) {}

  filesUrl(branch) {
    return `${MEMORY_URL}/blob/${branch}`;
  }

  async base() {
    return this.baseBranch;
  }

  async openIssues() {
    return this.#newestFirst("open");
  }

  async *closedIssues() {
    yield this.#newestFirst("closed");
  }

  async recentlyClosed() {
    return this.#newestFirst("closed");
  }

  async issue(number) {
    const item = this.#item(number);
    return item && !item.isDeleted ? asIssue(item) : undefined;
  }

  async pull(number) {
    const item = this.#item(number);
    // Only an open one's conflicts matter, and finding them takes a process.
    return this.#asPull(item, pullDetails(item, item.state !== "open" || this.state.mergedTree(item) !== undefined));
  }

  pullWithConflicts(number) {
    return this.pull(number);
  }

  async pullsOn(branch) {
    const pulls = this.state.pulls.filter((pull) => pull.branch === branch && !pull.fork);
    return pulls.toReversed().map((pull) => this.#asPull(pull));
  }

  async comments(number) {
    const item = this.#item(number);
    return item.comments.map((comment) => asComment(item, comment));
  }

  async hasWriteAccess(login) {
    return ["admin", "write"].includes(this.state.user(login)?.permission);
  }

  async tipOf(branch) {
    const commit = this.state.commitOf(branch);
    return commit && { commit, ...readSeal(this.state.read("cat-file", "commit", commit)) };
  }

  /** A linked checkout has every object already. */
  async fetchBranch(branch) {
    return this.state.commitOf(branch);
  }

  async mergeBase({ base, head }) {
    return this.state.git("merge-base", base, head);
  }

  async deleteBranch(branch, expected) {
    if (this.state.commitOf(branch) !== expected) return;
    this.state.git("update-ref", "-d", `refs/heads/${branch}`);
    this.writes.push(`delete ${branch}`);
  }

  async compareUrl(branch, { title, body }) {
    return `${MEMORY_URL}/compare/${await this.base()}...${branch}?${new URLSearchParams({ quick_pull: "1", title, body })}`;
  }

  async acknowledge(id) {
    this.state.commentWithId(id).reactions = ["eyes"];
    this.writes.push(`react to comment ${id}`);
  }

  async setStatus(commit, { name, hasPassed, description }) {
    if (!this.state.permissions.statuses) return;
    this.state.statuses.push({ commit, context: name, state: hasPassed ? "success" : "failure", description });
    this.writes.push("set status");
  }

  async checkCanPropose() {
    if (!this.state.permissions.contents) throw new UserError("The token lacks `contents: write`.");
  }

  async createIssue({ title, body }, labels) {
    return asIssue(this.#wrote("create", this.state.add({ title, body, labels, author: this.author })));
  }

  async updateIssue({ number }, { title, body, state }) {
    this.#wrote("edit", this.state.edit(this.#item(number), { title, body, ...ISSUE_STATES[state] }, this.author));
  }

  async createComment(number, body) {
    const item = this.#item(number);
    this.#checkMayComment(item);
    if (item.locked) return undefined;
    return asComment(item, this.state.addComment(this.#wrote("comment on", item), body, this.author)).url;
  }

  async updateComment(id, body) {
    this.#checkMayComment(this.state.items.find(({ comments }) => comments.some((comment) => comment.id === id)));
    this.state.items.flatMap(({ comments }) => comments).find((comment) => comment.id === id).body = body;
    this.writes.push(`edit comment ${id}`);
  }

  async push(branch, series, expected) {
    const tip = await writeCommits(this.tree, series);
    this.state.beforePush?.();
    if (this.state.commitOf(branch) !== expected) throw new UserError("The branch moved during this run.");
    this.state.setBranch(branch, tip);
    this.writes.push(`push ${branch}`);
    return tip;
  }

  async createPull({ title, body }, branch, draft) {
    const { state, baseBranch: base, author } = this;
    const obstacle = state.allows.pullRequests
      ? state.obstacleToPull(branch, base)
      : "Pull requests are not permitted.";
    if (obstacle) throw new PullRefused(obstacle);
    return this.#asPull(this.#wrote("create", state.add({ title, body, branch, base, draft, author })));
  }

  async updatePull({ number }, update) {
    this.#wrote("edit", this.state.edit(this.#item(number), update, this.author));
  }

  async setDraft({ number }, isDraft) {
    this.#wrote("switch", this.#item(number)).draft = isDraft;
  }

  async addLabels({ number }, labels) {
    this.state.addLabels(this.#wrote("label", this.#item(number)), labels);
  }

  #checkMayComment({ branch }) {
    if (!this.state.permissions[branch ? "pull-requests" : "issues"])
      throw new WriteRefused("The token may not write.");
  }

  #item(number) {
    return this.state.items[number - 1];
  }

  #newestFirst(state) {
    const items = this.state.items.filter((item) => item.state === state && !item.isDeleted);
    return items.toReversed().map(asIssue);
  }

  #asPull(item, details?) {
    return toPull({ ...pullShape(SERVER, REPOSITORY, item, this.state.headOf(item)), ...details });
  }

  #wrote(verb, item) {
    this.writes.push(`${verb} #${item.number}`);
    return item;
  }
}

const asIssue = (item) => toIssue(issueShape(SERVER, REPOSITORY, item));
const asComment = (item, comment) => toComment(commentShape(SERVER, REPOSITORY, item, comment));
