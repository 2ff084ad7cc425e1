import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);
import {
  CHANGE_TYPES,
  SEVERITIES
} from "./chunk-6Z74GOZK.js";
import {
  VERSION_PATTERN,
  compareVersions,
  isNewer,
  isPrerelease,
  majorOf,
  minorOf
} from "./chunk-PFOMA3FS.js";
import {
  ZodObject,
  _enum,
  array,
  boolean,
  dslSchema,
  int,
  literal,
  looseObject,
  mavenSchema,
  never,
  number,
  partialRecord,
  repositoryPath,
  strictObject,
  string,
  union
} from "./chunk-44LC5EBL.js";
import {
  isIdentifier
} from "./chunk-WBPZ3JUR.js";
import {
  globSync,
  isDynamicPattern
} from "./chunk-AKUSL5ES.js";
import {
  isObject
} from "./chunk-OLJJAPGL.js";
import {
  require_dist
} from "./chunk-O3YVQ6GZ.js";
import {
  lineAt,
  lineEndingOf,
  readText,
  resolveInside
} from "./chunk-VOOBDKR2.js";
import {
  UserError,
  hasCode,
  isMissingFile,
  messageOf
} from "./chunk-DHZ6YUOP.js";
import {
  __commonJS,
  __toESM
} from "./chunk-S7E3STRO.js";

// node_modules/fastest-levenshtein/mod.js
var require_mod = __commonJS({
  "node_modules/fastest-levenshtein/mod.js"(exports) {
    "use strict";
    exports.__esModule = true;
    exports.distance = exports.closest = void 0;
    var peq = new Uint32Array(65536);
    var myers_32 = function(a, b) {
      var n = a.length;
      var m = b.length;
      var lst = 1 << n - 1;
      var pv = -1;
      var mv = 0;
      var sc = n;
      var i = n;
      while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
      }
      for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= (eq & pv) + pv ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
          sc++;
        }
        if (pv & lst) {
          sc--;
        }
        mv = mv << 1 | 1;
        pv = pv << 1 | ~(xv | mv);
        mv &= xv;
      }
      i = n;
      while (i--) {
        peq[a.charCodeAt(i)] = 0;
      }
      return sc;
    };
    var myers_x = function(b, a) {
      var n = a.length;
      var m = b.length;
      var mhc = [];
      var phc = [];
      var hsize = Math.ceil(n / 32);
      var vsize = Math.ceil(m / 32);
      for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
      }
      var j = 0;
      for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
          peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
          var eq = peq[a.charCodeAt(i)];
          var pb = phc[i / 32 | 0] >>> i & 1;
          var mb = mhc[i / 32 | 0] >>> i & 1;
          var xv = eq | mv_1;
          var xh = ((eq | mb) & pv_1) + pv_1 ^ pv_1 | eq | mb;
          var ph = mv_1 | ~(xh | pv_1);
          var mh = pv_1 & xh;
          if (ph >>> 31 ^ pb) {
            phc[i / 32 | 0] ^= 1 << i;
          }
          if (mh >>> 31 ^ mb) {
            mhc[i / 32 | 0] ^= 1 << i;
          }
          ph = ph << 1 | pb;
          mh = mh << 1 | mb;
          pv_1 = mh | ~(xv | ph);
          mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
          peq[b.charCodeAt(k)] = 0;
        }
      }
      var mv = 0;
      var pv = -1;
      var start = j * 32;
      var vlen = Math.min(32, m - start) + start;
      for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
      }
      var score = m;
      for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = phc[i / 32 | 0] >>> i & 1;
        var mb = mhc[i / 32 | 0] >>> i & 1;
        var xv = eq | mv;
        var xh = ((eq | mb) & pv) + pv ^ pv | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += ph >>> m - 1 & 1;
        score -= mh >>> m - 1 & 1;
        if (ph >>> 31 ^ pb) {
          phc[i / 32 | 0] ^= 1 << i;
        }
        if (mh >>> 31 ^ mb) {
          mhc[i / 32 | 0] ^= 1 << i;
        }
        ph = ph << 1 | pb;
        mh = mh << 1 | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
      }
      for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
      }
      return score;
    };
    var distance = function(a, b) {
      if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
      }
      if (b.length === 0) {
        return a.length;
      }
      if (a.length <= 32) {
        return myers_32(a, b);
      }
      return myers_x(a, b);
    };
    exports.distance = distance;
    var closest2 = function(str, arr) {
      var min_distance = Infinity;
      var min_index = 0;
      for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
          min_distance = dist;
          min_index = i;
        }
      }
      return arr[min_index];
    };
    exports.closest = closest2;
  }
});

// src/config/load.ts
var import_yaml2 = __toESM(require_dist(), 1);
import path2 from "node:path";

// src/digest.ts
import { createHash } from "node:crypto";
function digest(text) {
  return createHash("sha256").update(text).digest("hex").slice(0, 12);
}

// src/config/layers.ts
function overlay(below, above) {
  const entries = Object.entries(above).map(([key, value]) => {
    const lower = below[key];
    const merges = isObject(lower) && isObject(value) && !(key === "upstream" && "repository" in value);
    return [key, merges ? { ...lower, ...value } : value];
  });
  return { ...below, ...Object.fromEntries(entries) };
}
function withProjectDefaults(written) {
  const defaults = {
    strategy: "latest",
    issue: written.issue ? { title: "Upgrade model to {upstream} v{minor}" } : false,
    pullRequest: {
      title: "Upgrade model to {upstream} v{version}",
      patchTitle: "Update model to {upstream} v{version}"
    }
  };
  if (written.changelog) {
    defaults.changelog = {
      entry: "Support for {upstream} v{version}",
      patchEntry: "Update the model to {upstream} v{version}",
      breakingEntry: "{upstream} v{version} removes:"
    };
  }
  return overlay(defaults, written);
}
var SECTIONS_WITH_TEXTS = ["issue", "pullRequest", "changelog"];
function withUpstreamName(settings, name) {
  const fill = (value) => typeof value === "string" ? value.replaceAll("{upstream}", name) : value;
  const sections = SECTIONS_WITH_TEXTS.flatMap((key) => {
    const section = settings[key];
    if (!isObject(section)) return [];
    return [[key, Object.fromEntries(Object.entries(section).map(([inner, value]) => [inner, fill(value)]))]];
  });
  return { ...settings, ...Object.fromEntries(sections) };
}

// src/config/pins.ts
var ANY_VERSION = /\{(version|minor|minorNumber|major|patch|own)\}/;
var OWN = /(?<!\$)\{own\}/;
var A_MINOR = /\{(version|minor|minorNumber)\}/;
var A_PATCH = /\{(version|patch)\}/;
var listSchema = strictObject({
  keep: int().min(1).optional().describe("How many consecutive minors to keep, counted from the newest."),
  patches: boolean().optional().describe("Holds each of those minors at its newest patch.")
});
var pinSchema = strictObject({
  file: repositoryPath.describe("The file that holds the version, or a glob."),
  match: string().regex(ANY_VERSION, { error: ({ input }) => `"${input}" needs {version} or {minor} in it` }).describe(
    "The text around the version, as written. For 1.36.2, `{minor}` is 1.36, `{major}` 1, `{minorNumber}` 36 and `{patch}` 2; `{version}` is all of it. `{own}` is the repository's own version, `{*}` any text within the line."
  ),
  all: boolean().default(false).describe("Move every match. Otherwise more than one in a file is an error."),
  list: union([listSchema, boolean()]).optional().describe("Every match is an entry, and each new minor gets one. `true` only adds."),
  behind: int().min(0).optional().describe("Holds the minor this many before the model's."),
  suggest: boolean().optional().describe("Shows the edit as a diff in the pull request, and does not make it.")
}).refine(({ match, list, behind }) => !(list || behind) || A_MINOR.test(match), {
  path: ["match"],
  error: "`list` and `behind` count minors, so it needs {version}, {minor} or {minorNumber}"
}).refine((pin) => !listOf(pin)?.patches || A_PATCH.test(pin.match), {
  path: ["match"],
  error: "`patches` needs {version} or {patch} in it"
});
var pinsSchema = array(pinSchema).min(1).refine(([first]) => !first?.behind && !first?.suggest, {
  path: [0],
  error: "the first pin tells the current version, so it takes neither `behind` nor `suggest`"
});
var ownVersionSchema = strictObject({
  bump: _enum(["major", "minor", "patch"]).describe("The part of `{own}` that a new minor raises. A patch release raises the last part.")
});
function listOf({ list }) {
  return list === true ? {} : list || void 0;
}
function ownPinOf(pins) {
  return pins.find((pin) => !pin.list && !pin.suggest && OWN.test(pin.match));
}
function lacksOwnPin(settings, templates) {
  const texts = JSON.stringify([templates, settings.pins.map(({ match }) => match)]);
  return !ownPinOf(settings.pins) && (settings.ownVersion !== void 0 || OWN.test(texts));
}

// src/config/presets/fabric8.ts
var GENERATOR = "kubernetes-model-generator";
var WORKFLOWS = ".github/workflows";
var PACKAGE = "io/fabric8/kubernetes/client";
var API = `kubernetes-client-api/src/main/java/${PACKAGE}`;
var fabric8 = {
  title: "the Fabric8 Kubernetes Client",
  recognisedBy: ["Makefile", "kubernetes-client-api/pom.xml", `${GENERATOR}/openapi/generator/go.mod`],
  workflowSetup: `- uses: actions/setup-go@b7ad1dad31e06c5925ef5d2fc7ad053ef454303e # v7.0.0
  with:
    go-version-file: ${GENERATOR}/openapi/generator/go.mod
    cache-dependency-path: ${GENERATOR}/openapi/generator/go.sum
- uses: actions/setup-java@b6effb05e454b25005698d916606bdc6ffcbf961 # v5.7.0
  with:
    java-version: "17"
    distribution: temurin
    cache: maven
`,
  config: {
    pins: [
      { file: `${GENERATOR}/pom.xml`, match: "/kubernetes-{version}.json</openapi.schema.kubernetes-latest>" },
      { file: `${WORKFLOWS}/e2e-tests.yml`, match: "v{version}", list: { keep: 8, patches: true }, suggest: true },
      {
        file: `${WORKFLOWS}/e2e-httpclient-tests.yml`,
        match: "v{version}",
        list: { keep: 5, patches: true },
        suggest: true
      },
      { file: `${WORKFLOWS}/e2e-chaos-tests.yml`, match: "kubernetes: [v{version}]", suggest: true },
      { file: ".github/ISSUE_TEMPLATE/bug_report.yml", match: '- "{minor}"', list: true, suggest: true }
    ],
    schema: { path: `${GENERATOR}/openapi/schemas/kubernetes-{version}.json` },
    generate: [{ name: "Generate the model", run: "make generate-model" }],
    format: [
      { name: "Update the Javadoc links", run: "make generate-javadoc-links" },
      { name: "Format", run: "make format" }
    ],
    verify: [{ name: "Build", run: "make quickly" }],
    dsl: {
      client: `${API}/KubernetesClient.java`,
      implementation: `kubernetes-client/src/main/java/${PACKAGE}/impl/KubernetesClientImpl.java`,
      delegates: [`${API}/NamespacedKubernetesClientAdapter.java`],
      mirrors: { "io.k8s.apimachinery.pkg.version.Info": `${API}/VersionInfo.java` },
      tests: {
        sources: `kubernetes-tests/src/test/java/${PACKAGE}/mock`,
        resources: "kubernetes-tests/src/test/resources"
      }
    },
    maven: { modules: [`${GENERATOR}/kubernetes-model-*`] },
    changelog: {
      section: "-SNAPSHOT",
      heading: "New Features",
      entry: "Fix #{issue}: Support for Kubernetes v{minor} ({codeName})",
      patchEntry: "Update the model to Kubernetes v{version}",
      breakingHeading: "_**Note**_: Breaking changes",
      breakingEntry: "Fix #{issue}: Kubernetes v{minor} removes:"
    },
    issue: {
      title: "Upgrade Fabric8 Kubernetes Model to Kubernetes v{minor}",
      labels: ["component/kubernetes-client", "component/kubernetes-model", "dependencies", "status/never-stale"]
    },
    pullRequest: {
      title: "feat(openapi): support for Kubernetes v{minor} ({codeName})",
      patchTitle: "feat(openapi): update the model to Kubernetes v{version}",
      signOff: true
    }
  }
};

// src/config/presets/kubernetes-client-javascript.ts
var kubernetesClientJavascript = {
  title: "the official Kubernetes JavaScript client",
  recognisedBy: ["generate-client.sh", "package.json"],
  workflowSetup: `- uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
  with:
    node-version: "24"
`,
  config: {
    pins: [{ file: "settings", match: 'KUBERNETES_BRANCH="v{version}"' }],
    generate: [{ name: "Generate the client", run: "npm run generate" }],
    verify: [
      // The package's own install script would point git at the repository's hooks.
      { name: "Build", run: "npm ci --ignore-scripts && npm run build" }
    ],
    pullRequest: { signOff: true }
  }
};

// src/config/presets/kubernetes-client-python.ts
var CONSTANTS = "scripts/constants.py";
var UPSTREAM = "USERNAME=kubernetes";
var kubernetesClientPython = {
  title: "the official Kubernetes Python client",
  recognisedBy: ["scripts/update-client.sh", "kubernetes/__init__.py"],
  workflowSetup: `- uses: actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0
  with:
    python-version: "3.13"
- run: pip install sphinx -r requirements.txt -r requirements-asyncio.txt
`,
  config: {
    pins: [
      { file: CONSTANTS, match: 'KUBERNETES_BRANCH = "release-{minor}"' },
      { file: CONSTANTS, match: 'CLIENT_VERSION = "{minorNumber}.0.0+snapshot"' }
    ],
    generate: [
      { name: "Generate the client", run: `${UPSTREAM} scripts/update-client.sh` },
      { name: "Generate the asyncio client", run: `${UPSTREAM} scripts/update-client-asyncio.sh` }
    ],
    verify: [
      // The packages load their classes lazily, so a plain import would read none of them.
      {
        name: "Import both clients",
        run: 'python -c "from kubernetes.client import *; from kubernetes.aio.client import *"'
      }
    ]
  }
};

// src/config/presets/presets.ts
var PRESETS = {
  fabric8,
  "kubernetes-client-javascript": kubernetesClientJavascript,
  "kubernetes-client-python": kubernetesClientPython
};

// src/config/problems.ts
var import_fastest_levenshtein = __toESM(require_mod(), 1);
var import_yaml = __toESM(require_dist(), 1);
var EXPECTED = {
  string: "text",
  array: "a list",
  object: "a mapping",
  boolean: "true or false",
  number: "a number"
};
function wordProblem(issue) {
  if (issue.code === "unrecognized_keys" && issue.inst instanceof ZodObject) {
    const valid = Object.keys(issue.inst.shape);
    return issue.keys.map((key) => `unknown key "${key}"; the nearest valid key is "${(0, import_fastest_levenshtein.closest)(key, valid)}"`).join("; ");
  }
  if (issue.code === "invalid_value") return `${JSON.stringify(issue.input)} is not one of: ${issue.values.join(", ")}`;
  if (issue.code !== "invalid_type") return void 0;
  const expected = EXPECTED[issue.expected] ?? issue.expected;
  if (issue.input === void 0) return `is missing; it must be ${expected}`;
  if (issue.input === null)
    return `is empty; it must be ${expected}${issue.expected === "array" ? " (write [] for none)" : ""}`;
  const advice = issue.expected === "string" ? "; put it in quotes" : "";
  return `must be ${expected}, but YAML reads it as ${JSON.stringify(issue.input)}${advice}`;
}
function problemsIn(error) {
  return error.issues.flatMap(withinUnions).map(({ path: path5, message, ...issue }) => ({
    path: path5,
    message,
    key: issue.code === "unrecognized_keys" ? issue.keys[0] : void 0
  }));
}
function describeProblems(problems, source) {
  const lines = problems.map(({ path: path5, key, message }) => {
    const line = lineOf(key === void 0 ? path5 : [...path5, key], source);
    return `${source.file}:${line}: ${path5.length > 0 ? `${dotted(path5)}: ` : ""}${message}`;
  });
  return [...new Set(lines)].join("\n");
}
function dotted(path5) {
  return path5.map((key, index) => typeof key === "number" ? `[${key}]` : `${index ? "." : ""}${String(key)}`).join("");
}
function withinUnions(issue) {
  if (issue.code !== "invalid_union") return [issue];
  const problems = issue.errors.find((form) => !form.some(isOtherForm)) ?? issue.errors[0];
  return problems?.flatMap((inner) => withinUnions({ ...inner, path: [...issue.path, ...inner.path] })) ?? [issue];
}
function isOtherForm(issue) {
  const wantsFalse = issue.code === "invalid_value" && issue.values.includes(false);
  return issue.path.length === 0 && (issue.code === "invalid_type" || wantsFalse);
}
function lineOf(path5, source) {
  if (path5.length === 0) return 1;
  const parent = source.document.getIn(path5.slice(0, -1), true);
  const last = path5.at(-1);
  let node;
  if ((0, import_yaml.isMap)(parent)) node = parent.items.find(({ key }) => (0, import_yaml.isScalar)(key) && String(key.value) === last)?.key;
  if ((0, import_yaml.isSeq)(parent)) node = parent.items[Number(last)];
  return (0, import_yaml.isNode)(node) && node.range ? source.lineCounter.linePos(node.range[0]).line : lineOf(path5.slice(0, -1), source);
}

// src/config/schema.ts
import path from "node:path";

// src/config/template.ts
function template(...placeholders) {
  const unknownIn = (text) => [...text.matchAll(/(?<!\$)\{(\w+)\}/g)].find(([, name]) => !placeholders.includes(name ?? ""))?.[0];
  const allowed = placeholders.map((name) => `{${name}}`).join(", ");
  return string().min(1).refine((text) => !unknownIn(text), {
    error: ({ input }) => `unknown placeholder ${unknownIn(String(input))} in "${input}"; use ${allowed}`
  });
}
function fillTemplate(template2, { version, codeName, issue, own }) {
  const [major, minorNumber, ...patch] = version.split(".");
  const values = {
    version,
    minor: minorOf(version),
    major,
    minorNumber,
    patch: patch.join("."),
    own,
    codeName,
    issue
  };
  const ifKnown = (text, name) => values[name] === void 0 ? "" : text;
  return template2.replace(/ ?\([^(){}]*\{(codeName|issue)\}\)/g, ifKnown).replace(/(?:\w+ )?#\{(issue)\}:? ?/g, ifKnown).replace(/(?<!\$)\{(\w+)\}/g, (placeholder, name, offset, text) => {
    if (!Object.hasOwn(values, name)) return placeholder;
    const value = String(values[name] ?? "");
    return /\([^)]*$/.test(text.slice(0, offset)) ? withoutBrackets(value) : value;
  });
}
function withoutBrackets(name) {
  return name.split(/\s*[()（）]\s*/).filter(Boolean).join(" / ");
}

// src/config/changelog.ts
var changelogSchema = strictObject({
  file: repositoryPath.default("CHANGELOG.md").describe("A Markdown changelog."),
  section: string().min(1).default("Unreleased").describe("Text in the heading of the section not yet released."),
  newSection: template("own", "version", "minor", "major", "minorNumber", "patch", "codeName").regex(/^#{1,6} |\n(=+|-+)\s*$/m, { error: 'must be a Markdown heading, such as "## {own}"' }).optional().describe("The heading of a new section above the newest, such as `## {own}`. Takes the place of `section`."),
  heading: string().min(1).optional().describe("The subheading for the entry. Added where it is missing."),
  entry: template("version", "minor", "codeName", "issue", "own").default("Support for Kubernetes v{minor} ({codeName})").describe("The entry for a new minor."),
  patchEntry: template("version", "minor", "own").default("Update the model to Kubernetes v{version}").describe("The entry for a patch release."),
  breakingHeading: string().min(1).optional().describe("The subheading that lists deleted classes and methods."),
  breakingEntry: template("version", "minor", "codeName", "issue", "own").default("Kubernetes v{minor} removes:").describe("The entry that introduces that list.")
});

// src/config/commit.ts
var commitSchema = strictObject({
  author: string().regex(/^[^<>\s][^<>\n]* <[^<>\s]+@[^<>\s]+>$/, {
    error: ({ input }) => `"${input}" must be written Name <address>`
  }).optional().describe("Who the commits are by, as `Name <address>`. By default, `github-actions[bot]`."),
  sign: boolean().default(false).describe("Has GitHub sign the commits, which makes the token's owner their author.")
}).refine(
  ({ author, sign }) => !(author && sign),
  "GitHub signs only commits without an `author`; choose one of the two"
);

// src/config/java-step.ts
var packageName = string().refine((name) => name.split(".").every(isIdentifier), {
  error: ({ input }) => `"${input}" must be a Java package name, such as com.example.model`
});
var javaStepSchema = strictObject({
  output: repositoryPath.default("src/generated/java").describe("The source root that the classes are written to."),
  package: packageName.default("model.kubernetes").describe("The package that holds one subpackage per API group."),
  groups: array(string().min(1, { error: 'the group with no name is called "core" here' })).min(1).optional().describe("API groups (`core`, `storage.k8s.io`) or single versions (`apps/v1`). By default, all."),
  fabric8: literal([7, 8]).default(8).describe("The major version of the Fabric8 client to compile against: 7 uses Jackson 2, and 8 Jackson 3.")
}).describe("The built-in Java generator.");

// src/config/known-projects.ts
var KNOWN_PROJECTS = {
  "cert-manager": { repository: "cert-manager/cert-manager", crds: "deploy/crds" },
  "gateway-api": { repository: "kubernetes-sigs/gateway-api", name: "Gateway API", crds: "config/crd/standard" },
  "gateway-api-experimental": {
    repository: "kubernetes-sigs/gateway-api",
    name: "Gateway API experimental",
    crds: "config/crd/experimental"
  },
  istio: {
    repository: "istio/api",
    name: "Istio",
    tag: "{version}",
    crds: "kubernetes/customresourcedefinitions.gen.yaml"
  },
  "knative-eventing": {
    repository: "knative/eventing",
    name: "Knative Eventing",
    tag: "knative-v{version}",
    assets: "eventing-crds.yaml"
  },
  "knative-serving": {
    repository: "knative/serving",
    name: "Knative Serving",
    tag: "knative-v{version}",
    assets: "serving-crds.yaml"
  },
  "prometheus-operator": {
    repository: "prometheus-operator/prometheus-operator",
    crds: "example/prometheus-operator-crd"
  },
  "source-controller": {
    repository: "fluxcd/source-controller",
    name: "Flux source-controller",
    crds: "config/crd/bases"
  }
};

// src/config/upstream.ts
var SOURCES = ["crds", "assets", "openapi", "generated"];
var matching = (pattern, expected) => string().regex(pattern, { error: ({ input }) => `${JSON.stringify(input)} must be ${expected}` });
var oneOrMore = (one) => union([one, array(one).min(1)]).optional();
var pathInUpstream = repositoryPath.regex(/^[^*?[\\\n]*$/, {
  error: ({ input }) => `${JSON.stringify(input)} must be a file or folder, written with "/" and no wildcard`
});
var projectSchema = strictObject({
  repository: matching(/^\w[\w-]*\/(?!\.+$)[\w.-]+$/, "OWNER/NAME, as on GitHub").describe(
    "The project on GitHub, as `OWNER/NAME`."
  ),
  name: matching(/^[\p{L}\p{N}][\p{L}\p{N} ._+/'-]{0,99}$/u, "up to 100 letters, digits, spaces or . _ + / ' -").optional().describe("What titles and reports call it. By default, the repository's name."),
  tag: matching(/^(?!.*\.\.)(\w[\w.@+-]*\/)*(\w[\w.@+-]*)?\{version\}[\w.+-]*$/, "a tag with {version} in it once").default("v{version}").describe("How it tags a release, such as `{version}` or `api/v{version}`."),
  crds: oneOrMore(pathInUpstream).describe("Its files or folders of CRDs."),
  assets: oneOrMore(matching(/^\w([\w.+-]|\{version\})*$/, "the name of a file")).describe(
    "Files with CRDs or OpenAPI that are attached to a release. Takes `{version}`."
  ),
  openapi: oneOrMore(pathInUpstream).describe("Its OpenAPI files or folders."),
  generated: oneOrMore(repositoryPath).describe(
    "Schemas that the steps write in this repository. They are compared before and after the steps."
  )
}).refine(
  (project) => SOURCES.filter((source) => project[source] !== void 0).length === 1,
  `needs exactly one of: ${SOURCES.join(", ")}`
);
var upstreamSchema = union([projectSchema, _enum(["kubernetes", ...Object.keys(KNOWN_PROJECTS)])]).default("kubernetes").transform((upstream) => {
  if (upstream === "kubernetes") return upstream;
  const project = typeof upstream === "string" ? projectSchema.parse(KNOWN_PROJECTS[upstream]) : upstream;
  const { repository, tag, name = repository.replace(/.*\//, "") } = project;
  const source = SOURCES.find((key) => project[key] !== void 0) ?? "crds";
  return { repository, name, tag, source, paths: [project[source] ?? []].flat() };
});

// src/config/schema.ts
var title = template("version", "minor", "codeName").max(200);
var pullTitle = template("version", "minor", "codeName", "own").max(200);
var labels = array(string().min(1)).default([]);
var step = strictObject({
  name: string().min(1).optional().describe("What the log and the pull request call the step."),
  run: string().min(1).optional().describe("A Bash command, run in the repository's root."),
  timeoutMinutes: number().positive().max(1440).default(120).describe("When a `run` step is stopped."),
  java: javaStepSchema.optional()
}).refine(({ run, java }) => run === void 0 !== (java === void 0), 'a step needs either "run" or "java"');
function javaStepsKeepApart(steps) {
  const homes = steps.flatMap(({ java }) => java ? path.posix.join(java.output, java.package) : []);
  return new Set(homes).size === homes.length;
}
var schemaFile = strictObject({
  path: repositoryPath.and(template("version", "minor")).optional().describe(
    "Where to keep upstream's schema: a file for OpenAPI, a folder for CRDs. Takes `{version}` and `{minor}`; what older versions left stays."
  ),
  enums: _enum(["open", "keep"]).default("open").describe(
    "`open` moves the values of closed string enums into the descriptions, in the spec that is saved and that steps get."
  )
});
var issueSchema = strictObject({
  title: title.default("Upgrade model to v{minor}").describe("Takes `{minor}`, `{version}`, `{codeName}` and `{upstream}`."),
  labels: labels.describe("Labels for a new issue.")
});
var configSchema = strictObject({
  id: string().regex(/^[\w-]{1,50}$/, { error: ({ input }) => `"${input}" must be up to 50 letters, digits, "-" or "_"` }).default("model").describe("Keeps two models in one repository apart. Part of the branch name."),
  upstream: upstreamSchema.describe("The project whose API is modelled: a known one's word, or a mapping."),
  strategy: _enum(["next", "latest"]).default("next").describe("`next` takes one minor at a time, `latest` jumps to the newest and is the default for other projects."),
  pins: pinsSchema.describe("Where the repository names upstream's version. The first tells the current one."),
  ownVersion: ownVersionSchema.optional().describe("Raises the repository's own version, which pins hold as `{own}`."),
  schema: schemaFile.prefault({}).describe("Upstream's schema."),
  generate: array(step).refine(
    javaStepsKeepApart,
    "two `java` steps with one output and package would delete each other's classes; list all groups in one"
  ).prefault([{ java: {} }]).describe("Steps that regenerate the model, in order. By default, the built-in Java generator."),
  format: array(step).default([]).describe("Steps that run after all edits."),
  verify: array(step).default([]).describe("Steps that check the result. What they write is not committed."),
  severity: partialRecord(_enum(CHANGE_TYPES), _enum(SEVERITIES)).default({}).describe(
    "Re-rates types of change, such as `field-required: info`, in every report and in the `breaking` output."
  ),
  changelog: union([changelogSchema, literal(false)]).default(false).describe("Adds a changelog entry."),
  dsl: union([dslSchema, literal(false)]).default(false).describe("Keeps a hand-written, Fabric8-style DSL up to date."),
  maven: union([mavenSchema, literal(false)]).default(false).describe("Prepares the Maven modules that run Fabric8's generator."),
  issue: union([issueSchema, literal(false)]).prefault({}).describe("The tracking issue. For a project other than Kubernetes it is off, and `{}` switches it on."),
  pullRequest: strictObject({
    title: pullTitle.default("Upgrade model to Kubernetes v{minor} ({codeName})").describe("The title for a new minor."),
    patchTitle: pullTitle.default("Update model to Kubernetes v{version}").describe("The title for a patch release."),
    labels: labels.describe("Labels for a new pull request."),
    base: string().min(1).optional().describe("The branch to merge into. By default, the repository's default branch."),
    workflowFiles: boolean().default(false).describe("Lets the upgrade change files in `.github/workflows`. `GITHUB_TOKEN` cannot push those."),
    create: boolean().default(true).describe("`false` only pushes the branch, and gives a link with which a person opens the pull request."),
    footer: string().max(2e3).optional().describe("Markdown for the end of the bot's part of the description, such as a release-note block."),
    signOff: boolean().default(false).describe("Adds `Signed-off-by` to the commits.")
  }).prefault({}).describe("The pull request."),
  commit: commitSchema.prefault({}).describe("The bot's commits.")
});

// src/config/load.ts
var DEFAULT_CONFIG = ".github/kube-model-bot.yml";
var presetSchema = _enum(Object.keys(PRESETS)).optional().describe("The settings of a known client. A key given beside it replaces the preset's, one level deep.");
var fileSchema = looseObject({ models: array(looseObject({})).min(1, "lists no model").optional() });
var modelSchema = configSchema.safeExtend({
  preset: presetSchema,
  models: never("belongs at the top of the file").optional()
});
function loadModels(root, file) {
  const text = readText(root, file);
  if (text !== void 0) return parseModels(text, file);
  throw new UserError(
    `There is no configuration at "${path2.join(root, file)}". Write one with \`kube-model-bot init\`.`
  );
}
function loadConfig(root, file) {
  return loadModels(root, file)[0];
}
function parseModels(text, file) {
  const lineCounter = new import_yaml2.LineCounter();
  const source = {
    file,
    lineCounter,
    document: (0, import_yaml2.parseDocument)(text, { lineCounter, merge: true, prettyErrors: false })
  };
  const top = fileSchema.safeParse(plainValue(source), { error: wordProblem });
  if (!top.success) throw new UserError(describeProblems(problemsIn(top.error), source));
  const { models, ...shared } = top.data;
  const configs = [];
  const problems = [];
  for (const [index, own] of (models ?? [{}]).entries()) {
    const { config, problems: found } = readModel(overlay(shared, own));
    if (config && configs.some(({ id }) => id.toLowerCase() === config.id.toLowerCase()))
      found.push({ path: ["id"], message: `another model is called "${config.id}"; give each its own id` });
    if (config) configs.push(config);
    const isShared = ({ path: path5, key }) => !models || comesFrom(shared, own, key ? [...path5, key] : path5);
    problems.push(...found.map((one) => isShared(one) ? one : { ...one, path: ["models", index, ...one.path] }));
  }
  const [first, ...others] = configs;
  if (!first || problems.length > 0) throw new UserError(describeProblems(problems, source));
  return [first, ...others];
}
function readModel(given) {
  const written = applyPreset(given);
  const upstream = upstreamSchema.safeParse(written.upstream).data ?? "kubernetes";
  const settings = upstream === "kubernetes" ? withUpstreamName(written, "Kubernetes") : withUpstreamName(withProjectDefaults(written), upstream.name);
  const result = modelSchema.safeParse(settings, { error: wordProblem });
  if (!result.success) return { problems: problemsIn(result.error) };
  const { preset: _preset, models: _models, ...config } = result.data;
  if (lacksOwnPin(config, [config.changelog, config.pullRequest]))
    return {
      problems: [
        { path: ["pins"], message: "the repository's own version is used, so a pin that is no list must hold {own}" }
      ]
    };
  return { config: { ...config, digest: digestOf(written) }, problems: [] };
}
function applyPreset(given) {
  const isKubernetes = (given.upstream ?? "kubernetes") === "kubernetes";
  return overlay(isKubernetes && PRESETS[String(given.preset)]?.config || {}, given);
}
function comesFrom(shared, own, [key = "", inner = ""]) {
  const [below, above] = [shared[String(key)], own[String(key)]];
  if (isObject(below) && isObject(above)) return inner in below && !(inner in above);
  return below !== void 0 && above === void 0;
}
var NO_EFFECT_ON_EDITS = [
  "preset",
  "id",
  "strategy",
  "issue",
  "pullRequest.labels",
  "pullRequest.create",
  "pullRequest.workflowFiles"
];
function digestOf(written) {
  const leaves = (value, key) => {
    if (NO_EFFECT_ON_EDITS.includes(key)) return [];
    const inner = isObject(value) || Array.isArray(value) ? Object.entries(value) : [];
    if (inner.length === 0) return [`${key}=${JSON.stringify(value)}`];
    return inner.flatMap(([name, part]) => leaves(part, key ? `${key}.${name}` : name));
  };
  return digest(leaves(written, "").sort().join("\n"));
}
function plainValue({ file, document, lineCounter }) {
  const invalid = (offset, cause) => new UserError(`${file}:${lineCounter.linePos(offset).line}: not valid YAML: ${cause}`);
  const [mistake] = document.errors;
  if (mistake) throw invalid(mistake.pos[0], mistake.message);
  (0, import_yaml2.visit)(document, {
    Alias(_, alias, ancestors) {
      const anchored = ancestors.filter((node) => (0, import_yaml2.isNode)(node) && node.anchor === alias.source);
      if (anchored.some((node) => node === alias.resolve(document)))
        throw invalid(alias.range?.[0] ?? 0, `the alias *${alias.source} is inside the value that it stands for`);
    }
  });
  try {
    return document.toJS() ?? {};
  } catch (error) {
    throw new UserError(`${file}: not valid YAML: ${messageOf(error)}`);
  }
}

// src/editors/pins/files.ts
import { readFileSync } from "node:fs";
function pinFilesIn(root) {
  return {
    read(file) {
      try {
        return readFileSync(resolveInside(root, file));
      } catch (error) {
        if (isMissingFile(error)) return void 0;
        if (hasCode(error, "EISDIR")) throw new UserError(`"${file}" is a folder, not a file.`);
        throw error;
      }
    },
    glob: (pattern) => globSync(pattern, {
      cwd: root,
      dot: true,
      expandDirectories: false,
      followSymbolicLinks: false,
      ignore: ["**/.git/**", "**/node_modules/**"]
    }).sort()
  };
}
function asText(bytes) {
  return bytes.toString("latin1");
}
function asBytes(text) {
  return Buffer.from(text, "latin1");
}

// src/editors/pins/pattern.ts
var NUMBER = String.raw`\d+`;
var PATTERNS = {
  version: VERSION_PATTERN,
  minor: String.raw`\d+\.\d+`,
  major: NUMBER,
  minorNumber: NUMBER,
  patch: String.raw`\d+(?:-(?:alpha|beta|rc)\.\d+)?`,
  own: String.raw`\d+(?:\.\d+){0,3}`
};
var PLACEHOLDER = /\{(version|minor|minorNumber|(?<!\$\{)(?:major|patch|own|\*))\}/;
var NOT_AFTER_NUMBER = String.raw`(?<!\d\.?)`;
var NOT_BEFORE_NUMBER = String.raw`(?!\.?\d)`;
function findMatches(pattern, text) {
  const parts = pattern.replace(/^(\{\*\})+|(?<!\$)(\{\*\})+$/g, "").split(PLACEHOLDER);
  const names = parts.filter((part, index) => index % 2 && part !== "*");
  return [...text.matchAll(regExpOf(parts))].map((found) => ({
    start: found.index,
    end: found.index + found[0].length,
    slots: names.map((name, index) => {
      const [start = 0, end = 0] = found.indices?.[index + 1] ?? [];
      return { name, start, end, text: text.slice(start, end) };
    })
  }));
}
function regExpOf(parts) {
  const isOpen = (text, beyond) => parts[text] === "" && (parts[beyond] ?? "*") === "*";
  const pieces = parts.map((part, index) => {
    if (index % 2 === 0) return literal2(part);
    if (part === "*") return String.raw`[^\r\n]*?`;
    const before = isOpen(index - 1, index - 2) ? NOT_AFTER_NUMBER : "";
    const after = isOpen(index + 1, index + 2) ? NOT_BEFORE_NUMBER : "";
    return `${before}(${PATTERNS[part]})${after}`;
  });
  const start = /^\d/.test(parts[0] ?? "") ? String.raw`(?<!\d)` : "";
  const end = /\d$/.test(parts.at(-1) ?? "") ? String.raw`(?!\d)` : "";
  return new RegExp(start + pieces.join("") + end, "dg");
}
function literal2(text) {
  return asText(Buffer.from(text)).replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replace(/\r?\n/g, "\\r?\\n");
}
function unknownPlaceholders(pattern) {
  return (pattern.match(/(?<!\$)\{\w+\}/g) ?? []).filter((word) => !PLACEHOLDER.test(word));
}
function slotText(match, name) {
  return match.slots.find((slot) => slot.name === name)?.text;
}
function majorIn(match) {
  return (slotText(match, "version") ?? slotText(match, "minor") ?? slotText(match, "major"))?.split(".")[0];
}
function versionIn(match, major) {
  const number2 = slotText(match, "minorNumber");
  const minor = slotText(match, "minor") ?? (number2 && `${majorIn(match) ?? major}.${number2}`);
  const patch = slotText(match, "patch");
  const version = slotText(match, "version") ?? (minor && patch ? `${minor}.${patch}` : minor);
  return version?.replace(/(?<!\d)0+(?=\d)/g, "");
}
function agrees(match, { version, own }) {
  return match.slots.every(({ name, text }) => {
    if (name === "own") return !own || `${own}.`.startsWith(`${text}.`) || text.startsWith(`${own}.`);
    if (!version) return true;
    if (version !== minorOf(version)) return text === partOf(version, name);
    return name === "patch" || minorOf(text) === partOf(version, name);
  });
}
function rewrite(text, match, { version, own }, span = match) {
  let result = "";
  let position = span.start;
  for (const slot of match.slots) {
    const value = slot.name === "own" ? own && withPartsOf(slot.text, own) : version && partOf(version, slot.name);
    const fitted = slot.name === "patch" && /^\.\d/.test(text.slice(slot.end, slot.end + 2));
    result += text.slice(position, slot.start) + ((fitted ? value?.split("-")[0] : value) || slot.text);
    position = slot.end;
  }
  return result + text.slice(position, span.end);
}
function replaceSpan(text, { start, end }, replacement) {
  return text.slice(0, start) + replacement + text.slice(end);
}
function partOf(version, name) {
  const [major, minorNumber, ...patch] = version.split(".");
  return { version, minor: minorOf(version), major, minorNumber, patch: patch.join(".") }[name];
}
function withPartsOf(model, own) {
  if (model.startsWith(`${own}.`)) return model;
  const parts = own.split(".");
  return model.split(".").map((_, index) => parts[index] ?? "0").join(".");
}

// src/editors/pins/layout.ts
var BYTE_ORDER_MARK = "\xEF\xBB\xBF";
var CONJUNCTION = /,? (?:and|or) /;
var TRAILING_COMMENT = /[ \t]+(?:#|\/\/).*$|[ \t]*$/;
function insertEntry(list, { of, values, anchor, side }) {
  const { text } = list;
  const [source, target] = [linesOf(list, of), linesOf(list, anchor)];
  if (!source || !target) {
    const [copy2, separator] = [rewrite(text, of, values), separatorAt(list, anchor)];
    if (side === "before") return insertAt(text, anchor.start, copy2 + separator);
    const [previous] = neighboursOf(list, anchor);
    const gap = previous ? text.slice(previous.end, anchor.start) : "";
    if (!previous || !CONJUNCTION.test(gap)) return insertAt(text, anchor.end, separator + copy2);
    return replaceSpan(
      text,
      { start: previous.end, end: anchor.end },
      separator + text.slice(anchor.start, anchor.end) + gap + copy2
    );
  }
  const copy = rewrite(text, of, values, source);
  const neighbour = text.slice(target.start, target.end);
  const commas = usesCommas(list, target);
  const pair = side === "after" ? [commas ? withComma(neighbour, true) : neighbour, commas ? withComma(copy, hasComma(neighbour)) : copy] : [commas ? withComma(copy, true) : copy, neighbour];
  return replaceSpan(text, target, pair.join(lineBreakAt(list, anchor, target)));
}
function removeEntry(list, entry) {
  const { text } = list;
  const lines = linesOf(list, entry);
  if (!lines) {
    const [previous, next] = neighboursOf(list, entry);
    const withNext = next && (!previous || onOneLine(text, entry, next) || !onOneLine(text, previous, entry));
    const span = withNext ? { start: entry.start, end: next.start } : { start: previous?.end ?? 0, end: entry.end };
    return replaceSpan(text, span, "");
  }
  const [above, below] = [text.slice(0, lines.start), text.slice(lines.end)];
  const [kept, breakAbove] = splitAt(above, above.search(/(?<![ \t\r\n])[ \t]*\r?\n[ \t\r\n]*$/));
  const isFirst = entry === list.entries[0];
  if (isFirst && below.trim() !== "") return above + below.replace(/^(?:[ \t]*\r?\n)+/, "");
  const endsList = usesCommas(list, lines) && !hasComma(text.slice(lines.start, lines.end));
  const ending = /^[ \t]*\r?\n/.exec(breakAbove)?.[0] ?? "";
  return (endsList ? withoutLastComma(kept) : kept) + below.replace(/^\r?\n/, ending);
}
function linesOf(list, entry) {
  const { text } = list;
  const [previous, next] = neighboursOf(list, entry);
  if (previous && onOneLine(text, previous, entry) || next && onOneLine(text, entry, next)) return void 0;
  const start = text.lastIndexOf("\n", entry.start) + 1 || (text.startsWith(BYTE_ORDER_MARK) ? 3 : 0);
  const indent = /^[ \t]*/.exec(text.slice(start))?.[0];
  const lineEnd = entry.end + text.slice(entry.end).search(/\r?\n|$/);
  if (!previous && !next && standsInBrackets(text, entry)) return void 0;
  const rest = text.slice(lineEnd, next ? text.lastIndexOf("\n", next.start) : void 0);
  const nested = new RegExp(`^(?:(?:\\r?\\n[ \\t]*)*?\\r?\\n${indent}[ \\t]+[^ \\t\\r\\n].*)*`).exec(rest)?.[0] ?? "";
  const closing = new RegExp(`^\\r?\\n${indent}[\\])}].*`).exec(rest.slice(nested.length))?.[0] ?? "";
  let end = lineEnd + nested.length;
  if (openBrackets(text.slice(start, end)) > 0) end += closing.length;
  const gap = next ? text.slice(entry.end, next.start) : previous && text.slice(previous.end, entry.start);
  const isWrapped = openBrackets(text.slice(start, end)) !== 0 && gap !== void 0 && /^[\s"',]*[\w./:@-]*$/.test(gap);
  return isWrapped ? void 0 : { start, end };
}
function onOneLine(text, first, second) {
  return !text.slice(first.end, second.start).includes("\n");
}
function neighboursOf({ entries }, entry) {
  const index = entries.indexOf(entry);
  return [entries[index - 1], entries[index + 1]];
}
function standsInBrackets(text, { start, end }) {
  const before = text.slice(text.lastIndexOf("\n", start) + 1, start).replace(/[ \t]*["']?[\w./:@-]*$/, "");
  const after = text.slice(end).replace(/^["']?[ \t]*/, "");
  const isAlone = before.endsWith("[") && !/^#+ /.test(before) && /^,?[ \t]*\](?![(=:[])/.test(after);
  return isAlone || /[:=][ \t]*\[(?:[^[\]{]*,)?$/.test(before) && /^[,\]]/.test(after);
}
function openBrackets(text) {
  return text.replace(/[^[({]/g, "").length - text.replace(/[^\])}]/g, "").length;
}
function separatorAt({ text, entries }, entry) {
  const gaps = entries.slice(1).map((next, index) => text.slice(entries[index]?.end, next.start));
  if (entry !== entries[0]) gaps.reverse();
  const nearest = gaps.find((gap) => !gap.includes("\n")) ?? gaps[0];
  if (nearest !== void 0) return nearest.replace(CONJUNCTION, ", ");
  const opening = /["']?[\w./:@-]*$/.exec(text.slice(text.lastIndexOf("[", entry.start), entry.start))?.[0];
  return `${/^["']?/.exec(text.slice(entry.end))?.[0]}, ${opening}`;
}
function lineBreakAt(list, entry, lines) {
  const [previous, next] = neighboursOf(list, entry).map((neighbour) => neighbour && linesOf(list, neighbour));
  const gap = previous ? list.text.slice(previous.end, lines.start) : next && list.text.slice(lines.end, next.start);
  if (gap && /^[ \t\r\n]+$/.test(gap)) return gap;
  return /^\r?\n/.exec(list.text.slice(lines.end))?.[0] ?? lineEndingOf(list.text);
}
function usesCommas(list, lines) {
  const { text, entries } = list;
  const endsInComma = (span) => span !== void 0 && hasComma(text.slice(span.start, span.end));
  if (entries.length > 1) return entries.some((entry) => endsInComma(linesOf(list, entry)));
  const above = text.slice(0, lines.start).trimEnd().replace(TRAILING_COMMENT, "");
  const isMember = above.endsWith("{") && /^\s*"[^"]*"\s*:/.test(text.slice(lines.start, lines.end));
  return endsInComma(lines) || (isMember || /[[,]$/.test(above)) && /^\s*[\])}]/.test(text.slice(lines.end));
}
function hasComma(lines) {
  return lines.replace(TRAILING_COMMENT, "").endsWith(",");
}
function withComma(lines, wanted) {
  const [code, comment] = splitAt(lines, lines.search(TRAILING_COMMENT));
  return code.replace(/,?$/, wanted ? "," : "") + comment;
}
function withoutLastComma(text) {
  const [above, line] = splitAt(text, text.lastIndexOf("\n") + 1);
  return above + withComma(line, false);
}
function splitAt(text, offset) {
  return [text.slice(0, offset), text.slice(offset)];
}
function insertAt(text, offset, added) {
  return replaceSpan(text, { start: offset, end: offset }, added);
}

// src/editors/pins/entries.ts
var COMMENTS = /(?<=\s)(?:#|\/\/).*/g;
var INDENT_AND_KEY = /^[ \t]*(?:[\w "'.-]+[:=])?/;
var LINE_WITH_WORDS = /\n.*\w.*\r?\n/;
var NEW_BRACKETS = /\][^[]*\[[\s"']*[\w./:@-]*$/;
function listsIn(pin, { file, text, matches }, major) {
  const refuse = (match, problem) => new UserError(`On line ${lineAt(text, match.start)} of "${file}", the pin "${pin.match}" matches ${problem}.`);
  const entries = entriesOf(matches, major);
  const groups = splitByShape(text, entries).flatMap((group) => splitAtRepeats(text, group));
  const lists = groups.filter(
    ([first, next]) => groups.length === 1 || next || first && standsInBrackets(text, first)
  );
  if (matches[0] && entries.length === 0)
    throw refuse(matches[0], "two versions at once. Put {*} for the one that varies");
  if (entries[0] && lists.length === 0)
    throw refuse(entries[0], "one of several places that are not alike. Narrow it to the entries of the list");
  const followed = lists.filter((list) => majorOf(newestOf(list).version) === major);
  const partial = followed.flatMap(
    (list) => list.filter((entry, index) => hasMoreOnLine(text, entry, list[index + 1]))
  );
  if (partial[0])
    throw refuse(partial[0], "only a part of an entry. Widen it to the whole entry, with {*} for what varies");
  return followed.length > 0 ? followed : lists;
}
function entriesOf(matches, major) {
  return matches.flatMap((match) => {
    const version = versionIn(match, major);
    return version && agrees(match, { version }) ? { ...match, version, minor: minorOf(version) } : [];
  });
}
function newestOf(entries) {
  return entries.reduce((newest, entry) => compareVersions(entry.version, newest.version) > 0 ? entry : newest);
}
function splitByShape(text, entries) {
  const separators = new Set(
    entries.flatMap((entry, index) => {
      const next = entries[index + 1];
      return next && onOneLine(text, entry, next) ? wordsBetween(text, entry, next) : [];
    })
  );
  const areApart = (first, second) => {
    if (onOneLine(text, first, second)) return false;
    const [above, below] = [linesOf({ text, entries }, first), linesOf({ text, entries }, second)];
    if (!above || !below || standsInBrackets(text, first) || standsInBrackets(text, second)) {
      const words = wordsBetween(text, first, second);
      const areRows = above && below && leadOf(text, first) === leadOf(text, second);
      return !areRows && words !== "" && !separators.has(words);
    }
    const [one, other] = [leadOf(text, first), leadOf(text, second)];
    const isInterrupted = /\w/.test(text.slice(above.end, below.start).replace(COMMENTS, ""));
    return one.trim() !== other.trim() && (isInterrupted || INDENT_AND_KEY.exec(one)?.[0] !== INDENT_AND_KEY.exec(other)?.[0]);
  };
  const groups = [];
  for (const [index, entry] of entries.entries()) {
    const previous = entries[index - 1];
    if (!previous || areApart(previous, entry)) groups.push([]);
    groups.at(-1)?.push(entry);
  }
  return groups;
}
function leadOf(text, { start }) {
  return text.slice(text.lastIndexOf("\n", start) + 1, start).replace(/\d+|^\xEF\xBB\xBF/g, "");
}
function wordsBetween(text, first, second) {
  return text.slice(first.end, second.start).replace(COMMENTS, "").replace(/^[\w./:@-]+|(?<![\w./:@-])[\w./:@-]+$|\W/g, "");
}
function splitAtRepeats(text, entries) {
  const gapBefore = (index) => text.slice(entries[index - 1]?.end, entries[index]?.start);
  for (const [index, entry] of entries.entries()) {
    const earlier = entries.slice(0, index).findLastIndex(({ minor }) => minor === entry.minor);
    const previous = entries[index - 1];
    if (earlier < 0 || !previous) continue;
    const gap = text.slice(linesOf({ text, entries }, previous)?.end ?? previous.end, entry.start);
    if (earlier === index - 1 && !LINE_WITH_WORDS.test(gap) && !NEW_BRACKETS.test(gapBefore(index))) continue;
    let widest = index;
    for (let at = earlier + 1; at < index; at++) if (gapBefore(at).length > gapBefore(widest).length) widest = at;
    return [entries.slice(0, widest), ...splitAtRepeats(text, entries.slice(widest))];
  }
  return [entries];
}
function hasMoreOnLine(text, entry, next) {
  if (!next || !onOneLine(text, entry, next)) return false;
  return /\b\d|[a-f\d]{32}/.test(text.slice(entry.end, next.start));
}

// src/editors/pins/read.ts
import path3 from "node:path";

// src/editors/pins/minors.ts
var Minors = class {
  #stable;
  #minors;
  constructor({ releases }) {
    const versions = releases.map(({ version }) => version);
    this.#stable = versions.filter((version) => !isPrerelease(version)).sort(compareVersions);
    this.#minors = [...new Set(this.#stable.map(minorOf))];
  }
  /** The minor `steps` before this version's. Undefined when upstream is not that old. */
  before(version, steps = 1) {
    const minor = minorOf(version);
    if (steps === 0) return minor;
    const number2 = Number(minor.split(".")[1]);
    const counted = number2 > 0 ? `${majorOf(minor)}.${number2 - 1}` : void 0;
    const isBeyond = isNewer(minor, this.#minors.at(-1) ?? minor);
    const previous = (isBeyond ? counted : void 0) ?? this.#minors.findLast((it) => isNewer(minor, it)) ?? counted;
    return previous && this.before(previous, steps - 1);
  }
  /** The minors after that of `from`, up to that of `to`, oldest first. */
  between(from, to) {
    const minors = [];
    let minor = minorOf(to);
    for (; minor && isNewer(minor, minorOf(from)); minor = this.before(minor)) minors.unshift(minor);
    return minors;
  }
  newestPatch(minor) {
    return this.#stable.findLast((version) => minorOf(version) === minor) ?? `${minor}.0`;
  }
  /** For a pin that spells no major: that of the newest minor with this number. */
  majorFor(minorNumber) {
    return majorOf(this.#minors.findLast((minor) => minor.endsWith(`.${minorNumber}`)) ?? this.#minors.at(-1) ?? "1");
  }
};

// src/editors/pins/read.ts
var LEGEND = "{version} stands for a version like 1.36.0, {minor} for one like 1.36; the rest is compared as written";
var PLACEHOLDERS = "{version}, {minor}, {major}, {minorNumber}, {patch}, {own} and {*}";
function locate(pin, files) {
  const isGlob = isDynamicPattern(pin.file) && !files.read(pin.file);
  const names = isGlob ? files.glob(pin.file) : [path3.posix.normalize(pin.file)];
  if (names.length === 0) throw new UserError(`No file matches the pinned "${pin.file}".`);
  const searched = names.map((file) => {
    const bytes = files.read(file);
    if (!bytes) throw new UserError(`The pinned file "${file}" does not exist.`);
    const text = asText(bytes);
    return { file, text, matches: findMatches(pin.match, text) };
  });
  const found = searched.filter(({ matches }) => matches.length > 0);
  if (found.length === 0)
    throw new UserError(`The pin "${pin.match}" matches nothing in "${pin.file}". ${whyNoMatch(pin, searched)}.`);
  if (!pin.all && !pin.list) for (const place of found) refuseAmbiguity(pin, place);
  return found;
}
function whyNoMatch(pin, searched) {
  const [unknown] = unknownPlaceholders(pin.match);
  if (unknown) return `${unknown} is no placeholder; there are ${PLACEHOLDERS}`;
  return searched.every(({ text }) => text.includes("\0")) ? "It is not UTF-8 text. Save it as UTF-8" : LEGEND;
}
function refuseAmbiguity(pin, { file, text, matches }) {
  if (matches.length === 1) return;
  const lines = matches.map(({ start }) => lineAt(text, start)).join(", ");
  const advice = "Add text around it to single one out, or set `all: true` to move them all, or `list` if they are one";
  throw new UserError(`The pin "${pin.match}" is ambiguous: it matches lines ${lines} of "${file}". ${advice}.`);
}
function readPinned(pins, files, upstream = { name: "", releases: [] }) {
  const [first, ...others] = pins;
  const minors = new Minors(upstream);
  const held = first ? locate(first, files).flatMap((place) => heldBy(first, place, minors)) : [];
  const [pinned, other] = first?.list ? held.sort(compareVersions).slice(-1) : new Set(held);
  if (!first || !pinned) {
    const needed = "{version}, {minor} or {minorNumber}";
    throw new UserError(`The first pin tells the current version, so "${first?.match}" needs ${needed}.`);
  }
  if (other)
    throw new UserError(`"${first.file}" pins both ${pinned} and ${other}. Make them agree, or narrow \`match\`.`);
  refuseForeignPin(first, pinned, upstream);
  for (const pin of others) if (!pin.suggest) locate(pin, files);
  return pinned;
}
function refuseForeignPin(pin, pinned, { name, releases, major }) {
  const newest = releases.at(-1)?.version;
  const majors = newest ? releases.map(({ version }) => majorOf(version)) : [major ?? majorOf(pinned)];
  if (majors.includes(majorOf(pinned))) return;
  const problem = `The first pin reads "${pinned}", which is no ${name} version${newest ? `: the newest is ${newest}` : ""}`;
  throw new UserError(`${problem}. ${formThatFits(pin, majorOf(pinned))}`);
}
function heldBy(pin, place, minors) {
  const matches = pin.list ? listsIn(pin, place, minors.majorFor()).map(newestOf) : place.matches;
  return matches.flatMap((match) => versionIn(match, minors.majorFor(slotText(match, "minorNumber"))) ?? []);
}
function pinnedFiles(pins, files) {
  return [...new Set(pins.flatMap((pin) => pin.suggest ? [] : locate(pin, files).map(({ file }) => file)))];
}
function readOwn(pins, files) {
  const pin = ownPinOf(pins);
  const match = pin && locate(pin, files)[0]?.matches[0];
  return match && slotText(match, "own");
}
function refuseOtherMajor(pin, place, match, name, expected) {
  const major = majorIn(match);
  if (major === void 0 || expected.some((version) => majorOf(version) === major)) return;
  const where = `on line ${lineAt(place.text, match.start)} of "${place.file}"`;
  const problem = `The pin "${pin.match}" reads ${versionIn(match, major) ?? major} ${where}`;
  throw new UserError(`${problem}, but the model is at ${name} ${expected[0]}. ${formThatFits(pin, major)}`);
}
function formThatFits(pin, major) {
  const form = pin.match.replaceAll("{version}", `${major}.{minorNumber}.{patch}`).replaceAll("{minor}", `${major}.{minorNumber}`).replaceAll("{major}", major);
  return `If it follows under a major of its own, write "${form}". For the repository's own version, use {own}. Otherwise narrow its \`match\`.`;
}

// src/editors/pins/checks.ts
import path4 from "node:path";

// node_modules/smol-toml/dist/error.js
function getLineColFromPtr(string2, ptr) {
  let lines = string2.slice(0, ptr).split(/\r?\n/);
  return [lines.length, lines.pop().length + 1];
}
function makeCodeBlock(string2, line, column) {
  let lines = string2.split(/\r?\n/);
  let codeblock = "";
  let numberLen = (Math.log10(line + 1) | 0) + 1;
  for (let i = line - 1; i <= line + 1; i++) {
    let l = lines[i - 1];
    if (!l)
      continue;
    codeblock += i.toString().padEnd(numberLen, " ");
    codeblock += ":  ";
    codeblock += l;
    codeblock += "\n";
    if (i === line) {
      codeblock += " ".repeat(numberLen + column + 2);
      codeblock += "^\n";
    }
  }
  return codeblock;
}
var TomlError = class _TomlError extends Error {
  line;
  column;
  codeblock;
  constructor(message, options) {
    const [line, column] = getLineColFromPtr(options.toml, options.ptr);
    const codeblock = makeCodeBlock(options.toml, line, column);
    super(`Invalid TOML document: ${message}

${codeblock}`, options);
    this.line = line;
    this.column = column;
    this.codeblock = codeblock;
  }
  /** @internal */
  static x(message, ctx, ptr) {
    throw new _TomlError(message, { toml: ctx.s, ptr: ptr ?? ctx.p });
  }
};

// node_modules/smol-toml/dist/primitive.js
function parseString(ctx) {
  let startPtr = ctx.p;
  let c = ctx.s.charCodeAt(ctx.p++);
  let first = c;
  let isLiteral = c === 39;
  let isMultiline = c === ctx.s.charCodeAt(ctx.p) && c === ctx.s.charCodeAt(ctx.p + 1);
  if (isMultiline) {
    if ((c = ctx.s.charCodeAt(ctx.p += 2)) === 10)
      ctx.p++;
    else if (c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10)
      ctx.p += 2;
  }
  let parsed = "";
  let sliceStart = ctx.p;
  let state = 0;
  for (; ctx.p < ctx.s.length; ctx.p++) {
    c = ctx.s.charCodeAt(ctx.p);
    if (isMultiline && (c === 10 || c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10)) {
      state = state && 3;
    } else if (c < 32 && c !== 9 || c === 127) {
      TomlError.x("control characters are not allowed in strings", ctx);
    } else if ((!state || state === 3) && c === first && (!isMultiline || ctx.s.charCodeAt(ctx.p + 1) === first && ctx.s.charCodeAt(ctx.p + 2) === first)) {
      if (isMultiline) {
        if (ctx.s.charCodeAt(ctx.p + 3) === first)
          ctx.p++;
        if (ctx.s.charCodeAt(ctx.p + 3) === first)
          ctx.p++;
      }
      if (!state) {
        let s = ctx.s.slice(sliceStart, ctx.p);
        parsed = parsed ? parsed + s : s;
      }
      ctx.p += isMultiline ? 3 : 1;
      return parsed;
    } else if (!state) {
      if (!isLiteral && c === 92) {
        parsed += ctx.s.slice(sliceStart, sliceStart = ctx.p);
        state = 1;
      }
    } else if (state === 1) {
      if (c === 120 || c === 117 || c === 85) {
        let errPtr = ctx.p++ - 1;
        let value = 0;
        let len = c === 120 ? 2 : c === 117 ? 4 : 8;
        for (let j = 0; j < len; j++, ctx.p++) {
          let hex = ctx.s.charCodeAt(ctx.p);
          let digit = (
            /* 0-9 */
            hex >= 48 && hex <= 57 ? hex - 48 : (
              /* A-F */
              hex >= 65 && hex <= 70 ? hex - 65 + 10 : (
                /* a-f */
                hex >= 97 && hex <= 102 ? hex - 97 + 10 : -1
              )
            )
          );
          if (digit < 0)
            TomlError.x("invalid non-hex character in unicode escape", ctx);
          value = value << 4 | digit;
        }
        if (value < 0 || value > 1114111 || value >= 55296 && value <= 57343) {
          TomlError.x("invalid unicode escape", ctx, errPtr);
        }
        parsed += String.fromCodePoint(value);
        sliceStart = ctx.p--;
        state = 0;
      } else if (isMultiline && (c === 32 || c === 9)) {
        state = 2;
      } else {
        if (c === 98)
          parsed += "\b";
        else if (c === 116)
          parsed += "	";
        else if (c === 110)
          parsed += "\n";
        else if (c === 102)
          parsed += "\f";
        else if (c === 114)
          parsed += "\r";
        else if (c === 101)
          parsed += "\x1B";
        else if (c === 34)
          parsed += '"';
        else if (c === 92)
          parsed += "\\";
        else
          TomlError.x("unrecognised escape sequence", ctx);
        sliceStart = ctx.p + 1;
        state = 0;
      }
    } else if (c !== 32 && c !== 9) {
      if (state === 2)
        TomlError.x("invalid escape: only line-ending whitespace may be escaped", ctx, sliceStart);
      state = !isLiteral && c === 92 ? 1 : 0;
      sliceStart = ctx.p;
    }
  }
  TomlError.x("unfinished string", ctx, startPtr);
}

// node_modules/smol-toml/dist/date.js
var DATE_TIME_RE = /^(\d{4}-\d{2}-\d{2})?[Tt ]?(?:(\d{2}):\d{2}(?::\d{2}(?:\.\d+)?)?)?(Z|z|[-+]\d{2}:\d{2})?$/i;
var TomlDate = class _TomlDate extends Date {
  #hasDate = false;
  #hasTime = false;
  #offset = null;
  constructor(date, fasttype, unsafeDelim) {
    let hasDate = true;
    let hasTime = true;
    let offset = "Z";
    let c;
    if (typeof date === "string") {
      if (fasttype)
        prep: {
          if (fasttype < 3) {
            if (+date.slice(11, 13) > 23) {
              date = "";
              break prep;
            }
            if (fasttype === 2) {
              offset = null;
              date += "Z";
            } else if ((c = date.charCodeAt(date.length - 1)) !== 90 && c !== 122) {
              offset = date.slice(date.length - 6);
            }
            if (unsafeDelim)
              date = date.slice(0, 10) + "T" + date.slice(11);
          } else if (fasttype === 4) {
            date = +date.slice(0, 2) > 23 ? "" : `0000-01-01T${date}Z`;
          }
          hasDate = fasttype !== 4;
          hasTime = fasttype !== 3;
        }
      else {
        let match = date.match(DATE_TIME_RE);
        if (match) {
          if (!match[1]) {
            hasDate = false;
            date = `0000-01-01T${date}`;
          }
          hasTime = !!match[2];
          hasTime && date[10] === " " && (date = date.replace(" ", "T"));
          if (match[2] && +match[2] > 23) {
            date = "";
          } else {
            offset = match[3] || null;
            if (!offset && hasTime)
              date += "Z";
          }
        } else {
          date = "";
        }
      }
    }
    super(date);
    if (!isNaN(this.getTime())) {
      this.#hasDate = hasDate;
      this.#hasTime = hasTime;
      this.#offset = offset;
    }
  }
  isDateTime() {
    return this.#hasDate && this.#hasTime;
  }
  isLocal() {
    return !this.#hasDate || !this.#hasTime || !this.#offset;
  }
  isDate() {
    return this.#hasDate && !this.#hasTime;
  }
  isTime() {
    return this.#hasTime && !this.#hasDate;
  }
  isValid() {
    return this.#hasDate || this.#hasTime;
  }
  toISOString() {
    let iso = super.toISOString();
    if (this.isDate())
      return iso.slice(0, 10);
    if (this.isTime())
      return iso.slice(11, 23);
    if (this.#offset === null)
      return iso.slice(0, -1);
    if (this.#offset === "Z" || this.#offset === "z")
      return iso;
    let offset = +this.#offset.slice(1, 3) * 60 + +this.#offset.slice(4, 6);
    offset = this.#offset[0] === "-" ? offset : -offset;
    let offsetDate = new Date(this.getTime() - offset * 6e4);
    return offsetDate.toISOString().slice(0, -1) + this.#offset;
  }
  static wrapAsOffsetDateTime(jsDate, offset = "Z") {
    let date = new _TomlDate(jsDate);
    date.#offset = offset;
    return date;
  }
  static wrapAsLocalDateTime(jsDate) {
    let date = new _TomlDate(jsDate);
    date.#offset = null;
    return date;
  }
  static wrapAsLocalDate(jsDate) {
    let date = new _TomlDate(jsDate);
    date.#hasTime = false;
    date.#offset = null;
    return date;
  }
  static wrapAsLocalTime(jsDate) {
    let date = new _TomlDate(jsDate);
    date.#hasDate = false;
    date.#offset = null;
    return date;
  }
};

// node_modules/smol-toml/dist/extract.js
function isDigit(char, base = 10) {
  return base === 16 ? char > 47 && char < 58 || char > 64 && char < 71 || char > 96 && char < 103 : char > 47 && char < 48 + base;
}
function isEndOfValue(char, delim) {
  return char === 32 || char === 9 || char === 10 || char === 13 || // Structure end or next value delimiter
  delim && (char === delim || char === 44) || // Comment
  char === 35;
}
function extractValue(ctx, end) {
  let errPtr = ctx.p;
  let c = ctx.s.charCodeAt(ctx.p);
  if (c === 91 || c === 123) {
    ctx.d-- || TomlError.x("document contains excessively nested structures. aborting.", ctx);
    let value = c === 91 ? parseArray(ctx) : parseInlineTable(ctx);
    ctx.d++;
    return value;
  }
  if (c === 34 || c === 39) {
    return parseString(ctx);
  }
  if (c === 116) {
    if (ctx.s.charCodeAt(++ctx.p) !== 114 || ctx.s.charCodeAt(++ctx.p) !== 117 || ctx.s.charCodeAt(++ctx.p) !== 101)
      TomlError.x("invalid value", ctx, errPtr);
    return ctx.p++, true;
  }
  if (c === 102) {
    if (ctx.s.charCodeAt(++ctx.p) !== 97 || ctx.s.charCodeAt(++ctx.p) !== 108 || ctx.s.charCodeAt(++ctx.p) !== 115 || ctx.s.charCodeAt(++ctx.p) !== 101)
      TomlError.x("invalid value", ctx, errPtr);
    return ctx.p++, false;
  }
  if (c === 43 || c === 45) {
    return parseNumber(ctx, ctx.p, ctx.s.charCodeAt(++ctx.p), 44 - c, end);
  }
  if (ctx.s.charCodeAt(ctx.p + 4) === 45 && ctx.s.charCodeAt(ctx.p + 7) === 45) {
    return parseDate(ctx, c, end);
  }
  if (ctx.s.charCodeAt(ctx.p + 2) === 58) {
    return parseTime(ctx, c, end);
  }
  return parseNumber(ctx, ctx.p, c, 0, end);
}
function parseNumber(ctx, startPtr, startChr, sign, endChr) {
  let c = startChr;
  let state = 0;
  let hasUnderscores = false;
  if (c === 105) {
    if (ctx.s.charCodeAt(++ctx.p) !== 110 || ctx.s.charCodeAt(++ctx.p) !== 102)
      TomlError.x("invalid value", ctx, startPtr);
    return ctx.p++, (sign || 1) / 0;
  }
  if (c === 110) {
    if (ctx.s.charCodeAt(++ctx.p) !== 97 || ctx.s.charCodeAt(++ctx.p) !== 110)
      TomlError.x("invalid value", ctx, startPtr);
    return ctx.p++, NaN;
  }
  if (c === 48) {
    if (++ctx.p >= ctx.s.length || isEndOfValue(c = ctx.s.charCodeAt(ctx.p), endChr))
      return ctx.bi === true ? 0n : 0;
    if (!sign) {
      if (c === 120)
        return parseIntegerBaseN(ctx, startPtr, 16, endChr);
      else if (c === 98)
        return parseIntegerBaseN(ctx, startPtr, 2, endChr);
      else if (c === 111)
        return parseIntegerBaseN(ctx, startPtr, 8, endChr);
    }
    if (c === 46)
      state = 2;
    else if (c === 101 || c === 69)
      state = 4;
    else
      TomlError.x("illegal leading zero", ctx, startPtr);
  } else if (!isDigit(c))
    TomlError.x("invalid value", ctx, startPtr);
  while (++ctx.p < ctx.s.length && (c = ctx.s.charCodeAt(ctx.p), !isEndOfValue(c, endChr))) {
    if (!state)
      state = 1;
    if (c === 95) {
      if (!(state & 1))
        TomlError.x("illegal underscore", ctx);
      state += 11;
      hasUnderscores = true;
    } else if (state === 1 && c === 46)
      state = 2;
    else if ((state === 1 || state === 3) && (c === 101 || c === 69))
      state = 4;
    else if (state === 4 && (c === 43 || c === 45)) {
      state = 6;
    } else if (!isDigit(c))
      TomlError.x(`illegal character in numeric literal`, ctx);
    else if (state > 9)
      state -= 11;
    else if (!(state & 1))
      state++;
  }
  if (!state) {
    let val = (startChr - 48) * (sign || 1);
    return ctx.bi === true ? BigInt(val) : val;
  }
  if (!(state & 1))
    TomlError.x("unfinished numeric value", ctx, startPtr);
  let str = ctx.s.slice(startPtr, ctx.p);
  if (hasUnderscores)
    str = str.replaceAll("_", "");
  return state > 1 ? parseFloat(str) : parseInteger(ctx, str, 10, startPtr);
}
function parseIntegerBaseN(ctx, startPtr, base, endChr) {
  let c, underscore = 1;
  while (++ctx.p < ctx.s.length && (c = ctx.s.charCodeAt(ctx.p), !isEndOfValue(c, endChr))) {
    if (c === 95) {
      if (underscore & 1)
        TomlError.x("illegal underscore", ctx);
      underscore = 3;
    } else if (!isDigit(c, base))
      TomlError.x(`illegal character in numeric literal`, ctx);
    else if (underscore & 1)
      underscore--;
  }
  if (underscore & 1)
    TomlError.x("unfinished numeric value", ctx);
  let str = ctx.s.slice(startPtr + 2, ctx.p);
  if (underscore)
    str = str.replaceAll("_", "");
  return parseInteger(ctx, str, base, startPtr);
}
function parseInteger(ctx, str, base, startPtr) {
  if (ctx.bi !== true)
    int: {
      let val = parseInt(str, base);
      if (!Number.isSafeInteger(val)) {
        if (ctx.bi)
          break int;
        TomlError.x("integer value cannot be represented losslessly", ctx, startPtr);
      }
      return val;
    }
  return base === 10 ? BigInt(str) : BigInt((base === 2 ? "0b" : base === 8 ? "0o" : "0x") + str);
}
function parseDate(ctx, c, endChr) {
  let startPtr = ctx.p++, unsafeSeparator;
  if (!isDigit(c) || !isDigit(ctx.s.charCodeAt(ctx.p++)) || !isDigit(ctx.s.charCodeAt(ctx.p++)) || !isDigit(ctx.s.charCodeAt(ctx.p++))) {
    return parseNumber(ctx, ctx.p = startPtr, c, 0, endChr);
  }
  ctx.p += 5;
  if (!isDigit(ctx.s.charCodeAt(ctx.p++)))
    TomlError.x("invalid date-time: date part is malformed", ctx, startPtr);
  if (ctx.p >= ctx.s.length || ((c = ctx.s.charCodeAt(ctx.p)) !== 32 || (unsafeSeparator = true, !isDigit(ctx.s.charCodeAt(ctx.p + 1)))) && c !== 84 && c !== 116) {
    let t2 = ctx.s.slice(startPtr, ctx.p);
    return readDate(ctx, t2, 3, false, startPtr);
  }
  if (ctx.s.charCodeAt(ctx.p += 3) !== 58)
    TomlError.x("invalid date-time: time part is malformed", ctx, startPtr);
  if (ctx.s.charCodeAt(ctx.p += 3) === 58)
    ctx.p += 3;
  if (ctx.s.charCodeAt(ctx.p) === 46)
    while (isDigit(ctx.s.charCodeAt(++ctx.p)))
      ;
  if (c = ctx.s.charCodeAt(ctx.p)) {
    if (c === 90 || c === 122) {
      let t2 = ctx.s.slice(startPtr, ++ctx.p);
      return readDate(ctx, t2, 1, unsafeSeparator, startPtr, "[+00:00]");
    }
    if (c === 43 || c === 45) {
      let t2 = ctx.s.slice(startPtr, ctx.p += 6);
      return readDate(ctx, t2, 1, unsafeSeparator, startPtr, !ctx.ld && "[" + ctx.s.slice(ctx.p - 6, ctx.p) + "]");
    }
  }
  let t = ctx.s.slice(startPtr, ctx.p);
  return readDate(ctx, t, 2, unsafeSeparator, startPtr);
}
function parseTime(ctx, c, endChr) {
  let start = ctx.p;
  if (!isDigit(c) || !isDigit(ctx.s.charCodeAt(++ctx.p))) {
    return parseNumber(ctx, --ctx.p, c, 0, endChr);
  }
  if (ctx.s.charCodeAt(ctx.p += 4) === 58)
    ctx.p += 3;
  if (ctx.s.charCodeAt(ctx.p) === 46)
    while (isDigit(ctx.s.charCodeAt(++ctx.p)))
      ;
  let t = ctx.s.slice(start, ctx.p);
  return readDate(ctx, t, 4, false, start);
}
function readDate(ctx, str, type, unsafeDelim, errPtr, temporalSuffix) {
  if (ctx.ld) {
    let date = new TomlDate(str, type, unsafeDelim);
    if (!date.isValid())
      TomlError.x("invalid date", ctx, errPtr);
    return date;
  }
  try {
    if (temporalSuffix)
      str += temporalSuffix;
    switch (type) {
      case 1:
        return Temporal.ZonedDateTime.from(str);
      case 2:
        return Temporal.PlainDateTime.from(str);
      case 3:
        return Temporal.PlainDate.from(str);
      case 4:
        return Temporal.PlainTime.from(str);
    }
  } catch (e) {
    TomlError.x(e instanceof Error ? e.message : "" + e, ctx, errPtr);
  }
}

// node_modules/smol-toml/dist/util.js
function skipComment(ctx) {
  for (; ctx.p < ctx.s.length; ctx.p++) {
    let c = ctx.s.charCodeAt(ctx.p);
    if (c === 10)
      break;
    if (c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10) {
      ctx.p++;
      break;
    }
    if (c < 32 && c !== 9 || c === 127) {
      TomlError.x("control characters are not allowed in comments", ctx);
    }
  }
}
function skipVoid(ctx, banNewLines, banComments) {
  let c;
  while (ctx.p < ctx.s.length) {
    while (ctx.p < ctx.s.length && ((c = ctx.s.charCodeAt(ctx.p)) === 32 || c === 9 || !banNewLines && (c === 10 || c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10)))
      ctx.p++;
    if (banComments || c !== 35)
      break;
    skipComment(ctx);
  }
}

// node_modules/smol-toml/dist/struct.js
function parseKey(ctx, end = 61) {
  let startPtr;
  let state = 0;
  let parsed = [];
  let sliceStart;
  let c = ctx.s.charCodeAt(startPtr = ctx.p);
  do {
    if (c === end) {
      if (!state)
        TomlError.x("unexpected end of key", ctx);
      if (state === 1)
        parsed.push(ctx.s.slice(sliceStart, ctx.p));
      return ctx.p++, parsed;
    } else if (c === 46) {
      if (!state)
        TomlError.x("illegal empty bare key", ctx);
      if (state === 1)
        parsed.push(ctx.s.slice(sliceStart, ctx.p));
      state = 0;
    } else if (!state && (c === 34 || c === 39)) {
      if (c === ctx.s.charCodeAt(ctx.p + 1) && c === ctx.s.charCodeAt(ctx.p + 2))
        TomlError.x("illegal quoted key: multiline strings are not allowed", ctx);
      parsed.push(parseString(ctx));
      state = 2;
      ctx.p--;
    } else if (c === 32 || c === 9) {
      if (state === 1) {
        parsed.push(ctx.s.slice(sliceStart, ctx.p));
        state = 2;
      }
    } else if (state === 2 || c < 48 && c !== 45 || c > 57 && c < 65 || c > 90 && c < 97 && c !== 95 || c > 122) {
      TomlError.x("illegal character in key", ctx);
    } else if (!state) {
      state = 1;
      sliceStart = ctx.p;
    }
  } while (c = ctx.s.charCodeAt(++ctx.p));
  TomlError.x("incomplete key-value: cannot find end of key", ctx, startPtr);
}
function parseInlineTable(ctx) {
  let startPtr = ctx.p++;
  let res = /* @__PURE__ */ Object.create(null);
  let seen = /* @__PURE__ */ new Set();
  let c;
  while (ctx.p < ctx.s.length) {
    skipVoid(ctx);
    if ((c = ctx.s.charCodeAt(ctx.p)) === 125) {
      ctx.p++;
      return res;
    }
    let k;
    let t = res;
    let hasOwn = false;
    let errPtr = ctx.p;
    let key = parseKey(ctx);
    for (let i = 0; i < key.length; i++) {
      if (i)
        t = hasOwn ? t[k] : t[k] = /* @__PURE__ */ Object.create(null);
      k = key[i];
      if ((hasOwn = Object.hasOwn(t, k)) && (typeof t[k] !== "object" || seen.has(t[k]))) {
        TomlError.x("trying to redefine an already defined value", ctx, errPtr);
      }
      let unsafe = k === "__proto__";
      if (ctx.uk && (unsafe || k === "constructor")) {
        t = ctx.uk !== 1 && TomlError.x("document contains an unsafe property", ctx, errPtr);
        break;
      }
      if (!hasOwn && unsafe) {
        Object.defineProperty(t, k, { enumerable: true, configurable: true, writable: true });
      }
    }
    if (hasOwn) {
      TomlError.x("trying to redefine an already defined value", ctx, errPtr);
    }
    skipVoid(ctx, true, true);
    let value = extractValue(
      ctx,
      125
      /* } */
    );
    if (t && typeof (t[k] = value) === "object")
      seen.add(value);
    skipVoid(ctx);
    if ((c = ctx.s.charCodeAt(ctx.p++)) === 125) {
      return res;
    }
    if (c !== 44)
      TomlError.x("expected comma or end of structure", ctx, ctx.p - 1);
  }
  TomlError.x("unfinished table", ctx, startPtr);
}
function parseArray(ctx) {
  let startPtr = ctx.p++;
  let res = [];
  let c;
  while (ctx.p < ctx.s.length) {
    skipVoid(ctx);
    if ((c = ctx.s.charCodeAt(ctx.p)) === 93) {
      ctx.p++;
      return res;
    }
    res.push(extractValue(
      ctx,
      93
      /* ] */
    ));
    skipVoid(ctx);
    if ((c = ctx.s.charCodeAt(ctx.p++)) === 93) {
      return res;
    }
    if (c !== 44)
      TomlError.x("expected comma or end of structure", ctx, ctx.p - 1);
  }
  TomlError.x("unfinished array", ctx, startPtr);
}

// node_modules/smol-toml/dist/parse.js
function peekTable(ctx, key, table, meta, type) {
  let t = table;
  let m = meta;
  let k;
  let hasOwn = false;
  let state;
  for (let i = 0; i < key.length; i++) {
    if (i) {
      t = hasOwn ? t[k] : t[k] = /* @__PURE__ */ Object.create(null);
      m = (state = m[k]).c;
      if (type === 0 && (state.t === 1 || state.t === 2)) {
        return null;
      }
      if (state.t === 2) {
        let l = t.length - 1;
        t = t[l];
        m = m[l].c;
      }
    }
    k = key[i];
    if ((hasOwn = Object.hasOwn(t, k)) && m[k]?.t === 0 && m[k]?.d) {
      return null;
    }
    if (!hasOwn) {
      let unsafe = k === "__proto__";
      if (ctx.uk && (unsafe || k === "constructor"))
        return false;
      if (unsafe) {
        Object.defineProperty(t, k, { enumerable: true, configurable: true, writable: true });
        Object.defineProperty(m, k, { enumerable: true, configurable: true, writable: true });
      }
      m[k] = {
        t: i < key.length - 1 && type === 2 ? 3 : type,
        d: false,
        i: 0,
        c: /* @__PURE__ */ Object.create(null)
      };
    }
  }
  state = m[k];
  if (state.t !== type && !(type === 1 && state.t === 3)) {
    return null;
  }
  if (type === 2) {
    if (!state.d) {
      state.d = true;
      t[k] = [];
    }
    t[k].push(t = /* @__PURE__ */ Object.create(null));
    state.c[state.i++] = state = { t: 1, d: false, i: 0, c: /* @__PURE__ */ Object.create(null) };
  }
  if (state.d) {
    return null;
  }
  state.d = true;
  if (type === 1) {
    t = hasOwn ? t[k] : t[k] = /* @__PURE__ */ Object.create(null);
  } else if (type === 0 && hasOwn) {
    return null;
  }
  return [k, t, state.c];
}
function validateTablePeek(ctx, peek, ptr) {
  if (peek === null || ctx.uk === 2)
    TomlError.x(peek === null ? "trying to redefine an already defined table or value" : "document contains an unsafe property", ctx, ptr);
}
function parse(toml, options = {}) {
  let ctx = {
    s: toml,
    p: 0,
    d: options.maxDepth ?? 1e3,
    bi: options.integersAsBigInt ?? false,
    ld: options.useLegacyDate ?? true,
    uk: options.unsafeKeyBehaviour === "throw" ? 2 : options.unsafeKeyBehaviour === "drop" ? 1 : 0
  };
  let res = /* @__PURE__ */ Object.create(null);
  let meta = /* @__PURE__ */ Object.create(null);
  let tmp;
  let skipping = false;
  let tbl = res;
  let m = meta;
  if (toml.charCodeAt(0) === 65279)
    ctx.p++;
  skipVoid(ctx);
  while (ctx.p < toml.length) {
    if (toml.charCodeAt(ctx.p) === 91) {
      let isTableArray = toml.charCodeAt(++ctx.p) === 91;
      tmp = ctx.p += +isTableArray;
      skipping = false;
      let k = parseKey(
        ctx,
        93
        /* ] */
      );
      if (isTableArray) {
        if (toml.charCodeAt(ctx.p) !== 93) {
          TomlError.x("expected end of table array declaration", ctx);
        }
        ctx.p++;
      }
      let p = peekTable(
        ctx,
        k,
        res,
        meta,
        isTableArray ? 2 : 1
        /* Type.EXPLICIT */
      );
      if (!p) {
        validateTablePeek(ctx, p, tmp);
        skipping = true;
      } else {
        m = p[2];
        tbl = p[1];
      }
    } else {
      tmp = ctx.p;
      let k = parseKey(ctx);
      let p = peekTable(
        ctx,
        k,
        tbl,
        m,
        0
        /* Type.DOTTED */
      );
      if (!p && !skipping)
        validateTablePeek(ctx, p, tmp);
      skipVoid(ctx, true, true);
      let v = extractValue(ctx, void 0);
      if (p && !skipping)
        p[1][p[0]] = v;
    }
    skipVoid(ctx, true);
    if (ctx.p < toml.length && (tmp = toml.charCodeAt(ctx.p)) !== 10 && (tmp !== 13 || toml.charCodeAt(ctx.p + 1) !== 10)) {
      TomlError.x("each key-value declaration must be followed by an end-of-line", ctx);
    }
    skipVoid(ctx);
  }
  return res;
}

// node_modules/smol-toml/dist/stringify.js
var HAS_WELLFORMED = !!"".isWellFormed;

// src/editors/pins/checks.ts
var import_yaml3 = __toESM(require_dist(), 1);
var PARSERS = {
  ".json": [JSON.parse, parseYaml],
  ".toml": [parse],
  ".yaml": [parseYaml],
  ".yml": [parseYaml]
};
var DIGEST = /(?<![a-z\d])[a-f\d]{32,}(?![a-z\d])|\b(?:sha\d+-|h1:)[\w+/]{40}/i;
var DIGEST_LABEL = /sha-?\d|sha\b|md5|sum|digest|hash|integrity/i;
var A_VERSION = /\d\.\d/;
var NEARBY = [1, -1, 2, -2];
function staleDigests({ file, text: after, matches }, before) {
  const unchanged = new Set(before.split(/\r?\n/));
  const lines = after.split(/\r?\n/);
  const moved = matches.flatMap(({ slots }) => slots.filter(({ name }) => name !== "own")).map(({ start }) => lineAt(after, start) - 1).filter((index) => !unchanged.has(lines[index] ?? ""));
  const isChecksum = (line = "") => DIGEST.test(line) && DIGEST_LABEL.test(line) && !A_VERSION.test(line);
  const digests = moved.flatMap(
    (index) => DIGEST.test(lines[index] ?? "") ? index : NEARBY.map((distance) => index + distance).find((near) => isChecksum(lines[near])) ?? []
  );
  const text = "Update the digest or checksum: the version beside it has moved, and it still names the old one.";
  return [...new Set(digests)].map((index) => ({ text, file, line: index + 1 }));
}
function staleCopies(pin, place, before, major) {
  const { file, text } = place;
  const listed = listsIn(pin, { file, text: before, matches: findMatches(pin.match, before) }, major).flat();
  const { minor: model } = newestOf(listed);
  const spelled = new RegExp(String.raw`(?<![\d.])${model.replace(".", "[._-]")}(?!\d)`, "g");
  return listsIn(pin, place, major).flatMap(
    (entries) => entries.filter(({ minor }) => isNewer(minor, model)).flatMap((entry) => {
      const { start, end } = linesOf({ text, entries }, entry) ?? entry;
      const offsets = [...text.slice(start, end).matchAll(spelled)].map(({ index }) => start + index);
      const stale = offsets.find((offset) => !entry.slots.some((slot) => slot.start === offset));
      const finding = `Check the new entry for ${entry.minor}: it is a copy, and still names ${model}.`;
      return stale === void 0 ? [] : { text: finding, file, line: lineAt(text, stale) };
    })
  );
}
function refuseBrokenSyntax(pin, file, before, after) {
  if (before === after) return;
  for (const parse2 of PARSERS[path4.extname(file).toLowerCase()] ?? []) {
    const problem = problemIn(after, parse2);
    if (!problem || problemIn(before, parse2)) continue;
    const advice = "Make it match whole entries and nothing else; it may span lines, with {*} for what varies";
    throw new UserError(`As a list, the pin "${pin.match}" would break "${file}": ${problem}. ${advice}.`);
  }
}
function problemIn(text, parse2) {
  try {
    parse2(new TextDecoder().decode(asBytes(text)));
    return void 0;
  } catch (error) {
    return messageOf(error).split(/:?\n/, 1).join();
  }
}
function parseYaml(text) {
  const [error] = (0, import_yaml3.parseAllDocuments)(text).flatMap(({ errors }) => errors);
  if (error) throw error;
}

// src/editors/pins/list.ts
function runOf(entries, minors) {
  const listed = [...new Set(entries.map(({ minor }) => minor))].sort(compareVersions).reverse();
  const gap = listed.findIndex((minor, index) => minors.between(minor, listed[index - 1] ?? minor).length > 1);
  return gap < 0 ? listed : listed.slice(0, gap);
}
function moveLists(pin, place, move) {
  const major = majorOf(move.from);
  const matchesIn = (text) => entriesOf(findMatches(pin.match, text), major);
  return listsIn(pin, place, major).reduceRight((text, list) => {
    const above = entriesOf(place.matches, major).findIndex(({ start }) => start === list[0]?.start);
    const below = matchesIn(text).length - above - list.length;
    return moveList(text, (edited) => matchesIn(edited).slice(above, -below || void 0), listOf(pin) ?? {}, move);
  }, place.text);
}
function moveList(original, entriesIn, settings, move) {
  let text = original;
  const missing = missingMinors(entriesIn(text), move);
  for (const minor of missing) {
    const version = minor === minorOf(move.to) ? move.to : move.minors.newestPatch(minor);
    text = addMinor(text, entriesIn, minor, { version, own: move.own });
  }
  const dropped = missing.length > 0 ? runOf(entriesIn(text), move.minors).slice(settings.keep ?? Infinity) : [];
  for (; ; ) {
    const entries = entriesIn(text);
    const entry = entries.find(({ minor }) => dropped.includes(minor));
    if (!entry) break;
    text = removeEntry({ text, entries }, entry);
  }
  for (const { entry, values } of newerPatches(entriesIn(text), settings, move).reverse())
    text = replaceSpan(text, entry, rewrite(text, entry, values));
  return text;
}
function missingMinors(entries, { from, to, minors }) {
  const newest = newestOf(entries);
  const catchesUp = isNewer(minorOf(from), newest.minor) && slotText(newest, "own") === void 0;
  return minors.between(catchesUp ? newest.minor : from, to).filter((minor) => entries.every((entry) => entry.minor !== minor)).filter((minor) => entries.some((entry) => isNewer(minor, entry.minor)));
}
function addMinor(original, entriesIn, minor, values) {
  const listed = entriesIn(original);
  const model = newestOf(listed.filter((entry) => isNewer(minor, entry.minor)));
  const others = listed.filter((entry) => entry.minor !== model.minor);
  const reference = others.length > 0 ? newestOf(others) : model;
  const ascends = reference === model || isNewer(model.minor, reference.minor) === model.start > reference.start;
  const isModel = (entry) => entry.version === model.version && slotText(entry, "own") === slotText(model, "own");
  let text = original;
  for (const index of listed.filter(isModel).keys()) {
    const entries = entriesIn(text);
    const anchor = ascends ? entries.findLast((entry) => entry.minor === model.minor || entry.minor === minor) : entries.find((entry) => entry.minor === model.minor);
    const of = entries.filter(isModel)[index];
    if (of && anchor) text = insertEntry({ text, entries }, { of, values, anchor, side: ascends ? "after" : "before" });
  }
  return text;
}
function newerPatches(entries, settings, move) {
  const { from, to, own, minors } = move;
  const run = settings.patches ? runOf(entries, minors) : [];
  const isPatch = from !== minorOf(from) && minorOf(from) === minorOf(to) && from !== to;
  return entries.flatMap((entry) => {
    const isTarget = entry.minor === minorOf(to);
    const version = isTarget ? to : minors.newestPatch(entry.minor);
    const moves = run.includes(entry.minor) || isTarget && (isPatch || isPrerelease(entry.version));
    const isOutdated = entry.version !== entry.minor && isNewer(version, entry.version);
    const isLatest = entry.version === newestOf(entries.filter(({ minor }) => minor === entry.minor)).version;
    return moves && isOutdated && isLatest ? { entry, values: { version, own: isTarget ? own : void 0 } } : [];
  });
}

// src/editors/pins/pins.ts
function movePins({ pins, ownVersion }, files, to, upstream) {
  const from = readPinned(pins, files, upstream);
  const previousOwn = readOwn(pins, files);
  const upgrade = { from, to, previousOwn, own: previousOwn, name: upstream.name, minors: new Minors(upstream) };
  const moved = moveAll(pins, files, upgrade);
  if (!previousOwn || !ownVersion || moved.edits.length === 0) return moved;
  const own = bump(previousOwn, minorOf(from) === minorOf(to) ? void 0 : ownVersion.bump);
  return moveAll(pins, files, { ...upgrade, own });
}
function bump(own, part) {
  const numbers = own.split(".").map(Number);
  const raised = Math.min(part ? ["major", "minor", "patch"].indexOf(part) : Infinity, numbers.length - 1);
  return numbers.map((number2, index) => index < raised ? number2 : index === raised ? number2 + 1 : 0).join(".");
}
function moveAll(pins, files, upgrade) {
  const edited = new Draft(files);
  const made = pins.filter((pin) => !pin.suggest);
  const jumps = made.flatMap((pin) => movePin(pin, edited, upgrade));
  const edits = edited.edits();
  const followUps = made.flatMap(
    (pin) => locate(pin, edited).flatMap((place) => {
      const before = edits.find(({ path: path5 }) => path5 === place.file)?.before;
      if (!before) return [];
      const copies = pin.list ? staleCopies(pin, place, asText(before), majorOf(upgrade.to)) : [];
      return [...staleDigests(place, asText(before)), ...copies];
    })
  );
  const suggested = new Draft(edited);
  const notes = [];
  for (const pin of pins.filter(({ suggest }) => suggest)) {
    try {
      movePin(pin, suggested, upgrade);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      notes.push({ text: `No edit could be suggested. ${error.message}` });
    }
  }
  return { edits, suggestions: suggested.edits(), own: upgrade.own, jumps, followUps, notes };
}
function movePin(pin, draft, upgrade) {
  const move = pin.behind ? heldBack(pin, upgrade) : upgrade;
  return locate(pin, draft).flatMap((place) => {
    const { file, text, matches } = place;
    const heads = pin.list ? listsIn(pin, place, majorOf(move.from)).map(newestOf) : matches;
    for (const match of heads) {
      refuseOtherMajor(pin, place, match, upgrade.name, [upgrade.from, move.from, move.to]);
      refuseUnspellableMajor(pin, match, move);
    }
    const moved = pin.list ? moveLists(pin, place, move) : moveMatches(pin, place, move);
    if (pin.list) refuseBrokenSyntax(pin, file, text, moved);
    draft.write(file, moved);
    return heads.flatMap((match) => {
      const jump = moved !== text && describeJump(pin, match, move);
      return jump ? { text: jump, file, line: lineAt(text, match.start) } : [];
    });
  });
}
function heldBack(pin, upgrade) {
  const { minors, name } = upgrade;
  const to = minors.before(upgrade.to, pin.behind);
  if (to) return { ...upgrade, from: minors.before(upgrade.from, pin.behind) ?? to, to: minors.newestPatch(to) };
  throw new UserError(`The pin "${pin.match}" is ${pin.behind} behind ${upgrade.to}, and ${name} has no such minor.`);
}
function moveMatches(pin, { text, matches }, { to, own }) {
  return matches.reduceRight((edited, match) => {
    const version = pin.behind && agrees(match, { version: minorOf(to) }) ? void 0 : to;
    return replaceSpan(edited, match, rewrite(text, match, { version, own }));
  }, text);
}
function refuseUnspellableMajor(pin, match, { from, to }) {
  if (majorOf(from) === majorOf(to) || majorIn(match) !== void 0 || !slotText(match, "minorNumber")) return;
  throw new UserError(`The pin "${pin.match}" cannot spell ${to}, which has a new major. Put {major} in it.`);
}
function describeJump(pin, match, { from, to, own, previousOwn }) {
  const held = versionIn(match, majorOf(from)) ?? match.slots[0]?.text;
  if (pin.list) {
    const lags = held && isNewer(minorOf(from), minorOf(held));
    return lags ? `Check this list: it jumped from ${held} to ${to}, though it should have been at ${from}.` : void 0;
  }
  if (!agrees(match, { own: previousOwn }) && !agrees(match, { own }))
    return `Check this pin: it jumped from ${slotText(match, "own")} to ${own}, though the repository was at ${previousOwn}.`;
  if (agrees(match, { version: from }) || agrees(match, { version: pin.behind ? minorOf(to) : to })) return void 0;
  const target = held && held === minorOf(held) ? minorOf(to) : to;
  const advice = "If it trails on purpose, give it `behind` or `list`.";
  return `Check this pin: it jumped from ${held} to ${target}, though it should have been at ${from}. ${advice}`;
}
var Draft = class {
  #base;
  #written = /* @__PURE__ */ new Map();
  constructor(base) {
    this.#base = base;
  }
  read(file) {
    return this.#written.get(file) ?? this.#base.read(file);
  }
  glob(pattern) {
    return this.#base.glob(pattern);
  }
  write(file, text) {
    this.#written.set(file, asBytes(text));
  }
  edits() {
    return [...this.#written].flatMap(([path5, content]) => {
      const before = this.#base.read(path5);
      return before && !before.equals(content) ? { path: path5, before, content } : [];
    });
  }
};

export {
  digest,
  pinSchema,
  listOf,
  PRESETS,
  fillTemplate,
  javaStepSchema,
  DEFAULT_CONFIG,
  loadModels,
  loadConfig,
  pinFilesIn,
  asText,
  asBytes,
  findMatches,
  versionIn,
  agrees,
  listsIn,
  Minors,
  locate,
  readPinned,
  pinnedFiles,
  readOwn,
  runOf,
  newerPatches,
  movePins
};
/*! Bundled license information:

smol-toml/dist/error.js:
smol-toml/dist/primitive.js:
smol-toml/dist/date.js:
smol-toml/dist/extract.js:
smol-toml/dist/util.js:
smol-toml/dist/struct.js:
smol-toml/dist/parse.js:
smol-toml/dist/stringify.js:
smol-toml/dist/index.js:
  (*!
   * Copyright (c) Squirrel Chat et al., All rights reserved.
   * SPDX-License-Identifier: BSD-3-Clause
   *
   * Redistribution and use in source and binary forms, with or without
   * modification, are permitted provided that the following conditions are met:
   *
   * 1. Redistributions of source code must retain the above copyright notice, this
   *    list of conditions and the following disclaimer.
   * 2. Redistributions in binary form must reproduce the above copyright notice,
   *    this list of conditions and the following disclaimer in the
   *    documentation and/or other materials provided with the distribution.
   * 3. Neither the name of the copyright holder nor the names of its contributors
   *    may be used to endorse or promote products derived from this software without
   *    specific prior written permission.
   *
   * THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS" AND
   * ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE IMPLIED
   * WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE ARE
   * DISCLAIMED. IN NO EVENT SHALL THE COPYRIGHT HOLDER OR CONTRIBUTORS BE LIABLE
   * FOR ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL, EXEMPLARY, OR CONSEQUENTIAL
   * DAMAGES (INCLUDING, BUT NOT LIMITED TO, PROCUREMENT OF SUBSTITUTE GOODS OR
   * SERVICES; LOSS OF USE, DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER
   * CAUSED AND ON ANY THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY,
   * OR TORT (INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE
   * OF THIS SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.
   *)
*/
