import { existsSync, readdirSync, renameSync, rmSync } from "node:fs";
import path from "node:path";
import { hasCode, messageOf, UserError } from "../errors.ts";
import { inTemporaryFolder } from "../files.ts";
import type { WorkingTree } from "../git/working-tree.ts";
import type { Log } from "../log.ts";
import { postponingSignals } from "../signals.ts";
import { type Baseline, takeBaseline, uncommittedIn, withNested } from "./baseline.ts";
import { type Changes, changesSince } from "./changes.ts";
import { Copies } from "./copies.ts";
import { EarlierEdits } from "./earlier-edits.ts";
import { forgetFinished } from "./half-finished.ts";
import { putBack, putHeadBack, putIndexBack } from "./put-back.ts";

/**
 * A function that edits the checkout. `changes` lists the edits so far. The user's commands must run inside `asFound`,
 * which puts the uncommitted edits back for their duration. `changes` must not be called inside `asFound`.
 */
type Work<T> = (changes: () => Promise<Changes>, asFound: AsFound) => Promise<T>;

export type AsFound = <T>(command: () => Promise<T>) => Promise<T>;

type Guarded<T> = (baseline: Baseline, copies: Copies) => Promise<T>;

/**
 * Runs work on a checkout's committed content, then restores its files, index, HEAD and submodules. Nobody else may be
 * using the checkout.
 */
export function borrowCheckout<T>(tree: WorkingTree, log: Log, work: Work<T>): Promise<T> {
  const start: Guarded<T> = async (baseline, copies) => {
    const earlierEdits = await EarlierEdits.setAside(baseline, copies);
    return work(
      () => changesSince(baseline, copies, tree.root, earlierEdits),
      (command) => earlierEdits.during(command),
    );
  };
  return protecting(tree, log, start, putBack);
}

/** In a run over several models: the uncommitted result of the models so far. */
const upgraded = new WeakMap<WorkingTree, { tree: string; files: string[] }>();

/**
 * Runs work in a person's checkout, and leaves the changes there, uncommitted. No file is rolled back, since the person
 * may have gone on working. Refuses to start over modified files, apart from the configuration.
 */
export async function editCheckout<T>(tree: WorkingTree, log: Log, configFile: string, work: Work<T>): Promise<T> {
  const earlier = upgraded.get(tree);
  const allowed = new Set([configFile, ...(earlier?.files ?? [])]);
  const inTheWay = (await tree.modifiedFiles()).filter((file) => !allowed.has(file));
  if (inTheWay.length > 0) {
    throw new UserError(
      `There are uncommitted changes in ${some(inTheWay)}. Commit or stash them first: a generator may overwrite them.`,
    );
  }
  if (!earlier) forgetFinished(tree);
  const start: Guarded<T> = (baseline, copies) => {
    const changes = async () => {
      const found = await changesSince(baseline, copies, tree.root);
      upgraded.set(tree, { tree: found.tree, files: [...allowed, ...found.files.map((file) => file.path)] });
      return found;
    };
    return work(changes, (command) => command());
  };
  return protecting(tree, log, start, async (baseline, copies) => {
    moveLostFilesBeside(baseline, copies, log);
    const movedTo = await putHeadBack(baseline);
    if (!movedTo) return;
    putIndexBack(baseline);
    log.warn(`HEAD moved to ${movedTo} during the upgrade, and was put back. No file was touched.`);
  });
}

/** Warns of the copies that a killed run has left, if the checkout has lost their content. */
export async function reportLeftCopies(tree: WorkingTree, log: Log): Promise<void> {
  for (const name of existsSync(tree.privateFolder) ? readdirSync(tree.privateFolder) : []) {
    const owner = /^running-(\d+)-/.exec(name)?.[1];
    if (!owner || isRunning(Number(owner))) continue;
    close(new Copies(await tree.git(["rev-parse", "--show-toplevel"]), path.join(tree.privateFolder, name)), log);
  }
}

/** Copies uncommitted files before the work starts. A copy is deleted only if the checkout still has its content. */
function protecting<T>(tree: WorkingTree, log: Log, work: Guarded<T>, settle: Guarded<void>): Promise<T> {
  return postponingSignals((interruption) =>
    inTemporaryFolder(async (temporary) => {
      const baseline = await takeBaseline(tree, temporary, { earlierTree: upgraded.get(tree)?.tree });
      const copies = copyUncommitted(baseline, tree.privateFolder);
      try {
        interruption.throwIfAborted();
        return await work(baseline, copies);
      } finally {
        try {
          await settle(baseline, copies).catch((error) => {
            // Ctrl-C also kills the git process that is running, so try once more.
            if (interruption.aborted) return settle(baseline, copies);
            throw error;
          });
        } finally {
          close(copies, log);
        }
      }
    }),
  );
}

function copyUncommitted(baseline: Baseline, home: string): Copies {
  const folder = path.join(home, `running-${process.pid}-${Date.now().toString(36)}`);
  const copies = new Copies(baseline.folder, folder);
  for (const entry of withNested(baseline).flatMap(uncommittedIn)) {
    try {
      copies.add(entry);
    } catch (error) {
      // A container may leave ignored files that this user cannot read. A step cannot overwrite those either.
      if (hasCode(error, "EACCES") && baseline.ignored.has(entry)) continue;
      rmSync(folder, { recursive: true, force: true });
      throw new UserError(
        `"${entry}" is not committed, and no copy of it could be made, so nothing was started. Move it away, or make room. ${messageOf(error)}`,
      );
    }
  }
  return copies;
}

/**
 * Moves the copy of each overwritten or deleted file next to the original. Skips `.git` folders, and ignored files,
 * since git would not ignore their renamed copies.
 */
function moveLostFilesBeside(baseline: Baseline, copies: Copies, log: Log): void {
  const files = withNested(baseline).flatMap(({ prefix, untracked, modified }) =>
    [...untracked, ...modified].map((file) => prefix + file),
  );
  for (const file of files) {
    const copy = copies.fateOf(file) === "lost" && copies.moveBeside(file);
    if (copy) log.warn(`The uncommitted "${file}" was changed or deleted. What it held is in "${copy}".`);
  }
}

function close(copies: Copies, log: Log): void {
  const lost = copies.dropUnneeded();
  if (lost.length === 0) return;
  let folder = copies.folder;
  try {
    const kept = path.join(path.dirname(folder), path.basename(folder).replace("running", "saved"));
    renameSync(folder, kept);
    folder = kept;
  } finally {
    log.warn(`An upgrade changed or deleted the uncommitted ${some(lost)}. What was there is in "${folder}".`);
  }
}

function isRunning(pid: number): boolean {
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return hasCode(error, "EPERM");
  }
}

function some(files: string[]): string {
  const named = files.slice(0, 5).map((file) => `"${file}"`);
  return named.join(", ") + (files.length > named.length ? ` and ${files.length - named.length} more` : "");
}
