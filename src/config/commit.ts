import * as z from "zod";

export const commitSchema = z
  .strictObject({
    author: z
      .string()
      .regex(/^[^<>\s][^<>\n]* <[^<>\s]+@[^<>\s]+>$/, {
        error: ({ input }) => `"${input}" must be written Name <address>`,
      })
      .optional()
      .describe("Who the commits are by, as `Name <address>`. By default, `github-actions[bot]`."),
    sign: z
      .boolean()
      .default(false)
      .describe("Has GitHub sign the commits, which makes the token's owner their author."),
  })
  .refine(
    ({ author, sign }) => !(author && sign),
    "GitHub signs only commits without an `author`; choose one of the two",
  );
