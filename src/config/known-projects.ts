/** What `upstream: WORD` stands for. Each row is what a configuration could say in full. */
export const KNOWN_PROJECTS: Record<string, Record<string, string>> = {
  "cert-manager": { repository: "cert-manager/cert-manager", crds: "deploy/crds" },
  "gateway-api": { repository: "kubernetes-sigs/gateway-api", name: "Gateway API", crds: "config/crd/standard" },
  "gateway-api-experimental": {
    repository: "kubernetes-sigs/gateway-api",
    name: "Gateway API experimental",
    crds: "config/crd/experimental",
  },
  istio: {
    repository: "istio/api",
    name: "Istio",
    tag: "{version}",
    crds: "kubernetes/customresourcedefinitions.gen.yaml",
  },
  "knative-eventing": {
    repository: "knative/eventing",
    name: "Knative Eventing",
    tag: "knative-v{version}",
    assets: "eventing-crds.yaml",
  },
  "knative-serving": {
    repository: "knative/serving",
    name: "Knative Serving",
    tag: "knative-v{version}",
    assets: "serving-crds.yaml",
  },
  "prometheus-operator": {
    repository: "prometheus-operator/prometheus-operator",
    crds: "example/prometheus-operator-crd",
  },
  "source-controller": {
    repository: "fluxcd/source-controller",
    name: "Flux source-controller",
    crds: "config/crd/bases",
  },
  "tekton-pipeline": { repository: "tektoncd/pipeline", name: "Tekton Pipelines", crds: "config/300-crds" },
};
