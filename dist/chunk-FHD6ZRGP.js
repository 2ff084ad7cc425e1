import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);
import {
  diffArrays,
  readChangelog,
  sectionIdentity,
  unifiedDiff,
  updateChangelog
} from "./chunk-KUPMJED3.js";
import {
  Minors,
  consecutive,
  fromMarkdown,
  laggingPins,
  listsIn,
  locate,
  matchingGlob,
  movePins,
  pinFilesOf,
  pinFollowUps,
  pinnedFiles,
  readOwn,
  readPinned,
  snapshotOf,
  updatesOf
} from "./chunk-ERPUPEXX.js";
import {
  DEFAULT_CONFIG,
  fillTemplate,
  listOf,
  require_range,
  withoutBrackets
} from "./chunk-5IMGFORF.js";
import {
  combineUpdates
} from "./chunk-SBD33H4F.js";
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
  asListed,
  boolean,
  literal,
  number,
  object,
  record,
  string,
  tuple,
  url
} from "./chunk-THT2NXK4.js";
import {
  asInput,
  asLines,
  execaSync,
  foldersAbove,
  gitIn,
  listed,
  orNothing,
  redact,
  withEnvironment,
  withoutSecrets
} from "./chunk-GFZDKUZS.js";
import {
  applyEdits,
  inTemporaryFolder,
  lineAt,
  lineEndingOf,
  resolveInside
} from "./chunk-EB5OLRNL.js";
import {
  BODY_LIMIT,
  FULL_REPORT,
  MARKDOWN,
  SCHEMA_FILE,
  UserError,
  affectedBlocks,
  affectedFiles,
  breakingBlocks,
  breakingLines,
  breaksAnything,
  changesStructure,
  chooseUpstream,
  code,
  codeBlock,
  commonFolder,
  compareVersions,
  count,
  crdsIn,
  dayNumber,
  defuse,
  describeError,
  difference,
  digest,
  dueForRemoval,
  figure,
  filesUsing,
  fit,
  groupBy,
  hasCode,
  headline,
  ifAny,
  investigate,
  investigationBlocks,
  isFolder,
  isNewer,
  isPatchUpgrade,
  isPrerelease,
  isSameText,
  loadModel,
  loneFile,
  majorOf,
  messageOf,
  minorOf,
  newestOfEachMinor,
  nextMinor,
  oneLine,
  operationNotes,
  parseRequest,
  parseYaml,
  plain,
  prose,
  refuseDowngrade,
  releasedMinors,
  renderInvestigation,
  renderJson,
  replacementOf,
  require_parse,
  resolveRequest,
  splitApiVersion,
  stableReleasesOf,
  tableHead,
  tableRow,
  textsAt,
  union,
  whatBreaks,
  whereTheRestIs,
  withKeps,
  withRemovals
} from "./chunk-DUP3HG5U.js";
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

// node_modules/semver/functions/satisfies.js
var require_satisfies = __commonJS({
  "node_modules/semver/functions/satisfies.js"(exports, module) {
    "use strict";
    var Range = require_range();
    var satisfies2 = (version2, range, options) => {
      try {
        range = new Range(range, options);
      } catch (er) {
        return false;
      }
      return range.test(version2);
    };
    module.exports = satisfies2;
  }
});

// node_modules/semver/ranges/intersects.js
var require_intersects = __commonJS({
  "node_modules/semver/ranges/intersects.js"(exports, module) {
    "use strict";
    var Range = require_range();
    var intersects2 = (r1, r2, options) => {
      r1 = new Range(r1, options);
      r2 = new Range(r2, options);
      return r1.intersects(r2, options);
    };
    module.exports = intersects2;
  }
});

// src/git/commits.ts
import path from "node:path";

// src/records/seal.ts
var SEALED = /^(.*\nKube-Model-Bot: (v[12]) result=(\w+)(?: inputs=(\w+))?( draft)?( breaking)?) seal=(\w+)$/s;
function sealMessage(message, sealed, commit) {
  const { result, inputs, isDraft: isDraft2, isBreaking } = sealed;
  const words2 = [`result=${result}`, inputs && `inputs=${inputs}`, isDraft2 && "draft", isBreaking && "breaking"];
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
    const env = { ...identityOf(author), GIT_INDEX_FILE: path.join(folder, "index") };
    const git = (args, input) => checkout.git(args, { env, input });
    const makeHere = ({ tree, parent: parent2, message }) => git(["commit-tree", tree, "-p", parent2], `${message}
`);
    let parent = series.parent ?? checkout.head;
    await git(["read-tree", parent]);
    for (const commit of commits) {
      const entries = commit.changes.map(({ mode, blob, path: path23 }) => `${mode} ${blob}	${path23}\0`);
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

// src/checkout/half-finished.ts
var { appendFileSync, existsSync: existsSync2, mkdirSync, readFileSync: readFileSync2, rmSync } = require("node:fs");
import path3 from "node:path";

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

// src/checkout/committed.ts
var { existsSync, readFileSync } = require("node:fs");
import path2 from "node:path";
var NotLoaded = class extends Error {
  constructor(load) {
    super();
    this.load = load;
  }
  load;
};
async function readAt(tree, commit, reader) {
  const contents = /* @__PURE__ */ new Map();
  let names;
  const files = {
    read(file) {
      if (contents.has(file)) return contents.get(file);
      throw new NotLoaded(async () => contents.set(file, await contentAt(tree, commit, file)));
    },
    glob(pattern) {
      if (names) return matchingGlob(names, pattern);
      throw new NotLoaded(async () => names = await listed(tree.git, ["ls-tree", "-r", "--name-only", commit]));
    }
  };
  for (; ; ) {
    try {
      return reader(files);
    } catch (error) {
      if (!(error instanceof NotLoaded)) throw error;
      await error.load();
    }
  }
}
async function contentAt(tree, commit, file) {
  const found = await tree.git(["cat-file", "--batch-check", "--follow-symlinks"], { input: `${commit}:./${file}
` });
  const blob = /^(\w+) blob /.exec(found)?.[1];
  if (!blob) return existsSync(path2.join(tree.root, file)) ? tree.committedContent(file, commit) : void 0;
  return inTemporaryFolder(async (folder) => {
    const outputFile = path2.join(folder, "content");
    await tree.git(["cat-file", "--filters", `--path=${file}`, blob], { outputFile });
    return readFileSync(outputFile);
  });
}
async function committedPin(tree, pins, commit, upstream) {
  try {
    return await readAt(tree, commit, (files) => readPinned(pins.slice(0, 1), files, upstream));
  } catch (error) {
    if (error instanceof UserError) return void 0;
    throw error;
  }
}

// src/checkout/half-finished.ts
async function trustedPin(tree, reader, localModel) {
  const { pins, files, upstream } = reader;
  const here = readPinned(pins.slice(0, 1), files, upstream);
  if (localModel !== void 0 && hasFinished(tree, localModel, here)) return here;
  const committed = await committedPin(tree, pins, tree.head, upstream);
  if (committed === void 0 || committed === here) return here;
  throw new UserError(
    `The pin reads ${here}, but that is not committed: the last commit has ${committed}. Either an upgrade stopped halfway, or something else changed "${pins[0]?.file}". To start again, set the changes aside with \`git stash --include-untracked\`. To keep them, finish the upgrade and commit it.`
  );
}
function noteFinished(tree, model, version2) {
  mkdirSync(tree.privateFolder, { recursive: true });
  appendFileSync(noteOf(tree), `${tree.head} ${model} ${version2}.
`);
}
function forgetFinished(tree) {
  rmSync(noteOf(tree), { force: true });
}
function hasFinished(tree, model, pin) {
  return existsSync2(noteOf(tree)) && readFileSync2(noteOf(tree), "utf8").includes(`${tree.head} ${model} ${pin}.`);
}
function noteOf(tree) {
  return path3.join(tree.privateFolder, "finished");
}

// src/checkout/uncommitted.ts
var { existsSync: existsSync5, readdirSync: readdirSync3, renameSync: renameSync3, rmSync: rmSync4 } = require("node:fs");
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
var { cpSync, existsSync: existsSync3, lstatSync: lstatSync3, mkdtempSync, readdirSync: readdirSync2, writeFileSync } = require("node:fs");
import path6 from "node:path";

// src/checkout/copies.ts
import * as fs from "node:fs";
import path4 from "node:path";
var Copies = class {
  constructor(checkout, folder) {
    this.checkout = checkout;
    this.folder = folder;
  }
  checkout;
  folder;
  /** Copies a file, a link, or a folder with all that is in it. */
  add(entry) {
    for (const file of leavesOf(this.checkout, entry)) copy(this.originalOf(file), this.copyOf(file));
  }
  copyOf(file) {
    return path4.join(this.folder, file);
  }
  /** Undefined for a file of which there is no copy. */
  fateOf(file) {
    const [kept, original] = [this.copyOf(file), this.originalOf(file)];
    const [then, now] = [lstatOf(kept), lstatOf(original)];
    if (!then) return void 0;
    if (then.isDirectory()) return now?.isDirectory() ? "same" : "lost";
    if (then.isSymbolicLink())
      return now?.isSymbolicLink() && fs.readlinkSync(kept) === fs.readlinkSync(original) ? "same" : "lost";
    if (!now?.isFile() || now.size < then.size || !startsWith(original, kept)) return "lost";
    return now.size === then.size ? "same" : "grown";
  }
  /** Whether the file has the bytes and mode of its copy, or both are absent. */
  isCurrent(file) {
    const [then, now] = [lstatOf(this.copyOf(file)), lstatOf(this.originalOf(file))];
    return then?.mode === now?.mode && (!then || this.fateOf(file) === "same");
  }
  /** Like `putBack`, but deletes a file of which there is no copy. */
  revert(file) {
    if (lstatOf(this.copyOf(file))) this.putBack(file);
    else if (!this.obstacleTo(file)) remove(this.checkout, file);
  }
  /** Restores an entry from its copy, and deletes whatever is in the way. */
  putBack(entry) {
    for (const file of leavesOf(this.folder, entry)) {
      const [kept, original] = [this.copyOf(file), this.originalOf(file)];
      if (this.isCurrent(file)) continue;
      const obstacle = this.obstacleTo(file);
      if (obstacle || !lstatOf(kept)?.isDirectory() || !lstatOf(original)?.isDirectory())
        fs.rmSync(obstacle ?? original, { recursive: true, force: true });
      copy(kept, original);
    }
  }
  /** Deletes each copy whose bytes the checkout still has. Returns the files whose copies remain. */
  dropUnneeded() {
    const lost = [];
    for (const file of leavesOf(this.folder, "")) {
      if (file && this.fateOf(file) === "lost") lost.push(file);
      else remove(path4.dirname(this.folder), path4.join(path4.basename(this.folder), file));
    }
    return lost;
  }
  /** Moves a copy next to its original. Returns the new name, or undefined if the move failed. */
  moveBeside(file) {
    const name = `${file}.before-upgrade-${digest(this.folder).slice(0, 7)}`;
    try {
      if (this.obstacleTo(file)) return void 0;
      fs.mkdirSync(path4.dirname(this.originalOf(name)), { recursive: true });
      fs.renameSync(this.copyOf(file), this.originalOf(name));
      return name;
    } catch {
      return void 0;
    }
  }
  originalOf(file) {
    return path4.join(this.checkout, file);
  }
  /** A file or a link where the file's path needs a folder. */
  obstacleTo(file) {
    return foldersAbove(file).map((folder) => this.originalOf(folder)).find((folder) => lstatOf(folder)?.isDirectory() === false);
  }
};
function lstatOf(file) {
  try {
    return fs.lstatSync(file);
  } catch (error) {
    if (["ENOENT", "ENOTDIR", "ELOOP"].some((code2) => hasCode(error, code2))) return void 0;
    throw error;
  }
}
function leavesOf(root, entry) {
  const status = lstatOf(path4.join(root, entry));
  if (!status?.isDirectory()) return status?.isFile() || status?.isSymbolicLink() ? [entry] : [];
  const names = fs.readdirSync(path4.join(root, entry));
  return names.length === 0 ? [entry] : names.flatMap((name) => leavesOf(root, path4.posix.join(entry, name)));
}
function remove(root, entry) {
  fs.rmSync(path4.join(root, entry), { recursive: true, force: true });
  try {
    for (const folder of foldersAbove(entry).reverse()) fs.rmdirSync(path4.join(root, folder));
  } catch {
  }
}
function copy(from, to) {
  const status = fs.lstatSync(from);
  fs.mkdirSync(status.isDirectory() ? to : path4.dirname(to), { recursive: true });
  if (status.isSymbolicLink() && !lstatOf(to)) fs.symlinkSync(fs.readlinkSync(from), to);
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
var { lstatSync: lstatSync2, readFileSync: readFileSync3, statSync } = require("node:fs");
import { homedir } from "node:os";
import path5 from "node:path";
async function ignoreRules(git, { folder, excludeFile }, files, ignoredFolders) {
  const usersOwn = await orNothing(git(["config", "--path", "core.excludesFile"])) ?? path5.join(process.env.XDG_CONFIG_HOME || path5.join(homedir(), ".config"), "git/ignore");
  const general = [path5.resolve(folder, usersOwn), excludeFile].filter(
    (file) => statSync(file, MAY_BE_ABSENT)?.isFile()
  );
  const perFolder = files.filter((file) => isIgnoreFile(file) && lstatSync2(path5.join(folder, file), MAY_BE_ABSENT)?.isFile()).sort((a, b) => a.length - b.length);
  return [
    ...general.flatMap(rulesIn),
    ...perFolder.flatMap((file) => rulesIn(path5.join(folder, file)).map((rule) => fromTop(rule, file))),
    ...ignoredFolders.map((ignored) => `/${literal2(ignored)}`),
    ""
  ].join("\n");
}
function withoutCaches(folder, newFiles) {
  const hidesAll = (file) => lstatSync2(file).isFile() && rulesIn(file).join() === "*";
  const caches = newFiles.filter((file) => file.includes("/") && isIgnoreFile(file) && hidesAll(path5.join(folder, file))).map((file) => `${path5.posix.dirname(file)}/`);
  return newFiles.filter((file) => !caches.some((cache) => file.startsWith(cache)));
}
var MAY_BE_ABSENT = { throwIfNoEntry: false };
function isIgnoreFile(file) {
  return path5.posix.basename(file) === ".gitignore";
}
function rulesIn(file) {
  const lines = new TextDecoder().decode(readFileSync3(file)).split(/\r?\n/);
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
async function takeBaseline(checkout, temporary, { start = checkout.root, prefix = "", earlierTree = "" } = {}) {
  const places = ["--show-toplevel", "--absolute-git-dir", "--git-path", "index", "--git-path", "info/exclude"];
  const found = await checkout.gitAt(start)(["rev-parse", ...places]);
  const [folder = "", gitFolder = "", indexFile = "", excludeFile = ""] = found.split("\n").map((place) => path6.resolve(start, place));
  if (prefix && folder !== start) throw new UserError(`"${prefix}.git" is no git repository. Repair or delete it.`);
  const git = withEnvironment(checkout.gitAt(folder), { GIT_DIR: gitFolder, GIT_WORK_TREE: folder });
  const head = await headOf(git);
  const tree = earlierTree || head.commit || await git(["hash-object", "-t", "tree", "--stdin"]);
  const scratch = mkdtempSync(path6.join(temporary, "baseline-"));
  if (existsSync3(indexFile))
    for (const name of ["index", "committed"])
      cpSync(indexFile, path6.join(scratch, name), { preserveTimestamps: true });
  const committed = withEnvironment(git, { GIT_INDEX_FILE: path6.join(scratch, "committed") });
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
  writeFileSync(path6.join(scratch, "rules"), rules);
  const submodules = new Map(tracked.filter(({ mode }) => mode === SUBMODULE).map(({ file, id }) => [file, id]));
  const hasGit = (inner) => lstatOf(path6.join(folder, inner, ".git")) !== void 0;
  const nested = /* @__PURE__ */ new Map();
  const repositories = [...submodules.keys(), ...others.filter(isFolder2).map((name) => name.slice(0, -1))];
  for (const inner of repositories.filter(hasGit)) {
    const place = { start: path6.join(folder, inner), prefix: `${prefix}${inner}/` };
    nested.set(inner, await takeBaseline(checkout, temporary, place));
  }
  const strays = [...submodules.keys()].filter((inner) => !nested.has(inner)).flatMap((inner) => leavesOf(folder, inner));
  const trackedFolders = [...new Set(tracked.flatMap(({ file }) => foldersAbove(file)))];
  return {
    ...{ folder, prefix, git, head, tree, indexFile, scratch, submodules, nested, trackedFolders },
    modified: new Set(withCode(/.[MT]/)),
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
function uncommittedIn({ prefix, modified, untracked, ignored, withOwnGit }) {
  const repositories = [...prefix ? [".git"] : [], ...[...withOwnGit].map((folder) => `${folder}/.git`)];
  return [...repositories, ...modified, ...untracked, ...ignored].map((file) => prefix + file);
}
function fromCommit({ git, scratch }) {
  const index = path6.join(mkdtempSync(path6.join(scratch, "index-")), "index");
  cpSync(path6.join(scratch, "committed"), index, { preserveTimestamps: true });
  return withEnvironment(git, { GIT_INDEX_FILE: index });
}
async function newEntries(baseline) {
  const { folder, scratch, untracked, ignored, nested } = baseline;
  const others = await listed(fromCommit(baseline), [
    "ls-files",
    "--others",
    "--exclude-from",
    path6.join(scratch, "rules")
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
      const status = lstatSync3(path6.join(root, entry));
      if (status.isDirectory())
        for (const name of readdirSync2(path6.join(root, entry))) entries.push(`${entry}/${name}`);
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
  const hidden = tracked.filter(({ tag, file }) => tag !== "H" && lstatOf(path6.join(folder, file)));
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
var { realpathSync } = require("node:fs");
import path10 from "node:path";

// src/git/lfs.ts
import path7 from "node:path";
var POINTER = /^(\w+) blob \d+\nversion https:\/\/git-lfs\.github\.com\/spec\/v1\n(?:ext-.*\n)*oid sha256:([\da-f]{64})$/gm;
var LONGEST_POINTER = 1024;
async function assignedToLfs(git, files) {
  const answers = await listed(git, ["check-attr", "--stdin", "filter"], asInput(files));
  return files.filter((_, index) => answers[index * 3 + 2] === "lfs");
}
async function lfsPointers(git, blobs) {
  if (blobs.length === 0) return /* @__PURE__ */ new Map();
  const sizes = await git(["cat-file", "--batch-check"], { input: asLines(blobs) });
  const small = [...sizes.matchAll(/^(\w+) blob (\d+)$/gm)].filter(([, , size]) => Number(size) < LONGEST_POINTER);
  const contents = await git(["cat-file", "--batch"], { input: small.map(([, blob]) => `${blob}
`).join("") });
  return new Map([...contents.matchAll(POINTER)].map(([, blob = "", id = ""]) => [blob, id]));
}
async function lfsStorage({ git, objects }) {
  return path7.resolve(objects, "..", await orNothing(git(["config", "lfs.storage"])) ?? "lfs");
}
function lfsFile(storage, id) {
  return path7.join(storage, "objects", id.slice(0, 2), id.slice(2, 4), id);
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
import path8 from "node:path";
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
    if (!lstatOf(path8.join(folder, name))?.isDirectory()) {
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
  const [inner, own] = [path8.join(folder, name), path8.join(folder, name, ".git")];
  if (!lstatOf(own)) return void 0;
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
  if (!git) return leavesOf(outer.folder, name).some((file) => file !== name && !isOld(file));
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

// src/checkout/withheld.ts
import path9 from "node:path";
var MAX_NAMED = 50;
function withheldChanges({ folder, untracked, modified, ignored }, copies, appeared, earlierEdits) {
  const changedAmong = (files) => [...files].filter((file) => copies.fateOf(file) !== "same").map((file) => ({ file, copy: copies.copyOf(file) }));
  const changedUntracked = changedAmong(untracked);
  const changedModified = earlierEdits?.changedBySteps ?? changedAmong(modified);
  const changed = [...changedUntracked, ...changedModified];
  const renames = new Map([
    ...namesakes(changed, appeared),
    ...equals(folder, [...changed, ...changedAmong(ignored)], appeared)
  ]);
  const stillThere = changedUntracked.filter(({ file }) => lstatOf(path9.join(folder, file))?.isDirectory() === false);
  const sentences = /* @__PURE__ */ new Set([
    ...changedModified.map(
      ({ file }) => `\`${file}\` had uncommitted edits, so a step's changes to it were left out. Make them by hand, and keep earlier workflow steps from editing the file.`
    ),
    ...stillThere.map(
      ({ file }) => `\`${file}\` was untracked, so the upgrade's changes to it were left out. If the file belongs in the repository, commit it. Otherwise have git ignore it.`
    ),
    ...[...renames].map(
      ([file, original]) => `\`${file}\` seems to be the uncommitted \`${original}\` under a new name, so it was left out.`
    )
  ]);
  const unnamed = sentences.size - MAX_NAMED;
  const rest = unnamed > 0 ? [`Further uncommitted files that changed and were left out: ${unnamed}.`] : [];
  return { renamed: new Set(renames.keys()), leftOut: [...[...sentences].slice(0, MAX_NAMED), ...rest] };
}
function namesakes(originals, appeared) {
  const byName = new Map(originals.map(({ file }) => [path9.basename(file), file]));
  return appeared.flatMap((file) => {
    const original = byName.get(path9.basename(file));
    return original ? [[file, original]] : [];
  });
}
function equals(folder, originals, appeared) {
  const sizeOf = (file) => lstatOf(file)?.isFile() ? lstatOf(file)?.size : 0;
  const sized = originals.map((original) => ({ ...original, size: sizeOf(original.copy) })).filter(({ size }) => size);
  return appeared.flatMap((file) => {
    const location = path9.join(folder, file);
    const wanted = sizeOf(location);
    const original = sized.find(({ size, copy: copy2 }) => size === wanted && startsWith(location, copy2));
    return original ? [[file, original.file]] : [];
  });
}

// src/checkout/changes.ts
var EMPTY_BLOBS = [
  "e69de29bb2d1d6434b8b29ae775ad8c2e48c5391",
  "473a0f4c3be8a93681a267e3b1e9a7dcda1185436fe141f7749120a303721813"
];
async function changesSince(baseline, copies, root, earlierEdits) {
  const { folder, modified, deleted } = baseline;
  const git = fromCommit(baseline);
  const [tracked, appeared] = await Promise.all([differing(git), newEntries(baseline)]);
  refuseUndecodable(appeared);
  const inner = await innerChanges(baseline, copies, appeared);
  const withheld = withheldChanges(baseline, copies, appeared, earlierEdits);
  const isFile = (file) => lstatOf(path10.join(folder, file))?.isDirectory() === false;
  const touched = [...tracked].filter(
    ([file, { isGone }]) => deleted.has(file) ? !isGone : !modified.has(file) || earlierEdits?.isEditedByBot(file)
  );
  const gone = touched.filter(([file, { isGone }]) => isGone || !isFile(file)).map(([file]) => file);
  const edited = touched.filter(([file, { isGone }]) => !isGone && isFile(file)).map(([file]) => file);
  const update = async (flags, entries) => {
    if (entries.length > 0) await git(["update-index", "-z", ...flags], { input: asInput(entries) });
  };
  await update(["--force-remove", "--stdin"], [...gone, ...inner.removed]);
  const added = appeared.filter((entry) => !entry.endsWith("/") && !withheld.renamed.has(entry));
  await update(["--add", "--replace", "--stdin"], [...edited, ...added]);
  await update(
    ["--index-info"],
    [...inner.moved].map(([name, commit]) => `${SUBMODULE} ${commit}	${name}`)
  );
  const scope = path10.relative(folder, realpathSync(root)).replaceAll(path10.sep, "/");
  const tree = await git(["write-tree", "--missing-ok"]);
  const files = await compare(git, baseline.tree, tree, scope);
  const { stored, leftOut } = await markLfsFiles(git, files, scope);
  return { tree, files: stored, leftOut: [...withheld.leftOut, ...inner.leftOut, ...leftOut] };
}
async function compare(git, before, after, scope) {
  const flags = ["-r", "-z", "--ignore-submodules=none", ...scope ? [`--relative=${scope}/`] : []];
  const diff = (format) => git(["diff-tree", ...flags, format, before, after]);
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
  const fromTop2 = (change) => path10.posix.join(scope, change.path);
  const written = files.filter(({ mode }) => mode.startsWith("100"));
  const assigned = new Set(await assignedToLfs(git, written.map(fromTop2)));
  const large = written.filter((change) => assigned.has(fromTop2(change)) && !EMPTY_BLOBS.includes(change.blob));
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

// src/checkout/earlier-edits.ts
var { chmodSync, mkdtempSync: mkdtempSync2, readFileSync: readFileSync4, statSync: statSync2, writeFileSync: writeFileSync2 } = require("node:fs");
import path11 from "node:path";

// src/checkout/merge.ts
var MAX_DIFFERENCES = 4e3;
function mergeLines(base, winner, loser) {
  const pieces = piecesOf(base);
  const won = hunksOf(pieces, piecesOf(winner));
  const kept = hunksOf(pieces, piecesOf(loser)).filter((hunk) => !won.some((other) => collide(hunk, other)));
  const lastFirst = [...won, ...kept].sort((a, b) => b.start - a.start || b.end - a.end);
  for (const { start, end, text } of lastFirst) pieces.splice(start, end - start, text);
  return pieces.join("");
}
function piecesOf(text) {
  return text.split(/(\r?\n)/).filter(Boolean);
}
function hunksOf(base, version2) {
  const parts = diffArrays(base, version2, { maxEditLength: MAX_DIFFERENCES });
  if (!parts) return [{ start: 0, end: base.length, text: version2.join("") }];
  const hunks = [];
  let position = 0;
  for (const { added, removed, value } of parts) {
    if (added || removed) {
      const previous = hunks.at(-1);
      const hunk = previous?.end === position ? previous : { start: position, end: position, text: "" };
      if (hunk !== previous) hunks.push(hunk);
      if (added) hunk.text += value.join("");
      else hunk.end += value.length;
    }
    if (!added) position += value.length;
  }
  return hunks;
}
function collide(a, b) {
  const isSameInsertion = a.start === b.start && a.text === b.text;
  return isSameInsertion || a.start < b.end && b.start < a.end;
}

// src/checkout/earlier-edits.ts
var EarlierEdits = class _EarlierEdits {
  constructor(baseline, forSteps) {
    this.baseline = baseline;
    this.forSteps = forSteps;
    this.files = [...baseline.modified].filter((file) => !forSteps.isCurrent(file));
    this.committed = this.snapshot([...baseline.modified]);
    this.forBot = this.committed;
  }
  baseline;
  forSteps;
  /** The edited files that a command changed, each with a copy from before the command. */
  changedBySteps = [];
  committed;
  files;
  /** The bot's version of the files when the last command started. */
  forBot;
  /** `copies` must hold the modified files, since this overwrites them. */
  static async setAside(baseline, copies) {
    const options = { input: asInput([...baseline.modified]), env: { GIT_LFS_SKIP_SMUDGE: "1" } };
    if (baseline.modified.size > 0) await fromCommit(baseline)(["checkout-index", "--force", "-z", "--stdin"], options);
    return new _EarlierEdits(baseline, copies);
  }
  isEditedByBot(file) {
    return !this.committed.isCurrent(file);
  }
  /** Runs a command with the earlier edits in place. Its changes to those files reach later commands, but no commit. */
  async during(command) {
    const forBot = this.snapshot();
    for (const file of this.files) {
      if (this.forBot.isCurrent(file)) this.forSteps.revert(file);
      else this.mergeInto(file);
    }
    const found = this.snapshot();
    try {
      return await command();
    } finally {
      for (const file of this.files)
        if (!found.isCurrent(file)) this.changedBySteps.push({ file, copy: found.copyOf(file) });
      this.forSteps = this.snapshot();
      this.forBot = forBot;
      for (const file of this.files) forBot.revert(file);
    }
  }
  /** Merges the earlier edits into a file that the bot has edited too. Links and deleted files are left alone. */
  mergeInto(file) {
    const [own, earlier] = [path11.join(this.baseline.folder, file), this.forSteps.copyOf(file)];
    const base = this.forBot.copyOf(file);
    if (![own, earlier, base].every((version2) => lstatOf(version2)?.isFile())) return;
    const read = (version2) => readFileSync4(version2, "latin1");
    writeFileSync2(own, mergeLines(read(base), read(own), read(earlier)), "latin1");
    chmodSync(own, statSync2(earlier).mode);
  }
  snapshot(files = this.files) {
    const copies = new Copies(this.baseline.folder, mkdtempSync2(path11.join(this.baseline.scratch, "files-")));
    for (const file of files) copies.add(file);
    return copies;
  }
};

// src/checkout/put-back.ts
var { cpSync: cpSync2, existsSync: existsSync4, mkdirSync: mkdirSync3, realpathSync: realpathSync2, renameSync: renameSync2, rmSync: rmSync3 } = require("node:fs");
import path12 from "node:path";
async function putBack(baseline, copies) {
  const { folder, prefix, tree, submodules, nested, deleted } = baseline;
  if (prefix) copies.putBack(`${prefix}.git`);
  await putHeadBack(baseline);
  putIndexBack(baseline);
  await removeNew(baseline);
  const git = fromCommit(baseline);
  const changed = [...(await differing(git)).keys()];
  await git(["read-tree", "--reset", "-u", "--no-recurse-submodules", tree], { env: { GIT_LFS_SKIP_SMUDGE: "1" } });
  await fillLfsFiles(git, changed);
  for (const file of deleted) if (lstatOf(path12.join(folder, file))?.isDirectory() === false) remove(folder, file);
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
  return now.commit ?? now.branch;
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
    if (!withOwnGit.has(tracked) && lstatOf(path12.join(folder, tracked, ".git")) && isReal(path12.join(folder, tracked)))
      remove(folder, `${tracked}/.git`);
}
function empty(folder) {
  if (!lstatOf(folder) || !isReal(folder)) return;
  rmSync3(folder, { recursive: true, force: true });
  mkdirSync3(folder);
}
function isReal(folder) {
  return existsSync4(folder) && realpathSync2(folder) === folder;
}

// src/checkout/uncommitted.ts
function borrowCheckout(tree, log, work) {
  const start = async (baseline, copies) => {
    const earlierEdits = await EarlierEdits.setAside(baseline, copies);
    return work(
      () => changesSince(baseline, copies, tree.root, earlierEdits),
      (command) => earlierEdits.during(command)
    );
  };
  return protecting(tree, log, start, putBack);
}
var upgraded = /* @__PURE__ */ new WeakMap();
async function editCheckout(tree, log, configFile, work) {
  const earlier = upgraded.get(tree);
  const allowed = /* @__PURE__ */ new Set([configFile, ...earlier?.files ?? []]);
  const inTheWay = (await tree.modifiedFiles()).filter((file) => !allowed.has(file));
  if (inTheWay.length > 0) {
    throw new UserError(
      `There are uncommitted changes in ${some(inTheWay)}. Commit or stash them first: a generator may overwrite them.`
    );
  }
  if (!earlier) forgetFinished(tree);
  const start = (baseline, copies) => {
    const changes = async () => {
      const found = await changesSince(baseline, copies, tree.root);
      upgraded.set(tree, { tree: found.tree, files: [...allowed, ...found.files.map((file) => file.path)] });
      return found;
    };
    return work(changes, (command) => command());
  };
  return protecting(tree, log, start, async (baseline, copies) => {
    moveLostFilesBeside(baseline, copies, log);
    const movedTo = await putHeadBack(baseline);
    if (!movedTo) return;
    putIndexBack(baseline);
    log.warn(`HEAD moved to ${movedTo} during the upgrade, and was put back. No file was touched.`);
  });
}
async function reportLeftCopies(tree, log) {
  for (const name of existsSync5(tree.privateFolder) ? readdirSync3(tree.privateFolder) : []) {
    const owner = /^running-(\d+)-/.exec(name)?.[1];
    if (!owner || isRunning(Number(owner))) continue;
    close(new Copies(await tree.git(["rev-parse", "--show-toplevel"]), path13.join(tree.privateFolder, name)), log);
  }
}
function protecting(tree, log, work, settle) {
  return postponingSignals(
    (interruption) => inTemporaryFolder(async (temporary) => {
      const baseline = await takeBaseline(tree, temporary, { earlierTree: upgraded.get(tree)?.tree });
      const copies = copyUncommitted(baseline, tree.privateFolder);
      try {
        interruption.throwIfAborted();
        return await work(baseline, copies);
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

// src/checkout/place.ts
function onRunner(tree, log) {
  return {
    start: tree.head,
    needsChanges: true,
    keepsFailedOutput: true,
    changedBefore: async () => [],
    trustedPin: (reader) => trustedPin(tree, reader),
    run: (prepare) => borrowCheckout(tree, log, async (...given) => (await prepare())(...given)),
    noteFinished() {
    }
  };
}
function inOwnCheckout(tree, log, configFile) {
  return {
    ...onRunner(tree, log),
    needsChanges: false,
    trustedPin: (reader, model) => trustedPin(tree, reader, model),
    run: (prepare) => editCheckout(tree, log, configFile, async (...given) => (await prepare())(...given)),
    noteFinished: (model, version2) => noteFinished(tree, model, version2)
  };
}
function onTopOf(tip, tree, log) {
  return {
    ...onRunner(tree, log),
    start: tip,
    needsChanges: false,
    // The bot never overwrites a branch with people's commits, so half-generated files would stay there for good.
    keepsFailedOutput: false,
    changedBefore: () => listed(tree.git, ["diff-tree", "-r", "--name-only", "--relative", tree.head, tip]),
    run: (prepare) => borrowCheckout(tree, log, async () => {
      const work = await prepare();
      await checkOutFilesOf(tip, tree);
      return borrowCheckout(tree, log, work);
    })
  };
}
async function checkOutFilesOf(tip, { git, head }) {
  const env = { ...identityOf(), GIT_LFS_SKIP_DOWNLOAD_ERRORS: "1" };
  const standIn = await git(["commit-tree", `${tip}^{tree}`, "-p", head, "-m", `The files of ${tip}`], { env });
  await git(["-c", "core.hooksPath=/dev/null", "checkout", "--quiet", "--force", "--detach", standIn], { env });
}

// src/report/report-folder.ts
var { mkdirSync: mkdirSync4, writeFileSync: writeFileSync3 } = require("node:fs");
import path14 from "node:path";
var MARKERS = /^<!-- kube-model-bot:.* -->\s*/gm;
var ReportFolder = class {
  constructor(folder) {
    this.folder = folder;
    mkdirSync4(folder, { recursive: true });
  }
  folder;
  writePost(file, { title: title2, body }) {
    this.write(file, `# ${title2}

${body.replace(MARKERS, "")}`);
  }
  writeInvestigation(found) {
    this.write("investigation.md", investigationText(found, { limit: BODY_LIMIT - 1, seeAlso: whereTheRestIs() }));
    this.write(FULL_REPORT, investigationText(found));
    this.write("report.json", renderJson(found));
  }
  write(file, text) {
    writeFileSync3(path14.join(this.folder, file), `${text.trimEnd()}
`);
  }
};
function investigationText(investigation, budget) {
  return renderInvestigation(investigation, { preview: isPrerelease(investigation.to.version), budget });
}

// src/clients/fabric8/editor.ts
function fabric8Editor(settings) {
  return {
    tasks: settings.dsl ? [{ id: "dsl", title: "Update the client DSL" }] : [],
    // Imported late, since each import starts the Java parser.
    inspect: async (root, investigation) => (await import("./client-KTTSTOG2.js")).inspectClient(root, settings, investigation),
    inspectBeforeSchema: async (root) => (await import("./other-model-TMP3SOID.js")).inspectOtherModel(root)
  };
}

// src/upstreams/schema/generated.ts
import { mkdir } from "node:fs/promises";
import path15 from "node:path";
var { isDeepStrictEqual } = require("node:util");
var NO_BLOB = /^0+$/;
var GeneratedSchema = class {
  constructor(tree, paths, severity) {
    this.tree = tree;
    this.severity = severity;
    this.paths = paths.map(asListed);
  }
  tree;
  severity;
  paths;
  async check() {
    await this.read("", await this.blobsOf(this.tree.head), "before the steps");
  }
  model = async () => void 0;
  compare = async () => void 0;
  copyTo = async () => {
  };
  async forSteps() {
    const places = this.paths.map((place) => resolveInside(this.tree.root, place));
    return { location: loneFile(places) ?? commonFolder(places), edits: [] };
  }
  async compareAfterSteps(from, to, { start, files, failed }) {
    const [committed, written] = [await this.blobsOf(this.tree.head), await this.blobsOf(start, files)];
    const before = await this.read(from, committed, "before the steps");
    const named = this.paths.join(", ");
    const compared = (after, ...caveats) => {
      const found = investigate(before, after, this.severity);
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
  /** Compares the schema that is committed in `base` with HEAD's. Undefined when they are the same files. */
  async compareSince(base, from, to) {
    const [older, newer] = [await this.blobsOf(base), await this.blobsOf(this.tree.head)];
    if (isDeepStrictEqual(older, newer)) return void 0;
    const before = await this.read(from, older, "on the base");
    return investigate(before, await this.read(to, newer, "in the pull request"), this.severity);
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
    const has = (place) => [...blobs.keys()].some((file) => !path15.relative(place, file).startsWith(".."));
    const present = this.paths.filter(has);
    if (present.length === 0) {
      const advice = "It must be committed, since each upgrade is compared with it.";
      throw new UserError(
        `\`upstream.generated\`: git tracks no schema at ${this.paths.join(" or ")} ${when}. ${advice}`
      );
    }
    return inTemporaryFolder(async (folder) => {
      for (const [file, blob] of blobs) {
        const outputFile = path15.join(folder, file);
        await mkdir(path15.dirname(outputFile), { recursive: true });
        await this.tree.git(["cat-file", "blob", "--end-of-options", blob], { outputFile });
      }
      try {
        return await loadModel({ version: version2, specFile: present.map((place) => path15.join(folder, place)) });
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        throw new UserError(`\`upstream.generated\`, ${when}: ${messageOf(error).replaceAll(folder + path15.sep, "")}`);
      }
    });
  }
};

// src/upstreams/schema/published.ts
var { existsSync: existsSync6, readFileSync: readFileSync5, statSync: statSync3 } = require("node:fs");
import path17 from "node:path";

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

// src/upstreams/schema/folder.ts
import path16 from "node:path";
var SHARED_FILE = "This file holds CRDs that are not upstream's, so it was left as it is. Move those to a file of their own, then refresh.";
function writeOver(file, existing, content, published) {
  if (holdsOwnCrds(existing, published)) return { edits: [], followUps: [{ text: SHARED_FILE, file }] };
  return { edits: [{ path: file, content }], followUps: [] };
}
function writeInto(folder, published) {
  const { pinned, next, isCrds } = published;
  const isCopy = (name) => isSameText(folder.read(name), pinned.get(name));
  const hasPinned = [...pinned].some(([name, text]) => folder.read(name) !== void 0 && isSchema(name, text, isCrds));
  const isLeftOut = (name) => hasPinned && pinned.has(name);
  const updated = { edits: [], followUps: [] };
  for (const [name, content] of next) {
    const [file, existing] = [path16.posix.join(folder.path, name), folder.read(name)];
    const write = () => updated.edits.push({ path: file, content });
    if (!isSchema(name, content, isCrds)) {
      if (existing === void 0 ? SCHEMA_FILE.test(name) && !isLeftOut(name) : isCopy(name)) write();
    } else if (holdsOwnCrds(existing, published)) {
      updated.followUps.push({ text: SHARED_FILE, file });
    } else if (existing === void 0 || isSameText(existing, content) || isUpstreams(name, existing, published)) {
      write();
    } else {
      const text = "Upstream has a schema with this file's name, which was not saved. Rename your file, then refresh.";
      updated.followUps.push({ text, file });
    }
  }
  return updated;
}
function deleteFrom(folder, published) {
  const updated = { edits: [], followUps: [] };
  for (const name of droppedFiles(published)) {
    const [file, existing] = [path16.posix.join(folder.path, name), folder.read(name)];
    if (existing === void 0) continue;
    const isCopy = isSameText(existing, published.pinned.get(name));
    if (!isCopy && !(folder.isCommitted(name) && isUpstreams(name, existing, published))) continue;
    if (holdsOwnCrds(existing, published)) updated.followUps.push({ text: SHARED_FILE, file });
    else if (folder.isNamedByPin(name))
      updated.followUps.push({ text: "Upstream no longer has this file. Remove its pin, then delete it.", file });
    else updated.edits.push({ path: file, content: null });
  }
  return updated;
}
function danglingResources(folder, deleted, edits) {
  return ["kustomization.yaml", "kustomization.yml", "Kustomization"].flatMap((name) => {
    const file = path16.posix.join(folder.path, name);
    if (edits.some((edit) => edit.path === file)) return [];
    return [...(folder.read(name) ?? "").replace(/#.*/g, "").matchAll(/[\w./-]+/g)].filter(([word]) => deleted.includes(path16.posix.join(folder.path, word))).map(({ 0: word, index, input }) => ({
      text: `Remove \`${word}\` from this list. Upstream no longer has that file, so it was deleted.`,
      file,
      line: lineAt(input, index)
    }));
  });
}
function droppedFiles({ pinned, next }) {
  return [...pinned.keys()].filter((name) => !next.has(name));
}
function isSchema(name, text, isCrds) {
  return SCHEMA_FILE.test(name) && (!isCrds || crdNamesIn(text).length > 0);
}
function isUpstreams(name, existing, { pinned, next, isCrds }) {
  if (!isCrds) return SCHEMA_FILE.test(name) && pinned.has(name);
  const defined = [pinned, next].flatMap((release) => crdNamesIn(release.get(name) ?? ""));
  return crdNamesIn(existing).some((crd) => defined.includes(crd));
}
function holdsOwnCrds(existing, { pinned, next, isCrds }) {
  if (!isCrds || existing === void 0) return false;
  const releases = [...pinned, ...next].filter(([name]) => SCHEMA_FILE.test(name)).map(([, text]) => text);
  if (releases.some((text) => isSameText(text, existing))) return false;
  const groupsIn = (text) => crdNamesIn(text).map((name) => name.slice(name.indexOf(".") + 1));
  return groupsIn(existing).some((group) => !releases.some((text) => groupsIn(text).includes(group)));
}
function crdNamesIn(text) {
  try {
    return crdsIn(parseYaml(text)).map(({ name }) => name);
  } catch (error) {
    if (error instanceof UserError) return [];
    throw error;
  }
}

// src/upstreams/schema/published.ts
function publishedSchema(upstream, config, tree, log) {
  const compare2 = async (from, to) => {
    log.info(`Comparing the API of v${from} and v${to}.`);
    return investigate(await upstream.model(from), await upstream.model(to), config.severity);
  };
  return {
    check: async () => {
    },
    model: (version2) => upstream.model(version2),
    compare: compare2,
    compareAfterSteps: compare2,
    forSteps: (from, to, scratch, alreadySaved) => save({ tree, config, upstream, from, to, scratch, alreadySaved }),
    copyTo: (folder, version2) => upstream.copyTo(folder, version2)
  };
}
async function save(saving) {
  const { tree, config, upstream, from, to, scratch } = saving;
  const isCrds = (await upstream.model(to)).spec.format === "crds";
  const next = await textsOf(to, saving, isCrds);
  const [lone] = loneFile(await upstream.schema(to)) ? next : [];
  if (!config.schema.path) {
    applyEdits(
      scratch,
      [...next].map(([name, content]) => ({ path: `schema/${name}`, content }))
    );
    return { location: path17.join(scratch, "schema", lone?.[0] ?? ""), edits: [] };
  }
  const previous = fillTemplate(config.schema.path, { version: from });
  const current2 = fillTemplate(config.schema.path, { version: to });
  const location = resolveInside(tree.root, current2);
  const isFile = lone && (!isCrds || SCHEMA_FILE.test(current2));
  if (existsSync6(location) && isFolder(location) === Boolean(isFile)) {
    const [wanted, found] = isFile ? ["file", "folder"] : ["folder", "file"];
    throw new UserError(`\`schema.path\` must name a ${wanted}, but "${current2}" is a ${found}.`);
  }
  const pinned = isFile && !isCrds ? /* @__PURE__ */ new Map() : await textsOf(from, saving, isCrds);
  const saved = isFile ? writeOver(current2, isCrds ? textIn(tree.root, current2) : void 0, lone[1], { pinned, next, isCrds }) : await saveInFolder(saving, current2, { pinned, next, isCrds });
  const followUps = [...saved.followUps, ...await untrackedCopies(tree, current2, saved.edits)];
  return { location, previous, current: current2, ...saved, followUps };
}
async function textsOf(version2, { upstream, config }, isCrds) {
  const opensEnums = config.schema.enums === "open" && !isCrds;
  const texts = [...textsAt(await upstream.schema(version2))];
  const isJson = (name, text) => /\.json$/i.test(name) && /^\s*\{/.test(text);
  return new Map(texts.map(([name, text]) => [name, opensEnums && isJson(name, text) ? openEnums(text) : text]));
}
async function saveInFolder({ tree, config, to, alreadySaved }, place, published) {
  const pathOf = (name) => path17.posix.join(place, name);
  const listing = ["--literal-pathspecs", "ls-tree", "-r", "--name-only", tree.head, pathOf("./")];
  const committed = new Set(await listed(tree.git, listing));
  const folder = {
    path: place,
    read: (name) => textIn(tree.root, pathOf(name)),
    isCommitted: (name) => committed.has(pathOf(name)),
    isNamedByPin: (name) => config.pins.some(({ file }) => path17.posix.normalize(file) === pathOf(name))
  };
  const [written, dropped] = [writeInto(folder, published), deleteFrom(folder, published)];
  const deletions = alreadySaved ? [] : dropped.edits;
  const undecided = alreadySaved && alreadySaved !== to ? dropped.edits : [];
  const text = `Upstream's v${to} no longer has this file. Delete it, unless you mean to keep it.`;
  const isGone = (name) => folder.read(name) === void 0 || deletions.some((edit) => edit.path === pathOf(name));
  const edits = [...deletions, ...written.edits];
  const deleted = droppedFiles(published).filter(folder.isCommitted).filter(isGone).map(pathOf);
  return {
    edits,
    deleted,
    followUps: [
      ...written.followUps,
      ...dropped.followUps,
      ...danglingResources(folder, deleted, edits),
      ...undecided.map(({ path: file }) => ({ text, file }))
    ]
  };
}
async function untrackedCopies(tree, place, edits) {
  const untracked = await listed(tree.git, [
    "--literal-pathspecs",
    "ls-files",
    "--others",
    "--exclude-standard",
    place
  ]);
  const text = "This schema was already there as an untracked file, so it was left out. Commit it, or let the bot save it.";
  return edits.filter(
    ({ path: file, content }) => untracked.includes(path17.posix.normalize(file)) && textIn(tree.root, file) === content
  ).map(({ path: file }) => ({ text, file }));
}
function textIn(root, file) {
  const location = resolveInside(root, file);
  return statSync3(location, { throwIfNoEntry: false })?.isFile() ? readFileSync5(location, "utf8") : void 0;
}

// src/setup.ts
function setUpWorkspace(shared, config, source) {
  const { tree, log } = shared;
  const upstream = chooseUpstream(source, log, config.upstream);
  const schema = config.upstream !== "kubernetes" && config.upstream.source === "generated" ? new GeneratedSchema(tree, config.upstream.paths, config.severity) : publishedSchema(upstream, config, tree, log);
  return {
    ...shared,
    config,
    upstream,
    schema,
    editor: config.dsl || config.maven ? fabric8Editor(config) : void 0,
    generator: async (model, step) => (await import("./generate-B3RBAX74.js")).generateJava(model, step, tree.root, tree)
  };
}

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
    throw new Error("Asked for a pull request or branch that was never listed.");
  };
  return {
    filesUrl: (revision) => real?.filesUrl(revision),
    compareUrl: async (branch, post) => real?.compareUrl(branch, post) ?? "pull-request.md",
    openIssues: async () => real?.openIssues() ?? [],
    async *closedIssues() {
      yield* real?.closedIssues() ?? [];
    },
    recentlyClosed: async () => real?.recentlyClosed() ?? [],
    issue: async (number2) => number2 === NOT_CREATED ? void 0 : real?.issue(number2),
    pull: async (number2) => number2 === NOT_CREATED && opened || behind().pull(number2),
    pullWithConflicts: (number2) => behind().pullWithConflicts(number2),
    pullsOn: async (branch) => real?.pullsOn(branch) ?? [],
    comments: async (number2) => real && number2 !== NOT_CREATED ? real.comments(number2) : [],
    hasWriteAccess: async (login) => real?.hasWriteAccess(login) ?? false,
    tipOf: async (branch) => real?.tipOf(branch),
    fetchBranch: (branch) => behind().fetchBranch(branch),
    mergeBase: (pull) => behind().mergeBase(pull),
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
    deleteBranch: (branch, expected2) => show(`delete the branch ${branch}`, `It is at ${expected2}.`),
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
var { existsSync: existsSync7, readFileSync: readFileSync6, realpathSync: realpathSync3 } = require("node:fs");
import path18 from "node:path";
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
      return new _WorkingTree(root, git, head, path18.resolve(root, objects), path18.resolve(root, own), options);
    } catch (error) {
      throw new UserError(`"${root}" must be a git repository with at least one commit. ${messageOf(error)}`);
    }
  }
  /** Git in a submodule or another folder of the checkout. `safe.directory` is extended to that folder. */
  gitAt(folder) {
    const { config = [] } = this.options;
    const trusted = config.filter(([key]) => key === "safe.directory").map(([key]) => [key, folder]);
    return gitIn(folder, { ...this.options, config: [...config, ...trusted] });
  }
  /**
   * The committed content of a file that exists on disk, following links. For a file in a submodule, the content comes
   * from the submodule's HEAD. Undefined if the commit lacks the file.
   */
  async committedContent(file, commit = "HEAD") {
    const real = realpathSync3(path18.join(this.root, file));
    let top = path18.dirname(real);
    while (!existsSync7(path18.join(top, ".git")) && top !== path18.dirname(top)) top = path18.dirname(top);
    const name = path18.relative(top, real).replaceAll(path18.sep, "/");
    const revision = top === realpathSync3(await this.git(["rev-parse", "--show-toplevel"])) ? commit : "HEAD";
    return inTemporaryFolder(async (folder) => {
      const outputFile = path18.join(folder, "committed");
      const found = await orNothing(this.gitAt(top)(["cat-file", "--filters", `${revision}:${name}`], { outputFile }));
      return found === void 0 ? void 0 : readFileSync6(outputFile);
    });
  }
  /** The committed texts, as of `head`, of the files below `folder` whose names have this ending. */
  async committedTexts(folder, ending) {
    const entries = await listed(this.git, ["--literal-pathspecs", "ls-tree", "-r", this.head, `${folder}/`]);
    const files = entries.filter((entry) => entry.startsWith("100") && entry.endsWith(ending));
    const input = files.map((entry) => `${entry.split(/\s/)[2]}
`).join("");
    const output = await inTemporaryFolder(async (temporary) => {
      const outputFile = path18.join(temporary, "blobs");
      await this.git(["cat-file", "--batch=%(objectsize)"], { input, outputFile });
      return readFileSync6(outputFile);
    });
    let next = 0;
    return new Map(
      files.map((entry) => {
        const start = output.indexOf("\n", next) + 1;
        const end = start + Number(output.toString("utf8", next, start));
        next = end + 1;
        return [entry.slice(entry.indexOf("	") + 1), output.toString("utf8", start, end)];
      })
    );
  }
  /** Tracked files that differ from HEAD, whether staged or not. */
  async modifiedFiles() {
    const diff = (...flags) => listed(this.git, ["diff", "--name-only", "--relative", "--ignore-submodules", ...flags]);
    return [.../* @__PURE__ */ new Set([...await diff(), ...await diff("--cached")])];
  }
};

// src/forge/forge.ts
var PullRefused = class extends UserError {
};
var WriteRefused = class extends UserError {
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
function isDeclined({ state, record: record2, wasClosedByBot }) {
  return state === "closed" && !record2?.withdrawn && !wasClosedByBot;
}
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
  for (const node of nodes) if ("children" in node) for (const child of node.children) nodes.push(child);
  const all = (...types) => nodes.filter(({ type }) => types.includes(type));
  const tasks = nodes.flatMap((node) => {
    const [first] = node.type === "listItem" ? node.children : [];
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
  return file ? `${prose(text)} (${fileLink(file, line, filesUrl)})` : prose(text);
}
function fileLink(file, line, filesUrl) {
  if (!filesUrl) return code(line ? `${file}:${line}` : file);
  const name = file.slice(file.lastIndexOf("/") + 1);
  const address = file.split("/").map(encodeURIComponent).join("/");
  return `[${code(line ? `${name}:${line}` : name)}](<${filesUrl}/${address}${line ? `#L${line}` : ""}>)`;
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
function due(previous, minor, affected, filesUrl) {
  const items = dueForRemoval(previous, minor).map((resource) => {
    const replacement = replacementOf(resource);
    const successor = replacement ? `, replaced by ${code(replacement)}` : "";
    const files = filesUsing(affected, resource, filesUrl);
    return `${code(`${resource.apiVersion} ${resource.kind}`)}${successor}${files && `. Used in ${files}`}`;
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

// src/stages/investigate.ts
async function investigateUpgrade({ tree, schema, upstream, editor }, from, to) {
  const compared = await schema.compare(from, to);
  if (!compared) return void 0;
  const investigation = await withKeps(compared, (gates) => upstream.keps?.(gates));
  return (await editor?.inspect(tree.root, investigation))?.investigation ?? investigation;
}

// src/records/markers.ts
var MARKER = /<!-- kube-model-bot:v1 (\{[^<>\n]*\}) -->/g;
function renderMarker(record2) {
  const asEscape = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `<!-- kube-model-bot:v1 ${JSON.stringify(record2).replace(/[<>@#\u2028\u2029]|-(?=-)/g, asEscape)} -->`;
}
function readMarker(body, schema) {
  const json = findHiddenComment(body ?? "", MARKER)?.[1];
  try {
    return json ? schema.safeParse(JSON.parse(json)).data : void 0;
  } catch {
    return void 0;
  }
}
function splitAtMarker(body) {
  const match = findHiddenComment(body, MARKER);
  return match ? [body.slice(0, match.index), body.slice(match.index + match[0].length)] : [body, ""];
}
function withoutMarker(body) {
  const parts = splitAtMarker(body).map((part) => part.replace(/^[\r\n]+/, "").trimEnd());
  return parts.filter(Boolean).join(lineEndingOf(body).repeat(2));
}
function findHiddenComment(body, pattern) {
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
  /** The issue's number, stored on its first update. A pasted copy of the marker then has the wrong one. */
  number: number().optional(),
  /** The title that the bot gave the issue. Absent for an adopted issue. */
  title: string().optional(),
  day: iso_exports.date().optional(),
  announcement: object({ url: url(), codeName: string().optional() }).optional(),
  /** The two versions that the investigation comment compares. */
  investigated: span.optional(),
  /** A newer patch of the previous minor that needs no pull request, since it changes no structure. */
  quietPatch: span.optional(),
  /** The release whose Go source gave the list of resources that are due for removal. */
  dueFrom: version.optional(),
  /** The tip of the branch for which the issue asks a person to open a pull request. */
  offered: string().optional(),
  /** The bot reopened the issue, so the bot may close it again. */
  reopened: boolean().optional(),
  lines: record(string(), array(tuple([number(), string(), boolean()])))
});
var pullRecord = object({
  kind: literal("pull"),
  id: string(),
  from: version,
  to: version,
  /** The version that somebody had moved the first pin to, ahead of `from`. */
  firstPin: version.optional(),
  /** A digest of the release's state, which changes when upstream moves the tag or attaches an asset. */
  revision: string().optional(),
  /** The base that the bot chose. */
  base: string().optional(),
  /** A newer patch that changes no structure. */
  quietPatch: version.optional(),
  /** The patch versions that the pull request adds to lists of versions. */
  patches: array(version).optional(),
  commit: string(),
  title: string(),
  issue: number().optional(),
  /** Whether the description says that it fixes the issue. */
  closes: boolean().optional(),
  codeName: string().optional(),
  /** The labels that the bot has added, so that it does not add one again after a person has removed it. */
  labels: array(string()).optional(),
  breaking: boolean(),
  /** Digests of the settings that shape the edits, and of the changelog's open section. */
  config: string(),
  changelog: string().optional(),
  /** The repository's own version on the base, if the upgrade raises it. */
  own: string().optional(),
  failedAt: iso_exports.datetime().optional(),
  /** A person asked for this version. */
  requested: boolean().optional(),
  /** Tells the next run to finish up: to complete a new pull request, or to delete a withdrawn one's branch. */
  unfinished: boolean().optional(),
  /** The bot closed the pull request itself, so the upgrade does not count as declined. */
  withdrawn: boolean().optional()
});
var commentRecord = object({
  kind: literal("comment"),
  id: string(),
  topic: string(),
  /** The reply is provisional, so a re-run of the job may replace it. */
  pending: boolean().optional(),
  /** The branch in which `recreate` kept people's commits. */
  kept: string().optional()
});

// src/stages/posts/comments.ts
async function findComment({ forge, config }, on, topic) {
  const comments = (await forge.comments(on)).map((comment) => ({
    ...comment,
    record: readMarker(comment.body, commentRecord)
  }));
  return firstTrusted(
    forge,
    comments.filter(({ record: record2 }) => record2?.id === config.id && record2.topic === topic)
  );
}
async function keepComment(run, on, topic, text, remember = {}) {
  const existing = await findComment(run, on, topic);
  const body = `${renderMarker({ kind: "comment", id: run.config.id, topic, ...remember })}

${text}`;
  const kind = { isReply: topic.startsWith("reply") };
  if (!existing) return run.forge.createComment(on, body, kind);
  if (existing.body !== body) await run.forge.updateComment(existing.id, body, kind);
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
    const earlier = (text) => before.find((entry) => isOneLine || isSameText2(entry, text));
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
var isSameText2 = ([, expected2], line) => digest(unticked(line)) === expected2;
function locate2(lines, entry) {
  const [length] = entry;
  const exact = lines.findIndex((line) => isSameText2(entry, line));
  return exact >= 0 ? exact : lines.findIndex((line) => line[length] === " " && isSameText2(entry, line.slice(0, length)));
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
    if (!old || !isSameText2(old, text)) insert(lines, place(), text);
    return fingerprint(text);
  }
  const [length, , botTicked] = old ?? fingerprint(unticked(text));
  const personsBox = isTicked(line) === botTicked ? void 0 : BOX2.exec(line)?.[0];
  lines[index] = (personsBox ? text.replace(BOX2, personsBox) : text) + line.slice(length);
  return [text.length, digest(unticked(text)), personsBox ? botTicked : isTicked(text)];
}
function removeIfUntouched(lines, entry) {
  const index = lines.findIndex((line) => isSameText2(entry, line) && isTicked(line) === entry[2]);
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
  const isNeeded = work.do === "regenerate" || isTracked && !await hasInvestigation(run, known, version2);
  const investigation = isNeeded ? await investigateUpgrade(run, facts.pinned, version2) : void 0;
  const found = investigation ? report(run, investigation) : {};
  if (!isTracked) return found;
  const { sections, remember } = about(run, release);
  const issue = await issues.revise(release.minor, {
    sections: { ...sections, ...waitingFor(void 0) },
    remember,
    // A stale bot closes an idle issue long before its release comes, which is no decline.
    state: (revised) => !isOpen(revised) && (facts.force || revised.wasClosedByBot) ? "reopened" : void 0
  });
  return { ...found, investigationUrl: investigation && await postInvestigation(run, issue, investigation) };
}
async function announceAfterSteps(run, upgrade, investigation) {
  const { to, trackingIssue } = upgrade;
  run.reports.writeInvestigation(investigation);
  if (!trackingIssue) return upgrade;
  const issues = new TrackingIssues(run, /* @__PURE__ */ new Map([[minorOf(to), trackingIssue]]));
  const investigationUrl = await postInvestigation({ ...run, issues }, trackingIssue, investigation);
  return { ...upgrade, investigationUrl, trackingIssue: issues.get(minorOf(to)) };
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
  const investigation = await investigateUpgrade(run, after, version2);
  if (!investigation && version2 === run.facts.requested)
    throw new UserError(
      `The schema of ${run.upstream.name} is written by the steps, so only \`upgrade\` can compare releases.`
    );
  if (!investigation) return soFar;
  if (issue) await postInvestigation(run, issue, investigation);
  if (soFar.investigation) return soFar;
  const explanation = issue ? `Posted a preview of v${version2} on the issue ${issue.reference}.` : `The preview of v${version2} is in this run's summary.`;
  return { result: "previewed", explanation, version: version2, issue: issue?.number, ...report(run, investigation) };
}
function report({ reports }, investigation) {
  reports.writeInvestigation(investigation);
  return { investigation, breaking: breaksAnything(investigation) };
}
async function postInvestigation(run, issue, investigation) {
  const [from, to] = [investigation.from.version, investigation.to.version];
  const budget = { limit: BODY_LIMIT - ROOM_FOR_MARKER, seeAlso: whereTheRestIs(run.runUrl) };
  const text = investigationText(investigation, budget);
  const url2 = await keepComment(run, issue.number, "investigation", text) ?? run.runUrl ?? "";
  const sections = investigated(to, url2, isPrerelease(to));
  await run.issues.revise(minorOf(to), { sections, remember: { investigated: { from, to } } });
  return url2;
}
function about({ upstream }, release) {
  const { day, announcement } = release;
  return { sections: aboutRelease(upstream.name, release), remember: { day, announcement } };
}
async function removalsDue(run, minor, base) {
  const { issues, facts, schema, config, tree, forge, log } = run;
  if (issues.get(minor)?.record?.dueFrom || facts.minorAfter(base) !== minor) return {};
  try {
    const model = await schema.model(base);
    if (!model) return {};
    const { findDue } = await import("./search-V4E7OERI.js");
    const affected = config.affected ? await findDue(tree, model, minor, config.affected) : void 0;
    const filesUrl = affected?.files ? forge.filesUrl(await forge.base()) : void 0;
    return { sections: due(model, minor, affected, filesUrl), remember: { dueFrom: base } };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    log.warn(`Going on without the list of what v${minor} removes: ${messageOf(error)}`);
    return {};
  }
}

// src/stages/workflow-files.ts
var WORKFLOW = /^(\.\/)?\.github(\/workflows(\/|$)|$)/i;
var OTHER_TOKEN = "pass a personal or App token with the right to change workflows as `token` and set `pullRequest.workflowFiles: true`";
function refuseWorkflowFiles(config, files) {
  const workflows = files.filter((file) => !mayPush(config, file));
  if (workflows.length === 0) return;
  throw new UserError(
    `The upgrade changes ${workflows.join(", ")}, and GITHUB_TOKEN may not push workflow files. Keep the upgrade away from them, or ${OTHER_TOKEN}.`
  );
}
function withoutWorkflowFiles(config, changed) {
  const leftOut = ({ path: path23 }) => ({
    text: `A step changed \`${path23}\`, which is left out because GITHUB_TOKEN may not push workflow files. Commit that change yourself, or ${OTHER_TOKEN}.`
  });
  return {
    files: changed.filter(({ path: path23 }) => mayPush(config, path23)),
    followUps: changed.filter(({ path: path23 }) => !mayPush(config, path23)).map(leftOut)
  };
}
function mayPush({ pullRequest }, file) {
  return pullRequest.workflowFiles || !WORKFLOW.test(file);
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

// src/decide/catching-up.ts
function catchingUp(facts, lagsAt, pulls) {
  const { id, pinned, requested = pinned } = facts;
  const pull = pulls.get(branchFor(id, lagsAt, pinned));
  const goesFurther = minorOf(requested) !== minorOf(pinned) || [...pulls.values()].some(
    (other) => other?.state === "open" && other.record?.from === pinned && isNewer(other.record.to, pinned)
  );
  return goesFurther || pull && settles(pull, lagsAt, facts) ? facts : { ...facts, pinned: lagsAt, firstPin: pinned };
}
function settles(pull, lagsAt, { pinned, force, requested }) {
  const { record: record2, state } = pull;
  if (isPatchUpgrade(lagsAt, pinned) && isNewer(pinned, record2?.to ?? lagsAt)) return false;
  if (record2?.from === pinned) return !force;
  if (state === "merged") return !(force && requested);
  return isDeclined(pull) && minorOf(record2?.firstPin ?? "") === minorOf(pinned) && !force;
}

// src/decide/releases.ts
var import_satisfies = __toESM(require_satisfies(), 1);
var import_intersects = __toESM(require_intersects(), 1);
function exclusionOf(version2, pinned, { allow, patches }) {
  if (version2 === pinned || version2.endsWith(".0") && isNewer(pinned, version2)) return void 0;
  if (allow && !(0, import_satisfies.default)(version2.replace(/-.*/, ""), allow)) return `v${version2} is outside \`versions.allow\``;
  const isUnwanted = patches === "none" && isPatchUpgrade(pinned, version2) && isNewer(version2, pinned);
  return isUnwanted ? "`versions.patches` is `none`" : void 0;
}
function allowsMinor(minor, { allow }) {
  return !allow || (0, import_intersects.default)(allow, `${minor}.x`);
}
function releasesAmong({ tags, passedOver: passedOver2 }, named = []) {
  return tags.filter(({ version: version2 }) => !passedOver2.has(version2) || named.includes(version2));
}
function whyGone({ to }, { releases, passedOver: passedOver2 }) {
  if (releases.length === 0 || releases.some(({ version: version2 }) => version2 === to)) return void 0;
  return passedOver2.get(to) ?? `upstream has deleted v${to}`;
}
function whyOutdated(record2, facts, lookup) {
  if (isNewer(facts.pinned, record2.to)) return void 0;
  const gone = whyGone(record2, facts);
  if (gone || !record2.revision || lookup.get("publication", record2.to)?.revision === record2.revision) return gone;
  return `upstream has moved the tag of v${record2.to} or changed its assets`;
}

// src/decide/target.ts
var NEWEST_MINORS_SEARCHED = 30;
function chooseVersion(facts, lookup) {
  const versions = candidates(facts, lookup);
  const inReview = new Set(lookup.openPulls().map(({ branch }) => branch));
  let settled;
  for (const version2 of versions) {
    if (inReview.has(branchFor(facts.id, facts.pinned, version2)) || catchesUp(version2, facts))
      return { version: version2, settled };
    if (settled && !isNewer(version2, settled.version)) continue;
    const verdict = verdictOn(version2, facts, lookup) ?? verdictAbove(version2, versions, facts, lookup);
    if (!verdict) return { version: version2, settled };
    settled = verdict;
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
    const named = facts.releases.find(({ version: version2 }) => record2?.requested && version2 === record2.to)?.version;
    return versions.filter((version2) => branchFor(id, pinned, version2) === command.branch).map((newest) => named ?? newest);
  }
  const isFor = (pull) => (version2) => branchFor(id, pinned, version2) === pull.branch && keepsItsTurn(pull, version2, facts);
  const inReview = lookup.openPulls().flatMap((pull) => versions.filter(isFor(pull)));
  return [.../* @__PURE__ */ new Set([...inReview, ...versions])];
}
function isQuietWithoutIssue(patch, facts, lookup) {
  if (facts.hasIssues || takesAnyPatch(facts) || lookup.openPulls().length > 0) return false;
  return !lookup.get("structureChanged", `${facts.pinned}..${patch}`);
}
function takesAnyPatch({ versions, requested, firstPin, missingPatches: missingPatches2 = [] }) {
  return versions.patches === "all" || requested !== void 0 || firstPin !== void 0 || missingPatches2.length > 0;
}
function keepsItsTurn(pull, version2, { pinned, strategy }) {
  if (pull.record?.requested) return true;
  return !isPatchUpgrade(pinned, version2) && (strategy === "next" || pull.isTakenOver);
}
function catchesUp(version2, { firstPin }) {
  return firstPin !== void 0 && minorOf(version2) === minorOf(firstPin);
}
function verdictOn(version2, facts, lookup) {
  const verdict = verdictOnPull(version2, facts, lookup) ?? verdictOnIssue(version2, facts, lookup);
  return facts.force && (verdict?.as === "declined" || facts.requested) ? void 0 : verdict;
}
function verdictOnPull(version2, facts, lookup) {
  const { id, pinned } = facts;
  const pull = lookup.get("pull", branchFor(id, pinned, version2));
  if (!pull) return void 0;
  const isLaterPatch = isPatchUpgrade(pinned, version2) && (isNewer(version2, pull.record?.to ?? pinned) || patchSince(pull, facts) !== void 0);
  if (isDeclined(pull) && !(isLaterPatch && (pull.record?.patches || pull.record?.firstPin)))
    return { version: version2, as: "declined", pull: pull.number };
  if (pull.state === "merged" && !isLaterPatch)
    return { version: pull.record?.to ?? version2, as: "merged", pull: pull.number };
  return void 0;
}
function verdictOnIssue(version2, { id, pinned }, lookup) {
  if (isPatchUpgrade(pinned, version2) || lookup.get("pull", minorBranch(id, minorOf(version2)))?.state === "open")
    return void 0;
  const issue = lookup.get("issue", minorOf(version2));
  return issue?.state === "declined" && !issue.wasClosedByBot ? { version: version2, as: "declined" } : void 0;
}
function verdictAbove(version2, versions, facts, lookup) {
  if (facts.requested) return void 0;
  const newer = versions.filter((other) => isNewer(other, version2)).sort(compareVersions);
  for (const other of [...deletedMinors(facts, lookup), ...newer.slice(-NEWEST_MINORS_SEARCHED).reverse()]) {
    const verdict = verdictOn(other, facts, lookup);
    if (verdict) return verdict;
  }
  return void 0;
}
function deletedMinors({ id, pinned, releases, versions }, lookup) {
  const newest = newestOfEachMinor(releases).at(-1) ?? pinned;
  const proposedFrom = (minor) => {
    const version2 = lookup.get("pull", minorBranch(id, minor))?.record?.to;
    return version2 ? [...proposedFrom(nextMinor(minor)), version2] : [];
  };
  return [`${Number(majorOf(newest)) + 1}.0`, nextMinor(newest)].flatMap(proposedFrom).filter((version2) => !exclusionOf(version2, pinned, versions));
}
function minorUpgrades(facts) {
  const { pinned, firstPin = pinned, pinsOnlyMinor, releases, strategy } = facts;
  const versions = newestOfEachMinor(releases).filter((version2) => isNewer(minorOf(version2), pinned) && !isNewer(firstPin, version2)).map((version2) => catchesUp(version2, facts) && !pinsOnlyMinor ? firstPin : version2);
  return strategy === "latest" ? versions.reverse() : versions;
}
function patchUpgrade(facts) {
  const patch = facts.firstPin ?? stableReleasesOf(minorOf(facts.pinned), facts.releases).at(-1)?.version;
  return patch && isPatchUpgrade(facts.pinned, patch) && movesPin(facts, patch) ? patch : void 0;
}
function patchSince(pull, { missingPatches: missingPatches2 }) {
  return missingPatches2?.findLast((version2) => !pull.record?.patches?.includes(version2));
}
function movesPin({ pinned, pinsOnlyMinor, missingPatches: missingPatches2 }, version2) {
  if (missingPatches2?.length && isPatchUpgrade(pinned, version2)) return !isNewer(pinned, version2);
  return isNewer(version2, pinned) && !(pinsOnlyMinor && minorOf(version2) === minorOf(pinned));
}

// src/decide/tidying.ts
function decideTidying(facts, target, lookup) {
  const { id, pinned, command } = facts;
  const tidying = { withdrawals: [], replaced: [], notices: [], reached: [] };
  for (const pull of lookup.openPulls().filter(({ branch }) => !command || branch === command.branch)) {
    const reason = whyObsolete(pull, facts, target);
    const outdated = pull.record && whyOutdated(pull.record, facts, lookup);
    if (reason) tidying.withdrawals.push({ pull, reason });
    else if (target && target.branch !== pull.branch && !pull.isTakenOver) {
      const replaced = { pull, reason: `the upgrade to v${target.version} takes its place` };
      (target.pull?.state === "open" ? tidying.withdrawals : tidying.replaced).push(replaced);
    } else if (outdated) tidying.notices.push({ pull, reason: outdated });
  }
  for (const { record: record2 } of command ? [] : lookup.openIssues()) {
    if (!record2 || isNewer(record2.minor, pinned)) continue;
    const wasMerged2 = lookup.get("pull", minorBranch(id, record2.minor))?.state === "merged";
    tidying.reached.push({ minor: record2.minor, wasMerged: wasMerged2 });
  }
  return tidying;
}
function whyObsolete(pull, facts, target) {
  if (isOvertaken(pull, facts)) return `the model is already at v${facts.pinned}`;
  if (pull.isTakenOver || !pull.record || target?.branch === pull.branch) return void 0;
  return whyGone(pull.record, facts);
}
function isOvertaken({ state, isTakenOver, record: record2 }, { pinned, pinsOnlyMinor, missingPatches: missingPatches2 }) {
  if (state !== "open" || isTakenOver || !record2) return false;
  if (record2.patches && isPatchUpgrade(record2.from, record2.to) && minorOf(record2.to) === minorOf(pinned))
    return !missingPatches2?.length && (pinsOnlyMinor || !isNewer(record2.to, pinned));
  return !isNewer(isPatchUpgrade(record2.from, record2.to) ? record2.to : minorOf(record2.to), pinned);
}

// src/decide/work.ts
var RETRY_AFTER_DAYS = 7;
function workFor(target, facts, lookup) {
  const { branch, pull } = target;
  const { command } = facts;
  if (command) {
    const tip = lookup.get("tip", branch);
    const isBuiltOn = command.name === "refresh";
    const isTheirs = tip && (!mayOverwrite(tip, pull) || isBuiltOn && pull?.isRetargeted);
    const takeover = isTheirs ? { tip: tip.commit, isBuiltOn } : void 0;
    return { do: "regenerate", because: `\`${command.name}\` was asked for`, takeover };
  }
  const work = pull?.state === "open" ? workOnPull(pull, target, facts, lookup) : workOnBranch(target, facts, lookup);
  return work.do === "regenerate" && !mayOverwrite(lookup.get("tip", branch), pull) ? { do: "hold" } : work;
}
function inputsOf(target, facts, daysAgo = 0) {
  const { pinned, firstPin, digests, missingPatches: missingPatches2, now } = facts;
  const { version: version2, release, revision } = target;
  const rare = [firstPin, revision].filter(Boolean);
  const inputs = [pinned, version2, digests, missingPatches2, release?.announcement?.codeName, ...rare];
  return { passed: digest(JSON.stringify(inputs)), failed: digest(JSON.stringify([inputs, dayNumber(now) - daysAgo])) };
}
function workOnBranch(target, facts, lookup) {
  const tip = lookup.get("tip", target.branch);
  const lastWeek = Array.from({ length: RETRY_AFTER_DAYS }, (_, daysAgo) => inputsOf(target, facts, daysAgo));
  const hasFailed = lastWeek.some(({ failed }) => failed === tip?.inputs);
  const isCurrent = tip?.inputs === inputsOf(target, facts).passed || hasFailed && facts.trigger === "schedule";
  if (!tip || !isCurrent || facts.force || wasMerged(tip, target.pull))
    return { do: "regenerate", because: `v${target.version} is out` };
  const issue = target.release && trackable(lookup.get("issue", target.release.minor));
  if (!facts.opensPulls && issue && issue.record?.offered !== tip.commit)
    return { do: "regenerate", because: "an earlier run did not finish" };
  return { do: facts.opensPulls ? "open" : "offer", tip, hasFailed };
}
function mayOverwrite(tip, pull) {
  return !tip || tip.result !== void 0 || wasMerged(tip, pull);
}
function wasMerged(tip, pull) {
  return pull?.state === "merged" && pull.head === tip.commit;
}
function workOnPull(pull, target, facts, lookup) {
  const { version: version2, release, revision } = target;
  const { record: record2 } = pull;
  if (pull.isTakenOver) return { do: "hold" };
  if (!record2) return { do: "regenerate", because: "a person has opened its pull request" };
  const because = whyOutdated(record2, facts, lookup) ?? reasonToRefresh(pull, record2, facts);
  if (because) return { do: "regenerate", because };
  if (revision && !record2.revision) return { do: "regenerate", because: "its release may have changed" };
  if (release && record2.issue !== trackable(lookup.get("issue", minorOf(version2)))?.number)
    return { do: "regenerate", because: "it has another tracking issue" };
  const { patches } = facts.versions;
  if (patches === "all" && isNewer(version2, record2.to)) return { do: "regenerate", because: `v${version2} is out` };
  const isNewPatch = patches === "structural" && isNewer(version2, record2.quietPatch ?? record2.to);
  if (isNewPatch && lookup.get("structureChanged", `${record2.to}..${version2}`))
    return { do: "regenerate", because: `v${version2} changes the API's structure` };
  const codeName = release?.announcement?.codeName;
  if (codeName && codeName !== record2.codeName) return { do: "regenerate", because: "the release has its name" };
  return { do: "wait", quietPatch: isNewPatch ? version2 : void 0 };
}
function reasonToRefresh(pull, record2, facts) {
  const { force, requested, pinned, firstPin, digests, trigger, now } = facts;
  if (force) return "`force` is set";
  if (record2.unfinished || record2.commit !== pull.head) return "an earlier run did not finish";
  if (requested && requested !== record2.to) return `v${requested} was asked for`;
  if (pinned !== record2.from || firstPin !== record2.firstPin) return "the pin has moved";
  if (digests.config !== record2.config) return "the configuration has changed";
  if (pull.hasConflicts) return "the pull request has a conflict";
  if (digests.changelog !== record2.changelog) return "the changelog's section has been released";
  if (digests.own !== record2.own) return "the repository's own version has moved";
  const patch = patchSince(pull, facts);
  if (patch) return `v${patch} is out`;
  if (!record2.failedAt) return void 0;
  const isRetryDue = trigger !== "schedule" || dayNumber(now) - dayNumber(record2.failedAt) >= RETRY_AFTER_DAYS;
  return isRetryDue ? "a step failed last time" : void 0;
}

// src/decide/decide.ts
function decide(facts, observed) {
  const lookup = new Lookup(observed);
  const { requested, pinned, trigger } = facts;
  const wantsPreview = requested && isPrerelease(requested) && requested !== pinned && trigger !== "command-line";
  const intent = wantsPreview ? decidePreview(requested, facts, lookup) : decideUpgrade(facts, lookup);
  const tidying = decideTidying(facts, intent.target, lookup);
  return lookup.unanswered ?? { ...intent, ...tidying };
}
function decideUpgrade(facts, lookup) {
  const { id, pinned, trigger } = facts;
  const { version: version2, settled } = chooseVersion(facts, lookup);
  const isPatch = version2 !== void 0 && isPatchUpgrade(pinned, version2);
  const after = version2 && !isPatch ? version2 : pinned;
  const upcoming = decideUpcoming(after, after === pinned ? settled : void 0, facts, lookup);
  const otherwise = explainRest(pinned, settled);
  const rest = (quietPatch) => upcoming && trigger !== "command-line" ? { upcoming: { ...upcoming, quietPatch }, otherwise } : { otherwise };
  if (!version2) return rest();
  const branch = branchFor(id, pinned, version2);
  const newest = lookup.get("pull", branch);
  const pull = newest && isOvertaken(newest, facts) ? void 0 : newest;
  const isInReview = pull?.state === "open" && !(pull.record && whyGone(pull.record, facts));
  if (isPatch && !isInReview && !takesAnyPatch(facts)) {
    const known = upcoming && lookup.get("issue", upcoming.minor)?.record?.quietPatch;
    if (known?.from === pinned && known.to === version2) return rest();
    if (!lookup.get("structureChanged", `${pinned}..${version2}`)) return rest({ from: pinned, to: version2 });
  }
  if (!isPatch) lookup.get("issue", minorOf(version2));
  const release = isPatch ? void 0 : lookup.get("release", minorOf(version2));
  const target = { version: version2, branch, pull, release, ...lookup.get("publication", version2) };
  const work = workFor(target, facts, lookup);
  const proposed2 = work.do !== "regenerate" && pull?.state === "open" ? pull.record?.to : void 0;
  return { target: { ...target, version: proposed2 ?? version2, work }, upcoming, otherwise };
}
function decideUpcoming(after, settled, facts, lookup) {
  const { releases, trigger, hasIssues, command } = facts;
  if (!hasIssues || command) return void 0;
  const latest = settled?.version ?? after;
  const isStillAhead = isPrerelease(latest) && latest === facts.pinned;
  const minor = isStillAhead ? minorOf(latest) : facts.minorAfter(latest);
  if (!allowsMinor(minor, facts.versions)) return void 0;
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
function explainRest(pinned, settled) {
  if (!settled) return { result: "up-to-date", explanation: `The model is up to date at v${pinned}.` };
  const { version: version2, pull } = settled;
  if (settled.as === "merged") {
    const explanation2 = `The upgrade to v${version2} has been merged, though the pin here says ${pinned}. If it was reverted, run with \`force\` and that version to propose it again.`;
    return { result: "unchanged", explanation: explanation2, version: version2, pull };
  }
  const explanation = `The upgrade to v${version2} was declined. Run with \`force\` to propose it again.`;
  return { result: "declined", explanation, version: version2, pull };
}

// src/stages/posts/find-pulls.ts
async function openPulls(forge, config, open) {
  const { id } = config;
  const found = /* @__PURE__ */ new Map();
  for (const item of open.filter(({ isPull, body }) => isPull && branchClaimedBy(body, id))) {
    if (!await firstTrusted(forge, [item])) continue;
    const pull = await forge.pullWithConflicts(item.number);
    if (isMarkedAsOwn(pull, id)) found.set(pull.branch, await examine(forge, config, pull));
  }
  return found;
}
async function newestPullOn(forge, config, branch) {
  for (const pull of await forge.pullsOn(branch)) {
    if (!await firstTrusted(forge, [pull])) continue;
    const found = await examine(forge, config, pull);
    if (found.state !== "closed" || found.record?.withdrawn) return found;
    return { ...found, wasClosedByBot: (await forge.issue(pull.number))?.wasClosedByBot };
  }
  return void 0;
}
async function unfinishedWithdrawals(forge, id) {
  const found = [];
  for (const item of await forge.recentlyClosed()) {
    const record2 = item.isPull ? readMarker(item.body, pullRecord) : void 0;
    if (record2?.id !== id || !record2.withdrawn || !record2.unfinished || !await firstTrusted(forge, [item])) continue;
    const pull = await forge.pull(item.number);
    if (pull.state === "closed" && isMarkedAsOwn(pull, id)) found.push({ pull, record: record2 });
  }
  return found;
}
async function rereadPull(forge, known) {
  const pull = await forge.pull(known.number);
  return { ...pull, isTakenOver: known.isTakenOver, record: readMarker(pull.body, pullRecord) };
}
async function examine(forge, config, pull) {
  const record2 = isMarkedAsOwn(pull, config.id) ? readMarker(pull.body, pullRecord) : void 0;
  if (pull.state !== "open") return { ...pull, record: record2, isTakenOver: false };
  const isOnChosenBase = record2?.base ? record2.base === pull.base : record2?.config !== config.digest;
  const isRetargeted = !isOnChosenBase && pull.base !== await forge.base();
  const hasPeoplesCommits = async () => pull.head !== record2?.commit && !(await forge.tipOf(pull.branch))?.result;
  return {
    ...pull,
    record: record2,
    isRetargeted,
    isTakenOver: isRetargeted || record2?.withdrawn || await hasPeoplesCommits()
  };
}
function isMarkedAsOwn(pull, id) {
  return !pull.isFromFork && pull.branch === branchClaimedBy(pull.body, id);
}
function branchClaimedBy(body, id) {
  const record2 = readMarker(body, pullRecord);
  return record2?.id === id ? branchFor(id, record2.from, record2.to) : void 0;
}

// src/stages/posts/orphans.ts
async function warnOfOrphans({ forge, config, log }, open, { pinned, tags }) {
  const fittingId = ({ title: title2, body }) => {
    const [pull, issue] = [readMarker(body, pullRecord), readMarker(body, issueRecord)];
    if (pull) return pull.from === pinned && tags.some(({ version: version2 }) => version2 === pull.to) ? pull.id : void 0;
    return issue && config.issue && minorInTitle(title2, config.issue.title) === issue.minor ? issue.id : void 0;
  };
  const orphans = open.flatMap((post) => {
    const id = fittingId(post);
    return id && id !== config.id && !config.siblings?.includes(id) ? { ...post, id } : [];
  });
  for (const posts of groupBy(orphans.reverse(), ({ id }) => id)) {
    if (!await firstTrusted(forge, posts)) continue;
    log.warn(
      `${posts.map(({ reference }) => reference).join(", ")} came from a model with \`id: ${posts[0].id}\`. If that was this model, restore the id or close them: the bot no longer looks after them.`
    );
  }
}

// src/stages/plan/releases.ts
var DAYS_TO_WAIT_FOR_ASSETS = 3;
async function passOver(run, tags, pinned) {
  const reasons = /* @__PURE__ */ new Map();
  for (const { version: version2 } of tags) {
    const reason = exclusionOf(version2, pinned, run.config.versions);
    if (reason) reasons.set(version2, reason);
  }
  const newer = tags.filter(({ version: version2 }) => isNewer(version2, pinned) && !isPrerelease(version2));
  const excluded = reasons.get(newer.at(-1)?.version ?? "");
  if (excluded) run.log.info(`Passing over a release, as ${excluded}.`);
  const allowed = newer.filter(({ version: version2 }) => !reasons.has(version2));
  for (const patches of groupBy(allowed, ({ version: version2 }) => minorOf(version2))) {
    for (const { version: version2, date: date2 } of patches.reverse()) {
      const reason = await whyAwaited(run, { version: version2, date: date2 }, pinned);
      if (!reason) break;
      reasons.set(version2, reason);
      run.log.warn(
        `Passing over a release, as ${reason}. If an asset has a new name, add that to \`upstream.assets\`.`
      );
    }
  }
  return reasons;
}
async function whyAwaited({ upstream, now }, { version: version2, date: date2 }, pinned) {
  const missing = await missingAssets(upstream, version2, pinned);
  if (missing.length === 0) return void 0;
  const reason = `v${version2} has no ${missing.join(" or ")} yet`;
  if ((await upstream.assetsOf?.(version2))?.length === 0) return reason;
  const day = date2 ?? await upstream.dayOf?.(version2);
  return day && dayNumber(now) - dayNumber(day) < DAYS_TO_WAIT_FOR_ASSETS ? reason : void 0;
}
async function publicationOf(upstream, version2, pinned) {
  return {
    revision: await upstream.revisionOf?.(version2),
    missingAssets: await missingAssets(upstream, version2, pinned)
  };
}
async function missingAssets(upstream, version2, pinned) {
  const [expected2 = [], attached = []] = [await upstream.assetsOf?.(pinned), await upstream.assetsOf?.(version2)];
  return difference(expected2, attached).map((name) => name.replaceAll("{version}", version2));
}

// src/stages/plan/observe.ts
async function observeAndDecide(run, watched) {
  const { forge, config, upstream, schema, log } = run;
  const issues = new IssueFinder(forge, config);
  const open = await forge.openIssues();
  const observed = {
    issue: await issues.amongOpen(open),
    pull: await openPulls(forge, config, open),
    tip: /* @__PURE__ */ new Map(),
    release: /* @__PURE__ */ new Map(),
    publication: /* @__PURE__ */ new Map(),
    structureChanged: /* @__PURE__ */ new Map()
  };
  if (observed.issue.size + observed.pull.size === 0) await warnOfOrphans(run, open, watched.facts);
  const facts = await completeFacts(run, watched, observed);
  const lookUp = {
    async issue(minor) {
      if (!config.issue) return void 0;
      const number2 = issueNamedByPull(minor, observed);
      const named = number2 ? await issues.numbered(number2, minor) : void 0;
      return named ?? issues.amongClosed(minor, earliestIssueDay(minor, facts));
    },
    pull: (branch) => newestPullOn(forge, config, branch),
    tip: (branch) => forge.tipOf(branch),
    release: (minor) => upstream.about(minor, facts.releases, observed.issue.get(minor)?.record),
    publication: (version2) => publicationOf(upstream, version2, facts.pinned),
    async structureChanged(versions) {
      const [from = "", to = ""] = versions.split("..");
      const compared = await schema.compare(from, to);
      const hasChanged = !compared || changesStructure(compared.changes);
      if (!hasChanged) log.info(`v${to} changes no structure. Name it to move the pin anyway.`);
      return hasChanged;
    }
  };
  const answer = async (ask, about2) => observed[ask].set(about2, await lookUp[ask](about2));
  for (; ; ) {
    const decision = decide(facts, observed);
    if (!("ask" in decision)) return { facts, decision, observed };
    await answer(decision.ask, decision.about);
  }
}
async function completeFacts({ forge, config }, { facts, lagsAt }, { pull }) {
  const named = [...pull.values()].map((open) => open?.record?.requested ? open.record.to : void 0);
  const withNamed = { ...facts, releases: releasesAmong(facts, [facts.requested, ...named]) };
  if (!lagsAt) return withNamed;
  const branch = branchFor(config.id, lagsAt, facts.pinned);
  if (!pull.has(branch)) pull.set(branch, await newestPullOn(forge, config, branch));
  return catchingUp(withNamed, lagsAt, pull);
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
  const end = findHiddenComment(rest, new RegExp(END, "g"))?.index;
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

// src/report/pull-request.ts
var FOLD_ABOVE = 12;
var NOTES = "The bot's edits:";
var EARLIER_NOTES = "The edits of earlier runs, which later commits may have undone:";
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
  const { investigation, result, filesUrl, investigationUrl } = facts;
  const breaking = investigationUrl ? ["## What breaks", ...breakingBlocks(investigation)] : [];
  const whole = investigationUrl ? [] : investigationBlocks({ ...investigation, affected: void 0 }, {});
  const items = (findings, bullet) => findings.map((finding) => `${bullet} ${findingText(finding, filesUrl)}`);
  const notes = [...new Set(items(result.notes, "-"))];
  return fit(
    [
      introduction(facts),
      draftNotice(result),
      ...result.affected ? affectedBlocks(result.affected, filesUrl) : [],
      ...breaking,
      { head: "## Left for a person\n", rows: items(result.followUps, "- [ ]"), rank: 90 },
      ...suggestionBlocks(result),
      ...whole,
      "## What to review",
      facts.builtOn === void 0 ? "" : "The steps last ran on top of people's commits. The tables count only what that added.",
      commitGuide(result),
      {
        head: "Deleted, since the new release no longer has them:\n",
        rows: (result.deletedSchemas ?? []).map((file) => `- ${code(file)}`),
        rank: 85
      },
      { head: `${NOTES}
`, rows: notes, rank: 70 },
      { head: `${EARLIER_NOTES}
`, rows: notesIn(facts.builtOn).filter((note) => !notes.includes(note)), rank: 65 },
      result.editor ? operationNotes(investigation.changes, MARKDOWN) : "",
      folded(
        "Edited files",
        { head: "", rows: filesOf(result, "edits").map(({ path: path23 }) => `- ${code(path23)}`), rank: 20 },
        0
      ),
      folded("Gaps from before this release", { head: "", rows: items(result.olderGaps, "-"), rank: 10 }, 0),
      result.files.length > 0 ? "## Changes by module" : "",
      folded("Modules", moduleTable(result), FOLD_ABOVE),
      "## Steps",
      ...stepBlocks(facts),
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
  return [EARLIER_NOTES, NOTES].flatMap((heading) => {
    const [, list2 = ""] = description.replaceAll("\r\n", "\n").split(`
${heading}

`);
    return list2.split("\n\n", 1).flatMap((block) => block.match(/^- .*/gm) ?? []);
  });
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
> The step ${code(failed.name)} failed, so this is a draft. "Steps" says where its log is.`;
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
function stepBlocks({ result: { steps }, logUrl, filesUrl }) {
  if (steps.length === 0) return ["No step is configured."];
  const results = { passed: "\u2705 passed", failed: "\u274C failed", skipped: "skipped", idle: "\u2796 nothing to run" };
  const rows = steps.map(({ phase, name: name2, status }) => tableRow([phase, code(name2), results[status]]));
  const table = { head: tableHead(["Stage", "Step", "Result"]), rows, rank: 80 };
  const { name = "", failure } = steps.find((step) => step.failure) ?? {};
  if (!failure) return [table];
  const log = logUrl ? `[The run's log](${logUrl}) has its output.` : "The terminal has its output.";
  const files = failure.files.map((file) => `- ${fileLink(file, void 0, filesUrl)}`);
  return [
    table,
    `${code(name)} ${prose(failure.cause)}. ${log}`,
    { head: "Its errors name:\n", rows: files, rank: 75 }
  ];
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

// src/stages/values.ts
function tipBuiltOn({ takeover }) {
  return takeover?.isBuiltOn ? takeover.tip : void 0;
}
function namedVersion({ from, to, patches }) {
  return from === to && patches?.at(-1) || to;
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
  const { from, to, firstPin, revision, base, patches, issue, release, digests, pull, wasRequested } = upgrade;
  const requested = wasRequested || pull?.state === "open" && pull.record?.requested || void 0;
  const codeName = release?.announcement?.codeName;
  return {
    kind: "pull",
    id: config.id,
    from,
    to,
    patches,
    issue,
    codeName,
    requested,
    firstPin,
    revision,
    base,
    ...made,
    ...digests
  };
}

// src/stages/posts/branch-only.ts
function placeholderPost(run, upgrade, tip, title2) {
  const { from, to, issue } = upgrade;
  const record2 = {
    ...recordOf(run, upgrade, { commit: tip.commit, title: title2, breaking: tip.isBreaking === true }),
    unfinished: true
  };
  const text = placeholderText({ upstream: run.upstream.name, from, to, issue, footer: run.config.pullRequest.footer });
  return { title: title2, body: composePullBody("", record2, () => text), record: record2 };
}
async function openPlaceholder(run, upgrade, tip) {
  const { record: record2, ...post } = placeholderPost(run, upgrade, tip, await plannedTitle(run, upgrade));
  try {
    return { ...await run.forge.createPull(post, upgrade.branch, tip.isDraft === true), record: record2, isTakenOver: false };
  } catch (error) {
    if (!(error instanceof PullRefused)) throw error;
    return { ...await offerLink(run, upgrade, tip), result: "failed", explanation: error.message };
  }
}
async function offerLink(run, upgrade, tip) {
  const { branch, release, trackingIssue } = upgrade;
  const post = placeholderPost(run, upgrade, tip, await plannedTitle(run, upgrade));
  const compareUrl = await run.forge.compareUrl(branch, post);
  if (release && trackingIssue && !trackingIssue.body.includes(`...${branch}?`))
    await run.issues.revise(release.minor, { sections: branchPushed(compareUrl) });
  const explanation = `The branch ${branch} waits for a person to open its pull request.`;
  return { result: "unchanged", explanation, breaking: tip.isBreaking, compareUrl };
}
async function plannedTitle(run, upgrade) {
  const followed = { name: run.upstream.name, releases: upgrade.releases };
  const from = upgrade.firstPin && upgrade.from;
  return titleOf(run, upgrade, movePins(run.config, await pinFilesOf(run.tree), upgrade.to, followed, { from }).own);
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
  const base = work.do === "wait" || work.do === "hold" ? void 0 : await run.forge.base();
  const upgrade = { ...upgradeTo(target, run, request, investigationUrl), base: base || void 0 };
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
  const { version: version2, branch, release, pull, revision, missingAssets: missingAssets2 = [] } = target;
  const trackingIssue = release && trackable(issues.get(release.minor));
  return {
    from: facts.pinned,
    to: version2,
    firstPin: facts.firstPin,
    revision,
    followUps: missingAssets2.map((asset) => ({
      text: `v${version2} lacks the asset ${code(asset)}, which v${facts.pinned} has, so what no other asset holds counts as removed. Check that upstream has dropped or renamed it. If it is only late, the bot refreshes this when it arrives.`
    })),
    branch,
    release,
    pull,
    releases: facts.releases,
    patches: ifAny(facts.missingPatches ?? []),
    trackingIssue,
    issue: request.issue ?? (trackingIssue?.number || void 0),
    investigationUrl,
    // Naming an open pull request's version only refreshes it, unless the bot would otherwise pass that version over.
    wasRequested: facts.requested !== void 0 && (pull?.state !== "open" || facts.passedOver.has(version2)),
    command: facts.command,
    digests: facts.digests,
    inputs: inputsOf(target, facts)
  };
}

// src/stages/posts/withdraw.ts
async function closeReplaced(run, { replaces = [] }) {
  for (const withdrawal of replaces) {
    const { record: record2 } = withdrawal.pull;
    const minor = minorOf(record2?.to ?? "");
    const issue = record2?.issue ? await new IssueFinder(run.forge, run.config).numbered(record2.issue, minor) : void 0;
    await withdraw(run, new TrackingIssues(run, /* @__PURE__ */ new Map([[minor, issue]])), withdrawal);
  }
}
async function withdraw(run, issues, { pull, reason }) {
  const { forge, editor, log } = run;
  const current2 = await rereadPull(forge, pull);
  const { record: record2 } = current2;
  if (!record2 || current2.state !== "open" || current2.head !== pull.head) return;
  log.info(`Closing #${pull.number}: ${reason}.`);
  const minor = minorOf(record2.to);
  if (record2.issue && issues.get(minor)?.number === record2.issue)
    await issues.revise(minor, { sections: notProposed(editor?.tasks ?? []) });
  await keepComment(run, pull.number, "withdrawn", `Closing this, as ${reason}.`);
  const withdrawn = { ...record2, commit: pull.head, withdrawn: true };
  const body = withRecord(current2.body, { ...withdrawn, unfinished: true });
  await forge.updatePull(current2, { title: current2.title, body, state: "closed" });
  await deleteBranch(run, { ...current2, body }, withdrawn);
}
async function finishWithdrawals(run, inUse) {
  for (const { pull, record: record2 } of await unfinishedWithdrawals(run.forge, run.config.id))
    await (inUse.includes(pull.branch) ? markFinished(run, pull, record2) : deleteBranch(run, pull, record2));
}
async function deleteBranch(run, pull, record2) {
  try {
    await run.forge.deleteBranch(pull.branch, record2.commit);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return run.log.warn(`Going on without deleting the branch ${pull.branch}. ${error.message}`);
  }
  await markFinished(run, pull, record2);
}
function markFinished({ forge }, pull, record2) {
  return forge.updatePull(pull, {
    title: pull.title,
    body: withRecord(pull.body, { ...record2, unfinished: void 0 })
  });
}

// src/stages/plan/tidy.ts
async function tidy(run, decision, observed) {
  const { target, withdrawals, notices, reached } = decision;
  const open = [...observed.pull.values()].filter((pull) => pull?.state === "open");
  await finishWithdrawals(
    run,
    [target, ...open].flatMap((user) => user?.branch ?? [])
  );
  for (const withdrawal of withdrawals) await withdraw(run, run.issues, withdrawal);
  for (const notice of notices) await tell(run, notice, target);
  for (const { minor, wasMerged: wasMerged2 } of reached) await finish(run, minor, wasMerged2);
}
async function tell(run, { pull, reason }, target) {
  const isRefreshed = target?.branch === pull.branch && target.work.do === "regenerate";
  const text = isRefreshed ? `Refreshing this, as ${reason}.` : `Do not merge this as it is, as ${reason}.`;
  await keepComment(run, pull.number, `upstream ${digest(reason + pull.record?.revision)}`, text);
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

// src/pins/patches.ts
function missingPatches(pins, files, upstream) {
  const from = readPinned(pins, files, upstream);
  const minors = new Minors(upstream);
  const move = { from, to: minors.newestPatch(minorOf(from)), minors };
  const versions = pins.filter((pin) => listOf(pin)?.patches && !pin.suggest).flatMap((pin) => listsOf(pin, files, from, minors)).flatMap((entries) => updatesOf(entries, { patches: true }, move)).map(({ values }) => values.version);
  return upstream.releases.map(({ version: version2 }) => version2).filter((version2) => versions.includes(version2));
}
function oldestFollowed(pins, files, pinned) {
  const minors = new Minors({ name: "", releases: [] });
  const followed = pins.flatMap((pin) => [
    minors.before(pinned, pin.behind ?? 0) ?? `${majorOf(pinned)}.0`,
    ...pin.list ? listsOf(pin, files, pinned, minors).flatMap(
      (entries) => consecutive(
        entries.map(({ minor }) => minor),
        minors
      )
    ) : []
  ]);
  return followed.sort(compareVersions)[0] ?? pinned;
}
function listsOf(pin, files, pinned, minors) {
  const held = minors.before(pinned, pin.behind ?? 0);
  try {
    return locate(pin, files).flatMap(
      (place) => listsIn(place, { from: held, to: held, minors }).map(({ entries }) => entries)
    );
  } catch (error) {
    if (pin.suggest && error instanceof UserError) return [];
    throw error;
  }
}

// src/stages/plan/watch.ts
async function watch(run, { version: version2, trigger, force }, command) {
  const { tree, config, upstream, now } = run;
  const { id, strategy, versions, pins, changelog } = config;
  const files = await pinFilesOf(tree);
  const section = changelog && sectionIdentity(readChangelog(tree.root, changelog), changelog.section);
  const request = version2?.trim() ? parseRequest(version2, upstream.name) : void 0;
  const tags = await upstream.releases(oldestNeeded(pins, files));
  const followed = { name: upstream.name, releases: tags };
  await reportLeftCopies(tree, run.log);
  const pin = await run.place.trustedPin({ pins, files, upstream: followed }, id);
  refuseForeignPin(pin, tags, upstream);
  if (request) refuseDowngrade(request, pin);
  const pinned = releaseFor(pin, tags);
  const pinsOnlyMinor = pin === minorOf(pin);
  const passedOver2 = await passOver(run, tags, pinned);
  const releases = releasesAmong({ tags, passedOver: passedOver2 });
  const choice = request && stableReleasesOf(request, releases).length > 0 ? releases : tags;
  const facts = {
    id,
    strategy,
    versions,
    pinned,
    pinsOnlyMinor,
    command,
    opensPulls: config.pullRequest.create,
    hasIssues: config.issue !== false,
    missingPatches: versions.patches === "none" ? [] : missingPatches(pins, files, { ...followed, releases }),
    tags,
    passedOver: passedOver2,
    releases,
    minorAfter: (after) => upstream.minorAfter(after, releases),
    requested: request === pin && !pinsOnlyMinor ? pin : request && resolveRequest(request, choice, upstream.name),
    trigger,
    force,
    now,
    digests: {
      config: config.digest,
      changelog: changelog ? digest(section || "") : void 0,
      own: config.ownVersion && readOwn(pins, files)
    }
  };
  return { facts, lagsAt: findLag(run, files, facts) };
}
function oldestNeeded(pins, files) {
  const followed = oldestFollowed(pins, files, readPinned(pins, files));
  const lagging = laggingPins(pins, files, { name: "", releases: [] })[0]?.version ?? followed;
  return isNewer(followed, lagging) ? lagging : followed;
}
function releaseFor(pin, tags) {
  return pin === minorOf(pin) ? stableReleasesOf(pin, tags)[0]?.version ?? `${pin}.0` : pin;
}
function findLag({ config, upstream, log }, files, { pinned, tags }) {
  const followed = { name: upstream.name, releases: tags };
  const lagging = laggingPins(config.pins, files, followed);
  for (const { file, line, version: version2 } of lagging)
    log.info(`${file}:${line} stands for v${version2}, and the first pin for v${pinned}.`);
  const [oldest] = lagging.map(({ version: version2 }) => version2);
  if (!oldest || isPrerelease(pinned)) return void 0;
  const exact = lagging.find(({ version: version2 }) => version2.startsWith(`${minorOf(oldest)}.`))?.version;
  const from = exact ?? releaseFor(oldest, tags);
  if (![from, pinned].every((needed) => tags.some(({ version: version2 }) => version2 === needed))) return void 0;
  return movePins(config, files, pinned, followed, { from }).edits.length > 0 ? from : void 0;
}
function refuseForeignPin(pin, releases, upstream) {
  const newest = releases.findLast(({ version: version2 }) => majorOf(version2) === majorOf(pin))?.version;
  if (releases.length === 0 || newest && !isNewer(minorOf(pin), nextMinor(newest))) return;
  const advice = `the newest is ${releases.at(-1)?.version}. Check its \`match\`.`;
  throw new UserError(`The first pin reads "${pin}", which is no ${upstream.name} version: ${advice}`);
}

// src/stages/plan/plan.ts
async function plan(run, request, command) {
  const { facts, decision, observed } = await observeAndDecide(run, await watch(run, request, command));
  const { target, upcoming, otherwise } = decision;
  if (target?.work.do === "regenerate") await checkCanPropose(run, target, facts);
  const planning = { ...run, facts, issues: new TrackingIssues(run, observed.issue) };
  const announced = target && await announceTarget(planning, target);
  const next = upcoming && facts.hasIssues ? await announceNext(planning, upcoming, target) : void 0;
  await tidy(planning, decision, observed);
  const { verdict = otherwise, upgrade } = target ? await actOnTarget(planning, target, request, announced) : {};
  const final = upcoming?.preview ? await preview(planning, upcoming, next, verdict) : verdict;
  return {
    outcome: { ...final, pinned: facts.pinned, nextIssue: next?.number },
    upgrade: upgrade && { ...upgrade, replaces: decision.replaced }
  };
}
async function checkCanPropose(run, { branch, version: version2 }, { releases }) {
  const { config, tree, upstream } = run;
  const { edits } = movePins(config, await pinFilesOf(tree), version2, { name: upstream.name, releases });
  const schemaPath = fillTemplate(config.schema.path ?? "", { version: version2 });
  refuseWorkflowFiles(config, [...edits.map(({ path: path23 }) => path23), schemaPath]);
  await run.schema.check();
  await run.forge.checkCanPropose(branch);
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
  const earlier = await findComment(run, pull.number, `reply to ${comment.id}`);
  if (earlier && !earlier.record?.pending)
    return { ...nothing("The command has been answered. Comment again to repeat it."), pull: pull.number };
  const answered = async (explanation, text = explanation) => {
    await reply(run, { pull: pull.number, commentId: comment.id }, text);
    return { ...nothing(explanation), pull: pull.number };
  };
  if (name === "unknown") return answered("That is no command.", `The commands are:

${commandList()}`);
  if (pull.state !== "open")
    return answered(`This pull request is ${pull.state}. Run the workflow with \`force\` for a new one.`);
  return { name, commentId: comment.id, branch: pull.branch, pull: pull.number };
}
async function reply(run, { pull, commentId }, text, { pending, kept } = {}) {
  const topic = `reply to ${commentId}`;
  const backup = kept ?? (await findComment(run, pull, topic))?.record?.kept;
  const sentences = [text, backup && `People's commits are kept in the branch \`${backup}\`.`];
  await keepComment(run, pull, topic, sentences.filter(Boolean).join(" "), { pending, kept: backup });
}
function replyWithBackup(run, command, branch) {
  return reply(run, command, "", { pending: true, kept: branch });
}
function replyWithFailure(run, command) {
  const text = `That did not work, and [the run's log](${run.runUrl}) says why. Comment again to retry.`;
  return reply(run, command, text, { pending: true });
}

// src/stages/workspace.ts
function placeFor2({ place, tree, log }, upgrade) {
  const tip = tipBuiltOn(upgrade);
  return tip ? onTopOf(tip, tree, log) : place;
}

// src/stages/publish/pull-request.ts
async function keepPull(run, proposal, { commit, isNew }) {
  const { forge, config, reports } = run;
  const { upgrade, regeneration, open } = proposal;
  const draft = isDraft(regeneration);
  const { record: record2, render } = describe(run, proposal, commit);
  const unfinished = () => ({
    title: record2.title,
    body: composePullBody("", { ...record2, unfinished: true }, render(false))
  });
  const create = async () => config.pullRequest.create ? forge.createPull(unfinished(), upgrade.branch, draft) : void 0;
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
  const pull = upgrade.command ? "pull request" : `pull request ${reference}`;
  const failure = failureIn(regeneration);
  if (failure) return { result: "failed", explanation: `${failure} The ${pull} is a draft that links to its log.` };
  if (!open || open.record?.unfinished)
    return { result: "opened", explanation: `Opened the ${pull} for v${upgrade.to}.` };
  if (hasChanged) return { result: "updated", explanation: `Updated the ${pull} for v${upgrade.to}.` };
  return { result: "unchanged", explanation: `The ${pull} already holds this result.` };
}
async function leaveToPerson(run, proposal, commit, refusal) {
  const { upgrade, regeneration, title: title2, isBreaking } = proposal;
  const compareUrl = await run.forge.compareUrl(
    upgrade.branch,
    placeholderPost(run, upgrade, { commit, isBreaking }, title2)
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
function describe(run, proposal, commit) {
  const { upgrade, regeneration, investigation, title: title2, open, isBreaking } = proposal;
  const isOnTop = tipBuiltOn(upgrade) !== void 0;
  const { to, branch, issue, investigationUrl, release, patches } = upgrade;
  const made = { commit: isOnTop ? open?.record?.commit ?? "" : commit, title: title2, breaking: isBreaking };
  const record2 = { ...recordOf(run, upgrade, made), failedAt: regeneration.failed ? run.now.toISOString() : void 0 };
  const links = { investigationUrl, announcement: release?.announcement, filesUrl: run.forge.filesUrl(branch) };
  const command = upgradeCommand({
    ...run,
    model: run.config.siblings ? run.config.id : void 0,
    version: to,
    issue
  });
  const facts = {
    upstream: run.upstream.name,
    investigation,
    result: regeneration,
    patches,
    command,
    logUrl: run.runUrl,
    takesCommands: run.takesCommands,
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
  if (takeover && command) await keepAside(run, command, takeover.tip);
  const commit = await forge.push(branch, series, tip?.commit);
  if (hasNewBase) await forge.updatePull(open, { title: open.title, body: open.body, base });
  return { isNew: true, commit };
}
async function keepAside(run, command, tip) {
  const branch = `${command.branch}-before-${tip.slice(0, 7)}`;
  if ((await run.forge.tipOf(branch))?.commit !== tip)
    await run.forge.push(branch, { commits: [], parent: tip, signOff: false }, void 0);
  await replyWithBackup(run, command, branch);
}
function commitsFor({ upstream, config }, { upgrade, regeneration, title: title2, isBreaking }) {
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
  const edits = files.map(({ path: path23, mode, blob, previousBlob, part }) => [path23, mode, blob, previousBlob, part]);
  const result = digest(JSON.stringify([edits, title2, signOff, ...author || sign ? [author, sign] : []]));
  const inputs = failed ? upgrade.inputs.failed : upgrade.inputs.passed;
  return { commits, author, signOff, sealed: { result, inputs, isDraft: isDraft(regeneration), isBreaking } };
}
async function reportVerify({ forge, config, runUrl }, proposal, commit) {
  const { steps, failed } = proposal.regeneration;
  const record2 = proposal.open?.record;
  const isReported = record2?.commit === commit && record2.config === config.digest && !record2.unfinished && failed === Boolean(record2.failedAt);
  if (config.verify.length === 0 || isReported) return;
  const phase = steps.find(({ failure }) => failure)?.phase;
  const hasVerified = steps.some((step) => step.phase === "verify" && step.status === "passed");
  if (!failed && !hasVerified) return;
  const description = phase ? `A ${phase} step failed.` : "Every verify step that ran has passed.";
  await forge.setStatus(commit, { name: "kube-model-bot/verify", hasPassed: !failed, description, url: runUrl });
}

// src/stages/publish/publish.ts
async function publish(run, planned, regeneration, known) {
  const failed = regeneration.steps.some(({ phase, failure }) => phase === "generate" && failure);
  const written = { start: placeFor2(run, planned).start, files: regeneration.files, failed };
  const compared = known ?? await run.schema.compareAfterSteps(planned.from, planned.to, written);
  const upgrade = known ? planned : await announceAfterSteps(run, planned, compared);
  const { removals, affected } = regeneration;
  const investigation = { ...withRemovals(compared, removals, run.config.severity), affected };
  run.reports.writeInvestigation(investigation);
  const verdict = await propose(run, upgrade, regeneration, investigation);
  return {
    ...verdict,
    investigation,
    breaking: breaksAnything(investigation),
    affectedFiles: affected && affectedFiles(affected).length
  };
}
async function propose(run, upgrade, regeneration, investigation) {
  const { branch, takeover } = upgrade;
  const { files, failed, own, followUps } = regeneration;
  if (files.length === 0 && placeFor2(run, upgrade).needsChanges) {
    const sentences = ["The upgrade changes no file that git tracks.", ...followUps.map(({ text }) => text)];
    return { result: failed || followUps.length > 0 ? "failed" : "unchanged", explanation: sentences.join(" ") };
  }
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
  const title2 = titleOf(run, upgrade, own);
  const proposal = { upgrade, regeneration, investigation, open, title: title2, isBreaking: breaksAnything(investigation) };
  const pushed = await pushBranch(run, proposal, tip);
  await reportVerify(run, proposal, pushed.commit);
  const verdict = await keepPull(run, proposal, pushed);
  if (verdict.pull !== void 0) await closeReplaced(run, upgrade);
  return verdict;
}

// src/steps/named-files.ts
var { realpathSync: realpathSync4 } = require("node:fs");
import path19 from "node:path";
var MOST_FILES = 20;
function filesNamedIn(lines, root, tracked) {
  const words2 = lines.flatMap((line) => line.split(/[\s:,;'"`()[\]<>=]+/)).map((word) => word.replace(/\.$/, ""));
  const roots = union([root, realpathSync4(root)]);
  const paths = words2.flatMap((word) => roots.map((folder) => path19.relative(folder, path19.resolve(folder, word))));
  return [...new Set(paths)].filter((file) => tracked.has(file)).slice(0, MOST_FILES);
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
  /** Prints the complete lines, and returns the unfinished rest. */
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
        return {
          cause: `was stopped at its time limit of ${timeoutMinutes} min (raise \`timeoutMinutes\` if it needs longer)`
        };
      return status === 0 ? void 0 : { cause: `ended with ${signal ?? `exit status ${status}`}`, exitStatus: status };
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
    this.output = new StepOutput(context.log, context.secrets);
  }
  context;
  results = [];
  /** What each `java` step took out of its classes' API. */
  removals = [];
  /** The output of the last step that ran. */
  output;
  get failed() {
    return this.results.some(({ status }) => status === "failed");
  }
  /** Makes way for another try. */
  forget() {
    this.results = [];
    this.removals = [];
  }
  async run(phase, steps, variables) {
    for (const step of steps) {
      const name = nameOfStep(step);
      const ending = this.failed ? { status: "skipped" } : await this.context.log.group(`Running ${phase} step: ${name}`, () => this.runOne(step, variables));
      this.results.push({ phase, name, ...ending });
    }
  }
  async runOne(step, variables) {
    const { log, secrets } = this.context;
    const { when, run, java } = step;
    this.output = new StepOutput(log, secrets);
    let failure = when ? await this.runScript(when, step, variables) : void 0;
    if (failure?.exitStatus === 1) return { status: "idle" };
    if (run) failure ??= await this.runScript(run, step, variables);
    if (java) failure ??= await this.generateJava(java);
    if (!failure) return { status: "passed" };
    return { status: "failed", failure: { cause: failure.cause, files: await this.filesInErrors() } };
  }
  runScript(script, { timeoutMinutes }, more) {
    const { tree, asFound, variables, secrets } = this.context;
    const environment = { ...withoutSecrets(process.env, secrets), ...variables, ...more };
    return asFound(() => runCommand({ script, folder: tree.root, environment, timeoutMinutes, output: this.output }));
  }
  async generateJava(step) {
    const { model, generator } = this.context;
    try {
      const { written, unchanged, deleted, removals } = await generator(await model(), step);
      this.output.print(`${written} written, ${unchanged} unchanged, ${deleted} deleted`);
      this.removals.push(removals);
      return void 0;
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      this.output.print(error.message);
      return { cause: "stopped with an error" };
    }
  }
  /** Some compilers, such as Go's, never print the word "error", so the end of the log is searched next. */
  async filesInErrors() {
    const { tree, start } = this.context;
    const tracked = new Set(await listed(tree.git, ["ls-tree", "-r", "--name-only", start]));
    const named = filesNamedIn(this.output.errorLines, tree.root, tracked);
    return ifAny(named) ?? filesNamedIn(this.output.tail.split("\n"), tree.root, tracked);
  }
};
function nameOfStep({ name, run }) {
  return name ?? (run ? firstLine(run) : "built-in Java generator");
}
function firstLine(script) {
  const [first = "", ...more] = script.trim().split("\n");
  return more.length > 0 || first.length > 100 ? `${first.slice(0, 100)} \u2026` : first;
}

// src/stages/regenerate/affected.ts
async function searchAffected({ tree, config }, investigation, written) {
  if (!config.affected || !investigation) return void 0;
  const { findAffected } = await import("./search-V4E7OERI.js");
  return findAffected(tree, investigation, { ...config.affected, written });
}

// src/stages/regenerate/changelog.ts
import { posix } from "node:path";
async function editChangelog(workspace, upgrade, checkout, { own, hasMovedBefore, investigation }) {
  const { tree, config, editor } = workspace;
  const { changelog } = config;
  if (!changelog) return [];
  const { from, to, issue, release } = upgrade;
  const news = {
    ...investigation && { ...whatBreaks(investigation), breakingLines: breakingLines(investigation) },
    version: namedVersion(upgrade),
    previousVersion: from,
    own,
    issue,
    codeName: release?.announcement?.codeName,
    isPatch: isPatchUpgrade(from, to)
  };
  const branch = checkout.changedBefore.includes(posix.normalize(changelog.file)) ? {
    base: await tree.git(["show", `${tree.head}:./${changelog.file}`]),
    earlierVersion: upgrade.pull?.record?.to,
    hasRunBefore: hasMovedBefore && upgrade.pull?.record?.changelog === upgrade.digests.changelog,
    hasFailed: Boolean(upgrade.pull?.record?.failedAt),
    // Only an editor compares with the base. A generator sees what has changed since the branch's last run.
    isComplete: editor !== void 0 && investigation?.removals !== void 0
  } : void 0;
  const { edits, followUps } = updateChangelog(readChangelog(tree.root, changelog), changelog, news, branch);
  checkout.edit("edits", edits);
  return followUps;
}

// src/stages/regenerate/checkout.ts
import path21 from "node:path";

// src/stages/regenerate/modules.ts
var { existsSync: existsSync8 } = require("node:fs");
import path20 from "node:path";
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
      const isModule = BUILD_FILES.some((name) => existsSync8(path20.join(root, folder, name)));
      known.set(folder, isModule ? folder : moduleOf(path20.posix.dirname(folder)));
    }
    return known.get(folder);
  };
  return (file) => moduleOf(path20.posix.dirname(file)) ?? path20.posix.dirname(file).split("/", 2).join("/");
}

// src/stages/regenerate/checkout.ts
var Checkout = class {
  constructor(root, access, changedBefore) {
    this.root = root;
    this.changedBefore = changedBefore;
    this.changes = access.changes;
    this.asFound = access.asFound;
    this.scratch = access.scratch;
  }
  root;
  changedBefore;
  changes;
  asFound;
  scratch;
  parts = /* @__PURE__ */ new Map();
  /** Writes the bot's own edits, and remembers which commit they belong in. */
  edit(part, edits) {
    applyEdits(this.root, edits);
    for (const file of edits.map((made) => path21.posix.normalize(made.path)))
      if (!this.parts.has(file)) this.parts.set(file, part);
  }
  /** The changed files by commit and module, and a follow-up for each change that cannot be committed. */
  async result() {
    const { files, leftOut } = await this.changes();
    const moduleOf = moduleFinder(this.root);
    const partOf = (file) => this.parts.get(file) ?? "generated";
    return {
      files: files.map((file) => ({ ...file, part: partOf(file.path), module: moduleOf(file.path) })),
      leftOut: leftOut.map((text) => ({ text }))
    };
  }
};

// src/stages/regenerate/generate.ts
async function generate(steps, generating) {
  const { checkout, runner, client, saved, investigate: investigate2 } = generating;
  const updates = [];
  const apply = (update) => {
    updates.push(update);
    checkout.edit("edits", update.edits);
    return update;
  };
  if (client) apply(await client.beforeGenerate(saved));
  await runner.run("generate", steps);
  while (client && runner.failed && apply(await client.afterFailedGenerate(runner.output.errorLines)).edits.length > 0) {
    runner.forget();
    await runner.run("generate", steps);
  }
  if (runner.failed) return { update: combineUpdates(updates) };
  const investigation = await investigate2();
  const afterSteps = client && apply(await client.afterGenerate(investigation));
  return { update: combineUpdates(updates), investigation, afterSteps };
}

// src/stages/regenerate/pins.ts
async function editPins({ tree, config, upstream }, { from, to, firstPin, releases, pull }, checkout, base) {
  const files = await pinFilesOf(tree);
  const followed = { name: upstream.name, releases };
  const start = { base, from: firstPin && from };
  const { edits, own, suggestions, notes } = movePins(config, files, to, followed, start);
  checkout.edit("pin", edits);
  const telling = firstPin ? config.pins.filter((pin) => !pin.suggest) : config.pins.slice(0, 1);
  const hasMovedBefore = pinnedFiles(telling, base).some((file) => checkout.changedBefore.includes(file));
  return {
    own,
    suggestions: unifiedDiff(suggestions) || void 0,
    notes,
    earlierVersion: hasMovedBefore ? pull?.record?.to ?? to : void 0,
    followUps: () => pinFollowUps(config, files, to, followed, start)
  };
}

// src/changelog/removals.ts
import path22 from "node:path";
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
      const newType = change.type === "field-retyped" ? withShortNames(change.after ?? "") : void 0;
      changedFields.push({ className, name: change.field ?? "", newType });
    }
  }
  return { removedClasses, removedMethods: [], changedFields };
}
function withShortNames(type) {
  return type.replace(/(?:[\w-]+\.)+(?=[A-Z])/g, "");
}
function isFileOf({ name, apiVersion = "v1" }, file) {
  const { version: version2 } = splitApiVersion(apiVersion);
  const stem = path22.posix.parse(file).name.replace(/[_-]/g, "").toLowerCase();
  if (stem !== name.toLowerCase()) return stem.endsWith(`${version2}${name}`.toLowerCase());
  return version2 === (file.split("/").findLast((folder) => /^v\d+((alpha|beta)\d+)?$/.test(folder)) ?? "v1");
}
async function classOf(file, change, read) {
  const { name, ext } = path22.posix.parse(file.path);
  if (ext !== ".java") return change && `${change.apiVersion ?? "v1"}.${change.name}`;
  const [, packageName] = /^\s*package\s+([\w.]+)/m.exec(await read(file.previousBlob)) ?? [];
  return packageName && name !== "package-info" ? `${packageName}.${name}` : void 0;
}

// src/stages/regenerate/removals.ts
async function removalsOf({ tree, config }, checkout, { investigation, update, afterSteps }, ofJavaSteps) {
  if (!investigation) return void 0;
  const told = afterSteps ? [update, ...ofJavaSteps] : ofJavaSteps;
  if (told.length > 0) return combined(told);
  if (config.changelog === false || !config.changelog.breakingHeading) return void 0;
  const { files } = await checkout.changes();
  return findRemovals(investigation.changes, files, (blob) => tree.git(["cat-file", "blob", blob]));
}
function combined(lists) {
  const fields = lists.flatMap(({ changedFields }) => changedFields);
  return {
    removedClasses: [...new Set(lists.flatMap(({ removedClasses }) => removedClasses))],
    removedMethods: [...new Set(lists.flatMap(({ removedMethods }) => removedMethods))],
    changedFields: [...new Map(fields.map((field) => [`${field.className}.${field.name}`, field])).values()]
  };
}

// src/stages/regenerate/regenerate.ts
function regenerate(workspace, upgrade, investigation) {
  const place = placeFor2(workspace, upgrade);
  return inTemporaryFolder(
    (scratch) => place.run(async () => {
      const base = await readBase(workspace, investigation);
      return async (changes, asFound) => {
        const checkout = new Checkout(workspace.tree.root, { changes, asFound, scratch }, await place.changedBefore());
        return upgradeIn(checkout, { ...workspace, place }, upgrade, base);
      };
    })
  );
}
async function readBase({ tree, config, editor }, investigation) {
  const client = investigation ? editor?.inspect(tree.root, investigation) : editor?.inspectBeforeSchema(tree.root);
  return { investigation, client: await client, pinFiles: snapshotOf(config.pins, await pinFilesOf(tree)) };
}
async function upgradeIn(checkout, workspace, upgrade, base) {
  const { config, upstream, schema, place, log } = workspace;
  const { from, to } = upgrade;
  const { client } = base;
  const investigate2 = async () => base.investigation ?? schema.compareAfterSteps(from, to, { ...await checkout.changes(), start: place.start, failed: false });
  const pins = await editPins(workspace, upgrade, checkout, base.pinFiles);
  const saved = await schema.forSteps(from, to, checkout.scratch, pins.earlierVersion);
  checkout.edit("pin", saved.edits);
  const runner = new StepRunner({
    ...workspace,
    start: place.start,
    asFound: checkout.asFound,
    variables: upstream.stepVariables({ from, to, schema: saved.location }),
    model: async () => (await investigate2()).to
  });
  const generated = await generate(config.generate, { checkout, runner, client, saved, investigate: investigate2 });
  const isKept = place.keepsFailedOutput || !runner.failed;
  const removals = await removalsOf(workspace, checkout, generated, runner.removals);
  const breaks = generated.investigation && withRemovals(generated.investigation, removals, config.severity);
  const changelog = await editChangelog(workspace, upgrade, checkout, {
    own: pins.own,
    hasMovedBefore: pins.earlierVersion !== void 0,
    investigation: breaks
  });
  await runner.run("format", config.format);
  const { files, leftOut } = await checkout.result();
  const pinsLeft = pins.followUps();
  const written = [...files.filter(({ part }) => part === "generated"), ...saved.edits].map(({ path: path23 }) => path23);
  const affected = await searchAffected(workspace, generated.investigation ?? base.investigation, written);
  const changed = /* @__PURE__ */ new Set([...files.map(({ path: path23 }) => path23), ...checkout.changedBefore]);
  await runner.run("verify", config.verify, client?.verifyVariables([...changed]));
  const failed = runner.results.find(({ failure }) => failure);
  if (failed) log.showFailure?.(failed.name, runner.output.tail);
  else place.noteFinished(config.id, to);
  const { update, afterSteps } = generated;
  const pushable = withoutWorkflowFiles(config, isKept ? files : []);
  return {
    files: pushable.files,
    steps: runner.results,
    failed: runner.failed,
    editor: afterSteps && {
      changed: afterSteps.edits.length > 0 || checkout.changedBefore.length > 0,
      followUps: update.followUps
    },
    removals,
    affected,
    deletedSchemas: saved.deleted,
    own: pins.own,
    suggestions: pins.suggestions,
    notes: [...update.notes, ...pins.notes],
    followUps: [leftOut, pushable.followUps, pinsLeft, saved.followUps ?? [], update.followUps, changelog].flat(),
    olderGaps: update.olderGaps
  };
}

// src/stages/run.ts
async function runStages(run, request, command, regenerated = (upgrade, investigation) => regenerate(run, upgrade, investigation)) {
  const { outcome, upgrade } = await plan(run, request, command);
  if (!upgrade) return { outcome };
  try {
    const made = await regenerated(upgrade, outcome.investigation);
    const regeneration = { ...made, followUps: [...upgrade.followUps ?? [], ...made.followUps] };
    const verdict = await publish(run, upgrade, regeneration, outcome.investigation);
    return { outcome: { ...outcome, ...verdict }, regeneration };
  } catch (error) {
    return { outcome: { ...outcome, result: "failed", explanation: describeError(error) }, error };
  }
}
async function answering(run, { comment }, work) {
  if (!comment) return work();
  const command = await acceptCommand(run, comment);
  if ("result" in command) return { outcome: command };
  const apologise = () => replyWithFailure(run, command).catch(() => {
  });
  const acknowledged = comment.isAcknowledged ? Promise.resolve() : run.forge.acknowledge(comment.id);
  const finished = await acknowledged.then(() => work(command)).catch(async (error2) => {
    await apologise();
    throw error2;
  });
  const { outcome, regeneration, error } = finished;
  if (outcome.result === "planned") return finished;
  const text = regeneration ? prose(outcome.explanation) : `There is nothing to ${command.name}. ${outcome.explanation}`;
  const mayBeRerun = outcome.result === "failed" && command.name === "refresh";
  await (error ? apologise() : reply(run, command, text, { pending: mayBeRerun || void 0 }));
  return finished;
}

export {
  readSeal,
  writeCommits,
  readAt,
  committedPin,
  lfsPointers,
  lfsStorage,
  lfsFile,
  inBatches,
  onRunner,
  inOwnCheckout,
  ReportFolder,
  investigationText,
  setUpWorkspace,
  tipBuiltOn,
  dryRunForge,
  PullRefused,
  WriteRefused,
  WorkingTree,
  isBranchOf,
  findingText,
  investigateUpgrade,
  findComment,
  keepComment,
  searchAffected,
  refuseWorkflowFiles,
  plan,
  regenerate,
  runStages,
  answering
};
