import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);
import {
  FAILSAFE_SCHEMA,
  KEP_FILE,
  isObject,
  load
} from "./chunk-DUP3HG5U.js";
import "./chunk-S7E3STRO.js";

// src/upstreams/kubernetes/keps.ts
var { existsSync, readdirSync, readFileSync, statSync } = require("node:fs");
var ABANDONED = /^(?:withdrawn|rejected|replaced|superseded|removed)\b/;
var DAY = 24 * 60 * 60 * 1e3;
function isFresh(folder) {
  return existsSync(folder) && Date.now() - statSync(folder).mtimeMs < DAY;
}
function readKeps(folder, gates) {
  if (!existsSync(folder)) return [];
  const wanted = new Set(gates);
  const namesOne = (text) => [...text.matchAll(/name: +["']?(\w+)/g)].some(([, name = ""]) => wanted.has(name));
  return kepTextsIn(folder).filter(namesOne).flatMap((text) => parseKep(text) ?? []).filter((kep) => kep.gates.some((gate) => wanted.has(gate)));
}
function kepTextsIn(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    if (!entry.isDirectory()) return [];
    if (!/^\d/.test(entry.name)) return kepTextsIn(`${folder}/${entry.name}`);
    try {
      return readFileSync(`${folder}/${entry.name}/${KEP_FILE}`, "utf8");
    } catch {
      return [];
    }
  });
}
function parseKep(text) {
  let document;
  try {
    document = load(text, { schema: FAILSAFE_SCHEMA, json: true });
  } catch {
    return void 0;
  }
  if (!isObject(document)) return void 0;
  const { "kep-number": number, title, status, "feature-gates": gates } = document;
  if (!/^0*[1-9]\d{0,8}$/.test(String(number)) || typeof title !== "string" || !Array.isArray(gates)) return void 0;
  return {
    number: Number(number),
    title,
    gates: gates.flatMap((gate) => isObject(gate) && typeof gate.name === "string" ? gate.name : []),
    isAbandoned: ABANDONED.test(String(status))
  };
}
export {
  isFresh,
  readKeps
};
