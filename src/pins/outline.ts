import { parseXml, XmlElement, type XmlNode, XmlText } from "@rgrove/parse-xml";
import type { RootContent } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import { parse as parseToml } from "smol-toml";
import goGrammar from "tree-sitter-go/tree-sitter-go.wasm";
import javaGrammar from "tree-sitter-java/tree-sitter-java.wasm";
import type { Node } from "web-tree-sitter";
import { isAlias, isCollection, isPair, isScalar, parseAllDocuments } from "yaml";
import { firstError, syntaxReader } from "../syntax/parser.ts";
import { kindOf, languageOf, withoutComments } from "./languages.ts";

/** The structure and the values of a file, without its comments and spacing. */
export interface ParsedNode {
  label: string;
  parts: ParsedNode[];
}

type Parser = (text: string) => ParsedNode[];

/** Chains like `a || b || c` nest deeper with each member. They are flattened, so that a new member adds one part. */
const CHAINS =
  /^(binary_expression|call_expression|selector_expression|method_invocation|if_statement|switch_block_statement_group)$/;

const readJava = await syntaxReader(javaGrammar);
const readGo = await syntaxReader(goGrammar);

const PARSERS: [kinds: string, Parser][] = [
  ["json jsonc", parseJson],
  ["yaml yml", parseYaml],
  ["toml", (text) => [fromValue(parseToml(text))]],
  [
    "xml xsd svg csproj fsproj props targets nuspec",
    (text) => fromXml(parseXml(text, { ignoreUndefinedEntities: true }).root),
  ],
  ["md markdown", (text) => fromBlocks(text, fromMarkdown(text).children)],
  ["java", (text) => readJava(text, fromProgram)],
  ["go", (text) => readGo(text, fromProgram)],
];

/** The parser for a kind of file, if there is one. It throws on a syntax error. */
export function parserFor(file: string): Parser | undefined {
  return PARSERS.find(([kinds]) => kinds.split(" ").includes(kindOf(file)))?.[1];
}

function part(label: string, parts: ParsedNode[] = []): ParsedNode {
  return { label, parts };
}

/** JSON.parse accepts duplicate keys, so the text is also parsed as YAML, which rejects them. */
function parseJson(text: string): ParsedNode[] {
  const json = withoutComments(text, languageOf(".json", text));
  JSON.parse(json);
  return parseYaml(json);
}

function parseYaml(text: string): ParsedNode[] {
  return parseAllDocuments(text, { logLevel: "silent" }).map((document) => {
    if (document.errors[0]) throw document.errors[0];
    // An alias without an anchor is detected only by this conversion.
    document.toJS({ maxAliasCount: -1 });
    return fromYaml(document.contents);
  });
}

function fromYaml(node: unknown): ParsedNode {
  if (isPair(node)) return part("pair", [fromYaml(node.key), fromYaml(node.value)]);
  if (isAlias(node)) return part(`*${node.source}`);
  if (!isCollection(node) && !isScalar(node)) return part("null");
  const anchor = node.anchor ? [part(`&${node.anchor}`)] : [];
  if (isScalar(node)) return part(`${typeof node.value} ${node.value}`, anchor);
  return part("collection", [...anchor, ...node.items.map(fromYaml)]);
}

function fromValue(value: unknown): ParsedNode {
  if (Array.isArray(value)) return part("array", value.map(fromValue));
  if (typeof value !== "object" || !value || value instanceof Date) return part(`${typeof value} ${value}`);
  return part(
    "table",
    Object.entries(value).map(([key, member]) => part(key, [fromValue(member)])),
  );
}

function fromXml(node: XmlNode | null): ParsedNode[] {
  if (node instanceof XmlText) return node.text.trim() ? [part(node.text.trim())] : [];
  if (!(node instanceof XmlElement)) return [];
  const attributes = Object.entries(node.attributes).map(([name, value]) => part(`${name}=${value}`));
  return [part(node.name, [...attributes, ...node.children.flatMap(fromXml)])];
}

/** A heading holds the blocks of its section. A paragraph is one value. */
function fromBlocks(text: string, blocks: RootContent[]): ParsedNode[] {
  const top: ParsedNode[] = [];
  const open: { depth: number; parts: ParsedNode[] }[] = [];
  for (const block of blocks) {
    const source = text.slice(block.position?.start.offset, block.position?.end.offset);
    if (block.type === "definition" || source.startsWith("<!--")) {
      if (block.type === "definition") top.unshift(part(source));
      continue;
    }
    const isContainer = block.type === "list" || block.type === "listItem" || block.type === "blockquote";
    const made = isContainer ? part(block.type, fromBlocks(text, block.children)) : part(source);
    while (block.type === "heading" && (open.at(-1)?.depth ?? 0) >= block.depth) open.pop();
    (open.at(-1)?.parts ?? top).push(made);
    if (block.type === "heading") open.push({ depth: block.depth, parts: made.parts });
  }
  return top;
}

function fromProgram(root: Node): ParsedNode[] {
  if (root.hasError) throw new Error(`Syntax error on line ${firstError(root).startPosition.row + 1}`);
  return fromSyntax(root);
}

function fromSyntax(node: Node): ParsedNode[] {
  if (node.type.endsWith("comment")) return [];
  const parts = node.namedChildren.flatMap(fromSyntax);
  if (CHAINS.test(node.type)) return parts;
  return [parts.length > 0 ? part(node.type, parts) : part(node.text)];
}
