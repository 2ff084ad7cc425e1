import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);
import {
  DEFAULT_CONFIG,
  loadModels,
  parseModels,
  presetSchema
} from "./chunk-UBMI6NYX.js";
import "./chunk-THT2NXK4.js";
import "./chunk-5OSYGLJD.js";
import "./chunk-O3YVQ6GZ.js";
import "./chunk-4H32F2K7.js";
import "./chunk-JYIMWNU6.js";
import "./chunk-S7E3STRO.js";
export {
  DEFAULT_CONFIG,
  loadModels,
  parseModels,
  presetSchema
};
