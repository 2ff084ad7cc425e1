import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);
import {
  openConfig
} from "./chunk-5GFN6FZ6.js";
import {
  colouredDiff,
  findingList
} from "./chunk-YRSCCY5W.js";
import {
  readChangelog,
  unifiedDiff,
  updateChangelog
} from "./chunk-4L2I3LXF.js";
import {
  asBytes,
  listsIn,
  locate,
  movePins,
  pinFilesIn,
  pinnedFiles,
  readOwn,
  readPinned
} from "./chunk-HYO4DMKB.js";
import "./chunk-BJ23A3JL.js";
import "./chunk-Z6RJMY5B.js";
import "./chunk-PL3QAVEB.js";
import "./chunk-WBPZ3JUR.js";
import "./chunk-LXEAR6KB.js";
import "./chunk-O3YVQ6GZ.js";
import "./chunk-AKUSL5ES.js";
import {
  lineAt
} from "./chunk-R2JLCIGH.js";
import {
  UserError,
  isPrerelease,
  majorOf,
  minorOf,
  nextMinor,
  oneLine,
  require_picocolors
} from "./chunk-3DP2W6BD.js";
import {
  __toESM
} from "./chunk-S7E3STRO.js";

// src/cli/check.ts
var import_picocolors = __toESM(require_picocolors(), 1);
var EXCERPT_LIMIT = 100;
function check(options) {
  const { root, configFile, models } = openConfig(options);
  for (const config of models) {
    if (models.length > 1) console.log(import_picocolors.default.bold(`Model ${config.id}
`));
    console.log(`${describeModel(root, config).join("\n\n")}
`);
  }
  console.log(`${configFile} is valid.`);
}
function describeModel(root, config) {
  const known = config.upstream === "kubernetes" ? { name: "Kubernetes", major: "1" } : config.upstream;
  const upstream = { ...known, releases: [] };
  const files = pinFilesIn(root);
  const pinned = readPinned(config.pins, files, upstream);
  const own = readOwn(config.pins, files);
  const next = `${isPrerelease(pinned) ? minorOf(pinned) : nextMinor(pinned)}.0`;
  const moved = movePins(config, files, next, upstream);
  const changelog = tryChangelog(root, config, next, moved.own);
  const findings = [...moved.jumps, ...moved.followUps, ...changelog.followUps, ...workflowFindings(config, files)];
  const paragraphs = [
    import_picocolors.default.bold(`The model is at ${upstream.name} v${pinned}${own ? `, and the repository at ${own}` : ""}.`),
    ...config.pins.map((pin) => describePin(pin, files, majorOf(pinned))),
    diffUnder(`The upgrade to v${next} would make these edits:`, unifiedDiff([...moved.edits, ...changelog.edits])),
    diffUnder("It would suggest these:", unifiedDiff(moved.suggestions)),
    findingList(import_picocolors.default.yellow("Left for a person:"), findings).join("\n")
  ];
  return paragraphs.filter(Boolean);
}
function describePin(pin, files, major) {
  const heading = `${JSON.stringify(pin.match)} in ${pin.file}`;
  try {
    const lines = locate(pin, files).flatMap((place) => {
      const entries = new Set((pin.list ? listsIn(pin, place, major).flat() : place.matches).map(({ start }) => start));
      return place.matches.map(({ start, end }) => {
        const excerpt = oneLine(asBytes(place.text.slice(start, end)).toString()).slice(0, EXCERPT_LIMIT);
        const remark = entries.has(start) ? "" : import_picocolors.default.yellow("  (apart from the list, and left alone)");
        return `  ${import_picocolors.default.dim(`${oneLine(place.file)}:${lineAt(place.text, start)}`)}  ${excerpt}${remark}`;
      });
    });
    return [heading, ...lines].join("\n");
  } catch (error) {
    if (!pin.suggest || !(error instanceof UserError)) throw error;
    return `${heading}
  ${import_picocolors.default.yellow("No edit can be suggested.")} ${error.message}`;
  }
}
function tryChangelog(root, { changelog }, version, own) {
  if (!changelog) return { edits: [], followUps: [] };
  const text = readChangelog(root, changelog);
  const news = { version, own, isPatch: false, removedClasses: [], removedMethods: [] };
  const { edits, followUps } = updateChangelog(text, changelog, news);
  const before = Buffer.from(text);
  return {
    edits: edits.map(({ path, content }) => ({ path, before, content: Buffer.from(content ?? "") })),
    followUps
  };
}
function workflowFindings({ pins, pullRequest }, files) {
  const text = "GITHUB_TOKEN may not push a workflow. Give its pin `suggest: true`, or set `pullRequest.workflowFiles`.";
  const workflows = pinnedFiles(pins, files).filter((file) => file.startsWith(".github/workflows/"));
  return pullRequest.workflowFiles ? [] : workflows.map((file) => ({ text, file }));
}
function diffUnder(heading, diff) {
  return diff && `${import_picocolors.default.bold(heading)}

${colouredDiff(diff)}`;
}
export {
  check
};
