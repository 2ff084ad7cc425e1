import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);
import {
  DEFAULT_CONFIG,
  loadModels,
  parseModels,
  presetSchema
} from "./chunk-5IMGFORF.js";
import "./chunk-THT2NXK4.js";
import "./chunk-5OSYGLJD.js";
import "./chunk-O3YVQ6GZ.js";
import "./chunk-EB5OLRNL.js";
import "./chunk-DUP3HG5U.js";
import "./chunk-S7E3STRO.js";
export {
  DEFAULT_CONFIG,
  loadModels,
  parseModels,
  presetSchema
};
