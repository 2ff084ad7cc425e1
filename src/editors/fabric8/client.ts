import type { MavenSettings } from "../../config/fabric8.ts";
import { DEFAULT_MODELS, type DslSettings } from "../../config/fabric8.ts";
import { UserError } from "../../errors.ts";
import type { Investigation } from "../../model/change.ts";
import type { ClientUpdate, ClientUpgrade } from "../editor.ts";
import { SourceTree } from "./java/source-tree.ts";
import { readModules } from "./maven/module.ts";
import { predictJavaNames } from "./maven/names.ts";
import { prepareModules } from "./maven/prepare.ts";
import { findModelClasses, ModelClasses, takeSnapshot } from "./model-classes.ts";
import { updateClient } from "./update.ts";

export interface ClientSettings {
  dsl: DslSettings | false;
  maven: MavenSettings | false;
}

const NOTHING: ClientUpdate = {
  edits: [],
  notes: [],
  followUps: [],
  olderGaps: [],
  removedClasses: [],
  removedMethods: [],
};

export async function inspectClient(
  root: string,
  { dsl, maven }: ClientSettings,
  investigation: Investigation,
): Promise<ClientUpgrade> {
  const readSources = () => {
    const tree = new SourceTree(root);
    return { tree, classes: findModelClasses(tree, dsl ? dsl.models : DEFAULT_MODELS) };
  };
  const currentModules = () => (maven ? readModules(root, maven) : []);

  const before = readSources();
  if (dsl) checkPaths(before.tree, dsl);
  const snapshot = takeSnapshot(before.tree, before.classes, investigation);
  return {
    javaNames: maven ? predictJavaNames(currentModules(), investigation) : undefined,
    async beforeGenerate(schemas) {
      return maven ? prepareModules({ ...before, modules: currentModules() }, investigation, schemas) : NOTHING;
    },
    async afterGenerate() {
      const { tree, classes } = readSources();
      if (classes.size === 0) throw new UserError("The generator left no class in the folders of dsl.models.");
      const model = new ModelClasses(tree, classes, snapshot);
      return updateClient({ tree, model, modules: currentModules(), dsl }, investigation);
    },
  };
}

function checkPaths(tree: SourceTree, { client, implementation, delegates, mirrors, tests }: DslSettings): void {
  const files = { client: [client], implementation: [implementation], delegates, mirrors: Object.values(mirrors) };
  for (const [key, paths] of Object.entries(files)) {
    const missing = paths.find((file) => !tree.has(file));
    if (missing) throw new UserError(`dsl.${key}: there is no Java file "${missing}".`);
  }
  const { outline, defect } = tree.file(client);
  if (!outline.isInterface && !defect) throw new UserError(`dsl.client: "${client}" declares no interface.`);
  if (tests && !/(^|\/)java\/./.test(tests.sources)) {
    throw new UserError(`dsl.tests.sources: "${tests.sources}" must be a package's folder, below one named "java".`);
  }
}
