import { CORE_SCHEMA, type LoadOptions, loadAll, types, YAMLException } from "js-yaml";
import { UserError } from "../errors.ts";
import { MAX_DEPTH, tooDeep } from "../syntax/json.ts";

declare module "js-yaml" {
  export const types: { merge: import("js-yaml").Type };
  interface LoadOptions {
    maxDepth?: number;
  }
}

/** With its aliases written out, a file may be this many times as long, or 1 MiB if that is more. */
const MAX_ALIAS_GROWTH = 10;

/** Dates stay text, as in JSON. */
const MANIFEST_SCHEMA = CORE_SCHEMA.extend({ implicit: [types.merge] });

/** The documents of a file. js-yaml reads CRDs four times as fast as the `yaml` package. */
export function parseYaml(text: string, options?: LoadOptions): unknown[] {
  try {
    // With `json`, the last of two equal keys counts.
    const documents = loadAll(text, null, { schema: MANIFEST_SCHEMA, json: true, maxDepth: MAX_DEPTH, ...options });
    checkExpansion(documents, Math.max(MAX_ALIAS_GROWTH * text.length, 2 ** 20));
    return documents;
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    if (error.reason.includes("maxDepth")) throw tooDeep();
    const place = error.mark ? ` on line ${error.mark.line + 1}` : "";
    throw new UserError(`it is not JSON or YAML (${JSON.stringify(error.reason).slice(1, -1)}${place})`);
  }
}

/** YAML aliases load as shared objects, so a short file can expand to a huge or infinite document. */
function checkExpansion(documents: unknown[], limit: number): void {
  let length = 0;
  const visit = (value: unknown, depth: number): void => {
    length += typeof value === "string" ? value.length + 1 : 1;
    if (length > limit)
      throw new UserError(`its aliases expand it beyond the limit of ${MAX_ALIAS_GROWTH} times its size`);
    if (typeof value !== "object" || value === null) return;
    if (depth > MAX_DEPTH) throw tooDeep();
    for (const part of Object.values(value)) visit(part, depth + 1);
  };
  visit(documents, 0);
}
