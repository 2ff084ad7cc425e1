import { posix } from "node:path";
import { addsOnlyEntry, checkRemovals, hasEntry, readChangelog, updateChangelog } from "../../changelog/entries.ts";
import { whatBreaks } from "../../diff/breaking.ts";
import type { Investigation } from "../../model/change.ts";
import type { Finding } from "../../model/finding.ts";
import { isPatchUpgrade } from "../../model/version.ts";
import { namedVersion, type Upgrade } from "../values.ts";
import type { Workspace } from "../workspace.ts";
import type { Checkout } from "./checkout.ts";

interface Known {
  own?: string;
  /** With the removals from the client. Absent when a generate step failed. */
  investigation?: Investigation;
}

/** Adds the upgrade's entries. Resolves to the follow-ups, where that could not be done. */
export async function editChangelog(
  workspace: Workspace,
  upgrade: Upgrade,
  checkout: Checkout,
  known: Known,
): Promise<Finding[]> {
  const { tree, config } = workspace;
  const { changelog } = config;
  if (!changelog) return [];
  const { from, to, issue, release } = upgrade;
  const removals = known.investigation && whatBreaks(known.investigation);
  const versions = { version: namedVersion(upgrade), previousVersion: from, own: known.own };
  const news = {
    ...removals,
    ...versions,
    issue,
    codeName: release?.announcement?.codeName,
    isPatch: isPatchUpgrade(from, to),
  };

  const text = readChangelog(tree.root, changelog);
  // On people's branch, what they have reworded or moved is not written a second time.
  if (checkout.changedBefore.includes(posix.normalize(changelog.file))) {
    const { to: earlier = to, failedAt } = upgrade.pull?.record ?? {};
    if (!hasEntry(text, changelog, news) && hasEntry(text, changelog, { ...news, version: earlier })) {
      return [{ text: `Update the changelog, whose entry still names v${earlier}.`, file: changelog.file }];
    }
    const onBase = await tree.git(["show", `${tree.head}:./${changelog.file}`]);
    // A run whose step failed wrote the entry without the removals.
    const lacksRemovals = failedAt && addsOnlyEntry(text, onBase, changelog, news);
    if (!lacksRemovals) return known.investigation?.removals ? checkRemovals(text, changelog, news) : [];
  }
  const { edits, followUps } = updateChangelog(text, changelog, news);
  checkout.edit("edits", edits);
  return followUps;
}
