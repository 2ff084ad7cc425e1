import type { ClientUpgrade } from "../../clients/editor.ts";
import { inTemporaryFolder } from "../../files.ts";
import type { Investigation } from "../../model/change.ts";
import type { Finding } from "../../model/finding.ts";
import type { Regeneration } from "../../model/regeneration.ts";
import { pinFilesIn } from "../../pins/files.ts";
import { type MovedPins, movePins } from "../../pins/pins.ts";
import { unifiedDiff } from "../../pins/unified-diff.ts";
import { StepRunner } from "../../steps/steps.ts";
import type { Upgrade } from "../values.ts";
import { placeFor, type Workspace } from "../workspace.ts";
import { editChangelog } from "./changelog.ts";
import { Checkout } from "./checkout.ts";
import { generate } from "./generate.ts";
import { moduleFinder } from "./modules.ts";
import { pinnedNow, pinsOnTop } from "./pins.ts";

/** The second stage: pins, schema, steps, editors, verify. It has no forge. A failing step is a result, not an error. */
export function regenerate(
  workspace: Workspace,
  upgrade: Upgrade,
  investigation?: Investigation,
): Promise<Regeneration> {
  const { tree, config, upstream, editor } = workspace;
  const place = placeFor(workspace, upgrade);
  return inTemporaryFolder((scratch) =>
    place.run(async () => {
      const base = {
        investigation,
        client: investigation && (await editor?.inspect(tree.root, investigation)),
        pins: movePins(config, pinFilesIn(tree.root), upgrade.to, { name: upstream.name, releases: upgrade.releases }),
      };
      return async (changes) => {
        const checkout = new Checkout(tree.root, changes, await place.changedBefore());
        return upgradeIn(checkout, { ...workspace, place }, upgrade, base, scratch);
      };
    }),
  );
}

/** What was read from the base, before any file was changed. */
interface Base {
  investigation?: Investigation;
  client?: ClientUpgrade;
  pins: MovedPins;
}

async function upgradeIn(
  checkout: Checkout,
  workspace: Workspace,
  upgrade: Upgrade,
  base: Base,
  scratch: string,
): Promise<Regeneration> {
  const { tree, config, upstream, schema, place } = workspace;
  const { from, to } = upgrade;
  const { client } = base;
  const investigate = async () =>
    base.investigation ??
    schema.compareAfterSteps(from, to, { ...(await checkout.changes()), start: place.start, failed: false });

  const pins = checkout.changedBefore.length > 0 ? pinsOnTop(workspace, upgrade, base.pins) : base.pins;
  checkout.edit("pin", pins.edits);
  const pinned = pinnedNow(workspace, upgrade);
  const saved = await schema.forSteps(from, to, scratch);
  checkout.edit("pin", saved.edits);

  const variables = upstream.stepVariables({ from, to, schema: saved.location });
  const steps = new StepRunner({
    ...workspace,
    root: tree.root,
    variables,
    model: async () => (await investigate()).to,
  });
  const edited = await generate(checkout, steps, config.generate, client, saved);
  const isKept = place.keepsFailedOutput || !steps.failed;
  const changelog = await editChangelog(workspace, upgrade, checkout, {
    own: pins.own,
    isComplete: edited.hasRun,
    removals: client || steps.failed ? edited : undefined,
    investigate,
  });
  await steps.run("format", config.format);

  const { files, leftOut } = await checkout.changes();
  const undone: Finding[] =
    pinnedNow(workspace, upgrade) === pinned ? [] : [{ text: `A step took the pin off ${pinned}. Move it back.` }];
  const changed = [...files.map(({ path }) => path), ...checkout.changedBefore];
  await steps.run("verify", config.verify, client?.verifyVariables([...new Set(changed)]));
  if (!steps.failed) place.noteFinished(config.id, to);

  const moduleOf = moduleFinder(tree.root);
  const hasEdits = edited.hasEdited || checkout.changedBefore.length > 0;
  return {
    files: (isKept ? files : []).map((file) => ({
      ...file,
      part: checkout.partOf(file.path),
      module: moduleOf(file.path),
    })),
    steps: steps.results,
    failed: steps.failed,
    editor: edited.hasRun ? { changed: hasEdits, followUps: edited.followUps } : undefined,
    own: pins.own,
    suggestions: unifiedDiff(pins.suggestions) || undefined,
    notes: [...edited.notes, ...pins.notes],
    followUps: [
      leftOut.map((text) => ({ text })),
      undone,
      pins.jumps,
      pins.followUps,
      edited.followUps,
      changelog,
    ].flat(),
    olderGaps: edited.olderGaps,
  };
}
