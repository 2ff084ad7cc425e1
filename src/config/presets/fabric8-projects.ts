import { KNOWN_PROJECTS } from "../known-projects.ts";
import type { Settings } from "../layers.ts";
import { fabric8 } from "./fabric8.ts";

const GENERATOR = "kubernetes-model-generator/openapi/generator";
const SCHEMAS = "kubernetes-model-generator/openapi/schemas";

/** For each known project, the Go module that the generator reads, the schema that it writes, and whose tags to watch. */
const MODELS: Record<string, { module: string; schema: string; repository?: string }> = {
  "cert-manager": { module: "github.com/cert-manager/cert-manager", schema: "io.cert-manager.json" },
  "gateway-api": { module: "sigs.k8s.io/gateway-api", schema: "gateway-api.json" },
  istio: { module: "istio.io/client-go", schema: "io.istio.json", repository: "istio/client-go" },
  "knative-eventing": { module: "knative.dev/eventing", schema: "dev.knative.json" },
  "knative-serving": { module: "knative.dev/serving", schema: "dev.knative.json" },
  "tekton-pipeline": { module: "github.com/tektoncd/pipeline", schema: "dev.tekton.json" },
};

const BUMP = "bump {upstream} from {previousVersion} to {version}";

/** The settings for a model other than Kubernetes'. For a project that has no row, pin and schema must be given. */
export function fabric8Project(upstream: unknown): Settings {
  const { generate = [], format, verify, severity, changelog, pullRequest } = fabric8.config;
  // Some packages exist only once the generator has run, and without -e their absence is an error.
  const tidy = { name: "Update the Go modules", run: `go -C ${GENERATOR} mod tidy -e` };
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
      breakingEntry: "Fix #{issue}: {upstream} {version} removes:",
    },
    pullRequest: { ...pullRequest, title: `chore(deps): ${BUMP}`, patchTitle: `chore(deps): ${BUMP}` },
  };
}

/** A Go module is tagged v{version}, whatever its project calls the release. */
function knownModel(word: string): Settings {
  const [model, project] = [MODELS[word], KNOWN_PROJECTS[word]];
  if (!model || !project) return {};
  const { module, schema, repository = project.repository } = model;
  return {
    upstream: { repository, name: project.name, generated: `${SCHEMAS}/${schema}` },
    pins: [{ file: `${GENERATOR}/go.mod`, match: `${module} v{version}` }],
  };
}
