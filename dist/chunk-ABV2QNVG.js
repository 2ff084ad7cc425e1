import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);

// src/model/definitions.ts
function nameOf(key) {
  return key.slice(key.lastIndexOf(".") + 1);
}
function packageOf(key) {
  return key.slice(0, key.lastIndexOf("."));
}
function reachableFrom({ types }, keys) {
  const reached = new Set(keys);
  for (const key of reached) {
    for (const next of referencesIn(types.get(key)?.fields)) reached.add(next);
  }
  return reached;
}
function referencesIn(fields) {
  return [...fields?.values() ?? []].flatMap(({ type, nested }) => [...referenceOf(type), ...referencesIn(nested)]);
}
function referenceOf(type) {
  if ("element" in type) return referenceOf(type.element);
  return type.shape === "ref" ? [type.key] : [];
}

export {
  nameOf,
  packageOf,
  reachableFrom,
  referenceOf
};
