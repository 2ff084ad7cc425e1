import { identityOf } from "../git/commits.ts";
import { listed } from "../git/git.ts";
import type { WorkingTree } from "../git/working-tree.ts";
import type { Log } from "../log.ts";
import { noteFinished, trustedPin } from "./half-finished.ts";
import { borrowCheckout, editCheckout } from "./uncommitted.ts";

type Work<T> = Parameters<typeof borrowCheckout<T>>[2];

/** Where the steps run: on a runner, in a person's checkout, or on top of people's commits. */
export interface Place {
  /** The commit whose files the steps start from. */
  start: string;
  /** Whether an upgrade must change a file to have a result. */
  needsChanges: boolean;
  /** Whether a failed generator's files are part of the result. */
  keepsFailedOutput: boolean;
  /** The files in which `start` differs from the base. */
  changedBefore(): Promise<string[]>;
  /** The first pin's version. Throws if an unfinished upgrade has moved the pin. */
  trustedPin(reader: Parameters<typeof trustedPin>[1], model: string): Promise<string>;
  /** Runs `prepare` on the base's files, then the work that it returns on those of `start`. Keeps uncommitted files. */
  run<T>(prepare: () => Promise<Work<T>>): Promise<T>;
  /** Called after each upgrade whose steps all passed. */
  noteFinished(model: string, version: string): void;
}

/** Runs the steps in the runner's checkout, and restores the checkout afterwards. */
export function onRunner(tree: WorkingTree, log: Log): Place {
  return {
    start: tree.head,
    needsChanges: true,
    keepsFailedOutput: true,
    changedBefore: async () => [],
    trustedPin: (reader) => trustedPin(tree, reader),
    run: (prepare) => borrowCheckout(tree, log, async (...given) => (await prepare())(...given)),
    noteFinished() {},
  };
}

/** Runs the steps in a person's checkout, and leaves the upgrade there, uncommitted. */
export function inOwnCheckout(tree: WorkingTree, log: Log, configFile: string): Place {
  return {
    ...onRunner(tree, log),
    needsChanges: false,
    trustedPin: (reader, model) => trustedPin(tree, reader, model),
    run: (prepare) => editCheckout(tree, log, configFile, async (...given) => (await prepare())(...given)),
    noteFinished: (model, version) => noteFinished(tree, model, version),
  };
}

/** For `refresh` on a branch whose tip holds people's commits. */
export function onTopOf(tip: string, tree: WorkingTree, log: Log): Place {
  return {
    ...onRunner(tree, log),
    start: tip,
    needsChanges: false,
    // The bot never overwrites a branch with people's commits, so half-generated files would stay there for good.
    keepsFailedOutput: false,
    changedBefore: () => listed(tree.git, ["diff-tree", "-r", "--name-only", "--relative", tree.head, tip]),
    run: (prepare) =>
      borrowCheckout(tree, log, async () => {
        const work = await prepare();
        await checkOutFilesOf(tip, tree);
        return borrowCheckout(tree, log, work);
      }),
  };
}

/** Checks out the tip's files as a new commit on HEAD. The fetched tip has no history, which would break `git log`. */
async function checkOutFilesOf(tip: string, { git, head }: WorkingTree): Promise<void> {
  const env = { ...identityOf(), GIT_LFS_SKIP_DOWNLOAD_ERRORS: "1" };
  const standIn = await git(["commit-tree", `${tip}^{tree}`, "-p", head, "-m", `The files of ${tip}`], { env });
  await git(["-c", "core.hooksPath=/dev/null", "checkout", "--quiet", "--force", "--detach", standIn], { env });
}
