import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { UserError } from "../../errors.ts";
import { joinApiVersion } from "../api-version.ts";
import type { GoSource, SourceField, SourceResource, SourceType } from "../model.ts";
import { markerValues } from "./comments.ts";
import type { GoType } from "./declarations.ts";
import { parseGo } from "./parse.ts";
import { lifecycleOf, resourcesAmong, scopeOf } from "./resources.ts";
import { type GoFile, Symbols } from "./symbols.ts";

type GoPackage = [GoFile, ...GoFile[]];

const API_FILE = /^(?:register|types(?!.*_(?:test|swagger_doc_generated)\.go$).*)\.go$/;

/** Reads a copy of k8s.io/api: `<group>/<version>/{types*.go,register.go}`. */
export function readSource(folder: string): GoSource {
  const packages = subfolders(folder)
    .flatMap((group) => subfolders(path.join(folder, group)).map((version) => `${group}/${version}`))
    .map((name) => readPackage(folder, name))
    .filter((files): files is GoPackage => files.length > 0);
  if (packages.length === 0) throw new UserError("its folder holds no API package");
  const symbols = new Symbols(packages.flat());
  const resources = packages.map((files) => resourcesOf(files, symbols));
  return {
    types: new Map(packages.flat().flatMap((file) => structsOf(file, symbols))),
    resources: resources.flatMap((found) => found ?? []),
    incomplete: packages.filter((_, index) => !resources[index]).map(([first]) => keyPrefix(first)),
  };
}

function subfolders(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name)
    .sort();
}

function readPackage(folder: string, name: string): GoFile[] {
  const files = readdirSync(path.join(folder, name)).filter((file) => API_FILE.test(file));
  return files.sort().map((file) => {
    const text = new TextDecoder().decode(readFileSync(path.join(folder, name, file)));
    return { ...parseGo(text, `${name}/${file}`), package: name };
  });
}

function structsOf(file: GoFile, symbols: Symbols): [string, SourceType][] {
  return file.types
    .filter(({ name }) => symbols.struct(name, file))
    .map(({ name }) => [`${keyPrefix(file)}.${name}`, { fields: new Map(fieldsOf(name, file, symbols)) }]);
}

/** Undefined for half a package, which would otherwise read as kinds that were deleted. */
function resourcesOf(files: GoPackage, symbols: Symbols): SourceResource[] | undefined {
  const [first] = files;
  const group = symbols.text("GroupName", first);
  const registered = files.flatMap((file) => file.registered.flatMap((name) => symbols.type(name, file) ?? []));
  if (group === undefined || files.every(({ types }) => types.length === 0)) return undefined;
  const apiVersion = joinApiVersion(group, path.posix.basename(first.package));
  return resourcesAmong(registered).map((type) => ({
    apiVersion,
    kind: type.name,
    scope: scopeOf(type),
    key: `${keyPrefix(first)}.${type.name}`,
    lifecycle: lifecycleOf(type, apiVersion),
  }));
}

function keyPrefix(file: GoFile): string {
  return `io.k8s.api.${file.package.replace("/", ".")}`;
}

function fieldsOf(name: string, file: GoFile, symbols: Symbols, within: GoType[] = []): [string, SourceField][] {
  const struct = symbols.struct(name, file);
  if (!struct?.fields || within.includes(struct)) return [];
  return struct.fields.flatMap(({ jsonName, element, comments }): [string, SourceField][] => {
    if (!jsonName) return fieldsOf(element, struct.file, symbols, [...within, struct]);
    const featureGates = markerValues(comments, "featureGate").flatMap((gates) => gates.split(/\s*,\s*/));
    return [[jsonName, { ...symbols.values(element, struct.file), featureGates }]];
  });
}
