import { createHash } from "node:crypto";
import { cpSync, createReadStream, lstatSync, readFileSync, realpathSync } from "node:fs";
import path from "node:path";
import { pipeline } from "node:stream/promises";
import { messageOf, UserError } from "../../errors.ts";
import { foldersAbove, listed } from "../../git/git.ts";
import { lfsFile, lfsStorage } from "../../git/lfs.ts";
import { addPack } from "../../git/packs.ts";
import type { WorkingTree } from "../../git/working-tree.ts";
import type { FileChange, Regeneration } from "../../model/regeneration.ts";
import { parseJson } from "../../syntax/json.ts";
import { tipBuiltOn, type Upgrade } from "../values.ts";
import { refuseWorkflowFiles } from "../workflow-files.ts";
import type { Run } from "../workspace.ts";
import { basisOf, hasContent, RESULT, resultFolder } from "./handover.ts";
import { type HandedResult, isPlainPath, resultSchema } from "./result-schema.ts";

/* A result comes from a job that ran the repository's code, and is read by one that holds the write token. */

const MEBIBYTE = 2 ** 20;
/** The last three are GitHub's own limits for a file, a push and the content of an LFS file. */
const LIMITS = { json: 64 * MEBIBYTE, file: 100 * MEBIBYTE, pack: 2048 * MEBIBYTE, lfs: 5120 * MEBIBYTE };

/** Checks the model's result and adds its content to the checkout's objects. Undefined when there is none. */
export async function receiveResult(run: Run, handover: string): Promise<HandedResult | undefined> {
  const home = resultFolder(realpathSync(handover), run.config.id);
  if (!exists(path.join(home, RESULT.json))) return undefined;
  try {
    const parsed = resultSchema.safeParse(parseJson(readFileSync(plainFile(home, RESULT.json, LIMITS.json), "utf8")));
    const [problem] = parsed.error?.issues ?? [];
    if (!parsed.data) throw new UserError(`${problem?.path.join(".")}: ${problem?.message.slice(0, 300)}`);

    const { files } = parsed.data.regeneration;
    refuseWorkflowFiles(
      run.config,
      files.map((file) => file.path),
    );
    await addPack(run.tree, plainFile(home, RESULT.pack, LIMITS.pack));
    await checkContents(run.tree, files);
    for (const { lfs } of files) if (lfs) await receiveLfsContent(run.tree, home, lfs);
    return parsed.data;
  } catch (error) {
    throw new UserError(`The regenerate job's result was refused, and nothing was written. ${messageOf(error)}`);
  }
}

/** The result's edits, provided that they are for the upgrade that this job has worked out by itself. */
export async function regenerationFor(
  { tree, forge }: Run,
  upgrade: Upgrade,
  result: HandedResult | undefined,
): Promise<Regeneration> {
  const again = `Nothing was pushed${upgrade.command ? "" : ", and the next run tries again"}.`;
  if (!result)
    throw new UserError(`The regenerate job handed over no result for v${upgrade.to}. See its log. ${again}`);
  if (result.basis !== basisOf(upgrade))
    throw new UserError(
      `The result is not for the upgrade that is due now, from v${upgrade.from} to v${upgrade.to}. ${again}`,
    );
  // A re-run of an old job keeps its old commit, and would undo what a later run has pushed.
  const hasPullMoved = (result.head ?? "") !== (upgrade.pull?.head ?? "");
  if (hasPullMoved && (await forge.tipOf(await forge.base()))?.commit !== tree.head)
    throw new UserError(`The base and the pull request have both moved on since the result was made. ${again}`);

  const entries = await listed(tree.git, ["ls-tree", "-r", tipBuiltOn(upgrade) ?? tree.head]);
  const base = new Map(entries.map((entry) => [entry.slice(entry.indexOf("\t") + 1), entry.split(/[ \t]/, 3)]));
  const folders = new Set([...base.keys()].flatMap(foldersAbove));
  const deleted = new Set(result.regeneration.files.filter(({ mode }) => mode === "000000").map((file) => file.path));
  const survives = (file: string) => base.has(file) && !deleted.has(file);
  for (const { path: file, mode, previousBlob } of result.regeneration.files) {
    const [previousMode, , blob = "0".repeat(previousBlob.length)] = base.get(file) ?? [];
    // Git would make room for such a file by deleting what the result never named.
    const displaces =
      foldersAbove(file).some(survives) ||
      (folders.has(file) && [...base.keys()].some((inner) => inner.startsWith(`${file}/`) && survives(inner)));
    if (blob !== previousBlob || displaces || (mode === "160000" && previousMode !== mode))
      throw new UserError(`The result was made from another "${file}" than this checkout has. ${again}`);
  }
  return result.regeneration;
}

function exists(file: string): boolean {
  return lstatSync(file, { throwIfNoEntry: false }) !== undefined;
}

/** A link could name a file that only this job may read, such as one that holds its token. */
function plainFile(home: string, name: string, limit: number): string {
  const file = path.join(home, name);
  const status = lstatSync(file);
  if (!status.isFile() || realpathSync(file) !== file) throw new UserError(`${name} is not a plain file.`);
  if (status.size > limit) throw new UserError(`${name} is larger than ${limit / MEBIBYTE} MiB.`);
  return file;
}

async function checkContents({ git }: WorkingTree, files: FileChange[]): Promise<void> {
  const written = files.filter(({ mode }) => hasContent(mode));
  const answers = (
    await git(["cat-file", "--batch-check"], { input: written.map(({ blob }) => `${blob}\n`).join("") })
  ).split("\n");
  for (const [index, { path: file, mode, blob }] of written.entries()) {
    const [, type, size] = answers[index]?.split(" ") ?? [];
    if (type !== "blob") throw new UserError(`The content of "${file}" is missing.`);
    if (Number(size) > LIMITS.file) throw new UserError(`"${file}" is larger than ${LIMITS.file / MEBIBYTE} MiB.`);
    if (mode === "120000" && !staysInside(file, await git(["cat-file", "blob", blob])))
      throw new UserError(`The link "${file}" leads out of the repository.`);
  }
}

/** `..` is allowed only at the start of a target, since a later one could follow another link out of the repository. */
function staysInside(link: string, target: string): boolean {
  const below = target.replace(/^(\.\.?(\/|$))+/, "").replace(/\/$/, "");
  const resolved = path.posix.join(path.posix.dirname(link), target).replace(/\/$/, "");
  return (below === "" || isPlainPath(below)) && !target.startsWith("/") && (resolved === "." || isPlainPath(resolved));
}

/** A pointer that was only moved or copied comes without its content. */
async function receiveLfsContent(tree: WorkingTree, home: string, id: string): Promise<void> {
  if (!exists(path.join(home, RESULT.lfs, id))) return;
  const file = plainFile(home, path.join(RESULT.lfs, id), LIMITS.lfs);
  const hash = createHash("sha256");
  await pipeline(createReadStream(file), hash);
  if (hash.read().toString("hex") !== id)
    throw new UserError(`The content of the LFS object ${id} does not match its id.`);
  cpSync(file, lfsFile(await lfsStorage(tree), id));
}
