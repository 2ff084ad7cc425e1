import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);

// src/editors/fabric8/java/names.ts
function isQualified(name) {
  return name.includes(".");
}
function anyWord(names) {
  const alternatives = [...new Set(names)].map((name) => name.replace(/\W/g, "\\$&"));
  return alternatives.length > 0 ? new RegExp(`\\b(?:${alternatives.join("|")})\\b`) : /(?!)/;
}

export {
  isQualified,
  anyWord
};
