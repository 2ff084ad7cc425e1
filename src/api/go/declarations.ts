import type { Node } from "web-tree-sitter";
import { type Comments, readComments } from "./comments.ts";

/** What a Go file declares, with names as the file writes them: `Protocol`, `v1.Protocol`. */
export interface Declarations {
  imports: { alias?: string; path: string }[];
  types: GoType[];
  constants: GoConstant[];
  /** The types passed to AddKnownTypes. */
  registered: string[];
}

export interface GoType {
  name: string;
  comments: Comments;
  /** Present for a struct. */
  fields?: GoField[];
  /** What any other type is made of. */
  element: string;
  isAlias: boolean;
}

export interface GoField {
  /** Absent when the field is an embedded struct whose own fields take its place. */
  jsonName?: string;
  /** Its type without pointers, slices and maps. */
  element: string;
  comments: Comments;
}

export interface GoConstant {
  name: string;
  type?: string;
  /** The strings and the names of constants that its value adds up. */
  terms: ({ text: string } | { constant: string })[];
  doc: string;
  /** The comment above its `const (`. */
  blockDoc: string;
}

export function readDeclarations(root: Node, text: string): Declarations {
  const found: Declarations = { imports: [], types: [], constants: [], registered: [] };
  for (const [node, gap] of withGaps(root, DECLARATIONS, text)) {
    if (node.type === "import_declaration")
      found.imports.push(...node.descendantsOfType("import_spec").map(readImport));
    if (node.type === "function_declaration") found.registered.push(...readRegistered(node));
    if (node.type === "type_declaration") {
      for (const [spec, inner] of withGaps(node, ["type_spec", "type_alias"], text)) {
        found.types.push(readType(spec, readComments(inner.includes("\n") ? inner : gap, 2), text));
      }
    }
    if (node.type === "const_declaration") {
      const blockDoc = readComments(gap).doc;
      for (const [spec, inner] of withGaps(node, ["const_spec"], text)) {
        found.constants.push(readConstant(spec, inner.includes("\n") ? readComments(inner).doc : blockDoc, blockDoc));
      }
    }
  }
  return found;
}

const DECLARATIONS = ["import", "type", "const", "var", "function", "method"].map((kind) => `${kind}_declaration`);

/** The outermost nodes of those types, each with the text before it. Most nodes are comments, and cheaper as text. */
function* withGaps(parent: Node, types: string[], text: string): Generator<[Node, string]> {
  let end = parent.type === "source_file" ? 0 : parent.startIndex;
  for (const node of parent.descendantsOfType(types)) {
    if (node.startIndex < end) continue;
    yield [node, text.slice(end, node.startIndex)];
    end = node.endIndex;
  }
}

function readImport(spec: Node): Declarations["imports"][number] {
  return { alias: textOf(spec, "name"), path: unquote(textOf(spec, "path") ?? "") };
}

function readRegistered(declaration: Node): string[] {
  return declaration
    .descendantsOfType("call_expression")
    .filter((call) => textOf(call, "function")?.endsWith(".AddKnownTypes"))
    .flatMap((call) => call.descendantsOfType("composite_literal"))
    .flatMap((literal) => textOf(literal, "type") ?? []);
}

function readType(spec: Node, comments: Comments, text: string): GoType {
  const type = spec.childForFieldName("type");
  const isStruct = type?.type === "struct_type";
  return {
    name: textOf(spec, "name") ?? "",
    comments,
    fields: isStruct ? [...withGaps(type, ["field_declaration"], text)].flatMap(readField) : undefined,
    element: isStruct ? "" : elementOf(type?.text),
    isAlias: spec.type === "type_alias",
  };
}

function readField([declaration, gap]: [Node, string]): GoField[] {
  const tagged = /\bjson:"([^",]*)/.exec(unquote(textOf(declaration, "tag") ?? ""))?.[1];
  if (tagged === "-") return [];
  const jsonName = tagged || textOf(declaration, "name");
  return [{ jsonName, element: elementOf(textOf(declaration, "type")), comments: readComments(gap) }];
}

function readConstant(spec: Node, doc: string, blockDoc: string): GoConstant {
  const value = spec.childForFieldName("value")?.firstNamedChild;
  const conversion = value?.type === "call_expression" ? textOf(value, "function") : undefined;
  return {
    name: textOf(spec, "name") ?? "",
    type: textOf(spec, "type") ?? conversion,
    terms: termsOf(value),
    doc,
    blockDoc,
  };
}

function termsOf(value: Node | null | undefined): GoConstant["terms"] {
  if (value?.type.endsWith("string_literal")) return [{ text: unquote(value.text) }];
  if (value?.type === "binary_expression") return value.namedChildren.flatMap(termsOf);
  if (value?.type === "call_expression") return termsOf(value.childForFieldName("arguments")?.firstNamedChild);
  return [{ constant: value?.text ?? "" }];
}

function textOf(node: Node, field: string): string | undefined {
  return node.childForFieldName(field)?.text;
}

function elementOf(type = ""): string {
  return type.slice(Math.max(type.lastIndexOf("]"), type.lastIndexOf("*")) + 1).trim();
}

function unquote(literal: string): string {
  const content = literal.slice(1, -1);
  return literal.startsWith('"') ? content.replace(/\\(["\\])/g, "$1") : content;
}
