import grammarAddress from "tree-sitter-go/tree-sitter-go.wasm";
import { UserError } from "../../errors.ts";
import { onceForEach } from "../../model/once.ts";
import { firstError, syntaxReader } from "../../syntax/parser.ts";
import { type Declarations, readDeclarations } from "./declarations.ts";

/** Consecutive declarations of one file. */
export interface Passage extends Declarations {
  /** For each row, the comments and blank lines above it. */
  above: string[];
}

type Parsed<T> = T | { errorRow: number };

const readSyntax = await syntaxReader(grammarAddress);

/** Two releases share most of their passages, so each is parsed once. */
const readPassage = onceForEach(parsePassage);
/** Cached separately, since passages that differ only in their comments have the same code. */
const readCode = onceForEach(parseCode);

export function parseGo(text: string, file: string): Passage[] {
  const passages = splitAfterBlocks(text).map(readPassage);
  if (passages.every((passage) => "above" in passage)) return passages;
  // The split may have cut a block comment in two, so an error counts only if the whole file has one too.
  const whole = parsePassage(text);
  if ("above" in whole) return [whole];
  const before = linesOf(text).above.slice(0, whole.errorRow + 1);
  throw new UserError(`${file} has a syntax error on line ${before.join("").split("\n").length}`);
}

function splitAfterBlocks(text: string): string[] {
  const ends = Array.from(text.matchAll(/\n[})]$/gm), ({ index }) => index + 2);
  return [0, ...ends].map((start, at) => text.slice(start, ends[at]));
}

/** A line that is neither blank nor a line comment. One that ends a block comment counts as code. */
const CODE_LINE = /^([ \t]*(?:(?!\/\/)\S.*|\/\/.*\*\/$))/m;

function linesOf(text: string): { code: string[]; above: string[] } {
  const parts = text.split(CODE_LINE).slice(0, -1);
  return { code: parts.filter((_, at) => at % 2 === 1), above: parts.filter((_, at) => at % 2 === 0) };
}

function parsePassage(text: string): Parsed<Passage> {
  const { code, above } = linesOf(text);
  const parsed = readCode(`${code.join("\n")}\n`);
  return "errorRow" in parsed ? parsed : { ...parsed, above };
}

function parseCode(code: string): Parsed<Declarations> {
  return readSyntax(code, (root) =>
    root.hasError ? { errorRow: firstError(root).startPosition.row } : readDeclarations(root),
  );
}
