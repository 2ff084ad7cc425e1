import { messageOf, UserError } from "../../errors.ts";
import type { CommitSeries } from "../../git/commits.ts";
import type { BranchTip } from "../../git/remote.ts";
import type { Log } from "../../log.ts";
import { BODY_LIMIT } from "../../markdown.ts";
import { retrying } from "../../net/retry.ts";
import {
  type CommentOptions,
  type CommitStatus,
  type Forge,
  type Issue,
  type IssueUpdate,
  type Post,
  type Pull,
  PullRefused,
  type PullUpdate,
  WriteRefused,
} from "../forge.ts";
import { type GitHubClient, GitHubError, isRefusal, type Repository } from "./client.ts";
import { type Origin, preflight } from "./preflight.ts";
import { pushSeries } from "./pushing.ts";
import { GitHubReader } from "./reader.ts";
import { toIssue } from "./replies.ts";
import { rulesetWarning } from "./rulesets.ts";

/** Turns retries off, since a create that seemed to fail may have worked. The next run looks before it creates. */
const ONCE = { request: { retries: 0 } };

const ISSUE_STATES = {
  reopened: { state: "open" },
  closed: { state: "closed", state_reason: "completed" },
  declined: { state: "closed", state_reason: "not_planned" },
} as const;

export class GitHubForge extends GitHubReader implements Forge {
  private checks?: Promise<void>;

  constructor(
    client: GitHubClient,
    protected readonly origin: Origin,
    protected readonly log: Log,
  ) {
    super(client);
  }

  tipOf(branch: string): Promise<BranchTip | undefined> {
    return this.origin.remote.tipOf(branch);
  }

  fetchBranch(branch: string): Promise<string> {
    return this.origin.remote.download(branch);
  }

  async mergeBase(pull: Pull): Promise<string> {
    return this.origin.remote.downloadCommit(await this.findMergeBase(pull));
  }

  async compareUrl(branch: string, { title, body }: Post): Promise<string> {
    const query = new URLSearchParams({ quick_pull: "1", title, body });
    return `${this.client.url}/compare/${await this.base()}...${branch}?${query}`;
  }

  async base(): Promise<string> {
    return this.origin.config.pullRequest.base ?? (await this.repository()).default_branch;
  }

  async checkCanPropose(branch: string): Promise<void> {
    await this.checked();
    await this.origin.remote.checkCanPush(branch);
    const warning = await rulesetWarning(this.client, branch, this.origin.config);
    if (warning) this.log.warn(warning);
  }

  async createIssue(post: Post, labels: string[]): Promise<Issue> {
    const { rest, repo } = await this.checked();
    try {
      const { data } = await rest.issues.create({ ...repo, ...post, labels, ...ONCE });
      this.log.info(`Opened the issue ${data.html_url}`);
      return toIssue(data);
    } catch (error) {
      if (!isRefusal(error) || labels.length === 0 || !/label/i.test(error.message)) throw error;
      this.log.warn(`Going on without the labels. ${error.message}`);
      return this.createIssue(post, []);
    }
  }

  async updateIssue({ number }: Issue, { title, body, state }: IssueUpdate): Promise<void> {
    // GitHub may report success for an over-long body without saving it.
    if (body.length > BODY_LIMIT)
      throw new UserError(`Issue #${number} is too long to take the bot's lines. Move some of its text to a comment.`);
    const { rest, repo } = await this.checked();
    await rest.issues.update({ ...repo, issue_number: number, title, body, ...(state && ISSUE_STATES[state]) });
  }

  async createComment(number: number, body: string, { isReply }: CommentOptions = {}): Promise<string | undefined> {
    const { rest, repo } = isReply ? this.api : await this.checked();
    const reply = await this.commenting(rest.issues.createComment({ ...repo, issue_number: number, body, ...ONCE }));
    return reply?.data.html_url;
  }

  async updateComment(id: number, body: string, { isReply }: CommentOptions = {}): Promise<void> {
    const { rest, repo } = isReply ? this.api : await this.checked();
    await this.commenting(rest.issues.updateComment({ ...repo, comment_id: id, body }));
  }

  async push(branch: string, series: CommitSeries, expected: string | undefined): Promise<string> {
    const { base } = await this.checked();
    const tip = await pushSeries(this.client, this.origin, { branch, base, series, expected });
    this.log.info(`Pushed ${branch}.`);
    return tip;
  }

  async deleteBranch(branch: string, expected: string): Promise<void> {
    await this.checked();
    await this.origin.remote.delete(branch, expected);
  }

  async createPull(post: Post, branch: string, isDraft: boolean): Promise<Pull> {
    const { rest, repo, base } = await this.checked();
    try {
      const { data } = await rest.pulls.create({ ...repo, ...post, head: branch, base, draft: isDraft, ...ONCE });
      this.log.info(`Opened the pull request ${data.html_url}`);
      return this.asPull(data);
    } catch (error) {
      if (!isRefusal(error)) throw error;
      if (isDraft && error.status === 422 && /draft/i.test(error.message)) return this.createPull(post, branch, false);
      throw new PullRefused(`${error.message}\nThe branch is pushed: ${this.client.url}/compare/${base}...${branch}`);
    }
  }

  async updatePull({ number }: Pull, update: PullUpdate): Promise<void> {
    const { rest, repo } = await this.checked();
    await rest.pulls.update({ ...repo, pull_number: number, ...update });
  }

  async setDraft({ number, id }: Pull, isDraft: boolean): Promise<void> {
    await this.checked();
    const mutation = isDraft ? "convertPullRequestToDraft" : "markPullRequestReadyForReview";
    const query = `mutation($id: ID!) { ${mutation}(input: { pullRequestId: $id }) { clientMutationId } }`;
    try {
      await this.client.octokit.graphql(query, { id });
    } catch (error) {
      // GraphQL reports a refusal inside a successful reply.
      if (error instanceof GitHubError && !error.isRefusal) throw error;
      const state = isDraft ? "a draft" : "ready for review";
      this.log.warn(`Mark #${number} as ${state} yourself; GitHub refused. ${messageOf(error)}`);
    }
  }

  async addLabels({ number }: Issue | Pull, labels: string[]): Promise<void> {
    const { rest, repo } = await this.checked();
    // A pull request that was just created may not be visible everywhere yet.
    const isLasting = (error: unknown) => !/Could not resolve to a node/.test(messageOf(error));
    try {
      const { data } = await retrying(
        () => rest.issues.addLabels({ ...repo, issue_number: number, labels }),
        isLasting,
      );
      // GitHub creates a label that does not exist, but Gitea silently ignores it.
      const missing = labels.filter((label) => !data.some(({ name }) => name.toLowerCase() === label.toLowerCase()));
      if (missing.length > 0) this.log.warn(`Going on without the labels that do not exist: ${missing.join(", ")}.`);
    } catch (error) {
      if (!isRefusal(error)) throw error;
      this.log.warn(`Going on without the labels. ${error.message}`);
    }
  }

  async acknowledge(comment_id: number): Promise<void> {
    const { rest, repo } = this.api;
    await this.ifAllowed(
      "the reaction",
      rest.reactions.createForIssueComment({ ...repo, comment_id, content: "eyes" }),
    );
  }

  async setStatus(sha: string, { name, hasPassed, description, url }: CommitStatus): Promise<void> {
    const { rest, repo } = await this.checked();
    const status = { context: name, state: hasPassed ? "success" : "failure", description, target_url: url } as const;
    await this.ifAllowed(
      "the commit status, which takes `statuses: write`",
      rest.repos.createCommitStatus({ ...repo, sha, ...status }),
    );
  }

  private async ifAllowed(what: string, request: Promise<unknown>): Promise<void> {
    await request.catch((error) => {
      if (!isRefusal(error)) throw error;
      this.log.info(`Going on without ${what}.`);
    });
  }

  private async commenting<T>(request: Promise<T>): Promise<T | undefined> {
    try {
      return await request;
    } catch (error) {
      if (!isRefusal(error)) throw error;
      if (!/is locked/.test(error.message)) throw error.status === 403 ? new WriteRefused(error.message) : error;
      this.log.warn("Going on without the comment, as the conversation is locked. Unlock it to let the bot comment.");
      return undefined;
    }
  }

  /** Runs the preflight before the first write, so that a run with nothing to write makes no request for it. */
  private async checked() {
    const { origin, client } = this;
    const [repository, base] = [await this.repository(), await this.base()];
    this.checks ??= preflight(repository, base, origin);
    await this.checks;
    // Regenerating a model can take an hour, so the cached list of open issues is dropped for the next model.
    client.known.openIssues = undefined;
    return { ...this.api, base };
  }

  private get api() {
    return { rest: this.client.octokit.rest, repo: this.client.repo };
  }

  private async repository(): Promise<Repository> {
    const { octokit, repo, known } = this.client;
    known.repository ??= (await octokit.rest.repos.get(repo)).data;
    return known.repository;
  }
}
