import type { ClientEditing } from "../../clients/editor.ts";
import { withRemovals } from "../../diff/breaking.ts";
import { inTemporaryFolder } from "../../files.ts";
import type { Investigation } from "../../model/change.ts";
import type { Regeneration } from "../../model/regeneration.ts";
import { type PinFiles, pinFilesOf } from "../../pins/files.ts";
import { snapshotOf } from "../../pins/read.ts";
import { StepRunner } from "../../steps/steps.ts";
import type { Upgrade } from "../values.ts";
import { withoutWorkflowFiles } from "../workflow-files.ts";
import { placeFor, type Workspace } from "../workspace.ts";
import { searchAffected } from "./affected.ts";
import { editChangelog } from "./changelog.ts";
import { Checkout } from "./checkout.ts";
import { generate } from "./generate.ts";
import { editPins } from "./pins.ts";
import { removalsOf } from "./removals.ts";

/** What was read from the base, before any file was changed. */
interface Base {
  /** Absent when the steps write the schema. */
  investigation?: Investigation;
  client?: ClientEditing;
  pinFiles: PinFiles;
}

/** The second stage: pins, schema, steps, editors, verify. It has no forge. A failing step is a result, not an error. */
export function regenerate(
  workspace: Workspace,
  upgrade: Upgrade,
  investigation?: Investigation,
): Promise<Regeneration> {
  const place = placeFor(workspace, upgrade);
  return inTemporaryFolder((scratch) =>
    place.run(async () => {
      const base = await readBase(workspace, investigation);
      return async (changes, asFound) => {
        const checkout = new Checkout(workspace.tree.root, { changes, asFound, scratch }, await place.changedBefore());
        return upgradeIn(checkout, { ...workspace, place }, upgrade, base);
      };
    }),
  );
}

async function readBase({ tree, config, editor }: Workspace, investigation?: Investigation): Promise<Base> {
  const client = investigation ? editor?.inspect(tree.root, investigation) : editor?.inspectBeforeSchema(tree.root);
  return { investigation, client: await client, pinFiles: snapshotOf(config.pins, await pinFilesOf(tree)) };
}

async function upgradeIn(
  checkout: Checkout,
  workspace: Workspace,
  upgrade: Upgrade,
  base: Base,
): Promise<Regeneration> {
  const { config, upstream, schema, place, log } = workspace;
  const { from, to } = upgrade;
  const { client } = base;
  const investigate = async () =>
    base.investigation ??
    schema.compareAfterSteps(from, to, { ...(await checkout.changes()), start: place.start, failed: false });

  const pins = await editPins(workspace, upgrade, checkout, base.pinFiles);
  const saved = await schema.forSteps(from, to, checkout.scratch, pins.earlierVersion);
  checkout.edit("pin", saved.edits);

  const runner = new StepRunner({
    ...workspace,
    start: place.start,
    asFound: checkout.asFound,
    variables: upstream.stepVariables({ from, to, schema: saved.location }),
    model: async () => (await investigate()).to,
  });
  const generated = await generate(config.generate, { checkout, runner, client, saved, investigate });
  const isKept = place.keepsFailedOutput || !runner.failed;
  const removals = await removalsOf(workspace, checkout, generated, runner.removals);
  const breaks = generated.investigation && withRemovals(generated.investigation, removals, config.severity);
  const changelog = await editChangelog(workspace, upgrade, checkout, {
    own: pins.own,
    hasMovedBefore: pins.earlierVersion !== undefined,
    investigation: breaks,
  });
  await runner.run("format", config.format);

  // From here on the tree is what a merge would give. What the verify steps write is not part of it.
  const { files, leftOut } = await checkout.result();
  const pinsLeft = pins.followUps();
  const written = [...files.filter(({ part }) => part === "generated"), ...saved.edits].map(({ path }) => path);
  const affected = await searchAffected(workspace, generated.investigation ?? base.investigation, written);

  const changed = new Set([...files.map(({ path }) => path), ...checkout.changedBefore]);
  await runner.run("verify", config.verify, client?.verifyVariables([...changed]));
  const failed = runner.results.find(({ failure }) => failure);
  if (failed) log.showFailure?.(failed.name, runner.output.tail);
  else place.noteFinished(config.id, to);

  const { update, afterSteps } = generated;
  const pushable = withoutWorkflowFiles(config, isKept ? files : []);
  return {
    files: pushable.files,
    steps: runner.results,
    failed: runner.failed,
    editor: afterSteps && {
      changed: afterSteps.edits.length > 0 || checkout.changedBefore.length > 0,
      followUps: update.followUps,
    },
    removals,
    affected,
    deletedSchemas: saved.deleted,
    own: pins.own,
    suggestions: pins.suggestions,
    notes: [...update.notes, ...pins.notes],
    followUps: [leftOut, pushable.followUps, pinsLeft, saved.followUps ?? [], update.followUps, changelog].flat(),
    olderGaps: update.olderGaps,
  };
}
