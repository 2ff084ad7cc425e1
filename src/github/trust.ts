import { type GitHubClient, GitHubError } from "./client.ts";

export interface Authored {
  user: { login: string; type: string } | null;
  author_association?: string;
}

const INSIDERS = ["OWNER", "MEMBER", "COLLABORATOR"];

/**
 * Whose markers and titles count: installed apps, the workflow's token among them, and people with a part in the
 * repository. Going by role rather than by name lets the bot's token change without losing its issues.
 */
export class Trust {
  private readonly mayWrite = new Map<string, boolean>();

  constructor(private readonly client: GitHubClient) {}

  /** The first item by a trusted author. Authors who need no lookup are tried first. */
  async first<T extends Authored>(items: T[]): Promise<T | undefined> {
    const evident = items.find(
      ({ user, author_association }) => user?.type === "Bot" || INSIDERS.includes(author_association ?? ""),
    );
    if (evident) return evident;
    // A member whose membership is private is shown to the workflow's token as an outsider.
    for (const item of items) if (item.user && (await this.hasWriteAccess(item.user.login))) return item;
    return undefined;
  }

  private async hasWriteAccess(username: string): Promise<boolean> {
    const { octokit, repo } = this.client;
    try {
      if (!this.mayWrite.has(username)) {
        const { data } = await octokit.rest.repos.getCollaboratorPermissionLevel({ ...repo, username });
        this.mayWrite.set(username, data.permission === "admin" || data.permission === "write");
      }
      return this.mayWrite.get(username) ?? false;
    } catch (error) {
      // The account is gone.
      if (error instanceof GitHubError && error.status === 404) return false;
      throw error;
    }
  }
}
