import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);
import {
  asInput,
  asLines,
  foldersAbove,
  gitIn,
  listed,
  orNothing,
  withEnvironment
} from "./chunk-BELXB737.js";
import "./chunk-HIWZEIWD.js";
import "./chunk-S7E3STRO.js";
export {
  asInput,
  asLines,
  foldersAbove,
  gitIn,
  listed,
  orNothing,
  withEnvironment
};
