import path from "node:path";
import { splitApiVersion } from "../model/api-version.ts";
import type { Change } from "../model/change.ts";
import type { FileChange } from "../model/regeneration.ts";
import type { ChangedField, Removals } from "../model/removals.ts";

type ReadBlob = (id: string) => Promise<string>;

const NO_BLOB = /^0+$/;

/**
 * Finds the removals for a client that has no editor. A model may cover only part of the API or keep old types, so a
 * change in the spec counts only if the type's file changed too.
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
      const newType = change.type === "field-retyped" ? withShortNames(change.after ?? "") : undefined;
      changedFields.push({ className, name: change.field ?? "", newType });
    }
  }
  return { removedClasses, removedMethods: [], changedFields };
}

/** Shortens `io.k8s.networking.v1.Rule` to `Rule`, since clients do not use the spec's qualified names. */
function withShortNames(type: string): string {
  return type.replace(/(?:[\w-]+\.)+(?=[A-Z])/g, "");
}

/** Generators put the version in the name or the folder, as in `v1_pod_spec.py` and `v1/PodSpec.java`, or omit `v1`. */
function isFileOf({ name, apiVersion = "v1" }: Change, file: string): boolean {
  const { version } = splitApiVersion(apiVersion);
  const stem = path.posix.parse(file).name.replace(/[_-]/g, "").toLowerCase();
  if (stem !== name.toLowerCase()) return stem.endsWith(`${version}${name}`.toLowerCase());
  return version === (file.split("/").findLast((folder) => /^v\d+((alpha|beta)\d+)?$/.test(folder)) ?? "v1");
}

/** The qualified class name. Java files give their package, and for other languages the apiVersion is used instead. */
async function classOf(file: FileChange, change: Change | undefined, read: ReadBlob): Promise<string | undefined> {
  const { name, ext } = path.posix.parse(file.path);
  if (ext !== ".java") return change && `${change.apiVersion ?? "v1"}.${change.name}`;
  const [, packageName] = /^\s*package\s+([\w.]+)/m.exec(await read(file.previousBlob)) ?? [];
  return packageName && name !== "package-info" ? `${packageName}.${name}` : undefined;
}
