import { UserError } from "../errors.ts";
import { jsonDocument, type ParsedDocument, yamlDocuments } from "./documents.ts";
import { fieldUses } from "./field-uses.ts";
import { goUses } from "./go-uses.ts";
import type { Hit } from "./hit.ts";
import { isGenerated, isSchema } from "./left-out.ts";
import { type ApiObject, objectsIn } from "./objects.ts";
import { type CodeExcerpt, codeBlocks, outermost, typedMappings } from "./passages.ts";
import { textUses } from "./text-uses.ts";
import { kindId, type Watchlist } from "./watchlist.ts";

interface File {
  file: string;
  text: string;
  /** The file is a Kustomize patch, so its objects may omit required fields. */
  isPatch: boolean;
}

interface Found {
  hits: Hit[];
  /** How many objects of upstream's kinds were checked field by field. */
  objects: number;
}

const DATA = /\.(?:ya?ml|json)$/i;
const PAGE = /\.(?:mdx?|markdown|rst|adoc|asciidoc|txt|html?)$/i;
const SCRIPT = /\.(?:ba)?sh$/i;
const ELLIPSIS = /^[\s#[(-]*(?:\.\.\.|…)/;
const TEMPLATE = /\{\{|\{%|<%/;

/** Undefined for a file that is left out. Throws a `UserError` for YAML or JSON that does not parse. */
export function searchFile({ file, text: written, isPatch }: File, watchlist: Watchlist): Found | undefined {
  const [mayHoldObjects, maySpell] = [written.includes("apiVersion"), watchlist.spelling.test(written)];
  if (!mayHoldObjects && !maySpell) return { hits: [], objects: 0 };
  if (isGenerated(written)) return undefined;

  const isPage = PAGE.test(file);
  const text = isPage ? written.replace(/^(?: {0,8}> ?){1,8}/gm, "") : written;
  const documents = mayHoldObjects ? documentsOf(file, text) : [];
  if (DATA.test(file) && documents.some(({ value }) => isSchema(value))) return undefined;

  const objects = documents.flatMap((document) => objectsIn(document.value).map((object) => ({ document, object })));
  const hits = objects.flatMap(({ document, object }) => objectUses(object, document, isPatch, watchlist));
  // A CRD's descriptions name versions without using them.
  const hasCrds = DATA.test(file) && objects.some(({ object }) => object.kind === "CustomResourceDefinition");
  const inText = hasCrds || !maySpell ? [] : textUses(text, isPage, watchlist);
  const objectLines = new Set(hits.map(({ line }) => line));
  const inGo = watchlist.go && file.endsWith(".go") ? goUses(text, watchlist.go) : [];
  const isUpstreams = ({ apiVersion, kind, value }: ApiObject) =>
    "metadata" in value && watchlist.from.kinds.has(kindId(apiVersion, kind));
  return {
    hits: [...hits, ...inText.filter(({ line, through }) => through === "object" || !objectLines.has(line)), ...inGo],
    objects: objects.filter(({ object }) => isUpstreams(object)).length,
  };
}

function objectUses(object: ApiObject, document: ParsedDocument, isPatch: boolean, watchlist: Watchlist): Hit[] {
  const { apiVersion, kind, value, path } = object;
  const ofKind = watchlist.ofKind.get(kindId(apiVersion, kind)) ?? [];
  // An object without metadata is a reference or an excerpt, so it may omit required fields.
  const ofFields = fieldUses(object, !isPatch && !document.isExcerpt && "metadata" in value, watchlist);
  return [...ofKind.map((change) => ({ change, path: [...path, "apiVersion"] })), ...ofFields].map(
    ({ change, path }) => ({ change, line: document.lineOf(path), through: "object" }),
  );
}

function documentsOf(file: string, text: string): ParsedDocument[] {
  if (PAGE.test(file) || SCRIPT.test(file)) return embeddedDocuments(text.split("\n"));
  if (!DATA.test(file)) return [];
  try {
    return /\.json$/i.test(file) ? [jsonDocument(text)] : yamlDocuments(text);
  } catch (error) {
    // A template need not parse. The text search still finds its apiVersions and kinds.
    if (error instanceof UserError && TEMPLATE.test(text)) return [];
    throw error;
  }
}

/** Parses the code blocks that hold objects, and any objects outside them, such as in a shell's here-document. */
function embeddedDocuments(lines: string[]): ParsedDocument[] {
  const documents: ParsedDocument[] = [];
  const rest = [...lines];
  for (const { start, end } of codeBlocks(lines)) {
    const parsed = parsedOrNone(lines, { start, end });
    if (!parsed.some(({ value }) => objectsIn(value).length > 0)) continue;
    for (const document of parsed) documents.push(document);
    rest.fill("```", start, end);
  }
  const others = outermost(typedMappings(rest));
  return [...documents, ...others.flatMap((passage) => parsedOrNone(rest, passage))];
}

/** Syntax errors are ignored, since documentation often shortens its examples or mixes them with commands. */
function parsedOrNone(page: string[], { start, end }: CodeExcerpt): ParsedDocument[] {
  const lines = page.slice(start, end);
  // Look one line further, since an unindented ellipsis ends the passage and is not part of it.
  const isExcerpt = page.slice(start, end + 1).some((line) => ELLIPSIS.test(line));
  const indent = lines.find((line) => line.trim() !== "")?.search(/\S/) ?? 0;
  const text = lines.map((line) => line.slice(Math.min(indent, line.search(/\S|$/)))).join("\n");
  try {
    return text.includes("apiVersion") ? yamlDocuments(text, start + 1).map((found) => ({ ...found, isExcerpt })) : [];
  } catch (error) {
    if (error instanceof UserError) return [];
    throw error;
  }
}
