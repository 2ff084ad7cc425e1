import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);
import {
  CORE_SCHEMA,
  YAMLException,
  loadAll,
  types
} from "./chunk-5IAXHDCE.js";
import {
  MAX_DEPTH,
  UserError,
  tooDeep
} from "./chunk-3DP2W6BD.js";
import "./chunk-S7E3STRO.js";

// src/readers/yaml.ts
var MAX_ALIAS_GROWTH = 10;
var OPTIONS = {
  // Dates stay text, as in JSON.
  schema: CORE_SCHEMA.extend({ implicit: [types.merge] }),
  // As in JSON, the last of two equal keys counts.
  json: true,
  maxDepth: MAX_DEPTH
};
function parseYaml(text) {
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
function checkExpansion(documents, limit) {
  let length = 0;
  const visit = (value, depth) => {
    length += typeof value === "string" ? value.length + 1 : 1;
    if (length > limit)
      throw new UserError(`its aliases expand it beyond the limit of ${MAX_ALIAS_GROWTH} times its size`);
    if (typeof value !== "object" || value === null) return;
    if (depth > MAX_DEPTH) throw tooDeep();
    for (const part of Object.values(value)) visit(part, depth + 1);
  };
  visit(documents, 0);
}
export {
  MAX_ALIAS_GROWTH,
  parseYaml
};
