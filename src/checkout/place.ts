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
  /** Whether an upgrade that changes no file has nothing to show. */
  needsChanges: boolean;
  /** Whether a failed generator's files are part of the result. */
  keepsFailedOutput: boolean;
  /** The files in which `start` differs from the base. */
  changedBefore(): Promise<string[]>;
  /** The first pin, or an error if an unfinished upgrade has left it. */
  trustedPin(reader: Parameters<typeof trustedPin>[1], model: string): Promise<string>;
  /** Calls `prepare` on the base's files, and the work that it returns on those of `start`. Uncommitted files are safe. */
  run<T>(prepare: () => Promise<Work<T>>): Promise<T>;
  /** Is told of each upgrade whose steps have all passed. */
  noteFinished(model: string, version: string): void;
}

/** The checkout is put back afterwards. */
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

/** The upgrade stays in the checkout, uncommitted. */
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
    // Nothing on people's branch is ever overwritten, so half-generated files would stay there.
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

/** The tip was fetched without its history, which would break `git log` in a step. So its files get a new commit. */
async function checkOutFilesOf(tip: string, { git, head }: WorkingTree): Promise<void> {
  const env = { ...identityOf(), GIT_LFS_SKIP_DOWNLOAD_ERRORS: "1" };
  const standIn = await git(["commit-tree", `${tip}^{tree}`, "-p", head, "-m", `The files of ${tip}`], { env });
  await git(["-c", "core.hooksPath=/dev/null", "checkout", "--quiet", "--force", "--detach", standIn], { env });
}
