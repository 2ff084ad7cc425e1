import { UserError } from "../../errors.ts";
import type { Issue, Post, Pull, PullUpdate } from "../forge.ts";
import { isRefusal } from "./client.ts";
import { GitHubForge } from "./forge.ts";
import type { PullReply } from "./replies.ts";

/** The title prefixes that mark a draft in Gitea's default settings. */
const DRAFT_PREFIX = /^(WIP:|\[WIP\]) */i;

/** Gitea implements GitHub's REST API, apart from the differences that this class overrides. */
export class GiteaForge extends GitHubForge {
  override filesUrl(revision: string): string {
    return /^[\da-f]{40,}$/.test(revision) ? `${this.client.url}/src/commit/${revision}` : super.filesUrl(revision);
  }

  /** Gitea tells only a repository's administrators what others may do. */
  override async hasWriteAccess(login: string): Promise<boolean> {
    try {
      return await super.hasWriteAccess(login);
    } catch (error) {
      if (!isRefusal(error) || error.status !== 403) throw error;
      this.log.warn(
        `Treating ${login} as an outsider, since only an administrator's token may ask Gitea about others.`,
      );
      this.client.known.writeAccess.set(login, false);
      return false;
    }
  }

  override async checkCanPropose(branch: string): Promise<void> {
    if (this.origin.config.commit.sign)
      throw new UserError("Gitea cannot sign the bot's commits. Remove `commit.sign`.");
    await super.checkCanPropose(branch);
  }

  /** Gitea takes a new issue's labels only as ids, so the labels are added by name afterwards. */
  override async createIssue(post: Post, labels: string[]): Promise<Issue> {
    const issue = await super.createIssue(post, []);
    if (labels.length > 0) await this.addLabels(issue, labels);
    return issue;
  }

  override createPull(post: Post, branch: string, isDraft: boolean): Promise<Pull> {
    return super.createPull({ ...post, title: titled(post, isDraft) }, branch, isDraft);
  }

  override async updatePull(pull: Pull, update: PullUpdate): Promise<void> {
    const { isDraft } = await this.pull(pull.number);
    await super.updatePull(pull, { ...update, title: titled(update, isDraft) });
  }

  override async setDraft(pull: Pull, isDraft: boolean): Promise<void> {
    await super.updatePull(pull, { title: titled(pull, isDraft), body: pull.body });
  }

  protected override async findMergeBase({ number }: Pull): Promise<string> {
    const { octokit, repo } = this.client;
    const { data } = await octokit.rest.pulls.get({ ...repo, pull_number: number });
    return (data as typeof data & { merge_base: string }).merge_base;
  }

  protected override asPull(reply: PullReply): Pull {
    const pull = super.asPull(reply);
    return {
      ...pull,
      title: pull.title.replace(DRAFT_PREFIX, ""),
      // Once the branch is deleted, only `head.label` still holds its name.
      branch: reply.head.label,
      // Gitea calls every draft unmergeable, with or without a conflict.
      hasConflicts: pull.hasConflicts && !pull.isDraft,
    };
  }

  /** Gitea reports a conflict while it is still looking for one. */
  protected override isCheckingMerge(reply: PullReply): boolean {
    return this.asPull(reply).hasConflicts;
  }
}

function titled({ title }: Post, isDraft: boolean): string {
  return isDraft ? `WIP: ${title}` : title;
}
