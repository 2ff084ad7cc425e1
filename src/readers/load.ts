import { existsSync, readFileSync, statSync } from "node:fs";
import { isMissingFile, messageOf, UserError } from "../errors.ts";
import type { ApiModel, Spec } from "../model/api.ts";
import { parseSpec } from "./openapi/spec.ts";

/** A published spec is about 4 MiB. */
export const MAX_SPEC_MEBIBYTES = 128;

export interface ModelFiles {
  version: string;
  specFile: string;
  /** The release's staging/src/k8s.io/api. It need not exist. */
  sourceFolder?: string;
}

export async function loadModel({ version, specFile, sourceFolder }: ModelFiles): Promise<ApiModel> {
  const spec = readSpec(specFile);
  if (!sourceFolder || !existsSync(sourceFolder)) return { version, spec };
  const { readSource } = await import("./go/source.ts");
  try {
    return { version, spec, source: readSource(sourceFolder) };
  } catch (error) {
    // The spec alone still makes a report, which says why the source is missing.
    if (error instanceof UserError) return { version, spec, sourceProblem: error.message };
    throw error;
  }
}

/** Reads Swagger 2.0 or OpenAPI 3. Errors call the file by its label. */
export function readSpec(file: string, label = file): Spec {
  try {
    return parseSpec(readWithinLimit(file));
  } catch (error) {
    const cause = isMissingFile(error) ? "there is no such file" : messageOf(error);
    throw new UserError(`Cannot read the spec "${label}": ${cause}.`, { cause: error });
  }
}

function readWithinLimit(file: string): string {
  if (statSync(file).size > MAX_SPEC_MEBIBYTES * 2 ** 20) {
    throw new UserError(`it is larger than the limit of ${MAX_SPEC_MEBIBYTES} MiB`);
  }
  return new TextDecoder().decode(readFileSync(file));
}
