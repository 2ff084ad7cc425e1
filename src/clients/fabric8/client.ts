import { DEFAULT_MODELS, type DslSettings, type MavenSettings } from "../../config/fabric8.ts";
import { UserError } from "../../errors.ts";
import type { Investigation } from "../../model/change.ts";
import { type ClientUpgrade, NO_UPDATE } from "../editor.ts";
import { explainFailure, repair } from "./failure.ts";
import { readCompileErrors } from "./java/compile-errors.ts";
import { SourceTree } from "./java/source-tree.ts";
import { readModules } from "./maven/module.ts";
import { predictJavaNames } from "./maven/names.ts";
import { prepareModules } from "./maven/prepare.ts";
import { rateForClient, surveyOlderSchemas } from "./maven/previous-schema.ts";
import { testsToRun } from "./maven/tests-to-run.ts";
import { beforeUpgrade, findModelClasses, ModelClasses, takeSnapshot } from "./model-classes.ts";
import { type Regenerated, updateClient } from "./update.ts";

export interface ClientSettings {
  dsl: DslSettings | false;
  maven: MavenSettings | false;
}

export async function inspectClient(
  root: string,
  { dsl, maven }: ClientSettings,
  investigation: Investigation,
): Promise<ClientUpgrade> {
  const modelRoots = dsl ? dsl.models : DEFAULT_MODELS;
  const currentModules = () => (maven ? readModules(root, maven) : []);

  // Read now, since `refresh` will replace the base's files with those of the pull request's branch.
  const original = new SourceTree(root).frozen();
  if (dsl) checkPaths(original, dsl);
  let snapshot = takeSnapshot(original, findModelClasses(original, modelRoots));
  const modules = currentModules();
  const older = surveyOlderSchemas(root, modules, snapshot, investigation);

  const repairedFiles = new Set<string>();
  const regenerated = (): Regenerated => {
    const tree = new SourceTree(root);
    const model = new ModelClasses(tree, findModelClasses(tree, modelRoots), snapshot);
    return { original, tree, model, modules: currentModules(), dsl };
  };
  const changes = investigation.changes.map((change) => rateForClient(change, older));
  const clientNames = maven ? predictJavaNames(modules, investigation, older) : undefined;
  return {
    investigation: { ...investigation, changes, clientNames },
    async beforeGenerate(schemas) {
      const tree = new SourceTree(root);
      const classes = takeSnapshot(tree, findModelClasses(tree, modelRoots));
      snapshot = beforeUpgrade(snapshot, classes, investigation);
      if (!maven) return NO_UPDATE;
      // A branch may list the previous schema already, or have lost the code that needed it.
      const modules = currentModules();
      const needed =
        older.needs.length === 0
          ? older
          : surveyOlderSchemas(root, modules, new Map([...snapshot, ...classes]), investigation);
      return prepareModules({ tree, modules, older: needed }, investigation, schemas);
    },
    async afterGenerate() {
      const client = regenerated();
      if (client.model.isEmpty) throw new UserError("The generator left no class in the folders of dsl.models.");
      return updateClient(client, investigation);
    },
    async afterFailedGenerate(errorLines) {
      const errors = readCompileErrors(errorLines, root);
      // A step that undoes the repair would otherwise run for ever.
      const isNew = errors.every(({ file }) => !repairedFiles.has(file));
      for (const { file } of errors) repairedFiles.add(file);
      const repaired = isNew ? repair(regenerated(), investigation, errors) : undefined;
      return repaired ?? explainFailure(regenerated(), investigation, older, errors);
    },
    verifyVariables: (changedFiles) => testsToRun(root, changedFiles),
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
