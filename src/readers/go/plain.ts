import { type Declarations, type GoConstant, type GoField, isInJson, jsonNameIn } from "./declarations.ts";

const LICENCE_AND_PACKAGE = /^(?:\/\*[^*]*\*\/\n)?package \w+\n/;
const STRING_TYPE = /^type ([A-Z]\w*) string$/;
const STRUCT_START = /^type ([A-Z]\w*) struct \{$/;
const FIELD = /^\t(?:([A-Z]\w*) +(?:\*|\[\]|map\[\w+\])*)?((?:\w+\.)?\w+) +`([^`]*)`$/;
const CONSTANT = /^\t([A-Z]\w*) +(?:([A-Z]\w*) +)?= "([^"\\]*)"$/;
const IMPORT = /^\t(?:(\w+) )?"([^"\\]*)"$/;

/**
 * Nearly all of the API is string types, and blocks with one import, tagged field or string constant on each line.
 * Matching those is several times as fast as building their syntax trees. Undefined for code that needs the grammar.
 */
export function readPlainCode(lines: string[]): Declarations | undefined {
  const found: Declarations = { imports: [], types: [], constants: [], registered: [] };
  for (let row = rowsOfPreamble(lines); row < lines.length; row++) {
    const line = lines[row] ?? "";
    const stringType = STRING_TYPE.exec(line)?.[1];
    const struct = STRUCT_START.exec(line)?.[1];
    if (stringType) {
      found.types.push({ name: stringType, row, fields: undefined, element: "string", isAlias: false });
    } else if (struct) {
      const fields = readBlock(lines, row, "}", readField)?.filter(isInJson);
      found.types.push({ name: struct, row, fields, element: "", isAlias: false });
      return fields && found;
    } else if (line === "const (") {
      const constants = readBlock(lines, row, ")", (member, at) => readConstant(member, at, row));
      return constants && { ...found, constants };
    } else {
      const imports = line === "import (" ? readBlock(lines, row, ")", readImport) : undefined;
      return imports && { ...found, imports };
    }
  }
  return found;
}

function rowsOfPreamble(lines: string[]): number {
  if (lines[0]?.startsWith("type ")) return 0;
  const [preamble = ""] = LICENCE_AND_PACKAGE.exec(lines.join("\n")) ?? [];
  return preamble.split("\n").length - 1;
}

/** The members of a block that runs from `start` to the last line, if all of them can be read. */
function readBlock<T>(lines: string[], start: number, end: string, read: (line: string, row: number) => T | undefined) {
  const members = lines.slice(start + 1, -1).map((line, index) => read(line, start + 1 + index));
  return lines.at(-1) === end && !members.includes(undefined) ? (members as T[]) : undefined;
}

function readField(line: string, row: number): GoField | undefined {
  const { 1: name, 2: element, 3: tag } = FIELD.exec(line) ?? [];
  return element ? { jsonName: jsonNameIn(tag) || name, row, element } : undefined;
}

function readConstant(line: string, row: number, blockRow: number): GoConstant | undefined {
  const { 1: name, 2: type, 3: text = "" } = CONSTANT.exec(line) ?? [];
  return name ? { name, row, blockRow, type, terms: [{ text }] } : undefined;
}

function readImport(line: string): Declarations["imports"][number] | undefined {
  const { 1: alias, 2: path } = IMPORT.exec(line) ?? [];
  return path ? { alias, path } : undefined;
}
