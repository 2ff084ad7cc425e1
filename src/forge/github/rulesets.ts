import type { RestEndpointMethodTypes } from "@octokit/rest";
import { EXEMPT_BRANCHES } from "../../git/remote.ts";
import type { GitHubClient } from "./client.ts";
import type { Origin } from "./preflight.ts";

type Rule = RestEndpointMethodTypes["repos"]["getBranchRules"]["response"]["data"][number];

/** The types of rule that can stop the bot's push. Rules on names, messages or paths are not checked here. */
const OBSTACLES: Partial<Record<Rule["type"], string>> = {
  creation: "forbids creating it",
  update: "forbids updating it",
  non_fast_forward: "forbids the forced push that refreshes it",
  pull_request: "takes changes to it only by pull request",
  required_status_checks: "wants checks to pass before each push to it",
  required_deployments: "wants a deployment before each push to it",
  required_signatures: "wants signed commits, which `commit.sign` gives",
};

/** Only a warning: GitHub's list of rules does not say who may bypass one, and older servers have no such list. */
export async function rulesetWarning(
  { octokit, repo }: GitHubClient,
  branch: string,
  { commit }: Origin["config"],
): Promise<string | undefined> {
  const query = { ...repo, branch, per_page: 100, request: { retries: 0 } };
  const rules = await octokit.paginate(octokit.rest.repos.getBranchRules, query).catch((): Rule[] => []);
  const obstacles = rules
    .filter(({ type }) => !(type === "required_signatures" && commit.sign))
    .flatMap(({ type }) => OBSTACLES[type] ?? []);
  if (obstacles.length === 0) return undefined;
  return (
    `GitHub may refuse the push to ${branch}, as a ruleset ${[...new Set(obstacles)].join(", and ")}. ` +
    `${EXEMPT_BRANCHES}, unless the token may bypass it.`
  );
}
