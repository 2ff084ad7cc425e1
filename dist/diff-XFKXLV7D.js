import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);
import {
  diff
} from "./chunk-DUP3HG5U.js";
import "./chunk-S7E3STRO.js";
export {
  diff
};
