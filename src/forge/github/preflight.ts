import type { Config } from "../../config/schema.ts";
import { UserError } from "../../errors.ts";
import type { Remote } from "../../git/remote.ts";
import type { WorkingTree } from "../../git/working-tree.ts";
import { pinFilesIn } from "../../pins/files.ts";
import { pinnedFiles, readPinned } from "../../pins/read.ts";
import type { Repository } from "./client.ts";

interface Place {
  repository: Repository;
  base: string;
  tree: WorkingTree;
  remote: Remote;
  config: Config;
}

/** Checks that the bot can work in this repository, from this checkout. */
export async function preflight({ repository, base, tree, remote, config }: Place): Promise<void> {
  const features = "Switch them on under Settings > General > Features.";
  if (repository.archived) throw new UserError(`${repository.full_name} is archived, so nothing can be written to it.`);
  if (config.issue && !repository.has_issues)
    throw new UserError(`Issues are switched off in ${repository.full_name}. ${features}`);
  if ("has_pull_requests" in repository && repository.has_pull_requests === false) {
    throw new UserError(`Pull requests are switched off in ${repository.full_name}. ${features}`);
  }

  if ((await remote.commitOf(base)) !== tree.head) await checkStandsFor(base, tree, remote, config);
}

/** The base may have moved on since the checkout, as long as its pin has not. */
async function checkStandsFor(base: string, tree: WorkingTree, remote: Remote, { pins }: Config): Promise<void> {
  // Another branch's pin says nothing about the model, and its commits would end up in the pull request.
  const checkedOut = (await tree.git(["branch", "--show-current"])) || tree.head;
  if (checkedOut !== base) {
    const advice = `Run the workflow on "${base}", set \`pullRequest.base\`, or use \`dry-run\`.`;
    throw new UserError(`The checkout is at "${checkedOut}", but pull requests go to "${base}". ${advice}`);
  }
  const files = pinFilesIn(tree.root);
  const [file = ""] = pinnedFiles(pins.slice(0, 1), files);
  const first = pins.slice(0, 1).map((pin) => ({ ...pin, file }));
  const onBase = await remote.textOf(base, file);
  const read = () => (onBase === undefined ? undefined : Buffer.from(onBase));
  const [here, there] = [readPinned(first, files), readPinned(first, { ...files, read })];
  const advice = "Start a new run: a re-run keeps its old commit.";
  if (here !== there)
    throw new UserError(`The checkout pins ${here}, but "${base}" has moved on to ${there}. ${advice}`);
}
