import { cpSync } from "node:fs";
import { PROJECT } from "./cli.ts";
import { commitAll, scratch } from "./scratch.ts";

export const EXAMPLE = `${PROJECT}examples/model-repository`;
export const SAMPLE_UPSTREAM = `${PROJECT}examples/sample-upstream`;

/** The example as a git repository of its own. */
export function copyOfExample() {
  const folder = scratch();
  cpSync(EXAMPLE, folder, { recursive: true });
  return commitAll(folder);
}
