import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);
import {
  backlogOf
} from "./chunk-LXEAR6KB.js";
import {
  oneLine,
  require_picocolors
} from "./chunk-3DP2W6BD.js";
import {
  __toESM
} from "./chunk-S7E3STRO.js";

// src/cli/terminal.ts
var import_picocolors = __toESM(require_picocolors(), 1);
var { stripVTControlCharacters } = require("node:util");
process.stderr.on("error", () => {
});
var write = (text) => void process.stderr.write(`${text}
`);
var terminalLog = {
  info: (text) => write(stripVTControlCharacters(text)),
  warn: (text) => write(`${import_picocolors.default.yellow("warning:")} ${stripVTControlCharacters(text)}`),
  backlog: () => backlogOf(process.stderr),
  group(title, work) {
    write(import_picocolors.default.bold(`${stripVTControlCharacters(title)}\u2026`));
    return work();
  }
};
function findingList(heading, findings) {
  const items = findings.map(
    ({ text, file, line }) => `  - ${oneLine(text)}${file ? import_picocolors.default.dim(` ${oneLine(file)}${line ? `:${line}` : ""}`) : ""}`
  );
  return items.length > 0 ? [heading, ...items] : [];
}
function colouredDiff(diff) {
  return stripVTControlCharacters(diff).trimEnd().replace(/^\+.*/gm, import_picocolors.default.green).replace(/^-.*/gm, import_picocolors.default.red);
}

export {
  terminalLog,
  findingList,
  colouredDiff
};
