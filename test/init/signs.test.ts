import { expect, it } from "vitest";
import { lacksJavaModel, ownGenerators } from "../../src/init/generator.ts";
import { namedVersionsIn, versionText } from "../../src/init/mentions.ts";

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
  expect(namedVersionsIn(file, text).map(versionText)).toEqual(versions);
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
