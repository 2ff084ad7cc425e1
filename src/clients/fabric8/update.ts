import type { DslSettings } from "../../config/fabric8.ts";
import type { Resource } from "../../model/api.ts";
import type { Investigation } from "../../model/change.ts";
import type { ClientUpdate } from "../editor.ts";
import { reportChangedFieldUses, reportConstructorCalls, reportRemovedUses } from "./checks/broken-code.ts";
import { isModelled, reportMissingClasses } from "./checks/coverage.ts";
import { Losses } from "./checks/losses.ts";
import { checkMirror } from "./checks/mirrors.ts";
import { rewrittenByPeople } from "./checks/rewritten.ts";
import { padConstructorCalls } from "./constructors.ts";
import { editDsl } from "./dsl/edit.ts";
import { type FindingSite, Findings } from "./findings.ts";
import type { SourceTree } from "./java/source-tree.ts";
import { offerToKeepInterfaces } from "./maven/keep-interface.ts";
import { homeOf, type MavenModule, moduleOf } from "./maven/module.ts";
import { placeOf } from "./maven/pom.ts";
import type { ModelClasses } from "./model-classes.ts";
import { listRemovals } from "./removals.ts";
import { followTests } from "./tests/follow.ts";
import { restoreTests, type TestResources } from "./tests/restore.ts";

/** A client whose generator has run. `modules` is empty without the `maven` key. */
export interface Regenerated {
  /** The Java sources before the upgrade. */
  original: SourceTree;
  /** The tests' resource files before the upgrade. */
  resources: TestResources;
  tree: SourceTree;
  model: ModelClasses;
  /** The classes that an earlier run removed from the branch, and that the generator has now written again. */
  revived: Set<string>;
  modules: MavenModule[];
  /** The previous release's spec, where the repository keeps it. */
  previousSchema?: string;
  dsl: DslSettings | false;
}

/** Brings the hand-written code in line with the generated classes, then reports the problems that remain. */
export function updateClient(client: Regenerated, investigation: Investigation): ClientUpdate {
  const { original, tree, model, dsl } = client;
  const findings = new Findings();
  const edited = dsl ? editDsl(client, dsl, investigation, findings) : undefined;
  if (edited) offerToKeepInterfaces(client, edited, findings);
  const restoredFixtures = restoreTests(client, findings);
  const losses = new Losses(model, edited);
  const tests = followTests(model.handWritten, {
    tree,
    model,
    losses,
    dsl: edited,
    spec: investigation.to.spec,
    findings,
  });
  const mockFixtures = edited?.writeMockTests(tests.calledThroughDsl) ?? [];
  padConstructorCalls(model.handWritten, client, findings);

  const isRewritten = rewrittenByPeople(original, tree);
  reportMissingClasses(investigation, model, (resource) => expectedAt(client, investigation, resource), findings);
  reportRemovedUses(model, losses, findings);
  reportChangedFieldUses(model, investigation.to.spec, isRewritten, findings);
  reportConstructorCalls(model, isRewritten, findings);
  for (const [key, file] of findMirrors(client, investigation)) {
    if (tree.has(file)) checkMirror(tree.file(file), key, investigation, isRewritten, findings);
  }

  return {
    edits: [...tree.edits, ...restoredFixtures, ...tests.fixtures, ...mockFixtures],
    ...findings.located(tree),
    ...listRemovals(model, edited),
  };
}

function expectedAt(
  { model, modules, dsl }: Regenerated,
  investigation: Investigation,
  resource: Resource,
): FindingSite | undefined {
  if (modules.length === 0) {
    return dsl && isModelled(resource, investigation, model) ? { java: dsl.client } : undefined;
  }
  // A group without a module was reported before the generator ran.
  const module = moduleOf(modules, resource.key);
  return module && placeOf(module.pom, module.latestSchema);
}

/** Hand-written copies of types: those in `dsl.mirrors`, and classes that have the name of a generated one. */
function findMirrors({ tree, model, modules, dsl }: Regenerated, { from, to }: Investigation): Map<string, string> {
  const overrides = [...from.spec.types.keys(), ...to.spec.types.keys()].flatMap((key): [string, string][] => {
    const className = homeOf(modules, key)?.className(key);
    const file = className && !model.file(className) && tree.locate(className);
    return file ? [[key, file]] : [];
  });
  return new Map([...overrides, ...Object.entries(dsl ? dsl.mirrors : {})]);
}
