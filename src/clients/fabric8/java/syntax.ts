import grammar from "tree-sitter-java/tree-sitter-java.wasm";
import type { Node } from "web-tree-sitter";
import { lineAt } from "../../../files.ts";
import { syntaxReader } from "../../../syntax/parser.ts";
import type { Span } from "../../../syntax/span.ts";

const parse = await syntaxReader(grammar);

/** `read` gets the syntax tree, whose offsets are those of `text`. */
export function readSyntax<T>(text: string, read: (program: Node) => T): T {
  return parse(text, (program) => (program.hasError ? parse(withPlainPatterns(text), read) : read(program)));
}

/** The grammar rejects a record pattern with a qualified name, so `case Outer.R(` is parsed as `case Outer_R(`. */
function withPlainPatterns(text: string): string {
  return text.replace(/\b(?:case|instanceof)\s+[\w$.]+\s*\([^;{":=-]*/g, (pattern) =>
    pattern.replace(/(?:[\w$]+\.)+[A-Z][\w$]*(?=\s*\()/g, (name) => name.replaceAll(".", "_")),
  );
}

export function spanOf(node: Node): Span {
  return { start: node.startIndex, end: node.endIndex };
}

export function fieldText(node: Node, field: string): string {
  return node.childForFieldName(field)?.text ?? "";
}

/** A node's named children, without comments. */
export function partsOf(node: Node | null | undefined): Node[] {
  return node?.namedChildren.filter((child) => !isComment(child)) ?? [];
}

function isComment(node: Node): boolean {
  return node.type === "line_comment" || node.type === "block_comment";
}

/** A statement or member, with the comments directly above it and the one that ends its last line. */
export function spanWithComments(node: Node): Span {
  let first = node;
  for (let above = node.previousSibling; above && isComment(above); above = above.previousSibling) {
    const endsEarlierLine = above.previousSibling?.endPosition.row === above.startPosition.row;
    const isAttached = above.text.startsWith("/**") || first.startPosition.row - above.endPosition.row <= 1;
    if (endsEarlierLine || !isAttached) break;
    first = above;
  }
  const next = node.nextSibling;
  const last = next && isComment(next) && next.startPosition.row === node.endPosition.row ? next : node;
  // Tree-sitter counts the carriage return of a CRLF as part of a line comment, so it is cut off here.
  return { start: first.startIndex, end: last.endIndex - (last.text.endsWith("\r") ? 1 : 0) };
}

/** `Map` of `Map<String, Pod>`. */
export function rawType(type: Node | null | undefined): string {
  return type?.text.replace(/<[\s\S]*|\s+/g, "") ?? "";
}

export function insertAt(text: string, offset: number, insertion: string): string {
  return text.slice(0, offset) + insertion + text.slice(offset);
}

/** New text for a span, which may be empty. */
export type Replacement = Span & { text: string };

/** The spans must not overlap. */
export function replaceSpans(text: string, replacements: Replacement[]): string {
  return replacements
    .toSorted((a, b) => a.start - b.start)
    .reduceRight((edited, part) => edited.slice(0, part.start) + part.text + edited.slice(part.end), text);
}

/** The white space that starts the line of this offset. */
export function indentationAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", offset) + 1))?.[0] ?? "";
}

export function indent(code: string): string {
  return code.replace(/^(?=.)/gm, "  ");
}

export interface CodeStyle {
  newline: string;
  indentation: string;
}

/** Converts code that is written with two-space indentation and LF to the given style. */
export function restyle(code: string, { newline, indentation }: CodeStyle): string {
  return code.replace(/^(?: {2})+/gm, (spaces) => indentation.repeat(spaces.length / 2)).replaceAll("\n", newline);
}

/** Removes a member, statement or import with its lines. Of the blank lines above and below it, one set stays. */
export function removeSpan(text: string, { start, end }: Span): string {
  const before = text.slice(0, start).trimEnd();
  const after = text.slice(end).trimStart();
  const above = text.slice(before.length, start);
  const below = text.slice(end, text.length - after.length);
  if (after.startsWith("}")) return before + below + after;
  if (before.endsWith("{")) return before + above + after;
  return before + (lineAt(above, above.length) > lineAt(below, below.length) ? above : below) + after;
}
