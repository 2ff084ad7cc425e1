import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);
import {
  UserError,
  messageOf
} from "./chunk-DHZ6YUOP.js";

// src/syntax/json.ts
var MAX_DEPTH = 256;
var SCANNED_FIRST = 4096;
function parseJson(text) {
  if (!/\S/.test(text)) throw new UserError("it is empty");
  bracketsClose(text.slice(0, SCANNED_FIRST));
  let value;
  try {
    value = JSON.parse(text);
  } catch (error) {
    if (!bracketsClose(text) && /^\s*\{/.test(text)) throw new UserError("it is cut off before the end of its JSON");
    throw new UserError(`it is not JSON (${JSON.stringify(messageOf(error)).slice(1, -1)})`);
  }
  if (typeof value === "object" && value !== null) checkDepth(value, 1);
  return value;
}
function tooDeep() {
  return new UserError(`it nests deeper than the limit of ${MAX_DEPTH} levels`);
}
function checkDepth(value, depth) {
  if (depth > MAX_DEPTH) throw tooDeep();
  const parts = Array.isArray(value) ? value : Object.values(value);
  for (let index = 0; index < parts.length; index++) {
    const part = parts[index];
    if (typeof part === "object" && part !== null) checkDepth(part, depth + 1);
  }
}
function bracketsClose(text) {
  let depth = 0;
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (character === '"') index = closingQuote(text, index);
    else if (character === "{" || character === "[") depth++;
    else if (character === "}" || character === "]") depth--;
    if (depth > MAX_DEPTH) throw tooDeep();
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
function jsonText(value) {
  return JSON.stringify(
    value,
    (_, part) => isObject(part) ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => a < b ? -1 : 1)) : part
  );
}
function isSameJson(a, b) {
  if (a === b) return true;
  if (Array.isArray(a))
    return Array.isArray(b) && a.length === b.length && a.every((item, at) => isSameJson(item, b[at]));
  if (!isObject(a) || !isObject(b)) return Object.is(a, b);
  for (const key in a) if (!isSameJson(a[key], b[key])) return false;
  for (const key in b) if (b[key] !== void 0 && !Object.hasOwn(a, key)) return false;
  return true;
}

export {
  MAX_DEPTH,
  parseJson,
  tooDeep,
  isObject,
  jsonText,
  isSameJson
};
