import * as z from "zod";
import { repositoryPath } from "./repository-path.ts";
import { template } from "./template.ts";

export const changelogSchema = z.strictObject({
  file: repositoryPath.default("CHANGELOG.md").describe("A Markdown changelog."),
  section: z.string().min(1).default("Unreleased").describe("Text in the heading of the section not yet released."),
  newSection: template("own", "version", "minor", "major", "minorNumber", "patch", "codeName")
    .regex(/^#{1,6} |\n(=+|-+)\s*$/m, { error: 'must be a Markdown heading, such as "## {own}"' })
    .optional()
    .describe("The heading of a new section above the newest, such as `## {own}`. Takes the place of `section`."),
  heading: z.string().min(1).optional().describe("The subheading for the entry. Added where it is missing."),
  entry: template("version", "previousVersion", "minor", "codeName", "issue", "own")
    .default("Support for Kubernetes v{minor} ({codeName})")
    .describe("The entry for a new minor."),
  patchEntry: template("version", "previousVersion", "minor", "own")
    .default("Update the model to Kubernetes v{version}")
    .describe("The entry for a patch release."),
  breakingHeading: z.string().min(1).optional().describe("The subheading that lists deleted classes and methods."),
  breakingEntry: template("version", "previousVersion", "minor", "codeName", "issue", "own")
    .default("Kubernetes v{minor} removes:")
    .describe("The entry that introduces that list."),
});

export type ChangelogSettings = z.output<typeof changelogSchema>;
