import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);
import {
  terminalLog
} from "./chunk-7KXVJW2H.js";
import {
  require_picocolors
} from "./chunk-V2NAP6NR.js";
import {
  BODY_LIMIT,
  chooseModels,
  chooseUpstream,
  footnotes,
  gridOf,
  headline,
  highlights,
  investigate,
  renderInvestigation,
  renderJson,
  tablesOf,
  title,
  tokenFitForUpstream,
  withKeps
} from "./chunk-WED2PENM.js";
import "./chunk-XXP5WLCN.js";
import "./chunk-A2OT7L4M.js";
import {
  oneLine
} from "./chunk-HA6VF5HN.js";
import {
  isBreaking
} from "./chunk-TZYFVLVT.js";
import {
  isPrerelease,
  isVersion
} from "./chunk-7BTAMPPR.js";
import {
  loadModel
} from "./chunk-LRKEOV2G.js";
import "./chunk-4E7PJNLK.js";
import "./chunk-5OHJYFGG.js";
import "./chunk-TM5PJ7WJ.js";
import "./chunk-KV6M3U3A.js";
import "./chunk-OLJJAPGL.js";
import "./chunk-DHZ6YUOP.js";
import {
  __toESM
} from "./chunk-S7E3STRO.js";

// src/cli/diff.ts
import { statSync } from "node:fs";
import path from "node:path";

// src/report/terminal.ts
var import_picocolors = __toESM(require_picocolors(), 1);
import { stripVTControlCharacters } from "node:util";
var GAP = "  ";
var TERMINAL = {
  code: (text) => import_picocolors.default.cyan(inert(text)),
  prose: inert,
  link: (text, url) => `${inert(text)} ${import_picocolors.default.dim(url)}`,
  strong: (text) => import_picocolors.default.bold(import_picocolors.default.red(text))
};
function inert(text) {
  return oneLine(text.replace(new RegExp("\\p{Bidi_Control}", "gu"), "")).replace(/##(?=\[)|^:(?=:)/g, "$& ");
}
function renderText(investigation, screenWidth = 132) {
  const summary = [
    import_picocolors.default.bold(title(investigation, TERMINAL)),
    headline(investigation),
    ...highlights(investigation, TERMINAL).map(
      ([label, text, items = []]) => [`${GAP}${import_picocolors.default.bold(`${label}:`)} ${text}`.trimEnd(), ...items].join(`
${GAP}${GAP}`)
    ),
    ...footnotes(investigation, TERMINAL).map((note) => import_picocolors.default.dim(note))
  ];
  return [
    ...tablesOf(investigation, TERMINAL).map((table) => renderTable(table, screenWidth)),
    summary.join("\n")
  ].join("\n\n");
}
function renderTable(table, screenWidth) {
  const { columns, cells } = gridOf(table, table.aside);
  const widths = columns.map(
    (column, index) => cells.reduce((most, row) => Math.max(most, widthOf(row[index])), column.length)
  );
  const fits = (_, index) => index === 0 || widths.slice(0, index + 1).reduce((sum, width) => sum + GAP.length + width, 0) <= screenWidth;
  const aligned = (row) => row.filter(fits).map((cell, index) => GAP + cell + " ".repeat((widths[index] ?? 0) - widthOf(cell))).join("").trimEnd();
  const overflow = (row) => row.flatMap(
    (cell, index) => cell && !fits(cell, index) ? `${GAP.repeat(3)}${import_picocolors.default.dim(`${columns[index]}:`)} ${cell}` : []
  );
  return [
    import_picocolors.default.bold(table.title),
    ...table.intro ? [import_picocolors.default.dim(table.intro)] : [],
    import_picocolors.default.dim(aligned(columns)),
    ...cells.flatMap((row) => [aligned(row), ...overflow(row)])
  ].join("\n");
}
function widthOf(cell = "") {
  return stripVTControlCharacters(cell).length;
}

// src/cli/diff.ts
async function diff(from, to, options) {
  const config = await chosenModel(options, to);
  const token = tokenFitForUpstream(process.env.GITHUB_TOKEN);
  const upstream = chooseUpstream({ directory: options.upstreamDir, token }, terminalLog, config?.upstream);
  const investigation = investigate(await open(from, upstream), await open(to, upstream), config?.severity);
  console.log(render(await withKeps(investigation, upstream), options));
  return options.failOn && isBreaking(investigation.changes) ? 1 : 0;
}
async function chosenModel({ config, model }, version) {
  if (config === void 0 && model === void 0) return void 0;
  const { DEFAULT_CONFIG, loadModels } = await import("./load-YBDZIIQ5.js");
  const file = config ?? DEFAULT_CONFIG;
  const models = loadModels(path.dirname(file), path.basename(file));
  return chooseModels(models, { model, version })[0];
}
async function open(argument, upstream) {
  const isFile = /[/\\]|\.(?:json|ya?ml)$/i.test(argument) || exists(argument);
  if (isFile) return loadModel({ version: argument, specFile: argument });
  return upstream.model(await upstream.resolve(argument));
}
function exists(argument) {
  const found = statSync(argument, { throwIfNoEntry: false });
  return found !== void 0 && (found.isFile() || !/^v?\d+\.\d/.test(argument));
}
function render(investigation, { format, full }) {
  if (format === "json") return renderJson(investigation);
  if (format === "text") return renderText(investigation, process.stdout.columns || void 0);
  const { version } = investigation.to;
  const budget = { limit: BODY_LIMIT - 1, seeAlso: "Run `diff` with `--full` for the full report." };
  return renderInvestigation(investigation, {
    preview: isVersion(version) && isPrerelease(version),
    budget: full ? void 0 : budget
  });
}
export {
  diff
};
