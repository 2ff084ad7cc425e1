import { readFileSync } from "node:fs";
import { Language, type Node, Parser } from "web-tree-sitter";
import runtimeAddress from "web-tree-sitter/web-tree-sitter.wasm";

/** Node has WebAssembly, but TypeScript declares it only in the browser's types. */
declare const WebAssembly: { Module: new (bytes: Uint8Array) => object };

let runtime: Promise<void> | undefined;

/** Tree-sitter's trees are not garbage-collected and are freed after `read`, so `read` must return plain data. */
type SyntaxReader = <T>(text: string, read: (root: Node) => T) => T;

/** Parses with the tree-sitter grammar that an import of its .wasm file points to. The grammar loads on first use. */
export async function syntaxReader(grammarAddress: string): Promise<SyntaxReader> {
  runtime ??= Parser.init({ wasmBinary: readWasm(runtimeAddress) });
  await runtime;
  let parser: Parser | undefined;
  return (text, read) => {
    parser ??= new Parser().setLanguage(Language.loadSync(new WebAssembly.Module(readWasm(grammarAddress))));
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

function readWasm(address: string): Uint8Array {
  return readFileSync(new URL(address, import.meta.url));
}
