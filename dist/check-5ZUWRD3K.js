import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);
import {
  openConfig
} from "./chunk-JSFDLI6J.js";
import {
  readChangelog,
  unifiedDiff,
  updateChangelog
} from "./chunk-KUPMJED3.js";
import {
  Minors,
  asBytes,
  listsIn,
  locate,
  movePins,
  pinFilesOf,
  pinnedFiles,
  readOwn,
  readPinned
} from "./chunk-ERPUPEXX.js";
import "./chunk-5IMGFORF.js";
import "./chunk-TSWF4QQL.js";
import "./chunk-THT2NXK4.js";
import "./chunk-5OSYGLJD.js";
import "./chunk-4XXNBEF4.js";
import "./chunk-DAAZEMZ2.js";
import "./chunk-O3YVQ6GZ.js";
import "./chunk-JQNYI4U3.js";
import "./chunk-ZXOMDWF2.js";
import {
  gitIn
} from "./chunk-GFZDKUZS.js";
import {
  lineAt
} from "./chunk-EB5OLRNL.js";
import {
  UserError,
  colouredDiff,
  findingList,
  isPrerelease,
  minorOf,
  nextMinor,
  oneLine,
  require_picocolors
} from "./chunk-DUP3HG5U.js";
import {
  __toESM
} from "./chunk-S7E3STRO.js";

// src/cli/check.ts
var import_picocolors = __toESM(require_picocolors(), 1);
var EXCERPT_LIMIT = 100;
async function check(options) {
  const { root, configFile, models } = openConfig(options);
  const files = await pinFilesOf({ root, git: gitIn(root) });
  for (const config of models) {
    if (models.length > 1) console.log(import_picocolors.default.bold(`Model ${config.id}
`));
    console.log(`${describeModel(root, files, config).join("\n\n")}
`);
  }
  console.log(`${configFile} is valid.`);
}
function describeModel(root, files, config) {
  const known = config.upstream === "kubernetes" ? { name: "Kubernetes", major: "1" } : config.upstream;
  const upstream = { ...known, releases: [] };
  const pinned = readPinned(config.pins, files, upstream);
  const own = readOwn(config.pins, files);
  const next = `${isPrerelease(pinned) ? minorOf(pinned) : nextMinor(pinned)}.0`;
  const moved = movePins(config, files, next, upstream);
  const changelog = tryChangelog(root, config, next, moved.own);
  const findings = [...moved.followUps, ...changelog.followUps, ...workflowFindings(config, files)];
  const minors = new Minors(upstream);
  const reachOf = ({ behind = 0 }) => ({
    from: minors.before(pinned, behind),
    to: minors.before(next, behind),
    minors
  });
  const paragraphs = [
    import_picocolors.default.bold(`The model is at ${upstream.name} v${pinned}${own ? `, and the repository at ${own}` : ""}.`),
    ...config.pins.map((pin) => describePin(pin, files, reachOf(pin))),
    describeSteps(config),
    diffUnder(`The upgrade to v${next} would make these edits:`, unifiedDiff([...moved.edits, ...changelog.edits])),
    diffUnder("It would suggest these:", unifiedDiff(moved.suggestions)),
    // A suggestion whose pin does not match has been explained under that pin.
    findingList(
      import_picocolors.default.yellow("Not suggested:"),
      moved.notes.filter(({ file }) => file)
    ).join("\n"),
    findingList(import_picocolors.default.yellow("Left for a person:"), findings).join("\n")
  ];
  return paragraphs.filter(Boolean);
}
function describePin(pin, files, reach) {
  const heading = `${JSON.stringify(pin.match)} in ${pin.file}`;
  try {
    const lines = locate(pin, files).flatMap((place) => {
      const entries = pin.list ? listsIn(place, reach).flatMap((list) => list.entries) : place.matches;
      return place.matches.map(({ start, end }) => {
        const isEntry = entries.some((entry) => entry.start < end && start < entry.end);
        const excerpt = oneLine(asBytes(place.text.slice(start, end)).toString()).slice(0, EXCERPT_LIMIT);
        const remark = isEntry ? "" : import_picocolors.default.yellow("  (no entry of the list, and left alone)");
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
function describeSteps(config) {
  const lines = ["generate", "format", "verify"].flatMap(
    (phase) => config[phase].map(({ name, run = "", java }) => {
      const action = java ? `the built-in Java generator, which writes ${java.package} into ${java.output}` : oneLine(run);
      return `  ${import_picocolors.default.dim(`${phase}:`)} ${name ? `${oneLine(name)}: ` : ""}${action}`;
    })
  );
  return [import_picocolors.default.bold(lines.length > 0 ? "An upgrade runs these steps:" : "An upgrade runs no steps."), ...lines].join(
    "\n"
  );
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
