import path from "node:path";
import type { FileEdit } from "../../../files.ts";
import type { Spec } from "../../../model/api.ts";
import type { Losses } from "../checks/losses.ts";
import type { DslOutcome } from "../dsl/edit.ts";
import { type Findings, namesInSentence } from "../findings.ts";
import type { JavaFile } from "../java/java-file.ts";
import { simpleName } from "../java/names.ts";
import { isTestSource, type SourceTree } from "../java/source-tree.ts";
import type { ModelClasses } from "../model-classes.ts";
import { casesOf, isDead, isUsedElsewhere, liveResourcesIn, mayMove, testsLiveClass } from "./dead.ts";
import { type Fixture, Fixtures, sourceFolderOf } from "./fixtures.ts";
import { type MovedTest, moveTest } from "./move.ts";
import { findMissing, type Succession, successionsOf, successorOf } from "./successor.ts";

interface Upgrade {
  tree: SourceTree;
  model: ModelClasses;
  losses: Losses;
  dsl?: DslOutcome;
  /** The new release's spec. */
  spec: Spec;
  findings: Findings;
}

type Context = Upgrade & { fixtures: Fixtures };

/** `existing` is the successor's own test. `reason` says why the coverage is lost. */
type Deletion = { existing: JavaFile } | { reason: string };
type Fate = { moved: MovedTest; apiVersion: string } | Deletion;

/**
 * Moves each test of a removed class to a later version of the API, or deletes it. A test that also covers something
 * else is never deleted. Returns the edits of fixtures, and the classes whose entry points the moved tests call.
 */
export function followTests(
  files: JavaFile[],
  upgrade: Upgrade,
): { fixtures: FileEdit[]; calledThroughDsl: Set<string> } {
  const { tree, model, losses } = upgrade;
  const context = { ...upgrade, fixtures: new Fixtures(tree.root, model) };
  const calledThroughDsl = new Set<string>();
  const tests = files.filter((file) => isTestSource(file.path) && losses.usesIn(file).length > 0 && !file.defect);
  // In reverse order, so that a beta version's test moves before an alpha version's test with the same successor.
  for (const test of tests.toReversed()) {
    if (testsLiveClass(test, model) || !mayMove(test, model) || isUsedElsewhere(test, model)) continue;
    const fate = decideFate(test, context);
    if ("moved" in fate) {
      if (isBlocked(test, fate.moved, tree)) continue;
      writeMove(test, fate.moved, fate.apiVersion, context);
      for (const className of fate.moved.calledThroughDsl) calledThroughDsl.add(className);
    } else if (isDead(test, losses) && liveResourcesIn(test, model).length === 0) {
      deleteTest(test, fate, context);
    }
  }
  return { fixtures: context.fixtures.edits, calledThroughDsl };
}

function decideFate(test: JavaFile, context: Context): Fate {
  const { model, losses, dsl, spec } = context;
  const called = losses.callsIn(test).map(({ lost }) => lost.join());
  const removed = [
    ...[...model.namedIn(test)].filter((name) => model.removed.has(name)),
    ...(dsl?.removedEntryPoints ?? []).filter(({ chain }) => called.includes(chain.join())).map((it) => it.className),
  ];
  const fates = successionsOf(removed, model, spec).map((succession) => fateIn(succession, test, removed, context));
  const lost = { reason: `No later version has ${namesInSentence(removed.map(simpleName)) || "what it tests"}` };
  return fates.find((fate) => !("reason" in fate)) ?? fates[0] ?? lost;
}

function fateIn(succession: Succession, test: JavaFile, removed: string[], context: Context): Fate {
  const { model, losses, fixtures } = context;
  const { apiVersion } = succession.to;
  const successors = removed.map((name) => successorOf(name, succession));
  const existing = model.handWritten.find(
    (other) => isCounterpart(other, test) && successors.some((name) => model.namedIn(other).has(name)),
  );
  if (existing) return { existing };

  const moved = moveTest(test, succession, context);
  const stillRemoved = losses.usesIn(moved.file).map(({ name }) => name);
  const missing = [...findMissing(test, fixtures.of(test), succession, model), ...stillRemoved];
  if (missing.length === 0) return { moved, apiVersion };
  return { reason: `It cannot move to \`${apiVersion}\`, which lacks or has changed ${namesInSentence(missing)}` };
}

/** Whether `other` is a test in the same module whose name differs from this test's only by an API version. */
function isCounterpart(other: JavaFile, test: JavaFile): boolean {
  const subject = (file: JavaFile) => path.posix.basename(file.path).replace(/v\d+((alpha|beta)\d+)?/i, "");
  return (
    other.path !== test.path &&
    sourceFolderOf(other.path) === sourceFolderOf(test.path) &&
    subject(other) === subject(test)
  );
}

/**
 * Whether the test cannot move although its successor fits: the new name is taken, a fixture is not UTF-8, or a helper
 * in the old package would be out of reach. Such a test stays, since a person can still move it.
 */
function isBlocked(test: JavaFile, { file, fixtures }: MovedTest, tree: SourceTree): boolean {
  const isBeside = (name: string, other: JavaFile) => tree.has(`${path.posix.dirname(other.path)}/${name}.java`);
  return (
    (file.path !== test.path && tree.has(file.path)) ||
    fixtures.some(({ to }) => to.text.includes("\ufffd")) ||
    file.usages.types.some(({ name }) => name !== test.outline.name && isBeside(name, test) && !isBeside(name, file))
  );
}

function writeMove(test: JavaFile, moved: MovedTest, apiVersion: string, context: Context): void {
  const { tree, fixtures, findings } = context;
  for (const { from, to } of moved.fixtures) {
    if (!fixtures.isShared(from, test)) fixtures.write(from.path, null);
    fixtures.write(to.path, to.text);
  }
  tree.delete(test.path);
  tree.write(moved.file);
  const along = moved.fixtures.length > 0 ? `, with ${namesOf(moved.fixtures.map(({ to }) => to))}` : "";
  findings.note(`Moved \`${test.className}\` to \`${apiVersion}\`${along}.`, { java: moved.file.path });
}

function deleteTest(test: JavaFile, fate: Deletion, context: Context): void {
  const { tree, fixtures, findings } = context;
  const orphans = fixtures.of(test).filter((fixture) => !fixtures.isShared(fixture, test));
  for (const orphan of orphans) fixtures.write(orphan.path, null);
  tree.delete(test.path);
  const deleted = `Deleted \`${test.className}\`${orphans.length > 0 ? `, with ${namesOf(orphans)}` : ""}.`;
  if ("existing" in fate) {
    findings.note(`${deleted} The successor has its own test.`, { java: fate.existing.path });
  } else {
    findings.note(
      `${deleted} ${fate.reason}. Coverage lost: ${namesInSentence(casesOf(test).map(({ name }) => name))}.`,
    );
  }
}

function namesOf(fixtures: Fixture[]): string {
  return namesInSentence(fixtures.map((fixture) => path.posix.basename(fixture.path)));
}
