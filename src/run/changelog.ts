import { hasEntry, readChangelog, updateChangelog } from "../editors/changelog/entries.ts";
import { findRemovals } from "../editors/changelog/removals.ts";
import { NO_UPDATE, type Removals } from "../editors/editor.ts";
import type { Finding } from "../model/finding.ts";
import { isPatchUpgrade } from "../model/version.ts";
import type { Checkout } from "./checkout.ts";
import type { Project } from "./project.ts";
import { namedVersion, tipBuiltOn, type Upgrade } from "./values.ts";

interface Known {
  own?: string;
  /** Without an editor to tell them, they are read from the generated files. */
  removals?: Removals;
}

/** Adds the upgrade's entries. Resolves to the follow-ups, where that could not be done. */
export async function editChangelog(
  { tree, config }: Project,
  upgrade: Upgrade,
  checkout: Checkout,
  known: Known,
): Promise<Finding[]> {
  const { changelog } = config;
  if (!changelog) return [];
  const { from, to, issue, release } = upgrade;
  const inFiles = async () =>
    findRemovals((await checkout.investigate()).changes, (await checkout.changes()).files, (blob) =>
      tree.git(["cat-file", "blob", blob]),
    );
  const removals = known.removals ?? (changelog.breakingHeading ? await inFiles() : NO_UPDATE);
  const versions = { version: namedVersion(upgrade), previousVersion: from, own: known.own };
  const news = {
    ...removals,
    ...versions,
    issue,
    codeName: release?.announcement?.codeName,
    isPatch: isPatchUpgrade(from, to),
  };

  const text = readChangelog(tree.root, changelog);
  // An entry that people have reworded, moved or deleted is not written a second time.
  if (tipBuiltOn(upgrade) && !hasEntry(text, changelog, news)) return [];
  const { edits, followUps } = updateChangelog(text, changelog, news);
  checkout.edit("edits", edits);
  return followUps;
}
