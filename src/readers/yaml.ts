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
export const MAX_ALIAS_GROWTH = 10;

const OPTIONS: LoadOptions = {
  // Dates stay text, as in JSON.
  schema: CORE_SCHEMA.extend({ implicit: [types.merge] }),
  // As in JSON, the last of two equal keys counts.
  json: true,
  maxDepth: MAX_DEPTH,
};

/** The documents of a file. js-yaml reads schemas four times as fast as `yaml`, which knows every line number. */
export function parseYaml(text: string): unknown[] {
  try {
    const documents = loadAll(text, null, OPTIONS);
    checkExpansion(documents, Math.max(MAX_ALIAS_GROWTH * text.length, 2 ** 20));
    return documents;
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    if (error.reason.includes("maxDepth")) throw tooDeep();
    const place = error.mark ? ` on line ${error.mark.line + 1}` : "";
    throw new UserError(`it is not JSON or YAML (${JSON.stringify(error.reason).slice(1, -1)}${place})`);
  }
}

/** An alias is loaded as a shared object, so a short file can stand for an endless or a huge one. */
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
