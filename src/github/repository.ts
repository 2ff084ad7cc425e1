import { Remote } from "../git/remote.ts";
import { WorkingTree } from "../git/working-tree.ts";
import type { Project } from "../project.ts";
import { connect, type GitHubClient, type RepositoryAddress } from "./client.ts";
import { dryRunWriter } from "./dry-run.ts";
import { LiveWriter } from "./live-writer.ts";
import { preflight } from "./preflight.ts";
import { Trust } from "./trust.ts";
import type { Writer } from "./writer.ts";

/** The model's repository: its checkout here, and the ways to read and change it on GitHub. */
export interface Repository {
  tree: WorkingTree;
  client: GitHubClient;
  trust: Trust;
  remote: Remote;
  writer: Writer;
}

export async function openRepository(
  { root, config, log }: Project,
  address: RepositoryAddress,
  isDryRun: boolean,
): Promise<Repository> {
  // In a container the checkout belongs to another user, and actions/checkout vouches for it only during its own step.
  const tree = await WorkingTree.open(root, { config: [["safe.directory", root]] });
  const client = connect(address, log);
  const remote = new Remote(tree, address);
  const check = () => preflight(client, tree, remote, config);
  const writer = isDryRun ? dryRunWriter(log) : new LiveWriter(client, remote, check, log);
  return { tree, client, trust: new Trust(client), remote, writer };
}
