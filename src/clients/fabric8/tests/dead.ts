import type { Losses } from "../checks/losses.ts";
import type { JavaFile } from "../java/java-file.ts";
import { anyWord, packageOf, simpleName } from "../java/names.ts";
import type { Method } from "../java/outline.ts";
import type { ModelClasses } from "../model-classes.ts";

const TEST_ANNOTATIONS = ["Test", "ParameterizedTest", "RepeatedTest", "TestFactory"];

export function casesOf({ outline }: JavaFile): Method[] {
  return outline.methods.filter(({ annotations }) => TEST_ANNOTATIONS.some((name) => annotations.has(name)));
}

/** Whether every case is about removed types, so that deleting the test loses nothing else. */
export function isDead(file: JavaFile, losses: Losses): boolean {
  const offsets = losses.usesIn(file).map(({ offset }) => offset);
  const tests = casesOf(file);
  // Tests in nested classes are not in the outline, so nothing is known about them.
  const declared = file.usages.types.filter(({ name }) => TEST_ANNOTATIONS.includes(simpleName(name)));
  const affected = methodsReaching(file, offsets);
  return tests.length > 0 && tests.length === declared.length && tests.every((test) => affected.has(test));
}

/** The methods that contain one of the offsets, or that reach such a method or field, directly or indirectly. */
function methodsReaching(file: JavaFile, offsets: number[]): Set<Method> {
  const members = [...file.outline.methods, ...file.outline.fields];
  const reaching = members.filter(({ span }) => offsets.some((offset) => span.start <= offset && offset < span.end));
  const mentions = file.usages.identifiers.filter(({ name }) => reaching.some((member) => member.name === name));
  const all = new Set([...offsets, ...mentions.map(({ offset }) => offset)]);
  if (all.size > new Set(offsets).size) return methodsReaching(file, [...all]);
  return new Set(file.outline.methods.filter((method) => reaching.includes(method)));
}

/** Whether the test is named after a class that stays, so that a removed type is only its sample data. */
export function testsLiveClass(file: JavaFile, model: ModelClasses): boolean {
  const subject = file.className.replace(/(Test|IT)$/, "");
  return model.exists(subject) && !model.removed.has(subject);
}

export function liveResourcesIn(file: JavaFile, model: ModelClasses): string[] {
  return [...model.namedIn(file)].filter((name) => !model.removed.has(name) && model.isResource(name));
}

/**
 * Whether a move keeps the test's coverage of the resources that stay. A move replaces a whole package, so a test
 * that names such resources must be named after a removed class of another package.
 */
export function mayMove(file: JavaFile, model: ModelClasses): boolean {
  const live = liveResourcesIn(file, model).map(packageOf);
  const removed = [...model.namedIn(file)].filter((name) => model.removed.has(name));
  const isSubject = (name: string) => file.outline.name.includes(simpleName(name)) && !live.includes(packageOf(name));
  return live.length === 0 || removed.some(isSubject);
}

export function isUsedElsewhere(test: JavaFile, model: ModelClasses): boolean {
  const mention = anyWord([test.outline.name]);
  return model.handWritten.some(
    (file) =>
      file !== test &&
      mention.test(file.text) &&
      file.usages.types.some(({ name }) => file.resolve(name, (known) => known === test.className) === test.className),
  );
}
