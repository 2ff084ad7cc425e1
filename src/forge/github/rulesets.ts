import type { RestEndpointMethodTypes } from "@octokit/rest";
import type { Config } from "../../config/schema.ts";
import type { GitHubClient } from "./client.ts";

type Rule = RestEndpointMethodTypes["repos"]["getBranchRules"]["response"]["data"][number];

/** What a rule asks that the bot cannot give. Rules with a pattern are left to the push itself. */
const OBSTACLES: Partial<Record<Rule["type"], string>> = {
  creation: "forbids creating it",
  update: "forbids updating it",
  non_fast_forward: "forbids the forced push that refreshes it",
  pull_request: "takes changes to it only by pull request",
  required_status_checks: "wants checks to pass before each push to it",
  required_deployments: "wants a deployment before each push to it",
  required_signatures: "wants signed commits, which `commit.sign` gives",
};

/** No more than a warning, since the list does not say who may bypass a rule, and older servers have no such list. */
export async function rulesetWarning(
  { octokit, repo }: GitHubClient,
  branch: string,
  { commit }: Config,
): Promise<string | undefined> {
  const query = { ...repo, branch, per_page: 100, request: { retries: 0 } };
  const rules = await octokit.paginate(octokit.rest.repos.getBranchRules, query).catch((): Rule[] => []);
  const obstacles = rules
    .filter(({ type }) => !(type === "required_signatures" && commit.sign))
    .flatMap(({ type }) => OBSTACLES[type] ?? []);
  if (obstacles.length === 0) return undefined;
  return (
    `GitHub may refuse the push to ${branch}, as a ruleset ${[...new Set(obstacles)].join(", and ")}. ` +
    "Exempt the branches `kube-model-bot/**` from it, unless the token may bypass it."
  );
}
