import { readFileSync } from "node:fs";
import { messageOf, UserError } from "../errors.ts";
import type { ApiModel, Spec } from "./model.ts";
import { parseSpec } from "./openapi.ts";

export interface ModelFiles {
  version: string;
  specFile: string;
  /** The release's staging/src/k8s.io/api. It need not exist. */
  sourceFolder?: string;
}

export async function loadModel({ version, specFile }: ModelFiles): Promise<ApiModel> {
  return { version, spec: readSpec(specFile) };
}

/** Reads Swagger 2.0 or OpenAPI 3. Errors call the file by its label. */
export function readSpec(file: string, label = file): Spec {
  try {
    return parseSpec(new TextDecoder().decode(readFileSync(file)));
  } catch (error) {
    throw new UserError(`Cannot read "${label}": ${messageOf(error)}`);
  }
}
