import { isObject } from "../../syntax/json.ts";
import { KNOWN_PROJECTS } from "../known-projects.ts";
import type { Settings } from "../layers.ts";
import { fabric8 } from "./fabric8.ts";
import type { Preset } from "./preset.ts";

const GENERATOR = "kubernetes-model-generator/openapi/generator";
const GO_MOD = `${GENERATOR}/go.mod`;
const PLUGIN = "kubernetes-model-generator/openapi/maven-plugin";
const SCHEMAS = "kubernetes-model-generator/openapi/schemas";

/** For each known project: the Go module that the generator reads, the schema it writes, and whose tags to watch. */
const MODELS: Record<string, { module: string; schema: string; repository?: string }> = {
  "cert-manager": { module: "github.com/cert-manager/cert-manager", schema: "io.cert-manager.json" },
  "gateway-api": { module: "sigs.k8s.io/gateway-api", schema: "gateway-api.json" },
  istio: { module: "istio.io/client-go", schema: "io.istio.json", repository: "istio/client-go" },
  "knative-eventing": { module: "knative.dev/eventing", schema: "dev.knative.json" },
  "knative-serving": { module: "knative.dev/serving", schema: "dev.knative.json" },
  "tekton-pipeline": { module: "github.com/tektoncd/pipeline", schema: "dev.tekton.json" },
};

const BUMP = "bump {upstream} from {previousVersion} to {version}";

const GENERATE = [
  {
    // A separate step, so that its name explains the failure. `go mod tidy -e` would succeed, and drop the module.
    name: "Check that Go is new enough for this release",
    run: `if { go -C ${GENERATOR} mod graph 2>&1 || true; } | grep "requires go >="; then exit 1; fi`,
  },
  // Some packages exist only once the generator has run, and without -e their absence is an error.
  { name: "Update the Go modules", run: `go -C ${GENERATOR} mod tidy -e` },
  {
    name: "Generate the model",
    // The plugin's integration tests run and may fail, since the editor renews their .expected files from their output.
    run: 'make generate-model MAVEN_ARGS="$MAVEN_ARGS -Dmaven.test.skip=true -Dmaven.test.failure.ignore=true"',
  },
];

const TEST_PLUGIN = {
  name: "Test the generator plugin with the new schema",
  run: `mvn $MAVEN_ARGS --batch-mode verify -Djacoco.skip=true -pl ${PLUGIN}`,
};

/** The settings for an upstream other than Kubernetes. A project not in `MODELS` must configure its pin and schema. */
export function fabric8Project(upstream: unknown): Settings {
  const { format, verify = [], maven, severity, changelog, pullRequest } = fabric8.config;
  const known = knownModel(String(upstream));
  const source = known.upstream ?? upstream;
  return {
    ...known,
    // `maven` enables the editor, which would mistake a downloaded schema for Kubernetes' own.
    ...(isObject(source) && "generated" in source && { maven }),
    generate: GENERATE,
    format,
    verify: [...verify, TEST_PLUGIN],
    severity,
    changelog: {
      ...changelog,
      heading: "Dependency Upgrade",
      entry: `Fix #{issue}: ${BUMP}`,
      patchEntry: BUMP,
      breakingEntry: "Fix #{issue}: {upstream} {version} removes:",
    },
    pullRequest: { ...pullRequest, title: `chore(deps): ${BUMP}`, patchTitle: `chore(deps): ${BUMP}` },
  };
}

/** The upstream and pin for a project in `MODELS`. It keeps the default tag, since Go modules are tagged v{version}. */
function knownModel(word: string): Settings {
  const [model, project] = [MODELS[word], KNOWN_PROJECTS[word]];
  if (!model || !project) return {};
  const { module, schema, repository = project.repository } = model;
  return {
    upstream: { repository, name: project.name, generated: `${SCHEMAS}/${schema}` },
    pins: [{ file: GO_MOD, match: `${module} v{version}` }],
  };
}

export const fabric8OtherModels: Preset["otherModels"] = (read) => {
  const words = new Set(read(GO_MOD)?.split(/\s+/));
  return Object.entries(MODELS)
    .filter(([, { module }]) => words.has(module))
    .map(([upstream, { module }]) => ({ upstream, module, file: GO_MOD }));
};
