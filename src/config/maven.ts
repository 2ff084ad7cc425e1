import * as z from "zod";
import { repositoryPath } from "./repository-path.ts";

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
