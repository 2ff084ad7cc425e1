import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);
import {
  DEFAULT_CONFIG,
  loadConfig,
  loadModels,
  parseConfig,
  parseModels,
  presetSchema
} from "./chunk-4JV5ZLWT.js";
import "./chunk-O3YVQ6GZ.js";
import "./chunk-Z6RJMY5B.js";
import "./chunk-TZYFVLVT.js";
import "./chunk-7BTAMPPR.js";
import "./chunk-PL3QAVEB.js";
import "./chunk-WBPZ3JUR.js";
import "./chunk-VOOBDKR2.js";
import "./chunk-OLJJAPGL.js";
import "./chunk-DHZ6YUOP.js";
import "./chunk-S7E3STRO.js";
export {
  DEFAULT_CONFIG,
  loadConfig,
  loadModels,
  parseConfig,
  parseModels,
  presetSchema
};
