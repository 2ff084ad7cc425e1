import { noteFinished } from "../../checkout/half-finished.ts";
import { UserError } from "../../errors.ts";
import type { Finding } from "../../model/finding.ts";
import type { Regeneration } from "../../model/regeneration.ts";
import { pinFilesIn } from "../../pins/files.ts";
import { movePins } from "../../pins/pins.ts";
import { readPinned } from "../../pins/read.ts";
import { unifiedDiff } from "../../pins/unified-diff.ts";
import { StepRunner } from "../../steps/steps.ts";
import { schemaForSteps } from "../../upstreams/saved-schema.ts";
import { tipBuiltOn, type Upgrade } from "../values.ts";
import type { Workspace } from "../workspace.ts";
import { editChangelog } from "./changelog.ts";
import { inCheckout } from "./checkout.ts";
import { generate } from "./generate.ts";
import { moduleFinder } from "./modules.ts";
import { changedOnBranch, pinsOnTop } from "./on-top.ts";

/** The second stage: pins, schema, steps, editors, verify. It has no forge. A failing step is a result, not an error. */
export async function regenerate(workspace: Workspace, upgrade: Upgrade): Promise<Regeneration> {
  const { tree, config, upstream, investigator } = workspace;
  const { root } = tree;
  const { from, to, releases } = upgrade;
  const isOnTop = tipBuiltOn(upgrade) !== undefined;
  // These two look at the base, also when the steps then run on people's commits.
  const client = upstream.generated ? undefined : (await investigator.withClient(from, to)).client;
  const fromBase = movePins(config, pinFilesIn(root), to, { name: upstream.name, releases });

  return inCheckout(workspace, upgrade, async (checkout) => {
    const pins = isOnTop ? pinsOnTop(workspace, upgrade, fromBase) : fromBase;
    checkout.edit("pin", pins.edits);
    const pinned = pinnedNow(workspace, upgrade);
    const schema = await schemaForSteps({ root, config, upstream, from, to, scratch: checkout.scratch });
    checkout.edit("pin", schema.edits);

    const variables = upstream.stepVariables({ from, to, schema: schema.location });
    const steps = new StepRunner({
      ...workspace,
      root,
      variables,
      model: async () => (await checkout.investigate()).to,
    });
    const edited = await generate(checkout, steps, config.generate, client, schema);
    // What a generator leaves when it fails would stay in people's branch for good.
    const isDiscarded = isOnTop && steps.failed;
    const changelog = await editChangelog(workspace, upgrade, checkout, {
      own: pins.own,
      isComplete: edited.hasRun,
      removals: client || steps.failed ? edited : undefined,
    });
    await steps.run("format", config.format);

    const { files, leftOut } = await checkout.changes();
    const undone: Finding[] =
      pinnedNow(workspace, upgrade) === pinned ? [] : [{ text: `A step took the pin off ${pinned}. Move it back.` }];
    const changed = [...files.map(({ path }) => path), ...(await changedOnBranch(workspace, upgrade))];
    await steps.run("verify", config.verify, client?.verifyVariables([...new Set(changed)]));
    if (workspace.isLocal && !steps.failed) noteFinished(tree, config.id, to);

    const moduleOf = moduleFinder(root);
    return {
      files: (isDiscarded ? [] : files).map((file) => ({
        ...file,
        part: checkout.partOf(file.path),
        module: moduleOf(file.path),
      })),
      steps: steps.results,
      failed: steps.failed,
      editor: edited.hasRun ? { changed: edited.hasEdited || isOnTop, followUps: edited.followUps } : undefined,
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
  });
}

/** Undefined when the first pin can no longer be read. */
function pinnedNow({ tree, config, upstream }: Workspace, { releases }: Upgrade): string | undefined {
  try {
    return readPinned(config.pins.slice(0, 1), pinFilesIn(tree.root), { name: upstream.name, releases });
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}
