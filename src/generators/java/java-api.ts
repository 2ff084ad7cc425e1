import { packageOf } from "../../model/definitions.ts";

/** The public names of generated classes, by qualified class name. */
export type JavaApi = ReadonlyMap<string, GeneratedClass>;

export interface GeneratedClass {
  properties: GeneratedProperty[];
  /** The value of each string constant, by the constant's name. */
  constants: Map<string, string>;
}

export interface GeneratedProperty {
  jsonName: string;
  variable: string;
  accessor: string;
  /** Generated classes are qualified, and library classes are not: `List<model.core.v1.Container>`. */
  type: string;
  /** Set on the `apiVersion` and `kind` of a kind. */
  preset?: string;
}

/* These patterns must match the output of every release of this generator, even after a formatter has rewrapped it. */
const LITERAL = /"(?:[^"\\\n]|\\.)*"/g;
const TEXT = String.raw`(${LITERAL.source}(?:\s*\+\s*${LITERAL.source})*)`;
const STRING_OR_COMMENT = new RegExp(String.raw`(${LITERAL.source})|/\*[^]*?\*/|//.*`, "g");
const FIELD = new RegExp(
  String.raw`JsonProperty\(\s*${TEXT}\s*\)\s*private\s+([^;=]+?)\s+([\w$]+)\s*(?:=\s*${TEXT}\s*)?;`,
  "g",
);
const JSON_SETTER = new RegExp(String.raw`JsonSetter\(\s*${TEXT}\s*\)\s*private\s+void\s+read([\w$]+)`, "g");
const CONSTANT = new RegExp(String.raw`static\s+final\s+[\w.]*String\s+([\w$]+)\s*=\s*${TEXT}`, "g");
const IMPORT = /\bimport\s+([\w$.*]+)\s*;/g;

/** `sources` holds the source text of each class, by qualified name. */
export function readJavaApi(sources: ReadonlyMap<string, string>): JavaApi {
  return new Map([...sources].map(([className, source]) => [className, readClass(className, source, sources)]));
}

function readClass(className: string, source: string, generated: ReadonlyMap<string, string>): GeneratedClass {
  const code = source.replace(STRING_OR_COMMENT, "$1");
  const all = (pattern: RegExp) => [...code.matchAll(pattern)];
  const imports = all(IMPORT).map(([, name = ""]) => name);
  const qualify = (name: string) => {
    const imported = imports.find((candidate) => candidate.endsWith(`.${name}`));
    const packages = [packageOf(className), ...imports.filter((candidate) => candidate.endsWith("*")).map(packageOf)];
    const meanings = imported ? [imported] : [name, ...packages.map((candidate) => `${candidate}.${name}`)];
    return meanings.find((meaning) => generated.has(meaning)) ?? name.replace(/.*\./, "");
  };
  const accessors = new Map(all(JSON_SETTER).map(([, name = "", accessor]) => [textOf(name), accessor]));
  return {
    properties: all(FIELD).map(([, name = "", type = "", variable = "", preset]) => ({
      jsonName: textOf(name),
      variable,
      accessor: accessors.get(textOf(name)) ?? variable,
      type: type
        .replace(/\s+/g, "")
        .replace(/[\w$.]+/g, qualify)
        .replaceAll(",", ", "),
      preset: preset && textOf(preset),
    })),
    constants: new Map(all(CONSTANT).map(([, name = "", value = ""]) => [name, textOf(value)])),
  };
}

/** The generator writes string literals with JSON's escapes. */
function textOf(literals: string): string {
  return (literals.match(LITERAL) ?? []).map((literal) => JSON.parse(literal)).join("");
}
