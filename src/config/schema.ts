import path from "node:path";
import * as z from "zod";
import { CHANGE_TYPES, SEVERITIES } from "../model/change.ts";
import { affectedSettings } from "./affected.ts";
import { changelogSchema } from "./changelog.ts";
import { commitSchema } from "./commit.ts";
import { dslSchema, mavenSchema } from "./fabric8.ts";
import { javaStepSchema } from "./java-step.ts";
import { ownVersionSchema, pinsSchema } from "./pins.ts";
import { repositoryPath } from "./repository-path.ts";
import { template } from "./template.ts";
import { upstreamSchema } from "./upstream.ts";
import { versionsSchema } from "./versions.ts";

const title = template("version", "minor", "codeName").max(200);
const pullTitle = template("version", "previousVersion", "minor", "codeName", "own").max(200);
const labels = z.array(z.string().min(1)).default([]);

const step = z
  .strictObject({
    name: z.string().min(1).optional().describe("What the log and the pull request call the step."),
    run: z.string().min(1).optional().describe("A Bash command, run in the repository's root."),
    when: z
      .string()
      .min(1)
      .optional()
      .describe("A Bash condition. Where it is false, the step is reported as having nothing to run."),
    timeoutMinutes: z.number().positive().max(1440).default(120).describe("When a `run` step is stopped."),
    java: javaStepSchema.optional(),
  })
  .refine(({ run, java }) => (run === undefined) !== (java === undefined), 'a step needs either "run" or "java"');

function javaStepsKeepApart(steps: z.output<typeof step>[]): boolean {
  const homes = steps.flatMap(({ java }) => (java ? path.posix.join(java.output, java.package) : []));
  return new Set(homes).size === homes.length;
}

const schemaFile = z.strictObject({
  path: repositoryPath
    .and(template("version", "minor"))
    .optional()
    .describe(
      "Where to keep upstream's schema: a file for OpenAPI, a folder for CRDs. Takes `{version}` and `{minor}`; what older versions left stays.",
    ),
  enums: z
    .enum(["open", "keep"])
    .default("open")
    .describe(
      "`open` moves the values of closed string enums into the descriptions, in the spec that is saved and that steps get.",
    ),
});

const issueSchema = z.strictObject({
  title: title
    .default("Upgrade model to v{minor}")
    .describe("Takes `{minor}`, `{version}`, `{codeName}` and `{upstream}`."),
  labels: labels.describe("Labels for a new issue."),
});

export const configSchema = z.strictObject({
  id: z
    .string()
    .regex(/^[\w-]{1,50}$/, { error: ({ input }) => `"${input}" must be up to 50 letters, digits, "-" or "_"` })
    .default("model")
    .describe("Keeps two models in one repository apart. Part of the branch name."),
  upstream: upstreamSchema.describe("The project whose API is modelled: a known one's word, or a mapping."),
  strategy: z
    .enum(["next", "latest"])
    .default("next")
    .describe("`next` takes one minor at a time, `latest` jumps to the newest and is the default for other projects."),
  versions: versionsSchema,
  pins: pinsSchema.describe("Where the repository names upstream's version. The first tells the current one."),
  ownVersion: ownVersionSchema.optional().describe("Raises the repository's own version, which pins hold as `{own}`."),
  schema: schemaFile.prefault({}).describe("Upstream's schema."),
  generate: z
    .array(step)
    .refine(
      javaStepsKeepApart,
      "two `java` steps with one output and package would delete each other's classes; list all groups in one",
    )
    .prefault([{ java: {} }])
    .describe(
      "Steps that regenerate the model, in order. In a Maven or Gradle project, the default is the built-in Java generator.",
    ),
  format: z.array(step).default([]).describe("Steps that run after all edits."),
  verify: z.array(step).default([]).describe("Steps that check the result. What they write is not committed."),
  severity: z
    .partialRecord(z.enum(CHANGE_TYPES), z.enum(SEVERITIES))
    .default({})
    .describe(
      "Re-rates types of change, such as `field-required: info`, in every report and in the `breaking` output.",
    ),
  affected: affectedSettings,
  changelog: z
    .union([changelogSchema, z.literal(false)])
    .default(false)
    .describe("Adds a changelog entry."),
  dsl: z
    .union([dslSchema, z.literal(false)])
    .default(false)
    .describe("Keeps a hand-written, Fabric8-style DSL up to date."),
  maven: z
    .union([mavenSchema, z.literal(false)])
    .default(false)
    .describe(
      "Prepares the Maven modules that run Fabric8's generator. With `upstream.generated`, it only switches on the checks of their classes and tests.",
    ),
  issue: z
    .union([issueSchema, z.literal(false)])
    .prefault({})
    .describe("The tracking issue. For a project other than Kubernetes it is off, and `{}` switches it on."),
  pullRequest: z
    .strictObject({
      title: pullTitle
        .default("Upgrade model to Kubernetes v{minor} ({codeName})")
        .describe("The title for a new minor."),
      patchTitle: pullTitle.default("Update model to Kubernetes v{version}").describe("The title for a patch release."),
      labels: labels.describe("Labels for a new pull request."),
      base: z
        .string()
        .min(1)
        .optional()
        .describe("The branch to merge into. By default, the repository's default branch."),
      workflowFiles: z
        .boolean()
        .default(false)
        .describe("Lets the upgrade change files in `.github/workflows`. `GITHUB_TOKEN` cannot push those."),
      create: z
        .boolean()
        .default(true)
        .describe("`false` only pushes the branch, and gives a link with which a person opens the pull request."),
      footer: z
        .string()
        .max(2000)
        .optional()
        .describe("Markdown for the end of the bot's part of the description, such as a release-note block."),
      signOff: z.boolean().default(false).describe("Adds `Signed-off-by` to the commits."),
    })
    .prefault({})
    .describe("The pull request."),
  commit: commitSchema.prefault({}).describe("The bot's commits."),
});

export type Config = z.output<typeof configSchema> & {
  /** A hash of the settings that affect the edits. */
  digest: string;
  /** The ids of the other models in its file. */
  siblings?: string[];
};
export type Step = Config["generate"][number];
