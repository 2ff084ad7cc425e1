import { getOctokit } from "@actions/github";
import type { RestEndpointMethodTypes } from "@octokit/rest";
import { messageOf, UserError } from "../../errors.ts";
import type { Log } from "../../log.ts";
import { API_VERSION, httpStatusOf, isRateLimit, RESILIENCE_PLUGINS, resilienceOptions } from "../../net/resilience.ts";
import type { Issue } from "../forge.ts";
import type { IssueReply } from "./replies.ts";

interface RepositoryAddress {
  apiUrl: string;
  /** The repository's page, which is also its git remote. */
  url: string;
  owner: string;
  repo: string;
  token: string;
}

export interface GitHubClient {
  octokit: ReturnType<typeof getOctokit>;
  /** The parameters that name the repository. */
  repo: { owner: string; repo: string };
  url: string;
  known: Known;
}

/** Replies that all models of a run share, so that more models do not mean more requests. */
interface Known {
  repository?: Repository;
  writeAccess: Map<string, boolean>;
  openIssues?: Issue[];
  recentlyClosed?: Issue[];
  /** The numbers of the issues that were open at some time during this run. */
  onceOpen: Set<number>;
  /** The pages of closed issues that have been read, and the iterator over the remaining pages. */
  closed?: { pages: Issue[][]; rest: AsyncIterator<{ data: IssueReply[] }> };
}

export type Repository = RestEndpointMethodTypes["repos"]["get"]["response"]["data"];

/** A request that failed for good, with advice. */
export class GitHubError extends UserError {
  constructor(
    message: string,
    /** A 4xx other than a rate limit: nothing took effect, and asking again is useless. */
    readonly isRefusal: boolean,
    readonly status: number | undefined,
  ) {
    super(message);
  }
}

export function isRefusal(error: unknown): error is GitHubError {
  return error instanceof GitHubError && error.isRefusal;
}

export function connect({ apiUrl, url, owner, repo, token }: RepositoryAddress, log: Log): GitHubClient {
  const octokit = getOctokit(token, { ...resilienceOptions(log), baseUrl: apiUrl }, ...RESILIENCE_PLUGINS);
  octokit.hook.error("request", (error, request) => {
    const { method, url: address } = octokit.request.endpoint.parse(request);
    const { pathname } = new URL(address);
    // A retired version of the API answers 410 to everything, which must not read as "deleted".
    const status = isRetiredVersion(error) ? undefined : httpStatusOf(error);
    const isRefused = status !== undefined && status >= 400 && status < 500 && !isRateLimit(error);
    const message = `${method} ${pathname} failed: ${messageOf(error).slice(0, 500)}\n${advice(error, method, pathname)}`;
    throw new GitHubError(message, isRefused, status);
  });
  return { octokit, repo: { owner, repo }, url, known: { writeAccess: new Map(), onceOpen: new Set() } };
}

function advice(error: unknown, method: string, path: string): string {
  const status = httpStatusOf(error);
  if (isRateLimit(error))
    return "GitHub's rate limit is used up. Run the workflow again later; it goes on where this run stopped.";
  if (status === 401) return "The token is not valid for this server. Check the `token` input.";
  if (isRetiredVersion(error))
    return `GitHub has retired version ${API_VERSION} of its API. Use a newer kube-model-bot.`;
  if (status === 410) return "Issues are switched off. Switch them on under Settings > General > Features.";
  if (status === 403 && /not permitted to create/.test(messageOf(error))) {
    return 'Switch on "Allow GitHub Actions to create and approve pull requests" under Settings > Actions > General, then run again.';
  }
  if (status === 403 || status === 404) {
    const permission = path.includes("/git/") ? "contents" : path.includes("/pulls") ? "pull-requests" : "issues";
    const needs = method === "GET" ? "cannot read this" : `lacks \`${permission}: write\``;
    return `The token probably ${needs}. The job's \`permissions\` must give contents, issues and pull-requests at write.`;
  }
  return "Nothing is lost: the next run goes on where this one stopped.";
}

function isRetiredVersion(error: unknown): boolean {
  return httpStatusOf(error) === 410 && /version/i.test(messageOf(error));
}
