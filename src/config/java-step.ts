import * as z from "zod";
import { repositoryPath } from "./repository-path.ts";

export const javaStepSchema = z
  .strictObject({
    output: repositoryPath.default("src/generated/java").describe("The source root that the classes are written to."),
    package: z.string().default("model.kubernetes").describe("The package that holds one subpackage per API group."),
  })
  .describe("The built-in Java generator.");

export type JavaStep = z.output<typeof javaStepSchema>;
