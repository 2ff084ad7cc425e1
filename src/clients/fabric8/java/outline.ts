import type { Node } from "web-tree-sitter";
import { firstError } from "../../../syntax/parser.ts";
import type { Span } from "../../../syntax/span.ts";
import { fieldText, partsOf, rawType, readSyntax, spanOf, spanWithComments } from "./syntax.ts";

/** What a Java file declares. Members are those of its first type. */
export interface Outline {
  /** The first syntax error. With one, the other properties are the parser's best guess. */
  errorOffset?: number;
  packageName: string;
  packageSpan: Span;
  imports: Import[];
  name: string;
  nameOffset: number;
  isInterface: boolean;
  isPublic: boolean;
  /** The extended and implemented types as the source spells them, without type arguments. */
  supertypes: string[];
  annotations: Annotations;
  /** The span of the type's body, braces included. */
  body: Span;
  memberCount: number;
  methods: Method[];
  fields: JavaField[];
  enumConstants: string[];
  constructors: Variable[][];
}

/** A parameter or a field. Its type is as written. */
export interface Variable {
  name: string;
  type: string;
}

export interface JavaField extends Variable {
  jsonName: string;
  span: Span;
}

export interface Import {
  /** Ends in `.*` for a wildcard. */
  name: string;
  isStatic: boolean;
  span: Span;
}

export interface Method {
  name: string;
  nameOffset: number;
  returnType: string;
  /** `Pod` of `Operation<Pod, PodList>`. */
  firstTypeArgument?: string;
  hasParameters: boolean;
  annotations: Annotations;
  /** Includes the comments that are attached to the method. */
  span: Span;
}

/** The first string argument of each annotation, or "", by the annotation's simple name. */
type Annotations = Map<string, string>;

export function readOutline(text: string): Outline {
  return readSyntax(text, (program) => {
    const parts = partsOf(program);
    const packageNode = parts.find(({ type }) => type === "package_declaration");
    const declaration = parts.find((part) => part.childForFieldName("body"));
    const body = declaration?.childForFieldName("body");
    const members = partsOf(body);
    const ofType = (type: string) => members.filter((member) => member.type === type);
    return {
      errorOffset: program.hasError ? firstError(program).startIndex : undefined,
      packageName: partsOf(packageNode).at(-1)?.text ?? "",
      packageSpan: packageNode ? spanOf(packageNode) : { start: 0, end: 0 },
      imports: parts.filter(({ type }) => type === "import_declaration").map(readImport),
      ...readName(declaration),
      isInterface: declaration?.type === "interface_declaration",
      isPublic: modifiersOf(declaration)?.children.some(({ type }) => type === "public") ?? false,
      supertypes: readSupertypes(declaration),
      annotations: readAnnotations(declaration),
      body: spanOf(body ?? program),
      memberCount: members.length,
      methods: ofType("method_declaration").map(readMethod),
      fields: ofType("field_declaration").flatMap(readFields),
      enumConstants: ofType("enum_constant").map((constant) => fieldText(constant, "name")),
      constructors: ofType("constructor_declaration").map(readParameters),
    };
  });
}

function readImport(node: Node): Import {
  return {
    name: partsOf(node)
      .map(({ text }) => text)
      .join("."),
    isStatic: node.children.some(({ type }) => type === "static"),
    span: spanWithoutLeadingComments(node),
  };
}

function spanWithoutLeadingComments(node: Node): Span {
  return { start: node.startIndex, end: spanWithComments(node).end };
}

function readName(node: Node | undefined): { name: string; nameOffset: number } {
  const name = node?.childForFieldName("name");
  return { name: name?.text ?? "", nameOffset: name?.startIndex ?? 0 };
}

function readSupertypes(declaration: Node | undefined): string[] {
  return partsOf(declaration)
    .filter(({ type }) => ["superclass", "super_interfaces", "extends_interfaces"].includes(type))
    .flatMap(partsOf)
    .flatMap((part) => (part.type === "type_list" ? partsOf(part) : part))
    .map(rawType);
}

function modifiersOf(node: Node | undefined): Node | undefined {
  return partsOf(node).find(({ type }) => type === "modifiers");
}

function readAnnotations(node: Node | undefined): Annotations {
  const annotations = partsOf(modifiersOf(node));
  return new Map(
    annotations.map((annotation) => [
      fieldText(annotation, "name").replace(/.*\./, ""),
      annotation.descendantsOfType("string_fragment")[0]?.text ?? "",
    ]),
  );
}

function readMethod(node: Node): Method {
  const type = node.childForFieldName("type");
  const [argument] = partsOf(partsOf(type).find((part) => part.type === "type_arguments"));
  return {
    ...readName(node),
    returnType: rawType(type),
    firstTypeArgument: argument && rawType(argument),
    hasParameters: readParameters(node).length > 0,
    annotations: readAnnotations(node),
    span: spanWithComments(node),
  };
}

function readParameters(node: Node): Variable[] {
  return partsOf(node.childForFieldName("parameters")).map((parameter) => ({
    name: fieldText(parameter, "name"),
    type: fieldText(parameter, "type"),
  }));
}

function readFields(node: Node): JavaField[] {
  const jsonName = readAnnotations(node).get("JsonProperty");
  return node.childrenForFieldName("declarator").map((declarator) => {
    const name = fieldText(declarator, "name");
    return { name, jsonName: jsonName || name, type: fieldText(node, "type"), span: spanOf(node) };
  });
}
