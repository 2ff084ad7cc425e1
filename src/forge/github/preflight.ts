import type { Config } from "../../config/schema.ts";
import { UserError } from "../../errors.ts";
import type { Remote } from "../../git/remote.ts";
import type { WorkingTree } from "../../git/working-tree.ts";
import type { Repository } from "./client.ts";

/** The checkout from which a forge proposes one model's upgrades. */
export interface Origin {
  tree: WorkingTree;
  remote: Remote;
  config: { issue: Config["issue"]; pullRequest: { base?: string }; commit: { sign?: boolean } };
  /** Absent for a review, since its checkout is a pull request's and need not match the base. */
  model?: ModelInCheckout;
}

interface ModelInCheckout {
  configFile: string;
  /** The version that a commit pins. Undefined when the pin cannot be read there. */
  pinAt(commit: string): Promise<string | undefined>;
}

/** Checks that the bot can work in this repository, from this checkout. */
export async function preflight(repository: Repository, base: string, origin: Origin): Promise<void> {
  const features = "Switch them on under Settings > General > Features.";
  if (repository.archived) throw new UserError(`${repository.full_name} is archived, so nothing can be written to it.`);
  if (origin.config.issue && !repository.has_issues)
    throw new UserError(`Issues are switched off in ${repository.full_name}. ${features}`);
  if ("has_pull_requests" in repository && repository.has_pull_requests === false)
    throw new UserError(`Pull requests are switched off in ${repository.full_name}. ${features}`);
  const { tree, remote, model } = origin;
  if (model && (await remote.commitOf(base)) !== tree.head) await checkMovedBase(base, origin, model);
}

/** Accepts a base that has moved on since the checkout, as long as its pin and configuration file are unchanged. */
async function checkMovedBase(base: string, { tree, remote }: Origin, model: ModelInCheckout): Promise<void> {
  // Another branch's pin says nothing about the model, and its commits would end up in the pull request.
  const checkedOut = (await tree.git(["branch", "--show-current"])) || tree.head;
  if (checkedOut !== base) {
    const advice = `Run the workflow on "${base}", set \`pullRequest.base\`, or use \`dry-run\`.`;
    throw new UserError(`The checkout is at "${checkedOut}", but pull requests go to "${base}". ${advice}`);
  }
  const tip = await remote.download(base);
  const advice = "Start a new run: a re-run keeps its old commit.";
  const [here = "nothing", there = "nothing"] = [await model.pinAt(tree.head), await model.pinAt(tip)];
  if (here !== there)
    throw new UserError(`The checkout pins ${here}, but "${base}" has moved on to ${there}. ${advice}`);
  const configAt = async (commit: string) => (await tree.committedContent(model.configFile, commit))?.toString();
  if ((await configAt(tree.head)) !== (await configAt(tip)))
    throw new UserError(`"${model.configFile}" has changed on "${base}" since the checkout. ${advice}`);
}
