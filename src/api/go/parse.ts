import grammarAddress from "tree-sitter-go/tree-sitter-go.wasm";
import type { Node, Parser } from "web-tree-sitter";
import { UserError } from "../../errors.ts";
import { createParser } from "../../syntax/parser.ts";
import { type Declarations, readDeclarations } from "./declarations.ts";

type Parsed = Declarations | { errorLine: number };

const parser: Parser = await createParser(grammarAddress);

/** Releases, and versions of one API, share most of their structs word for word. Parsing each once halves the time. */
const parsedPieces = new Map<string, Parsed>();

export function parseGo(text: string, file: string): Declarations {
  const pieces = text.split(/(?<=\n\})(?=\r?\n)/).map(parsePiece);
  // A brace that starts a line inside a comment or a raw string is no place to split.
  if (pieces.every(isSound)) return merge(pieces);
  const whole = parse(text);
  if (isSound(whole)) return whole;
  throw new UserError(`${file} has a syntax error on line ${whole.errorLine}`);
}

function parsePiece(piece: string): Parsed {
  const parsed = parsedPieces.get(piece) ?? parse(piece);
  parsedPieces.set(piece, parsed);
  return parsed;
}

function parse(piece: string): Parsed {
  // Go wants a line break after a declaration, and comments are read from the line after a break.
  const text = `\n${piece}\n`;
  const tree = parser.parse(text);
  if (!tree) throw new Error("The Go parser has no grammar.");
  try {
    const root = tree.rootNode;
    return root.hasError ? { errorLine: firstError(root).startPosition.row } : readDeclarations(root, text);
  } finally {
    tree.delete();
  }
}

function firstError(node: Node): Node {
  const child = node.children.find(({ hasError }) => hasError);
  return child && !node.isError ? firstError(child) : node;
}

function isSound(parsed: Parsed): parsed is Declarations {
  return !("errorLine" in parsed);
}

function merge(pieces: Declarations[]): Declarations {
  return {
    imports: pieces.flatMap(({ imports }) => imports),
    types: pieces.flatMap(({ types }) => types),
    constants: pieces.flatMap(({ constants }) => constants),
    registered: pieces.flatMap(({ registered }) => registered),
  };
}
