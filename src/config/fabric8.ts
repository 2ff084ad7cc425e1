import * as z from "zod";
import { asListed, repositoryPath } from "./repository-path.ts";

export const DEFAULT_MODELS = ["**/src/generated/java"];

const listedPath = repositoryPath.overwrite(asListed);

const mockTests = z.strictObject({
  sources: listedPath.describe("The folder of the package that holds the mock-server tests."),
  resources: listedPath.describe("The folder that those tests load their YAML files from."),
});

export const dslSchema = z.strictObject({
  client: listedPath.describe("The Java file of the root client interface. The rest of the DSL is found from it."),
  implementation: listedPath.describe("The Java file of the class that implements it."),
  delegates: z
    .array(listedPath)
    .default([])
    .describe("Java files of classes that implement it by passing each call on to `getClient()`."),
  models: z
    .array(listedPath)
    .min(1)
    .default(DEFAULT_MODELS)
    .describe("The source roots of the generated classes, as glob patterns."),
  beta: z
    .enum(["existing", "always", "never"])
    .default("existing")
    .describe("When a new beta resource gets an entry point. `existing`: where its version already has an interface."),
  mirrors: z
    .record(z.string(), listedPath)
    .default({})
    .describe("Hand-written classes that copy a type of the spec: its definition key, then the Java file."),
  tests: z
    .union([mockTests, z.literal(false)])
    .default(false)
    .describe("Writes a mock-server test for each new entry point."),
});

export type MockTestSettings = z.output<typeof mockTests>;
export type DslSettings = z.output<typeof dslSchema>;

export const mavenSchema = z.strictObject({
  modules: z
    .array(repositoryPath)
    .min(1)
    .describe("The folders of the Maven modules that generate the Kubernetes classes, as glob patterns."),
  plugin: z
    .string()
    .min(1)
    .default("openapi-model-generator-maven-plugin")
    .describe("The artifact ID of the generator plugin."),
  schemaProperty: z
    .string()
    .min(1)
    .default("openapi.schema.kubernetes-latest")
    .describe("The Maven property by which a module lists the newest spec among its schemas."),
});

export type MavenSettings = z.output<typeof mavenSchema>;
