import * as z from "zod";
import { repositoryPath } from "./repository-path.ts";

export const pinSchema = z.strictObject({
  file: repositoryPath.describe("The file that holds the version."),
  match: z
    .string()
    .regex(/\{(version|minor|minorNumber)\}/, { error: ({ input }) => `"${input}" needs {version} or {minor} in it` })
    .describe("The text around the version, as written: `{version}` is 1.36.0, `{minor}` 1.36, `{minorNumber}` 36."),
  all: z.boolean().default(false).describe("Move every match. Otherwise more than one is an error."),
});

export type Pin = z.output<typeof pinSchema>;
