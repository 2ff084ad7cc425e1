import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);
import {
  DEFAULT_CONFIG,
  loadConfig,
  loadModels,
  parseConfig,
  parseModels,
  presetSchema
} from "./chunk-BJ23A3JL.js";
import "./chunk-Z6RJMY5B.js";
import "./chunk-PL3QAVEB.js";
import "./chunk-WBPZ3JUR.js";
import "./chunk-O3YVQ6GZ.js";
import "./chunk-R2JLCIGH.js";
import "./chunk-3DP2W6BD.js";
import "./chunk-S7E3STRO.js";
export {
  DEFAULT_CONFIG,
  loadConfig,
  loadModels,
  parseConfig,
  parseModels,
  presetSchema
};
