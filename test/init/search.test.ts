import { expect, it } from "vitest";
import { searchPins } from "../../src/init/search.ts";
import { KUBERNETES } from "../../src/init/upstream/profile.ts";
import { readPinned } from "../../src/pins/read.ts";
import { filesOf, upgrade } from "../pins/support.ts";

const search = (files) => searchPins(new Map(Object.entries(files)), KUBERNETES);
const plainPinsIn = (file, text) => search({ [file]: text }).flatMap(({ pin, doubt }) => (doubt ? [] : pin));

it.each([
  ["pom.xml", "  <kubernetes.version>1.35.0</kubernetes.version>", "1.35.0", "1.36.2"],
  ["Makefile", "K8S_VERSION ?= v1.35.1 # the model's", "1.35.1", "1.36.2"],
  ["build.gradle.kts", 'val kubernetesApiVersion = "1.35"', "1.35", "1.36"],
  ["package.json", '{ "config": { "kubernetesVersion": "1.35.0-rc.1" } }', "1.35.0-rc.1", "1.36.2"],
  ["settings", "export KUBERNETES_BRANCH='release-1.35'", "1.35", "1.36"],
  ["fetch.sh", "curl $HOST/kubernetes/kubernetes/v1.35.0/api/openapi-spec/swagger.json", "1.35.0", "1.36.2"],
  ["generate.py", 'SPEC = "specs/kubernetes-1.35.0.json"', "1.35.0", "1.36.2"],
  ["generate.sh", "KUBE_TAG=v1.35.0\r\necho\r\nKUBE_TAG=v1.35.0", "1.35.0", "1.36.2"],
  [".kubernetes-version", "\uFEFFv1.35.0\r\n", "1.35.0", "1.36.2"],
])("finds a pin in %s that can be read and moved", (file, text, before, after) => {
  const pins = plainPinsIn(file, text);

  expect(pins).toHaveLength(1);
  expect(readPinned(pins, filesOf({ [file]: text }))).toBe(before);
  expect(upgrade(pins, { [file]: text }).texts[file]).toBe(text.replaceAll(before, after));
});

it.each([
  ["pom.xml", "<kubernetes-client.version>1.35.0</kubernetes-client.version>"],
  ["pom.xml", "<jkube.version>1.19.0</jkube.version>"],
  ["Makefile", "KUBEBUILDER_VERSION = 1.35.0"],
  ["Makefile", "KUBERNETES_VERSION = 1.35.0.4"],
  ["go.mod", "go 1.25.0\nrequire k8s.io/api v0.35.0"],
  ["settings", "KUBE_REF=1.05"],
  ["Chart.yaml", "kubeVersion: 1.2.3"],
  ["build.sh", "# Needs Kubernetes 1.30 or later."],
  ["lib.rs", "/// Works with Kubernetes >=1.30"],
  ["imports.yaml", "- k8s@1.34.0\n- k8s@1.35.0\n"],
  ["charts/app/Chart.yaml", 'kubeVersion: ">=1.25.0-0"'],
  ["charts/app/Chart.yaml", "kubeVersion: 1.25.0"],
  ["values.yaml", "kubernetesVersion: ^1.25.0"],
  ["backup.json", '"see": "https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.31/#volume"'],
  ["main.py", 'print("This was built for Kubernetes 1.31")'],
  ["Makefile", "ENVTEST_K8S_VERSION = 1.31.0"],
  [".go-version", "1.25.0\n"],
])("takes nothing in %s for a first pin: %j", (file, text) => {
  expect(plainPinsIn(file, text)).toEqual([]);
});

it("ranks a test cluster's version last, and the rest by version and then by depth", () => {
  const files = {
    e2e: "ENVTEST_K8S_VERSION=1.36.0",
    legacy: "K8S_VERSION=1.21.0",
    "hack/generate": "K8S_VERSION=1.35",
    settings: "K8S_VERSION=1.35.0",
  };
  const ranked = search(files);
  expect(ranked.map(({ pin }) => pin.file)).toEqual(["settings", "hack/generate", "legacy", "e2e"]);
});
