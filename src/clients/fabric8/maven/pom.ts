import path from "node:path";
import { parseXml, XmlElement } from "@rgrove/parse-xml";
import { messageOf, UserError } from "../../../errors.ts";
import { lineAt, lineEndingOf, readText } from "../../../files.ts";
import { indentationAt, insertAt } from "../java/syntax.ts";

export interface Pom {
  file: string;
  text: string;
  project: XmlElement;
}

function parsePom(file: string, text: string): Pom {
  try {
    const project = parseXml(text, { includeOffsets: true, ignoreUndefinedEntities: true }).root;
    if (!project) throw new Error("It has no root element");
    return { file, text, project };
  } catch (error) {
    throw new UserError(`"${file}" is not well-formed XML. ${messageOf(error)}`);
  }
}

export function readPom(root: string, file: string): Pom | undefined {
  const text = readText(root, file);
  return text === undefined ? undefined : parsePom(file, text);
}

/** The parent POM, if it is in the repository. */
export function readParent(root: string, { file, project }: Pom): Pom | undefined {
  if (select(project, "parent").length === 0) return undefined;
  const relative = textAt(project, "parent", "relativePath") ?? "..";
  const parent = path.posix.join(path.posix.dirname(file), relative, relative.endsWith(".xml") ? "" : "pom.xml");
  return parent === file || parent.startsWith("../") ? undefined : readPom(root, parent);
}

function elementsOf(element: XmlElement): XmlElement[] {
  return element.children.filter((child) => child instanceof XmlElement);
}

/** The elements at a path of names. `*` stands for any name. */
export function select(element: XmlElement, ...names: string[]): XmlElement[] {
  return names.reduce(
    (parents, name) => parents.flatMap(elementsOf).filter((child) => name === "*" || child.name === name),
    [element],
  );
}

export function descendants(element: XmlElement, name: string): XmlElement[] {
  return elementsOf(element).flatMap((child) => (child.name === name ? child : descendants(child, name)));
}

export function textAt(element: XmlElement, ...names: string[]): string | undefined {
  return select(element, ...names)[0]?.text.trim();
}

export function placeOf({ file, text, project }: Pom, element = project): { file: string; line: number } {
  return { file, line: lineAt(text, element.start) };
}

/** Inserts XML on a new line before or after an element, with the element's indentation. */
export function insertBeside({ file, text }: Pom, side: "before" | "after", element: XmlElement, xml: string): Pom {
  const lineStart = lineEndingOf(text) + indentationAt(text, element.start);
  const edited =
    side === "before" ? insertAt(text, element.start, xml + lineStart) : insertAt(text, element.end, lineStart + xml);
  return parsePom(file, edited);
}

export function escapeXml(text: string): string {
  return text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
}
