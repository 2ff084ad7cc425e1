import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);
import {
  describeError
} from "./chunk-DUP3HG5U.js";

// src/cli/exit.ts
var BAD_INPUT = 2;
function reportError(error) {
  console.error(`error: ${describeError(error)}`);
  return BAD_INPUT;
}

export {
  BAD_INPUT,
  reportError
};
