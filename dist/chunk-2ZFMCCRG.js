import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);
import {
  require_picocolors
} from "./chunk-V2NAP6NR.js";
import {
  __toESM
} from "./chunk-S7E3STRO.js";

// src/cli/terminal.ts
var import_picocolors = __toESM(require_picocolors(), 1);
import { stripVTControlCharacters } from "node:util";
var write = (text) => void process.stderr.write(`${text}
`);
var terminalLog = {
  info: (text) => write(stripVTControlCharacters(text)),
  warn: (text) => write(`${import_picocolors.default.yellow("warning:")} ${stripVTControlCharacters(text)}`),
  group(title, work) {
    write(import_picocolors.default.bold(`${stripVTControlCharacters(title)}\u2026`));
    return work();
  }
};

export {
  terminalLog
};
