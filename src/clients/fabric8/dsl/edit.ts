import type { DslSettings } from "../../../config/fabric8.ts";
import type { FileEdit } from "../../../files.ts";
import type { Investigation } from "../../../model/change.ts";
import { partitionResources, reportMissingEntryPoints } from "../checks/coverage.ts";
import type { Findings } from "../findings.ts";
import { JavaEditor } from "../java/editor.ts";
import type { JavaFile } from "../java/java-file.ts";
import type { SourceTree } from "../java/source-tree.ts";
import type { ModelClasses } from "../model-classes.ts";
import { addEntryPoints } from "./add.ts";
import type { DslContext } from "./context.ts";
import { chainTo, type DslInterface, discoverDsl, interfacesOf } from "./discover.ts";
import { writeMockTest } from "./mock-tests.ts";
import { pruneIfEmpty, type Removal, removeDeadEntryPoints, removedEarlier } from "./remove.ts";
import { restoreEntryPoints } from "./restore.ts";

/** What editing the DSL did besides changing the tree's Java files. Chains start at the root client. */
export interface DslOutcome {
  root: DslInterface;
  removedEntryPoints: Removal[];
  removedAccessors: string[][];
  removedInterfaces: string[];
  removedImplementations: JavaFile[];
  /** Writes a test for each new entry point whose class is not in `tested`. Returns the fixtures. */
  writeMockTests(tested: Set<string>): FileEdit[];
}

export function editDsl(
  client: { original: SourceTree; tree: SourceTree; model: ModelClasses; revived: Set<string> },
  settings: DslSettings,
  investigation: Investigation,
  findings: Findings,
): DslOutcome {
  const { original, tree, model, revived } = client;
  const editor = new JavaEditor(tree, model.exists, tree.file(settings.client));
  if (revived.size > 0)
    restoreEntryPoints({ original, originalModel: model.before(original), editor, findings }, settings, revived);
  const root = discoverDsl(tree, model, settings);
  const context: DslContext = { root, settings, model, findings, editor };
  for (const file of new Set(interfacesOf(root).flatMap((link) => [link.file, ...link.implementations]))) {
    const { defect } = tree.file(file);
    if (defect)
      findings.followUp(`Fix this file of the DSL, which ${defect.reason}. It was left alone.`, { java: file });
  }

  // Removing before adding frees names for new resources. Pruning last spares an interface that gets a new resource.
  const { added, older } = partitionResources(investigation);
  const earlier = removedEarlier(context, original, investigation);
  const removals = removeDeadEntryPoints(context);
  const entryPoints = addEntryPoints(context, added);
  const pruned = removals.flatMap(({ owner }) => pruneIfEmpty(context, owner));
  reportMissingEntryPoints(context, older);

  return {
    root,
    removedEntryPoints: [...earlier.removals, ...removals],
    removedAccessors: [...earlier.pruned, ...pruned].map((link) => chainTo(link)),
    removedInterfaces: [...earlier.pruned, ...pruned].map(({ className }) => className),
    removedImplementations: [
      ...earlier.pruned.flatMap(({ implementations }) => implementations.map((file) => original.file(file))),
      ...pruned.flatMap(({ implementations }) => implementations.map((file) => tree.file(file))),
    ],
    writeMockTests(tested) {
      const { tests } = settings;
      const untested = entryPoints.filter(({ className }) => !tested.has(className));
      return tests ? untested.flatMap((entry) => writeMockTest(context, tests, entry, investigation.to) ?? []) : [];
    },
  };
}
