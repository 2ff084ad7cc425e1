import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);
import {
  convertPathToPattern,
  escapePath,
  glob,
  globSync,
  isDynamicPattern
} from "./chunk-JQNYI4U3.js";
import "./chunk-ZXOMDWF2.js";
import "./chunk-S7E3STRO.js";
export {
  convertPathToPattern,
  escapePath,
  glob,
  globSync,
  isDynamicPattern
};
