import type { Finding } from "../../model/finding.ts";
import { type PinFiles, pinFilesOf } from "../../pins/files.ts";
import { movePins, pinFollowUps } from "../../pins/pins.ts";
import { pinnedFiles } from "../../pins/read.ts";
import { unifiedDiff } from "../../pins/unified-diff.ts";
import type { Upgrade } from "../values.ts";
import type { Workspace } from "../workspace.ts";
import type { Checkout } from "./checkout.ts";

interface EditedPins {
  own?: string;
  suggestions?: string;
  notes: Finding[];
  /** The version that an earlier run moved the branch to, if the steps start from that run's files. */
  earlierVersion?: string;
  /** What is left for a person in the files as they are at the time of the call. */
  followUps(): Finding[];
}

/** Makes every edit of a pin that the checkout still lacks. `base` holds the pinned files of the base. */
export async function editPins(
  { tree, config, upstream }: Workspace,
  { from, to, firstPin, releases, pull }: Upgrade,
  checkout: Checkout,
  base: PinFiles,
): Promise<EditedPins> {
  const files = await pinFilesOf(tree);
  const followed = { name: upstream.name, releases };
  const start = { base, from: firstPin && from };
  const { edits, own, suggestions, notes } = movePins(config, files, to, followed, start);
  checkout.edit("pin", edits);
  // In catching up, the base has the first pin's edit already, so the other pins show an earlier run.
  const telling = firstPin ? config.pins.filter((pin) => !pin.suggest) : config.pins.slice(0, 1);
  const hasMovedBefore = pinnedFiles(telling, base).some((file) => checkout.changedBefore.includes(file));
  return {
    own,
    suggestions: unifiedDiff(suggestions) || undefined,
    notes,
    earlierVersion: hasMovedBefore ? (pull?.record?.to ?? to) : undefined,
    followUps: () => pinFollowUps(config, files, to, followed, start),
  };
}
