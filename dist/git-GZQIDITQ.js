import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);
import {
  asInput,
  asLines,
  foldersAbove,
  gitIn,
  listed,
  orNothing,
  withEnvironment
} from "./chunk-GFZDKUZS.js";
import "./chunk-DUP3HG5U.js";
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
