import type { Changes } from "../../checkout/changes.ts";
import { borrowCheckout } from "../../checkout/uncommitted.ts";
import { identityOf } from "../../git/commits.ts";
import { listed } from "../../git/git.ts";
import type { Finding } from "../../model/finding.ts";
import { isNewer, minorOf } from "../../model/version.ts";
import { pinFilesIn } from "../../pins/files.ts";
import { missingPatches } from "../../pins/patches.ts";
import type { MovedPins } from "../../pins/pins.ts";
import { movePins } from "../../pins/pins.ts";
import { readOwn, readPinned } from "../../pins/read.ts";
import { tipBuiltOn, type Upgrade } from "../values.ts";
import type { Workspace } from "../workspace.ts";

/* `refresh` on a branch with people's commits. The bot's first edits are there already, and people may have changed them. */

/** Runs the work with the branch's files checked out, and gives it the changes since then. */
export function onTopOf<T>(
  { tree, log }: Workspace,
  tip: string,
  work: (changes: () => Promise<Changes>) => Promise<T>,
): Promise<T> {
  return borrowCheckout(tree, log, async () => {
    // The tip itself came without its history, which would trip up a step that runs `git log`.
    const env = { ...identityOf(), GIT_LFS_SKIP_DOWNLOAD_ERRORS: "1" };
    const standIn = await tree.git(["commit-tree", `${tip}^{tree}`, "-p", tree.head, "-m", `The files of ${tip}`], {
      env,
    });
    await tree.git(["-c", "core.hooksPath=/dev/null", "checkout", "--quiet", "--force", "--detach", standIn], { env });
    return borrowCheckout(tree, log, work);
  });
}

/** `fromBase` is what moving the pins does to the base. They move again only for a newer patch. */
export function pinsOnTop(
  { tree, config, upstream }: Workspace,
  { to, releases }: Upgrade,
  fromBase: MovedPins,
): MovedPins {
  const [files, followed] = [pinFilesIn(tree.root), { name: upstream.name, releases }];
  const pinned = readPinned(config.pins, files, followed);
  const isBehind = isNewer(pinned === minorOf(pinned) ? minorOf(to) : to, pinned);
  const moves = isBehind || missingPatches(config.pins, files, followed).length > 0;
  // The repository's own version has been raised already.
  const moved = moves ? movePins({ pins: config.pins }, files, to, followed) : undefined;

  // Whoever has edited the file has seen to what was said about it.
  const isUnseen = ({ file = "" }: Finding) =>
    fromBase.edits.some(({ path, content }) => path === file && files.read(file)?.equals(content));
  return {
    ...fromBase,
    own: readOwn(config.pins, files),
    edits: moved?.edits ?? [],
    jumps: fromBase.jumps.filter(isUnseen),
    followUps: moved?.followUps ?? fromBase.followUps.filter(isUnseen),
  };
}

/** What the branch had changed before this run, which `verify` must cover too. */
export async function changedOnBranch({ tree }: Workspace, upgrade: Upgrade): Promise<string[]> {
  const tip = tipBuiltOn(upgrade);
  return tip ? listed(tree.git, ["diff-tree", "-r", "--name-only", "--relative", tree.head, tip]) : [];
}
