import { unlessUserError } from "../../errors.ts";
import type { Finding } from "../../model/finding.ts";
import { isNewer, minorOf } from "../../model/version.ts";
import { pinFilesIn } from "../../pins/files.ts";
import { missingPatches } from "../../pins/patches.ts";
import { type MovedPins, movePins } from "../../pins/pins.ts";
import { readOwn, readPinned } from "../../pins/read.ts";
import type { Upgrade } from "../values.ts";
import type { Workspace } from "../workspace.ts";
/** The pins' edits on a branch that has the first ones already. `fromBase` is what moving the pins does to the base. */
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

  // A follow-up counts as done once a person has edited its file.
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

/** Undefined when the first pin can no longer be read. */
export function pinnedNow({ tree, config, upstream }: Workspace, { releases }: Upgrade): string | undefined {
  const followed = { name: upstream.name, releases };
  return unlessUserError(() => readPinned(config.pins.slice(0, 1), pinFilesIn(tree.root), followed));
}
