import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);
import {
  NO_UPDATE,
  combineUpdates
} from "./chunk-SBD33H4F.js";
import {
  addsOnlyEntry,
  checkRemovals,
  fromMarkdown,
  hasEntry,
  readChangelog,
  sectionIdentity,
  unifiedDiff,
  updateChangelog
} from "./chunk-4L2I3LXF.js";
import {
  Minors,
  listsIn,
  locate,
  movePins,
  newerPatches,
  pinFilesIn,
  readOwn,
  readPinned,
  runOf
} from "./chunk-HYO4DMKB.js";
import {
  DEFAULT_CONFIG,
  fillTemplate,
  listOf,
  withoutBrackets
} from "./chunk-BJ23A3JL.js";
import {
  digest
} from "./chunk-Z6RJMY5B.js";
import {
  ZodISODate,
  ZodISODateTime,
  ZodISODuration,
  ZodISOTime,
  _isoDate,
  _isoDateTime,
  _isoDuration,
  _isoTime,
  array,
  boolean,
  literal,
  number,
  object,
  record,
  string,
  tuple,
  url
} from "./chunk-PL3QAVEB.js";
import {
  asInput,
  execaSync,
  gitIn,
  listed,
  orNothing,
  redact,
  withEnvironment,
  withoutSecrets
} from "./chunk-URACKX3Q.js";
import {
  applyEdits,
  inTemporaryFolder,
  lineEndingOf,
  resolveInside
} from "./chunk-R2JLCIGH.js";
import {
  BODY_LIMIT,
  FULL_REPORT,
  MARKDOWN,
  UserError,
  acrossVersions,
  breaks,
  changesStructure,
  chooseUpstream,
  code,
  codeBlock,
  compareVersions,
  count,
  defuse,
  describeError,
  dueForRemoval,
  fateOf,
  figure,
  fit,
  hasCode,
  headline,
  ifAny,
  investigate,
  investigationBlocks,
  isBreaking,
  isNewer,
  isPatchUpgrade,
  isPrerelease,
  listingOf,
  loadModel,
  majorOf,
  messageOf,
  minorOf,
  nextMinor,
  ofType,
  oneLine,
  operationCells,
  operationNotes,
  operationRows,
  parseRequest,
  plain,
  prose,
  refuseDowngrade,
  releasedMinors,
  renderInvestigation,
  renderJson,
  replacementCell,
  replacementOf,
  require_parse,
  resolveRequest,
  riskCells,
  riskyRows,
  splitApiVersion,
  stableReleasesOf,
  tableHead,
  tableRow,
  transition,
  union,
  whatHappened,
  whereTheRestIs,
  withKeps
} from "./chunk-3DP2W6BD.js";
import {
  __commonJS,
  __export,
  __toESM
} from "./chunk-S7E3STRO.js";

// node_modules/semver/functions/valid.js
var require_valid = __commonJS({
  "node_modules/semver/functions/valid.js"(exports, module) {
    "use strict";
    var parse = require_parse();
    var valid2 = (version2, options) => {
      const v = parse(version2, options);
      return v ? v.version : null;
    };
    module.exports = valid2;
  }
});

// src/forge/dry-run.ts
var NOT_CREATED = 0;
function dryRunForge(log, real) {
  const show = async (what, text) => {
    if (real) await log.group(`Dry run: would ${what}`, async () => log.info(text));
  };
  const pretended = { number: NOT_CREATED, reference: "(to be opened)" };
  let opened;
  const behind = () => {
    if (real) return real;
    throw new Error("Asked for a pull request that was never listed.");
  };
  return {
    filesUrl: (branch) => real?.filesUrl(branch),
    compareUrl: async (branch, post) => real?.compareUrl(branch, post) ?? "pull-request.md",
    openIssues: async () => real?.openIssues() ?? [],
    async *closedIssues() {
      yield* real?.closedIssues() ?? [];
    },
    issue: async (number2) => number2 === NOT_CREATED ? void 0 : real?.issue(number2),
    pull: async (number2) => number2 === NOT_CREATED && opened || behind().pull(number2),
    pullWithConflicts: (number2) => behind().pullWithConflicts(number2),
    pullsOn: async (branch) => real?.pullsOn(branch) ?? [],
    comments: async (number2) => real && number2 !== NOT_CREATED ? real.comments(number2) : [],
    hasWriteAccess: async (login) => real?.hasWriteAccess(login) ?? false,
    tipOf: async (branch) => real?.tipOf(branch),
    fetchBranch: async (branch) => real?.fetchBranch(branch),
    base: async () => real?.base() ?? "",
    checkCanPropose: async () => {
    },
    async createIssue(post) {
      await show(`open the issue "${post.title}"`, post.body);
      return {
        ...post,
        ...pretended,
        state: "open",
        createdAt: "",
        isPull: false,
        isLocked: false,
        wasClosedByBot: false
      };
    },
    updateIssue: (_issue, { title: title2, body, state }) => show(`update the issue "${title2}"${state ? `, as ${state}` : ""}`, body),
    async createComment(number2, body) {
      await show(`comment on ${number2 === NOT_CREATED ? pretended.reference : `#${number2}`}`, body);
      return "investigation.md";
    },
    updateComment: (id, body) => show(`update the comment ${id}`, body),
    async push(branch, { commits }) {
      await show(`push to ${branch}`, commits.map(({ message }) => message.split("\n")[0]).join("\n"));
      return "";
    },
    async createPull(post, branch, isDraft2) {
      await show(`open the ${isDraft2 ? "draft " : ""}pull request "${post.title}"`, post.body);
      const reference = real ? pretended.reference : "[the pull request](pull-request.md)";
      const flags = { isDraft: isDraft2, isFromFork: false, hasConflicts: false };
      opened = {
        ...post,
        ...pretended,
        ...flags,
        reference,
        id: "",
        branch,
        head: "",
        base: "",
        labels: [],
        state: "open"
      };
      return opened;
    },
    updatePull: (_pull, { title: title2, body, state }) => show(`${state ? "close" : "update"} the pull request "${title2}"`, body),
    setDraft: (pull, isDraft2) => show(`mark ${pull.reference} as ${isDraft2 ? "a draft" : "ready"}`, pull.title),
    addLabels: (pull, labels) => show(`label ${pull.reference}`, labels.join(", ")),
    acknowledge: async () => {
    },
    setStatus: (_commit, { name, description }) => show(`set the status ${name}`, description)
  };
}

// src/git/working-tree.ts
var { existsSync, readFileSync, realpathSync } = require("node:fs");
import path from "node:path";
var WorkingTree = class _WorkingTree {
  constructor(root, git, head, objects, privateFolder, options) {
    this.root = root;
    this.git = git;
    this.head = head;
    this.objects = objects;
    this.privateFolder = privateFolder;
    this.options = options;
  }
  root;
  git;
  head;
  objects;
  privateFolder;
  options;
  static async open(root, options = {}) {
    const git = gitIn(root, options);
    try {
      const found = await git(["rev-parse", "--git-path", "objects", "--git-path", "kube-model-bot", "HEAD"]);
      const [objects = "", own = "", head = ""] = found.split("\n");
      return new _WorkingTree(root, git, head, path.resolve(root, objects), path.resolve(root, own), options);
    } catch (error) {
      throw new UserError(`"${root}" must be a git repository with at least one commit. ${messageOf(error)}`);
    }
  }
  /** Git in another folder of the checkout. Whoever vouches for the checkout vouches for its submodules too. */
  gitAt(folder) {
    const { config = [] } = this.options;
    const trusted = config.filter(([key]) => key === "safe.directory").map(([key]) => [key, folder]);
    return gitIn(folder, { ...this.options, config: [...config, ...trusted] });
  }
  /** An existing file's content as it is committed, also behind a link or in a submodule. Undefined if it is in no commit. */
  committedContent(file) {
    const real = realpathSync(path.join(this.root, file));
    let top = path.dirname(real);
    while (!existsSync(path.join(top, ".git")) && top !== path.dirname(top)) top = path.dirname(top);
    const name = path.relative(top, real).replaceAll(path.sep, "/");
    return inTemporaryFolder(async (folder) => {
      const outputFile = path.join(folder, "committed");
      const found = await orNothing(this.gitAt(top)(["cat-file", "--filters", `HEAD:${name}`], { outputFile }));
      return found === void 0 ? void 0 : readFileSync(outputFile);
    });
  }
  /** Tracked files that differ from HEAD, whether staged or not. */
  async modifiedFiles() {
    const diff = (...flags) => listed(this.git, ["diff", "--name-only", "--relative", "--ignore-submodules", ...flags]);
    return [.../* @__PURE__ */ new Set([...await diff(), ...await diff("--cached")])];
  }
};

// src/report/report-folder.ts
var { mkdirSync, writeFileSync } = require("node:fs");
import path2 from "node:path";
var MARKERS = /^<!-- kube-model-bot:.* -->\s*/gm;
var ReportFolder = class {
  constructor(folder) {
    this.folder = folder;
    mkdirSync(folder, { recursive: true });
  }
  folder;
  writePost(file, { title: title2, body }) {
    this.write(file, `# ${title2}

${body.replace(MARKERS, "")}`);
  }
  writeInvestigation(found) {
    this.write("investigation.md", investigationText(found, { limit: BODY_LIMIT - 1, seeAlso: whereTheRestIs() }));
    this.write(FULL_REPORT, investigationText(found));
    this.write("report.json", renderJson(found.investigation));
  }
  write(file, text) {
    writeFileSync(path2.join(this.folder, file), `${text.trimEnd()}
`);
  }
};
function investigationText({ investigation, client }, budget) {
  const preview2 = isPrerelease(investigation.to.version);
  return renderInvestigation(investigation, { preview: preview2, java: client?.javaNames, budget });
}

// src/clients/fabric8/editor.ts
function fabric8Editor(settings) {
  return {
    tasks: settings.dsl ? [{ id: "dsl", title: "Update the client DSL" }] : [],
    // Loaded only now, since that starts the Java parser.
    inspect: async (root, investigation) => (await import("./client-XDBMMLYQ.js")).inspectClient(root, settings, investigation)
  };
}

// src/upstreams/generated.ts
import { mkdir } from "node:fs/promises";
import path4 from "node:path";
var { isDeepStrictEqual } = require("node:util");

// src/upstreams/schema-files.ts
import { isUtf8 } from "node:buffer";
var { readdirSync, readFileSync: readFileSync2, statSync } = require("node:fs");
import path3 from "node:path";
var SCHEMA_FILE = /\.(?:json|ya?ml)$/i;
function isFolder(location) {
  return statSync(location, { throwIfNoEntry: false })?.isDirectory() ?? false;
}
function commonFolder(locations) {
  const folders = locations.map((location) => isFolder(location) ? location : path3.dirname(location));
  let [common = ""] = folders;
  while (!folders.every((folder) => path3.join(folder, "/").startsWith(path3.join(common, "/"))))
    common = path3.dirname(common);
  return common;
}
function textsAt(locations) {
  const base = commonFolder(locations);
  const files = locations.flatMap(
    (location) => isFolder(location) ? filesIn(location).map((file) => path3.join(location, file)) : location
  );
  return new Map(
    files.flatMap((file) => {
      const bytes = readFileSync2(file);
      return SCHEMA_FILE.test(file) || isUtf8(bytes) ? [[path3.relative(base, file).replaceAll(path3.sep, "/"), bytes.toString()]] : [];
    })
  );
}
function filesIn(folder) {
  return readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !name.startsWith(".")).flatMap((entry) => {
    if (entry.isDirectory()) return filesIn(path3.join(folder, entry.name)).map((file) => `${entry.name}/${file}`);
    return statSync(path3.join(folder, entry.name), { throwIfNoEntry: false })?.isFile() ? entry.name : [];
  });
}

// src/upstreams/generated.ts
var NO_BLOB = /^0+$/;
var GeneratedSchema = class {
  constructor(tree, paths) {
    this.tree = tree;
    this.paths = paths.map((place) => path4.posix.normalize(place.replaceAll("\\", "/")).replace(/\/$/, ""));
  }
  tree;
  paths;
  /** Fails if the committed schema cannot be read, which is better known before the steps run. */
  async check() {
    await this.read("", await this.blobsOf(this.tree.head), "before the steps");
  }
  /** Compares the schema before and after the steps. */
  async compare(from, to, { files, failed, onTopOf: onTopOf2 = this.tree.head }, severity) {
    const [committed, written] = [await this.blobsOf(this.tree.head), await this.blobsOf(onTopOf2, files)];
    const before = await this.read(from, committed, "before the steps");
    const named = this.paths.join(", ");
    const compared = (after, ...caveats) => {
      const found = investigate(before, after, severity);
      return { ...found, caveats: [...caveats, ...found.caveats] };
    };
    const unchanged = { ...before, version: to };
    const unknown = (cause) => ({ ...compared(unchanged, `A step failed and ${cause}.`), isUnknown: true });
    if (isDeepStrictEqual(committed, written))
      return failed ? unknown(`did not rewrite ${named}`) : compared(unchanged, `The steps left ${named} as it was.`);
    try {
      const after = await this.read(to, written, "after the steps");
      return failed ? compared(after, `A step failed, so ${named} may be incomplete.`) : compared(after);
    } catch (error) {
      if (failed && error instanceof UserError) return unknown(`left ${named} unreadable`);
      throw error;
    }
  }
  holds(file) {
    const isInFolder = (place) => (place === "." || file.startsWith(`${place}/`)) && SCHEMA_FILE.test(file);
    return !file.split("/").includes("..") && this.paths.some((place) => file === place || isInFolder(place));
  }
  async blobsOf(commit, changes = []) {
    const listing = await this.tree.git(["ls-tree", "-r", "-z", "--end-of-options", commit, ...this.paths]);
    const committed = [...listing.matchAll(/\d+ blob (\w+)\t([^\0]+)\0/g)];
    const blobs = new Map(committed.map(([, blob = "", file = ""]) => [file, blob]));
    for (const change of changes) blobs.set(change.path, change.blob);
    return new Map([...blobs].filter(([file, blob]) => this.holds(file) && !NO_BLOB.test(blob)));
  }
  async read(version2, blobs, when) {
    const has = (place) => [...blobs.keys()].some((file) => !path4.relative(place, file).startsWith(".."));
    const present = this.paths.filter(has);
    if (present.length === 0) {
      const advice = "It must be committed, since each upgrade is compared with it.";
      throw new UserError(
        `\`upstream.generated\`: git tracks no schema at ${this.paths.join(" or ")} ${when}. ${advice}`
      );
    }
    return inTemporaryFolder(async (folder) => {
      for (const [file, blob] of blobs) {
        const outputFile = path4.join(folder, file);
        await mkdir(path4.dirname(outputFile), { recursive: true });
        await this.tree.git(["cat-file", "blob", "--end-of-options", blob], { outputFile });
      }
      try {
        return await loadModel({ version: version2, specFile: present.map((place) => path4.join(folder, place)) });
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        throw new UserError(`\`upstream.generated\`, ${when}: ${messageOf(error).replaceAll(folder + path4.sep, "")}`);
      }
    });
  }
};

// src/stages/investigate.ts
var Investigator = class {
  constructor(workspace) {
    this.workspace = workspace;
  }
  workspace;
  done = /* @__PURE__ */ new Map();
  async compare(from, to) {
    const { upstream, config, log } = this.workspace;
    log.info(`Comparing the API of v${from} and v${to}.`);
    return investigate(await upstream.model(from), await upstream.model(to), config.severity);
  }
  /** The comparison, and the editor's look at the client. The first call must come before any file is changed. */
  async withClient(from, to) {
    const { tree, editor, upstream } = this.workspace;
    const key = `${from}..${to}`;
    const known = this.done.get(key);
    if (known) return known;
    const investigation = await withKeps(await this.compare(from, to), upstream);
    const client = await editor?.inspect(tree.root, investigation);
    const investigated2 = { investigation: client?.investigation ?? investigation, client };
    this.done.set(key, investigated2);
    return investigated2;
  }
  /** A schema that the steps write can be compared only once they have run. `withClient` then gives that comparison. */
  async afterSteps(from, to, written) {
    const { tree, upstream, config } = this.workspace;
    if (!upstream.generated) return (await this.withClient(from, to)).investigation;
    const investigation = await new GeneratedSchema(tree, upstream.generated).compare(
      from,
      to,
      await written(),
      config.severity
    );
    this.done.set(`${from}..${to}`, { investigation });
    return investigation;
  }
};

// src/setup.ts
function setUpWorkspace(checkout, config, source) {
  const workspace = {
    ...checkout,
    config,
    upstream: chooseUpstream(source, checkout.log, config.upstream),
    editor: config.dsl || config.maven ? fabric8Editor(config) : void 0
  };
  return {
    ...workspace,
    generator: async (...args) => (await import("./generate-47U4N6CH.js")).generateJava(...args),
    investigator: new Investigator(workspace)
  };
}

// node_modules/zod/v4/classic/iso.js
var iso_exports = {};
__export(iso_exports, {
  ZodISODate: () => ZodISODate,
  ZodISODateTime: () => ZodISODateTime,
  ZodISODuration: () => ZodISODuration,
  ZodISOTime: () => ZodISOTime,
  date: () => date,
  datetime: () => datetime,
  duration: () => duration,
  time: () => time
});
function datetime(params) {
  return _isoDateTime(ZodISODateTime, params);
}
function date(params) {
  return _isoDate(ZodISODate, params);
}
function time(params) {
  return _isoTime(ZodISOTime, params);
}
function duration(params) {
  return _isoDuration(ZodISODuration, params);
}

// src/forge/forge.ts
var PullRefused = class extends UserError {
};
function isOpen(issue) {
  return issue.state === "open" || issue.state === "reopened";
}
async function firstTrusted(forge, items) {
  const evident = items.find(({ author }) => author?.isBot || author?.isMember);
  if (evident) return evident;
  for (const item of items) if (item.author && await forge.hasWriteAccess(item.author.login)) return item;
  return void 0;
}

// src/decide/observed.ts
function trackable(issue) {
  return issue?.state === "duplicate" ? void 0 : issue;
}
var Lookup = class {
  constructor(observed) {
    this.observed = observed;
  }
  observed;
  unanswered;
  get(ask, about2) {
    const answers = this.observed[ask];
    if (!answers.has(about2)) this.unanswered ??= { ask, about: about2 };
    return answers.get(about2);
  }
  openIssues() {
    return [...this.observed.issue.values()].filter((issue) => issue !== void 0).filter(isOpen);
  }
  /** Newest first. */
  openPulls() {
    const pulls = [...this.observed.pull.values()].filter((pull) => pull !== void 0);
    return pulls.filter(({ state }) => state === "open").sort((a, b) => b.number - a.number);
  }
};

// src/syntax/markdown-outline.ts
var UNUSED = ["attention", "labelStartImage", "labelStartLink", "labelEnd", "thematicBreak"];
var BOX = /\[([ xX])\][ \t]+(.*)/y;
function outlineOf(markdown) {
  const skipped = markdown.startsWith("\uFEFF") ? 1 : 0;
  const spanOf = ({ position }) => ({
    start: (position?.start.offset ?? 0) + skipped,
    end: (position?.end.offset ?? 0) + skipped
  });
  const { children: blocks } = fromMarkdown(markdown, { extensions: [{ disable: { null: UNUSED } }] });
  const nodes = [...blocks];
  for (const node of nodes) for (const child of node.children ?? []) nodes.push(child);
  const all = (...types) => nodes.filter(({ type }) => types.includes(type));
  const tasks = all("listItem").flatMap(({ children: [first] = [] }) => {
    if (first?.type !== "paragraph") return [];
    BOX.lastIndex = spanOf(first).start;
    const box = BOX.exec(markdown);
    return box ? [{ offset: box.index + 1, isTicked: box[1] !== " ", text: box[2]?.trimEnd() ?? "" }] : [];
  });
  return {
    blocks: blocks.map((block) => ({ ...spanOf(block), isCode: block.type === "code" })),
    tasks: tasks.sort((a, b) => a.offset - b.offset),
    code: all("code", "inlineCode").map(spanOf),
    comments: all("html").map(spanOf).filter(({ start, end }) => markdown.slice(start, end).includes("<!--")),
    quotes: all("blockquote").map(spanOf)
  };
}
function within(spans) {
  const covered = new Uint8Array(spans.reduce((length, { end }) => Math.max(length, end), 0));
  for (const { start, end } of spans) covered.fill(1, start, end);
  return (offset) => covered[offset] === 1;
}

// src/report/findings.ts
function findingText({ text, file, line }, filesUrl) {
  if (!file) return prose(text);
  if (!filesUrl) return `${prose(text)} (${code(line ? `${file}:${line}` : file)})`;
  const name = file.slice(file.lastIndexOf("/") + 1);
  const address = file.split("/").map(encodeURIComponent).join("/");
  return `${prose(text)} ([${code(line ? `${name}:${line}` : name)}](<${filesUrl}/${address}${line ? `#L${line}` : ""}>))`;
}

// src/report/issue.ts
var LONGEST_LIST = 30;
var INVESTIGATE = { id: "investigate", title: "Investigate the type changes" };
var MODEL = { id: "model", title: "Update the model" };
var NEXT = { id: "next", title: "Open the next release's issue" };
function sectionsOf(tasks) {
  const boxes2 = [INVESTIGATE, MODEL, ...tasks].map(({ id }) => id);
  return ["status", "waiting", "links", "tasks", ...boxes2, "followUps", NEXT.id, "olderGaps", "due"];
}
function boxes(tasks, isDone = false, remark) {
  return Object.fromEntries(
    tasks.map(({ id, title: title2 }) => [id, [`- [${isDone ? "x" : " "}] ${title2}${remark ? `: ${remark}` : ""}`]])
  );
}
function openTasks(tasks) {
  return { tasks: ["### Subtasks"], ...boxes([INVESTIGATE, NEXT]), ...notProposed(tasks) };
}
function notProposed(tasks) {
  return { ...boxes([MODEL]), ...boxes(tasks), followUps: [], olderGaps: [] };
}
function hasOpenTasks(body) {
  return outlineOf(body).tasks.some(({ isTicked: isTicked2, text }) => !isTicked2 && !text.startsWith("~~"));
}
function aboutRelease(upstream, release) {
  const { minor, isReleased, day, announcement } = release;
  const name = `${plain(upstream)} **v${minor}**${announcement?.codeName ? `, ${plain(announcement.codeName)},` : ""}`;
  const released = day ? `was released on ${day}` : "has been released";
  const upcoming = day ? `is scheduled for ${day}` : "has no release date yet";
  const addresses = Object.entries({ ...release.links, ...announcement && { Announcement: announcement.url } });
  const links = addresses.map(([label, url2]) => `[${label}](${url2})`);
  return { status: [`${name} ${isReleased ? released : upcoming}.`], links: [links.join(" \xB7 ")] };
}
function waitingFor(upgrade) {
  if (!upgrade) return { waiting: [] };
  const ahead = `v${upgrade.minor}${upgrade.issue ? ` (#${upgrade.issue})` : ""}`;
  return { waiting: [`This waits for the upgrade to ${ahead}: one pull request is open at a time.`] };
}
function investigated(version2, url2, isPreview) {
  return boxes([INVESTIGATE], !isPreview, `[${isPreview ? "preview" : "report"} for v${version2}](${url2})`);
}
function nextIssueOpened(reference) {
  return boxes([NEXT], true, reference);
}
function proposed(result, reference, tasks, filesUrl) {
  const { failed, editor, followUps, olderGaps } = result;
  const remark = editor?.changed || editor?.followUps.length ? reference : "no change was needed";
  const texts = (findings) => shortened(findings, reference, filesUrl);
  return {
    ...boxes([MODEL], !failed, failed ? `a step failed in ${reference}` : reference),
    ...editor ? boxes(tasks, !failed && editor.followUps.length === 0, remark) : boxes(tasks),
    followUps: texts(followUps).map((text) => `  - [ ] ${text}`),
    olderGaps: list("Gaps from before this release", texts(olderGaps))
  };
}
function linkToOpen(compareUrl) {
  return `[a pull request for you to open](${compareUrl})`;
}
function branchPushed(compareUrl) {
  return boxes([MODEL], false, linkToOpen(compareUrl));
}
function upgradedByPeople() {
  return { ...boxes([MODEL], true, "the pin has moved"), waiting: [] };
}
function passedOver() {
  return { waiting: ["The model has moved past this release."] };
}
function due(previous, minor) {
  const items = dueForRemoval(previous, minor).map((resource) => {
    const replacement = replacementOf(resource);
    const successor = replacement ? `, replaced by ${code(replacement)}` : "";
    return `${code(`${resource.apiVersion} ${resource.kind}`)}${successor}`;
  });
  return { due: list(`Due for removal in v${minor}`, items) };
}
function list(heading, items) {
  return items.length > 0 ? [`### ${heading}`, ...items.map((item) => `- ${item}`)] : [];
}
function shortened(findings, reference, filesUrl) {
  const items = findings.map((finding) => findingText(finding, filesUrl));
  const hidden = items.length - LONGEST_LIST;
  return hidden > 1 ? [...items.slice(0, LONGEST_LIST), `${hidden} more, listed in ${reference}`] : items;
}

// src/stages/values.ts
function tipBuiltOn({ takeover }) {
  return takeover?.isBuiltOn ? takeover.tip : void 0;
}
function namedVersion({ from, to, patches }) {
  return from === to && patches?.at(-1) || to;
}

// src/records/markers.ts
var MARKER = /<!-- kube-model-bot:v1 (\{[^<>\n]*\}) -->/g;
function renderMarker(record2) {
  const asEscape = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `<!-- kube-model-bot:v1 ${JSON.stringify(record2).replace(/[<>@#\u2028\u2029]|-(?=-)/g, asEscape)} -->`;
}
function readMarker(body, schema) {
  const json = findComment(body ?? "", MARKER)?.[1];
  try {
    return json ? schema.safeParse(JSON.parse(json)).data : void 0;
  } catch {
    return void 0;
  }
}
function splitAtMarker(body) {
  const match = findComment(body, MARKER);
  return match ? [body.slice(0, match.index), body.slice(match.index + match[0].length)] : [body, ""];
}
function withoutMarker(body) {
  const parts = splitAtMarker(body).map((part) => part.replace(/^[\r\n]+/, "").trimEnd());
  return parts.filter(Boolean).join(lineEndingOf(body).repeat(2));
}
function findComment(body, pattern) {
  const matches = [...body.matchAll(pattern)];
  const startingLines = matches.filter(({ index }) => index === 0 || body[index - 1] === "\n");
  if (matches.length <= 1 && startingLines.length === matches.length) return matches[0];
  const { code: code2, quotes } = outlineOf(body);
  const isShown = within([...code2, ...quotes]);
  return [...startingLines, ...matches].find(({ index }) => !isShown(index)) ?? startingLines[0];
}

// src/records/records.ts
var import_valid = __toESM(require_valid(), 1);
var version = string().refine(import_valid.default);
var span = object({ from: version, to: version });
var issueRecord = object({
  kind: literal("issue"),
  id: string(),
  minor: string().refine((minor) => (0, import_valid.default)(`${minor}.0`)),
  /** Its own number, from its first update on, by which a copy is told from the original. */
  number: number().optional(),
  /** The title that the bot gave it. An adopted issue has none. */
  title: string().optional(),
  day: iso_exports.date().optional(),
  announcement: object({ url: url(), codeName: string().optional() }).optional(),
  /** What the investigation comment compares. */
  investigated: span.optional(),
  /** The previous minor's patch that changes no structure. */
  quietPatch: span.optional(),
  /** The release from which the list of removals was read. */
  dueFrom: version.optional(),
  /** The tip of the branch whose pull request it asks a person to open. */
  offered: string().optional(),
  /** It was `force` that reopened it, not a person. */
  reopened: boolean().optional(),
  lines: record(string(), array(tuple([number(), string(), boolean()])))
});
var pullRecord = object({
  kind: literal("pull"),
  id: string(),
  from: version,
  to: version,
  /** A newer patch that changes no structure. */
  quietPatch: version.optional(),
  /** The patches that lists lacked when it was made. */
  patches: array(version).optional(),
  commit: string(),
  title: string(),
  issue: number().optional(),
  /** Whether the description says that it fixes the issue. */
  closes: boolean().optional(),
  codeName: string().optional(),
  /** The labels that the bot has added, so that one which a person took off stays off. */
  labels: array(string()).optional(),
  breaking: boolean(),
  /** Digests of the settings that shape the edits, and of the changelog's open section. */
  config: string(),
  changelog: string().optional(),
  failedAt: iso_exports.datetime().optional(),
  /** A person asked for this version. */
  requested: boolean().optional(),
  /** Set from the pull request's creation until its labels and the issue's ticks are in place. */
  unfinished: boolean().optional(),
  /** The bot closed it, so it was not declined. */
  withdrawn: boolean().optional()
});
var commentRecord = object({
  kind: literal("comment"),
  id: string(),
  topic: string()
});

// src/stages/posts/comments.ts
async function findComment2({ forge, config }, on, topic) {
  const onTopic = (await forge.comments(on)).filter(({ body }) => {
    const record2 = readMarker(body, commentRecord);
    return record2?.id === config.id && record2.topic === topic;
  });
  return firstTrusted(forge, onTopic);
}
async function keepComment(run, on, topic, text) {
  const existing = await findComment2(run, on, topic);
  const body = `${renderMarker({ kind: "comment", id: run.config.id, topic })}

${text}`;
  if (!existing) return run.forge.createComment(on, body);
  if (existing.body !== body) await run.forge.updateComment(existing.id, body);
  return existing.url;
}

// src/stages/posts/tracking-issues.ts
var { isDeepStrictEqual: isDeepStrictEqual2 } = require("node:util");

// src/report/issue-body.ts
var BOX2 = /^(\s*- )\[[ xX]\]/;
var LIST_ITEM = /^\s*[*+-] /;
var MASK = "\0";
function mergeIssueBody(body, written, wanted, order) {
  const lines = body === "" ? [] : maskedLines(body);
  const nowWritten = { ...written };
  for (const section of order) {
    const texts = wanted[section];
    if (!texts) continue;
    const before = written[section] ?? [];
    const isOneLine = texts.length === 1 && before.length === 1 && section !== "followUps";
    const earlier = (text) => before.find((entry) => isOneLine || isSameText(entry, text));
    for (const entry of before) if (!texts.some((text) => earlier(text) === entry)) removeIfUntouched(lines, entry);
    const entries = [];
    nowWritten[section] = entries;
    for (const text of new Set(texts)) {
      entries.push(put(lines, text, earlier(text), () => placeFor(section, order, lines, nowWritten)));
    }
  }
  const unmasked = lines.map((line) => line.startsWith(MASK) ? line.slice(1) : line);
  return { body: unmasked.join(lineEndingOf(body)), written: nowWritten };
}
function maskedLines(body) {
  if (!/```|~~~|<!--/.test(body)) return body.split(/\r?\n/);
  const { code: code2, comments } = outlineOf(body);
  const isVerbatim = within([...code2, ...comments]);
  return body.replace(/\n/g, (_, offset) => isVerbatim(offset) ? `
${MASK}` : "\n").split(/\r?\n/);
}
var unticked = (line) => line.replace(BOX2, "$1[ ]");
var isTicked = (line) => unticked(line) !== line;
var fingerprint = (line) => [line.length, digest(unticked(line)), isTicked(line)];
var isSameText = ([, expected2], line) => digest(unticked(line)) === expected2;
function locate2(lines, entry) {
  const [length] = entry;
  const exact = lines.findIndex((line) => isSameText(entry, line));
  return exact >= 0 ? exact : lines.findIndex((line) => line[length] === " " && isSameText(entry, line.slice(0, length)));
}
function placeFor(section, order, lines, written) {
  const linesOf = (sections) => sections.flatMap((name) => written[name] ?? []).map((entry) => locate2(lines, entry)).filter((index) => index >= 0);
  const above = linesOf(order.slice(0, order.indexOf(section) + 1)).at(-1);
  return above === void 0 ? linesOf(order)[0] ?? lines.length : above + 1;
}
function put(lines, text, old, place) {
  const index = old ? locate2(lines, old) : lines.findIndex((line2) => unticked(line2) === unticked(text));
  const line = lines[index];
  if (line === void 0) {
    if (!old || !isSameText(old, text)) insert(lines, place(), text);
    return fingerprint(text);
  }
  const [length, , botTicked] = old ?? fingerprint(unticked(text));
  const personsBox = isTicked(line) === botTicked ? void 0 : BOX2.exec(line)?.[0];
  lines[index] = (personsBox ? text.replace(BOX2, personsBox) : text) + line.slice(length);
  return [text.length, digest(unticked(text)), personsBox ? botTicked : isTicked(text)];
}
function removeIfUntouched(lines, entry) {
  const index = lines.findIndex((line) => isSameText(entry, line) && isTicked(line) === entry[2]);
  if (index < 0) return;
  const leavesGap = lines[index - 1] === "" && !lines[index + 1];
  lines.splice(leavesGap ? index - 1 : index, leavesGap ? 2 : 1);
}
function insert(lines, index, text) {
  const gapTo = (neighbour) => !neighbour || LIST_ITEM.test(neighbour) && LIST_ITEM.test(text) ? [] : [""];
  lines.splice(index, 0, ...gapTo(lines[index - 1]), text, ...gapTo(lines[index]));
}

// src/report/titles.ts
var TITLE_LIMIT = 256;
function issueTitle({ issue }, minor, codeName) {
  return title(issue ? issue.title : "", { version: `${minor}.0`, codeName });
}
function pullRequestTitle({ pullRequest }, isPatch, values) {
  return title(isPatch ? pullRequest.patchTitle : pullRequest.title, values);
}
function title(template, { codeName, ...values }) {
  const named = oneLine(fillTemplate(template, { ...values, codeName: codeName && defuse(codeName) }));
  return named.length <= TITLE_LIMIT ? named : oneLine(fillTemplate(template, values));
}

// src/decide/adoption.ts
var VERSION = /(?<![\w.])v?\.? ?(\d+\.\d+)(?:\.(?:\d+|x))?(?!\d)/i;
var ASIDE = /\s*[([:,"“–—-].*/su;
function minorInTitle(title2, template) {
  const [prefix = "", suffix] = template.replace("{codeName}", "").split(/v?\{(?:minor|version)\}/i);
  const version2 = VERSION.exec(title2);
  if (suffix === void 0 || !version2) return void 0;
  const [before, after] = [title2.slice(0, version2.index), title2.slice(version2.index + version2[0].length)];
  const endings = [after, after.replace(/\(.*\)|\[.*\]/g, ""), ...words(prefix) ? [after.replace(ASIDE, "")] : []];
  return words(before) === words(prefix) && endings.map(words).includes(words(suffix)) ? version2[1] : void 0;
}
function words(text) {
  return text.toLowerCase().replace(/\b(kubernetes|k8s|version|release)\b|[^\p{L}\d]/gu, "");
}

// src/stages/posts/find-issues.ts
function asTrackingIssue(issue, config) {
  const record2 = readMarker(issue.body, issueRecord);
  return { ...issue, record: record2 && !isCopied(record2, issue, config) ? record2 : void 0 };
}
function isCopied(record2, { number: number2, title: title2 }, config) {
  if (record2.number) return record2.number !== number2;
  const named = record2.id === config.id && title2 !== record2.title ? minorNamedBy(title2, config) : void 0;
  return named !== void 0 && named !== record2.minor;
}
function minorNamedBy(title2, { issue }) {
  return issue ? minorInTitle(title2, issue.title) : void 0;
}
var IssueFinder = class {
  constructor(forge, config) {
    this.forge = forge;
    this.config = config;
  }
  forge;
  config;
  closed = [];
  closedPages;
  /** By minor. */
  async amongOpen(open) {
    const found = /* @__PURE__ */ new Map();
    for (const minor of new Set(open.flatMap((item) => this.minorOf(item) ?? []))) {
      const issue = await this.pick(open, minor);
      if (issue) found.set(minor, issue);
    }
    return found;
  }
  /** Reads closed issues, newest first, until it has the minor's or is past the day `since`. */
  async amongClosed(minor, since = "") {
    this.closedPages ??= this.forge.closedIssues()[Symbol.asyncIterator]();
    for (; ; ) {
      const issue = await this.pick(this.closed, minor);
      const oldest = this.closed.at(-1);
      if (issue || oldest && oldest.createdAt < since) return issue;
      const page = await this.closedPages.next();
      if (page.done) return void 0;
      this.closed.push(...page.value);
    }
  }
  /** The issue that a pull request's marker points to, unless it has been deleted or moved. */
  async numbered(number2, minor) {
    const issue = await this.forge.issue(number2);
    return issue && this.pick([issue], minor);
  }
  async pick(items, minor) {
    const candidates2 = items.filter((item) => this.minorOf(item) === minor).sort((a, b) => a.number - b.number).map((item) => asTrackingIssue(item, this.config));
    const marked = candidates2.filter(({ record: record2, state }) => record2 && state !== "duplicate");
    return await firstTrusted(this.forge, marked) ?? firstTrusted(this.forge, candidates2);
  }
  minorOf(item) {
    if (item.isPull || !this.config.issue) return void 0;
    const { record: record2 } = asTrackingIssue(item, this.config);
    if (record2) return record2.id === this.config.id ? record2.minor : void 0;
    return minorNamedBy(item.title, this.config);
  }
};

// src/stages/posts/tracking-issues.ts
var TrackingIssues = class {
  constructor(run, issues) {
    this.run = run;
    this.issues = issues;
  }
  run;
  issues;
  get(minor) {
    return this.issues.get(minor);
  }
  /** Opens, adopts or updates the minor's issue. Writes nothing when it already says all that. */
  async revise(minor, revision) {
    const known = this.issues.get(minor);
    const { forge, config } = this.run;
    const create = () => forge.createIssue(revisedPost(void 0, minor, revision, this.run), config.issue ? config.issue.labels : []);
    const revised = asTrackingIssue(await (known ? this.update(known, minor, revision) : create()), config);
    this.issues.set(minor, revised);
    return revised;
  }
  async update(known, minor, revision) {
    const updateOf = (issue) => {
      const post = revisedPost(issue, minor, revision, this.run);
      const state = revision.state?.({ ...issue, ...post });
      if (!state) return post.title === issue.title && post.body === issue.body ? void 0 : post;
      const remember = { ...revision.remember, reopened: state === "reopened" || void 0 };
      return { ...revisedPost(issue, minor, { ...revision, remember }, this.run), state };
    };
    if (!updateOf(known)) return known;
    const current2 = asTrackingIssue(await this.run.forge.issue(known.number) ?? known, this.run.config);
    const update = updateOf(current2);
    if (update) await this.run.forge.updateIssue(current2, update);
    return { ...current2, ...update, state: update?.state ?? current2.state };
  }
};
function revisedPost(issue, minor, revision, run) {
  const { config, editor } = run;
  const tasks = editor?.tasks ?? [];
  const old = issue?.record;
  const lines = readMarker(issue?.body, issueRecord)?.lines ?? {};
  const record2 = { kind: "issue", id: config.id, minor, lines, ...old, ...revision.remember };
  const theirs = issue && issue.title !== old?.title ? issue.title : void 0;
  const title2 = theirs ?? issueTitle(config, minor, record2.announcement?.codeName);
  if (theirs === void 0) record2.title = title2;
  const gap = lineEndingOf(issue?.body ?? "").repeat(2);
  const visible = withoutMarker(issue?.body ?? "");
  const wanted = { ...old ? {} : openTasks(tasks), ...revision.sections };
  const merged = mergeIssueBody(visible, record2.lines, wanted, sectionsOf(tasks));
  const revised = issueRecord.parse({ ...record2, lines: merged.written });
  if (issue && merged.body === visible && isDeepStrictEqual2(readMarker(renderMarker(revised), issueRecord), old))
    return { title: title2, body: issue.body };
  return { title: title2, body: merged.body + gap + renderMarker({ ...revised, number: issue?.number || void 0 }) };
}

// src/stages/posts/announce.ts
var ROOM_FOR_MARKER = 200;
async function announceTarget(run, { version: version2, release, work }) {
  const { facts, issues } = run;
  const known = release && issues.get(release.minor);
  const isTracked = release && facts.hasIssues && known === trackable(known);
  const isNeeded = !run.upstream.generated && (work.do === "regenerate" || isTracked && !await hasInvestigation(run, known, version2));
  const found = isNeeded ? await report(run, facts.pinned, version2) : {};
  if (!isTracked) return found;
  const { sections, remember } = about(run, release);
  const issue = await issues.revise(release.minor, {
    sections: { ...sections, ...waitingFor(void 0) },
    remember,
    // An idle issue is swept up long before its release comes, and that was no person's decision.
    state: (revised) => !isOpen(revised) && (facts.force || revised.wasClosedByBot) ? "reopened" : void 0
  });
  return isNeeded ? { ...found, investigationUrl: await postInvestigation(run, issue, facts.pinned, version2) } : found;
}
async function announceGenerated(run, upgrade, regeneration) {
  const { from, to, trackingIssue } = upgrade;
  await run.investigator.afterSteps(from, to, async () => ({ ...regeneration, onTopOf: tipBuiltOn(upgrade) }));
  const found = await report(run, from, to);
  if (!trackingIssue) return { found, upgrade };
  const issues = new TrackingIssues(run, /* @__PURE__ */ new Map([[minorOf(to), trackingIssue]]));
  const investigationUrl = await postInvestigation({ ...run, issues }, trackingIssue, from, to);
  return { found, upgrade: { ...upgrade, investigationUrl, trackingIssue: issues.get(minorOf(to)) } };
}
async function hasInvestigation(run, issue, version2) {
  if (issue?.record?.investigated?.to !== version2) return false;
  return issue.isLocked || await findComment2(run, issue.number, "investigation") !== void 0;
}
async function announceNext(run, upcoming, target) {
  const { upstream, facts, issues } = run;
  const { minor, after, quietPatch } = upcoming;
  const known = issues.get(minor);
  const base = target?.release ? target.version : after;
  const previous = facts.minorAfter(base) === minor ? trackable(issues.get(minorOf(base))) : void 0;
  let revision = { remember: quietPatch && { quietPatch } };
  if (!known || isOpen(known)) {
    const release = await upstream.about(minor, facts.releases, known?.record);
    const ahead = release.isReleased && target ? { minor: minorOf(target.version), issue: previous?.number } : void 0;
    const [news, removals] = [about(run, release), await removalsDue(run, minor, base)];
    revision = {
      sections: { ...news.sections, ...waitingFor(ahead), ...removals.sections },
      remember: { ...news.remember, ...removals.remember, ...revision.remember }
    };
  }
  const issue = known && !isOpen(known) && !quietPatch ? known : await issues.revise(minor, revision);
  if (previous?.record) await issues.revise(minorOf(base), { sections: nextIssueOpened(issue.reference) });
  run.reports.writePost("next-issue.md", issue);
  return issue;
}
async function preview(run, upcoming, issue, soFar) {
  const { after, preview: version2 = "" } = upcoming;
  if (issue) await postInvestigation(run, issue, after, version2);
  if (soFar.investigated) return soFar;
  const explanation = issue ? `Posted a preview of v${version2} on the issue ${issue.reference}.` : `The preview of v${version2} is in this run's summary.`;
  return { result: "previewed", explanation, version: version2, issue: issue?.number, ...await report(run, after, version2) };
}
async function report({ investigator, reports }, from, to) {
  const found = await investigator.withClient(from, to);
  reports.writeInvestigation(found);
  return { investigated: { from, to }, breaking: isBreaking(found.investigation.changes) };
}
async function postInvestigation(run, issue, from, to) {
  const budget = { limit: BODY_LIMIT - ROOM_FOR_MARKER, seeAlso: whereTheRestIs(run.runUrl) };
  const text = investigationText(await run.investigator.withClient(from, to), budget);
  const url2 = await keepComment(run, issue.number, "investigation", text) ?? run.runUrl ?? "";
  const sections = investigated(to, url2, isPrerelease(to));
  await run.issues.revise(minorOf(to), { sections, remember: { investigated: { from, to } } });
  return url2;
}
function about({ upstream }, release) {
  const { day, announcement } = release;
  return { sections: aboutRelease(upstream.name, release), remember: { day, announcement } };
}
async function removalsDue({ issues, facts, upstream, log }, minor, base) {
  if (upstream.generated || issues.get(minor)?.record?.dueFrom || facts.minorAfter(base) !== minor) return {};
  try {
    return { sections: due(await upstream.model(base), minor), remember: { dueFrom: base } };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    log.warn(`Going on without the list of what v${minor} removes: ${messageOf(error)}`);
    return {};
  }
}

// src/decide/commands.ts
var COMMANDS = {
  refresh: "runs the upgrade again, on top of any commits of yours",
  recreate: "starts again from the base, after keeping your commits under another branch"
};
var COMMAND_PREFIX = "/kube-model-bot";
function parseCommand(comment) {
  const [prefix, word = ""] = comment.trim().toLowerCase().split(/\s+/, 2);
  if (prefix !== COMMAND_PREFIX) return void 0;
  return Object.hasOwn(COMMANDS, word) ? word : "unknown";
}
function commandList() {
  return Object.entries(COMMANDS).map(([name, effect]) => `- \`${COMMAND_PREFIX} ${name}\` ${effect}.`).join("\n");
}

// src/decide/decision.ts
function minorBranch(id, minor) {
  return `kube-model-bot/${id}/v${minor}`;
}
function isBranchOf(id, branch) {
  return branch.startsWith(minorBranch(id, ""));
}
function branchFor(id, from, to) {
  return minorBranch(id, minorOf(to)) + (isPatchUpgrade(from, to) ? "-patch" : "");
}

// src/stages/posts/commands.ts
async function acceptCommand(run, comment) {
  const { forge, config } = run;
  const nothing = (explanation) => ({ result: "unchanged", explanation });
  const name = parseCommand(comment.body);
  if (!name || !comment.pull) return nothing("The comment is no command on a pull request.");
  if (!await forge.hasWriteAccess(comment.author)) return nothing("Commands are for people with write access.");
  const pull = await forge.pull(comment.pull);
  if (pull.isFromFork || !isBranchOf(config.id, pull.branch))
    return nothing(`${pull.reference} is no upgrade of this model.`);
  const answered = async (explanation, text = explanation) => {
    await reply(run, { pull: pull.number, commentId: comment.id }, text);
    return { ...nothing(explanation), pull: pull.number };
  };
  if (name === "unknown") return answered("That is no command.", `The commands are:

${commandList()}`);
  if (pull.state !== "open")
    return answered(`This pull request is ${pull.state}. Run the workflow with \`force\` for a new one.`);
  if (!comment.isAcknowledged) await forge.acknowledge(comment.id);
  return { name, commentId: comment.id, branch: pull.branch, pull: pull.number };
}
async function reply(run, { pull, commentId }, text) {
  await keepComment(run, pull, `reply to ${commentId}`, text);
}
async function replyWithFailure(run, command) {
  const soFar = await findComment2(run, command.pull, `reply to ${command.commentId}`);
  const failure = `That did not work, and [the run's log](${run.runUrl}) says why. Comment again to retry.`;
  const earlier = withoutMarker(soFar?.body ?? "").split("That did not work")[0]?.trim();
  await reply(run, command, earlier ? `${earlier}

${failure}` : failure);
}

// src/decide/target.ts
function chooseVersion(facts, lookup) {
  const settled = [];
  for (const version2 of candidates(facts, lookup)) {
    const verdict = verdictOn(version2, facts, lookup);
    const isOverruled = facts.force && (verdict?.as === "declined" || facts.requested !== void 0);
    if (!verdict || isOverruled) return { version: version2, settled };
    settled.push(verdict);
  }
  return { settled };
}
function candidates(facts, lookup) {
  const { id, pinned, requested, command } = facts;
  if (requested) return movesPin(facts, requested) ? [requested] : [];
  const [minors, patch] = [minorUpgrades(facts), patchUpgrade(facts)];
  if (patch && minors.length === 0 && isQuietWithoutIssue(patch, facts, lookup)) return [];
  const versions = [...minors, ...patch ? [patch] : []];
  if (command) {
    const { record: record2 } = lookup.get("pull", command.branch) ?? {};
    const onBranch = versions.filter((version2) => branchFor(id, pinned, version2) === command.branch);
    return onBranch.map((version2) => record2?.requested ? record2.to : version2);
  }
  const isFor = (pull) => (version2) => branchFor(id, pinned, version2) === pull.branch && keepsItsTurn(pull, version2, facts);
  const inReview = lookup.openPulls().flatMap((pull) => versions.filter(isFor(pull)));
  return [.../* @__PURE__ */ new Set([...inReview, ...versions])];
}
function isQuietWithoutIssue(patch, { pinned, hasIssues, missingPatches: missingPatches2 }, lookup) {
  if (hasIssues || missingPatches2?.length || lookup.openPulls().length > 0) return false;
  return !lookup.get("structureChanged", `${pinned}..${patch}`);
}
function keepsItsTurn(pull, version2, { pinned, strategy }) {
  if (pull.record?.requested) return true;
  return !isPatchUpgrade(pinned, version2) && (strategy === "next" || pull.isTakenOver);
}
function verdictOn(version2, facts, lookup) {
  const { id, pinned } = facts;
  const isPatch = isPatchUpgrade(pinned, version2);
  const pull = lookup.get("pull", branchFor(id, pinned, version2));
  if (pull?.state === "open") return void 0;
  const isLaterPatch = isPatch && (isNewer(version2, pull?.record?.to ?? pinned) || patchSince(pull, facts) !== void 0);
  const isDeclined = pull?.state === "closed" && !pull.record?.withdrawn && !pull.wasClosedByBot;
  if (isDeclined && !(isLaterPatch && pull.record?.patches)) return { version: version2, as: "declined", pull: pull.number };
  if (pull?.state === "merged" && !isLaterPatch)
    return { version: pull.record?.to ?? version2, as: "merged", pull: pull.number };
  const issue = isPatch ? void 0 : lookup.get("issue", minorOf(version2));
  return issue?.state === "declined" && !issue.wasClosedByBot ? { version: version2, as: "declined" } : void 0;
}
function minorUpgrades({ pinned, releases, strategy }) {
  const versions = releasedMinors(releases).filter((minor) => isNewer(minor, pinned)).flatMap((minor) => stableReleasesOf(minor, releases).at(-1)?.version ?? []);
  return strategy === "latest" ? versions.reverse() : versions;
}
function patchUpgrade(facts) {
  const newest = stableReleasesOf(minorOf(facts.pinned), facts.releases).at(-1)?.version;
  return newest && isPatchUpgrade(facts.pinned, newest) && movesPin(facts, newest) ? newest : void 0;
}
function patchSince(pull, { missingPatches: missingPatches2 }) {
  return missingPatches2?.findLast((version2) => !pull?.record?.patches?.includes(version2));
}
function movesPin({ pinned, pinsOnlyMinor, missingPatches: missingPatches2 }, version2) {
  if (missingPatches2?.length && isPatchUpgrade(pinned, version2)) return !isNewer(pinned, version2);
  return isNewer(version2, pinned) && !(pinsOnlyMinor && minorOf(version2) === minorOf(pinned));
}

// src/decide/work.ts
var RETRY_AFTER_MS = 7 * 24 * 60 * 60 * 1e3;
function workFor(target, facts, lookup) {
  const { branch, pull } = target;
  const { command } = facts;
  if (command) {
    const tip = lookup.get("tip", branch);
    const isBuiltOn = command.name === "refresh";
    const takeover = tip && !mayOverwrite(tip, pull) ? { tip: tip.commit, isBuiltOn } : void 0;
    return { do: "regenerate", because: `\`${command.name}\` was asked for`, takeover };
  }
  const work = pull?.state === "open" ? workOnPull(pull, target, facts, lookup) : workOnBranch(target, facts, lookup);
  return work.do === "regenerate" && !mayOverwrite(lookup.get("tip", branch), pull) ? { do: "hold" } : work;
}
function inputsOf({ version: version2, release }, facts) {
  const { pinned, digests, missingPatches: missingPatches2, now } = facts;
  const inputs = [pinned, version2, digests, missingPatches2, release?.announcement?.codeName];
  const week = Math.floor(now.getTime() / RETRY_AFTER_MS);
  return { passed: digest(JSON.stringify(inputs)), failed: digest(JSON.stringify([inputs, week])) };
}
function workOnBranch(target, facts, lookup) {
  const tip = lookup.get("tip", target.branch);
  const { passed, failed } = inputsOf(target, facts);
  const isCurrent = tip?.inputs === passed || tip?.inputs === failed && facts.trigger === "schedule";
  if (!tip || !isCurrent || facts.force || wasMerged(tip, target.pull))
    return { do: "regenerate", because: `v${target.version} is out` };
  const issue = target.release && trackable(lookup.get("issue", target.release.minor));
  if (!facts.opensPulls && issue && issue.record?.offered !== tip.commit)
    return { do: "regenerate", because: "an earlier run did not finish" };
  return { do: facts.opensPulls ? "open" : "offer", tip, hasFailed: tip.inputs === failed };
}
function mayOverwrite(tip, pull) {
  return !tip || tip.result !== void 0 || wasMerged(tip, pull);
}
function wasMerged(tip, pull) {
  return pull?.state === "merged" && pull.head === tip.commit;
}
function workOnPull(pull, { version: version2, release }, facts, lookup) {
  const { record: record2 } = pull;
  if (pull.isTakenOver) return { do: "hold" };
  if (!record2) return { do: "regenerate", because: "a person has opened its pull request" };
  const because = reasonToRefresh(pull, record2, facts);
  if (because) return { do: "regenerate", because };
  if (release && record2.issue !== trackable(lookup.get("issue", minorOf(version2)))?.number)
    return { do: "regenerate", because: "it has another tracking issue" };
  const isNewPatch = isNewer(version2, record2.quietPatch ?? record2.to);
  if (isNewPatch && lookup.get("structureChanged", `${record2.to}..${version2}`))
    return { do: "regenerate", because: `v${version2} changes the API's structure` };
  const codeName = release?.announcement?.codeName;
  if (codeName && codeName !== record2.codeName) return { do: "regenerate", because: "the release has its name" };
  return { do: "wait", quietPatch: isNewPatch ? version2 : void 0 };
}
function reasonToRefresh(pull, record2, facts) {
  const { force, requested, pinned, digests, trigger, now } = facts;
  if (force) return "`force` is set";
  if (record2.unfinished || record2.commit !== pull.head) return "an earlier run did not finish";
  if (requested && requested !== record2.to) return `v${requested} was asked for`;
  if (pinned !== record2.from) return "the pin has moved";
  if (digests.config !== record2.config) return "the configuration has changed";
  if (pull.hasConflicts) return "the pull request has a conflict";
  if (digests.changelog !== record2.changelog) return "the changelog's section has been released";
  const patch = patchSince(pull, facts);
  if (patch) return `v${patch} is out`;
  if (!record2.failedAt) return void 0;
  const isRetryDue = trigger !== "schedule" || now.getTime() - Date.parse(record2.failedAt) >= RETRY_AFTER_MS;
  return isRetryDue ? "a step failed last time" : void 0;
}

// src/report/investigation/breaking.ts
function breakingBlocks({ changes }, java) {
  const style = { ...MARKDOWN, java };
  const resources = acrossVersions(ofType(changes, "resource-removed")).filter(breaks);
  const fields = riskyRows(changes).filter((row) => breaks(row) || row[0].type === "field-removed");
  const others = acrossVersions(
    ofType(changes, "scope-changed", "storage-changed", "default-changed", "validation-changed")
  ).filter(breaks);
  const rows = [
    ...resources.map((row) => riskCells(row, removalOf(row[0]), style)),
    ...others.map((row) => riskCells(row, valueChangeOf(row[0]), style)),
    ...operationRows(changes).filter(breaks).map((row) => operationCells(row, style)),
    ...fields.map((row) => riskCells(row, whatHappened(row[0], style), style))
  ];
  if (rows.length === 0) return ["No beta or GA API breaks, and no field is removed."];
  return [listingOf({ title: "Breaking changes", rows, rank: 100 })];
}
function removalOf(removal) {
  const instead = replacementCell(removal.replacement, removal.apiVersion ?? "", removal.name, MARKDOWN);
  return instead ? `${fateOf(removal)}; use ${instead}` : fateOf(removal);
}
function valueChangeOf(change) {
  return `${change.rule ?? change.type.replace("-changed", "")}: ${transition(change, MARKDOWN)}`;
}

// src/report/pull-request.ts
var FOLD_ABOVE = 12;
var NOTES = "The bot's edits:";
function isDraft({ failed, followUps }) {
  return failed || followUps.length > 0;
}
function mayClose(issueBody, hasFailed) {
  return !hasFailed && !hasOpenTasks(issueBody);
}
function withLinks(body, issue, investigationUrl) {
  const text = issue ? body.replace(issueReference(issue.number, !issue.closes), issueReference(issue.number, issue.closes)) : body;
  return investigationUrl ? text.replace(/(?<=\[Read the investigation\]\()[^)]*/, () => investigationUrl) : text;
}
function issueReference(issue, closes) {
  return `${closes ? "Fixes" : "Part of"} #${issue}.`;
}
function renderPullRequest(facts, budget) {
  const { investigation, client, result, filesUrl, investigationUrl } = facts;
  const java = client?.javaNames;
  const breaking = investigationUrl ? ["## Breaking changes and removed fields", ...breakingBlocks(investigation, java)] : [];
  const whole = investigationUrl ? [] : investigationBlocks(investigation, { java });
  const items = (findings, bullet) => findings.map((finding) => `${bullet} ${findingText(finding, filesUrl)}`);
  return fit(
    [
      introduction(facts),
      draftNotice(result),
      ...breaking,
      { head: "## Left for a person\n", rows: items(result.followUps, "- [ ]"), rank: 90 },
      ...suggestionBlocks(result),
      ...whole,
      "## What to review",
      facts.builtOn === void 0 ? "" : "The steps last ran on top of people's commits. The tables count only what that added.",
      commitGuide(result),
      { head: `${NOTES}
`, rows: [.../* @__PURE__ */ new Set([...notesIn(facts.builtOn), ...items(result.notes, "-")])], rank: 70 },
      result.editor ? operationNotes(investigation.changes, MARKDOWN) : "",
      folded(
        "Edited files",
        { head: "", rows: filesOf(result, "edits").map(({ path: path19 }) => `- ${code(path19)}`), rank: 20 },
        0
      ),
      folded("Gaps from before this release", { head: "", rows: items(result.olderGaps, "-"), rank: 10 }, 0),
      "## Changes by module",
      folded("Modules", moduleTable(result), FOLD_ABOVE),
      "## Steps",
      ...stepBlocks(result.steps),
      `To reproduce ${facts.builtOn === void 0 ? "this" : "the bot's first commits"}, run in a clean checkout:

\`\`\`sh
${facts.command}
\`\`\``,
      facts.takesCommands ? `With write access, you can comment:

${commandList()}` : "",
      facts.footer?.trim() ?? ""
    ],
    budget
  );
}
function notesIn(description = "") {
  const [, list2 = ""] = description.replaceAll("\r\n", "\n").split(`
${NOTES}

`);
  return list2.split("\n\n", 1).flatMap((block) => block.match(/^- .*/gm) ?? []);
}
function placeholderText(facts) {
  const { upstream, from, to, issue, footer } = facts;
  const moves = `Moves the model from ${plain(upstream)} v${from} to **v${to}**.${issue ? ` ${issueReference(issue, false)}` : ""}`;
  return [moves, "The bot fills in the rest on its next run.", footer?.trim()].filter(Boolean).join("\n\n");
}
function introduction({
  upstream,
  investigation,
  announcement,
  issue,
  investigationUrl,
  patches
}) {
  const { from, to } = investigation;
  if (patches && from.version === to.version)
    return `Moves the listed versions of ${plain(upstream)} to **v${patches.join("**, **v")}**. The model stays at v${to.version}.`;
  const name = announcement ? ` ([${plain(withoutBrackets(announcement.codeName ?? "announcement"))}](${announcement.url}))` : "";
  const reference = issue ? ` ${issueReference(issue.number, issue.closes)}` : "";
  const summary = investigationUrl ? `

${headline(investigation)} [Read the investigation](${investigationUrl}).` : "";
  return `Moves the model from ${plain(upstream)} v${from.version} to **v${to.version}**${name}.${reference}${summary}`;
}
function draftNotice({ steps, followUps }) {
  const failed = steps.find(({ failure }) => failure);
  if (failed)
    return `> [!CAUTION]
> The step ${code(failed.name)} failed, so this is a draft. The end of its log is under "Steps".`;
  if (followUps.length === 0) return "";
  return `> [!IMPORTANT]
> This is a draft, with ${count(followUps.length, "item")} left for a person.`;
}
function suggestionBlocks({ suggestions }) {
  if (!suggestions) return [];
  const rows = suggestions.split(/^(?=--- a\/)/m).map((diff) => codeBlock(diff.trimEnd(), "diff"));
  return [{ head: "## Suggested edits\n\nThese are not in the branch, and hold nothing back.\n", rows, rank: 60 }];
}
function filesOf({ files }, part) {
  return files.filter((file) => file.part === part);
}
function commitGuide(result) {
  const parts = [
    ["pin", "Pin and spec", "Check the version."],
    ["generated", "Generated code", "The steps wrote it. A skim will do."],
    ["edits", "Edits", "**Read these.**"]
  ];
  const rows = parts.filter(([part]) => filesOf(result, part).length > 0).map(([part, name, advice]) => tableRow([name, ...totals(filesOf(result, part)), advice]));
  return { head: tableHead(["Commit", "Files", "Lines", "Review"]), rows, rank: 80 };
}
function moduleTable({ files }) {
  const modules = [...new Set(files.map(({ module }) => module))].sort();
  const rows = modules.map(
    (name) => tableRow([name === "." ? "top level" : code(name), ...totals(files.filter(({ module }) => module === name))])
  );
  return { head: tableHead(["Module", "Files", "Lines"]), rows, rank: 30 };
}
function totals(files) {
  const sum = (key) => figure(files.reduce((total, file) => total + file[key], 0));
  return [figure(files.length), `+${sum("linesAdded")} \u2212${sum("linesDeleted")}`];
}
function stepBlocks(steps) {
  if (steps.length === 0) return ["No step is configured."];
  const results = { passed: "\u2705 passed", failed: "\u274C failed", skipped: "skipped" };
  const rows = steps.map(({ phase, name, status }) => tableRow([phase, code(name), results[status]]));
  const logs = steps.flatMap(
    ({ name, failure }) => failure ? [`${code(name)} ${prose(failure.cause)}. The end of its log:`, codeBlock(failure.log || "(no output)")] : []
  );
  return [{ head: tableHead(["Stage", "Step", "Result"]), rows, rank: 80 }, ...logs];
}
function folded(name, listing, above) {
  return listing.rows.length > above ? { ...listing, folded: `${name} (${listing.rows.length})` } : listing;
}
function upgradeCommand({ program, configFile, model, version: version2, issue }) {
  const config = configFile === DEFAULT_CONFIG ? [] : ["--config", quoted(configFile)];
  return [
    program,
    "upgrade",
    version2,
    ...config,
    ...model ? ["--model", model] : [],
    ...issue ? ["--issue", issue] : []
  ].join(" ");
}
function quoted(argument) {
  return /^[\w./-]+$/.test(argument) ? argument : `'${argument.replaceAll("'", "'\\''")}'`;
}

// src/stages/publish/push.ts
async function pushBranch(run, proposal, tip) {
  const { forge } = run;
  const { upgrade, open } = proposal;
  const { branch, takeover, command } = upgrade;
  const series = commitsFor(run, proposal);
  if (takeover?.isBuiltOn) {
    const isNew = series.commits.length > 0;
    const onTop = { ...series, parent: takeover.tip, sealed: void 0 };
    return { isNew, commit: isNew ? await forge.push(branch, onTop, takeover.tip) : takeover.tip };
  }
  const base = await forge.base();
  const hasNewBase = open !== void 0 && open.base !== base;
  const isSame = tip?.result === series.sealed?.result && (open || tip?.inputs === series.sealed?.inputs);
  const needsNewCommits = hasNewBase || command?.name === "recreate" || tip && wasMerged(tip, upgrade.pull);
  if (tip && isSame && !needsNewCommits) return { isNew: false, commit: tip.commit };
  const kept = takeover && command && await keepAside(run, command, takeover.tip);
  const commit = await forge.push(branch, series, tip?.commit);
  if (hasNewBase) await forge.updatePull(open, { title: open.title, body: open.body, base });
  return { isNew: true, commit, kept };
}
async function keepAside(run, command, tip) {
  const branch = `${command.branch}-before-${tip.slice(0, 7)}`;
  if ((await run.forge.tipOf(branch))?.commit !== tip)
    await run.forge.push(branch, { commits: [], parent: tip, signOff: false }, void 0);
  const sentence = `People's commits are kept in the branch \`${branch}\`.`;
  await reply(run, command, sentence);
  return sentence;
}
function commitsFor({ upstream, config }, { upgrade, regeneration, title: title2, isBreaking: isBreaking2 }) {
  const { files, failed } = regeneration;
  const release = `${upstream.name} v${namedVersion(upgrade)}`;
  const messages = [
    ["pin", `${title2}

Moves the pin to ${release}.`],
    ["generated", `Regenerate the model for ${release}

Written by the configured steps.`],
    ["edits", `Update hand-written files for ${release}

These edits are the ones to review.`]
  ];
  const commits = messages.map(([part, message]) => ({ message, changes: files.filter((file) => file.part === part) })).filter(({ changes }) => changes.length > 0);
  const { signOff } = config.pullRequest;
  const { author, sign } = config.commit;
  const edits = files.map(({ path: path19, mode, blob, previousBlob, part }) => [path19, mode, blob, previousBlob, part]);
  const result = digest(JSON.stringify([edits, title2, signOff, ...author || sign ? [author, sign] : []]));
  const inputs = failed ? upgrade.inputs.failed : upgrade.inputs.passed;
  return { commits, author, signOff, sealed: { result, inputs, isDraft: isDraft(regeneration), isBreaking: isBreaking2 } };
}
async function reportVerify({ forge, config, runUrl }, proposal, commit) {
  const { steps, failed } = proposal.regeneration;
  const record2 = proposal.open?.record;
  const isReported = record2?.commit === commit && record2.config === config.digest && !record2.unfinished && failed === Boolean(record2.failedAt);
  if (config.verify.length === 0 || isReported) return;
  const phase = steps.find(({ failure }) => failure)?.phase;
  const description = phase ? `A ${phase} step failed.` : "Every verify step passed.";
  await forge.setStatus(commit, { name: "kube-model-bot/verify", hasPassed: !failed, description, url: runUrl });
}
function refuseWorkflowFiles({ config, isLocal }, files) {
  const workflows = files.filter((file) => /^(\.\/)?\.github(\/workflows(\/|$)|$)/i.test(file));
  if (workflows.length === 0 || config.pullRequest.workflowFiles || isLocal) return;
  throw new UserError(
    `The upgrade changes ${workflows.join(", ")}, and GITHUB_TOKEN may not push workflow files. Keep the steps away from them, or pass a personal or App token with the right to change workflows as \`token\` and set \`pullRequest.workflowFiles: true\`.`
  );
}

// src/decide/decide.ts
function decide(facts, observed) {
  const lookup = new Lookup(observed);
  const { id, requested, pinned, trigger } = facts;
  const wantsPreview = requested && isPrerelease(requested) && requested !== pinned && trigger !== "command-line";
  const intent = wantsPreview ? decidePreview(requested, facts, lookup) : decideUpgrade(facts, lookup);
  const withdrawals = lookup.openPulls().flatMap((pull) => withdrawal(pull, facts, intent.target));
  const reached = lookup.openIssues().flatMap(({ record: record2 }) => record2 && !isNewer(record2.minor, pinned) ? record2.minor : []).map((minor) => ({ minor, wasMerged: lookup.get("pull", minorBranch(id, minor))?.state === "merged" }));
  return lookup.unanswered ?? { ...intent, withdrawals, reached };
}
function decideUpgrade(facts, lookup) {
  const { id, pinned, requested, trigger, hasIssues } = facts;
  const { version: version2, settled } = chooseVersion(facts, lookup);
  const isPatch = version2 !== void 0 && isPatchUpgrade(pinned, version2);
  const after = version2 && !isPatch ? version2 : pinned;
  const upcoming = hasIssues ? decideUpcoming(after, after === pinned ? settled : [], facts, lookup) : void 0;
  const otherwise = explainRest(pinned, settled);
  const rest = (quietPatch) => upcoming && trigger !== "command-line" ? { upcoming: { ...upcoming, quietPatch }, otherwise } : { otherwise };
  if (!version2) return rest();
  const branch = branchFor(id, pinned, version2);
  const newest = lookup.get("pull", branch);
  const pull = newest && isOvertaken(newest, facts) ? void 0 : newest;
  if (isPatch && !requested && pull?.state !== "open" && !facts.missingPatches?.length) {
    const known = upcoming && lookup.get("issue", upcoming.minor)?.record?.quietPatch;
    if (known?.from === pinned && known.to === version2) return rest();
    if (!lookup.get("structureChanged", `${pinned}..${version2}`)) return rest({ from: pinned, to: version2 });
  }
  if (!isPatch) lookup.get("issue", minorOf(version2));
  const target = { version: version2, branch, pull, release: isPatch ? void 0 : lookup.get("release", minorOf(version2)) };
  const work = workFor(target, facts, lookup);
  const proposed2 = work.do !== "regenerate" && pull?.state === "open" ? pull.record?.to : void 0;
  return { target: { ...target, version: proposed2 ?? version2, work }, upcoming, otherwise };
}
function decideUpcoming(after, settled, facts, lookup) {
  const { releases, trigger } = facts;
  const latest = [after, ...settled.map(({ version: version2 }) => version2)].sort(compareVersions).at(-1) ?? after;
  const isStillAhead = isPrerelease(latest) && latest === facts.pinned;
  const minor = isStillAhead ? minorOf(latest) : facts.minorAfter(latest);
  const issue = lookup.get("issue", minor);
  const isWorthAPreview = (version2) => trigger === "manual" || trigger === "schedule" && version2.includes("-rc");
  const candidate = releases.findLast(({ version: version2 }) => minorOf(version2) === minor && isWorthAPreview(version2))?.version;
  const isNews = candidate !== void 0 && isNewer(candidate, issue?.record?.investigated?.to ?? after);
  const isWanted = stableReleasesOf(minor, releases).length === 0 && (!issue || isOpen(issue));
  return { minor, after, preview: isNews && isWanted ? candidate : void 0 };
}
function decidePreview(version2, { pinned, force }, lookup) {
  const minor = minorOf(version2);
  const shown = lookup.get("issue", minor)?.record?.investigated;
  const isFinal = shown !== void 0 && !isPrerelease(shown.to);
  const isShown = shown?.from === pinned && shown.to === version2 && !force;
  const explanation = `The issue for v${minor} already has the investigation of v${shown?.to}.`;
  return {
    upcoming: isFinal ? void 0 : { minor, after: pinned, preview: isShown ? void 0 : version2 },
    otherwise: { result: "unchanged", explanation, version: version2 }
  };
}
function explainRest(pinned, [first]) {
  if (!first) return { result: "up-to-date", explanation: `The model is up to date at v${pinned}.` };
  const { version: version2, pull } = first;
  if (first.as === "merged") {
    const explanation2 = `The upgrade to v${version2} has been merged, though the pin here says ${pinned}. If it was reverted, run with \`force\` and that version to propose it again.`;
    return { result: "unchanged", explanation: explanation2, version: version2, pull };
  }
  const explanation = `The upgrade to v${version2} was declined. Run with \`force\` to propose it again.`;
  return { result: "declined", explanation, version: version2, pull };
}
function withdrawal(pull, facts, target) {
  if (isOvertaken(pull, facts)) return [{ pull, reason: `the model is already at v${facts.pinned}` }];
  if (pull.isTakenOver || facts.command || !target || target.branch === pull.branch) return [];
  return [{ pull, reason: `the upgrade to v${target.version} takes its place` }];
}
function isOvertaken({ state, isTakenOver, record: record2 }, { pinned, pinsOnlyMinor, missingPatches: missingPatches2 }) {
  if (state !== "open" || isTakenOver || !record2) return false;
  if (record2.patches && isPatchUpgrade(record2.from, record2.to) && minorOf(record2.to) === minorOf(pinned))
    return !missingPatches2?.length && (pinsOnlyMinor || !isNewer(record2.to, pinned));
  return !isNewer(isPatchUpgrade(record2.from, record2.to) ? record2.to : minorOf(record2.to), pinned);
}

// src/stages/posts/find-pulls.ts
async function openPulls(forge, id, open) {
  const found = /* @__PURE__ */ new Map();
  for (const item of open.filter(({ isPull, body }) => isPull && branchClaimedBy(body, id))) {
    if (!await firstTrusted(forge, [item])) continue;
    const pull = await forge.pullWithConflicts(item.number);
    if (isMarkedAsOwn(pull, id)) found.set(pull.branch, await examine(forge, pull, true));
  }
  return found;
}
async function newestPullOn(forge, id, branch) {
  for (const pull of await forge.pullsOn(branch)) {
    if (!await firstTrusted(forge, [pull])) continue;
    const found = await examine(forge, pull, isMarkedAsOwn(pull, id));
    if (found.state !== "closed" || found.record?.withdrawn) return found;
    return { ...found, wasClosedByBot: (await forge.issue(pull.number))?.wasClosedByBot };
  }
  return void 0;
}
async function rereadPull(forge, known) {
  const pull = await forge.pull(known.number);
  return { ...pull, isTakenOver: known.isTakenOver, record: readMarker(pull.body, pullRecord) };
}
async function examine(forge, pull, isMarked) {
  const record2 = isMarked ? readMarker(pull.body, pullRecord) : void 0;
  const isTakenOver = async () => {
    if (pull.state !== "open") return false;
    if (record2?.withdrawn) return true;
    return pull.head !== record2?.commit && (await forge.tipOf(pull.branch))?.result === void 0;
  };
  return { ...pull, record: record2, isTakenOver: await isTakenOver() };
}
function isMarkedAsOwn(pull, id) {
  return !pull.isFromFork && pull.branch === branchClaimedBy(pull.body, id);
}
function branchClaimedBy(body, id) {
  const record2 = readMarker(body, pullRecord);
  return record2?.id === id ? branchFor(id, record2.from, record2.to) : void 0;
}

// src/stages/plan/observe.ts
async function observeAndDecide(run, facts) {
  const { forge, config, upstream, investigator, log } = run;
  const issues = new IssueFinder(forge, config);
  const open = await forge.openIssues();
  const observed = {
    issue: await issues.amongOpen(open),
    pull: await openPulls(forge, config.id, open),
    tip: /* @__PURE__ */ new Map(),
    release: /* @__PURE__ */ new Map(),
    structureChanged: /* @__PURE__ */ new Map()
  };
  const lookUp = {
    async issue(minor) {
      if (!config.issue) return void 0;
      const number2 = issueNamedByPull(minor, observed);
      const named = number2 ? await issues.numbered(number2, minor) : void 0;
      return named ?? issues.amongClosed(minor, earliestIssueDay(minor, facts));
    },
    pull: (branch) => newestPullOn(forge, config.id, branch),
    tip: (branch) => forge.tipOf(branch),
    release: (minor) => upstream.about(minor, facts.releases, observed.issue.get(minor)?.record),
    async structureChanged(versions) {
      if (upstream.generated) return true;
      const [from = "", to = ""] = versions.split("..");
      const hasChanged = changesStructure((await investigator.compare(from, to)).changes);
      if (!hasChanged) log.info(`v${to} changes no structure. Name it to move the pin anyway.`);
      return hasChanged;
    }
  };
  const answer = async (ask, about2) => observed[ask].set(about2, await lookUp[ask](about2));
  for (; ; ) {
    const decision = decide(facts, observed);
    if (!("ask" in decision)) return { decision, observed };
    await answer(decision.ask, decision.about);
  }
}
function issueNamedByPull(minor, { pull: pulls }) {
  return [...pulls.values()].find((pull) => pull?.record?.issue && minorOf(pull.record.to) === minor)?.record?.issue;
}
function earliestIssueDay(minor, { releases }) {
  const previous = releasedMinors(releases).findLast((released) => isNewer(minor, released));
  return previous && stableReleasesOf(previous, releases)[0]?.date;
}

// src/report/pull-body.ts
import { createHash } from "node:crypto";
var END = "<!-- kube-model-bot:end -->";
var withDigests = object({ digests: string() });
var DIGEST_LENGTH = 5;
var OLD_ENDING = /^To reproduce this, run in a clean checkout:\s+```sh\r?\n.*\s+```/m;
function composePullBody(old, record2, render) {
  const [theirs, rest] = splitAtMarker(old);
  const before = theirs === old && old ? `${old.trimEnd()}

` : theirs;
  const end = findComment(rest, new RegExp(END, "g"))?.index;
  const part = rest.slice(0, end);
  const typed = typedInto(part, digestsIn(old), end !== void 0, () => render(BODY_LIMIT));
  const after = (typed && `

${typed}`) + (end === void 0 ? "" : rest.slice(end + END.length));
  const compose = (text2) => `${before}${markerOf(record2, digestsOf(text2).join(""))}

${text2}

${END}${after}`;
  const room = BODY_LIMIT - compose("").length;
  let text = render(room);
  if (compose(text).length > BODY_LIMIT) text = render(room - (digestsOf(text).length + 50) * DIGEST_LENGTH);
  return compose(withTicksOf(part, text));
}
function withRecord(body, record2) {
  return splitAtMarker(body).join(markerOf(record2, digestsIn(body)));
}
function markerOf(record2, digests) {
  const stored = { ...record2, digests };
  return renderMarker(stored);
}
function digestsIn(body) {
  return readMarker(body, withDigests)?.digests;
}
function typedInto(part, digests, hasEnd, render) {
  if (digests !== void 0) return withoutLines(part, digests.match(new RegExp(`.{${DIGEST_LENGTH}}`, "g")) ?? []);
  const ending = OLD_ENDING.exec(part);
  if (!ending && !hasEnd) return withoutLines(part, digestsOf(render()));
  const onMarkersLine = part.split("\n", 1).join("");
  const below = ending ? part.slice(ending.index + ending[0].length) : "";
  return `${onMarkersLine.trim()}

${below.trim()}`.trim();
}
function withoutLines(text, digests) {
  const known = new Set(digests);
  return outlineOf(text).blocks.map(({ start, end, isCode }) => {
    const block = text.slice(start, end);
    const lines = block.split("\n").filter((line) => line.trim());
    const theirs = lines.filter((line) => !known.has(digestOf(line)));
    const isTheirs = isCode ? theirs.length > 0 : theirs.length > lines.length / 2;
    return isTheirs ? block : theirs.join("\n").trimEnd();
  }).filter(Boolean).join("\n\n");
}
function digestsOf(text) {
  return [...new Set(text.split("\n").filter(Boolean).map(digestOf))];
}
function digestOf(line) {
  const stable = line.trim().replace(/^- \[[xX]\]/, "- [ ]").replace(/Part of(?= #\d)/, "Fixes").replace(/(?<=\[Read the investigation\]).*/, "");
  return createHash("sha256").update(stable).digest("base64").slice(0, DIGEST_LENGTH);
}
function withTicksOf(old, text) {
  const ticked = new Set(outlineOf(old).tasks.flatMap((task) => task.isTicked ? [task.text] : []));
  if (ticked.size === 0) return text;
  const characters = text.split("");
  for (const task of outlineOf(text).tasks) if (ticked.has(task.text)) characters[task.offset] = "x";
  return characters.join("");
}

// src/stages/posts/record.ts
function titleOf({ config }, upgrade, own) {
  const { from, to, release } = upgrade;
  const names = {
    version: namedVersion(upgrade),
    previousVersion: from,
    codeName: release?.announcement?.codeName,
    own
  };
  return pullRequestTitle(config, isPatchUpgrade(from, to), names);
}
function recordOf({ config }, upgrade, made) {
  const { from, to, patches, issue, release, digests, pull, wasRequested } = upgrade;
  const requested = pull?.state === "open" ? pull.record?.requested : wasRequested || void 0;
  const codeName = release?.announcement?.codeName;
  return { kind: "pull", id: config.id, from, to, patches, issue, codeName, requested, ...made, ...digests };
}

// src/stages/posts/branch-only.ts
function placeholderPost(run, upgrade, tip, title2 = plannedTitle(run, upgrade)) {
  const { from, to, issue } = upgrade;
  const record2 = {
    ...recordOf(run, upgrade, { commit: tip.commit, title: title2, breaking: tip.isBreaking === true }),
    unfinished: true
  };
  const text = placeholderText({ upstream: run.upstream.name, from, to, issue, footer: run.config.pullRequest.footer });
  return { title: title2, body: composePullBody("", record2, () => text), record: record2 };
}
async function openPlaceholder(run, upgrade, tip) {
  const { record: record2, ...post } = placeholderPost(run, upgrade, tip);
  try {
    return { ...await run.forge.createPull(post, upgrade.branch, tip.isDraft === true), record: record2, isTakenOver: false };
  } catch (error) {
    if (!(error instanceof PullRefused)) throw error;
    return { ...await offerLink(run, upgrade, tip), result: "failed", explanation: error.message };
  }
}
async function offerLink(run, upgrade, tip) {
  const { branch, release, trackingIssue } = upgrade;
  const compareUrl = await run.forge.compareUrl(branch, placeholderPost(run, upgrade, tip));
  if (release && trackingIssue && !trackingIssue.body.includes(`...${branch}?`))
    await run.issues.revise(release.minor, { sections: branchPushed(compareUrl) });
  const explanation = `The branch ${branch} waits for a person to open its pull request.`;
  return { result: "unchanged", explanation, breaking: tip.isBreaking, compareUrl };
}
function plannedTitle(run, upgrade) {
  const followed = { name: run.upstream.name, releases: upgrade.releases };
  return titleOf(run, upgrade, movePins(run.config, pinFilesIn(run.tree.root), upgrade.to, followed).own);
}

// src/stages/posts/review.ts
var RETRY_ADVICE = "It is tried again weekly, or now if you run the workflow by hand.";
async function hold(run, target, issue) {
  const { branch, pull } = target;
  const open = pull?.state === "open" ? pull : void 0;
  const on = open ?? issue;
  const stop = `People have taken over the branch \`${branch}\`, so the bot no longer pushes to it`;
  const explanation = open ? `${stop} unless it is asked to.` : `${stop}. To have it start afresh, delete the branch.`;
  const text = open ? `${explanation}

${commandList()}` : explanation;
  if (on) await keepComment(run, on.number, "held", text);
  if (open?.record) await touchUp(run, open, { issue });
  return { result: "held", explanation, pull: open?.number };
}
async function leaveInReview(run, { pull, work }, issue, investigationUrl) {
  const quietPatch = work.do === "wait" ? work.quietPatch : void 0;
  if (pull) await touchUp(run, pull, { issue, investigationUrl, quietPatch });
  const day = pull?.record?.failedAt?.slice(0, 10);
  if (day) run.log.warn(`A step failed for #${pull?.number} on ${day}. ${RETRY_ADVICE}`);
  const explanation = `The pull request #${pull?.number} is waiting for review.`;
  return { result: "unchanged", explanation, pull: pull?.number };
}
async function addNewLabels({ forge, config }, pull, added = []) {
  const { labels } = config.pullRequest;
  const missing = labels.filter((label) => !added.includes(label) && !pull.labels.includes(label));
  if (missing.length > 0) await forge.addLabels(pull, missing);
  return ifAny(union(added, labels));
}
async function touchUp(run, pull, { issue, investigationUrl, quietPatch }) {
  const labels = await addNewLabels(run, pull, pull.record?.labels);
  const revised = ({ body, record: record2 }) => {
    if (!record2) return body;
    const closes = issue ? mayClose(issue.body, record2.failedAt !== void 0) : record2.closes;
    const text = withLinks(body, issue && { number: issue.number, closes: closes === true }, investigationUrl);
    const news = { closes, labels, quietPatch: quietPatch ?? record2.quietPatch };
    const isSame = closes === record2.closes && !quietPatch && labels?.join() === record2.labels?.join();
    return isSame && !investigationUrl ? body : withRecord(text, { ...record2, ...news });
  };
  if (revised(pull) === pull.body) return;
  const current2 = await rereadPull(run.forge, pull);
  await run.forge.updatePull(current2, { title: current2.title, body: revised(current2) });
}

// src/stages/plan/target.ts
async function actOnTarget(run, target, request, announced = {}) {
  const { version: version2, branch, pull, work } = target;
  const { investigationUrl, ...found } = announced;
  const upgrade = upgradeTo(target, run, request, investigationUrl);
  const breaking = pull?.state === "open" ? pull.record?.breaking : void 0;
  const done = (verdict) => ({
    verdict: { breaking, ...verdict, ...found, version: version2, branch, issue: upgrade.issue }
  });
  switch (work.do) {
    case "hold":
      return done(await hold(run, target, upgrade.trackingIssue));
    case "wait":
      return done(await leaveInReview(run, target, upgrade.trackingIssue, investigationUrl));
    case "offer":
      if (work.hasFailed) run.log.warn(`A step failed for ${branch}. ${RETRY_ADVICE}`);
      return done(await offerLink(run, upgrade, work.tip));
    case "open": {
      const opened = await openPlaceholder(run, upgrade, work.tip);
      if ("result" in opened) return done(opened);
      const because = "its pull request needs a description";
      const next = { ...target, pull: opened, work: { do: "regenerate", because } };
      return actOnTarget(run, next, request, await announceTarget(run, next));
    }
    case "regenerate": {
      if (work.takeover) await run.forge.fetchBranch(branch);
      const explanation = `Regenerating the model, as ${work.because}.`;
      run.log.info(explanation);
      return { ...done({ result: "unchanged", explanation }), upgrade: { ...upgrade, takeover: work.takeover } };
    }
  }
}
function upgradeTo(target, { facts, issues }, request, investigationUrl) {
  const { version: version2, branch, release, pull } = target;
  const trackingIssue = release && trackable(issues.get(release.minor));
  return {
    from: facts.pinned,
    to: version2,
    branch,
    release,
    pull,
    releases: facts.releases,
    patches: ifAny(facts.missingPatches ?? []),
    trackingIssue,
    issue: request.issue ?? (trackingIssue?.number || void 0),
    investigationUrl,
    wasRequested: facts.requested !== void 0,
    command: facts.command,
    digests: facts.digests,
    inputs: inputsOf(target, facts)
  };
}

// src/stages/plan/tidy.ts
async function tidy(run, { withdrawals, reached }) {
  for (const withdrawal2 of withdrawals) await withdraw(run, withdrawal2);
  for (const { minor, wasMerged: wasMerged2 } of reached) await finish(run, minor, wasMerged2);
}
async function withdraw(run, { pull, reason }) {
  const { forge, editor, issues, log } = run;
  const current2 = await rereadPull(forge, pull);
  const { record: record2 } = current2;
  if (!record2 || current2.state !== "open") return;
  log.info(`Closing #${pull.number}: ${reason}.`);
  const minor = minorOf(record2.to);
  if (record2.issue && issues.get(minor)?.number === record2.issue)
    await issues.revise(minor, { sections: notProposed(editor?.tasks ?? []) });
  await keepComment(run, pull.number, "withdrawn", `Closing this, as ${reason}.`);
  const body = withRecord(current2.body, { ...record2, withdrawn: true });
  await forge.updatePull(current2, { title: current2.title, body, state: "closed" });
}
async function finish({ editor, issues, facts }, minor, wasMerged2) {
  const record2 = issues.get(minor)?.record;
  const isTicked2 = record2?.lines.model?.some(([, , ticked]) => ticked);
  const isPassedOver = !wasMerged2 && minor !== minorOf(facts.pinned);
  const undone = wasMerged2 ? {} : notProposed(editor?.tasks ?? []);
  const news = isPassedOver ? passedOver() : upgradedByPeople();
  const state = ({ state: state2, body }) => {
    if (state2 !== "open" && !(state2 === "reopened" && record2?.reopened)) return void 0;
    if (!hasOpenTasks(body)) return "closed";
    return isPassedOver && record2?.title ? "declined" : void 0;
  };
  await issues.revise(minor, { sections: wasMerged2 && isTicked2 ? {} : { ...undone, ...news }, state });
}

// src/checkout/half-finished.ts
var { appendFileSync, existsSync: existsSync2, mkdirSync: mkdirSync2, readFileSync: readFileSync3, rmSync } = require("node:fs");
import path5 from "node:path";
async function trustedPin(tree, { read, pinIn }, localModel) {
  const contents = /* @__PURE__ */ new Map();
  const here = pinIn((file) => contents.set(file, read(file)).get(file));
  if (localModel !== void 0 && hasFinished(tree, localModel, here)) return here;
  const edited = [];
  for (const [file, content] of contents) {
    const committed2 = content && await tree.committedContent(file);
    if (!committed2 || committed2.equals(content)) continue;
    contents.set(file, committed2);
    edited.push(`"${file}"`);
  }
  const committed = orUnreadable(() => pinIn((file) => contents.get(file)));
  if (committed === void 0 || committed === here) return here;
  throw new UserError(
    `The pin reads ${here}, but that is not committed: the last commit has ${committed}. Either an upgrade stopped halfway, or something else changed ${edited.join(", ")}. To start again, set the changes aside with \`git stash --include-untracked\`. To keep them, finish the upgrade and commit it.`
  );
}
function noteFinished(tree, model, version2) {
  mkdirSync2(tree.privateFolder, { recursive: true });
  appendFileSync(noteOf(tree), `${tree.head} ${model} ${version2}.
`);
}
function forgetFinished(tree) {
  rmSync(noteOf(tree), { force: true });
}
function hasFinished(tree, model, pin) {
  return existsSync2(noteOf(tree)) && readFileSync3(noteOf(tree), "utf8").includes(`${tree.head} ${model} ${pin}.`);
}
function noteOf(tree) {
  return path5.join(tree.privateFolder, "finished");
}
function orUnreadable(read) {
  try {
    return read();
  } catch (error) {
    if (error instanceof UserError) return void 0;
    throw error;
  }
}

// src/checkout/uncommitted.ts
var { existsSync: existsSync5, readdirSync: readdirSync4, realpathSync: realpathSync3, renameSync: renameSync3, rmSync: rmSync4 } = require("node:fs");
import path13 from "node:path";

// src/signals.ts
var SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];
var current;
async function postponingSignals(work) {
  if (current) {
    current.throwIfAborted();
    return work(current);
  }
  const controller = new AbortController();
  let received;
  const postpone = (signal) => {
    received ??= signal;
    controller.abort(new UserError(`Interrupted by ${signal}.`));
  };
  current = controller.signal;
  for (const signal of SIGNALS) process.on(signal, postpone);
  try {
    return await work(controller.signal);
  } finally {
    for (let turn = 0; turn < 2; turn++) await new Promise(setImmediate);
    current = void 0;
    for (const signal of SIGNALS) process.off(signal, postpone);
    if (received) process.kill(process.pid, received);
  }
}

// src/checkout/baseline.ts
var { cpSync, existsSync: existsSync3, lstatSync: lstatSync3, mkdtempSync, readdirSync: readdirSync3, writeFileSync: writeFileSync2 } = require("node:fs");
import path8 from "node:path";

// src/checkout/copies.ts
import * as fs from "node:fs";
import path6 from "node:path";
var Copies = class {
  constructor(checkout, folder) {
    this.checkout = checkout;
    this.folder = folder;
  }
  checkout;
  folder;
  /** Copies a file, a link, or a folder with all that is in it. */
  add(entry) {
    for (const file of filesIn2(this.checkout, entry)) copy(this.originalOf(file), this.copyOf(file));
  }
  copyOf(file) {
    return path6.join(this.folder, file);
  }
  /** Undefined for a file of which there is no copy. */
  fateOf(file) {
    const [kept, original] = [this.copyOf(file), this.originalOf(file)];
    const [then, now] = [statusOf(kept), statusOf(original)];
    if (!then) return void 0;
    if (then.isDirectory()) return now?.isDirectory() ? "same" : "lost";
    if (then.isSymbolicLink())
      return now?.isSymbolicLink() && fs.readlinkSync(kept) === fs.readlinkSync(original) ? "same" : "lost";
    if (!now?.isFile() || now.size < then.size || !startsWith(original, kept)) return "lost";
    return now.size === then.size ? "same" : "grown";
  }
  /** Makes the entry what it was, whatever has taken its place. */
  putBack(entry) {
    for (const file of filesIn2(this.folder, entry)) {
      const [kept, original] = [this.copyOf(file), this.originalOf(file)];
      if (this.fateOf(file) === "same" && statusOf(kept)?.mode === statusOf(original)?.mode) continue;
      const obstacle = this.obstacleTo(file);
      if (obstacle || !statusOf(kept)?.isDirectory() || !statusOf(original)?.isDirectory())
        fs.rmSync(obstacle ?? original, { recursive: true, force: true });
      copy(kept, original);
    }
  }
  drop(file) {
    if (statusOf(this.copyOf(file))?.isFile()) fs.rmSync(this.copyOf(file));
  }
  /** Deletes the copies that hold nothing which the checkout lacks. Returns the files of the others. */
  dropUnneeded() {
    const lost = [];
    for (const file of filesIn2(this.folder, "")) {
      if (file && this.fateOf(file) === "lost") lost.push(file);
      else remove(path6.dirname(this.folder), path6.join(path6.basename(this.folder), file));
    }
    return lost;
  }
  /** Moves a copy next to its original, if that can be done. Returns its new name. */
  moveBeside(file) {
    const name = `${file}.before-upgrade-${digest(this.folder).slice(0, 7)}`;
    try {
      if (this.obstacleTo(file)) return void 0;
      fs.mkdirSync(path6.dirname(this.originalOf(name)), { recursive: true });
      fs.renameSync(this.copyOf(file), this.originalOf(name));
      return name;
    } catch {
      return void 0;
    }
  }
  originalOf(file) {
    return path6.join(this.checkout, file);
  }
  /** A file or a link where the file's path needs a folder. */
  obstacleTo(file) {
    return foldersAbove(file).map((folder) => this.originalOf(folder)).find((folder) => statusOf(folder)?.isDirectory() === false);
  }
};
function statusOf(file) {
  try {
    return fs.lstatSync(file);
  } catch (error) {
    if (["ENOENT", "ENOTDIR", "ELOOP"].some((code2) => hasCode(error, code2))) return void 0;
    throw error;
  }
}
function filesIn2(root, entry) {
  const status = statusOf(path6.join(root, entry));
  if (!status?.isDirectory()) return status?.isFile() || status?.isSymbolicLink() ? [entry] : [];
  const names = fs.readdirSync(path6.join(root, entry));
  return names.length === 0 ? [entry] : names.flatMap((name) => filesIn2(root, path6.posix.join(entry, name)));
}
function foldersAbove(file) {
  return [...file.matchAll(/\//g)].map(({ index }) => file.slice(0, index));
}
function remove(root, entry) {
  fs.rmSync(path6.join(root, entry), { recursive: true, force: true });
  try {
    for (const folder of foldersAbove(entry).reverse()) fs.rmdirSync(path6.join(root, folder));
  } catch {
  }
}
function copy(from, to) {
  const status = fs.lstatSync(from);
  fs.mkdirSync(status.isDirectory() ? to : path6.dirname(to), { recursive: true });
  if (status.isSymbolicLink() && !statusOf(to)) fs.symlinkSync(fs.readlinkSync(from), to);
  if (!status.isFile()) return;
  fs.copyFileSync(from, to, fs.constants.COPYFILE_FICLONE);
  fs.utimesSync(to, status.atime, status.mtime);
}
var [expected, actual] = [Buffer.allocUnsafe(2 ** 18), Buffer.allocUnsafe(2 ** 18)];
function startsWith(file, beginning) {
  const [whole, part] = [fs.openSync(file, "r"), fs.openSync(beginning, "r")];
  try {
    for (; ; ) {
      const length = fs.readSync(part, expected);
      if (length === 0) return true;
      if (fs.readSync(whole, actual, 0, length, null) < length || actual.compare(expected, 0, length, 0, length))
        return false;
    }
  } finally {
    fs.closeSync(whole);
    fs.closeSync(part);
  }
}

// src/checkout/ignore-rules.ts
var { lstatSync: lstatSync2, readFileSync: readFileSync4, statSync: statSync2 } = require("node:fs");
import { homedir } from "node:os";
import path7 from "node:path";
async function ignoreRules(git, { folder, excludeFile }, files, ignoredFolders) {
  const usersOwn = await orNothing(git(["config", "--path", "core.excludesFile"])) ?? path7.join(process.env.XDG_CONFIG_HOME || path7.join(homedir(), ".config"), "git/ignore");
  const general = [path7.resolve(folder, usersOwn), excludeFile].filter(
    (file) => statSync2(file, MAY_BE_ABSENT)?.isFile()
  );
  const perFolder = files.filter((file) => isIgnoreFile(file) && lstatSync2(path7.join(folder, file), MAY_BE_ABSENT)?.isFile()).sort((a, b) => a.length - b.length);
  return [
    ...general.flatMap(rulesIn),
    ...perFolder.flatMap((file) => rulesIn(path7.join(folder, file)).map((rule) => fromTop(rule, file))),
    ...ignoredFolders.map((ignored) => `/${literal2(ignored)}`),
    ""
  ].join("\n");
}
function withoutCaches(folder, newFiles) {
  const hidesAll = (file) => lstatSync2(file).isFile() && rulesIn(file).join() === "*";
  const caches = newFiles.filter((file) => file.includes("/") && isIgnoreFile(file) && hidesAll(path7.join(folder, file))).map((file) => `${path7.posix.dirname(file)}/`);
  return newFiles.filter((file) => !caches.some((cache) => file.startsWith(cache)));
}
var MAY_BE_ABSENT = { throwIfNoEntry: false };
function isIgnoreFile(file) {
  return path7.posix.basename(file) === ".gitignore";
}
function rulesIn(file) {
  const lines = new TextDecoder().decode(readFileSync4(file)).split(/\r?\n/);
  return lines.filter((line) => !line.startsWith("#") && /[^ !/]/.test(line));
}
function fromTop(rule, ignoreFile) {
  const [, negation = "", pattern = ""] = /^(!?)(.*)$/s.exec(rule) ?? [];
  const folder = literal2(ignoreFile.slice(0, -".gitignore".length));
  const isTied = pattern.trimEnd().slice(0, -1).includes("/");
  return `${negation}/${folder}${isTied ? pattern.replace(/^\//, "") : `**/${pattern}`}`;
}
function literal2(name) {
  return name.replace(/[\\*?[]/g, "\\$&").replace(/[\r\n]/g, "?");
}

// src/checkout/baseline.ts
var SUBMODULE = "160000";
var SMALL_FOLDER = { entries: 100, bytes: 2 ** 20 };
async function takeBaseline(checkout, temporary, start = checkout.root, prefix = "") {
  const places = ["--show-toplevel", "--absolute-git-dir", "--git-path", "index", "--git-path", "info/exclude"];
  const found = await checkout.gitAt(start)(["rev-parse", ...places]);
  const [folder = "", gitFolder = "", indexFile = "", excludeFile = ""] = found.split("\n").map((place) => path8.resolve(start, place));
  if (prefix && folder !== start) throw new UserError(`"${prefix}.git" is no git repository. Repair or delete it.`);
  const git = withEnvironment(checkout.gitAt(folder), { GIT_DIR: gitFolder, GIT_WORK_TREE: folder });
  const head = await headOf(git);
  const tree = head.commit ?? await git(["hash-object", "-t", "tree", "--stdin"]);
  const scratch = mkdtempSync(path8.join(temporary, "baseline-"));
  if (existsSync3(indexFile))
    for (const name of ["index", "committed"])
      cpSync(indexFile, path8.join(scratch, name), { preserveTimestamps: true });
  const committed = withEnvironment(git, { GIT_INDEX_FILE: path8.join(scratch, "committed") });
  await committed(["read-tree", "--reset", "-i", "--no-recurse-submodules", tree]);
  const tracked = await trackedEntries(committed);
  await revealHidden(committed, folder, tracked);
  const status = await statusEntries(committed, "--ignored=matching", "--ignore-submodules=all");
  const withCode = (code2) => status.filter((entry) => code2.test(entry.code)).map(({ file }) => file);
  const isFolder2 = (file) => file.endsWith("/");
  const [others, ignored] = [withCode(/\?\?/), withCode(/!!/)];
  refuseUndecodable(others);
  const files = [...tracked.map(({ file }) => file), ...others, ...ignored];
  const rules = await ignoreRules(git, { folder, excludeFile }, files, ignored.filter(isFolder2));
  writeFileSync2(path8.join(scratch, "rules"), rules);
  const submodules = new Map(tracked.filter(({ mode }) => mode === SUBMODULE).map(({ file, id }) => [file, id]));
  const hasGit = (inner) => statusOf(path8.join(folder, inner, ".git")) !== void 0;
  const nested = /* @__PURE__ */ new Map();
  for (const inner of [...submodules.keys(), ...others.filter(isFolder2).map((name) => name.slice(0, -1))].filter(
    hasGit
  ))
    nested.set(inner, await takeBaseline(checkout, temporary, path8.join(folder, inner), `${prefix}${inner}/`));
  const strays = [...submodules.keys()].filter((inner) => !nested.has(inner)).flatMap((inner) => filesIn2(folder, inner));
  const trackedFolders = [...new Set(tracked.flatMap(({ file }) => foldersAbove(file)))];
  return {
    ...{ folder, prefix, git, head, tree, indexFile, scratch, submodules, nested, trackedFolders },
    modified: new Set(withCode(/.[MTD]/)),
    deleted: new Set(withCode(/.D/)),
    untracked: /* @__PURE__ */ new Set([
      ...others.filter((file) => !isFolder2(file)),
      ...strays.filter((file) => !submodules.has(file))
    ]),
    ignored: new Set(ignored.flatMap((entry) => isFolder2(entry) ? filesIfSmall(folder, entry) : entry)),
    withOwnGit: new Set(trackedFolders.filter(hasGit))
  };
}
function withNested(baseline) {
  return [baseline, ...[...baseline.nested.values()].flatMap(withNested)];
}
function uncommittedIn({ prefix, modified, deleted, untracked, ignored, withOwnGit }) {
  const repositories = [...prefix ? [".git"] : [], ...[...withOwnGit].map((folder) => `${folder}/.git`)];
  const edited = [...modified].filter((file) => !deleted.has(file));
  return [...repositories, ...edited, ...untracked, ...ignored].map((file) => prefix + file);
}
function fromCommit({ git, scratch }) {
  const index = path8.join(mkdtempSync(path8.join(scratch, "index-")), "index");
  cpSync(path8.join(scratch, "committed"), index, { preserveTimestamps: true });
  return withEnvironment(git, { GIT_INDEX_FILE: index });
}
async function newEntries(baseline) {
  const { folder, scratch, untracked, ignored, nested } = baseline;
  const others = await listed(fromCommit(baseline), [
    "ls-files",
    "--others",
    "--exclude-from",
    path8.join(scratch, "rules")
  ]);
  const isOld = (entry) => untracked.has(entry) || ignored.has(entry) || entry.endsWith("/") && nested.has(entry.slice(0, -1));
  const inNested = (entry) => foldersAbove(entry).some((above) => nested.has(above));
  return withoutCaches(
    folder,
    others.filter((entry) => !isOld(entry) && !inNested(entry))
  );
}
async function differing(git) {
  const status = await statusEntries(git, "--untracked-files=no", "--ignore-submodules=all");
  return new Map(
    status.filter(({ code: code2 }) => code2[1] !== " ").map(({ code: code2, file }) => [file, { isGone: code2[1] === "D" }])
  );
}
async function statusEntries(git, ...flags) {
  const entries = await listed(git, ["status", "--porcelain", "--no-renames", "--untracked-files=all", ...flags]);
  return entries.map((entry) => ({ code: entry.slice(0, 2), file: entry.slice(3) }));
}
async function headOf(git) {
  const [commit, branch] = await Promise.all([
    orNothing(git(["rev-parse", "--quiet", "--verify", "HEAD"])),
    orNothing(git(["symbolic-ref", "--quiet", "HEAD"]))
  ]);
  return { commit, branch };
}
async function trackedEntries(git) {
  return (await listed(git, ["ls-files", "--stage", "-v"])).map((entry) => {
    const [tag = "", mode = "", id = ""] = entry.split(" ", 3);
    return { tag, mode, id, file: entry.slice(entry.indexOf("	") + 1) };
  });
}
function filesIfSmall(root, folder) {
  const [entries, files] = [[folder.slice(0, -1)], []];
  let bytes = 0;
  try {
    for (const entry of entries) {
      const status = lstatSync3(path8.join(root, entry));
      if (status.isDirectory())
        for (const name of readdirSync3(path8.join(root, entry))) entries.push(`${entry}/${name}`);
      else files.push(entry);
      bytes += status.isFile() ? status.size : 0;
      if (entries.length > SMALL_FOLDER.entries || bytes > SMALL_FOLDER.bytes) return [];
    }
    return files;
  } catch {
    return [];
  }
}
async function revealHidden(git, folder, tracked) {
  const hidden = tracked.filter(({ tag, file }) => tag !== "H" && statusOf(path8.join(folder, file)));
  if (hidden.length === 0) return;
  const input = asInput(hidden.map(({ file }) => file));
  for (const flag of ["--no-assume-unchanged", "--no-skip-worktree"])
    await git(["update-index", flag, "-z", "--stdin"], { input });
}
function refuseUndecodable(files) {
  const name = files.find((file) => file.includes("\uFFFD"));
  if (name) throw new UserError(`The name of "${name}" is not UTF-8. Rename the file, or have git ignore it.`);
}

// src/checkout/changes.ts
var { mkdtempSync: mkdtempSync2 } = require("node:fs");
import path11 from "node:path";

// src/git/lfs.ts
import path9 from "node:path";
var POINTER = /^(\w+) blob \d+\nversion https:\/\/git-lfs\.github\.com\/spec\/v1\n(?:ext-.*\n)*oid sha256:([\da-f]{64})$/gm;
var LONGEST_POINTER = 1024;
async function assignedToLfs(git, files) {
  const answers = await listed(git, ["check-attr", "--stdin", "filter"], asInput(files));
  return files.filter((_, index) => answers[index * 3 + 2] === "lfs");
}
async function lfsPointers(git, blobs) {
  if (blobs.length === 0) return /* @__PURE__ */ new Map();
  const sizes = await git(["cat-file", "--batch-check"], { input: `${blobs.join("\n")}
` });
  const small = [...sizes.matchAll(/^(\w+) blob (\d+)$/gm)].filter(([, , size]) => Number(size) < LONGEST_POINTER);
  const contents = await git(["cat-file", "--batch"], { input: small.map(([, blob]) => `${blob}
`).join("") });
  return new Map([...contents.matchAll(POINTER)].map(([, blob = "", id = ""]) => [blob, id]));
}
async function lfsStorage({ git, objects }) {
  return path9.resolve(objects, "..", await orNothing(git(["config", "lfs.storage"])) ?? "lfs");
}
function lfsFile(storage, id) {
  return path9.join(storage, "objects", id.slice(0, 2), id.slice(2, 4), id);
}
async function fillLfsFiles(git, files) {
  for (const batch of inBatches(await assignedToLfs(git, files)))
    await orNothing(git(["lfs", "checkout", "--", ...batch]));
}
function inBatches(items, size = 200) {
  return Array.from(
    { length: Math.ceil(items.length / size) },
    (_, index) => items.slice(index * size, (index + 1) * size)
  );
}

// src/checkout/submodules.ts
import path10 from "node:path";
async function innerChanges(baseline, copies, appeared) {
  const { folder, submodules, nested } = baseline;
  const changes = { moved: /* @__PURE__ */ new Map(), removed: [], leftOut: [] };
  const leaveOut = (text) => changes.leftOut.push(text);
  const made = appeared.filter((entry) => entry.endsWith("/")).map((entry) => entry.slice(0, -1));
  if (submodules.size + nested.size + made.length === 0) return changes;
  const tracked = await trackedEntries(baseline.git);
  const staged = new Map(tracked.filter(({ mode }) => mode === SUBMODULE).map((entry) => [entry.file, entry]));
  const declared = await orNothing(baseline.git(["config", "--file", ".gitmodules", "--get-regexp", "\\.path$"]));
  const isDeclared = (name) => `${declared}
`.includes(`.path ${name}
`);
  for (const name of /* @__PURE__ */ new Set([...submodules.keys(), ...nested.keys(), ...made])) {
    const isSubmodule = submodules.has(name) || isDeclared(name);
    if (!statusOf(path10.join(folder, name))?.isDirectory()) {
      if (submodules.has(name) && staged.get(name)?.tag !== "S") changes.removed.push(name);
      continue;
    }
    const git = gitOf(baseline, name);
    const commit = git ? await orNothing(git(["rev-parse", "--quiet", "--verify", "HEAD"])) : staged.get(name)?.id;
    const before = nested.get(name)?.head.commit ?? submodules.get(name);
    const hasMoved = commit !== void 0 && commit !== before;
    const isWrittenInto = await hasNewWork(baseline, name, copies);
    if (!isSubmodule) {
      if (isWrittenInto || hasMoved)
        leaveOut(
          `The upgrade wrote to \`${name}\`, which is a git repository of its own, so that was left out. Have the step delete its \`.git\` if the files belong here, or else have git ignore the folder.`
        );
      continue;
    }
    if (isWrittenInto)
      leaveOut(
        `The upgrade changed files in the submodule \`${name}\`, which were left out. Change them in that repository, then move the submodule.`
      );
    if (hasMoved && git && !await isPublished(git, commit))
      leaveOut(
        `The upgrade moved the submodule \`${name}\` to a commit that its remote does not have, so that was left out.`
      );
    else if (hasMoved) changes.moved.set(name, commit);
  }
  return changes;
}
function gitOf({ folder, git, nested }, name) {
  const [inner, own] = [path10.join(folder, name), path10.join(folder, name, ".git")];
  if (!statusOf(own)) return void 0;
  const tied = withEnvironment(nested.get(name)?.git ?? git, {
    GIT_DIR: own,
    GIT_WORK_TREE: inner,
    GIT_OPTIONAL_LOCKS: "0"
  });
  return (args, options) => tied(["-C", inner, ...args], options);
}
async function hasNewWork(outer, name, copies) {
  const [git, before] = [gitOf(outer, name), outer.nested.get(name)];
  const isOld = (file) => copies.fateOf(outer.prefix + file) === "same";
  if (!git) return filesIn2(outer.folder, name).some((file) => file !== name && !isOld(file));
  for (const { code: code2, file } of await statusEntries(git, "--ignore-submodules=none")) {
    const inner = file.replace(/\/$/, "");
    if (before?.nested.has(inner)) {
      if (await hasNewWork(before, inner, copies)) return true;
    } else if (!(code2.includes("D") && before?.deleted.has(file)) && !isOld(`${name}/${inner}`)) return true;
  }
  return false;
}
async function isPublished(git, commit) {
  const fetched = ["--remotes", "--tags", "FETCH_HEAD"];
  return await git(["rev-list", "--max-count=1", "--ignore-missing", commit, "--not", ...fetched]) === "";
}

// src/checkout/changes.ts
var EMPTY_BLOB = "e69de29bb2d1d6434b8b29ae775ad8c2e48c5391";
async function changesSince(baseline, copies, root) {
  const { folder, tree, modified, deleted, untracked, submodules } = baseline;
  const git = fromCommit(baseline);
  const [tracked, appeared] = await Promise.all([differing(git), newEntries(baseline)]);
  refuseUndecodable(appeared);
  const inner = await innerChanges(baseline, copies, appeared);
  const isFile = (file) => statusOf(path11.join(folder, file))?.isDirectory() === false;
  const touched = [...tracked].filter(
    ([file, { isGone }]) => deleted.has(file) ? !isGone : copies.fateOf(file) !== "same"
  );
  const gone = touched.filter(([file, { isGone }]) => isGone || !isFile(file)).map(([file]) => file);
  const edited = touched.filter(([file, { isGone }]) => !isGone && isFile(file)).map(([file]) => file);
  const isPlainFolder = (name) => !submodules.has(name) && !appeared.includes(`${name}/`) && !isFile(name);
  const overwritten = [...untracked].filter(
    (file) => isFile(file) && isOverwritten(copies, file) && foldersAbove(file).every(isPlainFolder)
  );
  const update = async (flags, entries) => {
    if (entries.length > 0) await git(["update-index", "-z", ...flags], { input: asInput(entries) });
  };
  await update(["--force-remove", "--stdin"], [...gone, ...inner.removed]);
  const written = [...edited, ...overwritten, ...appeared.filter((entry) => !entry.endsWith("/"))];
  await update(["--add", "--replace", "--stdin"], written);
  await update(
    ["--index-info"],
    [...inner.moved].map(([name, commit]) => `${SUBMODULE} ${commit}	${name}`)
  );
  for (const file of edited)
    if (modified.has(file) && !deleted.has(file))
      await update(["--index-info"], await withoutEarlierEdit(git, baseline, copies, file));
  const scope = path11.relative(folder, root).replaceAll(path11.sep, "/");
  const files = await compare(git, tree, await git(["write-tree", "--missing-ok"]), scope);
  const { stored, leftOut } = await markLfsFiles(git, files, scope);
  return { files: stored, leftOut: [...inner.leftOut, ...leftOut] };
}
function isOverwritten(copies, file) {
  const fate = copies.fateOf(file);
  return fate === "lost" || fate === "grown" && statusOf(copies.copyOf(file))?.size === 0;
}
async function withoutEarlierEdit(git, { tree, scratch }, copies, file) {
  const [mode = "", blob = ""] = (await git(["--literal-pathspecs", "ls-files", "--stage", "--", file])).split(" ");
  if (!statusOf(copies.copyOf(file))?.isFile() || !mode.startsWith("100")) return [];
  if ((await assignedToLfs(git, [file])).length > 0) return [];
  const folder = mkdtempSync2(path11.join(scratch, "merge-"));
  const [committed, upgraded] = [path11.join(folder, "committed"), path11.join(folder, "upgraded")];
  await git(["cat-file", "--filters", `${tree}:${file}`], { outputFile: committed });
  await git(["cat-file", "--filters", `--path=${file}`, blob], { outputFile: upgraded });
  if (await orNothing(git(["merge-file", "--theirs", committed, copies.copyOf(file), upgraded])) === void 0)
    return [];
  return [`${mode} ${await git(["hash-object", "-w", `--path=${file}`, committed])}	${file}`];
}
async function compare(git, before, after, scope) {
  const diff = (format) => git([
    "diff-tree",
    "-r",
    "-z",
    "--ignore-submodules=none",
    ...scope ? [`--relative=${scope}/`] : [],
    format,
    before,
    after
  ]);
  const [raw, lines = ""] = await Promise.all([diff("--raw"), orNothing(diff("--numstat"))]);
  const counts = lines.split("\0").map((entry) => entry.split("	", 2).map((amount) => Number(amount) || 0));
  return [...raw.matchAll(/:\d+ (\d+) (\w+) (\w+) \w\0([^\0]+)\0/g)].map(
    ([, mode = "", previousBlob = "", blob = "", file = ""], index) => {
      const [linesAdded = 0, linesDeleted = 0] = counts[index] ?? [];
      return { path: file, mode, blob, previousBlob, linesAdded, linesDeleted };
    }
  );
}
async function markLfsFiles(git, files, scope) {
  const fromTop2 = (change) => path11.posix.join(scope, change.path);
  const written = files.filter(({ mode }) => mode.startsWith("100"));
  const assigned = new Set(await assignedToLfs(git, written.map(fromTop2)));
  const large = written.filter((change) => assigned.has(fromTop2(change)) && change.blob !== EMPTY_BLOB);
  const pointers = await lfsPointers(
    git,
    large.map(({ blob }) => blob)
  );
  const raw = new Set(large.filter(({ blob }) => !pointers.has(blob)));
  const cause = "belongs in Git LFS, which is not set up here, so it was left out. Run `git lfs install` before the bot.";
  return {
    stored: files.filter((change) => !raw.has(change)).map((change) => pointers.has(change.blob) ? { ...change, lfs: pointers.get(change.blob) } : change),
    leftOut: [...raw].map((change) => `\`${change.path}\` ${cause}`)
  };
}

// src/checkout/put-back.ts
var { cpSync: cpSync2, existsSync: existsSync4, mkdirSync: mkdirSync4, realpathSync: realpathSync2, renameSync: renameSync2, rmSync: rmSync3 } = require("node:fs");
import path12 from "node:path";
async function putBack(baseline, copies) {
  const { folder, prefix, tree, submodules, nested, deleted } = baseline;
  if (prefix) copies.putBack(`${prefix}.git`);
  await putHeadBack(baseline);
  putIndexBack(baseline);
  await removeNew(baseline);
  const git = fromCommit(baseline);
  const changed = [...(await differing(git)).keys()];
  const stale = changed.filter((file) => copies.fateOf(prefix + file) !== "same");
  if (stale.length > 0) {
    const env = { GIT_LFS_SKIP_SMUDGE: "1" };
    await git(["read-tree", "--reset", "-u", "--no-recurse-submodules", tree], { env });
    await fillLfsFiles(git, changed);
  }
  for (const file of deleted) if (statusOf(path12.join(folder, file))?.isDirectory() === false) remove(folder, file);
  for (const inner of submodules.keys()) if (!nested.has(inner)) empty(path12.join(folder, inner));
  for (const entry of uncommittedIn(baseline)) if (entry !== `${prefix}.git`) copies.putBack(entry);
  for (const inner of nested.values()) await putBack(inner, copies);
}
async function putHeadBack({ git, head: { commit, branch } }) {
  const now = await headOf(git);
  if (now.commit === commit && now.branch === branch) return void 0;
  if (branch) await git(["symbolic-ref", "HEAD", branch]);
  const target = commit ? ["HEAD", commit] : ["-d", "HEAD"];
  await git(["update-ref", "-m", "kube-model-bot: put back", ...branch ? [] : ["--no-deref"], ...target]);
  return now;
}
function putIndexBack({ scratch, indexFile }) {
  const [saved, lock] = [path12.join(scratch, "index"), `${indexFile}.lock`];
  if (existsSync4(saved)) {
    cpSync2(saved, lock, { preserveTimestamps: true });
    renameSync2(lock, indexFile);
  } else {
    rmSync3(indexFile, { force: true });
  }
}
async function removeNew(baseline) {
  const { folder, trackedFolders, withOwnGit } = baseline;
  const entries = await newEntries(baseline);
  const repositories = entries.filter((entry) => entry.endsWith("/"));
  for (const entry of entries) remove(folder, entry.endsWith("/") ? `${entry}.git` : entry);
  if (repositories.length > 0) return removeNew(baseline);
  for (const tracked of trackedFolders)
    if (!withOwnGit.has(tracked) && statusOf(path12.join(folder, tracked, ".git")) && isReal(path12.join(folder, tracked)))
      remove(folder, `${tracked}/.git`);
}
function empty(folder) {
  if (!statusOf(folder) || !isReal(folder)) return;
  rmSync3(folder, { recursive: true, force: true });
  mkdirSync4(folder);
}
function isReal(folder) {
  return existsSync4(folder) && realpathSync2(folder) === folder;
}

// src/checkout/uncommitted.ts
function borrowCheckout(tree, log, work) {
  return protecting(tree, log, work, putBack);
}
var upgradedFiles = /* @__PURE__ */ new WeakMap();
async function editCheckout(tree, log, configFile, work) {
  const earlier = upgradedFiles.get(tree) ?? [];
  const allowed = /* @__PURE__ */ new Set([configFile, ...earlier]);
  const inTheWay = (await tree.modifiedFiles()).filter((file) => !allowed.has(file));
  if (inTheWay.length > 0) {
    throw new UserError(
      `There are uncommitted changes in ${some(inTheWay)}. Commit or stash them first: a generator may overwrite them.`
    );
  }
  if (earlier.length === 0) forgetFinished(tree);
  const remembering = (changes) => work(async () => {
    const found = await changes();
    upgradedFiles.set(tree, [...earlier, ...found.files.map((file) => file.path)]);
    return found;
  });
  return protecting(tree, log, remembering, async (baseline, copies) => {
    const root = path13.relative(baseline.folder, realpathSync3(tree.root));
    for (const file of earlier) copies.drop(path13.join(root, file));
    moveLostFilesBeside(baseline, copies, log);
    const moved = await putHeadBack(baseline);
    if (!moved) return;
    putIndexBack(baseline);
    log.warn(
      `HEAD moved to ${moved.commit ?? moved.branch} during the upgrade, and was put back. No file was touched.`
    );
  });
}
async function reportLeftCopies(tree, log) {
  for (const name of existsSync5(tree.privateFolder) ? readdirSync4(tree.privateFolder) : []) {
    const owner = /^running-(\d+)-/.exec(name)?.[1];
    if (!owner || isRunning(Number(owner))) continue;
    close(new Copies(await tree.git(["rev-parse", "--show-toplevel"]), path13.join(tree.privateFolder, name)), log);
  }
}
function protecting(tree, log, work, settle) {
  return postponingSignals(
    (interruption) => inTemporaryFolder(async (temporary) => {
      const baseline = await takeBaseline(tree, temporary);
      const copies = copyUncommitted(baseline, tree.privateFolder);
      try {
        interruption.throwIfAborted();
        return await work(() => changesSince(baseline, copies, realpathSync3(tree.root)));
      } finally {
        try {
          await settle(baseline, copies).catch((error) => {
            if (interruption.aborted) return settle(baseline, copies);
            throw error;
          });
        } finally {
          close(copies, log);
        }
      }
    })
  );
}
function copyUncommitted(baseline, home) {
  const folder = path13.join(home, `running-${process.pid}-${Date.now().toString(36)}`);
  const copies = new Copies(baseline.folder, folder);
  for (const entry of withNested(baseline).flatMap(uncommittedIn)) {
    try {
      copies.add(entry);
    } catch (error) {
      if (hasCode(error, "EACCES") && baseline.ignored.has(entry)) continue;
      rmSync4(folder, { recursive: true, force: true });
      throw new UserError(
        `"${entry}" is not committed, and no copy of it could be made, so nothing was started. Move it away, or make room. ${messageOf(error)}`
      );
    }
  }
  return copies;
}
function moveLostFilesBeside(baseline, copies, log) {
  const files = withNested(baseline).flatMap(
    ({ prefix, untracked, modified }) => [...untracked, ...modified].map((file) => prefix + file)
  );
  for (const file of files) {
    const copy2 = copies.fateOf(file) === "lost" && copies.moveBeside(file);
    if (copy2) log.warn(`The uncommitted "${file}" was changed or deleted. What it held is in "${copy2}".`);
  }
}
function close(copies, log) {
  const lost = copies.dropUnneeded();
  if (lost.length === 0) return;
  let folder = copies.folder;
  try {
    const kept = path13.join(path13.dirname(folder), path13.basename(folder).replace("running", "saved"));
    renameSync3(folder, kept);
    folder = kept;
  } finally {
    log.warn(`An upgrade changed or deleted the uncommitted ${some(lost)}. What was there is in "${folder}".`);
  }
}
function isRunning(pid) {
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return hasCode(error, "EPERM");
  }
}
function some(files) {
  const named = files.slice(0, 5).map((file) => `"${file}"`);
  return named.join(", ") + (files.length > named.length ? ` and ${files.length - named.length} more` : "");
}

// src/pins/patches.ts
function missingPatches(pins, files, upstream) {
  const from = readPinned(pins, files, upstream);
  const minors = new Minors(upstream);
  const move = { from, to: minors.newestPatch(minorOf(from)), minors };
  const versions = pins.filter((pin) => listOf(pin)?.patches && !pin.suggest).flatMap((pin) => listsOf(pin, files, from)).flatMap((entries) => newerPatches(entries, { patches: true }, move)).map(({ values }) => values.version);
  return upstream.releases.map(({ version: version2 }) => version2).filter((version2) => versions.includes(version2));
}
function oldestFollowed(pins, files, pinned) {
  const minors = new Minors({ name: "", releases: [] });
  const followed = pins.flatMap((pin) => [
    minors.before(pinned, pin.behind ?? 0) ?? `${majorOf(pinned)}.0`,
    ...pin.list ? listsOf(pin, files, pinned).flatMap((entries) => runOf(entries, minors)) : []
  ]);
  return followed.sort(compareVersions)[0] ?? pinned;
}
function listsOf(pin, files, pinned) {
  try {
    return locate(pin, files).flatMap((place) => listsIn(pin, place, majorOf(pinned)));
  } catch (error) {
    if (pin.suggest && error instanceof UserError) return [];
    throw error;
  }
}

// src/stages/plan/watch.ts
async function watch(run, { version: version2, trigger, force }, command) {
  const { tree, config, upstream, now } = run;
  const { id, strategy, pins, changelog } = config;
  const files = pinFilesIn(tree.root);
  const section = changelog && sectionIdentity(readChangelog(tree.root, changelog), changelog.section);
  const request = version2?.trim() ? parseRequest(version2, upstream.name) : void 0;
  const releases = await upstream.releases(oldestFollowed(pins, files, readPinned(pins, files)));
  const followed = { name: upstream.name, releases };
  await reportLeftCopies(tree, run.log);
  const pinIn = (read) => readPinned(pins.slice(0, 1), { ...files, read }, followed);
  const pin = await trustedPin(tree, { read: files.read, pinIn }, run.isLocal ? id : void 0);
  refuseForeignPin(pin, releases, upstream);
  if (request) refuseDowngrade(request, pin);
  const pinsOnlyMinor = pin === minorOf(pin);
  return {
    id,
    strategy,
    pinned: pinsOnlyMinor ? stableReleasesOf(pin, releases)[0]?.version ?? `${pin}.0` : pin,
    pinsOnlyMinor,
    command,
    opensPulls: config.pullRequest.create,
    hasIssues: config.issue !== false,
    missingPatches: missingPatches(pins, files, followed),
    releases,
    minorAfter: (after) => upstream.minorAfter(after, releases),
    requested: request === pin && !pinsOnlyMinor ? pin : request && resolveRequest(request, releases, upstream.name),
    trigger,
    force,
    now,
    digests: { config: config.digest, changelog: changelog ? digest(section || "") : void 0 }
  };
}
function refuseForeignPin(pin, releases, upstream) {
  const newest = releases.findLast(({ version: version2 }) => majorOf(version2) === majorOf(pin))?.version;
  if (releases.length === 0 || newest && !isNewer(minorOf(pin), nextMinor(newest))) return;
  const advice = `the newest is ${releases.at(-1)?.version}. Check its \`match\`.`;
  throw new UserError(`The first pin reads "${pin}", which is no ${upstream.name} version: ${advice}`);
}

// src/stages/plan/plan.ts
async function plan(run, request) {
  const command = request.comment && await acceptCommand(run, request.comment);
  if (command && "result" in command) return { outcome: command };
  const facts = await watch(run, request, command);
  const { decision, observed } = await observeAndDecide(run, facts);
  const { target, upcoming, otherwise } = decision;
  if (target?.work.do === "regenerate") await checkCanPropose(run, target, facts);
  const planning = { ...run, facts, issues: new TrackingIssues(run, observed.issue) };
  const announced = target && await announceTarget(planning, target);
  const next = upcoming && facts.hasIssues ? await announceNext(planning, upcoming, target) : void 0;
  await tidy(planning, decision);
  const { verdict = otherwise, upgrade } = target ? await actOnTarget(planning, target, request, announced) : {};
  if (command && !upgrade) await reply(run, command, `There is nothing to ${command.name}. ${verdict.explanation}`);
  const mayPreview = !run.upstream.generated || upcoming?.preview === facts.requested;
  const final = upcoming?.preview && mayPreview ? await preview(planning, upcoming, next, verdict) : verdict;
  return { outcome: { ...final, pinned: facts.pinned, nextIssue: next?.number }, upgrade };
}
async function checkCanPropose(run, { branch, version: version2 }, { releases }) {
  const { config, tree, upstream } = run;
  const { edits } = movePins(config, pinFilesIn(tree.root), version2, { name: upstream.name, releases });
  refuseWorkflowFiles(run, [...edits.map(({ path: path19 }) => path19), fillTemplate(config.schema.path ?? "", { version: version2 })]);
  if (upstream.generated) await new GeneratedSchema(tree, upstream.generated).check();
  await run.forge.checkCanPropose(branch);
}

// src/stages/publish/pull-request.ts
async function keepPull(run, proposal, { commit, isNew }) {
  const { forge, config, reports } = run;
  const { upgrade, regeneration, open } = proposal;
  const draft = isDraft(regeneration);
  const { record: record2, render } = await describe(run, proposal, commit);
  const unfinished = () => ({
    title: record2.title,
    body: composePullBody("", { ...record2, unfinished: true }, render(false))
  });
  const create = async () => config.pullRequest.create || run.isLocal ? forge.createPull(unfinished(), upgrade.branch, draft) : void 0;
  const pull = open ?? await create().catch(asRefusal);
  if (!pull || pull instanceof PullRefused) {
    reports.writePost("pull-request.md", unfinished());
    return leaveToPerson(run, proposal, commit, pull);
  }
  const labels = await addNewLabels(run, pull, open?.record?.labels);
  if (open && open.isDraft !== draft) await forge.setDraft(open, draft);
  const closes = await tickIssue(run, proposal, pull.reference);
  const title2 = !open || open.title === open.record?.title ? record2.title : open.title;
  const body = composePullBody(pull.body, { ...record2, closes, labels }, render(closes ?? !draft));
  const isEdited = title2 !== pull.title || body !== pull.body;
  if (isEdited) await forge.updatePull(pull, { title: title2, body });
  reports.writePost("pull-request.md", { title: title2, body });
  return { ...verdictOn2(proposal, pull.reference, isNew || isEdited), pull: pull.number };
}
function verdictOn2({ upgrade, regeneration, open }, reference, hasChanged) {
  const pull = `pull request ${reference}`;
  const failure = failureIn(regeneration);
  if (failure) return { result: "failed", explanation: `${failure} The ${pull} is a draft that shows its log.` };
  if (!open || open.record?.unfinished)
    return { result: "opened", explanation: `Opened the ${pull} for v${upgrade.to}.` };
  if (hasChanged) return { result: "updated", explanation: `Updated the ${pull} for v${upgrade.to}.` };
  return { result: "unchanged", explanation: `The ${pull} already holds this result.` };
}
async function leaveToPerson(run, proposal, commit, refusal) {
  const { upgrade, regeneration, title: title2, isBreaking: isBreaking2 } = proposal;
  const compareUrl = await run.forge.compareUrl(
    upgrade.branch,
    placeholderPost(run, upgrade, { commit, isBreaking: isBreaking2 }, title2)
  );
  await tickIssue(run, proposal, linkToOpen(compareUrl), commit);
  const problem = refusal?.message ?? failureIn(regeneration);
  if (problem) return { result: "failed", explanation: problem, compareUrl };
  return {
    result: "pushed",
    explanation: `Pushed ${upgrade.branch}, for a person to open its pull request.`,
    compareUrl
  };
}
function asRefusal(error) {
  if (error instanceof PullRefused) return error;
  throw error;
}
function failureIn({ steps }) {
  const step = steps.find(({ failure }) => failure);
  return step && `The step "${step.name}" ${step.failure?.cause}.`;
}
async function describe(run, { upgrade, regeneration, title: title2, open, isBreaking: isBreaking2 }, commit) {
  const isOnTop = tipBuiltOn(upgrade) !== void 0;
  const { from, to, branch, issue, investigationUrl, release, patches } = upgrade;
  const { investigation, client } = await run.investigator.withClient(from, to);
  const made = { commit: isOnTop ? open?.record?.commit ?? "" : commit, title: title2, breaking: isBreaking2 };
  const record2 = { ...recordOf(run, upgrade, made), failedAt: regeneration.failed ? run.now.toISOString() : void 0 };
  const links = { investigationUrl, announcement: release?.announcement, filesUrl: run.forge.filesUrl(branch) };
  const command = upgradeCommand({
    ...run,
    model: run.config.hasSiblings ? run.config.id : void 0,
    version: to,
    issue
  });
  const facts = {
    upstream: run.upstream.name,
    investigation,
    client,
    result: regeneration,
    patches,
    command,
    takesCommands: !run.isLocal,
    builtOn: isOnTop ? open?.body : void 0,
    footer: run.config.pullRequest.footer,
    ...links
  };
  const seeAlso = whereTheRestIs(run.runUrl);
  const render = (closes) => (limit) => renderPullRequest({ ...facts, issue: issue ? { number: issue, closes } : void 0 }, { limit, seeAlso });
  return { record: record2, render };
}
async function tickIssue(run, { upgrade, regeneration }, reference, offered) {
  const { release, trackingIssue, branch } = upgrade;
  if (!release || !trackingIssue) return void 0;
  const sections = proposed(regeneration, reference, run.editor?.tasks ?? [], run.forge.filesUrl(branch));
  const issues = new TrackingIssues(run, /* @__PURE__ */ new Map([[release.minor, trackingIssue]]));
  const issue = await issues.revise(release.minor, { sections, remember: { offered } });
  run.reports.writePost("issue.md", issue);
  return mayClose(issue.body, regeneration.failed);
}

// src/stages/publish/publish.ts
async function publish(run, upgrade, regeneration) {
  const announced = run.upstream.generated && await announceGenerated(run, upgrade, regeneration);
  return { ...announced?.found, ...await propose(run, announced?.upgrade ?? upgrade, regeneration) };
}
async function propose(run, upgrade, regeneration) {
  const { branch, takeover } = upgrade;
  const { files, failed, own, followUps } = regeneration;
  if (files.length === 0 && !run.isLocal && !tipBuiltOn(upgrade)) {
    const sentences = ["The upgrade changes no file that git tracks.", ...followUps.map(({ text }) => text)];
    return { result: failed || followUps.length > 0 ? "failed" : "unchanged", explanation: sentences.join(" ") };
  }
  const paths = files.map(({ path: path19 }) => path19);
  refuseWorkflowFiles(run, paths);
  const open = upgrade.pull?.state === "open" ? await rereadPull(run.forge, upgrade.pull) : void 0;
  if (open && open.state !== "open") {
    const result = open.state === "merged" ? "unchanged" : "declined";
    return { result, explanation: `#${open.number} was ${open.state} during this run.`, pull: open.number };
  }
  const tip = await run.forge.tipOf(branch);
  if (takeover && tip?.commit !== takeover.tip)
    return {
      result: "held",
      explanation: "The branch moved while the steps ran, so nothing was pushed. Ask again.",
      pull: open?.number
    };
  if (!takeover && !mayOverwrite(tip, upgrade.pull)) return hold(run, upgrade, upgrade.trackingIssue);
  const { changes } = (await run.investigator.withClient(upgrade.from, upgrade.to)).investigation;
  const proposal = { upgrade, regeneration, open, title: titleOf(run, upgrade, own), isBreaking: isBreaking(changes) };
  const pushed = await pushBranch(run, proposal, tip);
  await reportVerify(run, proposal, pushed.commit);
  const verdict = await keepPull(run, proposal, pushed);
  return pushed.kept ? { ...verdict, explanation: `${verdict.explanation} ${pushed.kept}` } : verdict;
}

// src/steps/output.ts
var { stripVTControlCharacters } = require("node:util");
var TAIL_LINES = 50;
var TAIL_WIDTH = 300;
var ERROR_LINES = 1e3;
var LONGEST_LINE = 2 ** 16;
var LAST_OUTPUT_LENGTH = 2 ** 22;
var StepOutput = class {
  constructor(log, secrets) {
    this.log = log;
    this.secrets = secrets;
  }
  log;
  secrets;
  /** The first lines that speak of an error. */
  errorLines = [];
  lastLines = [];
  streams = [];
  /** How much more may be read without waiting for the log. */
  allowance = 0;
  get tail() {
    return this.lastLines.join("\n");
  }
  /** Takes whole lines, many at a time: a call for each would be slower than the step. */
  print(text) {
    const lines = this.clean(text).replace(/\r\n?/g, "\n");
    this.log.info(lines);
    if (this.errorLines.length < ERROR_LINES && /error/i.test(lines)) {
      this.errorLines.push(...lines.split("\n").filter((line) => /error/i.test(line)));
    }
    const last = lastLinesOf(lines).map((line) => line.slice(0, TAIL_WIDTH).toWellFormed());
    this.lastLines = [...this.lastLines, ...last].slice(-TAIL_LINES);
  }
  /** Prints the stream until it closes. While the log lags, the stream is not read, which makes the step wait. */
  follow(stream) {
    this.streams.push(stream);
    let unfinished = "";
    stream.setEncoding("utf8").on("data", (text) => {
      unfinished = this.printFinished(unfinished + text);
      this.allowance -= text.length;
      if (this.allowance > 0) return;
      const backlog = this.log.backlog?.();
      if (!backlog) return;
      stream.pause();
      void backlog.then(() => stream.resume());
    });
    return new Promise((resolve) => {
      stream.on("close", () => {
        if (unfinished) this.print(unfinished.replace(/\r$/, ""));
        resolve();
      });
    });
  }
  /** The step has ended. Reads what it left in the pipes, whether or not the log keeps up. */
  hurry() {
    this.allowance = LAST_OUTPUT_LENGTH;
    for (const stream of this.streams) stream.resume();
  }
  /** Returns what has to wait for more. */
  printFinished(text) {
    const end = Math.max(text.lastIndexOf("\n"), text.slice(0, -1).lastIndexOf("\r"));
    if (end >= 0) this.print(text.slice(0, text[end] === "\n" && text[end - 1] === "\r" ? end - 1 : end));
    const rest = text.slice(end + 1);
    if (rest.length <= LONGEST_LINE) return rest;
    const cleaned = this.clean(rest);
    let cut = Math.max(0, cleaned.length - Math.max(1, ...this.secrets.map(({ length }) => length)));
    if ((cleaned.codePointAt(cut - 1) ?? 0) > 65535) cut--;
    this.print(cleaned.slice(0, cut));
    return cleaned.slice(cut);
  }
  clean(text) {
    return redact(stripVTControlCharacters(text), this.secrets);
  }
};
function lastLinesOf(text) {
  let start = text.length;
  for (let found = 0; found < TAIL_LINES && start > 0; found++) start = text.lastIndexOf("\n", start - 1);
  return text.slice(Math.max(start, 0)).split("\n").slice(-TAIL_LINES);
}

// src/steps/run-command.ts
import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as delay } from "node:timers/promises";
var LAST_OUTPUT_MS = 2e3;
function runCommand({
  script,
  folder,
  environment,
  timeoutMinutes,
  output
}) {
  return postponingSignals(async (interruption) => {
    const child = spawn("bash", ["--noprofile", "--norc", "-eo", "pipefail", "-c", script], {
      cwd: folder,
      env: environment,
      stdio: ["ignore", "pipe", "pipe"],
      detached: true
    });
    const streams = [child.stdout, child.stderr];
    const printed = Promise.all(streams.map((stream) => output.follow(stream)));
    let timedOut = false;
    const stop = () => endProcessTree(child.pid);
    const timer = setTimeout(() => {
      timedOut = true;
      stop();
    }, timeoutMinutes * 6e4);
    interruption.addEventListener("abort", stop);
    try {
      const [status, signal] = await once(child, "exit");
      kill(-Number(child.pid));
      output.hurry();
      await Promise.race([printed, delay(LAST_OUTPUT_MS, void 0, { ref: false })]);
      interruption.throwIfAborted();
      if (timedOut)
        return `was stopped at its time limit of ${timeoutMinutes} min (raise \`timeoutMinutes\` if it needs longer)`;
      return status === 0 ? void 0 : `ended with ${signal ?? `exit status ${status}`}`;
    } finally {
      clearTimeout(timer);
      interruption.removeEventListener("abort", stop);
      for (const stream of streams) stream.destroy();
      await printed;
    }
  });
}
function endProcessTree(root) {
  const listing = execaSync("ps", ["-A", "-o", "pid=,ppid="], { reject: false }).stdout ?? "";
  const processes = [...listing.matchAll(/(\d+) +(\d+)/g)].map(([, pid, parent]) => ({
    pid: Number(pid),
    parent: Number(parent)
  }));
  const tree = [Number(root)];
  for (const member of tree) tree.push(...processes.filter(({ parent }) => parent === member).map(({ pid }) => pid));
  for (const pid of [-Number(root), ...tree]) kill(pid);
}
function kill(pid) {
  try {
    process.kill(pid, "SIGKILL");
  } catch {
  }
}

// src/steps/steps.ts
var StepRunner = class {
  constructor(context) {
    this.context = context;
  }
  context;
  results = [];
  /** Of the last step that ran. */
  errorLines = [];
  get failed() {
    return this.results.some(({ status }) => status === "failed");
  }
  /** Makes way for another try. */
  forget() {
    this.results.length = 0;
  }
  async run(phase, steps, variables) {
    for (const step of steps) {
      const name = step.name ?? (step.run ? firstLine(step.run) : "built-in Java generator");
      if (this.failed) {
        this.results.push({ phase, name, status: "skipped" });
        continue;
      }
      const failure = await this.context.log.group(
        `Running ${phase} step: ${name}`,
        () => this.runOne(step, variables)
      );
      this.results.push({ phase, name, status: failure ? "failed" : "passed", failure });
    }
  }
  async runOne({ run, java, timeoutMinutes }, more) {
    const { root, model, generator, variables, secrets, log } = this.context;
    const output = new StepOutput(log, secrets);
    this.errorLines = output.errorLines;
    let cause;
    if (run) {
      const environment = { ...withoutSecrets(process.env, secrets), ...variables, ...more };
      cause = await runCommand({ script: run, folder: root, environment, timeoutMinutes, output });
    } else if (java) {
      try {
        const { written, unchanged, deleted } = await generator(await model(), java, root);
        output.print(`${written} written, ${unchanged} unchanged, ${deleted} deleted`);
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        output.print(error.message);
        cause = "stopped with an error";
      }
    }
    return cause ? { cause, log: output.tail } : void 0;
  }
};
function firstLine(script) {
  const [first = "", ...more] = script.trim().split("\n");
  return more.length > 0 || first.length > 100 ? `${first.slice(0, 100)} \u2026` : first;
}

// src/upstreams/saved-schema.ts
var { existsSync: existsSync6 } = require("node:fs");
import path14 from "node:path";

// src/readers/openapi/open-enums.ts
function openEnums(specText) {
  if (!/"enum"\s*:\s*\[/.test(specText)) return specText;
  const json = specText.trim();
  const document = JSON.parse(json);
  const definitions = Object.values(document.definitions ?? document.components?.schemas ?? {});
  const closed = definitions.flatMap((definition) => closedStrings(definition, definition));
  if (closed.length === 0) return specText;
  for (const { schema, field } of closed) {
    field.description = describeValues(field.description ?? "", schema.enum ?? []);
    delete schema.enum;
  }
  const indent = /^\{\r?\n([ \t]+)/.exec(json)?.[1];
  const opened = JSON.stringify(document, null, indent).replaceAll("\n", lineEndingOf(json));
  return opened + specText.slice(specText.trimEnd().length);
}
function closedStrings(schema, field) {
  const { properties = {}, items, additionalProperties, allOf = [], anyOf = [], oneOf = [] } = schema;
  const parts = [items, additionalProperties, ...allOf, ...anyOf, ...oneOf].filter((part) => typeof part === "object");
  return [
    ...schema.type === "string" && schema.enum ? [{ schema, field }] : [],
    ...parts.flatMap((part) => closedStrings(part, field)),
    ...Object.values(properties).flatMap((property) => closedStrings(property, property))
  ];
}
function describeValues(description, values) {
  const missing = values.map((value) => ` - \`${JSON.stringify(value)}\``).filter((line) => !description.includes(line));
  if (missing.length === 0) return description;
  return `${description}

Known values:
${missing.join("\n")}`.trimStart();
}

// src/upstreams/saved-schema.ts
async function schemaForSteps(saving) {
  const { root, config, upstream, from, to, scratch } = saving;
  if (upstream.generated) {
    const places2 = upstream.generated.map((place) => resolveInside(root, place));
    return { location: loneFile(places2) ?? commonFolder(places2), edits: [] };
  }
  const published = await upstream.schema(to);
  const isCrds = (await upstream.model(to)).spec.format === "crds";
  const opensEnums = config.schema.enums === "open" && !isCrds;
  const texts = [...textsAt(published)].map(([name, text]) => ({
    name,
    content: opensEnums && /\.json$/i.test(name) && /^\s*\{/.test(text) ? openEnums(text) : text
  }));
  const into = (folder) => texts.map(({ name, content }) => ({ path: path14.posix.join(folder, name), content }));
  const [file] = loneFile(published) ? texts : [];
  if (!config.schema.path) {
    applyEdits(scratch, into("schema"));
    return { location: path14.join(scratch, "schema", file?.name ?? ""), edits: [] };
  }
  const previous = fillTemplate(config.schema.path, { version: from });
  const current2 = fillTemplate(config.schema.path, { version: to });
  const places = { location: resolveInside(root, current2), previous, current: current2 };
  if (file && (!isCrds || SCHEMA_FILE.test(current2))) {
    if (isFolder(places.location))
      throw new UserError(`\`schema.path\` must name a file, but "${current2}" is a folder.`);
    return { ...places, edits: [{ path: current2, content: file.content }] };
  }
  const written = into(current2);
  const stale = (await ownedFiles(saving, current2)).filter((owned) => !written.some((edit) => edit.path === owned));
  return { ...places, edits: [...stale.map((owned) => ({ path: owned, content: null })), ...written] };
}
function loneFile([first, ...others]) {
  return first && others.length === 0 && !isFolder(first) ? first : void 0;
}
async function ownedFiles({ root, config, upstream, from }, folder) {
  const location = resolveInside(root, folder);
  const refuse = (cause) => new UserError(`\`schema.path\` must be a folder for upstream's files alone, but "${folder}" ${cause}.`);
  const pin = config.pins.find(({ file }) => !path14.relative(location, path14.join(root, file)).startsWith(".."));
  if (pin) throw refuse(`holds the pin in "${pin.file}"`);
  if (!isFolder(location)) {
    if (existsSync6(location)) throw refuse("is a file");
    return [];
  }
  const fromUpstream = textsAt(await upstream.schema(from));
  return filesIn(location).filter((name) => SCHEMA_FILE.test(name) || fromUpstream.has(name)).map((name) => path14.posix.join(folder, name));
}

// src/stages/regenerate/changelog.ts
import { posix } from "node:path";

// src/changelog/removals.ts
import path15 from "node:path";
var NO_BLOB2 = /^0+$/;
async function findRemovals(changes, files, read) {
  const sources = files.filter((file) => !NO_BLOB2.test(file.previousBlob) && !/(^|\/)(tests?|docs?)\//.test(file.path));
  const removedClasses = [];
  const changedFields = [];
  for (const file of sources) {
    const own = changes.filter((change) => isFileOf(change, file.path));
    if (NO_BLOB2.test(file.blob)) {
      const className = await classOf(file, own[0], read);
      if (className) removedClasses.push(className);
      continue;
    }
    for (const change of own.filter(({ type }) => type === "field-removed" || type === "field-retyped")) {
      const className = await classOf(file, change, read) ?? change.name;
      const newType = change.type === "field-retyped" ? change.after : void 0;
      changedFields.push({ className, name: change.field ?? "", newType });
    }
  }
  return { removedClasses, removedMethods: [], changedFields };
}
function isFileOf({ name, apiVersion = "v1" }, file) {
  const { version: version2 } = splitApiVersion(apiVersion);
  const stem = path15.posix.parse(file).name.replace(/[_-]/g, "").toLowerCase();
  if (stem !== name.toLowerCase()) return stem.endsWith(`${version2}${name}`.toLowerCase());
  return version2 === (file.split("/").findLast((folder) => /^v\d+((alpha|beta)\d+)?$/.test(folder)) ?? "v1");
}
async function classOf(file, change, read) {
  const { name, ext } = path15.posix.parse(file.path);
  if (ext !== ".java") return change && `${change.apiVersion ?? "v1"}.${change.name}`;
  const [, packageName] = /^\s*package\s+([\w.]+)/m.exec(await read(file.previousBlob)) ?? [];
  return packageName && name !== "package-info" ? `${packageName}.${name}` : void 0;
}

// src/git/commits.ts
import path16 from "node:path";

// src/records/seal.ts
var SEALED = /^(.*\nKube-Model-Bot: (v[12]) result=(\w+)(?: inputs=(\w+))?( draft)?( breaking)?) seal=(\w+)$/s;
function sealMessage(message, sealed, commit) {
  const { result, inputs, isDraft: isDraft2, isBreaking: isBreaking2 } = sealed;
  const words2 = [`result=${result}`, inputs && `inputs=${inputs}`, isDraft2 && "draft", isBreaking2 && "breaking"];
  const unsealed = `${message}Kube-Model-Bot: v2 ${words2.filter(Boolean).join(" ")}`;
  return `${unsealed} seal=${digest(`tree ${commit.tree}
parent ${commit.parent}

${unsealed}`)}`;
}
function readSeal(commit) {
  const [, unsealed = "", version2, result = "", inputs, draft, breaking, seal] = SEALED.exec(commit) ?? [];
  const sealed = { result, inputs, isDraft: draft ? true : void 0, isBreaking: breaking ? true : void 0 };
  if (version2 === "v1") return seal === digest(unsealed) ? sealed : void 0;
  const end = unsealed.indexOf("\n\n");
  const headers = unsealed.slice(0, end);
  const covered = headers.match(/^(tree|parent) .*/gm)?.join("\n") + unsealed.slice(end);
  return seal === digest(covered) && !wasAmended(headers) ? sealed : void 0;
}
function wasAmended(headers) {
  const [author, committer] = headers.match(/(?<=^(?:author|committer) ).*>/gm) ?? [];
  return author !== committer && !committer?.startsWith("GitHub");
}

// src/git/commits.ts
var ACTIONS_BOT = "github-actions[bot] <41898282+github-actions[bot]@users.noreply.github.com>";
async function writeCommits(checkout, series, make) {
  const { commits, author = ACTIONS_BOT, signOff, sealed } = series;
  return inTemporaryFolder(async (folder) => {
    const env = { ...identityOf(author), GIT_INDEX_FILE: path16.join(folder, "index") };
    const git = (args, input) => checkout.git(args, { env, input });
    const makeHere = ({ tree, parent: parent2, message }) => git(["commit-tree", tree, "-p", parent2], `${message}
`);
    let parent = series.parent ?? checkout.head;
    await git(["read-tree", parent]);
    for (const commit of commits) {
      const entries = commit.changes.map(({ mode, blob, path: path19 }) => `${mode} ${blob}	${path19}\0`);
      await git(["update-index", "-z", "--index-info"], entries.join(""));
      const tree = await git(["write-tree", "--missing-ok"]);
      const text = `${commit.message}

${signOff ? `Signed-off-by: ${author}
` : ""}`;
      const message = sealed && commit === commits.at(-1) ? sealMessage(text, sealed, { tree, parent }) : text.trimEnd();
      parent = await (make ?? makeHere)({ tree, parent, message });
    }
    return parent;
  });
}
function identityOf(author = ACTIONS_BOT) {
  const [name = "", email = ""] = author.split(/ <|>/);
  return { GIT_AUTHOR_NAME: name, GIT_AUTHOR_EMAIL: email, GIT_COMMITTER_NAME: name, GIT_COMMITTER_EMAIL: email };
}

// src/stages/regenerate/on-top.ts
function onTopOf({ tree, log }, tip, work) {
  return borrowCheckout(tree, log, async () => {
    const env = { ...identityOf(), GIT_LFS_SKIP_DOWNLOAD_ERRORS: "1" };
    const standIn = await tree.git(["commit-tree", `${tip}^{tree}`, "-p", tree.head, "-m", `The files of ${tip}`], {
      env
    });
    await tree.git(["-c", "core.hooksPath=/dev/null", "checkout", "--quiet", "--force", "--detach", standIn], { env });
    return borrowCheckout(tree, log, work);
  });
}
function pinsOnTop({ tree, config, upstream }, { to, releases }, fromBase) {
  const [files, followed] = [pinFilesIn(tree.root), { name: upstream.name, releases }];
  const pinned = readPinned(config.pins, files, followed);
  const isBehind = isNewer(pinned === minorOf(pinned) ? minorOf(to) : to, pinned);
  const moves = isBehind || missingPatches(config.pins, files, followed).length > 0;
  const moved = moves ? movePins({ pins: config.pins }, files, to, followed) : void 0;
  const isUnseen = ({ file = "" }) => fromBase.edits.some(({ path: path19, content }) => path19 === file && files.read(file)?.equals(content));
  return {
    ...fromBase,
    own: readOwn(config.pins, files),
    edits: moved?.edits ?? [],
    jumps: fromBase.jumps.filter(isUnseen),
    followUps: moved?.followUps ?? fromBase.followUps.filter(isUnseen)
  };
}
async function changedOnBranch({ tree }, upgrade) {
  const tip = tipBuiltOn(upgrade);
  return tip ? listed(tree.git, ["diff-tree", "-r", "--name-only", "--relative", tree.head, tip]) : [];
}

// src/stages/regenerate/changelog.ts
async function editChangelog(workspace, upgrade, checkout, known) {
  const { tree, config } = workspace;
  const { changelog } = config;
  if (!changelog) return [];
  const { from, to, issue, release } = upgrade;
  const inFiles = async () => findRemovals(
    (await checkout.investigate()).changes,
    (await checkout.changes()).files,
    (blob) => tree.git(["cat-file", "blob", blob])
  );
  const removals = known.removals ?? (changelog.breakingHeading ? await inFiles() : NO_UPDATE);
  const versions = { version: namedVersion(upgrade), previousVersion: from, own: known.own };
  const news = {
    ...removals,
    ...versions,
    issue,
    codeName: release?.announcement?.codeName,
    isPatch: isPatchUpgrade(from, to)
  };
  const text = readChangelog(tree.root, changelog);
  if ((await changedOnBranch(workspace, upgrade)).includes(posix.normalize(changelog.file))) {
    const { to: earlier = to, failedAt } = upgrade.pull?.record ?? {};
    if (!hasEntry(text, changelog, news) && hasEntry(text, changelog, { ...news, version: earlier })) {
      return [{ text: `Update the changelog, whose entry still names v${earlier}.`, file: changelog.file }];
    }
    const onBase = await tree.git(["show", `${tree.head}:./${changelog.file}`]);
    const lacksRemovals = failedAt && addsOnlyEntry(text, onBase, changelog, news);
    if (!lacksRemovals) return known.isComplete ? checkRemovals(text, changelog, news) : [];
  }
  const { edits, followUps } = updateChangelog(text, changelog, news);
  checkout.edit("edits", edits);
  return followUps;
}

// src/stages/regenerate/checkout.ts
import path17 from "node:path";
function inCheckout(workspace, upgrade, work) {
  const { tree, configFile, isLocal, investigator, log } = workspace;
  const tip = tipBuiltOn(upgrade);
  const parts = /* @__PURE__ */ new Map();
  const edit = (part, edits) => {
    applyEdits(tree.root, edits);
    for (const file of edits.map((made) => path17.posix.normalize(made.path)))
      if (!parts.has(file)) parts.set(file, part);
  };
  const start = (changes) => {
    const written = async () => ({ ...await changes(), failed: false, onTopOf: tip });
    const investigate2 = () => investigator.afterSteps(upgrade.from, upgrade.to, written);
    const partOf = (file) => parts.get(file) ?? "generated";
    return inTemporaryFolder((scratch) => work({ edit, partOf, changes, investigate: investigate2, scratch }));
  };
  if (tip) return onTopOf(workspace, tip, start);
  return isLocal ? editCheckout(tree, log, configFile, start) : borrowCheckout(tree, log, start);
}

// src/stages/regenerate/generate.ts
async function generate(checkout, runner, steps, client, schemas) {
  const updates = [];
  const apply = (update) => {
    updates.push(update);
    checkout.edit("edits", update.edits);
    return update.edits.length > 0;
  };
  if (client) apply(await client.beforeGenerate(schemas));
  await runner.run("generate", steps);
  while (client && runner.failed && apply(await client.afterFailedGenerate(runner.errorLines))) {
    runner.forget();
    await runner.run("generate", steps);
  }
  const hasRun = client !== void 0 && !runner.failed;
  const hasEdited = hasRun && apply(await client.afterGenerate());
  return { ...combineUpdates(updates), hasRun, hasEdited };
}

// src/stages/regenerate/modules.ts
var { existsSync: existsSync7 } = require("node:fs");
import path18 from "node:path";
var BUILD_FILES = [
  "pom.xml",
  "build.gradle",
  "build.gradle.kts",
  "package.json",
  "go.mod",
  "Cargo.toml",
  "pyproject.toml",
  "setup.py"
];
function moduleFinder(root) {
  const known = /* @__PURE__ */ new Map([[".", void 0]]);
  const moduleOf = (folder) => {
    if (!known.has(folder)) {
      const isModule = BUILD_FILES.some((name) => existsSync7(path18.join(root, folder, name)));
      known.set(folder, isModule ? folder : moduleOf(path18.posix.dirname(folder)));
    }
    return known.get(folder);
  };
  return (file) => moduleOf(path18.posix.dirname(file)) ?? path18.posix.dirname(file).split("/", 2).join("/");
}

// src/stages/regenerate/regenerate.ts
async function regenerate(workspace, upgrade) {
  const { tree, config, upstream, investigator } = workspace;
  const { root } = tree;
  const { from, to, releases } = upgrade;
  const isOnTop = tipBuiltOn(upgrade) !== void 0;
  const client = upstream.generated ? void 0 : (await investigator.withClient(from, to)).client;
  const fromBase = movePins(config, pinFilesIn(root), to, { name: upstream.name, releases });
  return inCheckout(workspace, upgrade, async (checkout) => {
    const pins = isOnTop ? pinsOnTop(workspace, upgrade, fromBase) : fromBase;
    checkout.edit("pin", pins.edits);
    const pinned = pinnedNow(workspace, upgrade);
    const schema = await schemaForSteps({ root, config, upstream, from, to, scratch: checkout.scratch });
    checkout.edit("pin", schema.edits);
    const variables = upstream.stepVariables({ from, to, schema: schema.location });
    const steps = new StepRunner({
      ...workspace,
      root,
      variables,
      model: async () => (await checkout.investigate()).to
    });
    const edited = await generate(checkout, steps, config.generate, client, schema);
    const isDiscarded = isOnTop && steps.failed;
    const changelog = await editChangelog(workspace, upgrade, checkout, {
      own: pins.own,
      isComplete: edited.hasRun,
      removals: client || steps.failed ? edited : void 0
    });
    await steps.run("format", config.format);
    const { files, leftOut } = await checkout.changes();
    const undone = pinnedNow(workspace, upgrade) === pinned ? [] : [{ text: `A step took the pin off ${pinned}. Move it back.` }];
    const changed = [...files.map(({ path: path19 }) => path19), ...await changedOnBranch(workspace, upgrade)];
    await steps.run("verify", config.verify, client?.verifyVariables([...new Set(changed)]));
    if (workspace.isLocal && !steps.failed) noteFinished(tree, config.id, to);
    const moduleOf = moduleFinder(root);
    return {
      files: (isDiscarded ? [] : files).map((file) => ({
        ...file,
        part: checkout.partOf(file.path),
        module: moduleOf(file.path)
      })),
      steps: steps.results,
      failed: steps.failed,
      editor: edited.hasRun ? { changed: edited.hasEdited || isOnTop, followUps: edited.followUps } : void 0,
      own: pins.own,
      suggestions: unifiedDiff(pins.suggestions) || void 0,
      notes: [...edited.notes, ...pins.notes],
      followUps: [
        leftOut.map((text) => ({ text })),
        undone,
        pins.jumps,
        pins.followUps,
        edited.followUps,
        changelog
      ].flat(),
      olderGaps: edited.olderGaps
    };
  });
}
function pinnedNow({ tree, config, upstream }, { releases }) {
  try {
    return readPinned(config.pins.slice(0, 1), pinFilesIn(tree.root), { name: upstream.name, releases });
  } catch (error) {
    if (error instanceof UserError) return void 0;
    throw error;
  }
}

// src/stages/run.ts
async function runStages(run, request, regenerated = (upgrade) => regenerate(run, upgrade)) {
  const { outcome, upgrade } = await plan(run, request);
  if (!upgrade) return { outcome };
  const { command } = upgrade;
  try {
    const regeneration = await regenerated(upgrade);
    const verdict = await publish(run, upgrade, regeneration);
    if (command) await reply(run, command, prose(verdict.explanation.replace(/(pull request) #\d+/, "$1")));
    return { outcome: { ...outcome, ...verdict }, regeneration };
  } catch (error) {
    if (command) await replyWithFailure(run, command).catch(() => {
    });
    return { outcome: { ...outcome, result: "failed", explanation: describeError(error) }, error };
  }
}

export {
  dryRunForge,
  readSeal,
  writeCommits,
  PullRefused,
  foldersAbove,
  lfsPointers,
  lfsStorage,
  lfsFile,
  inBatches,
  WorkingTree,
  ReportFolder,
  investigationText,
  setUpWorkspace,
  tipBuiltOn,
  refuseWorkflowFiles,
  plan,
  regenerate,
  runStages
};
