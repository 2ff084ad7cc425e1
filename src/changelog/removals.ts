import path from "node:path";
import { splitApiVersion } from "../model/api-version.ts";
import type { Change } from "../model/change.ts";
import type { FileChange } from "../model/regeneration.ts";
import type { ChangedField, Removals } from "../model/removals.ts";

type ReadBlob = (id: string) => Promise<string>;

const NO_BLOB = /^0+$/;

/**
 * What a client without an editor has lost. A model may hold part of the API or keep old types, so a change of the spec
 * counts only where the file of its type shows it.
 */
export async function findRemovals(changes: Change[], files: FileChange[], read: ReadBlob): Promise<Removals> {
  const sources = files.filter((file) => !NO_BLOB.test(file.previousBlob) && !/(^|\/)(tests?|docs?)\//.test(file.path));
  const removedClasses: string[] = [];
  const changedFields: ChangedField[] = [];
  for (const file of sources) {
    const own = changes.filter((change) => isFileOf(change, file.path));
    if (NO_BLOB.test(file.blob)) {
      const className = await classOf(file, own[0], read);
      if (className) removedClasses.push(className);
      continue;
    }
    for (const change of own.filter(({ type }) => type === "field-removed" || type === "field-retyped")) {
      const className = (await classOf(file, change, read)) ?? change.name;
      const newType = change.type === "field-retyped" ? change.after : undefined;
      changedFields.push({ className, name: change.field ?? "", newType });
    }
  }
  return { removedClasses, removedMethods: [], changedFields };
}

/** Generators put the version in the name or the folder, as in `v1_pod_spec.py` and `v1/PodSpec.java`, or omit `v1`. */
function isFileOf({ name, apiVersion = "v1" }: Change, file: string): boolean {
  const { version } = splitApiVersion(apiVersion);
  const stem = path.posix.parse(file).name.replace(/[_-]/g, "").toLowerCase();
  if (stem !== name.toLowerCase()) return stem.endsWith(`${version}${name}`.toLowerCase());
  return version === (file.split("/").findLast((folder) => /^v\d+((alpha|beta)\d+)?$/.test(folder)) ?? "v1");
}

/** Java code imports a class from its package. In other languages the apiVersion stands in for that. */
async function classOf(file: FileChange, change: Change | undefined, read: ReadBlob): Promise<string | undefined> {
  const { name, ext } = path.posix.parse(file.path);
  if (ext !== ".java") return change && `${change.apiVersion ?? "v1"}.${change.name}`;
  const [, packageName] = /^\s*package\s+([\w.]+)/m.exec(await read(file.previousBlob)) ?? [];
  return packageName && name !== "package-info" ? `${packageName}.${name}` : undefined;
}
