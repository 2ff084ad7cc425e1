import { readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { fillTemplate } from "../config/template.ts";
import { readChangelog, updateChangelog } from "../editors/changelog/entries.ts";
import type { ClientUpdate } from "../editors/editor.ts";
import { movePins } from "../editors/pins/pins.ts";
import { applyEdits, type FileEdit, inTemporaryFolder, readText, resolveInside } from "../files.ts";
import type { FileChange, WorkingTree } from "../git/working-tree.ts";
import type { Finding } from "../model/finding.ts";
import { isPatchUpgrade } from "../model/version.ts";
import type { Project } from "../project.ts";
import { openEnums } from "../readers/openapi/open-enums.ts";
import { type StepResult, StepRunner } from "../steps/steps.ts";
import type { Job } from "./job.ts";
import { moduleFinder } from "./modules.ts";

/** Which commit a file belongs in: pin and spec, generated code, or edits that a person should read. */
export type Part = "pin" | "generated" | "edits";

export interface Regeneration {
  files: (FileChange & { part: Part; module: string })[];
  steps: StepResult[];
  failed: boolean;
  /** Absent when no DSL is configured, or when generating failed before it was looked at. */
  dsl?: { changed: boolean; followUps: Finding[] };
  notes: Finding[];
  followUps: Finding[];
  olderGaps: Finding[];
}

export interface Occasion {
  tree: WorkingTree;
  /** The tree's snapshot from before any edit. */
  before: string;
  codeName?: string;
  issue?: number;
}

/** Edits the working tree. A failing step is a result, not an error. */
export function regenerate(
  project: Project,
  { investigation, client }: Job,
  occasion: Occasion,
): Promise<Regeneration> {
  return inTemporaryFolder(async (scratch) => {
    const { root, config, secrets, log } = project;
    const { from, to } = investigation;
    const parts = new Map<string, Part>();
    const apply = (part: Part, edits: FileEdit[]) => {
      applyEdits(root, edits);
      for (const file of edits.map((edit) => path.posix.normalize(edit.path)))
        if (!parts.has(file)) parts.set(file, part);
    };

    const spec = await specFor(project, to.version);
    const [previous, current] = [from, to].map(
      ({ version }) => config.schema.path && fillTemplate(config.schema.path, { version }),
    );
    const specFile = current ? resolveInside(root, current) : path.join(scratch, "swagger.json");
    apply(
      "pin",
      movePins(config.pins, to.version, (file) => readText(root, file)),
    );
    if (current) apply("pin", [{ path: current, content: spec }]);
    else await writeFile(specFile, spec);

    const prepared = await client?.beforeGenerate({ previous, current });
    apply("edits", prepared?.edits ?? []);

    const variables = {
      KUBERNETES_VERSION: to.version,
      KUBERNETES_PREVIOUS_VERSION: from.version,
      KUBERNETES_SCHEMA: specFile,
    };
    const steps = new StepRunner({ root, model: to, variables, secrets, log });
    await steps.run("generate", config.generate);

    const updated = steps.failed ? undefined : await client?.afterGenerate();
    apply("edits", updated?.edits ?? []);
    const findings = combine([prepared, updated]);

    const news = { ...occasion, ...findings, version: to.version, isPatch: isPatchUpgrade(from.version, to.version) };
    const changelog = config.changelog
      ? updateChangelog(readChangelog(root, config.changelog), config.changelog, news)
      : undefined;
    apply("edits", changelog?.edits ?? []);

    await steps.run("format", config.format);
    const changes = await occasion.tree.changes(occasion.before, await occasion.tree.snapshot());
    await steps.run("verify", config.verify);

    const moduleOf = moduleFinder(root);
    return {
      files: changes.map((change) => ({
        ...change,
        part: parts.get(change.path) ?? "generated",
        module: moduleOf(change.path),
      })),
      steps: steps.results,
      failed: steps.failed,
      dsl: config.dsl && updated ? { changed: updated.edits.length > 0, followUps: findings.followUps } : undefined,
      notes: findings.notes,
      followUps: [...findings.followUps, ...(changelog?.followUps ?? [])],
      olderGaps: findings.olderGaps,
    };
  });
}

async function specFor({ upstream, config }: Project, version: string): Promise<string> {
  const published = await readFile(await upstream.specFile(version), "utf8");
  return config.schema.enums === "open" ? openEnums(published) : published;
}

function combine(updates: (ClientUpdate | undefined)[]): Omit<ClientUpdate, "edits"> {
  const made = updates.filter((update) => update !== undefined);
  return {
    notes: made.flatMap(({ notes }) => notes),
    followUps: made.flatMap(({ followUps }) => followUps),
    olderGaps: made.flatMap(({ olderGaps }) => olderGaps),
    removedClasses: made.flatMap(({ removedClasses }) => removedClasses),
    removedMethods: made.flatMap(({ removedMethods }) => removedMethods),
  };
}
