import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);
import {
  agrees,
  asText,
  findMatches,
  movePins,
  pinFilesIn,
  readPinned,
  versionIn
} from "./chunk-HYO4DMKB.js";
import {
  DEFAULT_CONFIG,
  PRESETS,
  fillTemplate,
  javaStepSchema,
  listOf,
  loadConfig,
  pinSchema
} from "./chunk-BJ23A3JL.js";
import "./chunk-Z6RJMY5B.js";
import "./chunk-PL3QAVEB.js";
import "./chunk-WBPZ3JUR.js";
import {
  require_dist
} from "./chunk-O3YVQ6GZ.js";
import {
  globSync
} from "./chunk-AKUSL5ES.js";
import {
  execa,
  gitIn
} from "./chunk-URACKX3Q.js";
import {
  applyEdits,
  inTemporaryFolder,
  resolveInside
} from "./chunk-R2JLCIGH.js";
import {
  UserError,
  VERSION_PATTERN,
  compareVersions,
  groupBy,
  isNewer,
  minorOf,
  nextMinor,
  require_picocolors
} from "./chunk-3DP2W6BD.js";
import {
  __toESM
} from "./chunk-S7E3STRO.js";

// src/init/command.ts
var import_picocolors = __toESM(require_picocolors(), 1);
var { existsSync: existsSync4, statSync } = require("node:fs");
import path10 from "node:path";
import { fileURLToPath } from "node:url";

// src/init/action-address.ts
var { existsSync, readFileSync } = require("node:fs");
import path from "node:path";
var PLACEHOLDER_ADDRESS = { repository: "OWNER/kube-model-bot", ref: "v1" };
var REPOSITORY = String.raw`\w[\w-]*/[\w.-]+?`;
var GIT_TIMEOUT_MS = 1e4;
var server = () => process.env.GITHUB_SERVER_URL || "https://github.com";
function isPinned({ ref }) {
  return /^[\da-f]{40}$/.test(ref);
}
async function findActionAddress(typed, home) {
  if (typed === void 0) return installedFrom(home) ?? await clonedFrom(home) ?? PLACEHOLDER_ADDRESS;
  const [, repository, ref] = new RegExp(String.raw`^(${REPOSITORY})@(\w[\w./-]*)$`).exec(typed.trim()) ?? [];
  if (!repository || !ref)
    throw new UserError(
      `--action must have the form OWNER/REPO@REF, as after \`uses:\`, not ${JSON.stringify(typed)}.`
    );
  return isPinned({ repository, ref }) ? { repository, ref } : lookUp({ repository, ref });
}
function addressAdvice(address, files) {
  if (isPinned(address) || files.length === 0) return [];
  const { repository, ref } = address;
  const where = `In ${files.join(" and ")}`;
  const pin = `Pin the bot, as some organisations require: replace ${ref} with the commit on the last line of \`git ls-remote ${server()}/${repository} ${ref} '${ref}^{}'\`.`;
  return address === PLACEHOLDER_ADDRESS ? [`${where}, replace ${repository} with the repository you got the bot from.`, pin] : [`${server()}/${repository} could not be read, so check that name. ${pin}`];
}
async function lookUp({ repository, ref }) {
  const listing = await tryGit("ls-remote", "--tags", "--heads", `${server()}/${repository}`);
  if (listing === void 0) return { repository, ref };
  const lines = listing.matchAll(/^(\w+)\trefs\/(?:heads|tags)\/([\w./-]+)(?:\^\{\})?$/gm);
  const commits = new Map([...lines].map(([, commit2, name = ""]) => [name, commit2]));
  const commit = commits.get(ref);
  if (!commit) throw new UserError(`${repository} has no tag or branch "${ref}". A commit must be given in full.`);
  const exact = [...commits.keys()].findLast((name) => name.startsWith(`${ref}.`) && commits.get(name) === commit);
  return { repository, ref: commit, label: exact ?? ref };
}
function installedFrom(home) {
  const lockFile = path.join(home, "../.package-lock.json");
  if (!existsSync(lockFile)) return void 0;
  const { packages } = JSON.parse(readFileSync(lockFile, "utf8"));
  const [url, commit] = packages?.[`node_modules/${path.basename(home)}`]?.resolved?.split("#") ?? [];
  return addressOf(url, commit);
}
async function clonedFrom(home) {
  if (![".git", "action.yml"].every((file) => existsSync(path.join(home, file)))) return void 0;
  const git = (...args) => tryGit("-C", home, ...args);
  const isPushed = await git("for-each-ref", "--contains=HEAD", "refs/remotes/origin");
  if (!isPushed) return void 0;
  return addressOf(await git("config", "remote.origin.url"), await git("rev-parse", "HEAD"));
}
function addressOf(gitUrl = "", ref = "") {
  const [, host, repository] = new RegExp(String.raw`([\w.-]+)[:/](${REPOSITORY})(?:\.git)?/?$`).exec(gitUrl) ?? [];
  if (!repository || host !== new URL(server()).hostname) return void 0;
  return isPinned({ repository, ref }) ? { repository, ref } : void 0;
}
async function tryGit(...args) {
  const env = { GIT_TERMINAL_PROMPT: "0" };
  const { failed, stdout } = await execa("git", args, {
    env,
    stderr: "ignore",
    timeout: GIT_TIMEOUT_MS,
    reject: false
  });
  return failed ? void 0 : stdout;
}

// src/init/config-file.ts
var import_yaml = __toESM(require_dist(), 1);

// src/init/file-kinds.ts
import path2 from "node:path";
var TOOL_FOLDER = /(^|\/)(\.git|\.openapi-generator|\.venv|node_modules|vendor|third_party|target|dist|gen|generated)\//i;
var TOOL_FILE = /\.(lock|sum|svg|snap|patch|diff)$|-lock\.\w+$|[._]generated\.|(^|\/)swagger[^/]*\.json/i;
var GENERATED_NOTICE = /@generated|auto-?generated|(automatically|code) generated|generated (by|with)/i;
var NOTICE_LINES = 20;
var CROWD = 60;
function withoutToolFiles(files) {
  const rest = files.filter((file) => !TOOL_FOLDER.test(file) && !TOOL_FILE.test(file));
  return groupBy(rest, path2.posix.dirname).flatMap((siblings) => siblings.length > CROWD ? [] : siblings);
}
function saysItIsGenerated(text) {
  return text.split("\n", NOTICE_LINES).some((line) => GENERATED_NOTICE.test(line));
}
function isProse(file) {
  return /\.(md|mdx|rst|adoc|html)$|(^|\/)docs?\//i.test(file);
}
function isExample(file) {
  return /(^|[/._-])(examples?|samples?|templates?|tmpl|tpl|testdata|fixtures)([/._-]|$)/i.test(file);
}
function isTest(file) {
  return /(^|[/._-])(tests?|e2e)([/._-]|$)/i.test(file);
}
function isChangelog(file) {
  return /(^|\/)(change-?log|changes|history|news|release[-_]?notes)([-./]|$)/i.test(file);
}
function isWorkflow(file) {
  return file.startsWith(".github/workflows/");
}
function depthOf(file) {
  return file.split("/").length;
}
function distanceFromModel(file, words = "") {
  if (isProse(file) || isExample(file) || isSentence(words)) return 3;
  if (isWorkflow(file)) return 2;
  return Number(isTest(file) || isBoundOrTestCluster(words));
}
function isSentence(words) {
  return /(\b[a-z]+ ){4}/.test(words);
}
function isBoundOrTestCluster(words) {
  return isMinimum(words) || /max|(?<!la)test|e2e|kind|k3s/i.test(words);
}
function isMinimum(words) {
  return /(?<![a-z])min(imum|imal)?(?![a-z])|minimum|oldest|earliest/i.test(words.replace(/([a-z])([A-Z])/g, "$1 $2"));
}

// src/init/config-file.ts
var SUGGESTED_PIN = { file: ".kubernetes-version", match: "{version}" };
var MOST_ALTERNATIVES = 10;
var MOST_GENERATORS = 3;
var PINS_COMMENT = "# Where this repository names its Kubernetes version. {version} stands for 1.36.0, {minor} for 1.36.\n";
function renderConfig(found, { repository, ref }) {
  const header = `# yaml-language-server: $schema=https://raw.githubusercontent.com/${repository}/${ref}/config.schema.json`;
  if ("preset" in found) return `${header}

preset: ${found.name}
${authorSection(found.preset.requiredAuthor)}`;
  const pins = "upgrade" in found.pins ? learnedSections(found.pins) : searchedPins(found.pins);
  return `${header}

${PINS_COMMENT}${pins}
${stepsSection(found)}`;
}
function authorSection(required) {
  return required ? `
# Name ${required}.
# commit: { author: "Name <address>" }
` : "";
}
function learnedSections({ pins, ownVersion, changelog }) {
  const pullRequest = editsWorkflows(pins) ? { workflowFiles: true } : void 0;
  return Object.entries({ pins, ownVersion, changelog, pullRequest }).flatMap(([key, value]) => value ? asYaml({ [key]: value }) : []).join("\n");
}
function editsWorkflows(pins) {
  return pins.some(({ file, suggest }) => isWorkflow(file) && !suggest);
}
function searchedPins({ live }) {
  const item = ({ file, match, all }, margin) => asYaml([{ file, match, all: all || void 0 }]).replace(/^(?=.)/gm, margin);
  const [first = SUGGESTED_PIN, ...others] = live;
  return ["pins:\n", item(first, "  "), ...others.slice(0, MOST_ALTERNATIVES).map((pin) => item(pin, "  # "))].join("");
}
function asYaml(value) {
  const document = new import_yaml.Document(value, { aliasDuplicateObjects: false });
  (0, import_yaml.visit)(document, {
    Pair(_, { key, value: value2 }) {
      if ((0, import_yaml.isScalar)(key) && key.value === "list" && (0, import_yaml.isMap)(value2)) value2.flow = true;
    }
  });
  return document.toString({ lineWidth: 0, blockQuote: false, doubleQuotedAsJSON: true });
}
function stepsSection({ wantsJavaGenerator, generators }) {
  const { output, package: name } = javaStepSchema.parse({});
  const java = wantsJavaGenerator ? `  - java:
      output: ${output}
      package: ${name}
` : "";
  const offered = (generators.length > 0 ? generators : ["make generate"]).slice(0, MOST_GENERATORS);
  return `# What regenerates the model. A command finds the new spec at $KUBERNETES_SCHEMA.
generate:${java ? "" : " []"}
${java}${offered.map((command) => `  # - run: ${command}
`).join("")}
# A failure here makes the pull request a draft.
# verify:
#   - run: make test
`;
}

// src/init/mentions.ts
import path3 from "node:path";
var KUBERNETES = "(?:kubernetes|k8s|(?<![a-z])kube)";
var QUALIFIER = "(?:api|openapi|spec|schema|model|version|branch|release|tag|ref)";
var NAMES_KUBERNETES = new RegExp(KUBERNETES, "i");
var VERSION_NAME = `${KUBERNETES}(?:[-_.]?${QUALIFIER}){0,4}`;
var VERSION_FILE = new RegExp(`${KUBERNETES}[-_.]?version`, "i");
var GO_MODULE = String.raw`(?<![\w.])k8s\.io/(?:api|apimachinery|client-go)`;
var ANY_NAME = `${KUBERNETES}(?:[\\W_]{0,3}(?:${QUALIFIER}s?|ver|latest|default|min|max|minimum|maximum))*`;
var NAME_AT_END = new RegExp(`(?:${ANY_NAME}|kindest/node|rancher/k3s)(?:[\\W_]+(?:string|str))?[\\W_]*v?$`, "i");
var GO_MODULE_AT_END = new RegExp(`${GO_MODULE}[ @]v$`);
var HEADING = new RegExp(`${KUBERNETES}(?![a-z])|${VERSION_FILE.source}`, "i");
var FOLDER_OR_FILE = new RegExp(`(^|/)${KUBERNETES}([-_.]?versions?)?[/.]`, "i");
var SPEC_ADDRESS = /kubernetes\/kubernetes\/.*swagger|openapi-spec/;
var PLAIN_NAME = /(?:^|\s)(?:versions?|tag|branch)\s*[:?]?=\W*(?:release-)?$/i;
var VERSION = /(?<![\d.])([01])[._]([1-9]\d)(?:\.(\d+))?(?!\.?\d)/g;
var AND_LATER = /^(\+(?!\w)|\W* (and|or) (above|later|newer|higher|up)\b)/;
var WORD = /[a-z]{2}|k8s/i;
var LONGEST_LINE = 1e3;
var LONGEST_LIST = 40;
function mentionsIn(file, text) {
  const [, bare, patch] = /^\s*v?(?:1\.)?([1-9]\d)(?:\.(\d+))?\s*$/.exec(text) ?? [];
  if (bare && VERSION_FILE.test(path3.posix.basename(file))) return [mention("", bare, patch, isMinimum(file))];
  const lines = text.split("\n");
  const fetchesSpec = SPEC_ADDRESS.test(text);
  return lines.flatMap((line, index) => {
    if (line.length > LONGEST_LINE) return [];
    return [...line.matchAll(VERSION)].flatMap(({ 0: version, 1: major, 2: minor = "", 3: patch2, index: column }) => {
      const before = withoutNumbers(line.slice(0, column));
      const isLowerBound = />=\W*v?$/.test(before) || AND_LATER.test(line.slice(column + version.length));
      const labelled = (label) => mention(label, minor, patch2, isLowerBound || isMinimum(label));
      if (major === "0") return GO_MODULE_AT_END.test(before) ? labelled(before) : [];
      if (NAME_AT_END.test(before) || fetchesSpec && PLAIN_NAME.test(before)) return labelled(before);
      if (WORD.test(before)) return [];
      const heading = headingAbove(lines, index);
      return HEADING.test(heading) || fetchesSpec || FOLDER_OR_FILE.test(file) ? labelled(heading) : [];
    });
  });
}
function mention(text, minor, patch, isLowerBound) {
  const label = text.replace(/[^a-z/\s]+/gi, "_").replace(/[_\s]+$/, "").trim();
  return { label, minorNumber: Number(minor), patch: patch === void 0 ? void 0 : Number(patch), isLowerBound };
}
function withoutNumbers(text) {
  return text.replace(/v?\d+([._]\d+)+/g, "");
}
function headingAbove(lines, index) {
  const above = lines.slice(Math.max(0, index - LONGEST_LIST), index);
  return above.findLast((line) => WORD.test(line.split(/\d[._]\d/, 1)[0] ?? "")) ?? "";
}
function versionOf({ minorNumber, patch }) {
  return patch === void 0 ? `1.${minorNumber}` : `1.${minorNumber}.${patch}`;
}

// src/init/history/upgrades.ts
var YEARS_UNTIL_STALE = 2;
var YEARS_SEARCHED = 4;
var LONGEST_STEP = 12;
var MOST_FILES_FOLLOWED = 150;
async function findUpgrades(history, files) {
  const today = new Map(
    [...files].filter(([file]) => !isChangelog(file) && !isExample(file)).map(([file, text]) => [file, newestByLabel(file, text)]).filter(([, mentions]) => mentions.size > 0).sort(([a], [b]) => distanceFromModel(a) - distanceFromModel(b) || depthOf(a) - depthOf(b)).slice(0, MOST_FILES_FOLLOWED)
  );
  const rises = await findRises(history, [...today.keys()]);
  const recent = rises.filter(({ commit }) => commit.date >= history.dateBefore(YEARS_UNTIL_STALE));
  const source = chooseSource(recent, today);
  if (!source) return void 0;
  const steps = rises.filter(({ file, to }) => file === source.file && to.label === source.holds.label);
  const [last, previous] = await Promise.all(steps.slice(0, 2).map((step) => readUpgrade(history, step, rises)));
  if (!last) return void 0;
  const start = previous?.commits[0]?.id;
  const earlier = start ? await history.filesAt(
    `${start}^`,
    last.edited.map(({ file }) => file)
  ) : void 0;
  const edited = last.edited.map((edit) => ({ ...edit, earlier: earlier?.get(edit.file) }));
  return { source, last: { ...last, edited }, previous };
}
function chooseSource(rises, today) {
  const bounds = rises.filter(({ to }) => to.isLowerBound);
  const places = rises.flatMap(({ commit, file, to }) => {
    const holds = today.get(file)?.get(to.label);
    if (holds?.minorNumber !== to.minorNumber || holds.isLowerBound) return [];
    const distance = distanceFromModel(file, holds.label);
    const followsBound = bounds.some((bound) => bound.commit === commit && bound.to.minorNumber === to.minorNumber);
    return distance > 0 && followsBound ? [] : { file, holds, distance };
  });
  return places.sort(
    (a, b) => a.distance - b.distance || b.holds.minorNumber - a.holds.minorNumber || depthOf(a.file) - depthOf(b.file)
  )[0];
}
function newestByLabel(file, text) {
  const oldestFirst = mentionsIn(file, text).sort((a, b) => a.minorNumber - b.minorNumber);
  return new Map(oldestFirst.map((mention2) => [mention2.label, mention2]));
}
async function findRises(history, files) {
  const commits = await history.commitsTo(files, history.dateBefore(YEARS_SEARCHED));
  const changes = commits.flatMap((commit) => commit.modified.map((change) => ({ commit, ...change })));
  const texts = await history.read(changes.flatMap(({ before, after }) => [before, after]));
  const known = /* @__PURE__ */ new Map();
  const mentionsOf = (file, id) => {
    const mentions = known.get(id) ?? newestByLabel(file, texts.get(id) ?? "");
    known.set(id, mentions);
    return mentions;
  };
  return changes.flatMap(
    ({ commit, file, before, after }) => [...mentionsOf(file, after).values()].flatMap((to) => {
      const from = mentionsOf(file, before).get(to.label);
      const step = to.minorNumber - (from ?? to).minorNumber;
      return from && step > 0 && step <= LONGEST_STEP ? { commit, file, from, to } : [];
    })
  );
}
async function readUpgrade(history, { commit, from, to }, rises) {
  const ids = groupBy(rises, (rise) => rise.commit.id).filter((together) => Math.max(...together.map((rise) => rise.to.minorNumber)) === to.minorNumber).map(([rise]) => rise.commit.id);
  const commits = await history.commits(ids.includes(commit.id) ? ids.reverse() : [commit.id]);
  const touched = commits.flatMap(({ modified, others }) => [...modified.map(({ file }) => file), ...others]);
  const plain = new Set(withoutToolFiles([...new Set(touched)]));
  const marked = await history.notWrittenByPeople([...plain]);
  const changes = commits.flatMap(({ modified }) => modified).filter(({ file }) => plain.has(file) && !marked.has(file));
  const texts = await history.read(changes.flatMap(({ before, after }) => [before, after]));
  const edited = groupBy(changes, ({ file }) => file).flatMap(([first, ...later]) => {
    const [before, after] = [texts.get(first.before), texts.get((later.at(-1) ?? first).after)];
    if (before === void 0 || after === void 0 || saysItIsGenerated(after)) return [];
    return { file: first.file, before, after };
  });
  return { from, to, commits, edited };
}

// src/init/workflow-file.ts
var WORKFLOW_FILE = ".github/workflows/kube-model-bot.yml";
function renderWorkflow(address, { setup = "", oneJob } = {}) {
  const jobs = oneJob ? inOneJob : inThreeJobs;
  const setupSteps = (setup || "# Install the tools that your commands need here.\n").replace(/^(?=.)/gm, "      ");
  return [HEADER, jobs(uses(address), setupSteps.trimEnd()), KEEP_SCHEDULE].join("\n\n");
}
function uses(address) {
  const comment = isPinned(address) ? address.label : "zizmor: ignore[unpinned-uses]";
  return `uses: ${address.repository}@${address.ref}${comment ? ` # ${comment}` : ""}`;
}
var HEADER = `name: kube-model-bot

on:
  schedule:
    - cron: "23 5 * * *" # Daily. GitHub delays or drops more runs on the hour.
  issue_comment:
    types: [created]
  workflow_dispatch:
    inputs:
      version:
        description: The version to upgrade to, such as 1.36. Leave it empty for the next one.
        type: string
      model:
        description: The id of one model. Leave it empty for all.
        type: string
      force:
        description: Redo an upgrade that was declined or is unchanged
        type: boolean
      dry-run:
        description: Only show what would be written
        type: boolean

permissions: {}`;
var UNLESS_ORDINARY_COMMENT = `    # The bot itself checks that a command's author has write access.
    if: >-
      github.event_name != 'issue_comment' ||
      (github.event.issue.pull_request && startsWith(github.event.comment.body, '/kube-model-bot'))`;
var WRITE_PERMISSIONS = `    permissions:
      contents: write # The upgrade's branch, and the pull request's draft state
      issues: write # The tracking issues and the investigation
      pull-requests: write # The upgrade's pull request`;
var STATUS_PERMISSION = "      statuses: write # The result of `verify`";
var CHECKOUT = `      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false`;
var MANUAL_INPUTS = `          version: \${{ inputs.version }}
          model: \${{ inputs.model }}
          force: \${{ inputs.force }}
          dry-run: \${{ inputs.dry-run }}`;
function inOneJob(usesBot, setup) {
  return `jobs:
  upgrade:
    name: Upgrade the model
${UNLESS_ORDINARY_COMMENT}
    # For the whole workflow, this would let any comment take the place of a waiting run.
    concurrency: kube-model-bot
    runs-on: ubuntu-latest
${WRITE_PERMISSIONS}
${STATUS_PERMISSION}
    steps:
${CHECKOUT}
${setup}
      - ${usesBot}
        with:
${MANUAL_INPUTS}`;
}
var UPLOAD = "uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1";
var DOWNLOAD = "uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1";
var HANDOVER = `\${{ runner.temp }}/handover`;
var UPLOAD_OPTIONS = `          include-hidden-files: true
          overwrite: true # For a job that is run again
          retention-days: 3`;
var ifAnyModel = (output) => `if: \${{ !cancelled() && fromJSON(${output} || '[]')[0] }}`;
function inThreeJobs(usesBot, setup) {
  return `# Scheduled and manual runs wait for each other. Each comment gets its own group, or it would replace a waiting run.
concurrency:
  group: kube-model-bot-run\${{ github.event.comment.id }}
  cancel-in-progress: false

jobs:
  # Plan and publish can write, and run none of this repository's code.
  plan:
    name: Plan
${UNLESS_ORDINARY_COMMENT}
    concurrency: kube-model-bot # Shared with publish, so that only one job writes at a time
    runs-on: ubuntu-latest
${WRITE_PERMISSIONS}
    outputs:
      models: \${{ steps.plan.outputs.models }}
    steps:
${CHECKOUT}
      - ${usesBot}
        id: plan
        with:
          stage: plan
          handover: ${HANDOVER}
${MANUAL_INPUTS}
      - ${UPLOAD}
        ${ifAnyModel("steps.plan.outputs.models")}
        with:
          name: plan
          path: ${HANDOVER}
${UPLOAD_OPTIONS}

  # This job runs the build, and cannot write.
  regenerate:
    name: Regenerate
    needs: plan
    ${ifAnyModel("needs.plan.outputs.models")}
    strategy:
      fail-fast: false
      matrix:
        model: \${{ fromJSON(needs.plan.outputs.models || '[]') }}
    runs-on: ubuntu-latest
    permissions:
      contents: read
    steps:
${CHECKOUT}
${setup}
      - ${DOWNLOAD}
        with:
          name: plan
          path: ${HANDOVER}
      - ${usesBot}
        with:
          stage: regenerate
          handover: ${HANDOVER}
          model: \${{ matrix.model }}
          token: ""
      - ${UPLOAD}
        with:
          name: result-\${{ matrix.model }}
          path: ${HANDOVER}/*/result # The * keeps the model's folder in the artifact.
${UPLOAD_OPTIONS}

  publish:
    name: Publish
    needs: [plan, regenerate]
    ${ifAnyModel("needs.plan.outputs.models")}
    concurrency: kube-model-bot
    runs-on: ubuntu-latest
${WRITE_PERMISSIONS}
${STATUS_PERMISSION}
    steps:
${CHECKOUT}
      - ${DOWNLOAD}
        with:
          pattern: result-*
          merge-multiple: true
          path: ${HANDOVER}
      - ${usesBot}
        with:
          stage: publish
          handover: ${HANDOVER}
${MANUAL_INPUTS}`;
}
var KEEP_SCHEDULE = `  # GitHub switches a public repository's schedules off after 60 quiet days, and minors are about 120 days apart.
  keep-schedule:
    name: Keep the schedule on
    if: github.event_name == 'schedule'
    runs-on: ubuntu-latest
    permissions:
      actions: write # Enabling this workflow
    steps:
      - env:
          TOKEN: \${{ github.token }}
        run: |
          workflow=$(basename "\${GITHUB_WORKFLOW_REF%%@*}")
          curl --fail --silent --show-error --retry 3 --request PUT --header @- \\
            "$GITHUB_API_URL/repos/$GITHUB_REPOSITORY/actions/workflows/$workflow/enable" <<<"Authorization: Bearer $TOKEN"
`;

// src/init/advice.ts
var PINS = `\`pins\` in ${DEFAULT_CONFIG}`;
var MOST_PLACES = 5;
var MOST_LINES = 20;
var WIDEST_LINE = 160;
var WHY_SEARCHED = {
  "no history": "There is no git history to learn from, so the files were searched.",
  shallow: "This is a shallow clone, so the files were searched. To learn from past upgrades, run `git fetch --unshallow`, delete the configuration and run this again.",
  partial: "This is a partial clone, which lacks old contents, so the files were searched. To learn from past upgrades, run this in a full clone.",
  "no upgrade": `The history shows no upgrade in its last ${YEARS_UNTIL_STALE} years, so the files were searched.`,
  unconfirmed: "No pin repeats the last upgrade in the history, so the files were searched."
};
function describeSurvey(found) {
  if ("preset" in found) return `This is ${found.preset.title}, which has the preset "${found.name}".`;
  const lines = "upgrade" in found.pins ? describeLesson(found.pins) : describeSearch(found.pins);
  return lines.map((line) => line.replace(new RegExp("\\p{Cc}", "gu"), " ")).join("\n");
}
function describeLesson({ upgrade, reproduced, remaining, otherLines }) {
  const total = reproduced + remaining.length;
  const share = `${reproduced} of the ${total} changed lines that name a version (${Math.floor(100 * reproduced / total)}%)`;
  return [
    `Learned from the last upgrade, ${versionOf(upgrade.from)} to ${versionOf(upgrade.to)}:`,
    ...upgrade.commits.map(({ id, date, subject }) => `  ${id.slice(0, 9)} ${date} ${subject}`),
    `Replayed, what was learned reproduces ${share} outside generated code.${remaining.length > 0 ? " These remain:" : ""}`,
    ...remaining.slice(0, MOST_LINES).map(({ file, line }) => `  ${file}: ${line}`.slice(0, WIDEST_LINE)),
    ...remaining.length > MOST_LINES ? [`  and ${remaining.length - MOST_LINES} more`] : [],
    ...otherLines > 0 ? [`Changed lines that name no version, which no pin can write: ${otherLines}.`] : []
  ];
}
function describeSearch({ why, live, stale }) {
  return [
    typeof why === "string" ? WHY_SEARCHED[why] : `The history could not be read, so the files were searched. ${why.gitSaid}`,
    live.length > 0 ? `Likely pins: ${listPlaces(live)}.` : "Found no live pin.",
    ...stale.length > 0 ? [`Left out, since they have not moved for ${YEARS_UNTIL_STALE} years: ${listPlaces(stale)}.`] : []
  ];
}
function listPlaces(pins) {
  const places = pins.slice(0, MOST_PLACES).map(({ file, holds }) => `${holds} in ${JSON.stringify(file)}`);
  return places.join(", ") + (pins.length > MOST_PLACES ? ` and ${pins.length - MOST_PLACES} more` : "");
}
function configAdvice(found) {
  return [
    ..."upgrade" in found.pins ? learnedPinAdvice(found.pins) : [searchedPinAdvice(found.pins)],
    generatorAdvice(found),
    `If your commands need tools, install them in ${WORKFLOW_FILE}, where its comment says so.`
  ];
}
function learnedPinAdvice({ pins }) {
  const advice = [`Look over the ${PINS}. \`kube-model-bot check\` shows what they would change for the next minor.`];
  if (editsWorkflows(pins))
    advice.push("The pins edit workflows, which GITHUB_TOKEN cannot push. Give the bot a `token` that may write them.");
  if (pins.some(({ file }) => /(^|\/)go\.mod$/.test(file)))
    advice.push("A pin edits go.mod. Add `- run: go mod tidy` to `generate`, so that go.sum follows.");
  return advice;
}
function searchedPinAdvice({ live }) {
  if (live.length === 0) {
    return `Point ${PINS} at the text that names your model's Kubernetes version. If there is none, write that version (such as 1.35.0) to ${SUGGESTED_PIN.file}.`;
  }
  if (live.length === 1) return `Check that ${PINS} names the version that your model is generated from.`;
  return `Choose among the ${PINS}. The first is in use and must be the version that your model is generated from. Uncomment those that move with it.`;
}
function generatorAdvice({ wantsJavaGenerator, generators: [own] }) {
  if (wantsJavaGenerator)
    return "`generate` runs the built-in Java generator. Set its `package`, or replace it with your own command.";
  if (own)
    return `\`generate\` is empty, so only the pins move. If \`${own}\` regenerates your model, uncomment it and delete the \`[]\`.`;
  return "`generate` is empty, so only the pins move. Add the command that regenerates your model, if there is one, or `- java: {}` for the built-in Java generator.";
}
function presetAdvice({ requiredAuthor }) {
  return requiredAuthor ? [`In ${DEFAULT_CONFIG}, set \`commit.author\` to ${requiredAuthor}.`] : [];
}
function settingsAdvice(found) {
  const onlyPushes = "preset" in found && found.preset.config.pullRequest?.create === false;
  return [
    onlyPushes ? "Watch the repository's issues. The bot only pushes a branch, and the issue links to where you open its pull request." : 'Under Settings > Actions > General, switch on "Allow GitHub Actions to create and approve pull requests".',
    "Under Settings > General > Features, check that Issues is on. In a fork it starts off."
  ];
}

// src/init/survey.ts
var { existsSync: existsSync3, lstatSync, readFileSync: readFileSync3 } = require("node:fs");
import path9 from "node:path";

// src/init/generator.ts
import path4 from "node:path";
var GENERATES = /^(?:(?:re)?gen(?:erate)?|codegen)(?:[-_:]?(?:all|api|client|code|models?|openapi|types))?$|^update[-_:](?:client|codegen|models?|openapi)$/i;
var RUNNERS = {
  ".sh": "bash",
  ".py": "python",
  ".js": "node",
  ".mjs": "node",
  ".rb": "ruby"
};
var DEEPEST_SCRIPT = 3;
function ownGenerators(files, read) {
  const named = (file, pattern, runner) => [...(read(file) ?? "").matchAll(pattern)].flatMap(
    ([, name = ""]) => GENERATES.test(name) ? `${runner} ${name}` : []
  );
  const target = /^([\w-]+):(?!=)/gm;
  const candidates = files.filter(
    (file) => /^\w[\w./-]*$/.test(file) && depthOf(file) <= DEEPEST_SCRIPT && ![isExample, isTest, isProse].some((is) => is(file))
  );
  const commands = [
    ...named("Makefile", target, "make"),
    ...named("justfile", target, "just"),
    ...named("package.json", /"([\w:-]+)"\s*:\s*"(?![\^~]?\d)/g, "npm run"),
    ...candidates.toSorted((a, b) => depthOf(a) - depthOf(b)).flatMap((file) => {
      const { dir, name, ext, base } = path4.posix.parse(file);
      if (base === "Cargo.toml" && /(codegen|generator)$/.test(dir)) return `cd ${dir} && cargo run`;
      const isTool = /^(|scripts?|hack|tools?|bin|build|ci)$/.test(dir);
      return isTool && RUNNERS[ext] && GENERATES.test(name) ? `${RUNNERS[ext]} ${file}` : [];
    })
  ];
  return [...new Set(commands)];
}
var JAVA_BUILD = /^(pom\.xml|build\.gradle(\.kts)?)$/;
var MODEL_CLASS = /(^|\/)(V1)?(ObjectMeta|PodSpec)\.(java|kt|scala)$/;
var MODEL_LIBRARY = /io\.fabric8|io\.kubernetes|openapi-generator|swagger-codegen|jsonschema2pojo/;
function lacksJavaModel(files, read) {
  const builds = files.filter((file) => JAVA_BUILD.test(path4.posix.basename(file)));
  return builds.some((file) => depthOf(file) === 1) && !files.some((file) => MODEL_CLASS.test(file)) && !builds.some((file) => MODEL_LIBRARY.test(read(file) ?? ""));
}

// src/init/history/history.ts
var { existsSync: existsSync2, readFileSync: readFileSync2 } = require("node:fs");
import path5 from "node:path";
var LARGEST_FILE = 2e5;
var MOST_COMMITS = 3e3;
var YEAR = 365 * 24 * 60 * 60;
var LOG = [
  ...["log", "--first-parent", "--diff-merges=first-parent", "--no-renames", "--no-show-signature"],
  ...["--raw", "--no-abbrev", "-z", "--format=%x01%H %cs %s"]
];
var History = class _History {
  constructor(git, lastCommitTime) {
    this.git = git;
    this.lastCommitTime = lastCommitTime;
  }
  git;
  lastCommitTime;
  static async open(root) {
    if (!existsSync2(path5.join(root, ".git"))) return "no history";
    const env = { GIT_NO_LAZY_FETCH: "1", GIT_ALLOW_PROTOCOL: "", GIT_LITERAL_PATHSPECS: "1" };
    const git = gitIn(root, { env, config: [["log.follow", "false"]] });
    if (await git(["rev-parse", "--is-shallow-repository"]) === "true") return "shallow";
    if (/\.partialclonefilter=(blob:none|tree:)/.test(await git(["config", "--local", "--list"]))) return "partial";
    const [time] = (await git(["rev-list", "--timestamp", "-1", "--ignore-missing", "HEAD", "--"])).split(" ");
    return time ? new _History(git, Number(time)) : "no history";
  }
  /** The day that many years before the last commit. */
  dateBefore(years) {
    return new Date((this.lastCommitTime - years * YEAR) * 1e3).toISOString().slice(0, 10);
  }
  /** The commits that changed these files, newest first. Each lists only its changes to them. */
  async commitsTo(files, since) {
    if (files.length === 0) return [];
    return parseLog(await this.git([...LOG, `--since=${since}T00:00Z`, `-${MOST_COMMITS}`, "HEAD", "--", ...files]));
  }
  /** These commits with all their changes, in the order given. */
  async commits(ids) {
    return parseLog(await this.git([...LOG, "--no-walk=unsorted", ...ids, "--"]));
  }
  /** The files as they were on that day. Those that did not exist yet are left out. */
  async filesOn(date, files) {
    const commit = await this.git(["rev-list", "--first-parent", "-1", `--before=${date}T00:00Z`, "HEAD", "--"]);
    return this.filesAt(commit, commit ? files : []);
  }
  async filesAt(commit, files) {
    const texts = await this.read(files.map((file) => `${commit}:${file}`));
    return new Map([...texts].map(([name, text]) => [name.slice(commit.length + 1), text]));
  }
  /** Those that git does not track, or that `.gitattributes` marks as generated or vendored. */
  async notWrittenByPeople(files) {
    const tracked = new Set((await this.git(["ls-files", "-z"])).split("\0"));
    const args = ["check-attr", "-z", "--stdin", "linguist-generated", "linguist-vendored"];
    const answers = (await this.git(args, { input: files.join("\0") })).matchAll(/([^\0]+)\0[^\0]+\0([^\0]+)\0/g);
    const marked = [...answers].flatMap(([, file = "", value]) => value === "set" || value === "true" ? file : []);
    return /* @__PURE__ */ new Set([...marked, ...files.filter((file) => !tracked.has(file))]);
  }
  /** Contents by id. Those that are absent, too large or binary are left out. */
  async read(ids) {
    const names = [...new Set(ids)].filter((id) => !id.includes("\n"));
    const sizes = await this.git(["cat-file", "--batch-check=%(objecttype) %(objectsize)"], { input: asLines(names) });
    const wanted = sizes.split("\n").flatMap((line, index) => {
      const size = Number(/^blob (\d+)$/.exec(line)?.[1]);
      return size <= LARGEST_FILE ? { name: names[index] ?? "", size } : [];
    });
    const bytes = await inTemporaryFolder(async (folder) => {
      const outputFile = path5.join(folder, "contents");
      await this.git(["cat-file", "--batch"], { input: asLines(wanted.map(({ name }) => name)), outputFile });
      return readFileSync2(outputFile);
    });
    const texts = /* @__PURE__ */ new Map();
    let end = -1;
    for (const { name, size } of wanted) {
      const start = bytes.indexOf("\n", end + 1) + 1;
      end = start + size;
      if (!bytes.subarray(start, end).includes(0)) texts.set(name, bytes.toString("utf8", start, end));
    }
    return texts;
  }
};
function asLines(lines) {
  return lines.map((line) => `${line}
`).join("");
}
function parseLog(output) {
  return output.split("").slice(1).map((record) => {
    const [, id = "", date = "", subject = ""] = /^(\w+) (\S+) ([^\0]*)/.exec(record) ?? [];
    const commit = { id, date, subject, modified: [], others: [] };
    for (const change of record.matchAll(/:\d+ (\d+) (\w+) (\w+) (\w)\0([^\0]+)/g)) {
      const [, mode = "", before = "", after = "", status, file = ""] = change;
      if (status === "M" && mode.startsWith("100")) commit.modified.push({ file, before, after });
      else commit.others.push(file);
    }
    return commit;
  });
}

// src/init/learn/learn.ts
import path7 from "node:path";

// src/init/learn/lines.ts
function linesOf(text) {
  return text.replace(/^\uFEFF/, "").split(/\r?\n/);
}
function filledLines(text) {
  return linesOf(text).filter((line) => line.trim() !== "");
}
function changedLines(before, after) {
  const [old, fresh] = [filledLines(before), filledLines(after)];
  return { added: without(fresh, old), removed: without(old, fresh) };
}
function without(lines, others) {
  const left = /* @__PURE__ */ new Map();
  for (const line of others) left.set(line, (left.get(line) ?? 0) + 1);
  return lines.filter((line) => {
    const count = left.get(line) ?? 0;
    left.set(line, count - 1);
    return count <= 0;
  });
}
function isPartOf(part, whole) {
  return without(part.added, whole.added).length === 0 && without(part.removed, whole.removed).length === 0;
}
function neighbours(text) {
  const lines = filledLines(text);
  return lines.slice(1).map((line, index) => [lines[index] ?? "", line]);
}
function sizeOf({ added, removed }) {
  return added.length + removed.length;
}

// src/init/learn/spelling.ts
var PLACEHOLDER = /\{(?:version|minor|minorNumber|patch|own)\}/;
var NUMBERS = /\d+(?:\.\d+)*(?:-(?:alpha|beta|rc)\.\d+)?/g;
var VERSIONS = new RegExp(String.raw`(?<![\d.])(?=[01]\.[1-9]\d\.\d\d?\b)${VERSION_PATTERN}`, "g");
var FURTHEST_BEHIND = 12;
function withPlaceholders(text, { minorNumber, own, fixedPatch }) {
  return text.replace(NUMBERS, (number) => {
    if (number === own) return "{own}";
    const { major, minor, patch, rest } = partsOf(number, text);
    if (minor !== minorNumber) return number;
    const head = major === "1." ? "{minor}" : `${major}{minorNumber}`;
    if (patch === void 0) return head + rest;
    if (fixedPatch && patch === "0") return `${head}.0${rest}`;
    return major === "1." && !rest.startsWith(".") ? "{version}" : `${head}.{patch}${rest}`;
  });
}
function distancesIn(line, minorNumber) {
  const distances = (line.match(NUMBERS) ?? []).map((number) => minorNumber - partsOf(number, line).minor);
  return [...new Set(distances)].filter((behind) => behind >= 0 && behind <= FURTHEST_BEHIND).sort((a, b) => a - b);
}
function partsOf(number, line) {
  const [, major = "", minor, patch, rest = ""] = /^([01]\.)?(\d+)(?:\.(\d+))?(.*)/.exec(number) ?? [];
  return { major, minor: major === "0." && !NAMES_KUBERNETES.test(line) ? Number.NaN : Number(minor), patch, rest };
}
function versionsIn(text) {
  const found = text.split("\n").flatMap((line) => (line.match(VERSIONS) ?? []).filter((version) => partsOf(version, line).minor > 0));
  return [...new Set(found.map((version) => `1${version.slice(1)}`))].sort(compareVersions);
}
function isAnotherModule(file, line) {
  return /(^|\/)go\.mod$/.test(file) && !/(?<![\w.])k8s\.io\//.test(line);
}

// src/init/learn/changelog.ts
function learnChangelog({ last, previous }, own, today) {
  const shapeOf = (heading = "") => heading.replace(/\d+/g, "0");
  for (const [file, text] of [...today].filter(([file2]) => isChangelog(file2) && depthOf(file2) === 1)) {
    const headings = linesOf(text).filter((line) => /^#{1,6} .*(\d\.\d|unreleased)/i.test(line));
    const edited = last.edited.find((edit) => edit.file === file);
    const addedLines = edited ? changedLines(edited.before, edited.after).added : [];
    for (const heading of headings.filter((line) => shapeOf(line) === shapeOf(headings[0]))) {
      const newSection = withPlaceholders(heading, {
        minorNumber: last.to.minorNumber,
        own: own?.to,
        fixedPatch: false
      });
      const spell = (version, ownVersion) => fillTemplate(newSection, { version, own: ownVersion });
      if (newSection === heading || /[1-9]/.test(newSection) || spell(versionOf(last.to), own?.to) !== heading)
        continue;
      const added = addedLines.filter((line) => line === heading);
      const isHabit = added.length > 0 || previous && headings.includes(spell(versionOf(previous.to), own?.from));
      if (isHabit) return { habit: { file, newSection }, added };
    }
  }
  return void 0;
}

// src/init/learn/candidates.ts
var TALLEST_ENTRY = 4;
var LONGEST_GAP = 30;
function candidatesForLine(line, target) {
  return stylesOf(target).flatMap((style) => {
    const spellings = spellingsOf(line, style);
    const single = spellings.flatMap(({ text, behind }) => [
      ...excerpts(text).flatMap((match) => scalars(match, behind, target)),
      ...behind === 0 ? [...excerpts(text), bareEntry(text)].flatMap((match) => lists(match, target)) : []
    ]);
    const together = spellings.flatMap(({ text, behind }) => scalars(excerpts(text)[0] ?? "", behind, target)[0] ?? []);
    return [...single.map((pin) => [pin]), ...together.length > 1 ? [together] : []];
  });
}
function candidatesForBlock(lines, index, target) {
  const blocks = [];
  for (let height = 2; height <= TALLEST_ENTRY; height++) {
    for (let start = index; start > index - height && start >= 0; start--) {
      const block = lines.slice(start, start + height);
      if (block.length === height && block.every((line) => line.trim() !== "")) blocks.push(block.join("\n").trim());
    }
  }
  const pins = stylesOf(target).flatMap(
    (style) => spellingsOf(lines[index] ?? "", style).flatMap(
      ({ behind }) => blocks.map((block) => withPlaceholders(block, { ...style, minorNumber: style.minorNumber - behind })).flatMap((match) => [...scalars(match, behind, target), ...behind === 0 ? lists(match, target) : []])
    )
  );
  return pins.map((pin) => [pin]);
}
function stylesOf(target) {
  return target.fixedPatch ? [target, { ...target, fixedPatch: false }] : [target];
}
function spellingsOf(line, style) {
  return [.../* @__PURE__ */ new Set([0, ...distancesIn(line, style.minorNumber)])].map((behind) => ({ behind, text: withPlaceholders(line, { ...style, minorNumber: style.minorNumber - behind }) })).filter(({ text }) => PLACEHOLDER.test(text));
}
function scalars(match, behind, { file }) {
  const pin = { file, match, ...behind > 0 && { behind } };
  return [pin, { ...pin, all: true }];
}
function lists(entry, { file, windows, patches }) {
  const narrow = entry.replaceAll("{minor}", "1.{minorNumber}").replaceAll("{version}", "1.{minorNumber}.{patch}");
  const settings = patches && /\{(version|patch)\}/.test(entry) && { patches: true };
  return [.../* @__PURE__ */ new Set([entry, narrow])].flatMap((match) => [
    { file, match, list: settings || true },
    ...windows.map((keep) => ({ file, match, list: { keep, ...settings } }))
  ]);
}
function excerpts(line) {
  const { before, middle, after } = aroundPlaceholders(line);
  const starts = [...before.matchAll(/["'](?=[\w.-]+["'])[\w.-]+|<?\w[\w./-]*/g)].map(({ index }) => index).filter((index) => /[a-z]{3}|k8s/i.test(before.slice(index).replace(/release-$/, "")));
  const openings = starts.slice(-2).map((index) => before.slice(index));
  const closed = (text) => {
    const [closing = ""] = /^(?:["'`]\]?|<\/[\w.-]+>)/.exec(after) ?? [];
    return text.includes(closing.charAt(0)) ? text + closing : text;
  };
  const [first = middle] = /^\{\w+\}(?:\.(?:\d+|\{patch\}))*/.exec(middle) ?? [];
  const start = before.trimStart();
  const matches = [
    ...first === middle ? [] : openings.slice(-1).map((opening) => opening + first),
    ...openings.reverse().map((opening) => closed(opening + middle)),
    closed(start + middle),
    start + middle + (/^\s*\S/.exec(after)?.[0] ?? ""),
    start + middle + after.trimEnd()
  ];
  return [...new Set(matches)];
}
function bareEntry(line) {
  return /(["']?)v?(?:\{\w+\}|[\d._])*\{\w+\}(?:\.0)?\1/.exec(line)?.[0] ?? line;
}
function aroundPlaceholders(line) {
  const pattern = new RegExp(`^(.*?)(${PLACEHOLDER.source}(?:.*${PLACEHOLDER.source})?(?:\\.\\d+)*)(.*)$`, "s");
  const [, before = "", middle = "", after = ""] = pattern.exec(line) ?? [];
  const shortened = middle.replace(
    /(?<=\})[^{}]+(?=\{)/g,
    (gap) => gap.length > LONGEST_GAP ? `${/^(?:\.\d+)*\W?/.exec(gap)?.[0]}{*}${/[\w.-]*\W*v?$/.exec(gap)?.[0]}` : gap
  );
  return { before, middle: shortened, after };
}

// src/init/learn/replay.ts
var START = "(the starting point)";
var KNOWN_MINORS = 15;
function replay(settings, file, text, rehearsal) {
  const { from, to, own, releases } = rehearsal;
  const start = { file: START, match: `${from === minorOf(from) ? "{minor}" : "{version}"}${own ? " {own}" : ""}` };
  const parsed = [start, ...settings].map((pin) => pinSchema.safeParse(pin).data);
  const pins = parsed.filter((pin) => pin !== void 0);
  if (pins.length < parsed.length) return void 0;
  const files = { read: (name) => Buffer.from(name === START ? `${from} ${own?.from}` : text), glob: () => [] };
  const newest = Number(to.split(".")[1]);
  const minors = Array.from(
    { length: Math.min(KNOWN_MINORS, newest) },
    (_, back) => `1.${newest - back - 1}.0`
  ).reverse();
  const upstream = { name: "Kubernetes", releases: [...minors, ...releases, to].map((version) => ({ version })) };
  try {
    const { edits, jumps, followUps } = movePins({ pins, ownVersion: own }, files, to, upstream);
    const moved = edits.find(({ path: path11 }) => path11 === file)?.content.toString();
    return { text: moved ?? text, needsAttention: jumps.length + followUps.length > 0 };
  } catch (error) {
    if (error instanceof UserError) return void 0;
    throw error;
  }
}

// src/init/learn/trial.ts
var LONGEST_LIST2 = 60;
var Trial = class {
  constructor(edited, today, upgrades, own) {
    this.edited = edited;
    this.today = today;
    this.upgrades = upgrades;
    const { before, after } = edited;
    this.wanted = changedLines(before, after);
    this.realNeighbours = new Set([before, after].flatMap(neighbours).map((pair) => pair.join("\n")));
    const { from, to } = upgrades.last;
    const usual = versionOf({ ...to, patch: to.patch ?? 0 });
    const written = versionsIn(this.wanted.added.join("\n")).filter((version) => minorOf(version) === minorOf(usual));
    const target = written.includes(usual) ? usual : written.at(-1) ?? usual;
    this.past = { from: minorOf(versionOf(from)), to: target, own, releases: versionsIn(after) };
    const current = versionOf(upgrades.source.holds);
    const ownToday = own && { bump: own.bump, from: own.today };
    this.next = { from: current, to: `${nextMinor(current)}.0`, own: ownToday, releases: versionsIn(today) };
  }
  edited;
  today;
  upgrades;
  /** What the maintainers changed. */
  wanted;
  past;
  next;
  realNeighbours;
  verdicts = /* @__PURE__ */ new Map();
  /** What the pins make of the last upgrade. Undefined if they change anything that the maintainers did not. */
  madeBy(pins) {
    const { file, before } = this.edited;
    const result = replay(pins, file, before, this.past)?.text;
    if (result === void 0) return void 0;
    const made = changedLines(before, result);
    const isInPlace = (pair) => this.realNeighbours.has(pair.join("\n")) || pair.some((line) => this.wanted.removed.includes(line));
    const isLaidOut = () => !pins.every(listOf) || neighbours(result).every(isInPlace);
    return isPartOf(made, this.wanted) && isLaidOut() ? made : void 0;
  }
  /** The confirmed candidate that writes this line and makes most of the edit. Of equals, the first. */
  bestFor(line, candidates) {
    const confirmed = /* @__PURE__ */ new Map();
    for (const pins of candidates) {
      const effect = JSON.stringify(
        pins.map((pin) => ({ ...pin, match: matchesIn(pin.match, this.edited.before).length }))
      );
      if (confirmed.has(effect)) continue;
      const key = JSON.stringify(pins);
      if (!this.verdicts.has(key)) this.verdicts.set(key, this.judge(pins));
      const made = this.verdicts.get(key);
      if (made?.added.includes(line)) confirmed.set(effect, { pins, made });
    }
    return [...confirmed.values()].sort((a, b) => sizeOf(b.made) - sizeOf(a.made))[0];
  }
  /** What the candidate makes of the last upgrade, if it does no wrong there and fits the file as it is today. */
  judge(candidate) {
    const isPlausible = (pin) => this.fits(pin) && !this.isCoincidence(pin);
    const then = candidate.every(isPlausible) ? this.madeBy(candidate) : void 0;
    if (!then || !candidate.some(listOf) && this.overwritesAnEntry(then)) return void 0;
    const now = replay(candidate, this.edited.file, this.today, this.next);
    if (!now || now.needsAttention || now.text === this.today) return void 0;
    const isPhrase = candidate.some(({ all, match }) => all && /\s/.test(match));
    return isPhrase && sizeOf(changedLines(this.today, now.text)) > sizeOf(then) ? void 0 : then;
  }
  /** It matches as often as its kind should, and each match tells of one version. Much quicker than a replay. */
  fits(pin) {
    if (pin.match.includes("\uFFFD")) return false;
    const [then, now] = [matchesIn(pin.match, this.edited.before), matchesIn(pin.match, this.today)];
    if (then.length === 0 || now.length === 0) return false;
    if (![...then, ...now].every((found) => agrees(found, { version: versionIn(found, "1") }))) return false;
    const list = listOf(pin);
    if (!list) return Boolean(pin.all) === Math.max(then.length, now.length) > 1;
    const listed = new Set(
      matchesIn(pin.match, this.edited.after).map((found) => minorOf(versionIn(found, "1") ?? ""))
    );
    const has = (behind) => listed.has(`1.${this.upgrades.last.to.minorNumber - behind}`);
    return now.length <= LONGEST_LIST2 && has(0) && has(1) && (!list.keep || has(list.keep - 1) && !has(list.keep));
  }
  /** Where people reworked a whole list, a pin on its last entry seems right. Next time it would leave a gap. */
  overwritesAnEntry({ removed }) {
    const shapeOf = (line) => line.replace(/\d+/g, "0").replace(/,\s*$/, "");
    return neighbours(this.edited.before).some(
      ([above, below]) => shapeOf(above) === shapeOf(below) && removed.includes(above) !== removed.includes(below)
    );
  }
  /** Another project's version can be level with Kubernetes for one upgrade. Then it was not, one upgrade earlier. */
  isCoincidence({ match, behind, list }) {
    const { previous } = this.upgrades;
    const { earlier } = this.edited;
    if (!previous || earlier === void 0 || behind || list || NAMES_KUBERNETES.test(match)) return false;
    return matchesIn(match, earlier).some((found) => !agrees(found, { version: `1.${previous.from.minorNumber}` }));
  }
};
function matchesIn(match, text) {
  return findMatches(match, asText(Buffer.from(text)));
}

// src/init/learn/file-pins.ts
var MOST_FAILED_LINES = 10;
var LONGEST_LINE2 = 1e3;
function learnFile(edited, today, evidence) {
  const trial = new Trial(edited, today, evidence, evidence.own);
  const target = targetOf(edited, today, evidence);
  const lines = linesOf(edited.after);
  let chosen = [];
  let failures = 0;
  for (const line of new Set(trial.wanted.added)) {
    if (failures === MOST_FAILED_LINES) break;
    if (line.length > LONGEST_LINE2 || isAnotherModule(edited.file, line)) continue;
    if (chosen.some(({ made }) => made.added.includes(line))) continue;
    const believable = (candidates) => candidates.filter((pins) => pins.some((pin) => isBelievable(pin, line, evidence)));
    const plain = believable(candidatesForLine(line, target));
    if (plain.length === 0) continue;
    const blocks = () => believable(candidatesForBlock(lines, lines.indexOf(line), target));
    const best = trial.bestFor(line, plain) ?? trial.bestFor(line, blocks());
    if (best) chosen = [...chosen.filter(({ made }) => !isPartOf(made, best.made)), best];
    else failures++;
  }
  for (; chosen.length > 0; chosen.pop()) {
    const pins = chosen.flatMap((choice) => choice.pins);
    const made = trial.madeBy(pins);
    if (made) return { pins, made };
  }
  return { pins: [], made: { added: [], removed: [] } };
}
function isBelievable({ behind }, line, { last, windowEnds }) {
  if (!behind || windowEnds.includes(behind)) return true;
  return mentionsIn("", line).some(({ minorNumber }) => minorNumber === last.to.minorNumber - behind);
}
function targetOf({ file, earlier, before, after }, today, evidence) {
  const { minorNumber } = evidence.last.to;
  const current = evidence.source.holds;
  const states = [earlier ?? before, before, after, today].map(
    (text) => versionsIn(text).filter((version) => distancesIn(version, current.minorNumber).length > 0)
  );
  const onlyZeros = states.flat().every((version) => version.endsWith(".0"));
  const dropped = changedLines(before, after).removed.flatMap((line) => distancesIn(line, minorNumber));
  return {
    file,
    minorNumber,
    own: evidence.own?.to,
    fixedPatch: onlyZeros && (states.some((versions) => versions.length > 2) || (current.patch ?? 0) > 0),
    windows: [...new Set(dropped)].filter((keep) => keep > 1),
    patches: states.slice(1).some((state, index) => patchesOlderMinor(states[index] ?? [], state))
  };
}
function patchesOlderMinor(old, fresh) {
  const newest = minorOf(fresh.at(-1) ?? "");
  const replaced = without(old, fresh).map(minorOf);
  return without(fresh, old).some((version) => minorOf(version) !== newest && replaced.includes(minorOf(version)));
}

// src/init/learn/own-version.ts
import path6 from "node:path";
var PARTS = ["major", "minor", "patch"];
var NUMBER = /^(.*?)(\d+\.\d+(?:\.\d+)?)(?!\.?\d)/;
var OWN_KEY = /(?:(?<![\w.-])_*|(?:client|package|project|base|sdk|library|crate|gem)[-_.]?)version_*\W+v?$/i;
function findOwnBump(last, previous, today) {
  const earlier = previous?.edited.flatMap(bumpsIn);
  return last.edited.toSorted((a, b) => depthOf(a.file) - depthOf(b.file)).flatMap(bumpsIn).filter(({ to }) => minorOf(to) !== `1.${last.to.minorNumber}`).flatMap((moved) => {
    const { file, key, from, to, bump } = moved;
    const agree = (a, b) => leadingParts(a, bump) === leadingParts(b, bump);
    const now = linesOf(today.get(file) ?? "").map(split).find((line) => line?.key === key && agree(line.number, to));
    const isHabit = earlier?.some((other) => other.bump === bump && agree(other.to, from)) ?? true;
    return now && isHabit ? { ...moved, today: now.number } : [];
  }).at(0);
}
function bumpsIn({ file, before, after }) {
  if (isProse(file) || isExample(file)) return [];
  const isOwn = (key) => OWN_KEY.test(key) || /^v?$/.test(key) && /^\.?version(\.txt)?$/i.test(path6.posix.basename(file));
  const { added, removed } = changedLines(before, after);
  const old = removed.map(split);
  return added.flatMap((line) => {
    const fresh = split(line);
    if (!fresh || !isOwn(fresh.key)) return [];
    const from = old.find((other) => other?.key === fresh.key)?.number;
    const bump = from && raisedPart(from, fresh.number);
    return from && bump ? { file, key: fresh.key, from, to: fresh.number, bump } : [];
  });
}
function raisedPart(from, to) {
  const [old = [], fresh = []] = [from, to].map((version) => version.split(".").map(Number));
  const index = fresh.findIndex((number, at) => number !== old[at]);
  const isBump = fresh[index] === Number(old[index]) + 1 && fresh.slice(index + 1).every((number) => number === 0);
  return isBump ? PARTS[index] : void 0;
}
function split(line) {
  const [, key = "", number] = NUMBER.exec(line) ?? [];
  return number ? { key, number } : void 0;
}
function leadingParts(version, bump) {
  return version.split(".", PARTS.indexOf(bump) + 1).join(".");
}

// src/init/learn/score.ts
var SUPPORTED_MINORS = 8;
function score(upgrade, made) {
  const left = upgrade.edited.flatMap(({ file, before, after }) => {
    const { added, removed } = changedLines(before, after);
    return [
      ...without(removed, made.get(file)?.removed ?? []).map((line) => ({ file, line: `- ${line.trim()}` })),
      ...without(added, made.get(file)?.added ?? []).map((line) => ({ file, line: `+ ${line.trim()}` }))
    ];
  });
  const remaining = left.filter(({ file, line }) => namesVersion(file, line, upgrade));
  const reproduced = [...made.values()].reduce((sum, changes) => sum + sizeOf(changes), 0);
  return { reproduced, remaining, otherLines: left.length - remaining.length };
}
function namesVersion(file, line, { from, to }) {
  if (isAnotherModule(file, line) || isChangelog(file) && !line.startsWith("+ #")) return false;
  const moved = line.startsWith("+") ? to : from;
  const plain = line.match(/(?<![\d.])1[._]\d\d(?!\d)/g)?.join(" ") ?? "";
  return distancesIn(line.replace(/\b[\da-f]{7,}\b/g, ""), moved.minorNumber).includes(0) || distancesIn(plain, to.minorNumber).some((behind) => behind <= SUPPORTED_MINORS);
}

// src/init/learn/learn.ts
var FEWEST_FOR_A_GLOB = 3;
function learn(upgrades, today, paths) {
  const bump = findOwnBump(upgrades.last, upgrades.previous, today);
  const withOwn = bump && learnFiles(upgrades, today, bump);
  const own = withOwn && pinsOf(withOwn).some(({ match, list }) => !list && match.includes("{own}")) ? bump : void 0;
  const files = (own && withOwn) ?? learnFiles(upgrades, today, void 0);
  const [first, ...others] = firstPinFirst(pinsOf(files), upgrades.source.file);
  if (!first) return void 0;
  const changelog = learnChangelog(upgrades, own, today);
  const made = new Map([...files].map(([file, learned]) => [file, learned.made]));
  if (changelog) made.set(changelog.habit.file, { added: changelog.added, removed: [] });
  const suggestWorkflow = (pin) => isWorkflow(pin.file) && !isWorkflow(first.file) ? { ...pin, suggest: true } : pin;
  return {
    upgrade: upgrades.last,
    pins: [first, ...withGlobs(others, today, paths).map(suggestWorkflow)],
    ownVersion: own && { bump: own.bump },
    changelog: changelog?.habit,
    ...score(upgrades.last, made)
  };
}
function learnFiles(upgrades, today, own) {
  const pinnable = upgrades.last.edited.filter(({ file }) => !isChangelog(file) && today.has(file));
  const files = /* @__PURE__ */ new Map();
  const learnEach = (edits, windowEnds2) => {
    for (const edited of edits)
      files.set(edited.file, learnFile(edited, today.get(edited.file) ?? "", { ...upgrades, own, windowEnds: windowEnds2 }));
  };
  learnEach(pinnable, []);
  const windowEnds = pinsOf(files).flatMap((pin) => listOf(pin)?.keep ?? []).map((keep) => keep - 1);
  const holdsWindowEnd = ({ file, before, after }) => without(changedLines(before, after).added, files.get(file)?.made.added ?? []).some(
    (line) => distancesIn(line, upgrades.last.to.minorNumber).some((behind) => windowEnds.includes(behind))
  );
  learnEach(pinnable.filter(holdsWindowEnd), windowEnds);
  return files;
}
function pinsOf(files) {
  return [...files.values()].flatMap(({ pins }) => pins);
}
function firstPinFirst(pins, source) {
  const lacksPatch = ({ match }) => Number(!/\{(version|patch)\}/.test(match));
  const [first] = pins.filter(({ match, behind }) => !behind && /\{(version|minor|minorNumber)\}/.test(match)).sort(
    (a, b) => distanceFromModel(a.file, a.match) - distanceFromModel(b.file, b.match) || lacksPatch(a) - lacksPatch(b) || Number(Boolean(a.list)) - Number(Boolean(b.list)) || Number(b.file === source) - Number(a.file === source) || depthOf(a.file) - depthOf(b.file)
  );
  return first ? [first, ...pins.filter((pin) => pin !== first)] : [];
}
function withGlobs(pins, today, paths) {
  const globOf = (file) => path7.posix.join(path7.posix.dirname(file), `*${path7.posix.extname(file)}`);
  return groupBy(pins, ({ file, all: _, ...rest }) => JSON.stringify([globOf(file), rest])).flatMap((group) => {
    const [pin] = group;
    const glob = globOf(pin.file);
    if (group.length < FEWEST_FOR_A_GLOB || !/^[\w./-]*\*\.\w+$/.test(glob)) return group;
    const reached = paths.filter((file) => {
      const text = today.get(file);
      return globOf(file) === glob && (text === void 0 || findMatches(pin.match, text).length > 0);
    });
    return reached.length === group.length ? { ...pin, file: glob, all: group.some(({ all }) => all) || void 0 } : group;
  });
}

// src/init/likely-pins.ts
import path8 from "node:path";
var NAME = String.raw`<?[\w.-]{0,40}${VERSION_NAME}`;
var VERSION2 = String.raw`(?<holds>(?=1\.[1-9]\d\.)${VERSION_PATTERN}|1\.[1-9]\d)(?!\.?\d)`;
var JOINT = String.raw`[ \t]{0,40}["'=:?>/@(,-]["'=:?>/@(, \t-]{0,40}`;
var NAMED_VERSION = new RegExp(
  `(?<before>${NAME}${JOINT}(?:v|release-)?)${VERSION2}(?<after>["']|</[\\w.-]+>|\\.json)?`,
  "gi"
);
var COMMENT = /^[ \t]*(?:#|\/\/|\/?\*).*/gm;
var BARE_VERSION = new RegExp(String.raw`^\s*(?<before>v?)${VERSION2}\s*$`, "g");
function likelyPinsIn(file, text) {
  const bare = VERSION_FILE.test(path8.posix.basename(file)) ? text.matchAll(BARE_VERSION) : [];
  const found = [];
  for (const { groups } of [...bare, ...text.replace(COMMENT, "").matchAll(NAMED_VERSION)]) {
    const { before = "", holds = "", after = "" } = groups ?? {};
    const match = before + (holds.split(".").length > 2 ? "{version}" : "{minor}") + after;
    found.push({ file, match, holds });
  }
  return groupBy(found, ({ match }) => match).filter(([{ match, holds }]) => findMatches(match, text).every((place) => versionIn(place, "1") === holds)).map(([first]) => ({ ...first, all: findMatches(first.match, text).length > 1 }));
}
function rankPins(pins) {
  const isAside = ({ match }) => Number(isBoundOrTestCluster(match));
  return pins.toSorted(
    (a, b) => isAside(a) - isAside(b) || compareVersions(b.holds, a.holds) || depthOf(a.file) - depthOf(b.file)
  );
}

// src/init/survey.ts
var NOT_THE_PROJECT = "**/{.git,.venv,node_modules,vendor,target}/**";
var DEEPEST_SEARCHED = 4;
async function survey(root) {
  const has = (file) => existsSync3(path9.join(root, file));
  for (const [name, preset] of Object.entries(PRESETS)) {
    const pinned = preset.config.pins.flatMap(({ file, suggest }) => suggest ? [] : file);
    if ([...preset.recognisedBy, ...pinned].every(has)) return { name, preset };
  }
  const paths = globSync("**", { cwd: root, dot: true, followSymbolicLinks: false, ignore: [NOT_THE_PROJECT] }).sort();
  const files = readPlainFiles(root, paths);
  const pins = await findPins(root, files, paths);
  const read = (file) => files.get(file);
  const generators = ownGenerators([...files.keys()], read);
  const [first] = "live" in pins && pins.why !== "unconfirmed" ? pins.live : [];
  const namesModel = first !== void 0 && !isBoundOrTestCluster(first.match);
  return { pins, generators, wantsJavaGenerator: namesModel && generators.length === 0 && lacksJavaModel(paths, read) };
}
function readPlainFiles(root, paths) {
  const small = withoutToolFiles(paths).filter(
    (file) => isChangelog(file) || lstatSync(path9.join(root, file)).size <= LARGEST_FILE
  );
  const texts = small.map((file) => [file, readFileSync3(path9.join(root, file), "utf8")]);
  return new Map(texts.filter(([, text]) => !text.includes("\0") && !saysItIsGenerated(text)));
}
async function findPins(root, files, paths) {
  try {
    const history = await History.open(root);
    if (typeof history === "string") return { why: history, live: search(files), stale: [] };
    for (const file of await history.notWrittenByPeople([...files.keys()])) files.delete(file);
    const upgrades = await findUpgrades(history, files);
    const lesson = upgrades && learn(upgrades, files, paths);
    if (lesson) return lesson;
    const likely = search(files).filter(
      ({ holds }) => !upgrades || !isNewer(`1.${upgrades.last.to.minorNumber}`, holds)
    );
    const old = await history.filesOn(
      history.dateBefore(YEARS_UNTIL_STALE),
      likely.map(({ file }) => file)
    );
    const stale = likely.filter(
      ({ file, match, holds }) => likelyPinsIn(file, old.get(file) ?? "").some((then) => then.match === match && then.holds === holds)
    );
    return { why: upgrades ? "unconfirmed" : "no upgrade", live: likely.filter((pin) => !stale.includes(pin)), stale };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { why: { gitSaid: error.message }, live: search(files), stale: [] };
  }
}
function search(files) {
  const isAside = (file) => isProse(file) || isExample(file) || isTest(file) && depthOf(file) > 1 || file.startsWith(".github/");
  const searched = [...files].filter(([file]) => depthOf(file) <= DEEPEST_SEARCHED && !isAside(file));
  return rankPins(searched.flatMap(([file, text]) => likelyPinsIn(file, text)));
}

// src/init/command.ts
var BOT_HOME = fileURLToPath(new URL("..", import.meta.url));
async function init({ repo, action, oneJob }) {
  const root = path10.resolve(repo);
  if (!statSync(root, { throwIfNoEntry: false })?.isDirectory()) throw new UserError(`"${repo}" is not a folder.`);
  const address = await findActionAddress(action, BOT_HOME);
  const found = await survey(root);
  const setup = "preset" in found ? found.preset.workflowSetup : "";
  const files = [
    { path: DEFAULT_CONFIG, content: renderConfig(found, address) },
    { path: WORKFLOW_FILE, content: renderWorkflow(address, { setup, oneJob }) }
  ];
  const missing = files.filter((file) => !existsSync4(resolveInside(root, file.path)));
  applyEdits(root, missing);
  const written = missing.map((file) => file.path);
  const pin = checkPin(root);
  const advice = "preset" in found ? presetAdvice(found.preset) : configAdvice(found);
  const toDo = [
    ...written.includes(DEFAULT_CONFIG) ? advice : [],
    ...addressAdvice(address, written),
    ...settingsAdvice(found),
    existsSync4(path10.join(root, ".git")) ? "Commit both files to the default branch. Then try the workflow from the Actions tab, with dry-run ticked." : "Move .github to the root of a git repository: GitHub looks for workflows only there."
  ];
  const lines = [
    describeSurvey(found),
    ...files.map((file) => missing.includes(file) ? `Wrote ${file.path}.` : `Kept ${file.path}, which exists.`),
    pin,
    import_picocolors.default.bold("\nLeft to do:"),
    ...toDo.map((task, index) => `${index + 1}. ${task}`)
  ];
  console.log(lines.join("\n"));
}
function checkPin(root) {
  try {
    const { pins } = loadConfig(root, DEFAULT_CONFIG);
    return `The model is pinned at v${readPinned(pins, pinFilesIn(root))}.`;
  } catch (error) {
    if (error instanceof UserError) return `${import_picocolors.default.yellow("Not ready to run:")} ${error.message}`;
    throw error;
  }
}
export {
  init
};
