import grammarAddress from "tree-sitter-go/tree-sitter-go.wasm";
import { UserError } from "../../errors.ts";
import { firstError, syntaxReader } from "../../syntax/parser.ts";
import { type Declarations, readDeclarations } from "./declarations.ts";

/** Consecutive declarations of one file. */
export interface Passage extends Declarations {
  /** For each row, the comments and blank lines above it. */
  above: string[];
}

interface Line {
  code: string;
  above: string;
}

const readSyntax = await syntaxReader(grammarAddress);

/** Comments aside, releases and versions of an API share most structs word for word. Each is parsed only once. */
const parsedCode = new Map<string, Declarations | { errorRow: number }>();

export function parseGo(text: string, file: string): Passage[] {
  const lines = linesOf(text);
  const passages = splitAfterBlocks(lines).map(parsePassage);
  if (passages.every((passage) => "above" in passage)) return passages;
  // A closing brace inside a block comment is no place to split, so only the whole file can be called wrong.
  const whole = parsePassage(lines);
  if ("above" in whole) return [whole];
  const before = lines.slice(0, whole.errorRow + 1).map(({ above }) => above);
  throw new UserError(`${file} has a syntax error on line ${before.join("").split("\n").length}`);
}

/** A line that is neither blank nor a line comment. One that ends a block comment counts as code. */
const CODE_LINE = /^[ \t]*(?:(?!\/\/)\S.*|\/\/.*\*\/$)/gm;

function linesOf(text: string): Line[] {
  let end = 0;
  return Array.from(text.matchAll(CODE_LINE), ({ 0: code, index }) => {
    const above = text.slice(end, index);
    end = index + code.length;
    return { code, above };
  });
}

function splitAfterBlocks(lines: Line[]): Line[][] {
  const passages: Line[][] = [[]];
  for (const line of lines) {
    passages.at(-1)?.push(line);
    if (line.code === "}" || line.code === ")") passages.push([]);
  }
  return passages;
}

function parsePassage(lines: Line[]): Passage | { errorRow: number } {
  // Protobuf tags are a quarter of the code and say nothing of JSON.
  const code = `${lines.map((line) => line.code).join("\n")}\n`.replace(/ protobuf:"[^"`\n]*"/g, "");
  const parsed = parsedCode.get(code) ?? parse(code);
  parsedCode.set(code, parsed);
  return "errorRow" in parsed ? parsed : { ...parsed, above: lines.map((line) => line.above) };
}

function parse(code: string): Declarations | { errorRow: number } {
  return readSyntax(code, (root) =>
    root.hasError ? { errorRow: firstError(root).startPosition.row } : readDeclarations(root),
  );
}
