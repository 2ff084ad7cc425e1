import { existsSync } from "node:fs";
import { UserError } from "../errors.ts";
import type { ApiModel, Spec } from "../model/api.ts";
import { isSameJson, parseJson } from "../syntax/json.ts";
import { type Crd, crdsIn } from "./crd/manifest.ts";
import { readCrds } from "./crd/spec.ts";
import { checkSize, filesAt, reading, readUtf8 } from "./files.ts";
import { checkDocument, type Document, isOpenApi, joinDocuments } from "./openapi/document.ts";
import { parseSpec, readOpenApi } from "./openapi/spec.ts";
import { parseYaml } from "./yaml.ts";

interface ModelFiles {
  version: string;
  /** One or several files or folders of JSON or YAML. Their content tells whether they are OpenAPI or CRDs. */
  specFile: string | string[];
  /** The release's staging/src/k8s.io/api. It need not exist. */
  sourceFolder?: string;
}

export async function loadModel({ version, specFile, sourceFolder }: ModelFiles): Promise<ApiModel> {
  const spec = loadSpec([specFile].flat());
  if (!sourceFolder || !existsSync(sourceFolder)) return { version, spec };
  const { readSource } = await import("./go/source.ts");
  try {
    return { version, spec, source: readSource(sourceFolder) };
  } catch (error) {
    // The spec alone still makes a report, which says why the source is missing.
    if (error instanceof UserError) return { version, spec, sourceProblem: error.message };
    throw error;
  }
}

/** Reads one OpenAPI file in JSON. Errors call the file by its label. */
export function readSpec(file: string, label = file): Spec {
  return reading(label, () => {
    checkSize([file]);
    return parseSpec(readUtf8(file));
  });
}

interface Content {
  file: string;
  crds: Crd[];
  documents: Document[];
}

function loadSpec(locations: string[]): Spec {
  const label = locations.join(", ");
  const files = locations.flatMap((location) => reading(location, () => filesAt(location)));
  reading(label, () => checkSize(files));
  const contents = files.map((file) =>
    reading(file, () => {
      const text = readUtf8(file);
      const isAlone = locations.length === 1 && file === locations[0];
      return { file, ...withHelmAdvice(text, () => sortOut(documentsIn(file, text), isAlone)) };
    }),
  );
  return reading(label, () => specOf(contents));
}

function documentsIn(file: string, text: string): unknown[] {
  const isJson = /^\s*(?:\{(?!\{)|\[)/.test(text) && !/\.ya?ml$/i.test(file);
  return isJson ? [parseJson(text)] : parseYaml(text);
}

/** Picks the CRDs and OpenAPI documents and ignores other manifests. A file given alone gets a precise error. */
function sortOut(parsed: unknown[], isAlone: boolean): Omit<Content, "file"> {
  if (isAlone && parsed.every((value) => value === null || value === undefined)) throw new UserError("it is empty");
  const crds = crdsIn(parsed);
  const documents = parsed.filter(isOpenApi).filter((value) => isAlone || hasModels(value));
  const [{ kind, message } = {}] = parsed.map(Object);
  if (kind === "Status") throw new UserError(`it is an API server's error, ${JSON.stringify(message)}`);
  return { crds, documents: documents.map(checkDocument) };
}

/** Some of a cluster's OpenAPI 3 documents, such as the one for /logs, have paths but no schemas. */
function hasModels({ definitions, components }: Record<string, unknown>): boolean {
  return Boolean(definitions ?? Object(components).schemas);
}

/** Helm expressions in comments and quoted strings parse, so only a file that fails to parse is called a template. */
function withHelmAdvice<T>(text: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof UserError) || !/^[ \t]*(?:- |[\w./-]+: +)?\{\{/m.test(text)) throw error;
    throw new UserError("it is a Helm template, not YAML. Render it first, with `helm template`", { cause: error });
  }
}

function specOf(contents: Content[]): Spec {
  const crds = distinctCrds(contents);
  const documents = contents.flatMap((content) => content.documents);
  if (crds.length > 0 && documents.length > 0) throw new UserError("it has both CRDs and OpenAPI. Give one of them");
  if (crds.length > 0) return readCrds(crds);
  if (documents.length > 0) return readOpenApi(joinDocuments(documents));
  throw new UserError('it holds no CustomResourceDefinition, and states neither "swagger": "2.0" nor "openapi": "3.x"');
}

/** Identifies a CRD by its own name, since file names change between releases. */
function distinctCrds(contents: Content[]): Crd[] {
  const found = new Map<string, { file: string; crd: Crd }>();
  for (const { file, crds } of contents) {
    for (const crd of crds) {
      const first = found.get(crd.name) ?? { file, crd };
      if (!isSameJson(first.crd, crd)) {
        throw new UserError(`"${first.file}" and "${file}" define ${crd.name} differently. Give one of them`);
      }
      found.set(crd.name, first);
    }
  }
  return [...found.values()].map(({ crd }) => crd);
}
