import path from "node:path";
import { hasEntry, readChangelog, updateChangelog } from "../editors/changelog/entries.ts";
import type { ClientUpdate } from "../editors/editor.ts";
import { pinFilesIn } from "../editors/pins/files.ts";
import { movePins } from "../editors/pins/pins.ts";
import { unifiedDiff } from "../editors/pins/unified-diff.ts";
import { applyEdits, type FileEdit, inTemporaryFolder } from "../files.ts";
import type { Changes } from "../git/changes.ts";
import { noteFinished } from "../git/half-finished.ts";
import { borrowCheckout, editCheckout } from "../git/uncommitted.ts";
import type { Part, Regeneration } from "../model/regeneration.ts";
import { isPatchUpgrade } from "../model/version.ts";
import { StepRunner } from "../steps/steps.ts";
import { schemaForSteps } from "../upstreams/saved-schema.ts";
import { moduleFinder } from "./modules.ts";
import { onTopOf, pinsOnTop } from "./on-top.ts";
import type { Project } from "./project.ts";
import { namedVersion, tipBuiltOn, type Upgrade } from "./values.ts";

/** The second stage: pins, schema, steps, editors, verify. It has no forge. A failing step is a result, not an error. */
export async function regenerate(project: Project, upgrade: Upgrade): Promise<Regeneration> {
  const { tree, config, upstream, generator, secrets, log } = project;
  const { root } = tree;
  const { from, to } = upgrade;
  const client = upstream.generated ? undefined : (await project.investigator.withClient(from, to)).client;
  const fromBase = movePins(config, pinFilesIn(root), to, { name: upstream.name, releases: upgrade.releases });
  return inCheckout(project, upgrade, async (changesSoFar, scratch) => {
    const edits = new Edits(root);
    const pins = tipBuiltOn(upgrade) ? pinsOnTop(project, upgrade, fromBase) : fromBase;
    edits.apply("pin", pins.edits);
    const saved = await schemaForSteps({ root, config, upstream, from, to, scratch });
    edits.apply("pin", saved.edits);

    const variables = upstream.stepVariables({ from, to, schema: saved.location });
    const investigated = () =>
      project.investigator.afterSteps(from, to, async () => ({
        ...(await changesSoFar()),
        failed: false,
        onTopOf: tipBuiltOn(upgrade),
      }));
    const model = async () => (await investigated()).to;
    const steps = new StepRunner({ root, model, generator, variables, secrets, log });
    const prepared = await client?.beforeGenerate(saved);
    edits.apply("edits", prepared?.edits);
    await steps.run("generate", config.generate);

    const updated = steps.failed ? undefined : await client?.afterGenerate();
    edits.apply("edits", updated?.edits);
    const findings = combine([prepared, updated]);
    const changelog = editChangelog(project, upgrade, { ...findings, own: pins.own });
    edits.apply("edits", changelog?.edits);
    await steps.run("format", config.format);

    const { files, leftOut } = await changesSoFar();
    await steps.run("verify", config.verify);
    if (project.keepsEdits && !steps.failed) noteFinished(tree, config.id, to);

    const moduleOf = moduleFinder(root);
    return {
      files: files.map((change) => ({ ...change, part: edits.partOf(change.path), module: moduleOf(change.path) })),
      steps: steps.results,
      failed: steps.failed,
      editor: updated && { changed: updated.edits.length > 0, followUps: findings.followUps },
      own: pins.own,
      suggestions: unifiedDiff(pins.suggestions) || undefined,
      notes: [...findings.notes, ...pins.notes],
      followUps: [
        ...leftOut.map((text) => ({ text })),
        ...pins.jumps,
        ...pins.followUps,
        ...findings.followUps,
        ...(changelog?.followUps ?? []),
      ],
      olderGaps: findings.olderGaps,
    };
  });
}

/** Gives the work a way to ask what it has changed, and a scratch folder. */
function inCheckout<T>(
  project: Project,
  upgrade: Upgrade,
  work: (changes: () => Promise<Changes>, scratch: string) => Promise<T>,
): Promise<T> {
  const { tree, configFile, keepsEdits, log } = project;
  const withScratch = (changes: () => Promise<Changes>) => inTemporaryFolder((scratch) => work(changes, scratch));
  const tip = tipBuiltOn(upgrade);
  if (tip) return onTopOf(project, tip, withScratch);
  return keepsEdits ? editCheckout(tree, log, configFile, withScratch) : borrowCheckout(tree, log, withScratch);
}

/** Writes the bot's own edits, and remembers which commit each belongs in. */
class Edits {
  private readonly parts = new Map<string, Part>();

  constructor(private readonly root: string) {}

  apply(part: Part, edits: FileEdit[] = []): void {
    applyEdits(this.root, edits);
    for (const file of edits.map((edit) => path.posix.normalize(edit.path)))
      if (!this.parts.has(file)) this.parts.set(file, part);
  }

  /** What the bot did not edit, a step wrote. */
  partOf(file: string): Part {
    return this.parts.get(file) ?? "generated";
  }
}

function editChangelog({ tree, config }: Project, upgrade: Upgrade, findings: Findings & { own?: string }) {
  const { from, to, issue, release } = upgrade;
  if (!config.changelog) return undefined;
  const codeName = release?.announcement?.codeName;
  const versions = { version: namedVersion(upgrade), previousVersion: from };
  const news = { ...findings, ...versions, issue, codeName, isPatch: isPatchUpgrade(from, to) };
  const text = readChangelog(tree.root, config.changelog);
  // An entry that people have reworded, moved or deleted is not written a second time.
  if (tipBuiltOn(upgrade) && !hasEntry(text, config.changelog, news)) return undefined;
  return updateChangelog(text, config.changelog, news);
}

type Findings = Omit<ClientUpdate, "edits">;

function combine(updates: (ClientUpdate | undefined)[]): Findings {
  const made = updates.filter((update) => update !== undefined);
  return {
    notes: made.flatMap(({ notes }) => notes),
    followUps: made.flatMap(({ followUps }) => followUps),
    olderGaps: made.flatMap(({ olderGaps }) => olderGaps),
    removedClasses: made.flatMap(({ removedClasses }) => removedClasses),
    removedMethods: made.flatMap(({ removedMethods }) => removedMethods),
  };
}
