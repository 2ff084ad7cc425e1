import path from "node:path";
import * as z from "zod";

/** A path that a configuration may name: inside the repository and outside git's own folder. */
export const repositoryPath = z
  .string()
  .min(1)
  .refine(staysInRepository, { error: ({ input }) => `"${input}" must be a path inside the repository` });

function staysInRepository(value: string): boolean {
  const segments = asListed(value).toLowerCase().split("/");
  return !path.win32.isAbsolute(value) && segments[0] !== ".." && !segments.includes(".git");
}

/** A configured path as a listing of the repository's files would spell it. */
export function asListed(value: string): string {
  return path.posix.normalize(value.replaceAll("\\", "/")).replace(/\/$/, "");
}
