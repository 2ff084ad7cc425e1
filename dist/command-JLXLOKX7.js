import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);
import {
  require_picocolors
} from "./chunk-V2NAP6NR.js";
import {
  DEFAULT_CONFIG,
  PRESETS,
  javaStepSchema,
  loadConfig,
  pinFilesIn,
  readPinned
} from "./chunk-ZAOH5V2O.js";
import "./chunk-FH6HSRLN.js";
import "./chunk-44LC5EBL.js";
import "./chunk-BSFG5T2E.js";
import {
  require_dist
} from "./chunk-O3YVQ6GZ.js";
import {
  VERSION_PATTERN,
  compareVersions
} from "./chunk-PFOMA3FS.js";
import "./chunk-WBPZ3JUR.js";
import {
  globSync
} from "./chunk-AKUSL5ES.js";
import {
  applyEdits,
  resolveInside
} from "./chunk-VOOBDKR2.js";
import {
  UserError
} from "./chunk-DHZ6YUOP.js";
import {
  __toESM
} from "./chunk-S7E3STRO.js";

// src/cli/init/command.ts
var import_picocolors = __toESM(require_picocolors(), 1);
import { existsSync as existsSync2, statSync as statSync2 } from "node:fs";
import path3 from "node:path";

// src/cli/init/config-file.ts
var import_yaml = __toESM(require_dist(), 1);
var SUGGESTED_PIN = { file: ".kubernetes-version", match: "{version}", all: false };
var MOST_ALTERNATIVES = 10;
function renderConfig(found, { repository, ref }) {
  const header = `# yaml-language-server: $schema=https://raw.githubusercontent.com/${repository}/${ref}/config.schema.json`;
  const settings = "preset" in found ? `preset: ${found.name}
` : `${pinsSection(found.pins)}
${stepsSection(found)}`;
  return `${header}

${settings}`;
}
function pinsSection([first = SUGGESTED_PIN, ...others]) {
  const item = ({ file, match, all }, margin) => (0, import_yaml.stringify)([{ file, match, all: all || void 0 }], { lineWidth: 0 }).replace(/^(?=.)/gm, margin);
  return [
    "# Where this repository names its Kubernetes version. {version} stands for 1.36.0, {minor} for 1.36.\n",
    "pins:\n",
    item(first, "  "),
    ...others.slice(0, MOST_ALTERNATIVES).map((pin) => item(pin, "  # "))
  ].join("");
}
function stepsSection({ isJava }) {
  const { output, package: name } = javaStepSchema.parse({});
  const generate = isJava ? `
  - java:
      output: ${output}
      package: ${name}` : " []";
  return `# What regenerates the model. A command finds the new spec at $KUBERNETES_SCHEMA.
generate:${generate}
  # - run: make generate

# A failure here makes the pull request a draft.
# verify:
#   - run: make test
`;
}

// src/cli/init/workflow-file.ts
var PLACEHOLDER_ADDRESS = { repository: "OWNER/kube-model-bot", ref: "v1" };
function parseActionAddress(typed) {
  const [, repository, ref] = /^(\w[\w-]*\/[\w.-]+)@(\w[\w./-]*)$/.exec(typed.trim()) ?? [];
  if (repository && ref) return { repository, ref };
  throw new UserError(`--action must have the form OWNER/REPO@REF, as after \`uses:\`, not ${JSON.stringify(typed)}.`);
}
var WORKFLOW_FILE = ".github/workflows/kube-model-bot.yml";
var COMMIT = /^[\da-f]{40}$/;
function renderWorkflow({ repository, ref }, setup = "") {
  const setupSteps = setup.replace(/^(?=.)/gm, "      ");
  const followsTag = COMMIT.test(ref) ? "" : " # zizmor: ignore[unpinned-uses]";
  return `name: kube-model-bot

on:
  schedule:
    - cron: "23 5 * * *" # Daily. GitHub delays or drops more runs on the hour.
  workflow_dispatch:
    inputs:
      version:
        description: The Kubernetes version, such as 1.36. Leave it empty for the next one.
        type: string
      force:
        description: Redo an upgrade that was declined or is unchanged
        type: boolean
      dry-run:
        description: Only show what would be written
        type: boolean

permissions: {}

concurrency:
  group: kube-model-bot
  cancel-in-progress: false

jobs:
  upgrade:
    name: Upgrade the model
    runs-on: ubuntu-latest
    permissions:
      contents: write # The upgrade's branch
      issues: write # The tracking issues and the investigation
      pull-requests: write # The upgrade's pull request
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
${setupSteps}      - uses: ${repository}@${ref}${followsTag}
        with:
          version: \${{ inputs.version }}
          force: \${{ inputs.force }}
          dry-run: \${{ inputs.dry-run }}

  # GitHub switches a public repository's schedules off after 60 quiet days, and minors are about 120 days apart.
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
}

// src/cli/init/advice.ts
var REPOSITORY_SETTINGS = [
  'Under Settings > Actions > General, switch on "Allow GitHub Actions to create and approve pull requests".',
  "Under Settings > General > Features, check that Issues is on. In a fork it starts off."
];
function describeSurvey(found) {
  if ("preset" in found) return `This is ${found.preset.title}, which has the preset "${found.name}".`;
  const places = found.pins.map(({ file, holds }) => `${holds} in ${JSON.stringify(file)}`);
  const listed = places.slice(0, 5).join(", ") + (places.length > 5 ? ` and ${places.length - 5} more` : "");
  return `No preset fits this repository. Likely pins: ${listed || "none"}.`;
}
function configAdvice({ pins, isJava }) {
  return [
    pinAdvice(pins.length),
    isJava ? "`generate` runs the built-in Java generator. Set its `package`, or replace it with your own command." : "`generate` is empty, because the built-in generator writes only Java. Add the command that regenerates your model; until then only the pin moves.",
    `If your commands need tools, install them in ${WORKFLOW_FILE}, before the bot's step.`
  ];
}
function pinAdvice(found) {
  const pins = `\`pins\` in ${DEFAULT_CONFIG}`;
  if (found === 0) {
    return `Point ${pins} at the text that names your model's Kubernetes version. If there is none, write that version (such as 1.35.0) to ${SUGGESTED_PIN.file}.`;
  }
  if (found === 1) return `Check that ${pins} names the version that your model is generated from.`;
  return `Choose among the ${pins}. The first is in use and must be the version that your model is generated from. Uncomment those that move with it.`;
}

// src/cli/init/survey.ts
import { existsSync, readFileSync, statSync } from "node:fs";
import path2 from "node:path";

// src/cli/init/likely-pins.ts
import path from "node:path";
var KUBERNETES = "(?:kubernetes|k8s|(?<![a-z])kube)";
var QUALIFIER = "(?:api|openapi|spec|schema|model|version|branch|release|tag|ref)";
var NAME = String.raw`<?[\w.-]{0,40}${KUBERNETES}(?:[-_.]?${QUALIFIER}){0,4}`;
var VERSION = String.raw`(?<holds>(?=1\.[1-9]\d\.)${VERSION_PATTERN}|1\.[1-9]\d)(?!\.?\d)`;
var JOINT = String.raw`[ \t]{0,40}["'=:?>/@(,-]["'=:?>/@(, \t-]{0,40}`;
var NAMED_VERSION = new RegExp(
  `(?<before>${NAME}${JOINT}(?:v|release-)?)${VERSION}(?<after>["']|</[\\w.-]+>|\\.json)?`,
  "gi"
);
var VERSION_FILE = new RegExp(`${KUBERNETES}[-_.]?version`, "i");
var BARE_VERSION = new RegExp(String.raw`^\s*(?<before>v?)${VERSION}\s*$`, "g");
function likelyPinsIn(file, text) {
  const bare = VERSION_FILE.test(path.posix.basename(file)) ? text.matchAll(BARE_VERSION) : [];
  const pins = /* @__PURE__ */ new Map();
  for (const { groups } of [...bare, ...text.matchAll(NAMED_VERSION)]) {
    const { before = "", holds = "", after = "" } = groups ?? {};
    const match = before + (holds.split(".").length > 2 ? "{version}" : "{minor}") + after;
    pins.set(match, { file, match, all: pins.has(match), holds });
  }
  return [...pins.values()];
}
function rankPins(pins) {
  const isAside = ({ match }) => Number(/min(?!or)|max|test|e2e|kind/i.test(match));
  const depth = ({ file }) => file.split("/").length;
  return pins.toSorted((a, b) => isAside(a) - isAside(b) || compareVersions(b.holds, a.holds) || depth(a) - depth(b));
}

// src/cli/init/survey.ts
var JAVA_BUILDS = ["pom.xml", "build.gradle", "build.gradle.kts"];
var NO_PINS = [
  "**/{.git,.github,.venv,node_modules,vendor,target,dist,gen,generated}/**",
  "**/{doc,docs,example,examples,test,tests,testdata,fixtures}/**",
  "**/*.{md,rst,adoc,html,lock,sum}",
  "**/*-lock.*"
];
var DEEPEST_FOLDER = 3;
var LARGEST_FILE = 2e5;
function survey(root) {
  const has = (file) => existsSync(path2.join(root, file));
  for (const [name, preset] of Object.entries(PRESETS)) {
    if ([...preset.recognisedBy, ...preset.config.pins.filter(({ suggest }) => !suggest).map(({ file }) => file)].every(
      has
    ))
      return { name, preset };
  }
  return { pins: findPins(root), isJava: JAVA_BUILDS.some(has) };
}
function findPins(root) {
  const options = { cwd: root, dot: true, deep: DEEPEST_FOLDER, ignore: NO_PINS, followSymbolicLinks: false };
  const files = globSync("**", options).filter((file) => statSync(path2.join(root, file)).size <= LARGEST_FILE);
  return rankPins(files.sort().flatMap((file) => likelyPinsIn(file, readFileSync(path2.join(root, file), "utf8"))));
}

// src/cli/init/command.ts
function init({ repo, action }) {
  const root = path3.resolve(repo);
  if (!statSync2(root, { throwIfNoEntry: false })?.isDirectory()) throw new UserError(`"${repo}" is not a folder.`);
  const address = action === void 0 ? PLACEHOLDER_ADDRESS : parseActionAddress(action);
  const found = survey(root);
  const files = [
    { path: DEFAULT_CONFIG, content: renderConfig(found, address) },
    { path: WORKFLOW_FILE, content: renderWorkflow(address, "preset" in found ? found.preset.workflowSetup : "") }
  ];
  const missing = files.filter((file) => !existsSync2(resolveInside(root, file.path)));
  applyEdits(root, missing);
  const written = missing.map((file) => file.path);
  const pin = checkPin(root);
  const toDo = [
    ...written.includes(DEFAULT_CONFIG) && "pins" in found ? configAdvice(found) : [],
    ...written.length > 0 && address === PLACEHOLDER_ADDRESS ? [`In ${written.join(" and ")}, replace ${address.repository} with the repository you got the bot from.`] : [],
    ...REPOSITORY_SETTINGS,
    existsSync2(path3.join(root, ".git")) ? "Commit both files to the default branch. Then try the workflow from the Actions tab, with dry-run ticked." : "Move .github to the root of a git repository: GitHub looks for workflows only there."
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
