import { readFile } from "node:fs/promises";
import { Language, Parser } from "web-tree-sitter";
import runtimeAddress from "web-tree-sitter/web-tree-sitter.wasm";

let runtime: Promise<void> | undefined;

/** A tree-sitter parser for the grammar that an import of its .wasm file points to. */
export async function createParser(grammarAddress: string): Promise<Parser> {
  runtime ??= readWasm(runtimeAddress).then((wasmBinary) => Parser.init({ wasmBinary }));
  await runtime;
  return new Parser().setLanguage(await Language.load(await readWasm(grammarAddress)));
}

function readWasm(address: string): Promise<Uint8Array> {
  return readFile(new URL(address, import.meta.url));
}
