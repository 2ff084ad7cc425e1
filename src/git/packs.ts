import { randomUUID } from "node:crypto";
import { copyFileSync, mkdirSync, rmSync } from "node:fs";
import path from "node:path";
import { asLines } from "./git.ts";
import type { WorkingTree } from "./working-tree.ts";

/* Packs carry git objects from one job's checkout to another's without going through a remote. */

export async function writePack(tree: WorkingTree, objects: string[], file: string): Promise<void> {
  // Git renames the pack into place, which fails across file systems.
  const base = path.join(tree.objects, `outgoing-${randomUUID()}`);
  const name = await tree.git(["pack-objects", "--quiet", base], { input: asLines(objects) });
  copyFileSync(`${base}-${name}.pack`, file);
  for (const ending of ["pack", "idx", "rev"]) rmSync(`${base}-${name}.${ending}`, { force: true });
}

/** Git computes each object's id from its content, so a tampered pack cannot replace an existing object. */
export async function addPack(tree: WorkingTree, file: string): Promise<void> {
  const copy = path.join(tree.objects, "pack", `pack-${randomUUID()}.pack`);
  mkdirSync(path.dirname(copy), { recursive: true });
  copyFileSync(file, copy);
  await tree.git(["index-pack", copy]).catch((error) => {
    rmSync(copy);
    throw error;
  });
}

/** The ids of a commit, and of its trees and blobs that HEAD lacks. */
export async function objectsOf(tree: WorkingTree, commit: string): Promise<string[]> {
  const listing = await tree.git([
    "rev-list",
    "--objects",
    "--no-object-names",
    `${commit}^{tree}`,
    `^${tree.head}^{tree}`,
  ]);
  return [commit, ...listing.split("\n").filter(Boolean)];
}
