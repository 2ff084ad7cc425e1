import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);
import {
  DEFAULT_CONFIG,
  loadConfig,
  loadModels,
  parseConfig,
  parseModels,
  presetSchema
} from "./chunk-WWFZQOKD.js";
import "./chunk-Z6RJMY5B.js";
import "./chunk-PL3QAVEB.js";
import "./chunk-WBPZ3JUR.js";
import "./chunk-O3YVQ6GZ.js";
import "./chunk-WSMRVKUX.js";
import "./chunk-H2AD6O2K.js";
import "./chunk-S7E3STRO.js";
export {
  DEFAULT_CONFIG,
  loadConfig,
  loadModels,
  parseConfig,
  parseModels,
  presetSchema
};
