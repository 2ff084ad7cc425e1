import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);
import {
  asInput,
  asLines,
  foldersAbove,
  gitIn,
  listed,
  orNothing,
  withEnvironment
} from "./chunk-DVCPGWUU.js";
import "./chunk-JYIMWNU6.js";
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
