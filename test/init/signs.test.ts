import { expect, it } from "vitest";
import { lacksJavaModel, ownGenerators } from "../../src/init/generator.ts";
import { namedVersionsIn } from "../../src/init/upstream/named-versions.ts";
import { KUBERNETES, profileOf } from "../../src/init/upstream/profile.ts";
import { settingFor } from "../../src/init/upstream/setting.ts";

it.each([
  ["build.sbt", 'kubernetesVersion := "1.35.4"', ["1.35.4"]],
  ["go.mod", "go 1.25.0\nk8s.io/api v0.35.1\nsigs.k8s.io/api v0.22.0\ngolang.org/x/net v0.35.0", ["1.35.1"]],
  ["ci.yml", "go:\n  - 1.25\nk8s:\n  - 1.34\n  - 1.35", ["1.34", "1.35"]],
  ["ci.yml", 'kubernetes-version: ["1.34", "1.35"]', ["1.34", "1.35"]],
  ["README.md", "| SDK | Kubernetes |\n|-|-|\n| 19.0 | 1.35 |", ["1.35"]],
  ["libs/k8s/config", "versions = [\n  '1.35',\n]", ["1.35"]],
  ["libs/istio/config", "versions = [\n  '1.27',\n]", []],
  ["latest-k8s-version.txt", "35\n", ["1.35"]],
  ["fetch.py", 'VERSION = "1.35.0"\nget(f"{HOST}/{VERSION}/api/openapi-spec/swagger.json")', ["1.35.0"]],
  ["k8s-client/Cargo.toml", 'tokio = "1.48"\nminikube = "1.37"', []],
])("reads %s, %j, as naming %j", (file, text, versions) => {
  expect(namedVersionsIn(file, text, KUBERNETES).map(({ version }) => version)).toEqual(versions);
});

it.each([
  ["gateway-api", "Makefile", "VERSION ?= 0.5.0\nGATEWAY_API_VERSION ?= v1.4.0", ["1.4.0"]],
  [
    "gateway-api",
    "go.mod",
    "sigs.k8s.io/gateway-api v1.4.0-rc.1\nsigs.k8s.io/gateway-api-inference-extension v1.0.0",
    ["1.4.0-rc.1"],
  ],
  ["gateway-api", "get.sh", "OWN=2.0.0\nREF=v1.4.0\ncurl $HOST/kubernetes-sigs/gateway-api/$REF/config", ["1.4.0"]],
  ["gateway-api", "urls", "https://github.com/example/gke-gateway-api/v1.4.0/config/crd", []],
  ["cert-manager", "build.kt", 'val defaultCertManagerVersion = "1.19.1"', ["1.19.1"]],
  ["cert-manager", "urls", "https://github.com/cert-manager/trust-manager/v0.22.1/deploy", []],
  ["knative-serving", "urls", "github.com/knative/serving/releases/download/knative-v1.15.0/a.yaml", ["1.15.0"]],
  ["keda", "charts/keda-crds/Chart.yaml", "version: 7.0.0\nappVersion: 2.18.1", ["2.18.1"]],
  ["keda", "charts/a/Chart.yaml", "version: 7.0.0\n# renovate: github=kedacore/keda\nappVersion: v2.18.1", ["2.18.1"]],
  ["keda", "packages/keda/package.json", '{\n  "version": "0.4.0"\n}', []],
  ["example/api", "Makefile", "API_VERSION = 2.0.0\nEXAMPLE_API_VERSION = 0.3.0", ["0.3.0"]],
])("finds the versions of %s in %s, %j", (upstream, file, text, versions) => {
  expect(namedVersionsIn(file, text, profileOf(upstream)).map(({ version }) => version)).toEqual(versions);
});

it.each([
  ["a/b/releases/download/v1.2.0/crds-1.2.0.yaml", "", { assets: "crds-{version}.yaml" }],
  ["a/b/raw/1.2.0/deploy/crds/one.yaml", "", { tag: "{version}", crds: "deploy/crds/one.yaml" }],
  ["a/b/$TAG/config/crd/$name.yaml", "TAG=v1.2.0", { crds: "config/crd" }],
  ["a/b/b-v$(TAG)/api/swagger.json", "TAG = 1.2.0", { tag: "b-v{version}", openapi: "api/swagger.json" }],
])("reads where a project keeps its schema from %s", (address, line, setting) => {
  const { value } = settingFor(profileOf("a/b"), [`curl https://example.com/${address}\n`], line);
  expect(value).toEqual({ repository: "a/b", ...setting });
});

it.each([
  ["config/crd/experimental", "gateway-api-experimental"],
  ["config/crd/experimental and config/crd/standard", "gateway-api"],
])("takes the channel that the files name: %s", (text, word) => {
  expect(settingFor(profileOf("Kubernetes-SIGs/gateway-api"), [text]).value).toBe(word);
});

const inRepository = (files) => [Object.keys(files), (file) => files[file]];

it.each([
  [{ Makefile: "build:\ngenerate: build\ngen := 1\n" }, ["make generate"]],
  [
    { "package.json": '{ "scripts": { "codegen": "x" }, "dependencies": { "generate": "^1.0.0" } }' },
    ["npm run codegen"],
  ],
  [
    { "scripts/update-client.sh": "", "examples/generate.sh": "", "src/generate.py": "" },
    ["bash scripts/update-client.sh"],
  ],
  [{ "api-codegen/Cargo.toml": "", "$(odd)-codegen/Cargo.toml": "" }, ["cd api-codegen && cargo run"]],
])("sees the generator in %j", (files, commands) => {
  expect(ownGenerators(...inRepository(files))).toEqual(commands);
});

it.each([
  [{ "pom.xml": "" }, true],
  [{ "pom.xml": "", "api/src/V1PodSpec.java": "" }, false],
  [{ "pom.xml": "", "core/pom.xml": "<groupId>io.fabric8</groupId>" }, false],
  [{ "samples/pom.xml": "" }, false],
])("tells whether %j lacks a Java model", (files, lacks) => {
  expect(lacksJavaModel(...inRepository(files))).toBe(lacks);
});
