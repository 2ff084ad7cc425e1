/** The settings behind each short name that `upstream` accepts. A configuration could also write them out in full. */
export const KNOWN_PROJECTS: Record<string, Record<string, string>> = {
  "argo-cd": { repository: "argoproj/argo-cd", name: "Argo CD", crds: "manifests/crds" },
  "argo-rollouts": { repository: "argoproj/argo-rollouts", name: "Argo Rollouts", crds: "manifests/crds" },
  "cert-manager": { repository: "cert-manager/cert-manager", crds: "deploy/crds" },
  "cloudnative-pg": { repository: "cloudnative-pg/cloudnative-pg", name: "CloudNativePG", crds: "config/crd/bases" },
  crossplane: { repository: "crossplane/crossplane", name: "Crossplane", crds: "cluster/crds" },
  "external-secrets": {
    repository: "external-secrets/external-secrets",
    name: "External Secrets",
    crds: "config/crds/bases",
  },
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
  keda: { repository: "kedacore/keda", name: "KEDA", crds: "config/crd/bases" },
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
  kyverno: { repository: "kyverno/kyverno", name: "Kyverno", crds: "config/crds" },
  "prometheus-operator": {
    repository: "prometheus-operator/prometheus-operator",
    crds: "example/prometheus-operator-crd",
  },
  "source-controller": {
    repository: "fluxcd/source-controller",
    name: "Flux source-controller",
    crds: "config/crd/bases",
  },
  strimzi: {
    repository: "strimzi/strimzi-kafka-operator",
    name: "Strimzi",
    tag: "{version}",
    crds: "install/cluster-operator",
  },
  "tekton-pipeline": { repository: "tektoncd/pipeline", name: "Tekton Pipelines", crds: "config/300-crds" },
  traefik: {
    repository: "traefik/traefik",
    name: "Traefik",
    crds: "docs/content/reference/dynamic-configuration/kubernetes-crd-definition-v1.yml",
  },
};
