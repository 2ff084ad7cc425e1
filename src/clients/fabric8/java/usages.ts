import type { Node } from "web-tree-sitter";
import type { Span } from "../../../syntax/span.ts";
import { fieldText, partsOf, rawType, readSyntax, spanOf, spanWithComments } from "./syntax.ts";

/** What a Java file refers to outside its imports. Names are spelled as in the source, and listed in source order. */
export interface Usages {
  /** Class names, simple or qualified: `Pod`, `java.util.List`. */
  types: Occurrence[];
  /** Classes that Javadoc links to. */
  links: string[];
  /** Every name that does not follow a dot: variables, classes and the file's own methods. */
  identifiers: Occurrence[];
  calls: Call[];
  /** Calls of constructors: `new Pod(…)`, and `super(…)` under the name of the superclass. */
  creations: Creation[];
  /** The classes and type variables that the file declares. They shadow other classes with the same name. */
  declaredTypes: string[];
  strings: string[];
}

export interface Occurrence {
  name: string;
  offset: number;
}

export interface Creation extends Occurrence {
  arguments: Span[];
}

export interface Call extends Occurrence {
  /** The methods called in a row, up to this one: `batch`, `v1`, `jobs`. */
  chain: string[];
  /** The span of each name in `chain`. */
  chainSpans: Span[];
  hasArguments: boolean;
  /** Present where the call is a statement of its own. `callee` is its text up to the parenthesis. */
  statement?: { span: Span; callee: string; arguments: string[] };
}

const TYPE_DECLARATIONS = ["class_declaration", "interface_declaration", "enum_declaration", "record_declaration"];

export function readUsages(text: string): Usages {
  return readSyntax(text, (program) => {
    const code = program.namedChildren.filter(({ type }) => !/^(package|import)_declaration$/.test(type));
    const all = (...types: string[]) => code.flatMap((node) => node.descendantsOfType(types));
    const names = dottedNames(all("identifier", "type_identifier"), text);
    return {
      types: names.flatMap(({ name, offset }) => {
        const [type] = /^(?:[a-z_]\w*\.)*[A-Z][\w$]*/.exec(name) ?? [];
        return type ? { name: type, offset } : [];
      }),
      links: all("block_comment").flatMap((comment) => linksIn(comment.text)),
      identifiers: names.map(({ name, offset }) => ({ name: name.replace(/\..*/, ""), offset })),
      calls: all("method_invocation")
        .map((call) => readCall(call, text))
        .sort((a, b) => a.offset - b.offset),
      creations: all("object_creation_expression", "explicit_constructor_invocation").flatMap(readCreation),
      declaredTypes: [
        ...all(...TYPE_DECLARATIONS).map((declaration) => fieldText(declaration, "name")),
        ...all("type_parameter").flatMap((parameter) => partsOf(parameter)[0]?.text ?? []),
      ],
      strings: all("string_fragment").map((fragment) => fragment.text),
    };
  });
}

/** The grammar cannot tell a package from a variable, so `a.b.C` is put together from its identifiers. */
function dottedNames(identifiers: Node[], text: string): Occurrence[] {
  const names: Occurrence[] = [];
  let current: Occurrence | undefined;
  let previousEnd = 0;
  for (const { startIndex, endIndex } of identifiers) {
    const identifier = text.slice(startIndex, endIndex);
    const between = text.slice(previousEnd, startIndex).trim();
    previousEnd = endIndex;
    if (current && between === ".") {
      current.name += `.${identifier}`;
    } else {
      const isMemberOfExpression = /\)\s*\.$/.test(between);
      current = isMemberOfExpression ? undefined : { name: identifier, offset: startIndex };
      if (current) names.push(current);
    }
  }
  return names;
}

function linksIn(comment: string): string[] {
  const tags = comment.match(/\{@(?:link|linkplain|value)\s[^}]*|@(?:see|throws|exception)\s+[\w.#]+(?:\([^)]*\))?/g);
  return tags?.flatMap((tag) => tag.match(/\b[A-Z]\w*/g) ?? []) ?? [];
}

function readCreation(node: Node): Creation | [] {
  const isSuper = fieldText(node, "constructor") === "super";
  // Four levels up: the constructor's body, the constructor, the class's body, the class.
  const [superclass] = isSuper ? partsOf(node.parent?.parent?.parent?.parent?.childForFieldName("superclass")) : [];
  const name = rawType(superclass ?? node.childForFieldName("type"));
  const given = partsOf(node.childForFieldName("arguments"));
  return name ? { name, offset: node.startIndex, arguments: given.map(spanOf) } : [];
}

function readCall(node: Node, text: string): Call {
  const names: Node[] = [];
  for (let call: Node | null = node; call?.type === "method_invocation"; call = call.childForFieldName("object")) {
    names.unshift(call.childForFieldName("name") ?? call);
  }
  const { parent } = node;
  const argumentList = node.childForFieldName("arguments");
  return {
    name: fieldText(node, "name"),
    offset: (node.childForFieldName("name") ?? node).startIndex,
    chain: names.map((name) => name.text),
    chainSpans: names.map(spanOf),
    hasArguments: partsOf(argumentList).length > 0,
    statement:
      parent?.type === "expression_statement"
        ? {
            span: spanWithComments(parent),
            callee: text.slice(node.startIndex, argumentList?.startIndex),
            arguments: partsOf(argumentList).map((argument) => argument.text),
          }
        : undefined,
  };
}
