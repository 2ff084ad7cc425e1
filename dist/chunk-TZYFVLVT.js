import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);

// src/model/change.ts
var CHANGE_TYPES = [
  "resource-added",
  "resource-removed",
  "type-added",
  "type-removed",
  "field-added",
  "field-removed",
  "field-retyped",
  "field-required",
  "field-optional",
  "deprecated",
  "maturity-changed",
  "enum-added",
  "enum-removed",
  "enum-changed",
  "scope-changed",
  "storage-changed",
  "default-changed",
  "validation-changed",
  "parameter-added",
  "parameter-removed",
  "subresource-added",
  "subresource-removed",
  "gate-changed"
];
var SEVERITIES = ["breaking", "warning", "info"];
function changesStructure(changes) {
  const cosmetic = ["maturity-changed", "gate-changed", "deprecated"];
  return changes.some(({ type, noEffect }) => !cosmetic.includes(type) && !noEffect);
}
function isBreaking(changes) {
  return changes.some(({ severity }) => severity === "breaking");
}
function evidenceOf(inSpec, inSource) {
  return [...inSpec ? ["openapi"] : [], ...inSource ? ["source"] : []];
}

export {
  CHANGE_TYPES,
  SEVERITIES,
  changesStructure,
  isBreaking,
  evidenceOf
};
