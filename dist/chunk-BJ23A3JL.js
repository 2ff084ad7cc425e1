import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);
import {
  digest
} from "./chunk-Z6RJMY5B.js";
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
} from "./chunk-PL3QAVEB.js";
import {
  isIdentifier
} from "./chunk-WBPZ3JUR.js";
import {
  require_dist
} from "./chunk-O3YVQ6GZ.js";
import {
  readText
} from "./chunk-R2JLCIGH.js";
import {
  CHANGE_TYPES,
  SEVERITIES,
  UserError,
  isObject,
  messageOf,
  minorOf
} from "./chunk-3DP2W6BD.js";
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
import path3 from "node:path";

// src/config/conflicts.ts
import path from "node:path";
var { isDeepStrictEqual } = require("node:util");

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

// src/config/conflicts.ts
function conflictsIn(config, earlier) {
  const { id, upstream, schema, generate, dsl, maven, changelog, pullRequest } = config;
  const isGenerated = upstream !== "kubernetes" && upstream.source === "generated";
  const needsPublished = "needs a schema that upstream publishes, and `upstream.generated` names one that steps write";
  const namesake = earlier.find((other) => other.id.toLowerCase() === id.toLowerCase());
  const rival = earlier.find(
    (other) => !isDeepStrictEqual(other.upstream, upstream) && overlap(other.schema.path, schema.path)
  );
  const rules = [
    [namesake, "id", `another model is called "${id}"; give each its own id`],
    [rival, "schema.path", `overlaps that of the model "${rival?.id}", and each would delete the other's files`],
    [
      lacksOwnPin(config, [changelog, pullRequest]),
      "pins",
      "the repository's own version is used, so a pin that is no list must hold {own}"
    ],
    [isGenerated && !generate[0]?.run, "generate", "must begin with a `run` step that writes `upstream.generated`"],
    [isGenerated && schema.path, "schema.path", needsPublished],
    [isGenerated && dsl, "dsl", needsPublished],
    [isGenerated && maven, "maven", needsPublished]
  ];
  return rules.filter(([isBroken]) => isBroken).map(([, key, message]) => ({ path: key.split("."), message }));
}
function overlap(a, b) {
  if (a === void 0 || b === void 0) return false;
  const [one, other] = [path.posix.join(a, "/"), path.posix.join(b, "/")];
  return one.startsWith(other) || other.startsWith(one);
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

// src/config/presets/fabric8.ts
var GENERATOR = "kubernetes-model-generator";
var WORKFLOWS = ".github/workflows";
var PACKAGE = "io/fabric8/kubernetes/client";
var API = `kubernetes-client-api/src/main/java/${PACKAGE}`;
var TEST = "mvn $MAVEN_ARGS --batch-mode test -Djacoco.skip=true";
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
    // The generator ignores `required`.
    severity: { "field-required": "info" },
    generate: [
      {
        name: "Generate the model",
        // The tests are edited only afterwards. The first flag keeps them from being compiled, and the second is the
        // one that the generator plugin's own integration tests obey.
        run: 'make generate-model MAVEN_ARGS="$MAVEN_ARGS -Dmaven.test.skip=true -DskipTests"'
      }
    ],
    format: [
      {
        name: "Update the Javadoc links",
        // Older branches lack the target.
        run: "if grep -q ^generate-javadoc-links: Makefile; then make generate-javadoc-links; fi"
      },
      { name: "Format", run: "make format" }
    ],
    verify: [
      { name: "Build", run: "make quickly" },
      {
        name: "Test the modules that changed",
        run: `if [ -n "$CHANGED_MODULES" ]; then ${TEST} -pl "$CHANGED_MODULES"; fi`
      },
      {
        name: "Run the other tests that changed",
        run: `if [ -n "$CHANGED_TESTS" ]; then ${TEST} -pl "$CHANGED_TEST_MODULES" -Dtest="$CHANGED_TESTS"; fi`
      }
    ],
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
  },
  "tekton-pipeline": { repository: "tektoncd/pipeline", name: "Tekton Pipelines", crds: "config/300-crds" }
};

// src/config/presets/fabric8-projects.ts
var GENERATOR2 = "kubernetes-model-generator/openapi/generator";
var SCHEMAS = "kubernetes-model-generator/openapi/schemas";
var MODELS = {
  "cert-manager": { module: "github.com/cert-manager/cert-manager", schema: "io.cert-manager.json" },
  "gateway-api": { module: "sigs.k8s.io/gateway-api", schema: "gateway-api.json" },
  istio: { module: "istio.io/client-go", schema: "io.istio.json", repository: "istio/client-go" },
  "knative-eventing": { module: "knative.dev/eventing", schema: "dev.knative.json" },
  "knative-serving": { module: "knative.dev/serving", schema: "dev.knative.json" },
  "tekton-pipeline": { module: "github.com/tektoncd/pipeline", schema: "dev.tekton.json" }
};
var BUMP = "bump {upstream} from {previousVersion} to {version}";
function fabric8Project(upstream) {
  const { generate = [], format, verify, severity, changelog, pullRequest } = fabric8.config;
  const tidy = { name: "Update the Go modules", run: `go -C ${GENERATOR2} mod tidy -e` };
  return {
    ...knownModel(String(upstream)),
    generate: [tidy, ...generate],
    format,
    verify,
    severity,
    changelog: {
      ...changelog,
      heading: "Dependency Upgrade",
      entry: `Fix #{issue}: ${BUMP}`,
      patchEntry: BUMP,
      breakingEntry: "Fix #{issue}: {upstream} {version} removes:"
    },
    pullRequest: { ...pullRequest, title: `chore(deps): ${BUMP}`, patchTitle: `chore(deps): ${BUMP}` }
  };
}
function knownModel(word) {
  const [model, project] = [MODELS[word], KNOWN_PROJECTS[word]];
  if (!model || !project) return {};
  const { module, schema, repository = project.repository } = model;
  return {
    upstream: { repository, name: project.name, generated: `${SCHEMAS}/${schema}` },
    pins: [{ file: `${GENERATOR2}/go.mod`, match: `${module} v{version}` }]
  };
}

// src/config/presets/kubernetes-client-organisation.ts
var OPENED_BY_A_PERSON = { create: false };
var CLA_AUTHOR = "a person who has signed the CNCF's CLA, since commits by a bot fail that check";

// src/config/presets/kubernetes-client-javascript.ts
var kubernetesClientJavascript = {
  title: "the official Kubernetes JavaScript client",
  recognisedBy: ["generate-client.sh", "package.json"],
  workflowSetup: `- uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
  with:
    node-version: "24"
`,
  requiredAuthor: CLA_AUTHOR,
  config: {
    pins: [{ file: "settings", match: 'KUBERNETES_BRANCH="v{version}"' }],
    generate: [{ name: "Generate the client", run: "npm run generate" }],
    verify: [
      // The package's own install script would point git at the repository's hooks.
      { name: "Build", run: "npm ci --ignore-scripts && npm run build" }
    ],
    pullRequest: { ...OPENED_BY_A_PERSON, signOff: true }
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
  requiredAuthor: CLA_AUTHOR,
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
    ],
    pullRequest: {
      ...OPENED_BY_A_PERSON,
      // Prow holds back a pull request that has no such block.
      footer: "```release-note\nThe client is regenerated for a new release of Kubernetes.\n```"
    }
  }
};

// src/config/presets/presets.ts
var PRESETS = {
  fabric8: { ...fabric8, forProject: fabric8Project },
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
  return error.issues.flatMap(withinUnions).map(({ path: path4, message, ...issue }) => ({
    path: path4,
    message,
    key: issue.code === "unrecognized_keys" ? issue.keys[0] : void 0
  }));
}
function describeProblems(problems, source) {
  const lines = problems.map(({ path: path4, key, message }) => {
    const line = lineOf(key === void 0 ? path4 : [...path4, key], source);
    return `${source.file}:${line}: ${path4.length > 0 ? `${dotted(path4)}: ` : ""}${message}`;
  });
  return [...new Set(lines)].join("\n");
}
function dotted(path4) {
  return path4.map((key, index) => typeof key === "number" ? `[${key}]` : `${index ? "." : ""}${String(key)}`).join("");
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
function lineOf(path4, source) {
  if (path4.length === 0) return 1;
  const parent = source.document.getIn(path4.slice(0, -1), true);
  const last = path4.at(-1);
  let node;
  if ((0, import_yaml.isMap)(parent)) node = parent.items.find(({ key }) => (0, import_yaml.isScalar)(key) && String(key.value) === last)?.key;
  if ((0, import_yaml.isSeq)(parent)) node = parent.items[Number(last)];
  return (0, import_yaml.isNode)(node) && node.range ? source.lineCounter.linePos(node.range[0]).line : lineOf(path4.slice(0, -1), source);
}

// src/config/schema.ts
import path2 from "node:path";

// src/config/template.ts
function template(...placeholders) {
  const unknownIn = (text) => [...text.matchAll(/(?<!\$)\{(\w+)\}/g)].find(([, name]) => !placeholders.includes(name ?? ""))?.[0];
  const allowed = placeholders.map((name) => `{${name}}`).join(", ");
  return string().min(1).refine((text) => !unknownIn(text), {
    error: ({ input }) => `unknown placeholder ${unknownIn(String(input))} in "${input}"; use ${allowed}`
  });
}
function fillTemplate(template2, { version, previousVersion, codeName, issue, own }) {
  const [major, minorNumber, ...patch] = version.split(".");
  const values = {
    version,
    previousVersion,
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
  entry: template("version", "previousVersion", "minor", "codeName", "issue", "own").default("Support for Kubernetes v{minor} ({codeName})").describe("The entry for a new minor."),
  patchEntry: template("version", "previousVersion", "minor", "own").default("Update the model to Kubernetes v{version}").describe("The entry for a patch release."),
  breakingHeading: string().min(1).optional().describe("The subheading that lists deleted classes and methods."),
  breakingEntry: template("version", "previousVersion", "minor", "codeName", "issue", "own").default("Kubernetes v{minor} removes:").describe("The entry that introduces that list.")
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
var pullTitle = template("version", "previousVersion", "minor", "codeName", "own").max(200);
var labels = array(string().min(1)).default([]);
var step = strictObject({
  name: string().min(1).optional().describe("What the log and the pull request call the step."),
  run: string().min(1).optional().describe("A Bash command, run in the repository's root."),
  timeoutMinutes: number().positive().max(1440).default(120).describe("When a `run` step is stopped."),
  java: javaStepSchema.optional()
}).refine(({ run, java }) => run === void 0 !== (java === void 0), 'a step needs either "run" or "java"');
function javaStepsKeepApart(steps) {
  const homes = steps.flatMap(({ java }) => java ? path2.posix.join(java.output, java.package) : []);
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
    `There is no configuration at "${path3.join(root, file)}". Write one with \`kube-model-bot init\`.`
  );
}
function loadConfig(root, file) {
  return loadModels(root, file)[0];
}
function parseConfig(text, file) {
  return parseModels(text, file)[0];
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
    if (config) {
      found.push(...conflictsIn(config, configs));
      configs.push(models && models.length > 1 ? { ...config, hasSiblings: true } : config);
    }
    const isShared = ({ path: path4, key }) => !models || comesFrom(shared, own, key ? [...path4, key] : path4);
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
  return { config: { ...config, digest: digestOf(written) }, problems: [] };
}
function applyPreset(given) {
  const preset = PRESETS[String(given.preset)];
  if ((given.upstream ?? "kubernetes") === "kubernetes") return overlay(preset?.config ?? {}, given);
  const { upstream = given.upstream, ...settings } = preset?.forProject?.(given.upstream) ?? {};
  return { ...overlay(settings, given), upstream };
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

export {
  pinSchema,
  listOf,
  ownPinOf,
  PRESETS,
  fillTemplate,
  withoutBrackets,
  javaStepSchema,
  DEFAULT_CONFIG,
  presetSchema,
  loadModels,
  loadConfig,
  parseConfig,
  parseModels
};
