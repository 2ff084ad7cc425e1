import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);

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
  difference,
  union,
  ifAny,
  compareText,
  groupBy
};
