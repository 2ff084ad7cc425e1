import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);
import {
  Findings,
  JavaFile,
  Losses,
  ModelClasses,
  SourceTree,
  beforeUpgrade,
  findFiles,
  findModelClasses,
  listRemovals,
  padConstructorCalls,
  reportConstructorCalls,
  reportRemovedUses,
  rewrittenByPeople,
  takeSnapshot,
  testsToRun
} from "./chunk-GRR5XZUG.js";
import {
  NO_UPDATE
} from "./chunk-SBD33H4F.js";
import "./chunk-TSWF4QQL.js";
import {
  DEFAULT_MODELS
} from "./chunk-THT2NXK4.js";
import "./chunk-5OSYGLJD.js";
import "./chunk-DAAZEMZ2.js";
import "./chunk-JQNYI4U3.js";
import "./chunk-ZXOMDWF2.js";
import {
  lineEndingOf,
  readText
} from "./chunk-EB5OLRNL.js";
import "./chunk-DUP3HG5U.js";
import "./chunk-S7E3STRO.js";

// src/clients/fabric8/maven/expected-files.ts
import path from "node:path";
function updateExpectedFiles(root, model, findings) {
  const changed = /* @__PURE__ */ new Set([...model.removed, ...model.rewritten.map(({ name }) => name)]);
  return findFiles(root, ["**/src/it/*/expected/*.expected"]).flatMap((file) => {
    const expected = readText(root, file) ?? "";
    const { className } = new JavaFile(file, expected);
    if (!changed.has(className)) return [];
    const name = `\`${path.posix.basename(file)}\``;
    const place = { file, line: 1 };
    if (model.removed.has(className)) {
      findings.followUp(`Delete or replace ${name}, which a test of the generator expects: its class is gone.`, place);
      return [];
    }
    const generated = readText(root, outputOf(file, className));
    if (generated === void 0) {
      findings.followUp(`Check ${name}: its class changed, and the \`generate\` steps did not run its test.`, place);
      return [];
    }
    if (comparable(generated) === comparable(expected)) return [];
    findings.note(`Updated ${name} to what the generator's test now writes.`, place);
    return { path: file, content: generated.replace(/\r?\n/g, lineEndingOf(expected)) };
  });
}
function outputOf(expectedFile, className) {
  const copy = expectedFile.replace(/src\/it\/([^/]+)\/expected\/[^/]+$/, "target/it/$1");
  return `${copy}/src/generated/java/${className.replaceAll(".", "/")}.java`;
}
function comparable(text) {
  return text.replace(/ *\r?\n/g, "\n").trim();
}

// src/clients/fabric8/other-model.ts
function inspectOtherModel(root) {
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
      reportRemovedUses(model, new Losses(model, void 0), findings);
      reportConstructorCalls(model, rewrittenByPeople(original, tree), findings);
      return { edits: [...tree.edits, ...expectedFiles], ...findings.located(tree), ...listRemovals(model) };
    },
    afterFailedGenerate: async () => NO_UPDATE,
    verifyVariables: (changedFiles) => testsToRun(root, changedFiles)
  };
}
export {
  inspectOtherModel
};
