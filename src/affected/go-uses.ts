import { lineAt } from "../files.ts";
import type { Change, Investigation } from "../model/change.ts";
import { packageOf } from "../model/definitions.ts";
import { type Hit, namedIn, withoutComment } from "./hit.ts";

/** The packages and types that a release deletes, by import path, such as k8s.io/api/batch/v1. */
export type GoDeletions = Map<string, { isWhole: boolean; changes: Change[] }>;

/** Undefined unless both releases have their Go source. */
export function goDeletions({ from, to, changes }: Investigation): GoDeletions | undefined {
  const [older, newer] = [from.source, to.source];
  if (!older || !newer) return undefined;
  const packagesOf = (types: Map<string, unknown>) => new Set([...types.keys()].map(packageOf));
  const [inSource, inSpec] = [packagesOf(newer.types), packagesOf(to.spec.types)];
  const isDeleted = ({ type, definition = "" }: Change) =>
    (type === "resource-removed" || type === "type-removed") &&
    older.types.has(definition) &&
    !newer.types.has(definition);
  const deleted = changes.filter(isDeleted);

  const deletions: GoDeletions = new Map();
  for (const name of packagesOf(older.types)) {
    const isWhole = !inSource.has(name);
    // If the spec still has the package, it was not deleted. Our copy of the source just lacks it.
    if (newer.incomplete.includes(name) || (isWhole && inSpec.has(name))) continue;
    const importPath = `k8s.io/api/${name.split(".").slice(-2).join("/")}`;
    const own = deleted.filter(({ definition = "" }) => packageOf(definition) === name);
    const kinds = own.filter(({ type }) => type === "resource-removed");
    const others = own.filter((change) => !kinds.some((kind) => kind.name === change.name));
    if (isWhole) deletions.set(importPath, { isWhole, changes: kinds.length > 0 ? kinds : [removalOf(importPath)] });
    else if (own.length > 0) deletions.set(importPath, { isWhole, changes: [...kinds, ...others] });
  }
  return deletions;
}

/** A stand-in change, since the report has none for a package without resources, such as a webhook's payload. */
function removalOf(importPath: string): Change {
  return { type: "type-removed", name: importPath, severity: "info", evidence: ["source"] };
}

/** Words for a quick first search: any file that uses a deleted package or type contains one of them. */
export function goWords(deletions: GoDeletions): string[] {
  return [...deletions].flatMap(([address, { isWhole, changes }]) =>
    isWhole ? address.split("/").slice(-2).join("/") : changes.map(({ name }) => name),
  );
}

/** Matches a comment, an import path with its alias, or the first keyword that ends a file's imports. */
const TOKEN = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|(?:\b(\w+)[ \t]+)?["`]([^"`\n]*)["`]|\b(?:func|type|var|const)\b/g;
/** An API package, or one of the client-go packages that are generated from it and deleted with it. */
const API_PACKAGE =
  /^k8s\.io\/(api|client-go\/(?:kubernetes\/typed|informers|listers|applyconfigurations))\/(\w+\/(\w+))(?:\/fake)?$/;

/** The imports of deleted packages, and the names of deleted types in packages that stay. */
export function goUses(text: string, deletions: GoDeletions): Hit[] {
  return [...importsOf(text)].flatMap(([address, { alias, offset }]) => {
    const [, home, name, version] = API_PACKAGE.exec(address) ?? [];
    const goPackage = `k8s.io/api/${name}`;
    const { isWhole, changes = [] } = deletions.get(goPackage) ?? {};
    if (!isWhole) return home === "api" ? typeUses(text, `${alias ?? version}`, changes, goPackage) : [];
    const line = lineAt(text, offset);
    return namedIn(text, changes).map((change): Hit => ({ change, line, through: "goPackage", goPackage }));
  });
}

function importsOf(text: string): Map<string, { alias?: string; offset: number }> {
  const imports = new Map<string, { alias?: string; offset: number }>();
  for (const { 0: token, 1: word, 2: address, index } of text.matchAll(TOKEN)) {
    if (/^\w+$/.test(token)) break;
    if (address) imports.set(address, { alias: word === "import" ? undefined : word, offset: index });
  }
  return imports;
}

function typeUses(text: string, qualifier: string, deleted: Change[], goPackage: string): Hit[] {
  const named = deleted.filter(({ name }) => text.includes(`${qualifier}.${name}`));
  if (named.length === 0) return [];
  const qualified = new RegExp(`(?<![\\w.])${qualifier}\\.(\\w+)`, "g");
  return text.split("\n").flatMap((written, index) =>
    [...withoutComment(written).matchAll(qualified)].flatMap(([, name]): Hit | [] => {
      const change = named.find((type) => type.name === name);
      return change ? { change, line: index + 1, through: "goType", goPackage } : [];
    }),
  );
}
