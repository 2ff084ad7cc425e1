import * as z from "zod";
import { CHANGE_TYPES, SEVERITIES } from "./change.ts";

/* The handover checks a search's result with this schema. Its texts are escaped where they are shown. */

const text = z.string().transform((value) => value.slice(0, 4096).toWellFormed());
const amount = z.int().nonnegative();

/** The facts of a `Change` that describe it to a reader. The schema drops the others. */
const changeFacts = z.object({
  type: z.enum(CHANGE_TYPES),
  severity: z.enum(SEVERITIES),
  apiVersion: text.optional(),
  name: text,
  field: text.optional(),
  rule: text.optional(),
  before: text.optional(),
  after: text.optional(),
  onItems: z.literal(true).optional(),
  required: z.literal(true).optional(),
  prunes: z.literal(true).optional(),
  added: z.array(text).optional(),
  removed: z.array(text).optional(),
  replacement: text.optional(),
  removedIn: text.optional(),
});

const use = z.strictObject({
  change: changeFacts,
  /** What the files hold: an object, the name of an apiVersion, a Go import or the name of a Go type. */
  through: z.enum(["object", "apiVersion", "goPackage", "goType"]),
  /** The import path, for the last two. */
  goPackage: text.optional(),
  places: z.array(z.strictObject({ file: text, line: amount })),
});

export const affectedSchema = z.strictObject({
  /** Worst first. */
  uses: z.array(use),
  /** How many files were searched, and how many objects of upstream's kinds they hold. */
  files: amount,
  objects: amount,
  /** How many files are vendored, generated, excluded or upstream's schemas. */
  leftOut: amount,
  skipped: z.array(z.strictObject({ file: text, reason: text })),
  /** Whether both releases came with the Go source that shows deleted packages. */
  hasGoSource: z.boolean(),
});

/** Where a release touches a repository. */
export type Affected = z.output<typeof affectedSchema>;
export type Use = z.output<typeof use>;
export type Place = Use["places"][number];
