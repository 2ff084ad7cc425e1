import { withoutComment } from "./hit.ts";

/* Finds objects by their layout, in text that is not YAML as a whole: templates, pages, scripts and programs. */

/** A range of lines, counted from 0. `end` is exclusive. */
export interface CodeExcerpt {
  start: number;
  end: number;
}

const FENCE = /^\s*(?:(?:[-*+]|\d+[.)]) +)?(`{3,}(?!.*`)|~{3,})(.*)/;

/** The insides of fenced code blocks, at any indentation, since MkDocs and Hugo nest them in blocks of their own. */
export function codeBlocks(lines: string[]): CodeExcerpt[] {
  const blocks: CodeExcerpt[] = [];
  let open: { fence: string; start: number } | undefined;
  for (const [index, line] of lines.entries()) {
    const [, fence, info = ""] = FENCE.exec(line.slice(0, LONGEST_LINE)) ?? [];
    if (!fence) continue;
    if (!open) {
      open = { fence, start: index + 1 };
    } else if (fence.startsWith(open.fence) && info.trim() === "") {
      blocks.push({ start: open.start, end: index });
      open = undefined;
    }
  }
  return open ? [...blocks, { start: open.start, end: lines.length }] : blocks;
}

/** Keys that line up below each other, and all that is indented under them. */
export interface Mapping extends CodeExcerpt {
  column: number;
  /** Several if a template chooses between apiVersions. */
  apiVersions: { name: string; line: number }[];
  kinds: Set<string>;
  /** Another key has followed the apiVersion and the kind. */
  hasBody?: boolean;
}

/** Longer lines are cut, since only the start of a line matters to the layout. */
const LONGEST_LINE = 500;
const ENTRY = /^(\s*)((?:- +)*)(?:["']?([\w./-]+)["']?\s*:(?:\s+(.*))?$)?/;
const API_VERSION = /(?<![\w./-])(?:[a-z\d.-]+\/)?v\d\w*/g;
const KIND = /^["']?(\w+)["']?[\s,]*$/;
const TEMPLATE_LINE = /^\s*(?:\{[{%]|<%|$)/;
/** A program's string literal that holds a manifest may begin on the line of its first key. */
const BEFORE_LITERAL = /^.*(?:`|"""|''')(?=(?:apiVersion|kind):)/;

/** The mappings that have an apiVersion and a kind, in the order of their first lines. */
export function typedMappings(lines: string[]): Mapping[] {
  const mappings: Mapping[] = [];
  const open: Mapping[] = [];
  const closeFrom = (column: number, end: number) => {
    for (let last = open.at(-1); last && last.column >= column; last = open.at(-1)) {
      last.end = end;
      open.pop();
      if (isTyped(last)) mappings.push(last);
    }
  };
  for (const [index, written] of lines.entries()) {
    const line = withoutComment(written.slice(0, LONGEST_LINE).replace(BEFORE_LITERAL, ""));
    if (TEMPLATE_LINE.test(line)) continue;
    const [, indent = "", dashes = "", name, value = ""] = ENTRY.exec(line) ?? [];
    closeFrom(name || dashes ? indent.length + 1 : indent.length, index);
    if (!name) continue;
    const column = indent.length + dashes.length;
    const key = name.toLowerCase();
    const isHead = key === "apiversion" || key === "kind";
    // The branches of a template can hold one object each, with no `---` between them.
    if (isHead && open.at(-1)?.hasBody) closeFrom(column, index);
    let mapping = open.at(-1);
    if (mapping?.column !== column) {
      mapping = { start: index, end: index, column, apiVersions: [], kinds: new Set() };
      open.push(mapping);
    }
    mapping.hasBody ||= !isHead && isTyped(mapping);
    if (key === "kind") for (const kind of KIND.exec(value)?.slice(1) ?? []) mapping.kinds.add(kind);
    if (key === "apiversion")
      for (const name of value.match(API_VERSION) ?? []) mapping.apiVersions.push({ name, line: index + 1 });
  }
  closeFrom(0, lines.length);
  return mappings.sort((a, b) => a.start - b.start);
}

function isTyped({ apiVersions, kinds }: Mapping): boolean {
  return apiVersions.length > 0 && kinds.size > 0;
}

/** The mappings that are not nested in another mapping. */
export function outermost(mappings: Mapping[]): Mapping[] {
  const found: Mapping[] = [];
  for (const mapping of mappings) if (mapping.start >= (found.at(-1)?.end ?? 0)) found.push(mapping);
  return found;
}
