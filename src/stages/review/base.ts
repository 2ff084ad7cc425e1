import { readAt } from "../../checkout/committed.ts";
import { parseModels } from "../../config/load.ts";
import type { Config } from "../../config/schema.ts";
import type { Pull, ReviewForge } from "../../forge/forge.ts";
import type { WorkingTree } from "../../git/working-tree.ts";

/** The pull request that started the run, as its event names it. */
export interface PullEvent {
  number: number;
  head?: string;
}

/** A pull request, and the tip of its base branch. */
export interface UnderReview {
  pull: Pull;
  base: string;
  /** The pull request has had a push since this run's event, so the checkout is not its newest state. */
  isOutdated: boolean;
  /** The base's, since a pull request may not choose what the bot downloads or reads. Empty if the base has none. */
  models: Config[];
}

export async function openReview(
  forge: ReviewForge,
  tree: WorkingTree,
  configFile: string,
  event: PullEvent,
): Promise<UnderReview> {
  const pull = await forge.pull(event.number);
  const base = await forge.fetchBranch(pull.base);
  const settings = await readAt(tree, base, ({ read }) => read(configFile));
  const models = settings ? parseModels(settings.toString(), configFile) : [];
  return { pull, base, isOutdated: event.head !== undefined && event.head !== pull.head, models };
}
