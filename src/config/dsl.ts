import * as z from "zod";
import { repositoryPath } from "./repository-path.ts";

const mockTests = z.strictObject({
  sources: repositoryPath.describe("The folder of the package that holds the mock-server tests."),
  resources: repositoryPath.describe("The folder that those tests load their YAML files from."),
});

export const dslSchema = z.strictObject({
  client: repositoryPath.describe("The Java file of the root client interface. The rest of the DSL is found from it."),
  implementation: repositoryPath.describe("The Java file of the class that implements it and registers the adapters."),
  delegates: z
    .array(repositoryPath)
    .default([])
    .describe("Java files of classes that implement it by passing each call on to `getClient()`."),
  models: z
    .array(repositoryPath)
    .min(1)
    .default(["**/src/generated/java"])
    .describe("The source roots of the generated classes, as glob patterns."),
  beta: z
    .enum(["existing", "always", "never"])
    .default("existing")
    .describe("When a new beta resource gets an entry point. `existing`: where its version already has an interface."),
  mirrors: z
    .record(z.string(), repositoryPath)
    .default({})
    .describe("Hand-written classes that copy a type of the spec: its definition key, then the Java file."),
  tests: z
    .union([mockTests, z.literal(false)])
    .default(false)
    .describe("Writes a mock-server test for each new entry point."),
});

export type DslSettings = z.output<typeof dslSchema>;
