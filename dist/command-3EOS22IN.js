import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);
import {
  agrees,
  asText,
  findMatches,
  movePins,
  pinFilesOf,
  readPinned,
  versionIn
} from "./chunk-ERPUPEXX.js";
import {
  DEFAULT_CONFIG,
  KNOWN_PROJECTS,
  PRESETS,
  fillTemplate,
  javaStepSchema,
  listOf,
  loadModels,
  pinSchema,
  upstreamSchema
} from "./chunk-5IMGFORF.js";
import "./chunk-TSWF4QQL.js";
import "./chunk-THT2NXK4.js";
import "./chunk-5OSYGLJD.js";
import "./chunk-4XXNBEF4.js";
import "./chunk-DAAZEMZ2.js";
import {
  require_dist
} from "./chunk-O3YVQ6GZ.js";
import {
  globSync
} from "./chunk-JQNYI4U3.js";
import "./chunk-ZXOMDWF2.js";
import {
  asLines,
  execa,
  gitIn
} from "./chunk-GFZDKUZS.js";
import {
  applyEdits,
  inTemporaryFolder,
  readText,
  resolveInside
} from "./chunk-EB5OLRNL.js";
import {
  UserError,
  VERSION_PATTERN,
  compareVersions,
  count,
  groupBy,
  isNewer,
  isVersion,
  majorOf,
  minorOf,
  nextMinor,
  require_picocolors,
  union
} from "./chunk-DUP3HG5U.js";
import {
  __toESM
} from "./chunk-S7E3STRO.js";

// src/init/command.ts
var import_picocolors = __toESM(require_picocolors(), 1);
var { existsSync: existsSync4, statSync } = require("node:fs");
import path13 from "node:path";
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
import path3 from "node:path";

// src/init/file-kinds.ts
import path2 from "node:path";
var TOOL_FOLDER = /(^|\/)(\.git|\.openapi-generator|\.venv|node_modules|vendor|third_party|target|dist|gen|generated)\//i;
var TOOL_FILE = /\.(lock|sum|svg|snap|patch|diff)$|-lock\.\w+$|[._]generated\.|(^|\/)swagger[^/]*\.json/i;
var GENERATED_NOTICE = /@generated|auto-?generated|(automatically|code) generated|generated (by|with)/i;
var NOTICE_LINES = 20;
var SCHEMA = /openAPIV3Schema|"apiVersion":\s*\{|"x-kubernetes-/;
var CROWD = 60;
function withoutToolFiles(files) {
  const rest = files.filter((file) => !TOOL_FOLDER.test(file) && !TOOL_FILE.test(file));
  return groupBy(rest, path2.posix.dirname).flatMap((siblings) => siblings.length > CROWD ? [] : siblings);
}
function isWrittenByTool(file, text) {
  const isSchema = /\.(json|ya?ml)$/.test(file) && SCHEMA.test(text);
  return isSchema || text.split("\n", NOTICE_LINES).some((line) => GENERATED_NOTICE.test(line));
}
function chartOf(file, files) {
  const folders = [...file.matchAll(/\//g)].map(({ index }) => file.slice(0, index));
  return folders.find((folder) => files.has(`${folder}/Chart.yaml`));
}
function isProse(file) {
  return /\.(md|mdx|rst|adoc|html)(\.\w+)?$|(^|\/)docs?\//i.test(file);
}
function isExample(file) {
  return /(^|[/._-])(examples?|samples?|templates?|tmpl|tpl|testdata|fixtures)([/._-]|$)/i.test(file);
}
function isTestPath(file) {
  return /(^|[/._-])(tests?|testing|e2e)([/._-]|$)/i.test(file);
}
function isChangelog(file) {
  return /(^|\/)(change-?log|changes|history|news|release[-_]?notes)([-./]|$)/i.test(file);
}
function isWorkflow(file) {
  return file.startsWith(".github/workflows/");
}
function pathDepth(file) {
  return file.split("/").length;
}
function distanceFromModel(file, words = "") {
  if (isProse(file) || isExample(file) || isSentence(words)) return 3;
  if (isWorkflow(file)) return 2;
  return Number(isTestPath(file) || isBoundOrTestCluster(words));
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

// src/init/go-modules.ts
function isGoMod(file) {
  return /(^|\/)go\.mod$/.test(file);
}
function isAnotherModule(file, line, upstream) {
  return isGoMod(file) && !upstream.goModules.test(line);
}
function isIndirect(line) {
  return line.includes("// indirect");
}
function goReplacementOf(requirement, goMod) {
  const [, module] = /^\s*(?:require\s+)?(\S+) v[^=]*$/.exec(requirement) ?? [];
  return module && goMod.split(/\r?\n/).find((line) => /^\s*(?:replace\s+)?(\S+)\s*=>/.exec(line)?.[1] === module);
}
var REPLACED = "A `replace` in go.mod decides this module's version, and no pin moves that line.";

// src/init/upstream/patterns.ts
var QUALIFIER = "(?:(?:api|openapi|spec|schema|model|crd|version|branch|release|tag|ref)s?|ver|latest|default|(?:min|max)(?:imum)?)";
function namePatterns(repository, { spelled, start = "", others = [] }) {
  const name = `${start}(?:${spelled})`;
  const pattern = (source, flags = "i") => new RegExp(source, flags);
  const address = addressOf2(repository);
  const qualified = [String.raw`${name}(?:[\W_]{0,3}${QUALIFIER})*`, ...others].join("|");
  return {
    name: pattern(name),
    /** Matches the name, unless it is the start of a longer name. */
    wholeName: pattern(String.raw`${name}(?![\w-])`),
    /** A quick test: text that does not match cannot name the upstream. */
    anySign: pattern([spelled, ...others].join("|")),
    repository: pattern(String.raw`${escaped(repository)}(?![\w-])`),
    /** `K8S_BRANCH = release-` and the like. */
    nameAtEnd: pattern(String.raw`(?:${qualified})(?:[\W_]+(?:string|str))?[\W_]*v?$`),
    /** A download, or a Go module or kustomization in a folder of the repository. */
    addressAtEnd: pattern(String.raw`${address}(?:[\w/-]+(?:[ @]|\?ref=)|[a-z]+-)?v?$`),
    /** Matches an address whose tag is a variable. The group is the variable's name, and is unset for `%s`. */
    addressWithVariable: pattern(String.raw`${address}[\w-]*(?:%s|(?:[$%{]|["'] *\+)[ ({$]*(?:\w+\.)*(\w+))`, "gi"),
    /** Such as `.kubernetes-version`. */
    versionFile: pattern(`${name}[-_.]?version`),
    heading: pattern(`${name}(?:(?![a-z])|version)`),
    folderOrFile: pattern(`(^|/)${name}([-_.]?versions?)?[/.]`),
    chart: pattern(String.raw`(^|/)${name}(-crds?)?/Chart\.yaml$`)
  };
}
function addressOf2(repository) {
  return `${escaped(repository)}/(?:releases/(?:download|tag)/|raw/|blob/|tree/|archive/|refs/tags/)*`;
}
function escaped(repository) {
  return repository.replaceAll(".", "\\.");
}

// src/init/upstream/profile.ts
var NUMBER = String.raw`(?:0|[1-9]\d{0,3})`;
function versionPattern(minor) {
  return new RegExp(String.raw`(?<![\d.])${minor}(?:\.(${NUMBER}(?:-(?:alpha|beta|rc)\.?${NUMBER})?))?(?!\.?\d)`, "g");
}
var KUBERNETES = {
  word: "kubernetes",
  name: "Kubernetes",
  repository: "kubernetes/kubernetes",
  // Not the "kube" of minikube or JKube, which have versions of their own.
  patterns: namePatterns("kubernetes/kubernetes", {
    spelled: "kubernetes|k8s|(?<![a-z])kube",
    others: ["kindest/node", "rancher/k3s", "openapi-spec"]
  }),
  // Two digits of minor tell Kubernetes from most other software whose version starts with 1.
  versions: versionPattern(String.raw`([01])[._]([1-9]\d)`),
  goModules: /(?<![\w.])k8s\.io\//,
  zeroMajorModules: /(?<![\w.])k8s\.io\/(?:api|apimachinery|client-go)[ @]v$/,
  schemaAddress: /kubernetes\/kubernetes\/.*swagger|openapi-spec/
};
var COMMON_NAME = /^(apis?|operator|controller|core|client|crds|charts?|server|pipelines?|serving|eventing)$/i;
function projectProfile(word, name, repository) {
  const names = [word, name, repository.replace(/.*\//, "")].filter((one) => !COMMON_NAME.test(one));
  const loose = [...names, repository].map((one) => [...one.replace(/[^a-z\d]/gi, "")].join("[-_./ ]?"));
  const patterns = namePatterns(repository, {
    spelled: [...new Set(loose)].join("|"),
    start: String.raw`(?<![a-z\d]-?)`
  });
  const versions = versionPattern(String.raw`(${NUMBER})\.(${NUMBER})`);
  return { word, name, repository, patterns, versions, goModules: patterns.wholeName };
}
var KNOWN = Object.entries(KNOWN_PROJECTS).map(
  ([word, { name = word, repository = "" }]) => projectProfile(word, name, repository)
);
var RECOGNISED = KNOWN.filter(
  (profile) => profile === KNOWN.find(({ repository }) => repository === profile.repository)
);
function profileOf(typed) {
  const all = [KUBERNETES, ...KNOWN];
  const known = all.find(({ word, repository }) => [word, repository].includes(typed.toLowerCase()));
  if (known) return known;
  const project = upstreamSchema.safeParse({ repository: typed, crds: "crds" }).data;
  if (typeof project === "object") return projectProfile(project.name, project.name, project.repository);
  const words = all.map(({ word }) => word).join(", ");
  throw new UserError(
    `--upstream takes OWNER/REPO, as on GitHub, or one of: ${words}. It got ${JSON.stringify(typed)}.`
  );
}

// src/init/config-file.ts
var MOST_GENERATORS = 3;
var LEGEND = "# A pin is text that names the upstream's version. {version} stands for one like 1.36.0, {minor} for 1.36.\n";
var NO_STEPS = "# A review runs no step.\ngenerate: []\n";
function renderConfig(found, { repository, ref }, review = false) {
  const header = `# yaml-language-server: $schema=https://raw.githubusercontent.com/${repository}/${ref}/config.schema.json
`;
  if ("preset" in found) return [header, ...presetSections(found)].join("\n");
  const { models } = found;
  const settings = models.length > 1 ? modelList(models) : modelSections(models[0]).join("\n");
  return [header, LEGEND + settings, review ? NO_STEPS : stepsSection(found)].join("\n");
}
function renderModelsToAdd(found) {
  if ("models" in found) return modelList(found.models);
  return `models:
${found.otherModels.filter(({ isWanted }) => isWanted).map(presetModel).join("")}`;
}
function presetSections({ name, preset: { requiredAuthor }, otherModels }) {
  const models = otherModels.map(presetModel);
  return [
    `preset: ${name}
`,
    ...requiredAuthor ? [`# Name ${requiredAuthor}.
# commit: { author: "Name <address>" }
`] : [],
    ...models.length > 0 ? [`models:
  - id: model # Kubernetes
${models.join("")}`] : []
  ];
}
function presetModel({ upstream, isWanted }) {
  return `  ${isWanted ? "" : "# "}- { id: ${upstream}, upstream: ${upstream} }
`;
}
function modelList(models) {
  const items = models.map(
    (model) => `  - ${asYaml({ id: model.id })}${indent(modelSections(model).join(""), "    ")}`
  );
  return `models:
${items.join("\n")}`;
}
function modelSections(model) {
  const { setting, pins, unproved, basis } = model;
  const { ownVersion, changelog, schema } = "upgrade" in basis ? basis : { ownVersion: void 0, changelog: void 0, schema: void 0 };
  const pullRequest = editsWorkflows(pins) ? { workflowFiles: true } : void 0;
  const guess = setting.isGuessed ? comment("A guess. Name the project's `crds`, `assets` or `openapi`, and its `tag`.") : "";
  const offered = unproved.map(({ pin, reason }) => comment(reason) + indent(asYaml([pin]), "# "));
  return [
    setting.value ? guess + asYaml({ upstream: setting.value }) : "",
    asYaml({ pins: pins.length > 0 ? pins : [placeholderPin(model)] }) + indent(offered.join(""), "  "),
    schema ? schemaSection(schema) : "",
    ...Object.entries({ ownVersion, changelog, pullRequest }).map(
      ([key, value]) => value ? asYaml({ [key]: value }) : ""
    )
  ].filter((section) => section !== "");
}
function schemaSection({ path: path14, doubt }) {
  const section = asYaml({ schema: { path: path14 } });
  return doubt ? comment(doubt) + indent(section, "# ") : section;
}
function placeholderPin({ upstream, id }) {
  return { file: `.${upstream === KUBERNETES ? upstream.word : id}-version`, match: "{version}" };
}
function editsWorkflows(pins) {
  return pins.some(({ file, suggest }) => isWorkflow(file) && !suggest);
}
function tidyCommands(models) {
  const files = new Set(models.flatMap(({ pins }) => pins.map(({ file }) => file)).filter(isGoMod));
  const folders = [...files].map((file) => path3.posix.dirname(file)).filter((folder) => /^[\w./-]+$/.test(folder));
  return folders.map((folder) => folder === "." ? "go mod tidy" : `go -C ${folder} mod tidy`);
}
function stepsSection({ models, wantsJavaGenerator, generators }) {
  const { output, package: name } = javaStepSchema.parse({});
  const java = wantsJavaGenerator ? `  - java:
      output: ${output}
      package: ${name}
` : "";
  const offered = [
    ...tidyCommands(models),
    ...(generators.length > 0 ? generators : ["make generate"]).slice(0, MOST_GENERATORS)
  ];
  return `# What regenerates the model. A command finds the new schema at $UPSTREAM_SCHEMA.
generate:${java ? "" : " []"}
${java}${offered.map((command) => `  # - run: ${command}
`).join("")}
# A failure here makes the pull request a draft.
# verify:
#   - run: make test
`;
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
function comment(text) {
  return `# ${text.replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, " ")}
`;
}
function indent(text, margin) {
  return text.replace(/[^\n]+/g, (line) => margin + line);
}

// src/init/workflow-file.ts
var WORKFLOW_FILE = ".github/workflows/kube-model-bot.yml";
var REVIEW_WORKFLOW_FILE = ".github/workflows/kube-model-bot-review.yml";
function renderWorkflow(address, { setup = "", oneJob, keepAlive } = {}) {
  const jobs = oneJob ? inOneJob : inThreeJobs;
  const setupSteps = (setup || "# Install the tools that your commands need here.\n").replace(/^(?=.)/gm, "      ");
  const parts = [HEADER, jobs(uses(address), setupSteps.trimEnd()), ...keepAlive ? [KEEP_SCHEDULE] : []];
  return `${parts.join("\n\n")}
`;
}
function renderReviewWorkflow(address) {
  return `name: kube-model-bot review

# No paths filter: a push that takes the pin back must update the comment too.
on: pull_request

permissions: {}

concurrency:
  group: kube-model-bot-review-\${{ github.event.pull_request.number }}
  cancel-in-progress: true

jobs:
  review:
    name: Review the API's changes
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: read
      pull-requests: write # The comment. For a fork's pull request, the report goes to the job's summary.
    steps:
${CHECKOUT}
      - ${uses(address)}
        with:
          stage: review
`;
}
function uses(address) {
  const comment2 = isPinned(address) ? address.label : "zizmor: ignore[unpinned-uses]";
  return `uses: ${address.repository}@${address.ref}${comment2 ? ` # ${comment2}` : ""}`;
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

permissions: {}

# Scheduled and manual runs wait for each other. GitHub cancels a waiting run when another joins its group, so each
# comment has a group of its own.
concurrency:
  group: kube-model-bot\${{ github.event.comment.id }}
  cancel-in-progress: false`;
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
  return `jobs:
  # Plan and publish can write, and run none of this repository's code.
  plan:
    name: Plan
${UNLESS_ORDINARY_COMMENT}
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
        if: \${{ !cancelled() }} # A command gets its reply even if the download failed.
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
            "$GITHUB_API_URL/repos/$GITHUB_REPOSITORY/actions/workflows/$workflow/enable" <<<"Authorization: Bearer $TOKEN"`;

// src/init/advice.ts
var PINS = `\`pins\` in ${DEFAULT_CONFIG}`;
function pinAdvice(found) {
  if ("preset" in found) return [];
  const { models } = found;
  const guessed = models.filter(({ setting }) => setting.isGuessed);
  const hasComments = models.some(({ pins, unproved }) => pins.length > 0 && unproved.length > 0);
  return [
    ...guessed.map(
      ({ upstream }) => `Under \`upstream\`, say where ${upstream.repository} keeps its schema. No file here shows that.`
    ),
    ...new Set(models.map(firstPinAdvice)),
    ...hasComments ? ["Uncomment the other pins that should move with the first. Each says why it is not proved."] : []
  ];
}
function firstPinAdvice(model) {
  const { upstream, pins, basis } = model;
  if ("upgrade" in basis)
    return `Look over the ${PINS}. \`kube-model-bot check\` shows what they would change for the next minor.`;
  if (pins.length > 0) return `Check that the first of the ${PINS} is the version that your model is generated from.`;
  const otherwise = upstream === KUBERNETES ? " If the model is another project's, delete the configuration and run this again with --upstream." : "";
  return `Point ${PINS} at the text that names your model's ${upstream.name} version. If there is none, write that version (all three numbers) to ${placeholderPin(model).file}.${otherwise}`;
}
function upgradeAdvice(found) {
  if ("preset" in found) return presetAdvice(found);
  const tidy = tidyCommands(found.models).map((command) => `\`${command}\``);
  return [
    ...found.models.some(({ pins }) => editsWorkflows(pins)) ? ["The pins edit workflows, which GITHUB_TOKEN cannot push. Give the bot a `token` that may write them."] : [],
    ...tidy.length > 0 ? [
      `A pin edits go.mod. Under \`generate\`, uncomment ${tidy.join(" and ")} and delete the \`[]\`, so that go.sum follows.`
    ] : [],
    generatorAdvice(found),
    `If your commands need tools, install them in ${WORKFLOW_FILE}, where its comment says so.`
  ];
}
function generatorAdvice({ wantsJavaGenerator, generators: [own] }) {
  if (wantsJavaGenerator)
    return "`generate` runs the built-in Java generator. Set its `package`, or replace it with your own command.";
  if (own)
    return `\`generate\` is empty, so only the pins move. If \`${own}\` regenerates your model, uncomment it and delete the \`[]\`.`;
  return "`generate` is empty, so only the pins move. Add the command that regenerates your model, if there is one, or `- java: {}` for the built-in Java generator.";
}
function presetAdvice({ preset: { requiredAuthor }, otherModels }) {
  const modules = otherModels.map(({ module }) => module).join(", ");
  return [
    ...requiredAuthor ? [`In ${DEFAULT_CONFIG}, set \`commit.author\` to ${requiredAuthor}.`] : [],
    ...otherModels.length > 0 ? [
      `Under \`models\` in ${DEFAULT_CONFIG}, uncomment the projects that the bot should upgrade too. Each takes a full build for each release.`,
      `If Dependabot updates ${otherModels[0]?.file}, list the module of each such project under its \`ignore\`, or two pull requests will move one line. The modules are ${modules}.`
    ] : []
  ];
}
function settingsAdvice(found) {
  const onlyPushes = "preset" in found && found.preset.config.pullRequest?.create === false;
  return [
    ...onlyPushes ? [
      "Watch the repository's issues. The bot only pushes a branch, and the issue links to where you open its pull request."
    ] : [
      'Under Settings > Actions > General, switch on "Allow GitHub Actions to create and approve pull requests".',
      "Your checks on the bot's pull requests wait for a maintainer's approval. For them to start alone, give the bot an App's `token`."
    ],
    "Under Settings > General > Features, check that Issues is on. In a fork it starts off."
  ];
}

// src/init/upstream/named-versions.ts
import path4 from "node:path";
var AND_LATER = /^(\+(?!\w)|\W* (and|or) (above|later|newer|higher|up)\b|\S* \/\/ indirect)/;
var RANGE_START = /(>=|~>|\^|["' ]>)\W*v?$/;
var WORD = /[a-z]{2}|k8s/i;
var LONGEST_LINE = 1e3;
var LONGEST_LIST = 40;
function namedVersionsIn(file, text, upstream) {
  const { patterns } = upstream;
  if (!patterns.anySign.test(file) && !patterns.anySign.test(text)) return [];
  const bare = patterns.versionFile.test(path4.posix.basename(file)) ? bareVersion(text, upstream) : void 0;
  if (bare) return [{ version: bare, line: text.trim(), label: "", isLowerBound: isMinimum(file), isPlain: true }];
  const page = { file, text, lines: text.split(/\r?\n/), assignment: assignmentIn(text, upstream) };
  return page.lines.flatMap((line, index) => {
    if (line.length > LONGEST_LINE) return [];
    return [...line.matchAll(upstream.versions)].flatMap((found) => {
      const [written, major, minor, patch] = found;
      const before = line.slice(0, found.index).replace(/v?\d+([._]\d+)+/g, "");
      const modules = major === "0" ? upstream.zeroMajorModules : void 0;
      const naming = modules ? modules.test(before) && { label: before, isPlain: true } : namingOf(before, index, page, upstream);
      if (!naming) return [];
      const isBound = RANGE_START.test(before) || AND_LATER.test(line.slice(found.index + written.length));
      return {
        version: [modules ? 1 : major, minor, patch ?? []].flat().join("."),
        line,
        label: lettersOf(naming.label),
        isLowerBound: isBound || isMinimum(naming.label) || isChart(file) && before.startsWith("kubeVersion"),
        isPlain: naming.isPlain && !isComment(line)
      };
    });
  });
}
function namingOf(before, index, page, { patterns }) {
  const { file, text, lines, assignment } = page;
  if (isChart(file) && /^\W*version\W*$/.test(before)) return void 0;
  const above = lines[index - 1] ?? "";
  const isAnnotated = isComment(above) && patterns.repository.test(above) && /(version|tag)\W*v?$/i.test(before);
  if (isAnnotated || assignment?.test(before) || patterns.addressAtEnd.test(before))
    return { label: before, isPlain: true };
  if (before.startsWith("appVersion") && patterns.chart.test(file))
    return { label: before, isPlain: patterns.repository.test(text) };
  const inWords = before.replace(/([a-z])([A-Z])/g, "$1_$2");
  if (patterns.nameAtEnd.test(before) || patterns.nameAtEnd.test(inWords))
    return { label: before, isPlain: isGoMod(file) || isSetting(before) };
  if (WORD.test(before)) return void 0;
  const label = headingAbove(lines, index);
  if (assignment && /version|tag|release/i.test(label)) return { label, isPlain: true };
  return patterns.heading.test(label) || patterns.folderOrFile.test(file) ? { label, isPlain: false } : void 0;
}
function isComment(line) {
  return /^\s*(#|\/\/|\/?\*)/.test(line);
}
function isChart(file) {
  return path4.posix.basename(file) === "Chart.yaml";
}
function bareVersion(text, upstream) {
  const [, written = ""] = /^\s*v?(\S+)\s*$/.exec(text) ?? [];
  return [written, ...upstream.zeroMajorModules ? [`1.${written}`] : []].find(
    (version) => version.match(upstream.versions)?.[0] === version
  );
}
function assignmentIn(text, { patterns, schemaAddress }) {
  const variables = [...text.matchAll(patterns.addressWithVariable)].map(([, variable = "version"]) => variable);
  if (schemaAddress?.test(text)) variables.push("version", "tag", "branch");
  if (variables.length === 0) return void 0;
  return new RegExp(String.raw`(?<![\w.-])(?:${variables.join("|")})s?["']?\s*[:?]*[:=]\W*(?:release-|v)?$`, "i");
}
function isSetting(before) {
  return /[=:>@("'][\W_]*(?:release-|v)?$|[=:] *["']?[\w./-]+-v?$/.test(before) && !/:\/\/|(\b[a-z]+ ){3}/i.test(before);
}
function lettersOf(text) {
  return text.replace(/[^a-z/\s]+/gi, "_").replace(/[_\s]+$/, "").trim();
}
function headingAbove(lines, index) {
  const above = lines.slice(Math.max(0, index - LONGEST_LIST), index);
  return above.findLast((line) => WORD.test(line.split(/\d[._]\d/, 1)[0] ?? "")) ?? "";
}

// src/init/history/own-bumps.ts
import path5 from "node:path";

// src/init/lines.ts
function splitLines(text) {
  return text.replace(/^\uFEFF/, "").split(/\r?\n/);
}
function filledLines(text) {
  return splitLines(text).filter((line) => line.trim() !== "");
}
function changedLines(before, after) {
  const [old, fresh] = [filledLines(before), filledLines(after)];
  return { added: without(fresh, old), removed: without(old, fresh) };
}
function without(lines, others) {
  const left = /* @__PURE__ */ new Map();
  for (const line of others) left.set(line, (left.get(line) ?? 0) + 1);
  return lines.filter((line) => {
    const count2 = left.get(line) ?? 0;
    left.set(line, count2 - 1);
    return count2 <= 0;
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
function lineShapeOf(line) {
  return line.replace(/\d+/g, "0").replace(/[,;]?\s*$/, "");
}

// src/init/history/own-bumps.ts
var VERSION_PARTS = ["major", "minor", "patch"];
var NUMBER2 = /^(.*?)(\d+\.\d+(?:\.\d+)?)(?!\.?\d)/;
var OWN_KEY = /(?:(?<![\w.-])_*|(?:client|package|project|base|sdk|library|crate|gem)[-_.]?)version_*\W+v?$/i;
function ownBumpsIn(edits) {
  return edits.flatMap(bumpsIn);
}
function bumpsIn({ file, before, after }) {
  if (isProse(file) || isExample(file)) return [];
  const isOwn = (key) => OWN_KEY.test(key) || /^v?$/.test(key) && /^\.?version(\.txt)?$/i.test(path5.posix.basename(file));
  const { added, removed } = changedLines(before, after);
  const old = removed.map(keyAndVersion);
  return added.flatMap((line) => {
    const fresh = keyAndVersion(line);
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
  return isBump ? VERSION_PARTS[index] : void 0;
}
function keyAndVersion(line) {
  const [, key = "", number] = NUMBER2.exec(line) ?? [];
  return number ? { key, number } : void 0;
}

// src/init/history/schemas.ts
var LARGEST_SCHEMA = 2e7;
var MOST_READ = 60;
async function keptSchemas(history, commits, version, upstream) {
  const added = commits.flatMap((commit) => commit.added);
  const likely = [...added, ...commits.flatMap(({ modified }) => modified)].filter(
    ({ file }) => /\.(json|ya?ml)$/.test(file) && (file.includes(minorOf(version)) || /crd|swagger|openapi/i.test(file))
  ).slice(0, MOST_READ);
  const texts = await history.read(
    likely.map(({ after }) => after),
    LARGEST_SCHEMA
  );
  return likely.flatMap((change) => {
    const text = texts.get(change.after) ?? "";
    const isUpstreams = change.file.includes(minorOf(version)) || upstream.patterns.name.test(text);
    const format = isUpstreams && formatOf(text);
    return format ? { file: change.file, format, isAdded: added.includes(change) } : [];
  });
}
function formatOf(text) {
  if (/^kind: "?CustomResourceDefinition/m.test(text)) return /^\s*\{\{/m.test(text) ? void 0 : "crds";
  return /"(swagger|openapi)":\s*"\d/.test(text) && text.includes('"paths"') && text.includes('"io.k8s.') ? "openapi" : void 0;
}

// src/init/history/upgrade.ts
async function readUpgrade(history, step, rises, upstream) {
  const minor = minorOf(step.to.version);
  const reaches = (together) => together.some(({ to }) => minorOf(to.version) === minor) && !together.some(({ to }) => isNewer(minorOf(to.version), minor));
  const groups = groupBy(rises, ({ commit }) => commit.id).filter((together) => together[0].commit === step.commit || reaches(together)).reverse();
  const commits = [];
  let editedAtOnce = [];
  for (const [index, commit] of (await history.commits(groups.map(([rise]) => rise.commit.id))).entries()) {
    const edits = await editsIn(history, [commit]);
    if (commit.id === step.commit.id) editedAtOnce = edits;
    else if (ownBumpsIn(edits).length > 0 || isRelease(commit.subject, minor)) continue;
    if (commit.id === step.commit.id || isAbout(commit.subject, minor, upstream)) commits.push(commit);
    else commits.push(onlyIn(commit, groups[index] ?? []));
  }
  const added = commits.flatMap((commit) => commit.added);
  const texts = await history.read(byPeople(history, added, commits).map(({ after }) => after));
  return {
    from: step.from.version,
    to: step.to.version,
    commits,
    edited: commits.length > 1 ? await editsIn(history, commits) : editedAtOnce,
    editedAtOnce,
    added: added.filter(({ file, after }) => texts.has(after) && !isWrittenByTool(file, texts.get(after) ?? "")).map(({ file }) => file),
    schemas: await keptSchemas(history, commits, step.to.version, upstream)
  };
}
function namesMinor(subject, minor) {
  return subject.match(/\d+\.\d+/g)?.includes(minor) ?? false;
}
function isRelease(subject, minor) {
  return /\brelease/i.test(subject) && !namesMinor(subject, minor);
}
function isAbout(subject, minor, { patterns }) {
  return namesMinor(subject, minor) || patterns.wholeName.test(subject);
}
function onlyIn(commit, rises) {
  const modified = commit.modified.filter(({ file }) => rises.some((rise) => rise.file === file));
  return { ...commit, modified, added: [], deleted: [] };
}
async function editsIn(history, commits) {
  const changes = byPeople(
    history,
    commits.flatMap(({ modified }) => modified),
    commits
  );
  const texts = await history.read(changes.flatMap(({ before, after }) => [before, after]));
  return groupBy(changes, ({ file }) => file).flatMap(([first, ...later]) => {
    const [before, after] = [texts.get(first.before), texts.get((later.at(-1) ?? first).after)];
    if (before === void 0 || after === void 0 || isWrittenByTool(first.file, after)) return [];
    return { file: first.file, before, after };
  });
}
function byPeople(history, changes, commits) {
  const touched = commits.flatMap(({ modified, added, deleted }) => [...modified, ...added, ...deleted]);
  const plain = new Set(withoutToolFiles([...new Set(touched.map(({ file }) => file))]));
  return changes.filter(({ file }) => plain.has(file) && history.isKeptByPeople(file));
}

// src/init/history/upgrades.ts
var YEARS_UNTIL_STALE = 2;
var YEARS_SEARCHED = 4;
var LONGEST_STEP = 24;
var MOST_FILES_FOLLOWED = 150;
async function findUpgrades(history, files, upstream) {
  const newestIn = (file, text) => {
    const oldestFirst = namedVersionsIn(file, text, upstream).sort((a, b) => compareVersions(a.version, b.version));
    return new Map(oldestFirst.map((named) => [named.label, named]));
  };
  const today = new Map(
    [...files].filter(([file]) => !isChangelog(file) && !isExample(file)).map(([file, text]) => [file, newestIn(file, text)]).filter(([, named]) => named.size > 0).sort(([a], [b]) => distanceFromModel(a) - distanceFromModel(b) || pathDepth(a) - pathDepth(b)).slice(0, MOST_FILES_FOLLOWED)
  );
  const models = [];
  let rises = await findRises(history, [...today.keys()], newestIn);
  const isRecent = ({ commit }) => commit.date >= history.dateBefore(YEARS_UNTIL_STALE);
  for (let source = chooseSource(rises.filter(isRecent), today); source; source = chooseSource(rises.filter(isRecent), today)) {
    const { file, holds } = source;
    const steps = rises.filter((rise) => rise.file === file && rise.to.label === holds.label);
    const [own, others] = splitByChart(rises, steps[0], files);
    const [last, previous] = await Promise.all(
      steps.slice(0, 2).map((step) => readUpgrade(history, step, own, upstream))
    );
    if (!last) break;
    const start = previous?.commits[0]?.id;
    const edited = last.edited.map((edit) => edit.file);
    const earlier = start ? await history.filesAt(`${start}^`, edited) : /* @__PURE__ */ new Map();
    models.push({ upstream, source, last, previous, earlier });
    rises = others;
  }
  return models;
}
function splitByChart(rises, step, files) {
  if (!step || !chartOf(step.file, files)) return [rises, []];
  const together = rises.filter(({ commit }) => commit === step.commit).map(({ file }) => chartOf(file, files));
  const isOwn = ({ file }) => [void 0, ...together].includes(chartOf(file, files));
  return [rises.filter(isOwn), rises.filter((rise) => !isOwn(rise))];
}
function chooseSource(rises, today) {
  const bounds = rises.filter(({ to }) => to.isLowerBound);
  const places = rises.flatMap(({ commit, file, to }) => {
    const holds = today.get(file)?.get(to.label);
    const isLevel = ({ version }) => minorOf(version) === minorOf(to.version);
    if (!holds || !isLevel(holds) || holds.isLowerBound) return [];
    if (isComment(holds.line) && !isProse(file)) return [];
    const distance = distanceFromModel(file, holds.label);
    const followsBound = bounds.some((bound) => bound.commit === commit && isLevel(bound.to));
    return distance > 0 && followsBound ? [] : { file, holds, distance };
  });
  return places.sort(
    (a, b) => a.distance - b.distance || Number(b.holds.isPlain) - Number(a.holds.isPlain) || compareVersions(minorOf(b.holds.version), minorOf(a.holds.version)) || Number(isVersion(b.holds.version)) - Number(isVersion(a.holds.version)) || pathDepth(a.file) - pathDepth(b.file)
  )[0];
}
async function findRises(history, files, newestIn) {
  const commits = await history.commitsTo(files, history.dateBefore(YEARS_SEARCHED));
  const changes = commits.flatMap((commit) => commit.modified.map((change) => ({ commit, ...change })));
  const texts = await history.read(changes.flatMap(({ before, after }) => [before, after]));
  const known = /* @__PURE__ */ new Map();
  const namedIn = (file, id) => {
    const named = known.get(id) ?? newestIn(file, texts.get(id) ?? "");
    known.set(id, named);
    return named;
  };
  return changes.flatMap(
    ({ commit, file, before, after }) => [...namedIn(file, after).values()].flatMap((to) => {
      const from = namedIn(file, before).get(to.label);
      return from && isStep(minorOf(from.version), minorOf(to.version)) ? { commit, file, from, to } : [];
    })
  );
}
function isStep(from, to) {
  const [was = 0, is = 0] = [from, to].map((minor) => Number(minor.split(".")[1]));
  const majors = Number(majorOf(to)) - Number(majorOf(from));
  return isNewer(to, from) && (majors === 0 ? is - was <= LONGEST_STEP : majors === 1);
}

// src/init/summary.ts
var MOST_PLACES = 5;
var MOST_LINES = 20;
var WIDEST_LINE = 200;
var WHY_SEARCHED = {
  "no history": "There is no git history to learn from, so the files were searched.",
  shallow: "This is a shallow clone, so the files were searched. To learn from past upgrades, run `git fetch --unshallow`, delete the configuration and run this again.",
  partial: "This is a partial clone, which lacks old contents, so the files were searched. To learn from past upgrades, run this in a full clone.",
  "no upgrade": `The history shows no upgrade in its last ${YEARS_UNTIL_STALE} years, so the files were searched.`,
  unconfirmed: "No pin repeats the last upgrade in the history, so the files were searched."
};
function describeSurvey(found) {
  if ("preset" in found) return `This is ${found.preset.title}, which has the preset "${found.name}".`;
  const others = found.passedOver.map(({ word }) => word).join(", ");
  const lines = [
    ...found.models.flatMap((model) => describeModel(model, found.models.length > 1)),
    ...others ? [`Also named here, and left out: ${others}. To learn one of them, use --upstream.`] : []
  ];
  return lines.map((line) => line.replace(new RegExp("\\p{Cc}", "gu"), " ")).join("\n");
}
function describeModel(model, hasSiblings) {
  const { id, upstream, basis, unproved } = model;
  const lines = [
    ..."upgrade" in basis ? describeLesson(basis, upstream.name) : describeSearch(basis, model),
    ...unproved.length > 0 ? [`Not proved, and written as comments: ${count(unproved.length, "pin")}.`] : [],
    ...listed(unproved.map(({ pin, reason }) => `${pin.file}: ${reason}`))
  ];
  return hasSiblings ? [`${id}:`, ...lines.map((line) => `  ${line}`)] : lines;
}
function describeLesson({ upgrade, reproduced, remaining, otherLines }, name) {
  const total = reproduced + remaining.length;
  const share = `${reproduced} of the ${total} changed lines that name a version and added files (${Math.floor(100 * reproduced / total)}%)`;
  return [
    `Learned from the last upgrade of ${name}, ${upgrade.from} to ${upgrade.to}:`,
    ...upgrade.commits.map(({ id, date, subject }) => `  ${id.slice(0, 9)} ${date} ${subject}`),
    `Replayed, what was learned reproduces ${share} outside generated code.${remaining.length > 0 ? " These remain:" : ""}`,
    ...listed(remaining.map(({ file, change }) => `${file}: ${change}`)),
    ...otherLines > 0 ? [`Changed lines that name no version, which no pin can write: ${otherLines}.`] : []
  ];
}
function describeSearch({ why, live, stale }, { upstream, pins }) {
  const first = live.filter(({ pin }) => pins.includes(pin));
  return [
    typeof why === "string" ? WHY_SEARCHED[why] : `The history could not be read, so the files were searched. ${why.gitSaid}`,
    first.length > 0 ? `The first pin is ${upstream.name} ${listPlaces(first)}.` : `Found no live pin of ${upstream.name}.`,
    ...stale.length > 0 ? [`Left out, since they have not moved for ${YEARS_UNTIL_STALE} years: ${listPlaces(stale)}.`] : []
  ];
}
function listed(lines) {
  const distinct = [...new Set(lines)];
  const shown = distinct.slice(0, MOST_LINES).map((line) => `  ${line}`.slice(0, WIDEST_LINE));
  return distinct.length > MOST_LINES ? [...shown, `  and ${distinct.length - MOST_LINES} more`] : shown;
}
function listPlaces(guesses) {
  const places = guesses.slice(0, MOST_PLACES).map(({ pin, holds }) => `${holds.version} in ${JSON.stringify(pin.file)}`);
  return places.join(", ") + (guesses.length > MOST_PLACES ? ` and ${guesses.length - MOST_PLACES} more` : "");
}

// src/init/survey.ts
var { existsSync: existsSync3, lstatSync, readFileSync: readFileSync3 } = require("node:fs");
import path12 from "node:path";

// src/init/generator.ts
import path6 from "node:path";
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
    (file) => /^\w[\w./-]*$/.test(file) && pathDepth(file) <= DEEPEST_SCRIPT && ![isExample, isTestPath, isProse].some((is) => is(file))
  );
  const commands = [
    ...named("Makefile", target, "make"),
    ...named("justfile", target, "just"),
    ...named("package.json", /"([\w:-]+)"\s*:\s*"(?![\^~]?\d)/g, "npm run"),
    ...candidates.toSorted((a, b) => pathDepth(a) - pathDepth(b)).flatMap((file) => {
      const { dir, name, ext, base } = path6.posix.parse(file);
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
  const builds = files.filter((file) => JAVA_BUILD.test(path6.posix.basename(file)));
  return builds.some((file) => pathDepth(file) === 1) && !files.some((file) => MODEL_CLASS.test(file)) && !builds.some((file) => MODEL_LIBRARY.test(read(file) ?? ""));
}

// src/init/history/history.ts
var { existsSync: existsSync2, readFileSync: readFileSync2 } = require("node:fs");
import path7 from "node:path";
var LARGEST_FILE = 2e5;
var MOST_COMMITS = 3e3;
var YEAR = 365 * 24 * 60 * 60;
var LOG = [
  ...["log", "--first-parent", "--diff-merges=first-parent", "--no-renames", "--no-show-signature"],
  ...["--raw", "--no-abbrev", "-z", "--format=%x01%H %cs %s%n%b"]
];
var History = class _History {
  constructor(git, lastCommitTime, byPeople2) {
    this.git = git;
    this.lastCommitTime = lastCommitTime;
    this.byPeople = byPeople2;
  }
  git;
  lastCommitTime;
  byPeople;
  static async open(root) {
    if (!existsSync2(path7.join(root, ".git"))) return "no history";
    const env = { GIT_NO_LAZY_FETCH: "1", GIT_ALLOW_PROTOCOL: "", GIT_LITERAL_PATHSPECS: "1" };
    const git = gitIn(root, { env, config: [["log.follow", "false"]] });
    if (await git(["rev-parse", "--is-shallow-repository"]) === "true") return "shallow";
    if (/\.partialclonefilter=(blob:none|tree:)/.test(await git(["config", "--local", "--list"]))) return "partial";
    const [time] = (await git(["rev-list", "--timestamp", "-1", "--ignore-missing", "HEAD", "--"])).split(" ");
    return time ? new _History(git, Number(time), await filesByPeople(git)) : "no history";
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
  /** The files as they were on that day. A file that did not exist yet is left out. */
  async filesOn(date, files) {
    const commit = await this.git(["rev-list", "--first-parent", "-1", `--before=${date}T00:00Z`, "HEAD", "--"]);
    return this.filesAt(commit, commit ? files : []);
  }
  async filesAt(commit, files) {
    const texts = await this.read(files.map((file) => `${commit}:${file}`));
    return new Map([...texts].map(([name, text]) => [name.slice(commit.length + 1), text]));
  }
  /** Whether git tracks the file today, and `.gitattributes` marks it as neither generated nor vendored. */
  isKeptByPeople(file) {
    return this.byPeople.has(file);
  }
  /** The texts of blobs by id. Missing, large and binary blobs are left out. */
  async read(ids, largest = LARGEST_FILE) {
    const names = [...new Set(ids)].filter((id) => !id.includes("\n"));
    if (names.length === 0) return /* @__PURE__ */ new Map();
    const sizes = await this.git(["cat-file", "--batch-check=%(objecttype) %(objectsize)"], { input: asLines(names) });
    const wanted = sizes.split("\n").flatMap((line, index) => {
      const size = Number(/^blob (\d+)$/.exec(line)?.[1]);
      return size <= largest ? { name: names[index] ?? "", size } : [];
    });
    const bytes = await inTemporaryFolder(async (folder) => {
      const outputFile = path7.join(folder, "contents");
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
async function filesByPeople(git) {
  const tracked = await git(["ls-files", "-z"]);
  const args = ["check-attr", "-z", "--stdin", "linguist-generated", "linguist-vendored"];
  const answers = (await git(args, { input: tracked })).matchAll(/([^\0]+)\0[^\0]+\0([^\0]+)\0/g);
  const files = new Set(tracked.split("\0"));
  for (const [, file = "", value] of answers) if (value === "set" || value === "true") files.delete(file);
  return files;
}
function parseLog(output) {
  return output.split("").slice(1).map((record) => {
    const [, id = "", date = "", first = "", second] = /^(\w+) (\S+) ([^\0\n]*)\n?([^\0\n]+)?/.exec(record) ?? [];
    const subject = first.startsWith("Merge pull request") ? second ?? first.replace(/ from [^/]+\//, " ") : first;
    const commit = { id, date, subject, modified: [], added: [], deleted: [] };
    for (const change of record.matchAll(/:\d+ (\d+) (\w+) (\w+) ([AMD])\0([^\0]+)/g)) {
      const [, mode = "", before = "", after = "", status, file = ""] = change;
      if (status === "D") commit.deleted.push({ file, before, after });
      else if (mode.startsWith("100"))
        (status === "A" ? commit.added : commit.modified).push({ file, before, after });
    }
    return commit;
  });
}

// src/init/models.ts
import path11 from "node:path";

// src/init/learn/learn.ts
import path9 from "node:path";

// src/init/learn/spelling.ts
var PLACEHOLDER = /\{(?:version|minor|minorNumber|patch|own)\}/;
var NUMBERS = /\d+(?:\.\d+)*(?:-(?:alpha|beta|rc)\.?\d+)?/g;
var VERSIONS = new RegExp(String.raw`(?<![\d.])${VERSION_PATTERN}(?!\.?\d)`, "g");
var FURTHEST_BEHIND = 12;
function minorNumberOf(version) {
  return Number(version.split(".")[1]);
}
function heldBack(current, behind) {
  return { ...current, minor: `${majorOf(current.minor)}.${minorNumberOf(current.minor) - behind}` };
}
function withPlaceholders(text, spelling) {
  const { minor, own, fixedPatch } = spelling;
  return text.replace(NUMBERS, (number, column) => {
    if (number === own) return "{own}";
    const { major, minorNumber, patch, rest } = partsOf(number, text, column, spelling);
    if (minorNumber !== minorNumberOf(minor)) return number;
    const isWhole = major === `${majorOf(minor)}.`;
    const head = isWhole ? "{minor}" : `${major}{minorNumber}`;
    if (patch === void 0) return head + rest;
    if (fixedPatch && patch === "0") return `${head}.0${rest}`;
    return isWhole && !rest.startsWith(".") ? "{version}" : `${head}.{patch}${rest.replace(/^-.*/, "")}`;
  });
}
function distancesIn(line, current) {
  const distances = [...line.matchAll(NUMBERS)].map(
    ({ 0: number, index }) => minorNumberOf(current.minor) - partsOf(number, line, index, current).minorNumber
  );
  return [...new Set(distances)].filter((behind) => behind >= 0 && behind <= FURTHEST_BEHIND).sort((a, b) => a - b);
}
function partsOf(number, line, column, { upstream, minor }) {
  const majors = [majorOf(minor), ...upstream.zeroMajorModules && upstream.patterns.name.test(line) ? ["0"] : []];
  const major = majors.map((one) => `${one}.`).find((start) => number.startsWith(start)) ?? "";
  const [, digits = "", patch, rest = ""] = /^(\d+)(?:\.(\d+))?(.*)/.exec(number.slice(major.length)) ?? [];
  const isMinor = major || digits.length > 1 || line.slice(0, column).endsWith(`${majorOf(minor)}_`);
  return { major, minorNumber: isMinor ? Number(digits) : Number.NaN, patch, rest };
}
function versionsIn(text, current) {
  const found = text.split("\n").flatMap((line) => (line.match(VERSIONS) ?? []).filter((version) => partsOf(version, line, 0, current).major));
  return [...new Set(found.map((version) => version.replace(/^\d+/, majorOf(current.minor))))].sort(compareVersions);
}

// src/init/learn/changelog.ts
function learnChangelog({ upstream, last, previous }, own, today) {
  const withoutNumbers = (heading = "") => heading.replace(/\d+/g, "0");
  for (const [file, text] of [...today].filter(([file2]) => isChangelog(file2) && pathDepth(file2) === 1)) {
    const headings = splitLines(text).filter((line) => /^#{1,6} .*(\d\.\d|unreleased)/i.test(line));
    const edited = last.edited.find((edit) => edit.file === file);
    const addedLines = edited ? changedLines(edited.before, edited.after).added : [];
    for (const heading of headings.filter((line) => withoutNumbers(line) === withoutNumbers(headings[0]))) {
      const newSection = withPlaceholders(heading, {
        upstream,
        minor: minorOf(last.to),
        own: own?.to,
        fixedPatch: false
      });
      const spell = (version, ownVersion) => fillTemplate(newSection, { version, own: ownVersion });
      if (newSection === heading || /[1-9]/.test(newSection) || spell(last.to, own?.to) !== heading) continue;
      const added = addedLines.filter((line) => line === heading);
      const isHabit = added.length > 0 || previous && headings.includes(spell(previous.to, own?.from));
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
      ({ behind }) => blocks.map((block) => withPlaceholders(block, heldBack(style, behind))).flatMap((match) => [...scalars(match, behind, target), ...behind === 0 ? lists(match, target) : []])
    )
  );
  return pins.map((pin) => [pin]);
}
function stylesOf(target) {
  return target.fixedPatch ? [target, { ...target, fixedPatch: false }] : [target];
}
function spellingsOf(line, style) {
  return [.../* @__PURE__ */ new Set([0, ...distancesIn(line, style)])].map((behind) => ({ behind, text: withPlaceholders(line, heldBack(style, behind)) })).filter(({ text }) => PLACEHOLDER.test(text));
}
function scalars(match, behind, { file }) {
  const pin = { file, match, ...behind > 0 && { behind } };
  return [pin, { ...pin, all: true }];
}
function lists(entry, { file, minor, windows, patches }) {
  const head = `${majorOf(minor)}.{minorNumber}`;
  const narrow = entry.replaceAll("{minor}", head).replaceAll("{version}", `${head}.{patch}`);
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
  const { name, from, to, own, releases } = rehearsal;
  const start = { file: START, match: `${from === minorOf(from) ? "{minor}" : "{version}"}${own ? " {own}" : ""}` };
  const parsed = [start, ...settings].map((pin) => pinSchema.safeParse(pin).data);
  const pins = parsed.filter((pin) => pin !== void 0);
  if (pins.length < parsed.length) return void 0;
  const files = { read: (path14) => Buffer.from(path14 === START ? `${from} ${own?.from}` : text), glob: () => [] };
  const minors = [from, to].flatMap(
    (version) => Array.from(
      { length: Math.min(KNOWN_MINORS, minorNumberOf(version) + 1) },
      (_, back) => `${majorOf(version)}.${minorNumberOf(version) - back}.0`
    ).reverse()
  );
  const upstream = { name, releases: [...minors, ...releases, to].map((version) => ({ version })) };
  try {
    const { edits, followUps } = movePins({ pins, ownVersion: own }, files, to, upstream);
    const moved = edits.find(({ path: path14 }) => path14 === file)?.content.toString();
    return { text: moved ?? text, followUp: followUps[0]?.text };
  } catch (error) {
    if (error instanceof UserError) return void 0;
    throw error;
  }
}

// src/init/learn/past-edit.ts
var PastEdit = class {
  constructor(edited, { from, to }, upstream, own) {
    this.edited = edited;
    const { before, after } = edited;
    this.wanted = changedLines(before, after);
    this.realNeighbours = new Set([before, after].flatMap(neighbours).map((pair) => pair.join("\n")));
    const current = { upstream, minor: minorOf(to) };
    const written = versionsIn(this.wanted.added.join("\n"), current).filter(
      (version) => minorOf(version) === current.minor
    );
    const targets = written.length > 0 ? written : [to === current.minor ? `${to}.0` : to];
    const releases = versionsIn(after, current);
    this.rehearsals = targets.map((target) => ({
      name: upstream.name,
      from: minorOf(from),
      to: target,
      own,
      releases
    }));
  }
  edited;
  wanted;
  rehearsals;
  realNeighbours;
  /** The part of the edit that the pins make. Undefined if a run refuses them, or they make a different edit. */
  madeBy(pins) {
    const result = this.resultsOf(pins).find((text) => this.isRight(text, pins));
    return result === void 0 ? void 0 : changedLines(this.edited.before, result);
  }
  /** The list entries that people added and dropped. Used when the replay left the list to a person. */
  entriesLeftBy(pin) {
    const entries = (lines) => lines.filter((line) => findMatches(pin.match, line).length > 0);
    return { added: entries(this.wanted.added), removed: listOf(pin)?.keep ? entries(this.wanted.removed) : [] };
  }
  /** Whether the pins make an edit that people did not. Pins that matched nothing at the time are not contradicted. */
  isContradictedBy(pins) {
    const results = this.resultsOf(pins);
    return results.length > 0 && !results.some((text) => this.isRight(text, pins));
  }
  resultsOf(pins) {
    return this.rehearsals.flatMap(
      (rehearsal) => replay(pins, this.edited.file, this.edited.before, rehearsal)?.text ?? []
    );
  }
  isRight(result, pins) {
    const isInPlace = (pair) => this.realNeighbours.has(pair.join("\n")) || pair.some((line) => this.wanted.removed.includes(line));
    const isLaidOut = () => !pins.every(listOf) || neighbours(result).every(isInPlace);
    return isPartOf(changedLines(this.edited.before, result), this.wanted) && isLaidOut();
  }
};

// src/init/learn/trial.ts
var LONGEST_LIST2 = 60;
var MOST_TEXT_FOR_LISTS = 6e5;
var Trial = class {
  constructor(edited, today, upgrades, own) {
    this.edited = edited;
    this.today = today;
    this.upgrades = upgrades;
    const { upstream, source, last, previous } = upgrades;
    const ownAt = (from2) => own && from2 ? { bump: own.bump, from: from2 } : void 0;
    this.last = new PastEdit(edited, last, upstream, ownAt(own?.from));
    this.previous = previous ? earlierEdits(edited, upgrades).map((edit) => new PastEdit(edit, previous, upstream, ownAt(own?.earlier?.from))) : [];
    const from = source.holds.version;
    const releases = versionsIn(today, { upstream, minor: from });
    this.next = { name: upstream.name, from, to: `${nextMinor(from)}.0`, own: ownAt(own?.today), releases };
  }
  edited;
  today;
  upgrades;
  last;
  previous;
  next;
  verdicts = /* @__PURE__ */ new Map();
  textTried = 0;
  /** The best candidate that writes this line: proved ones come first, then those that repeat more of the edit. */
  bestFor(line, candidates) {
    const confirmed = /* @__PURE__ */ new Map();
    for (const pins of candidates) {
      const effect = JSON.stringify(
        pins.map((pin) => ({ ...pin, match: matchesIn(pin.match, this.edited.before).length }))
      );
      if (confirmed.has(effect)) continue;
      const key = JSON.stringify(pins);
      if (!this.verdicts.has(key)) this.verdicts.set(key, this.judge(pins));
      const choice = this.verdicts.get(key);
      if (choice?.made.added.includes(line)) confirmed.set(effect, choice);
    }
    const isDoubted = ({ doubt }) => Number(doubt !== void 0);
    return [...confirmed.values()].sort((a, b) => isDoubted(a) - isDoubted(b) || sizeOf(b.made) - sizeOf(a.made))[0];
  }
  /** Undefined if the pins make a wrong edit in the last upgrade, or do not fit the file as it is today. */
  judge(pins) {
    const isPlausible = (pin) => this.fits(pin) && !this.hasJumped(pin) && !this.isCoincidence(pin);
    const replayed = pins.every(isPlausible) && this.canAfford(pins) ? this.last.madeBy(pins) : void 0;
    if (!replayed) return void 0;
    const [list] = sizeOf(replayed) === 0 ? pins.filter(listOf) : [];
    const made = list && this.canAfford(pins) ? this.last.entriesLeftBy(list) : replayed;
    if (sizeOf(made) === 0 || !pins.some(listOf) && this.overwritesAnEntry(made)) return void 0;
    const isRequired = isGoMod(this.edited.file) && !made.added.every(isIndirect);
    const next = isRequired ? { ...this.next, from: minorOf(this.next.from) } : this.next;
    const now = replay(pins, this.edited.file, this.today, next);
    if (!now || now.text === this.today) return void 0;
    const isPhrase = pins.some(({ all, match }) => all && /\s/.test(match));
    if (isPhrase && sizeOf(changedLines(this.today, now.text)) > sizeOf(made)) return void 0;
    const otherPatch = this.otherPatchIn(made, pins);
    if (otherPatch)
      return {
        pins,
        made,
        doubt: `The last upgrade wrote ${otherPatch} here, and ${this.upgrades.last.to} for the model.`
      };
    if (now.followUp) return { pins, made, doubt: `The next upgrade would need a person here. ${now.followUp}` };
    const isWrongEarlier = this.previous.length > 0 && this.previous.every((edit) => edit.isContradictedBy(pins));
    if (!isWrongEarlier) return { pins, made };
    return { pins, made, doubt: `The upgrade to ${this.upgrades.previous?.to} did not make this edit.` };
  }
  /**
   * The patch that people wrote here, if it differs from the model's. A run writes the same patch everywhere, and a
   * test image for that patch may not exist. Go modules exist for every patch.
   */
  otherPatchIn({ added }, pins) {
    const { upstream, last } = this.upgrades;
    const { file } = this.edited;
    const followsPatches = pins.every(({ match, behind }) => !behind && /\{(version|patch)\}/.test(match));
    const movedAtOnce = last.editedAtOnce.some((edit) => edit.file === file);
    if (!followsPatches || !movedAtOnce || !isVersion(last.to) || isGoMod(file)) return void 0;
    const minor = minorOf(last.to);
    const written = versionsIn(added.join("\n"), { upstream, minor }).filter((version) => minorOf(version) === minor);
    return written.includes(last.to) ? void 0 : written[0];
  }
  canAfford(pins) {
    if (!pins.some(listOf)) return true;
    this.textTried += this.edited.before.length;
    return this.textTried <= MOST_TEXT_FOR_LISTS;
  }
  /** A quick check before the replay: the number of matches suits the kind of pin, and each match holds one version. */
  fits(pin) {
    if (pin.match.includes("\uFFFD")) return false;
    const { upstream, last } = this.upgrades;
    const versionOf = (found) => versionIn(found, majorOf(last.to));
    const [then, now] = [matchesIn(pin.match, this.edited.before), matchesIn(pin.match, this.today)];
    if (then.length === 0 || now.length === 0) return false;
    if (![...then, ...now].every((found) => agrees(found, { version: versionOf(found) }))) return false;
    const list = listOf(pin);
    const isAtOneMinor = new Set(now.map((found) => minorOf(versionOf(found) ?? ""))).size === 1;
    if (!list) return isAtOneMinor && Boolean(pin.all) === Math.max(then.length, now.length) > 1;
    const listed2 = new Set(matchesIn(pin.match, this.edited.after).map((found) => minorOf(versionOf(found) ?? "")));
    const has = (behind) => listed2.has(heldBack({ upstream, minor: last.to }, behind).minor);
    return now.length <= LONGEST_LIST2 && has(0) && has(1) && (!list.keep || has(list.keep - 1) && !has(list.keep));
  }
  /** Whether a plain pin replaces one entry of a list. That can match a past edit, but would leave a gap next time. */
  overwritesAnEntry({ removed }) {
    return neighbours(this.edited.before).some(
      ([above, below]) => lineShapeOf(above) === lineShapeOf(below) && removed.includes(above) !== removed.includes(below)
    );
  }
  /** Whether a pin with `behind` only landed at that distance from the model in the last upgrade. */
  hasJumped({ match, behind }) {
    if (!behind) return false;
    const { upstream, last } = this.upgrades;
    const { minor } = heldBack({ upstream, minor: last.from }, behind);
    return !matchesIn(match, this.edited.before).some((found) => agrees(found, { version: minor }));
  }
  /** Whether the match is another project's version that only happened to equal the upstream's in the last upgrade. */
  isCoincidence({ match, behind, list }) {
    const { upstream, previous, earlier } = this.upgrades;
    if (!previous || behind || list || upstream.patterns.name.test(match)) return false;
    const matches = matchesIn(match, earlier.get(this.edited.file) ?? "");
    return matches.some((found) => !agrees(found, { version: minorOf(previous.from) }));
  }
};
function earlierEdits({ file, before }, { previous, earlier }) {
  const start = earlier.get(file);
  const atOnce = previous?.edited.filter((edit) => edit.file === file) ?? [];
  return start === void 0 ? atOnce : [...atOnce, { file, before: start, after: before }];
}
function matchesIn(match, text) {
  return findMatches(match, asText(Buffer.from(text)));
}

// src/init/learn/file-pins.ts
var MOST_FAILED_LINES = 10;
var LONGEST_LINE2 = 1e3;
var OPENING = 80;
function learnFile(edited, today, facts) {
  const trial = new Trial(edited, today, facts, facts.own);
  const target = writtenIn(edited, today, facts);
  const lines = splitLines(edited.after);
  let chosen = [];
  const failed = /* @__PURE__ */ new Set();
  for (const line of new Set(trial.last.wanted.added)) {
    if (failed.size === MOST_FAILED_LINES) break;
    const opening = lineShapeOf(line).slice(0, OPENING);
    if (failed.has(opening)) continue;
    if (line.length > LONGEST_LINE2 || isAnotherModule(edited.file, line, facts.upstream)) continue;
    if (chosen.some(({ made }) => made.added.includes(line))) continue;
    const believable = (candidates) => candidates.filter((pins) => pins.some((pin) => isBelievable(pin, line, facts)));
    const plain = believable(candidatesForLine(line, target));
    if (plain.length === 0) continue;
    const blocks = () => believable(candidatesForBlock(lines, lines.indexOf(line), target));
    const best = trial.bestFor(line, plain) ?? trial.bestFor(line, blocks());
    if (best) chosen = [...chosen.filter(({ made }) => best.doubt || !isPartOf(made, best.made)), best];
    else failed.add(opening);
  }
  const workTogether = () => trial.last.madeBy(chosen.flatMap(({ pins, doubt }) => doubt ? [] : pins));
  while (chosen.length > 1 && !workTogether()) chosen.pop();
  return chosen;
}
function isBelievable({ behind }, line, { upstream, last, windowEnds }) {
  if (!behind || windowEnds.includes(behind)) return true;
  const { minor } = heldBack({ upstream, minor: last.to }, behind);
  return namedVersionsIn("", line, upstream).some(({ version }) => minorOf(version) === minor);
}
function writtenIn({ file, before, after }, today, facts) {
  const current = { upstream: facts.upstream, minor: minorOf(facts.last.to) };
  const states = [facts.earlier.get(file) ?? before, before, after, today].map(
    (text) => versionsIn(text, current).filter((version) => distancesIn(version, current).length > 0)
  );
  const onlyZeros = states.flat().every((version) => version.endsWith(".0"));
  const isAtPatch = Number(facts.source.holds.version.split(".")[2]) > 0;
  const dropped = changedLines(before, after).removed.flatMap((line) => distancesIn(line, current));
  return {
    ...current,
    file,
    own: facts.own?.to,
    fixedPatch: onlyZeros && (states.some((versions) => versions.length > 2) || isAtPatch),
    windows: [...new Set(dropped)].filter((keep) => keep > 1),
    patches: states.slice(1).some((state, index) => patchesOlderMinor(states[index] ?? [], state))
  };
}
function patchesOlderMinor(old, fresh) {
  const newest = minorOf(fresh.at(-1) ?? "");
  const replaced = without(old, fresh).map(minorOf);
  return without(fresh, old).some((version) => minorOf(version) !== newest && replaced.includes(minorOf(version)));
}

// src/init/learn/half-edits.ts
function withHalfEditsDoubted(choices, upgrades, today) {
  const { upstream, last } = upgrades;
  const inFile = (file) => choices.get(file) ?? [];
  const proved = (file) => inFile(file).filter(({ doubt }) => !doubt);
  const leftBy = ({ file, before, after }, taken) => {
    const shapes = new Set(splitLines(today.get(file) ?? "").map(lineShapeOf));
    const left = without(
      changedLines(before, after).added,
      taken.flatMap(({ made }) => made.added)
    );
    return left.filter((line) => shapes.has(lineShapeOf(line)));
  };
  const unwritten = last.edited.flatMap((edit) => isProse(edit.file) ? [] : leftBy(edit, proved(edit.file)));
  const defined = new Set(unwritten.flatMap((line) => definedIn(line, last.to)));
  const namesMovedMinor = (line) => [last.from, last.to].some((version) => distancesIn(line, { upstream, minor: minorOf(version) }).includes(0));
  const doubtOf3 = (edit, { made }) => {
    if (isGoMod(edit.file)) {
      const wanted = changedLines(edit.before, edit.after).added.filter(
        (line) => !isAnotherModule(edit.file, line, upstream)
      );
      return goModDoubt(made.added, wanted, inFile(edit.file), today.get(edit.file) ?? "");
    }
    const name = made.added.flatMap((line) => namesIn(line, last.to)).find((one) => defined.has(one));
    if (name) return `The last upgrade also defined ${name}, and no pin can write that.`;
    const left = leftBy(edit, inFile(edit.file)).filter(namesMovedMinor);
    const own = made.added.flatMap((line) => definedIn(line, last.to));
    const use = left.find((line) => namesIn(line, last.to).some((one) => own.includes(one)));
    if (use) return `The last upgrade also used the new entry, and no pin can write that: ${use.trim()}`;
    const beside = neighbours(edit.after).filter((pair) => pair.some((line) => made.added.includes(line))).flat().find((line) => left.includes(line));
    return beside && `The last upgrade also wrote the line beside it, and no pin can write that: ${beside.trim()}`;
  };
  const judged = new Map(
    last.edited.map((edit) => [
      edit.file,
      inFile(edit.file).map((choice) => ({ ...choice, doubt: choice.doubt ?? doubtOf3(edit, choice) }))
    ])
  );
  return countDoubts(judged) > countDoubts(choices) ? withHalfEditsDoubted(judged, upgrades, today) : judged;
}
function goModDoubt(lines, wanted, choices, goMod) {
  const moved = choices.flatMap(({ made, doubt }) => doubt ? [] : made.added.map(lineShapeOf));
  const isOverridden = (line) => {
    const replacement = goReplacementOf(line, goMod);
    return replacement !== void 0 && !moved.includes(lineShapeOf(replacement));
  };
  if (lines.some(isOverridden)) return REPLACED;
  const stuck = [...wanted.filter(isOverridden), ...choices.flatMap(({ made, doubt }) => doubt ? made.added : [])];
  const other = stuck.find((line) => !isIndirect(line));
  return other && `It must move together with a module that ${isOverridden(other) ? "a `replace` in go.mod overrides" : "has no proved pin"}: ${other.trim()}`;
}
function countDoubts(choices) {
  return [...choices.values()].flat().filter(({ doubt }) => doubt).length;
}
function namesIn(line, version) {
  const minor = new RegExp(String.raw`(?<!\d)${majorOf(version)}[._-]?${minorNumberOf(version)}(?!\d)`);
  return (line.match(/[a-z][\w.-]*\w/gi) ?? []).filter((name) => minor.test(name) && !/^v[\d.]+$/.test(name));
}
function definedIn(line, version) {
  return namesIn(line, version).filter((name) => /^\s*(\w+ ){0,2}["']?$/.test(line.slice(0, line.indexOf(name))));
}

// src/init/learn/own-version.ts
function findOwnHabit({ last, previous }, today) {
  return ownBumpsIn(last.editedAtOnce).sort((a, b) => pathDepth(a.file) - pathDepth(b.file)).filter(({ to }) => minorOf(to) !== minorOf(last.to)).flatMap((moved) => {
    const { file, key, from, to, bump } = moved;
    const agree = (a, b) => leadingParts(a, bump) === leadingParts(b, bump);
    const now = splitLines(today.get(file) ?? "").map(keyAndVersion).find((line) => line?.key === key && agree(line.number, to));
    const earlier = ownBumpsIn(previous?.editedAtOnce ?? []).find(
      (other) => other.bump === bump && agree(other.to, from)
    );
    return now && (earlier || !previous) ? { ...moved, earlier, today: now.number } : [];
  }).at(0);
}
function leadingParts(version, bump) {
  return version.split(".", VERSION_PARTS.indexOf(bump) + 1).join(".");
}

// src/init/learn/schema-path.ts
import path8 from "node:path";
function learnSchemaPath(upgrades, paths) {
  const { upstream, last } = upgrades;
  const schemas = last.schemas.filter(({ format }) => upstream !== KUBERNETES || format === "openapi");
  const [kept] = groupBy(schemas, (schema) => placeOf(schema, last.to)).sort(
    (a, b) => Number(b[0].isAdded) - Number(a[0].isAdded)
  );
  if (!kept) return void 0;
  const place = placeOf(kept[0], last.to);
  const template = place.replace(/\d+(\.\d+)+/g, (number) => {
    if (minorOf(number) !== minorOf(last.to)) return number;
    return number === minorOf(number) ? "{minor}" : "{version}";
  });
  const habit = { path: template, files: kept.map(({ file }) => file) };
  return { ...habit, doubt: doubtOf(habit, place, upgrades, paths) };
}
function placeOf({ file, format }, version) {
  return format === "openapi" || path8.posix.basename(file).includes(minorOf(version)) ? file : path8.posix.dirname(file);
}
function doubtOf(habit, place, upgrades, paths) {
  const { upstream, last, previous } = upgrades;
  const isAt = (location) => (file) => file === location || file.startsWith(`${location}/`);
  if (habit.path === place)
    return "Upgrades rewrite this, but only you can tell whether it is a plain copy of upstream's.";
  if (!paths.some(isAt(place))) return "What the last upgrade added here is gone.";
  if (last.commits.some(
    ({ deleted }) => deleted.some(({ file }) => isAt(fillTemplate(habit.path, { version: last.from }))(file))
  ))
    return "The last upgrade also deleted the older copy, and the bot leaves that.";
  if (previous && !previous.schemas.some(({ file }) => isAt(fillTemplate(habit.path, { version: previous.to }))(file)))
    return `The upgrade to ${previous.to} added no such copy.`;
  const { crds } = KNOWN_PROJECTS[upstream.word] ?? {};
  if (habit.files.includes(place) && crds && !path8.posix.extname(crds))
    return `This is one file, and \`upstream: ${upstream.word}\` reads a folder. Name the file under \`upstream.assets\`.`;
  return void 0;
}

// src/init/learn/score.ts
var SUPPORTED_MINORS = 8;
function score(upgrades, made, saved) {
  const { edited, added, schemas, to } = upgrades.last;
  const lines = edited.flatMap(({ file, before, after }) => {
    const wanted = changedLines(before, after);
    const left2 = (side, sign) => without(wanted[side], made.get(file)?.[side] ?? []).map((line) => ({ file, change: `${sign} ${line.trim()}` }));
    return { all: wanted.added.length + wanted.removed.length, left: [...left2("removed", "-"), ...left2("added", "+")] };
  });
  const left = lines.flatMap((file) => file.left);
  const remaining = left.filter(({ file, change }) => namesVersion(file, change, upgrades));
  const inVersionFolder = new RegExp(String.raw`^.*?${majorOf(to)}[._-]${minorNumberOf(to)}(?!\d)[^/]*/`);
  const placeOf2 = (file) => inVersionFolder.exec(file)?.[0] ?? file;
  const files = [.../* @__PURE__ */ new Set([...added, ...schemas.flatMap(({ file, isAdded }) => isAdded ? file : [])])];
  const unsaved = groupBy(without(files, saved), placeOf2).map((group) => ({
    file: placeOf2(group[0]),
    change: group.length > 1 ? `${count(group.length, "file")} added` : "added"
  }));
  return {
    reproduced: lines.reduce((sum, { all }) => sum + all, 0) - left.length + groupBy(saved, placeOf2).length,
    remaining: [...unsaved, ...remaining],
    otherLines: left.length - remaining.length
  };
}
function namesVersion(file, line, { upstream, last }) {
  if (isAnotherModule(file, line, upstream) || isChangelog(file) && !line.startsWith("+ #")) return false;
  const moved = minorOf(line.startsWith("+") ? last.to : last.from);
  const plain = line.match(new RegExp(String.raw`(?<![\d.])${majorOf(last.to)}[._]\d+`, "g"))?.join(" ") ?? "";
  return distancesIn(line.replace(/\b[\da-f]{7,}\b/g, ""), { upstream, minor: moved }).includes(0) || distancesIn(plain, { upstream, minor: minorOf(last.to) }).some((behind) => behind <= SUPPORTED_MINORS);
}

// src/init/learn/learn.ts
var FEWEST_FOR_A_GLOB = 3;
function learn(upgrades, today, paths) {
  const { source } = upgrades;
  const habit = findOwnHabit(upgrades, today);
  const withOwn = habit && learnFiles(upgrades, today, habit);
  const holdsOwn = ({ match, list }) => !list && match.includes("{own}");
  const own = withOwn && provedPins(withOwn).some(holdsOwn) ? habit : void 0;
  const files = (own && withOwn) ?? learnFiles(upgrades, today, void 0);
  const choices = [...files.values()].flat();
  const first = firstPinOf(choices, upgrades);
  const isOn = ({ pins, doubt }) => first !== void 0 && (!doubt || pins.includes(first));
  const others = choices.filter(isOn).flatMap(({ pins }) => pins).filter((pin) => pin !== first);
  const suggestWorkflow = (pin) => isWorkflow(pin.file) && !isWorkflow(first?.file ?? "") ? { ...pin, suggest: true } : pin;
  const unproved = choices.filter((choice) => !isOn(choice)).flatMap(
    ({ pins, doubt }) => pins.map((pin) => ({
      pin: suggestWorkflow(pin),
      reason: doubt ?? `It follows "${source.file}", which has no pin.`
    }))
  );
  const changelog = learnChangelog(upgrades, own, today);
  const schema = learnSchemaPath(upgrades, paths);
  const made = new Map([...files].map(([file, inFile]) => [file, madeBy(inFile.filter(isOn))]));
  if (changelog) made.set(changelog.habit.file, { added: changelog.added, removed: [] });
  return {
    upgrade: upgrades.last,
    isFromSetting: source.holds.isPlain && distanceFromModel(source.file, source.holds.label) === 0,
    pins: first ? [first, ...withGlobs(others, today, paths).map(suggestWorkflow)] : [],
    unproved,
    ownVersion: own && { bump: own.bump },
    changelog: changelog?.habit,
    schema,
    ...score(upgrades, made, schema && !schema.doubt ? schema.files : [])
  };
}
function learnFiles(upgrades, today, own) {
  const { upstream, last } = upgrades;
  const pinnable = last.edited.filter(({ file }) => !isChangelog(file) && today.has(file));
  const files = /* @__PURE__ */ new Map();
  const learnEach = (edits, windowEnds2) => {
    for (const edited of edits)
      files.set(edited.file, learnFile(edited, today.get(edited.file) ?? "", { ...upgrades, own, windowEnds: windowEnds2 }));
  };
  learnEach(pinnable, []);
  const windowEnds = provedPins(files).flatMap((pin) => listOf(pin)?.keep ?? []).map((keep) => keep - 1);
  const holdsWindowEnd = ({ file, before, after }) => without(changedLines(before, after).added, madeBy(files.get(file) ?? []).added).some(
    (line) => distancesIn(line, { upstream, minor: minorOf(last.to) }).some((behind) => windowEnds.includes(behind))
  );
  learnEach(pinnable.filter(holdsWindowEnd), windowEnds);
  return withHalfEditsDoubted(files, upgrades, today);
}
function provedPins(files) {
  return [...files.values()].flat().flatMap(({ pins, doubt }) => doubt ? [] : pins);
}
function madeBy(choices) {
  return { added: choices.flatMap(({ made }) => made.added), removed: choices.flatMap(({ made }) => made.removed) };
}
function firstPinOf(choices, { source }) {
  const isSource = ({ file, match }) => file === source.file && findMatches(match, source.holds.line).length > 0;
  const isExcepted = (pin) => source.holds.isPlain && isSource(pin) && !isGoMod(pin.file);
  const lacksPatch = ({ match }) => Number(!/\{(version|patch)\}/.test(match));
  return choices.flatMap(({ pins, doubt }) => pins.filter((pin) => !doubt || isExcepted(pin))).filter(({ match, behind }) => !behind && /\{(version|minor|minorNumber)\}/.test(match)).filter(({ file }) => distanceFromModel(file) <= distanceFromModel(source.file, source.holds.label)).sort(
    (a, b) => distanceFromModel(a.file, a.match) - distanceFromModel(b.file, b.match) || lacksPatch(a) - lacksPatch(b) || Number(Boolean(a.list)) - Number(Boolean(b.list)) || Number(isSource(b)) - Number(isSource(a)) || Number(b.file === source.file) - Number(a.file === source.file) || pathDepth(a.file) - pathDepth(b.file)
  )[0];
}
function withGlobs(pins, today, paths) {
  const globOf = (file) => path9.posix.join(path9.posix.dirname(file), `*${path9.posix.extname(file)}`);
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

// src/init/search.ts
var NEEDS_OTHER_MODULES = "Other modules must move with this one, and no upgrade in the history shows which.";
var UNKNOWN_LIST = "A list gains every minor, and no upgrade in the history shows that this one should.";
var DEEPEST_SEARCHED = 4;
function searchPins(files, upstream) {
  const guesses = [...files].filter(([file]) => pathDepth(file) <= DEEPEST_SEARCHED && !isAside(file)).flatMap(([file, text]) => {
    const named = namedVersionsIn(file, text, upstream).filter(
      ({ isLowerBound, line }) => !isLowerBound && !isComment(line)
    );
    return groupBy(named, ({ label }) => label).flatMap((alike) => {
      const [holds] = alike.sort((a, b) => compareVersions(b.version, a.version));
      const isList = alike.some(({ version }) => version !== holds.version);
      const pin = pinFor(file, text, holds, isList, upstream);
      return pin ? { pin, holds, doubt: isList ? UNKNOWN_LIST : doubtOf2(file, text, holds) } : [];
    });
  });
  const isDoubted = ({ doubt }) => Number(doubt !== void 0);
  return groupBy(guesses, ({ pin }) => JSON.stringify(pin)).map(([guess]) => guess).sort(
    (a, b) => isDoubted(a) - isDoubted(b) || compareVersions(b.holds.version, a.holds.version) || pathDepth(a.pin.file) - pathDepth(b.pin.file)
  );
}
function isAside(file) {
  return isProse(file) || isExample(file) || isTestPath(file) && pathDepth(file) > 1 || file.startsWith(".github/");
}
function pinFor(file, text, { line, version }, isList, upstream) {
  const minor = minorOf(version);
  const spelled = withPlaceholders(line, { upstream, minor, fixedPatch: false });
  for (const match of spelled === line ? [] : excerpts(spelled)) {
    const matches = findMatches(match, text);
    if (isList && matches.length > 1) return { file, match, list: true };
    if (matches.length > 0 && matches.every((found) => agrees(found, { version: minor })))
      return { file, match, ...matches.length > 1 && { all: true } };
  }
  return void 0;
}
function doubtOf2(file, text, { line, label, isPlain }) {
  if (isGoMod(file)) return goReplacementOf(line, text) ? REPLACED : NEEDS_OTHER_MODULES;
  if (isBoundOrTestCluster(label)) return "This looks like a limit or a test cluster's version.";
  return isPlain ? void 0 : "This mentions the version, and may not set it.";
}

// src/init/upstream/setting.ts
import path10 from "node:path";
var USUAL_FOLDER = "config/crd/bases";
var VARIABLE = String.raw`\$\{\{.*?\}\}|\$?[{(]\w+[})]|\$\w+|%(?:\(\w+\))?s`;
var VERSION_OR_VARIABLE = new RegExp(`${VERSION_PATTERN}|${VARIABLE}`, "g");
function settingFor(upstream, texts, line = "") {
  if (upstream === KUBERNETES) return {};
  const { repository } = upstream;
  if (KNOWN_PROJECTS[upstream.word]?.repository === repository) return { value: wordFor(upstream, texts[0] ?? "") };
  const learned = texts.map((text) => downloadsIn(text, upstream, line));
  const value = learned.find((setting) => setting && upstreamSchema.safeParse(setting).success);
  return value ? { value } : { value: { repository, crds: USUAL_FOLDER }, isGuessed: true };
}
function wordFor({ word, repository }, text) {
  const channels = Object.entries(KNOWN_PROJECTS).filter(([, project]) => project.repository === repository);
  if (channels[0]?.[0] !== word) return word;
  return channels.find(([, { crds = "" }]) => text.includes(path10.posix.basename(crds)))?.[0] ?? word;
}
function downloadsIn(text, upstream, line) {
  const address = new RegExp(
    `(${addressOf2(upstream.repository)})([\\w-]*)(?:(${VERSION_PATTERN})|${VARIABLE})/((?:${VARIABLE}|[\\w./-])+)`,
    "gi"
  );
  const downloads = [...text.matchAll(address)].flatMap(([, start = "", prefix = "", version, rest = ""]) => {
    const isAsset = start.endsWith("download/");
    const v = !version && !prefix && /\bv\d/.test(line) ? "v" : "";
    const place = isAsset ? rest.replace(VERSION_OR_VARIABLE, `${v}{version}`) : rest.replace(/\/?[^/]*[$%{].*|\/$/, "");
    const key2 = isAsset ? "assets" : /swagger|openapi/i.test(place) ? "openapi" : "crds";
    const isSchema = /\.(ya?ml|json)$/.test(place) || !isAsset && /crd/i.test(place);
    return isSchema ? { tag: `${prefix}${v}{version}`, key: key2, place } : [];
  });
  const [alike] = groupBy(downloads, ({ tag: tag2, key: key2 }) => tag2 + key2).slice(-1);
  if (!alike) return void 0;
  const [{ tag, key }] = alike;
  const places = union(alike.map(({ place }) => place));
  return {
    repository: upstream.repository,
    ...tag !== "v{version}" && { tag },
    [key]: places.length > 1 ? places : places[0] ?? ""
  };
}

// src/init/models.ts
var MOST_GUESSES = 10;
async function findModels(root, contents, wishes) {
  const main = wishes.upstream ?? KUBERNETES;
  const upstreams = wishes.upstream ? [main] : [main, ...projectsNamedIn(contents.files)];
  const found = await readHistory(root, contents, upstreams, wishes);
  const usable = found.filter(({ pins }) => pins.length > 0);
  const isLearned = ({ upstream, basis }) => "upgrade" in basis && (upstream === main || basis.isFromSetting);
  const chosen = usable.some(isLearned) ? usable.filter(isLearned) : usable.filter(({ basis }) => "live" in basis);
  const [first = found[0] ?? searched(main, contents, "no upgrade", wishes), ...others] = chosen;
  const passedOver = found.filter(({ pins, basis }) => pins.length > 0 || "why" in basis && basis.why === "unconfirmed").map(({ upstream }) => upstream).filter((one) => ![first, ...others].some(({ upstream }) => upstream === one));
  const isShared = (model) => chosen.some((other) => other !== model && other.id === model.id);
  const named = (model) => isShared(model) ? { ...model, id: asId(`${model.upstream.word}-${model.id}`) } : model;
  return { models: [named(first), ...others.map(named)], passedOver: [...new Set(passedOver)] };
}
function projectsNamedIn(files) {
  const texts = [...files].filter(([file]) => !isProse(file));
  const [, ownName = ""] = /^module \S*?([\w.-]+)(?:\/v\d+)?\s/m.exec(files.get("go.mod") ?? "") ?? [];
  return RECOGNISED.filter(
    ({ patterns: { anySign }, goModules }) => !goModules.test(ownName) && texts.some(([file, text]) => anySign.test(file) || anySign.test(text))
  );
}
async function readHistory(root, contents, upstreams, wishes) {
  const searchAll = (why) => upstreams.map((upstream) => searched(upstream, contents, why, wishes));
  try {
    const history = await History.open(root);
    if (typeof history === "string") return searchAll(history);
    const files = new Map([...contents.files].filter(([file]) => history.isKeptByPeople(file)));
    const models = [];
    for (const upstream of upstreams)
      models.push(...await modelsOf(upstream, history, { ...contents, files }, wishes));
    return models;
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return searchAll({ gitSaid: error.message });
  }
}
async function modelsOf(upstream, history, contents, wishes) {
  const { files, paths } = contents;
  const lessons = (await findUpgrades(history, files, upstream)).map((upgrades) => ({
    upgrades,
    lesson: learn(upgrades, files, paths)
  }));
  const learned = lessons.filter(({ lesson }) => lesson.pins.length > 0);
  const idOf = ({ source }) => {
    const chart = learned.length > 1 && chartOf(source.file, files);
    return chart ? asId(path11.posix.basename(chart)) : defaultId(upstream);
  };
  if (learned.length > 0) {
    return learned.map(
      ({ upgrades, lesson }) => ({
        id: idOf(upgrades),
        upstream,
        setting: settingOf(upstream, files, upgrades.source.file, upgrades.source.holds.line),
        pins: lesson.pins,
        unproved: lesson.unproved,
        basis: lesson
      })
    );
  }
  const [failed] = lessons;
  const guesses = searchPins(files, upstream).filter(
    ({ holds }) => !failed || !isNewer(minorOf(failed.upgrades.last.to), holds.version)
  );
  const old = await history.filesOn(
    history.dateBefore(YEARS_UNTIL_STALE),
    guesses.map(({ pin }) => pin.file)
  );
  const isStale = ({ pin, holds }) => old.get(pin.file)?.split(/\r?\n/).includes(holds.line) ?? false;
  const search = {
    why: failed ? "unconfirmed" : "no upgrade",
    live: guesses.filter((guess) => !isStale(guess)),
    stale: guesses.filter(isStale)
  };
  return [guessedModel(upstream, files, search, wishes, failed?.lesson.unproved)];
}
function searched(upstream, { files }, why, wishes) {
  return guessedModel(upstream, files, { why, live: searchPins(files, upstream), stale: [] }, wishes);
}
function guessedModel(upstream, files, search, { review }, replayed = []) {
  const first = search.live.find(({ doubt }) => !doubt || review && doubt === NEEDS_OTHER_MODULES);
  const guessed = search.live.filter((guess) => guess !== first).slice(0, MOST_GUESSES).map(({ pin, doubt }) => ({
    pin,
    reason: doubt ?? "No upgrade in the history shows that this moves with the first pin."
  }));
  const isNew = ({ pin }) => !replayed.some((other) => other.pin.file === pin.file);
  const likeliest = first ?? search.live[0];
  return {
    id: defaultId(upstream),
    upstream,
    setting: settingOf(upstream, files, likeliest?.pin.file, likeliest?.holds.line),
    pins: first ? [first.pin] : [],
    unproved: [
      ...replayed.filter(({ pin }) => pin.file !== first?.pin.file || pin.match !== first.pin.match),
      ...guessed.filter(isNew)
    ],
    basis: search
  };
}
function settingOf(upstream, files, source = "", line = "") {
  const others = [...files].flatMap(([file, text]) => isProse(file) ? [] : text);
  return settingFor(upstream, [files.get(source) ?? "", ...others], line);
}
function defaultId(upstream) {
  return upstream === KUBERNETES ? "model" : asId(upstream.word);
}
function asId(name) {
  return name.replace(/[^\w-]/g, "-").slice(0, 50);
}

// src/init/survey.ts
var NOT_THE_PROJECT = "**/{.git,.venv,node_modules,vendor,target}/**";
async function survey(root, wishes) {
  const client = knownClient(root, wishes.upstream);
  if (client) return client;
  const paths = globSync("**", { cwd: root, dot: true, followSymbolicLinks: false, ignore: [NOT_THE_PROJECT] }).sort();
  const files = readPlainFiles(root, paths);
  const { models, passedOver } = await findModels(root, { files, paths }, wishes);
  const read = (file) => files.get(file);
  const generators = ownGenerators([...files.keys()], read);
  const [{ pins, basis }] = models;
  const isNew = models.length === 1 && pins.length > 0 && "why" in basis && basis.why !== "unconfirmed";
  const wantsJavaGenerator = isNew && !wishes.review && generators.length === 0 && lacksJavaModel(paths, read);
  return { models, passedOver, generators, wantsJavaGenerator };
}
function knownClient(root, wanted = KUBERNETES) {
  const has = (file) => existsSync3(path12.join(root, file));
  for (const [name, preset] of Object.entries(PRESETS)) {
    const pinned = preset.config.pins.flatMap(({ file, suggest }) => suggest ? [] : file);
    if (![...preset.recognisedBy, ...pinned].every(has)) continue;
    const offered = preset.otherModels?.((file) => readText(root, file)) ?? [];
    const otherModels = offered.map((model) => ({ ...model, isWanted: model.upstream === wanted.word }));
    if (wanted === KUBERNETES || otherModels.some(({ isWanted }) => isWanted)) return { name, preset, otherModels };
  }
  return void 0;
}
function readPlainFiles(root, paths) {
  const small = withoutToolFiles(paths).filter(
    (file) => isChangelog(file) || lstatSync(path12.join(root, file)).size <= LARGEST_FILE
  );
  const texts = small.map((file) => [file, readFileSync3(path12.join(root, file), "utf8")]);
  return new Map(texts.filter(([file, text]) => !text.includes("\0") && !isWrittenByTool(file, text)));
}

// src/init/command.ts
var BOT_HOME = fileURLToPath(new URL("..", import.meta.url));
async function init({ repo, action, upstream, review, oneJob, keepAlive }) {
  const root = path13.resolve(repo);
  if (!statSync(root, { throwIfNoEntry: false })?.isDirectory()) throw new UserError(`"${repo}" is not a folder.`);
  if (review && (oneJob || keepAlive))
    throw new UserError("--one-job and --keep-alive shape the workflow that upgrades, which --review does not write.");
  const wanted = upstream === void 0 ? void 0 : profileOf(upstream);
  const address = await findActionAddress(action, BOT_HOME);
  const found = await survey(root, { upstream: wanted, review });
  const setup = "preset" in found ? found.preset.workflowSetup : "";
  const files = [
    { path: DEFAULT_CONFIG, content: renderConfig(found, address, review) },
    review ? { path: REVIEW_WORKFLOW_FILE, content: renderReviewWorkflow(address) } : { path: WORKFLOW_FILE, content: renderWorkflow(address, { setup, oneJob, keepAlive }) }
  ];
  const missing = files.filter((file) => !existsSync4(resolveInside(root, file.path)));
  applyEdits(root, missing);
  const written = missing.map((file) => file.path);
  const isNew = written.includes(DEFAULT_CONFIG);
  const toDo = [
    ...isNew ? pinAdvice(found) : [],
    ...isNew && !review ? upgradeAdvice(found) : [],
    ...!isNew && wanted ? [`To follow ${wanted.name} too, add this to ${DEFAULT_CONFIG}:

${renderModelsToAdd(found)}`] : [],
    ...addressAdvice(address, written),
    ...review ? [] : settingsAdvice(found),
    lastTask(root, review)
  ];
  const lines = [
    describeSurvey(found),
    ...files.map((file) => missing.includes(file) ? `Wrote ${file.path}.` : `Kept ${file.path}, which exists.`),
    ...await checkPins(root),
    import_picocolors.default.bold("\nLeft to do:"),
    ...toDo.map((task, index) => `${index + 1}. ${task}`)
  ];
  console.log(lines.join("\n"));
}
function lastTask(root, review = false) {
  if (!existsSync4(path13.join(root, ".git")))
    return "Move .github to the root of a git repository: GitHub looks for workflows only there.";
  const next = review ? "The next pull request that moves a first pin gets the review." : "Then try the workflow from the Actions tab, with dry-run ticked.";
  return `Commit both files to the default branch. ${next}`;
}
async function checkPins(root) {
  try {
    const models = loadModels(root, DEFAULT_CONFIG, root);
    const files = await pinFilesOf({ root, git: gitIn(root) });
    return models.map(
      ({ id, pins }) => `The model${models.length > 1 ? ` "${id}"` : ""} is pinned at v${readPinned(pins, files)}.`
    );
  } catch (error) {
    if (error instanceof UserError) return [`${import_picocolors.default.yellow("Not ready to run:")} ${error.message}`];
    throw error;
  }
}
export {
  init
};
