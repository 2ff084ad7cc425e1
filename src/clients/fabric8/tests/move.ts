import path from "node:path";
import { splitApiVersion } from "../../../model/api-version.ts";
import { capitalize } from "../../../syntax/java-identifiers.ts";
import type { Span } from "../../../syntax/span.ts";
import type { Losses } from "../checks/losses.ts";
import { chainTo, interfacesOf } from "../dsl/discover.ts";
import type { DslOutcome } from "../dsl/edit.ts";
import { withImportsMoved } from "../java/imports.ts";
import { JavaFile } from "../java/java-file.ts";
import { anyWord } from "../java/names.ts";
import { type Replacement, replaceSpans } from "../java/syntax.ts";
import type { Fixture, Fixtures } from "./fixtures.ts";
import { type Succession, successorOf } from "./successor.ts";

export interface MovedTest {
  file: JavaFile;
  fixtures: { from: Fixture; to: Fixture }[];
  /** The classes whose entry points the moved test calls. */
  calledThroughDsl: string[];
}

/** Rewrites the test and its fixtures for the successor version. Writes no file. */
export function moveTest(
  test: JavaFile,
  succession: Succession,
  context: { losses: Losses; dsl?: DslOutcome; fixtures: Fixtures },
): MovedTest {
  const { from, to } = succession;
  const calls = redirectCalls(test, succession, context);
  const callEdits = calls.flatMap(({ edits }) => edits);
  const redirected = new JavaFile(test.path, replaceSpans(test.text, callEdits));
  const fixtures = context.fixtures
    .of(test)
    .flatMap((fixture) => moveFixture(fixture, test, succession, context.fixtures));
  const name = withVersion(test.outline.name, succession);

  let text = withImportsMoved(redirected, from.name, to.name).text;
  // Renames the package in the declaration, in static imports and in qualified names. Subpackages are left alone.
  text = text.replace(new RegExp(`${anyWord([from.name]).source}(?=\\s*;|\\.[A-Z])`, "g"), () => to.name);
  text = text.replace(new RegExp(anyWord([test.outline.name]), "g"), () => name);
  for (const fixture of fixtures) text = text.replaceAll(`"${fixture.from.name}"`, () => `"${fixture.to.name}"`);
  const folder = withPackage(path.posix.dirname(test.path), succession);
  return {
    file: new JavaFile(`${folder}/${name}.java`, withApiVersion(text, succession)),
    fixtures,
    calledThroughDsl: calls.map(({ className }) => className),
  };
}

/** Edits that point the test's DSL calls at the successor. A call stays if the successor has no such entry point. */
function redirectCalls(test: JavaFile, succession: Succession, { losses, dsl }: { losses: Losses; dsl?: DslOutcome }) {
  if (!dsl) return [];
  return losses.callsIn(test).flatMap(({ call, lost }) => {
    const removal = dsl.removedEntryPoints.find(({ chain }) => chain.join() === lost.join());
    const className = successorOf(removal?.className ?? "", succession);
    // The longest chain goes through the version's interface. A shorter one is an old shortcut.
    const [chain] = interfacesOf(dsl.root)
      .flatMap((owner) =>
        owner.entryPoints.filter((it) => it.className === className).map(({ name }) => chainTo(owner, name)),
      )
      .sort((a, b) => b.length - a.length);
    return chain ? { className, edits: renameChain(call.chainSpans.slice(-lost.length), chain) } : [];
  });
}

/** Replaces name by name where the chains are equally long, which keeps the line breaks between calls. */
function renameChain(spans: Span[], chain: string[]): Replacement[] {
  if (spans.length === chain.length) return spans.map((span, index) => ({ ...span, text: chain[index] ?? "" }));
  return [{ start: spans[0]?.start ?? 0, end: spans.at(-1)?.end ?? 0, text: chain.join("().") }];
}

function moveFixture(from: Fixture, test: JavaFile, succession: Succession, fixtures: Fixtures): MovedTest["fixtures"] {
  const { dir, base } = path.posix.parse(from.path);
  const text = withApiVersion(from.text, succession);
  // A name without a leading slash is looked up in the test's package.
  const folder = from.name.includes("/") ? dir : withPackage(dir, succession);
  const renamed = withVersion(base, succession);
  if (text === from.text && folder === dir && renamed === base) return [];

  const isFree = (name: string) => {
    const file = `${folder}/${name}`;
    return file === from.path ? !fixtures.isShared(from, test) : (fixtures.read(file) ?? text) === text;
  };
  const { name: stem, ext } = path.posix.parse(renamed);
  const { version } = splitApiVersion(succession.to.apiVersion);
  let name = renamed;
  for (let copy = 1; !isFree(name); copy++) name = `${stem}-${version}${copy > 1 ? `-${copy}` : ""}${ext}`;
  return [{ from, to: { path: `${folder}/${name}`, name: from.name.slice(0, -base.length) + name, text } }];
}

/** Replaces the version in `apiVersion` values, in REST paths and in quoted strings that hold only the version. */
function withApiVersion(text: string, { from, to }: Succession): string {
  const [before, after] = [from, to].map(({ apiVersion }) => splitApiVersion(apiVersion).version);
  return text
    .replace(new RegExp(`(?<![\\w.-])${anyWord([from.apiVersion]).source}`, "g"), () => to.apiVersion)
    .replaceAll(`"${before}"`, () => `"${after}"`);
}

/** Replaces the version in the name of a class or file, such as `V1Beta1PodTest` or `pod-v1beta1.json`. */
function withVersion(name: string, { from, to }: Succession): string {
  const [before = "", after = ""] = [from, to].map(({ apiVersion }) => splitApiVersion(apiVersion).version);
  const version = new RegExp(`${before.replace(/\W/g, "")}(?!\\d|alpha|beta)`, "i");
  return name.replace(version, (found) => (found.startsWith("V") ? capitalize(after) : after));
}

function withPackage(folder: string, { from, to }: Succession): string {
  const [before = "", after = ""] = [from, to].map(({ name }) => `/${name.replaceAll(".", "/")}`);
  return folder.endsWith(before) ? folder.slice(0, -before.length) + after : folder;
}
