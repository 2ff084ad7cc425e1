import { DEFAULT_MODELS } from "../../config/fabric8.ts";
import { type ClientEditing, NO_UPDATE } from "../editor.ts";
import { reportConstructorCalls, reportRemovedUses } from "./checks/broken-code.ts";
import { Losses } from "./checks/losses.ts";
import { rewrittenByPeople } from "./checks/rewritten.ts";
import { padConstructorCalls } from "./constructors.ts";
import { Findings } from "./findings.ts";
import { SourceTree } from "./java/source-tree.ts";
import { updateExpectedFiles } from "./maven/expected-files.ts";
import { testsToRun } from "./maven/tests-to-run.ts";
import { beforeUpgrade, findModelClasses, ModelClasses, takeSnapshot } from "./model-classes.ts";
import { listRemovals } from "./removals.ts";

/** For a model whose schema the steps write, such as Gateway API's. Such a schema has no paths to derive a DSL from. */
export function inspectOtherModel(root: string): ClientEditing {
  const original = new SourceTree(root).frozen();
  const onBase = takeSnapshot(original, DEFAULT_MODELS);
  let onBranch = onBase;
  return {
    async beforeGenerate() {
      onBranch = takeSnapshot(new SourceTree(root), DEFAULT_MODELS);
      return NO_UPDATE;
    },
    async afterGenerate(investigation) {
      const tree = new SourceTree(root);
      const before = beforeUpgrade(onBase, onBranch, investigation);
      const model = new ModelClasses(tree, findModelClasses(tree, DEFAULT_MODELS), before);
      model.requireClasses(DEFAULT_MODELS);

      const findings = new Findings();
      const expectedFiles = updateExpectedFiles(root, model, findings);
      padConstructorCalls(model.handWritten, { tree, model }, findings);
      reportRemovedUses(model, new Losses(model, undefined), findings);
      reportConstructorCalls(model, rewrittenByPeople(original, tree), findings);
      return { edits: [...tree.edits, ...expectedFiles], ...findings.located(tree), ...listRemovals(model) };
    },
    afterFailedGenerate: async () => NO_UPDATE,
    verifyVariables: (changedFiles) => testsToRun(root, changedFiles),
  };
}
