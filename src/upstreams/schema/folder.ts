import path from "node:path";
import { UserError } from "../../errors.ts";
import { type FileEdit, lineAt } from "../../files.ts";
import type { Finding } from "../../model/finding.ts";
import { crdsIn } from "../../readers/crd/manifest.ts";
import { parseYaml } from "../../readers/yaml.ts";
import { isSameText, SCHEMA_FILE } from "./files.ts";

/** What is known of the folder in which a repository keeps upstream's schema. Names are relative to that folder. */
export interface SchemaFolder {
  /** From the top of the repository. */
  path: string;
  /** The text of a file in the folder. Undefined if there is none. */
  read(name: string): string | undefined;
  /** Whether the base commit has the file. */
  isCommitted(name: string): boolean;
  isNamedByPin(name: string): boolean;
}

/** Upstream's files by name, in the pinned release and in the new one. */
export interface Published {
  pinned: Map<string, string>;
  next: Map<string, string>;
  isCrds: boolean;
}

interface Updated {
  edits: FileEdit[];
  followUps: Finding[];
}

const SHARED_FILE =
  "This file holds CRDs that are not upstream's, so it was left as it is. Move those to a file of their own, then refresh.";

/** Writes the schema of an upstream that has a single file. */
export function writeOver(file: string, existing: string | undefined, content: string, published: Published): Updated {
  if (holdsOwnCrds(existing, published)) return { edits: [], followUps: [{ text: SHARED_FILE, file }] };
  return { edits: [{ path: file, content }], followUps: [] };
}

/**
 * Writes the new release's schemas. Upstream's other JSON and YAML files, such as a kustomization, are written too,
 * unless the repository has changed or omitted them. Any other file, such as a README, only replaces an unchanged copy.
 */
export function writeInto(folder: SchemaFolder, published: Published): Updated {
  const { pinned, next, isCrds } = published;
  const isCopy = (name: string) => isSameText(folder.read(name), pinned.get(name));
  const hasPinned = [...pinned].some(([name, text]) => folder.read(name) !== undefined && isSchema(name, text, isCrds));
  const isLeftOut = (name: string) => hasPinned && pinned.has(name);
  const updated: Updated = { edits: [], followUps: [] };
  for (const [name, content] of next) {
    const [file, existing] = [path.posix.join(folder.path, name), folder.read(name)];
    const write = () => updated.edits.push({ path: file, content });
    if (!isSchema(name, content, isCrds)) {
      if (existing === undefined ? SCHEMA_FILE.test(name) && !isLeftOut(name) : isCopy(name)) write();
    } else if (holdsOwnCrds(existing, published)) {
      updated.followUps.push({ text: SHARED_FILE, file });
    } else if (existing === undefined || isSameText(existing, content) || isUpstreams(name, existing, published)) {
      write();
    } else {
      const text = "Upstream has a schema with this file's name, which was not saved. Rename your file, then refresh.";
      updated.followUps.push({ text, file });
    }
  }
  return updated;
}

/** Deletes the files that the pinned release had and the new one lacks. */
export function deleteFrom(folder: SchemaFolder, published: Published): Updated {
  const updated: Updated = { edits: [], followUps: [] };
  for (const name of droppedFiles(published)) {
    const [file, existing] = [path.posix.join(folder.path, name), folder.read(name)];
    if (existing === undefined) continue;
    const isCopy = isSameText(existing, published.pinned.get(name));
    // A file that differs from upstream's is deleted only if it is committed, so that no edits are lost for good.
    if (!isCopy && !(folder.isCommitted(name) && isUpstreams(name, existing, published))) continue;
    if (holdsOwnCrds(existing, published)) updated.followUps.push({ text: SHARED_FILE, file });
    else if (folder.isNamedByPin(name))
      updated.followUps.push({ text: "Upstream no longer has this file. Remove its pin, then delete it.", file });
    else updated.edits.push({ path: file, content: null });
  }
  return updated;
}

/** Follow-ups for a kustomization that lists a deleted file and is not itself being edited. */
export function danglingResources(folder: SchemaFolder, deleted: string[], edits: FileEdit[]): Finding[] {
  return ["kustomization.yaml", "kustomization.yml", "Kustomization"].flatMap((name) => {
    const file = path.posix.join(folder.path, name);
    if (edits.some((edit) => edit.path === file)) return [];
    return [...(folder.read(name) ?? "").replace(/#.*/g, "").matchAll(/[\w./-]+/g)]
      .filter(([word]) => deleted.includes(path.posix.join(folder.path, word)))
      .map(({ 0: word, index, input }) => ({
        text: `Remove \`${word}\` from this list. Upstream no longer has that file, so it was deleted.`,
        file,
        line: lineAt(input, index),
      }));
  });
}

export function droppedFiles({ pinned, next }: Published): string[] {
  return [...pinned.keys()].filter((name) => !next.has(name));
}

function isSchema(name: string, text: string, isCrds: boolean): boolean {
  return SCHEMA_FILE.test(name) && (!isCrds || crdNamesIn(text).length > 0);
}

/** Whether the file is upstream's schema of that name, perhaps reformatted, patched or of another release. */
function isUpstreams(name: string, existing: string, { pinned, next, isCrds }: Published): boolean {
  if (!isCrds) return SCHEMA_FILE.test(name) && pinned.has(name);
  const defined = [pinned, next].flatMap((release) => crdNamesIn(release.get(name) ?? ""));
  return crdNamesIn(existing).some((crd) => defined.includes(crd));
}

/** Whether the file has CRDs outside upstream's groups. A CRD inside them may be left over from an older release. */
function holdsOwnCrds(existing: string | undefined, { pinned, next, isCrds }: Published): boolean {
  if (!isCrds || existing === undefined) return false;
  const releases = [...pinned, ...next].filter(([name]) => SCHEMA_FILE.test(name)).map(([, text]) => text);
  if (releases.some((text) => isSameText(text, existing))) return false;
  const groupsIn = (text: string) => crdNamesIn(text).map((name) => name.slice(name.indexOf(".") + 1));
  return groupsIn(existing).some((group) => !releases.some((text) => groupsIn(text).includes(group)));
}

function crdNamesIn(text: string): string[] {
  try {
    return crdsIn(parseYaml(text)).map(({ name }) => name);
  } catch (error) {
    if (error instanceof UserError) return [];
    throw error;
  }
}
