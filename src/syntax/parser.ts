import { readFile } from "node:fs/promises";
import { Language, type Node, Parser } from "web-tree-sitter";
import runtimeAddress from "web-tree-sitter/web-tree-sitter.wasm";

let runtime: Promise<void> | undefined;

/** Syntax trees live outside the garbage collector's reach, so `read` must turn the tree into plain data. */
type SyntaxReader = <T>(text: string, read: (root: Node) => T) => T;

/** Parses with the tree-sitter grammar that an import of its .wasm file points to. */
export async function syntaxReader(grammarAddress: string): Promise<SyntaxReader> {
  runtime ??= readWasm(runtimeAddress).then((wasmBinary) => Parser.init({ wasmBinary }));
  await runtime;
  const parser = new Parser().setLanguage(await Language.load(await readWasm(grammarAddress)));
  return (text, read) => {
    const tree = parser.parse(text);
    if (!tree) throw new Error("The parser has no grammar.");
    try {
      return read(tree.rootNode);
    } finally {
      tree.delete();
    }
  };
}

export function firstError(node: Node): Node {
  const broken = !node.isError && node.children.find((child) => child.hasError);
  return broken ? firstError(broken) : node;
}

function readWasm(address: string): Promise<Uint8Array> {
  return readFile(new URL(address, import.meta.url));
}
