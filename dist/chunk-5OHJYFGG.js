import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);

// src/model/definitions.ts
function nameOf(key) {
  return key.slice(key.lastIndexOf(".") + 1);
}
function packageOf(key) {
  return key.slice(0, Math.max(key.lastIndexOf("."), 0));
}
function isKubernetesKey(key) {
  return /^io\.k8s\.(?:api|apimachinery|apiextensions-apiserver|kube-aggregator)\./.test(key);
}
function reachableFrom({ types }, keys) {
  const reached = new Set(keys);
  for (const key of reached) {
    for (const next of referencesOf(types.get(key))) reached.add(next);
  }
  return reached;
}
function referencesOf(type) {
  return [...type?.alias ? referenceOf(type.alias) : [], ...referencesIn(type?.fields)];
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
  isKubernetesKey,
  reachableFrom,
  referencesOf,
  referenceOf
};
