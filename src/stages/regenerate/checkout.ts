import path from "node:path";
import type { Changes } from "../../checkout/changes.ts";
import { borrowCheckout, editCheckout } from "../../checkout/uncommitted.ts";
import { applyEdits, type FileEdit, inTemporaryFolder } from "../../files.ts";
import type { Investigation } from "../../model/change.ts";
import type { Part } from "../../model/regeneration.ts";
import { tipBuiltOn, type Upgrade } from "../values.ts";
import type { Workspace } from "../workspace.ts";
import { onTopOf } from "./on-top.ts";

/** The checkout while an upgrade is made in it. */
export interface Checkout {
  /** Writes the bot's own edits, and remembers which commit they belong in. */
  edit(part: Part, edits: FileEdit[]): void;
  /** What the bot did not edit, a step wrote. */
  partOf(file: string): Part;
  /** What has changed so far. */
  changes(): Promise<Changes>;
  /** Where the steps write the schema, this compares what they have written so far. */
  investigate(): Promise<Investigation>;
  /** A folder that is deleted afterwards. */
  scratch: string;
}

/** Runs the work with everything that is not committed safe. A runner's checkout is put back afterwards. */
export function inCheckout<T>(
  workspace: Workspace,
  upgrade: Upgrade,
  work: (checkout: Checkout) => Promise<T>,
): Promise<T> {
  const { tree, configFile, isLocal, investigator, log } = workspace;
  const tip = tipBuiltOn(upgrade);
  const parts = new Map<string, Part>();
  const edit = (part: Part, edits: FileEdit[]) => {
    applyEdits(tree.root, edits);
    for (const file of edits.map((made) => path.posix.normalize(made.path)))
      if (!parts.has(file)) parts.set(file, part);
  };
  const start = (changes: () => Promise<Changes>) => {
    const written = async () => ({ ...(await changes()), failed: false, onTopOf: tip });
    const investigate = () => investigator.afterSteps(upgrade.from, upgrade.to, written);
    const partOf = (file: string) => parts.get(file) ?? "generated";
    return inTemporaryFolder((scratch) => work({ edit, partOf, changes, investigate, scratch }));
  };
  if (tip) return onTopOf(workspace, tip, start);
  return isLocal ? editCheckout(tree, log, configFile, start) : borrowCheckout(tree, log, start);
}
