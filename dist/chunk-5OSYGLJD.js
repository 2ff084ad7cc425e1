import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);

// src/syntax/java-identifiers.ts
var RESERVED_WORDS = new Set(
  `_ abstract assert boolean break byte case catch char class const continue default do double else enum extends false
  final finally float for goto if implements import instanceof int interface long native new null package private
  protected public return short static strictfp super switch synchronized this throw throws transient true try void
  volatile while`.split(/\s+/)
);
function isIdentifier(name) {
  return /^[A-Za-z_$][\w$]*$/.test(name) && !RESERVED_WORDS.has(name);
}
function camelCase(name) {
  const [first = "value", ...rest] = name.match(/[A-Za-z0-9$]+/g) ?? [];
  return first + rest.map(capitalize).join("");
}
function pascalCase(name) {
  return capitalize(camelCase(name));
}
function capitalize(word) {
  return word.charAt(0).toUpperCase() + word.slice(1);
}
function constantCase(text) {
  const spaced = text.replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})/g, " ").replaceAll("*", " all ");
  return (spaced.match(/[A-Za-z\d]+/g) ?? ["empty"]).join("_").toUpperCase();
}
function escapeIdentifier(name) {
  return isIdentifier(name) ? name : `_${name}`;
}
var UniqueNames = class extends Set {
  claim(wanted) {
    let name = wanted;
    for (let count = 2; this.has(name); count++) name = `${wanted}_${count}`;
    this.add(name);
    return name;
  }
};
function stringLiteral(text) {
  const unicodeEscape = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(text).replace(/[^ -~]/g, unicodeEscape);
}

export {
  isIdentifier,
  camelCase,
  pascalCase,
  capitalize,
  constantCase,
  escapeIdentifier,
  UniqueNames,
  stringLiteral
};
