import { readFileSync } from "node:fs";
import path from "node:path";
import { glob } from "tinyglobby";
import type { ApiModel } from "../../api/model.ts";
import type { JavaStep } from "../../config/java-step.ts";
import { applyEdits, resolveInside } from "../../workspace/files.ts";
import { packageFolder, planEdits } from "./output.ts";
import { renderClasses } from "./render.ts";

export interface GeneratedFiles {
  written: number;
  unchanged: number;
  deleted: number;
}

/** Brings the step's classes in the repository at `root` up to date with the model. */
export async function generateJava(model: ApiModel, options: JavaStep, root: string): Promise<GeneratedFiles> {
  const classes = renderClasses(model, options);
  const edits = planEdits(classes, await readJavaFiles(root, packageFolder(options)), options);
  applyEdits(root, edits);
  const deleted = edits.filter(({ content }) => content === null).length;
  const written = edits.length - deleted;
  return { written, unchanged: classes.size - written, deleted };
}

/** Decodes leniently: hand-written files may be in any encoding, and are never written back. */
async function readJavaFiles(root: string, folder: string): Promise<Map<string, string>> {
  const names = await glob("**/*.java", { cwd: resolveInside(root, folder) });
  const files = names.sort().map((name) => `${folder}/${name}`);
  return new Map(files.map((file) => [file, readFileSync(path.join(root, file), "utf8")]));
}
