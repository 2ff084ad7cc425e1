import * as z from "zod";
import { repositoryPath } from "./repository-path.ts";

const search = z.strictObject({
  exclude: z.array(repositoryPath).default([]).describe("Globs of files or folders that are not searched."),
});

export const affectedSettings = z
  .union([search, z.literal(false)])
  .prefault({})
  .describe("The search for files that use what a release changes.");
