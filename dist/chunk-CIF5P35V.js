import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);
import {
  UserError,
  messageOf
} from "./chunk-DHZ6YUOP.js";

// src/syntax/json.ts
var MAX_DEPTH = 256;
function parseJson(text) {
  if (text.trim() === "") throw new UserError("it is empty");
  const isComplete = bracketsClose(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    if (!isComplete && /^\s*\{/.test(text)) throw new UserError("it is cut off before the end of its JSON");
    throw new UserError(`it is not JSON (${JSON.stringify(messageOf(error)).slice(1, -1)})`);
  }
}
function bracketsClose(text) {
  let depth = 0;
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (character === '"') index = closingQuote(text, index);
    else if (character === "{" || character === "[") depth++;
    else if (character === "}" || character === "]") depth--;
    if (depth > MAX_DEPTH) throw new UserError(`it nests deeper than the limit of ${MAX_DEPTH} levels`);
  }
  return depth <= 0;
}
function closingQuote(text, opening) {
  for (let quote = text.indexOf('"', opening + 1); quote >= 0; quote = text.indexOf('"', quote + 1)) {
    let backslashes = 0;
    while (text[quote - backslashes - 1] === "\\") backslashes++;
    if (backslashes % 2 === 0) return quote;
  }
  return text.length;
}
function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

// src/lists.ts
function difference(values, others) {
  const known = new Set(others);
  return union(values).filter((value) => !known.has(value));
}
function union(...lists) {
  return [...new Set(lists.flat())].sort();
}
function ifAny(values) {
  return values.length > 0 ? values : void 0;
}
function compareText(a = "", b = "") {
  return Number(a > b) - Number(a < b);
}
function groupBy(items, keyOf) {
  const groups = /* @__PURE__ */ new Map();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return [...groups.values()];
}

export {
  parseJson,
  isObject,
  difference,
  union,
  ifAny,
  compareText,
  groupBy
};
