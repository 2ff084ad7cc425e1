import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { digest } from "../../digest.ts";
import { UserError } from "../../errors.ts";
import { lfsFile, lfsStorage } from "../../git/lfs.ts";
import { addPack, objectsOf, writePack } from "../../git/packs.ts";
import type { Regeneration } from "../../model/regeneration.ts";
import { tipBuiltOn, type Upgrade } from "../values.ts";
import type { Workspace } from "../workspace.ts";

/*
 * The folder that carries a run from one job to the next:
 *
 *   upstream/     from plan: the releases that regenerate reads
 *   ID/plan/      from plan: the upgrade, and people's commits if it goes on top of them
 *   ID/result/    from regenerate: what the steps did, and the content of the files
 *
 * The repository's code can rewrite all of it, so publish reads only the result, and checks that (see receive.ts).
 */
export const UPSTREAM_FOLDER = "upstream";
export const RESULT = { json: "result.json", pack: "files.pack", lfs: "lfs" };
export const FORMAT = 2;

export function resultFolder(handover: string, id: string): string {
  return path.join(handover, id, "result");
}

function planFiles(handover: string, id: string) {
  const folder = path.join(handover, id, "plan");
  return { folder, json: path.join(folder, "upgrade.json"), pack: path.join(folder, "branch.pack") };
}

/** A digest of what the edits depend on besides the base, which ties a result to its upgrade. */
export function basisOf(upgrade: Upgrade): string {
  return digest(JSON.stringify([upgrade.inputs.passed, upgrade.issue, tipBuiltOn(upgrade)]));
}

export async function handOverPlan(
  { tree, config, schema }: Workspace,
  handover: string,
  upgrade?: Upgrade,
): Promise<void> {
  const files = planFiles(handover, config.id);
  for (const stale of [files.folder, resultFolder(handover, config.id)])
    rmSync(stale, { recursive: true, force: true });
  if (!upgrade) return;
  mkdirSync(files.folder, { recursive: true });
  for (const version of [upgrade.from, upgrade.to]) await schema.copyTo(path.join(handover, UPSTREAM_FOLDER), version);
  const tip = tipBuiltOn(upgrade);
  if (tip) await writePack(tree, await objectsOf(tree, tip), files.pack);
  writeFileSync(files.json, JSON.stringify({ format: FORMAT, upgrade }));
}

/** Undefined when the plan stage found nothing to regenerate for this model. */
export async function takeOverPlan({ tree, config }: Workspace, handover: string): Promise<Upgrade | undefined> {
  const files = planFiles(handover, config.id);
  if (!existsSync(files.json)) return undefined;
  const { format, upgrade }: { format: number; upgrade: Upgrade } = JSON.parse(readFileSync(files.json, "utf8"));
  if (format !== FORMAT)
    throw new UserError("The plan is from another release of the bot. Use the same one in every job.");
  if (upgrade.digests.config !== config.digest)
    throw new UserError("The plan was made with another configuration. Check out the same commit in every job.");
  if (tipBuiltOn(upgrade)) await addPack(tree, files.pack);
  return upgrade;
}

export async function handOverResult(
  { tree, config }: Workspace,
  handover: string,
  upgrade: Upgrade,
  regeneration: Regeneration,
): Promise<void> {
  const folder = resultFolder(handover, config.id);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(path.join(folder, RESULT.lfs), { recursive: true });
  const blobs = regeneration.files.filter(({ mode }) => hasContent(mode)).map(({ blob }) => blob);
  await writePack(tree, blobs, path.join(folder, RESULT.pack));
  const storage = await lfsStorage(tree);
  for (const { lfs } of regeneration.files)
    if (lfs && existsSync(lfsFile(storage, lfs)))
      copyFileSync(lfsFile(storage, lfs), path.join(folder, RESULT.lfs, lfs));
  // A pull request that a dry run only pretended to open has an empty head.
  const head = upgrade.pull?.head || undefined;
  // Last, so that a job that is cancelled leaves no result rather than half of one.
  writeFileSync(
    path.join(folder, RESULT.json),
    JSON.stringify({ format: FORMAT, basis: basisOf(upgrade), head, regeneration }),
  );
}

/** A file or a link, as opposed to a deletion or a submodule. */
export function hasContent(mode: string): boolean {
  return /^1[02]/.test(mode);
}
