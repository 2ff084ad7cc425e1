import type { LoadOptions } from "js-yaml";
import { parseYaml } from "../readers/yaml.ts";
import { parseJson } from "../syntax/json.ts";

/** Keys and list indices, from the top of a document. */
export type Path = (string | number)[];

export interface ParsedDocument {
  value: unknown;
  /** The author has left parts out, as an ellipsis shows. */
  isExcerpt?: boolean;
  /** The line of the key or list item at this path, or of the nearest one above it. */
  lineOf(path: Path): number;
}

/** What js-yaml read, with the line on which it began. A mapping's parts are its keys and values in turn. */
interface Node {
  line: number;
  value?: unknown;
  parts: Node[];
}

/** Throws a `UserError` for text that does not parse. */
export function yamlDocuments(text: string, firstLine = 1): ParsedDocument[] {
  const partsOf = new Map<unknown, Node[]>();
  const open: Node[] = [];
  const listener: LoadOptions["listener"] = (event, { line, result }) => {
    if (event === "open") return void open.push({ line: line + firstLine, parts: [] });
    const node = open.pop();
    if (!node) return;
    node.value = result;
    open.at(-1)?.parts.push(node);
    // Keep the first node for each value. Aliases and js-yaml's wrapper nodes close later with the same value.
    if (typeof result === "object" && !partsOf.has(result)) partsOf.set(result, node.parts);
  };

  const keyLines = new Map<unknown, Map<unknown, number>>();
  const lineIn = (holder: unknown, key: string | number): number | undefined => {
    const parts = partsOf.get(holder) ?? [];
    if (typeof key === "number") return parts[key]?.line;
    const lines =
      keyLines.get(holder) ??
      new Map(
        parts
          .filter((_, index) => index % 2 === 0)
          .map(({ value, line }) => [typeof value === "object" ? value : String(value), line]),
      );
    keyLines.set(holder, lines);
    return lines.get(key) ?? lines.get("<<");
  };

  return parseYaml(text, { listener }).map((value) => ({
    value,
    lineOf(path) {
      let [holder, line] = [value, firstLine];
      for (const key of path) {
        line = lineIn(holder, key) ?? line;
        holder = Object(holder)[key];
      }
      return line;
    },
  }));
}

/** Line numbers come from the slower YAML parser, which runs only when a line is needed. */
export function jsonDocument(text: string): ParsedDocument {
  let asYaml: ParsedDocument | undefined;
  return {
    value: parseJson(text),
    lineOf(path) {
      [asYaml] = asYaml ? [asYaml] : yamlDocuments(text.replaceAll("\t", " "));
      return asYaml?.lineOf(path) ?? 1;
    },
  };
}
