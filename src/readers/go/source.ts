import { readdirSync } from "node:fs";
import path from "node:path";
import { UserError } from "../../errors.ts";
import type { GoSource, SourceField, SourceResource, SourceType } from "../../model/api.ts";
import { joinApiVersion } from "../../model/api-version.ts";
import { readUtf8 } from "../files.ts";
import { featureGatesOf, typeMarkers } from "./comments.ts";
import type { GoType } from "./declarations.ts";
import { parseGo } from "./parse.ts";
import { lifecycleOf, resourcesAmong, scopeOf } from "./resources.ts";
import { commentsOn, type GoFile, type Located, Symbols } from "./symbols.ts";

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
    types: structsOf(symbols),
    resources: resources.flatMap((found) => found ?? []),
    incomplete: packages
      .filter((files, index) => !resources[index] || files.some(({ unread }) => unread))
      .map(([first]) => keyPrefix(first)),
    problems: packages.flat().flatMap(({ unread }) => unread?.problem ?? []),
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
    const text = readUtf8(`${folder}/${name}/${file}`);
    try {
      const passages = parseGo(text, `${name}/${file}`);
      return { package: name, imports: passages.flatMap(({ imports }) => imports), passages };
    } catch (error) {
      // A release may use syntax that is newer than the grammar.
      if (!(error instanceof UserError)) throw error;
      return { package: name, imports: [], passages: [], unread: { problem: error.message, text } };
    }
  });
}

/** Undefined for a package that lacks its types or its register.go, whose kinds would otherwise look deleted. */
function resourcesOf(files: GoPackage, symbols: Symbols): SourceResource[] | undefined {
  const [first] = files;
  const passages = files.flatMap((file) => file.passages);
  const group = symbols.text("GroupName", first);
  if (group === undefined || passages.every(({ types }) => types.length === 0)) return undefined;
  const apiVersion = joinApiVersion(group, path.posix.basename(first.package));
  const registered = passages
    .flatMap((passage) => passage.registered)
    .flatMap((name) => (name.includes(".") ? [] : (symbols.type(name, first) ?? [])))
    .map((type) => ({ type: type.declared, markers: typeMarkers(commentsOn(type)) }));
  return resourcesAmong(registered).map(({ type, markers }) => ({
    apiVersion,
    kind: type.name,
    scope: scopeOf(markers),
    key: `${keyPrefix(first)}.${type.name}`,
    lifecycle: lifecycleOf(markers, apiVersion),
  }));
}

function structsOf(symbols: Symbols): GoSource["types"] {
  const types: GoSource["types"] = new Map();
  for (const type of symbols.types.values()) {
    const { declared, file } = type;
    const struct = declared.fields ? type : symbols.struct(declared.name, file);
    if (struct) types.set(`${keyPrefix(file)}.${declared.name}`, onDemand(struct, symbols));
  }
  return types;
}

/** Reads the fields lazily, since half of the structs are in unserved versions whose fields are never needed. */
function onDemand(struct: Located<GoType>, symbols: Symbols): SourceType {
  let fields: SourceType["fields"] | undefined;
  return {
    hasGates: struct.declared.fields?.some(({ row }) => struct.above[row]?.includes("+featureGate")) ?? false,
    get fields() {
      fields ??= fieldsOf(struct, symbols);
      return fields;
    },
  };
}

function fieldsOf(struct: Located<GoType>, symbols: Symbols): Map<string, SourceField> {
  const fields = new Map<string, SourceField>();
  // The loop adds each embedded struct to the set. As in Go, an outer field hides an inner one.
  const structs = new Set([struct]);
  for (const { declared, file, above } of structs) {
    for (const { jsonName, element, row } of declared.fields ?? []) {
      if (!jsonName) {
        structs.add(symbols.struct(element, file) ?? struct);
      } else if (!fields.has(jsonName) && !symbols.isInDoubt(element, file)) {
        const { knownValues, isEnum, stringType } = symbols.values(element, file);
        fields.set(jsonName, { knownValues, isEnum, stringType, featureGates: featureGatesOf(above[row] ?? "") });
      }
    }
  }
  return fields;
}

function keyPrefix(file: GoFile): string {
  return `io.k8s.api.${file.package.replace("/", ".")}`;
}
