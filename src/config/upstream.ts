import * as z from "zod";
import { KNOWN_PROJECTS } from "./known-projects.ts";
import { repositoryPath } from "./repository-path.ts";

const SOURCES = ["crds", "assets", "openapi", "generated"] as const;

/** A project other than Kubernetes, and where its releases keep their schema. */
export interface ProjectSettings {
  repository: string;
  name: string;
  tag: string;
  source: (typeof SOURCES)[number];
  /** Paths in upstream's tree, names of assets, or paths in this repository, as `source` says. */
  paths: string[];
}

const matching = (pattern: RegExp, expected: string) =>
  z.string().regex(pattern, { error: ({ input }) => `${JSON.stringify(input)} must be ${expected}` });

const oneOrMore = (one: z.ZodString) => z.union([one, z.array(one).min(1)]).optional();

const pathInUpstream = repositoryPath.regex(/^[^*?[\\\n]*$/, {
  error: ({ input }) => `${JSON.stringify(input)} must be a file or folder, written with "/" and no wildcard`,
});

const projectSchema = z
  .strictObject({
    repository: matching(/^\w[\w-]*\/(?!\.+$)[\w.-]+$/, "OWNER/NAME, as on GitHub").describe(
      "The project on GitHub, as `OWNER/NAME`.",
    ),
    name: matching(/^[\p{L}\p{N}][\p{L}\p{N} ._+/'-]{0,99}$/u, "up to 100 letters, digits, spaces or . _ + / ' -")
      .optional()
      .describe("What titles and reports call it. By default, the repository's name."),
    tag: matching(/^(?!.*\.\.)(\w[\w.@+-]*\/)*(\w[\w.@+-]*)?\{version\}[\w.+-]*$/, "a tag with {version} in it once")
      .default("v{version}")
      .describe("How it tags a release, such as `{version}` or `api/v{version}`."),
    crds: oneOrMore(pathInUpstream).describe("Its files or folders of CRDs."),
    assets: oneOrMore(matching(/^\w([\w.+-]|\{version\})*$/, "the name of a file")).describe(
      "Files with CRDs or OpenAPI that are attached to a release. Takes `{version}`.",
    ),
    openapi: oneOrMore(pathInUpstream).describe("Its OpenAPI files or folders."),
    generated: oneOrMore(repositoryPath).describe(
      "Schemas that the steps write in this repository. They are compared before and after the steps.",
    ),
  })
  .refine(
    (project) => SOURCES.filter((source) => project[source] !== undefined).length === 1,
    `needs exactly one of: ${SOURCES.join(", ")}`,
  );

export const upstreamSchema = z
  .union([projectSchema, z.enum(["kubernetes", ...Object.keys(KNOWN_PROJECTS)])])
  .default("kubernetes")
  .transform((upstream): ProjectSettings | "kubernetes" => {
    if (upstream === "kubernetes") return upstream;
    const project = typeof upstream === "string" ? projectSchema.parse(KNOWN_PROJECTS[upstream]) : upstream;
    const { repository, tag, name = repository.replace(/.*\//, "") } = project;
    const source = SOURCES.find((key) => project[key] !== undefined) ?? "crds";
    return { repository, name, tag, source, paths: [project[source] ?? []].flat() };
  });

export type UpstreamSettings = z.output<typeof upstreamSchema>;
