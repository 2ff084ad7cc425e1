import validRange from "semver/ranges/valid.js";
import * as z from "zod";

export const versionsSchema = z
  .strictObject({
    allow: z
      .string()
      .refine((range) => range.trim() !== "" && validRange(range) !== null, {
        error: ({ input }) => `${JSON.stringify(input)} must be a range of versions, such as "<2 || >=2.0.2"`,
      })
      .optional()
      .describe("A semver range. The bot passes over every other release, unless a person names it."),
    patches: z
      .enum(["structural", "all", "none"])
      .default("structural")
      .describe("Which patch releases get a pull request: those that change the API's structure, all, or none."),
  })
  .prefault({})
  .describe("The releases that the bot proposes.");

export type Versions = z.output<typeof versionsSchema>;
