import * as z from "zod";
import { isIdentifier } from "../syntax/java-identifiers.ts";
import { repositoryPath } from "./repository-path.ts";

const packageName = z.string().refine((name) => name.split(".").every(isIdentifier), {
  error: ({ input }) => `"${input}" must be a Java package name, such as com.example.model`,
});

export const javaStepSchema = z
  .strictObject({
    output: repositoryPath.default("src/generated/java").describe("The source root that the classes are written to."),
    package: packageName.default("model.kubernetes").describe("The package that holds one subpackage per API group."),
    groups: z
      .array(z.string().min(1, { error: 'the group with no name is called "core" here' }))
      .min(1)
      .optional()
      .describe("API groups (`core`, `storage.k8s.io`) or single versions (`apps/v1`). By default, all."),
    fabric8: z
      .literal([7, 8])
      .default(8)
      .describe("The major version of the Fabric8 client to compile against: 7 uses Jackson 2, and 8 Jackson 3."),
  })
  .describe("The built-in Java generator.");

export type JavaStep = z.output<typeof javaStepSchema>;
