import * as z from "zod";
import { CHANGE_TYPES, SEVERITIES } from "./change.ts";

/* The handover validates a search result with this schema. Texts are escaped later, when they are shown. */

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
  /** How the files use the change: through an object, an apiVersion's name, a Go import or a Go type's name. */
  through: z.enum(["object", "apiVersion", "goPackage", "goType"]),
  /** The import path, if `through` is goPackage or goType. */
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

/** The places where a repository uses something that a release changes. */
export type Affected = z.output<typeof affectedSchema>;
export type Use = z.output<typeof use>;
export type FileLine = Use["places"][number];
