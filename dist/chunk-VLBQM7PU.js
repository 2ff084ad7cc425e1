import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);
import {
  BODY_LIMIT,
  FULL_REPORT,
  MARKDOWN,
  acrossVersions,
  breaks,
  chooseUpstream,
  dueForRemoval,
  fateOf,
  fit,
  headline,
  investigate,
  investigationBlocks,
  listingOf,
  ofType,
  parseRequest,
  refuseDowngrade,
  releasedMinors,
  renderInvestigation,
  renderJson,
  replacementCell,
  replacementOf,
  resolveRequest,
  riskCells,
  riskyRows,
  stableReleasesOf,
  transition,
  whatHappened,
  whereTheRestIs
} from "./chunk-XOHTMS2Z.js";
import {
  readChangelog,
  sectionIdentity,
  unifiedDiff,
  updateChangelog
} from "./chunk-ZLPWFM4C.js";
import {
  code,
  codeBlock,
  count,
  defuse,
  oneLine,
  plain,
  prose,
  tableHead,
  tableRow
} from "./chunk-OEUQVZU2.js";
import {
  DEFAULT_CONFIG,
  Minors,
  digest,
  fillTemplate,
  listOf,
  listsIn,
  locate,
  movePins,
  newerPatches,
  pinFilesIn,
  pinnedFiles,
  readPinned,
  runOf
} from "./chunk-WFQI2GF2.js";
import {
  changesStructure,
  isBreaking
} from "./chunk-6Z74GOZK.js";
import {
  compareVersions,
  isNewer,
  isPatchUpgrade,
  isPrerelease,
  majorOf,
  minorOf,
  nextMinor,
  require_semver
} from "./chunk-PFOMA3FS.js";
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
} from "./chunk-44LC5EBL.js";
import {
  ifAny,
  union
} from "./chunk-TM5PJ7WJ.js";
import {
  execaSync,
  gitIn,
  redact,
  withoutSecrets
} from "./chunk-BJQKGIXU.js";
import {
  applyEdits,
  inTemporaryFolder,
  lineEndingOf,
  resolveInside
} from "./chunk-VOOBDKR2.js";
import {
  UserError,
  describeError,
  messageOf
} from "./chunk-DHZ6YUOP.js";
import {
  __commonJS,
  __export,
  __toESM
} from "./chunk-S7E3STRO.js";

// node_modules/semver/functions/parse.js
var require_parse = __commonJS({
  "node_modules/semver/functions/parse.js"(exports, module) {
    "use strict";
    var SemVer = require_semver();
    var parse = (version2, options, throwErrors = false) => {
      if (version2 instanceof SemVer) {
        return version2;
      }
      try {
        return new SemVer(version2, options);
      } catch (er) {
        if (!throwErrors) {
          return null;
        }
        throw er;
      }
    };
    module.exports = parse;
  }
});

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
    pull: (number2) => behind().pull(number2),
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
      return {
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
import { cpSync, existsSync } from "node:fs";
import path from "node:path";
var SUBMODULE = "160000";
var WorkingTree = class _WorkingTree {
  constructor(root, git, head, objects, index) {
    this.root = root;
    this.git = git;
    this.head = head;
    this.objects = objects;
    this.index = index;
  }
  root;
  git;
  head;
  objects;
  index;
  static async open(root, options) {
    const git = gitIn(root, options);
    try {
      const found = await git(["rev-parse", "--git-path", "objects", "--git-path", "index", "HEAD"]);
      const [objects = "", index = "", head = ""] = found.split("\n");
      return new _WorkingTree(root, git, head, path.resolve(root, objects), path.resolve(root, index));
    } catch (error) {
      throw new UserError(`"${root}" must be a git repository with at least one commit. ${messageOf(error)}`);
    }
  }
  /** Records every file that git does not ignore. Resolves to a tree's id. */
  snapshot() {
    return this.withAllStaged((git) => git(["write-tree", "--missing-ok"]));
  }
  /** Discards every change since the snapshot. Only for a checkout that no person works in. */
  async restore(snapshot) {
    await this.withAllStaged((git) => git(["read-tree", "--reset", "-u", snapshot]));
  }
  async changes(before, after) {
    const diff = (format) => this.git(["diff-tree", "-r", "-z", "--relative", format, before, after]);
    const [raw, lines] = await Promise.all([diff("--raw"), diff("--numstat")]);
    const counts = lines.split("\0").map((entry) => entry.split("	", 2).map((amount) => Number(amount) || 0));
    return [...raw.matchAll(/:\d+ (\d+) (\w+) (\w+) \w\0([^\0]+)\0/g)].map(([, mode = "", previousBlob = "", blob = "", file = ""], index) => {
      const [linesAdded = 0, linesDeleted = 0] = counts[index] ?? [];
      return { path: file, mode, blob, previousBlob, linesAdded, linesDeleted };
    }).filter(({ mode }) => mode !== SUBMODULE);
  }
  /** Tracked files that differ from HEAD, whether staged or not. */
  async modifiedFiles() {
    const diff = (...flags) => this.list(["diff", "--name-only", "--relative", "--ignore-submodules", ...flags]);
    return [.../* @__PURE__ */ new Set([...await diff(), ...await diff("--cached")])];
  }
  untrackedFiles() {
    return this.list(["ls-files", "--others", "--exclude-standard"]);
  }
  async list(args) {
    return (await this.git([...args, "-z"])).split("\0").filter(Boolean);
  }
  withAllStaged(work) {
    return inTemporaryFolder(async (folder) => {
      const env = { GIT_INDEX_FILE: path.join(folder, "index") };
      if (existsSync(this.index)) cpSync(this.index, env.GIT_INDEX_FILE, { preserveTimestamps: true });
      const git = (args) => this.git(args, { env });
      await git(["add", "--all", "--sparse", "."]);
      return work(git);
    });
  }
};

// src/report/report-folder.ts
import { mkdirSync, writeFileSync } from "node:fs";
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

// src/plan/observed.ts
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
  return /^[ \t>]*(?:[*+-]|\d+\.) +\[ \] +(?!~~)/m.test(body);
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

// src/plan/markers.ts
var MARKER = /^<!-- kube-model-bot:v1 (\{.*\}) -->[ \t]*$/m;
function renderMarker(record2) {
  const asEscape = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `<!-- kube-model-bot:v1 ${JSON.stringify(record2).replace(/[<>@#\u2028\u2029]|-(?=-)/g, asEscape)} -->`;
}
function readMarker(body, schema) {
  const json = body?.match(MARKER)?.[1];
  try {
    return json ? schema.safeParse(JSON.parse(json)).data : void 0;
  } catch {
    return void 0;
  }
}
function splitAtMarker(body) {
  const match = MARKER.exec(body);
  return match ? [body.slice(0, match.index), body.slice(match.index + match[0].length)] : [body, ""];
}

// src/plan/records.ts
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

// src/run/comments.ts
async function findComment({ forge, config }, on, topic) {
  const onTopic = (await forge.comments(on)).filter(({ body }) => {
    const record2 = readMarker(body, commentRecord);
    return record2?.id === config.id && record2.topic === topic;
  });
  return firstTrusted(forge, onTopic);
}
async function keepComment(run, on, topic, text) {
  const existing = await findComment(run, on, topic);
  const body = `${renderMarker({ kind: "comment", id: run.config.id, topic })}

${text}`;
  if (!existing) return run.forge.createComment(on, body);
  if (existing.body !== body) await run.forge.updateComment(existing.id, body);
  return existing.url;
}

// src/run/announce.ts
var ROOM_FOR_MARKER = 200;
async function announceTarget(run, { version: version2, release, work }) {
  const { facts, issues } = run;
  const known = release && issues.get(release.minor);
  const isTracked = release && facts.hasIssues && known === trackable(known);
  const isNeeded = work.do === "regenerate" || isTracked && !await hasInvestigation(run, known, version2);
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
async function hasInvestigation(run, issue, version2) {
  if (issue?.record?.investigated?.to !== version2) return false;
  return issue.isLocked || await findComment(run, issue.number, "investigation") !== void 0;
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
  if (issues.get(minor)?.record?.dueFrom || facts.minorAfter(base) !== minor) return {};
  try {
    return { sections: due(await upstream.model(base), minor), remember: { dueFrom: base } };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    log.warn(`Going on without the list of what v${minor} removes: ${messageOf(error)}`);
    return {};
  }
}

// src/plan/commands.ts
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

// src/plan/decision.ts
function minorBranch(id, minor) {
  return `kube-model-bot/${id}/v${minor}`;
}
function isBranchOf(id, branch) {
  return branch.startsWith(minorBranch(id, ""));
}
function branchFor(id, from, to) {
  return minorBranch(id, minorOf(to)) + (isPatchUpgrade(from, to) ? "-patch" : "");
}

// src/run/commands.ts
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
    await reply(run, pull.number, comment.id, text);
    return { ...nothing(explanation), pull: pull.number };
  };
  if (name === "unknown") return answered("That is no command.", `The commands are:

${commandList()}`);
  if (pull.state !== "open")
    return answered(`This pull request is ${pull.state}. Run the workflow with \`force\` for a new one.`);
  await forge.acknowledge(comment.id);
  return { name, commentId: comment.id, branch: pull.branch, pull: pull.number };
}
async function reply(run, pull, commentId, text) {
  await keepComment(run, pull, `reply to ${commentId}`, text);
}

// src/plan/target.ts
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
  const isAlone = !facts.hasIssues && minors.length === 0 && lookup.openPulls().length === 0;
  if (patch && isAlone && !facts.missingPatches?.length && !lookup.get("structureChanged", `${pinned}..${patch}`))
    return [];
  const versions = [...minors, ...patch ? [patch] : []];
  if (command) return versions.filter((version2) => branchFor(id, pinned, version2) === command.branch);
  const isFor = (pull) => (version2) => branchFor(id, pinned, version2) === pull.branch && keepsItsTurn(pull, version2, facts);
  const inReview = lookup.openPulls().flatMap((pull) => versions.filter(isFor(pull)));
  return [.../* @__PURE__ */ new Set([...inReview, ...versions])];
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
  if (pull?.state === "closed" && !pull.record?.withdrawn && !pull.wasClosedByBot)
    return { version: version2, as: "declined", pull: pull.number };
  const isLaterPatch = isPatch && (isNewer(version2, pull?.record?.to ?? pinned) || patchSince(pull, facts) !== void 0);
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

// src/plan/work.ts
var RETRY_AFTER_MS = 7 * 24 * 60 * 60 * 1e3;
function workFor(target, facts, lookup) {
  const { branch, pull } = target;
  const { command } = facts;
  if (command) {
    const tip = lookup.get("tip", branch);
    const fate = command.name === "refresh" ? "built-on" : "kept-aside";
    const peoples = tip && !mayOverwrite(tip, pull) ? { tip: tip.commit, fate } : void 0;
    return { do: "regenerate", because: `\`${command.name}\` was asked for`, peoples };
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
  if (!tip || !isCurrent || facts.force) return { do: "regenerate", because: `v${target.version} is out` };
  return { do: facts.opensPulls ? "open" : "offer", commit: tip.commit, isDraft: tip.isDraft === true };
}
function mayOverwrite(tip, pull) {
  return !tip || tip.result !== void 0 || pull?.state === "merged" && pull.head === tip.commit;
}
function workOnPull(pull, { version: version2, release }, facts, lookup) {
  const { record: record2 } = pull;
  if (pull.isTakenOver) return { do: "hold" };
  if (!record2) return { do: "regenerate", because: "a person has opened its pull request" };
  const because = reasonToRefresh(pull, record2, facts);
  if (because) return { do: "regenerate", because };
  if (release && record2.issue && record2.issue !== trackable(lookup.get("issue", release.minor))?.number)
    return { do: "regenerate", because: "its tracking issue is gone" };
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

// src/plan/decide.ts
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
  const isWorthAPreview = (version2) => trigger === "manual" || trigger === "schedule" && version2.includes("-rc.");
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

// src/plan/adoption.ts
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

// src/run/find-issues.ts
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

// src/run/find-pulls.ts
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

// src/run/observe.ts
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
      folded(
        "Edited files",
        { head: "", rows: filesOf(result, "edits").map(({ path: path6 }) => `- ${code(path6)}`), rank: 20 },
        0
      ),
      folded("Gaps from before this release", { head: "", rows: items(result.olderGaps, "-"), rank: 10 }, 0),
      "## Changes by module",
      folded("Modules", moduleTable(result), FOLD_ABOVE),
      "## Steps",
      ...stepBlocks(result.steps),
      `To reproduce this, run in a clean checkout:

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
  const name = announcement ? ` ([${plain(announcement.codeName ?? "announcement")}](${announcement.url}))` : "";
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
  const sum = (key) => files.reduce((total, file) => total + file[key], 0).toLocaleString("en");
  return [files.length.toLocaleString("en"), `+${sum("linesAdded")} \u2212${sum("linesDeleted")}`];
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
function upgradeCommand({ program, configFile, version: version2, issue }) {
  const config = configFile === DEFAULT_CONFIG ? [] : ["--config", quoted(configFile)];
  return [program, "upgrade", version2, ...config, ...issue ? ["--issue", issue] : []].join(" ");
}
function quoted(argument) {
  return /^[\w./-]+$/.test(argument) ? argument : `'${argument.replaceAll("'", "'\\''")}'`;
}

// src/run/values.ts
function namedVersion({ from, to, patches }) {
  return from === to && patches?.at(-1) || to;
}

// src/run/push.ts
async function pushBranch(run, proposal, tip) {
  const { forge } = run;
  const { upgrade, open } = proposal;
  const { branch, peoples } = upgrade;
  const series = commitsFor(run, proposal);
  if (peoples?.fate === "built-on") {
    const isNew = series.commits.length > 0;
    const onTop = { ...series, parent: peoples.tip, sealed: void 0 };
    return { isNew, commit: isNew ? await forge.push(branch, onTop, peoples.tip) : peoples.tip };
  }
  const base = await forge.base();
  const hasNewBase = open !== void 0 && open.base !== base;
  const isSame = tip?.result === series.sealed?.result && (open || tip?.inputs === series.sealed?.inputs);
  if (tip && isSame && !hasNewBase && upgrade.command?.name !== "recreate") return { isNew: false, commit: tip.commit };
  const keptAs = peoples && `${branch}-before-${peoples.tip.slice(0, 7)}`;
  if (keptAs && (await forge.tipOf(keptAs))?.commit !== peoples.tip)
    await forge.push(keptAs, { commits: [], parent: peoples.tip, signOff: false }, void 0);
  const commit = await forge.push(branch, series, tip?.commit);
  if (hasNewBase) await forge.updatePull(open, { title: open.title, body: open.body, base });
  return { isNew: true, commit, keptAs };
}
function commitsFor({ upstream, config }, { upgrade, regeneration, title: title2 }) {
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
  const edits = files.map(({ path: path6, mode, blob, previousBlob, part }) => [path6, mode, blob, previousBlob, part]);
  const result = digest(JSON.stringify([edits, title2, signOff, ...author || sign ? [author, sign] : []]));
  const inputs = failed ? upgrade.inputs.failed : upgrade.inputs.passed;
  return { commits, author, signOff, sealed: { result, inputs, isDraft: isDraft(regeneration) } };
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
function refuseWorkflowFiles({ config, keepsEdits }, files) {
  const workflows = files.filter((file) => /^(\.\/)?\.github\/workflows\//.test(file));
  if (workflows.length === 0 || config.pullRequest.workflowFiles || keepsEdits) return;
  throw new UserError(
    `The upgrade changes ${workflows.join(", ")}, and GITHUB_TOKEN may not push workflow files. Keep the steps away from them, or pass a personal or App token with the right to change workflows as \`token\` and set \`pullRequest.workflowFiles: true\`.`
  );
}

// src/report/pull-body.ts
var END = "<!-- kube-model-bot:end -->";
function composePullBody(old, record2, render) {
  const [before, rest] = splitAtMarker(old);
  const end = rest.indexOf(END);
  const after = end < 0 ? "" : rest.slice(end + END.length);
  const compose = (text2) => `${before}${renderMarker(record2)}

${text2}

${END}${after}`;
  const ticked = new Set([...rest.matchAll(/^- \[[xX]\] (.*)$/gm)].map(([, item]) => item));
  const text = render(BODY_LIMIT - compose("").length);
  return compose(text.replace(/^- \[ \] (.*)$/gm, (line, item) => ticked.has(item) ? `- [x] ${item}` : line));
}
function withRecord(body, record2) {
  return splitAtMarker(body).join(renderMarker(record2));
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

// src/run/branch-only.ts
function placeholderPost({ config, upstream }, upgrade, commit, given) {
  const { from, to, issue, release, digests } = upgrade;
  const names = { version: namedVersion(upgrade), codeName: release?.announcement?.codeName };
  const title2 = given ?? pullRequestTitle(config, isPatchUpgrade(from, to), names);
  const record2 = {
    kind: "pull",
    id: config.id,
    from,
    to,
    commit,
    title: title2,
    issue,
    breaking: false,
    ...digests,
    requested: upgrade.wasRequested || void 0,
    unfinished: true
  };
  const text = placeholderText({ upstream: upstream.name, from, to, issue, footer: config.pullRequest.footer });
  return { title: title2, body: composePullBody("", record2, () => text), record: record2 };
}
async function openPlaceholder(run, upgrade, branch) {
  const { record: record2, ...post } = placeholderPost(run, upgrade, branch.commit);
  try {
    return { ...await run.forge.createPull(post, upgrade.branch, branch.isDraft), record: record2, isTakenOver: false };
  } catch (error) {
    if (!(error instanceof PullRefused)) throw error;
    return { ...await offerLink(run, upgrade, branch.commit), result: "failed", explanation: error.message };
  }
}
async function offerLink(run, upgrade, commit) {
  const { branch, release, trackingIssue } = upgrade;
  const compareUrl = await run.forge.compareUrl(branch, placeholderPost(run, upgrade, commit));
  if (release && trackingIssue && !trackingIssue.body.includes(`...${branch}?`))
    await run.issues.revise(release.minor, { sections: branchPushed(compareUrl) });
  return {
    result: "unchanged",
    explanation: `The branch ${branch} waits for a person to open its pull request.`,
    compareUrl
  };
}

// src/run/review.ts
async function hold(run, target, issue) {
  const { branch, pull } = target;
  const open = pull?.state === "open" ? pull : void 0;
  const on = open ?? issue;
  const stop = `People have taken over the branch \`${branch}\`, so the bot no longer pushes to it`;
  const explanation = open ? `${stop} unless it is asked to.` : `${stop}. To have it start afresh, delete the branch.`;
  const text = open ? `${explanation}

${commandList()}` : explanation;
  if (on) await keepComment(run, on.number, "held", text);
  return { result: "held", explanation, pull: open?.number };
}
async function leaveInReview(run, { pull, work }, issue, investigationUrl) {
  const quietPatch = work.do === "wait" ? work.quietPatch : void 0;
  if (pull) await touchUp(run, pull, { issue, investigationUrl, quietPatch });
  const day = pull?.record?.failedAt?.slice(0, 10);
  const retry = "It is tried again weekly, or now if you run the workflow by hand.";
  if (day) run.log.warn(`A step failed for #${pull?.number} on ${day}. ${retry}`);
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
  const current = await rereadPull(run.forge, pull);
  await run.forge.updatePull(current, { title: current.title, body: revised(current) });
}

// src/run/target.ts
async function actOnTarget(run, target, request, announced = {}) {
  const { version: version2, branch, pull, work } = target;
  const { investigationUrl, ...found } = announced;
  const upgrade = upgradeTo(target, run, request, investigationUrl);
  const breaking = pull?.state === "open" ? pull.record?.breaking : void 0;
  const done = (verdict) => ({
    verdict: { ...verdict, breaking, ...found, version: version2, branch, issue: upgrade.issue }
  });
  const handOn = (because, more) => {
    const explanation = `Regenerating the model, as ${because}.`;
    run.log.info(explanation);
    return { ...done({ result: "unchanged", explanation }), upgrade: { ...upgrade, ...more } };
  };
  switch (work.do) {
    case "hold":
      return done(await hold(run, target, upgrade.trackingIssue));
    case "wait":
      return done(await leaveInReview(run, target, upgrade.trackingIssue, investigationUrl));
    case "offer":
      return done(await offerLink(run, upgrade, work.commit));
    case "open": {
      const opened = await openPlaceholder(run, upgrade, work);
      return "result" in opened ? done(opened) : handOn("its pull request needs a description", { pull: opened });
    }
    case "regenerate":
      if (work.peoples) await run.forge.fetchBranch(branch);
      return handOn(work.because, { peoples: work.peoples });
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

// src/run/tidy.ts
async function tidy(run, { withdrawals, reached }) {
  for (const withdrawal2 of withdrawals) await withdraw(run, withdrawal2);
  for (const { minor, wasMerged } of reached) await finish(run, minor, wasMerged);
}
async function withdraw(run, { pull, reason }) {
  const { forge, editor, issues, log } = run;
  const current = await rereadPull(forge, pull);
  const { record: record2 } = current;
  if (!record2 || current.state !== "open") return;
  log.info(`Closing #${pull.number}: ${reason}.`);
  const minor = minorOf(record2.to);
  if (record2.issue && issues.get(minor)?.number === record2.issue)
    await issues.revise(minor, { sections: notProposed(editor?.tasks ?? []) });
  await keepComment(run, pull.number, "withdrawn", `Closing this, as ${reason}.`);
  const body = withRecord(current.body, { ...record2, withdrawn: true });
  await forge.updatePull(current, { title: current.title, body, state: "closed" });
}
async function finish({ editor, issues, facts }, minor, wasMerged) {
  const record2 = issues.get(minor)?.record;
  const isTicked2 = record2?.lines.model?.some(([, , ticked]) => ticked);
  const isPassedOver = !wasMerged && minor !== minorOf(facts.pinned);
  const undone = wasMerged ? {} : notProposed(editor?.tasks ?? []);
  const news = isPassedOver ? passedOver() : upgradedByPeople();
  const state = ({ state: state2, body }) => {
    if (state2 !== "open" && !(state2 === "reopened" && record2?.reopened)) return void 0;
    if (!hasOpenTasks(body)) return "closed";
    return isPassedOver && record2?.title ? "declined" : void 0;
  };
  await issues.revise(minor, { sections: wasMerged && isTicked2 ? {} : { ...undone, ...news }, state });
}

// src/run/tracking-issues.ts
import { isDeepStrictEqual } from "node:util";

// src/report/issue-body.ts
var BOX = /^(\s*- )\[[ xX]\]/;
var LIST_ITEM = /^\s*[*+-] /;
function mergeIssueBody(body, written, wanted, order) {
  const lines = body === "" ? [] : body.split(/\r?\n/);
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
  return { body: lines.join(lineEndingOf(body)), written: nowWritten };
}
var unticked = (line) => line.replace(BOX, "$1[ ]");
var isTicked = (line) => unticked(line) !== line;
var fingerprint = (line) => [line.length, digest(unticked(line)), isTicked(line)];
var isSameText = ([, expected], line) => digest(unticked(line)) === expected;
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
  const personsBox = isTicked(line) === botTicked ? void 0 : BOX.exec(line)?.[0];
  lines[index] = (personsBox ? text.replace(BOX, personsBox) : text) + line.slice(length);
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

// src/run/tracking-issues.ts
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
    const current = asTrackingIssue(await this.run.forge.issue(known.number) ?? known, this.run.config);
    const update = updateOf(current);
    if (update) await this.run.forge.updateIssue(current, update);
    return { ...current, ...update, state: update?.state ?? current.state };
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
  const text = splitAtMarker(issue?.body ?? "").map((part) => part.replace(/^[\r\n]+|\s+$/g, ""));
  const gap = lineEndingOf(issue?.body ?? "").repeat(2);
  const visible = text.filter(Boolean).join(gap);
  const wanted = { ...old ? {} : openTasks(tasks), ...revision.sections };
  const merged = mergeIssueBody(visible, record2.lines, wanted, sectionsOf(tasks));
  const revised = issueRecord.parse({ ...record2, lines: merged.written });
  if (issue && merged.body === visible && isDeepStrictEqual(readMarker(renderMarker(revised), issueRecord), old))
    return { title: title2, body: issue.body };
  return { title: title2, body: merged.body + gap + renderMarker({ ...revised, number: issue?.number || void 0 }) };
}

// src/editors/pins/patches.ts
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

// src/run/watch.ts
async function watch(run, { version: version2, trigger, force }, command) {
  const { tree, config, upstream, now } = run;
  const { id, strategy, pins, changelog } = config;
  const files = pinFilesIn(tree.root);
  const section = changelog && sectionIdentity(readChangelog(tree.root, changelog), changelog.section);
  const request = version2?.trim() ? parseRequest(version2, upstream.name) : void 0;
  const releases = await upstream.releases(oldestFollowed(pins, files, readPinned(pins, files)));
  const followed = { name: upstream.name, releases };
  const pin = readPinned(pins, files, followed);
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

// src/run/plan.ts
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
  if (command && !upgrade)
    await reply(run, command.pull, command.commentId, `There is nothing to ${command.name}. ${verdict.explanation}`);
  const final = upcoming?.preview ? await preview(planning, upcoming, next, verdict) : verdict;
  return { outcome: { ...final, pinned: facts.pinned, nextIssue: next?.number }, upgrade };
}
async function checkCanPropose(run, { branch, version: version2 }, { releases }) {
  const { config, tree, upstream } = run;
  const { edits } = movePins(config, pinFilesIn(tree.root), version2, { name: upstream.name, releases });
  refuseWorkflowFiles(run, [...edits.map(({ path: path6 }) => path6), fillTemplate(config.schema.path ?? "", { version: version2 })]);
  await run.forge.checkCanPropose(branch);
}

// src/run/pull-request.ts
async function keepPull(run, proposal, { commit, isNew }) {
  const { forge, config, reports } = run;
  const { upgrade, regeneration, open } = proposal;
  const draft = isDraft(regeneration);
  const { record: record2, render } = await describe(run, proposal, commit);
  const unfinished = () => ({
    title: record2.title,
    body: composePullBody("", { ...record2, unfinished: true }, render(false))
  });
  const create = async () => config.pullRequest.create || run.keepsEdits ? forge.createPull(unfinished(), upgrade.branch, draft) : void 0;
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
  const { upgrade, regeneration, title: title2 } = proposal;
  const compareUrl = await run.forge.compareUrl(upgrade.branch, placeholderPost(run, upgrade, commit, title2));
  await tickIssue(run, proposal, linkToOpen(compareUrl));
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
async function describe(run, { upgrade, regeneration, title: title2, open }, commit) {
  const isOnTop = upgrade.peoples?.fate === "built-on";
  const { from, to, branch, issue, investigationUrl, release, digests, patches } = upgrade;
  const { investigation, client } = await run.investigator.withClient(from, to);
  const record2 = {
    kind: "pull",
    id: run.config.id,
    from,
    to,
    patches,
    // The last commit that the bot may overwrite, which one on top of people's is not.
    commit: isOnTop ? open?.record?.commit ?? "" : commit,
    title: title2,
    issue,
    codeName: release?.announcement?.codeName,
    breaking: isBreaking(investigation.changes),
    ...digests,
    failedAt: regeneration.failed ? run.now.toISOString() : void 0,
    requested: open ? open.record?.requested : upgrade.wasRequested || void 0
  };
  const links = { investigationUrl, announcement: release?.announcement, filesUrl: run.forge.filesUrl(branch) };
  const command = upgradeCommand({ ...run, version: to, issue });
  const facts = {
    upstream: run.upstream.name,
    investigation,
    client,
    result: regeneration,
    patches,
    command,
    takesCommands: !run.keepsEdits,
    builtOn: isOnTop ? open?.body : void 0,
    footer: run.config.pullRequest.footer,
    ...links
  };
  const seeAlso = whereTheRestIs(run.runUrl);
  const render = (closes) => (limit) => renderPullRequest({ ...facts, issue: issue ? { number: issue, closes } : void 0 }, { limit, seeAlso });
  return { record: record2, render };
}
async function tickIssue(run, { upgrade, regeneration }, reference) {
  const { release, trackingIssue, branch } = upgrade;
  if (!release || !trackingIssue) return void 0;
  const sections = proposed(regeneration, reference, run.editor?.tasks ?? [], run.forge.filesUrl(branch));
  const issues = new TrackingIssues(run, /* @__PURE__ */ new Map([[release.minor, trackingIssue]]));
  const issue = await issues.revise(release.minor, { sections });
  run.reports.writePost("issue.md", issue);
  return mayClose(issue.body, regeneration.failed);
}

// src/run/publish.ts
async function publish(run, upgrade, regeneration) {
  const verdict = await propose(run, upgrade, regeneration);
  const { command } = upgrade;
  if (command) await reply(run, command.pull, command.commentId, prose(verdict.explanation));
  return verdict;
}
async function propose(run, upgrade, regeneration) {
  const { from, to, branch, release, peoples } = upgrade;
  const { files, failed, own } = regeneration;
  if (files.length === 0 && !run.keepsEdits && peoples?.fate !== "built-on")
    return { result: failed ? "failed" : "unchanged", explanation: "The upgrade changes no file that git tracks." };
  const paths = files.map(({ path: path6 }) => path6);
  refuseWorkflowFiles(run, paths);
  const open = upgrade.pull?.state === "open" ? await rereadPull(run.forge, upgrade.pull) : void 0;
  if (open && open.state !== "open") {
    const result = open.state === "merged" ? "unchanged" : "declined";
    return { result, explanation: `#${open.number} was ${open.state} during this run.`, pull: open.number };
  }
  const tip = await run.forge.tipOf(branch);
  if (peoples && tip?.commit !== peoples.tip)
    return {
      result: "held",
      explanation: "The branch moved while the steps ran, so nothing was pushed. Ask again.",
      pull: open?.number
    };
  if (!peoples && !mayOverwrite(tip, upgrade.pull)) return hold(run, upgrade, upgrade.trackingIssue);
  const names = { version: namedVersion(upgrade), codeName: release?.announcement?.codeName, own };
  const proposal = {
    upgrade,
    regeneration,
    open,
    title: pullRequestTitle(run.config, isPatchUpgrade(from, to), names)
  };
  const pushed = await pushBranch(run, proposal, tip);
  await reportVerify(run, proposal, pushed.commit);
  const verdict = await keepPull(run, proposal, pushed);
  const kept = pushed.keptAs ? ` People's commits are kept in the branch \`${pushed.keptAs}\`.` : "";
  return { ...verdict, explanation: verdict.explanation + kept };
}

// src/run/regenerate.ts
import { readFile, writeFile } from "node:fs/promises";
import path5 from "node:path";

// src/git/uncommitted.ts
import { existsSync as existsSync2, mkdirSync as mkdirSync2, readFileSync, rmSync } from "node:fs";
import path3 from "node:path";
async function protectUncommittedWork(checkout, work) {
  const { tree, configFile, editedInPlace, log } = checkout;
  const [modified, untracked, before] = await Promise.all([
    tree.modifiedFiles(),
    tree.untrackedFiles(),
    tree.snapshot()
  ]);
  const inTheWay = modified.filter((file) => file !== configFile);
  if (inTheWay.length > 0) {
    throw new UserError(
      `There are uncommitted changes in ${some(inTheWay)}. Commit or stash them first: a generator may overwrite them.`
    );
  }
  const atRisk = new Set([...modified, ...untracked].filter((file) => !editedInPlace.includes(file)));
  try {
    return await work(before);
  } finally {
    const changes = atRisk.size > 0 ? await tree.changes(before, await tree.snapshot()) : [];
    for (const { path: file, previousBlob } of changes.filter((change) => atRisk.has(change.path))) {
      const copy = await saveIfLost(tree, file, previousBlob);
      if (copy) log.warn(`The uncommitted "${file}" was changed or deleted. What it held is in "${copy}".`);
    }
  }
}
async function saveIfLost(tree, file, blob) {
  const name = `${file}.before-upgrade-${blob.slice(0, 7)}`;
  const [original, copy] = [path3.join(tree.root, file), path3.join(tree.root, name)];
  mkdirSync2(path3.dirname(copy), { recursive: true });
  await tree.git(["cat-file", "blob", blob], { outputFile: copy });
  const hasOnlyGrown = existsSync2(original) && readFileSync(original).indexOf(readFileSync(copy)) === 0;
  if (hasOnlyGrown) rmSync(copy);
  return hasOnlyGrown ? void 0 : name;
}
function some(files) {
  const named = files.slice(0, 5).map((file) => `"${file}"`);
  return named.join(", ") + (files.length > named.length ? ` and ${files.length - named.length} more` : "");
}

// src/readers/openapi/open-enums.ts
function openEnums(specText) {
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

// src/steps/steps.ts
import { stripVTControlCharacters } from "node:util";

// src/steps/run-command.ts
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { setTimeout as delay } from "node:timers/promises";
var SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];
var LAST_OUTPUT_MS = 2e3;
async function runCommand({
  script,
  folder,
  environment,
  timeoutMinutes,
  onLine
}) {
  const child = spawn("bash", ["--noprofile", "--norc", "-eo", "pipefail", "-c", script], {
    cwd: folder,
    env: environment,
    stdio: ["ignore", "pipe", "pipe"],
    detached: true
  });
  const streams = [child.stdout, child.stderr];
  const drained = Promise.all(
    streams.map((input) => once(createInterface({ input, crlfDelay: Infinity }).on("line", onLine), "close"))
  );
  let timedOut = false;
  const timer = setTimeout(() => {
    timedOut = true;
    endProcessTree(child.pid);
  }, timeoutMinutes * 6e4);
  const interrupt = (signal) => {
    endProcessTree(child.pid);
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.once(signal, interrupt);
  try {
    const [status, signal] = await once(child, "exit");
    kill(-Number(child.pid));
    await Promise.race([drained, delay(LAST_OUTPUT_MS, void 0, { ref: false })]);
    if (timedOut)
      return `was stopped at its time limit of ${timeoutMinutes} min (raise \`timeoutMinutes\` if it needs longer)`;
    return status === 0 ? void 0 : `ended with ${signal ?? `exit status ${status}`}`;
  } finally {
    clearTimeout(timer);
    for (const signal of SIGNALS) process.off(signal, interrupt);
    for (const stream of streams) stream.destroy();
  }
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
var TAIL_LINES = 50;
var LONGEST_LINE = 300;
var StepRunner = class {
  constructor(context) {
    this.context = context;
  }
  context;
  results = [];
  get failed() {
    return this.results.some(({ status }) => status === "failed");
  }
  async run(phase, steps) {
    for (const step of steps) {
      const name = step.name ?? (step.run ? firstLine(step.run) : "built-in Java generator");
      if (this.failed) {
        this.results.push({ phase, name, status: "skipped" });
        continue;
      }
      const failure = await this.context.log.group(`Running ${phase} step: ${name}`, () => this.runOne(step));
      this.results.push({ phase, name, status: failure ? "failed" : "passed", failure });
    }
  }
  async runOne({ run, java, timeoutMinutes }) {
    const { root, model, generator, variables, secrets, log } = this.context;
    const tail = [];
    const onLine = (raw) => {
      const line = redact(stripVTControlCharacters(raw), secrets);
      log.info(line);
      if (tail.push(line.slice(0, LONGEST_LINE).toWellFormed()) > TAIL_LINES) tail.shift();
    };
    let cause;
    if (run) {
      const environment = { ...withoutSecrets(process.env, secrets), ...variables };
      cause = await runCommand({ script: run, folder: root, environment, timeoutMinutes, onLine });
    } else if (java) {
      try {
        const { written, unchanged, deleted } = await generator(model, java, root);
        onLine(`${written} written, ${unchanged} unchanged, ${deleted} deleted`);
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        onLine(error.message);
        cause = "stopped with an error";
      }
    }
    return cause ? { cause, log: tail.join("\n") } : void 0;
  }
};
function firstLine(script) {
  const [first = "", ...more] = script.trim().split("\n");
  return more.length > 0 || first.length > 100 ? `${first.slice(0, 100)} \u2026` : first;
}

// src/run/modules.ts
import { existsSync as existsSync3 } from "node:fs";
import path4 from "node:path";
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
      const isModule = BUILD_FILES.some((name) => existsSync3(path4.join(root, folder, name)));
      known.set(folder, isModule ? folder : moduleOf(path4.posix.dirname(folder)));
    }
    return known.get(folder);
  };
  return (file) => moduleOf(path4.posix.dirname(file)) ?? path4.posix.dirname(file).split("/", 2).join("/");
}

// src/run/regenerate.ts
function regenerate(project, upgrade) {
  const { tree, config, upstream, generator, secrets, log } = project;
  const { root } = tree;
  const { from, to } = upgrade;
  return inCheckout(project, async (before, scratch) => {
    const { investigation, client } = await project.investigator.withClient(from, to);
    const edits = new Edits(root);
    const pins = movePins(config, pinFilesIn(root), to, { name: upstream.name, releases: upgrade.releases });
    edits.apply("pin", pins.edits);
    const { schema, ...saved } = await saveSchema(project, upgrade, edits, scratch);
    const variables = upstream.stepVariables({ from, to, schema });
    const steps = new StepRunner({ root, model: investigation.to, generator, variables, secrets, log });
    const prepared = await client?.beforeGenerate(saved);
    edits.apply("edits", prepared?.edits);
    await steps.run("generate", config.generate);
    const updated = steps.failed ? void 0 : await client?.afterGenerate();
    edits.apply("edits", updated?.edits);
    const findings = combine([prepared, updated]);
    const changelog = editChangelog(project, upgrade, { ...findings, own: pins.own });
    edits.apply("edits", changelog?.edits);
    await steps.run("format", config.format);
    const changes = await tree.changes(before, await tree.snapshot());
    await steps.run("verify", config.verify);
    const moduleOf = moduleFinder(root);
    return {
      files: changes.map((change) => ({ ...change, part: edits.partOf(change.path), module: moduleOf(change.path) })),
      steps: steps.results,
      failed: steps.failed,
      editor: updated && { changed: updated.edits.length > 0, followUps: findings.followUps },
      own: pins.own,
      suggestions: unifiedDiff(pins.suggestions) || void 0,
      notes: [...findings.notes, ...pins.notes],
      followUps: [...pins.jumps, ...pins.followUps, ...findings.followUps, ...changelog?.followUps ?? []],
      olderGaps: findings.olderGaps
    };
  });
}
function inCheckout(project, work) {
  const { tree, config, configFile, keepsEdits, log } = project;
  return inTemporaryFolder(async (scratch) => {
    if (keepsEdits) {
      const { pins, changelog } = config;
      const editedInPlace = [
        ...pinnedFiles(pins, pinFilesIn(tree.root)),
        ...changelog ? [path5.posix.normalize(changelog.file)] : []
      ];
      return protectUncommittedWork({ tree, configFile, editedInPlace, log }, (before2) => work(before2, scratch));
    }
    const before = await tree.snapshot();
    return work(before, scratch).finally(() => tree.restore(before));
  });
}
var Edits = class {
  constructor(root) {
    this.root = root;
  }
  root;
  parts = /* @__PURE__ */ new Map();
  apply(part, edits = []) {
    applyEdits(this.root, edits);
    for (const file of edits.map((edit) => path5.posix.normalize(edit.path)))
      if (!this.parts.has(file)) this.parts.set(file, part);
  }
  /** What the bot did not edit, a step wrote. */
  partOf(file) {
    return this.parts.get(file) ?? "generated";
  }
};
async function saveSchema({ tree, upstream, config }, { from, to }, edits, scratch) {
  const published = await readFile(await upstream.schema(to), "utf8");
  const content = config.schema.enums === "open" ? openEnums(published) : published;
  const [previous, current] = [from, to].map(
    (version2) => config.schema.path && fillTemplate(config.schema.path, { version: version2 })
  );
  const schema = current ? resolveInside(tree.root, current) : path5.join(scratch, "swagger.json");
  if (current) edits.apply("pin", [{ path: current, content }]);
  else await writeFile(schema, content);
  return { schema, previous, current };
}
function editChangelog({ tree, config }, upgrade, findings) {
  const { from, to, issue, release } = upgrade;
  if (!config.changelog) return void 0;
  const codeName = release?.announcement?.codeName;
  const news = { ...findings, issue, codeName, version: namedVersion(upgrade), isPatch: isPatchUpgrade(from, to) };
  return updateChangelog(readChangelog(tree.root, config.changelog), config.changelog, news);
}
function combine(updates) {
  const made = updates.filter((update) => update !== void 0);
  return {
    notes: made.flatMap(({ notes }) => notes),
    followUps: made.flatMap(({ followUps }) => followUps),
    olderGaps: made.flatMap(({ olderGaps }) => olderGaps),
    removedClasses: made.flatMap(({ removedClasses }) => removedClasses),
    removedMethods: made.flatMap(({ removedMethods }) => removedMethods)
  };
}

// src/run/run.ts
async function runStages(run, request) {
  const { outcome, upgrade } = await plan(run, request);
  if (!upgrade) return { outcome };
  try {
    const regeneration = await regenerate(run, upgrade);
    return { outcome: { ...outcome, ...await publish(run, upgrade, regeneration) }, regeneration };
  } catch (error) {
    return { outcome: { ...outcome, result: "failed", explanation: describeError(error) }, error };
  }
}

// src/editors/fabric8/editor.ts
function fabric8Editor(settings) {
  return {
    tasks: settings.dsl ? [{ id: "dsl", title: "Update the client DSL" }] : [],
    // Loaded only now, since that starts the Java parser.
    inspect: async (root, investigation) => (await import("./client-5UVFHHZM.js")).inspectClient(root, settings, investigation)
  };
}

// src/run/investigate.ts
var Investigator = class {
  constructor(project) {
    this.project = project;
  }
  project;
  done = /* @__PURE__ */ new Map();
  async compare(from, to) {
    const { upstream, config, log } = this.project;
    log.info(`Comparing the API of v${from} and v${to}.`);
    return investigate(await upstream.model(from), await upstream.model(to), config.severity);
  }
  /** The comparison, and the editor's look at the client. The first call must come before any file is changed. */
  async withClient(from, to) {
    const { tree, editor } = this.project;
    const key = `${from}..${to}`;
    const known = this.done.get(key);
    if (known) return known;
    const investigation = await this.compare(from, to);
    const investigated2 = { investigation, client: await editor?.inspect(tree.root, investigation) };
    this.done.set(key, investigated2);
    return investigated2;
  }
};

// src/setup.ts
function setUpProject(checkout, config, source) {
  const project = {
    ...checkout,
    config,
    upstream: chooseUpstream(source, checkout.log),
    editor: config.dsl || config.maven ? fabric8Editor(config) : void 0
  };
  return {
    ...project,
    generator: async (...args) => (await import("./generate-JRS3LUZZ.js")).generateJava(...args),
    investigator: new Investigator(project)
  };
}

export {
  dryRunForge,
  WorkingTree,
  PullRefused,
  ReportFolder,
  investigationText,
  runStages,
  setUpProject
};
