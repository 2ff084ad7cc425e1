import path from "node:path";
import type { FileEdit } from "../../../files.ts";
import { type Findings, listOf } from "../findings.ts";
import type { JavaFile } from "../java/java-file.ts";
import { anyWord } from "../java/names.ts";
import type { Method } from "../java/outline.ts";
import { findFiles, isTest, type SourceTree } from "../java/source-tree.ts";
import type { ModelClasses } from "../model-classes.ts";
import type { Losses } from "./losses.ts";

const TEST_ANNOTATIONS = ["Test", "ParameterizedTest", "RepeatedTest", "TestFactory"];

/** Deletes from the tree the tests that are about removed types alone. Gives the deletions of their fixtures. */
export function deleteDeadTests(tree: SourceTree, model: ModelClasses, losses: Losses, findings: Findings): FileEdit[] {
  const dead = model.handWritten.filter((file) => isTest(file.path) && isDead(file, model, losses));
  for (const test of dead) {
    tree.delete(test.path);
    findings.note(`Deleted \`${test.className}\`, which tested only removed types.`);
  }
  const fixtures = new Set(dead.flatMap((test) => orphanedFixtures(test, tree, model)));
  if (fixtures.size > 0) {
    const names = listOf([...fixtures].map((fixture) => path.posix.basename(fixture)));
    findings.note(`Deleted ${names}, which only those tests loaded.`);
  }
  return [...fixtures].map((fixture) => ({ path: fixture, content: null }));
}

function isDead(file: JavaFile, model: ModelClasses, losses: Losses): boolean {
  const uses = losses.usesIn(file);
  if (uses.length === 0 || file.defect) return false;
  const tests = file.outline.methods.filter(({ annotations }) =>
    TEST_ANNOTATIONS.some((name) => annotations.has(name)),
  );
  // Tests in nested classes are not in the outline, so nothing is known about them.
  const declared = file.usages.types.filter(({ name }) => TEST_ANNOTATIONS.includes(name));
  const affected = methodsReaching(
    file,
    uses.map(({ offset }) => offset),
  );
  return (
    tests.length > 0 &&
    tests.length === declared.length &&
    tests.every((test) => affected.has(test)) &&
    !coversLiveCode(file, model) &&
    !isUsedElsewhere(file, model)
  );
}

/** The methods that hold one of the offsets, or call such a method, or use a field declared at one. */
function methodsReaching(file: JavaFile, offsets: number[]): Set<Method> {
  const members = [...file.outline.methods, ...file.outline.fields];
  const reaching = members.filter(({ span }) => offsets.some((offset) => span.start <= offset && offset < span.end));
  const mentions = file.usages.identifiers.filter(({ name }) => reaching.some((member) => member.name === name));
  const all = new Set([...offsets, ...mentions.map(({ offset }) => offset)]);
  if (all.size > new Set(offsets).size) return methodsReaching(file, [...all]);
  return new Set(file.outline.methods.filter((method) => reaching.includes(method)));
}

/** It names a resource that stays, or is the test of a class that stays, with a removed type as a mere sample. */
function coversLiveCode(file: JavaFile, model: ModelClasses): boolean {
  const subject = file.className.replace(/(Test|IT)$/, "");
  if (model.exists(subject) && !model.removed.has(subject)) return true;
  return file.usages.types.some(({ name }) => {
    const className = file.resolve(name, (known) => model.exists(known.replace(/Builder$/, "")));
    return model.file(className?.replace(/Builder$/, "") ?? "")?.outline.supertypes.includes("HasMetadata");
  });
}

function isUsedElsewhere(test: JavaFile, model: ModelClasses): boolean {
  const mention = anyWord([test.outline.name]);
  return model.handWritten.some(
    (file) =>
      file !== test &&
      mention.test(file.text) &&
      file.usages.types.some(({ name }) => file.resolve(name, (known) => known === test.className) === test.className),
  );
}

/** Resources that the test names and that no remaining source of its module does. */
function orphanedFixtures(test: JavaFile, tree: SourceTree, model: ModelClasses): string[] {
  const sources = test.path.replace(/(?<=^|\/)src\/.*/, "src/");
  const resources = `${sources}test/resources`;
  const packageFolder = test.outline.packageName.replaceAll(".", "/");
  const named = test.usages.strings.flatMap((name) => [
    path.posix.join(resources, name),
    path.posix.join(resources, packageFolder, name),
  ]);
  const remaining = model.handWritten.filter((file) => file.path.startsWith(sources));
  return findFiles(tree.root, [`${resources}/**`])
    .filter((fixture) => named.includes(fixture))
    .filter((fixture) => !remaining.some(({ text }) => text.includes(path.posix.parse(fixture).name)));
}
