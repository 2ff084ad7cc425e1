import type { Node } from "web-tree-sitter";

/** The declarations in Go code. Names are as in the source: `Protocol`, `v1.Protocol`. Rows count from 0. */
export interface Declarations {
  imports: { alias?: string; path: string }[];
  types: GoType[];
  constants: GoConstant[];
  /** The types passed to AddKnownTypes. */
  registered: string[];
}

export interface GoType {
  name: string;
  row: number;
  /** Present for a struct. */
  fields?: GoField[];
  /** The underlying type without pointers, slices and maps. Empty for a struct. */
  element: string;
  isAlias: boolean;
}

export interface GoField {
  /** Absent when the field is an embedded struct whose own fields take its place. */
  jsonName?: string;
  row: number;
  /** The field's type without pointers, slices and maps. */
  element: string;
}

export interface GoConstant {
  name: string;
  row: number;
  /** The row where the constant's `const` declaration starts. */
  blockRow: number;
  type?: string;
  /** The string literals and constant names that are concatenated to give the value. */
  terms: ({ text: string } | { constant: string })[];
}

export function readDeclarations({ namedChildren }: Node): Declarations {
  const all = (type: string) => namedChildren.filter((node) => node.type === type);
  return {
    imports: all("import_declaration").flatMap((block) => block.descendantsOfType("import_spec").map(readImport)),
    types: all("type_declaration").flatMap(membersOf).map(readType),
    constants: all("const_declaration").flatMap((block) => membersOf(block).map((spec) => readConstant(spec, block))),
    registered: all("function_declaration").flatMap(readRegistered),
  };
}

function membersOf(list: Node | null): Node[] {
  return list?.namedChildren.filter(({ type }) => type !== "comment") ?? [];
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

function readType(spec: Node): GoType {
  const type = spec.childForFieldName("type");
  const isStruct = type?.type === "struct_type";
  return {
    name: textOf(spec, "name") ?? "",
    row: spec.startPosition.row,
    fields: isStruct ? membersOf(type.lastNamedChild).map(readField).filter(isInJson) : undefined,
    element: isStruct ? "" : elementOf(type?.text),
    isAlias: spec.type === "type_alias",
  };
}

function readField(declaration: Node): GoField {
  return {
    jsonName: jsonNameIn(textOf(declaration, "tag")) || textOf(declaration, "name"),
    row: declaration.startPosition.row,
    element: elementOf(textOf(declaration, "type")),
  };
}

function jsonNameIn(tag = ""): string | undefined {
  return /\bjson:\\?"([^",\\]*)/.exec(tag)?.[1];
}

function isInJson({ jsonName }: GoField): boolean {
  return jsonName !== "-";
}

function readConstant(spec: Node, block: Node): GoConstant {
  const value = spec.childForFieldName("value")?.firstNamedChild;
  const type = textOf(spec, "type") ?? (value?.type === "call_expression" ? textOf(value, "function") : undefined);
  const blockRow = block.startPosition.row;
  return { name: textOf(spec, "name") ?? "", row: spec.startPosition.row, blockRow, type, terms: termsOf(value) };
}

/** Avoids recursion, since the tree of a long concatenation is as deep as the number of its terms. */
function termsOf(value: Node | null | undefined): GoConstant["terms"] {
  const terms: GoConstant["terms"] = [];
  const pending = [value];
  while (pending.length > 0) {
    const node = pending.pop();
    switch (node?.type) {
      case "interpreted_string_literal":
      case "raw_string_literal":
        terms.push({ text: unquote(node.text) });
        break;
      case "binary_expression":
        pending.push(...membersOf(node).reverse());
        break;
      case "call_expression":
        pending.push(...membersOf(node.childForFieldName("arguments")).reverse());
        break;
      default:
        terms.push({ constant: node?.text ?? "" });
    }
  }
  return terms;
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
