import { posix } from "node:path";
import { readChangelog, updateChangelog } from "../../changelog/entries.ts";
import { whatBreaks } from "../../diff/breaking.ts";
import type { Investigation } from "../../model/change.ts";
import type { Finding } from "../../model/finding.ts";
import { isPatchUpgrade } from "../../model/version.ts";
import { breakingLines } from "../../report/investigation/breaking.ts";
import { namedVersion, type Upgrade } from "../values.ts";
import type { Workspace } from "../workspace.ts";
import type { Checkout } from "./checkout.ts";

interface Known {
  own?: string;
  /** Whether the checkout holds an earlier run's edits of the pins. */
  hasMovedBefore: boolean;
  /** With the removals from the client. Absent when a generate step failed. */
  investigation?: Investigation;
}

/** Adds the upgrade's entries. Resolves to the follow-ups, where that could not be done. */
export async function editChangelog(
  workspace: Workspace,
  upgrade: Upgrade,
  checkout: Checkout,
  { own, hasMovedBefore, investigation }: Known,
): Promise<Finding[]> {
  const { tree, config, editor } = workspace;
  const { changelog } = config;
  if (!changelog) return [];
  const { from, to, issue, release } = upgrade;
  const news = {
    ...(investigation && { ...whatBreaks(investigation), breakingLines: breakingLines(investigation) }),
    version: namedVersion(upgrade),
    previousVersion: from,
    own,
    issue,
    codeName: release?.announcement?.codeName,
    isPatch: isPatchUpgrade(from, to),
  };
  const branch = checkout.changedBefore.includes(posix.normalize(changelog.file))
    ? {
        base: await tree.git(["show", `${tree.head}:./${changelog.file}`]),
        earlierVersion: upgrade.pull?.record?.to,
        hasRunBefore: hasMovedBefore && upgrade.pull?.record?.changelog === upgrade.digests.changelog,
        hasFailed: Boolean(upgrade.pull?.record?.failedAt),
        // Only an editor compares with the base. A generator sees what has changed since the branch's last run.
        isComplete: editor !== undefined && investigation?.removals !== undefined,
      }
    : undefined;
  const { edits, followUps } = updateChangelog(readChangelog(tree.root, changelog), changelog, news, branch);
  checkout.edit("edits", edits);
  return followUps;
}
