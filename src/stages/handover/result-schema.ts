import { posix } from "node:path";
import * as z from "zod";
import { affectedSchema } from "../../model/affected.ts";
import { FORMAT } from "./handover.ts";

/* What a result may hold. Its texts are escaped where they are shown, so here they are only kept short. */

const MOST_FILES = 100_000;
const MOST_FINDINGS = 10_000;

/** Git's own folder, in the spellings by which some file system would find it. */
const GIT_FOLDER = /^(\.git[. ]*|git~1)(:.*)?$/i;

export function isPlainPath(file: string): boolean {
  const isPlainName = (name: string) => !/^\.{0,2}$/.test(name) && !GIT_FOLDER.test(name.replace(/\p{Cf}/gu, ""));
  return file.isWellFormed() && !/\p{Cc}/u.test(file) && file.split(/[/\\]/).every(isPlainName);
}

const path = z.string().max(4096).refine(isPlainPath, "must be a plain path inside the repository");
const text = (length: number) => z.string().transform((value) => value.slice(0, length).toWellFormed());
const objectId = z.string().regex(/^[\da-f]{40}([\da-f]{24})?$/);
const amount = z.int().nonnegative();

const file = z.strictObject({
  path,
  mode: z.enum(["000000", "100644", "100755", "120000", "160000"]),
  blob: objectId,
  previousBlob: objectId,
  lfs: z
    .string()
    .regex(/^[\da-f]{64}$/)
    .optional(),
  linesAdded: amount,
  linesDeleted: amount,
  part: z.enum(["pin", "generated", "edits"]),
  module: text(300),
});

const step = z.strictObject({
  phase: z.enum(["generate", "format", "verify"]),
  name: text(300),
  status: z.enum(["passed", "failed", "skipped", "idle"]),
  failure: z.strictObject({ cause: text(300), files: z.array(path).max(100) }).optional(),
});

/** A finding's file is only linked to, so a strange path loses the link and does not refuse the result. */
const place = z
  .string()
  .transform((name) => posix.normalize(name))
  .pipe(path)
  .optional()
  .catch(undefined);

const findings = z.array(z.strictObject({ text: text(2000), file: place, line: amount.optional() })).max(MOST_FINDINGS);

const names = z.array(text(1000)).max(MOST_FILES);
const changedField = z.strictObject({
  className: text(1000),
  name: text(300),
  oldType: text(1000).optional(),
  newType: text(1000).optional(),
});
const removals = z.strictObject({
  removedClasses: names,
  removedMethods: names,
  changedFields: z.array(changedField).max(MOST_FILES),
});

const regeneration = z
  .strictObject({
    files: z.array(file).max(MOST_FILES),
    steps: z.array(step).max(1000),
    failed: z.boolean(),
    editor: z.strictObject({ changed: z.boolean(), followUps: findings }).optional(),
    removals: removals.optional(),
    affected: affectedSchema.optional(),
    deletedSchemas: z.array(path).max(MOST_FILES).optional(),
    own: z
      .string()
      .regex(/^\d{1,20}(\.\d{1,20}){0,3}$/)
      .optional(),
    suggestions: text(1_000_000).optional(),
    notes: findings,
    followUps: findings,
    olderGaps: findings,
  })
  .refine(({ files }) => new Set(files.map((change) => change.path)).size === files.length, "names a file twice")
  .refine(
    ({ steps, failed }) =>
      steps.filter(({ status, failure }) => status === "failed" || failure).length === Number(failed),
    "contradicts itself about a failed step",
  );

export const resultSchema = z.strictObject({
  format: z.literal(FORMAT, "is from another release of the bot"),
  basis: z.string().max(64),
  /** The head of the pull request when the upgrade was planned. */
  head: objectId.optional(),
  regeneration,
});

export type HandedResult = z.output<typeof resultSchema>;
