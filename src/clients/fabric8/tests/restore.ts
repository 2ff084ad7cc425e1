import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import type { FileEdit } from "../../../files.ts";
import type { Findings } from "../findings.ts";
import { findFiles, isTestSource, type SourceTree } from "../java/source-tree.ts";
import type { ModelClasses } from "../model-classes.ts";
import { sourceFolderOf } from "./fixtures.ts";

/** The content of each file in the tests' resources, by path. */
export type TestResources = Map<string, Buffer>;

export function readTestResources(root: string): TestResources {
  const files = findFiles(root, ["**/src/test/resources/**"]);
  return new Map(files.map((file) => [file, readFileSync(path.join(root, file))]));
}

interface Client {
  original: SourceTree;
  resources: TestResources;
  tree: SourceTree;
  model: ModelClasses;
  revived: Set<string>;
}

/** Brings back the deleted tests of classes that a person has chosen to keep. Returns the edits for their fixtures. */
export function restoreTests({ original, resources, tree, model, revived }: Client, findings: Findings): FileEdit[] {
  const deleted = original.paths.filter((file) => isTestSource(file) && !tree.has(file));
  const isMissing = (file: string) => !existsSync(path.join(tree.root, file));
  return deleted.flatMap((file) => {
    const test = original.file(file);
    if (![...model.namedIn(test)].some((name) => revived.has(name))) return [];
    const isLoaded = (resource: string) =>
      test.usages.strings.some((name) => resource.endsWith(path.posix.join("/", name)));
    const fixtures = [...resources].filter(([it]) => it.startsWith(sourceFolderOf(file)) && isLoaded(it));
    // A changed fixture shows that the test was moved to a later version, so the test is not restored.
    if (fixtures.some(([it, content]) => !isMissing(it) && !content.equals(readFileSync(path.join(tree.root, it)))))
      return [];
    tree.write(test);
    findings.note(`Brought back \`${test.className}\`.`, { java: file });
    return fixtures.filter(([it]) => isMissing(it)).map(([it, content]) => ({ path: it, content }));
  });
}
