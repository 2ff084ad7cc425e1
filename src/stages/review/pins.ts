import { committedPin } from "../../checkout/committed.ts";
import { UserError } from "../../errors.ts";
import type { Finding } from "../../model/finding.ts";
import { stableReleasesOf } from "../../model/release.ts";
import { isNewer, minorOf } from "../../model/version.ts";
import { pinFilesOf } from "../../pins/files.ts";
import { laggingPins } from "../../pins/lagging.ts";
import type { Followed } from "../../pins/minors.ts";
import type { Run } from "../workspace.ts";
import type { UnderReview } from "./base.ts";

export interface PinMove {
  from: string;
  to: string;
  /** The other pins that have stayed behind, or can no longer be read. */
  lagging: Finding[];
}

/** The releases between which the pull request moves the first pin, if it does. */
export async function pinMoveOf(run: Run, { pull, base }: UnderReview): Promise<PinMove | undefined> {
  const { tree, config, upstream, forge } = run;
  const pinAt = (commit: string, followed?: Followed) => committedPin(tree, config.pins, commit, followed);
  const [before, after] = [await pinAt(base), await pinAt(tree.head)];
  if (!before || !after || before === after) return undefined;
  // A branch that is merely behind its base differs from it too.
  if (after === (await pinAt(await forge.mergeBase(pull)))) return undefined;

  // Only the releases tell the major of a pin that spells none.
  const releases = await upstream.releases(isNewer(before, after) ? after : before);
  const followed = { name: upstream.name, releases };
  const [from = before, to = after] = [await pinAt(base, followed), await pinAt(tree.head, followed)];
  return {
    from: from === minorOf(from) ? (stableReleasesOf(from, releases)[0]?.version ?? `${from}.0`) : from,
    to: await upstream.resolve(to),
    lagging: await laggingIn(run, followed),
  };
}

async function laggingIn({ tree, config }: Run, followed: Followed): Promise<Finding[]> {
  const [first, ...others] = config.pins;
  const files = await pinFilesOf(tree);
  // One at a time, so that a pin which the pull request has broken hides no other.
  return others.flatMap((pin) => {
    try {
      return laggingPins(first ? [first, pin] : [], files, followed).map(({ file, line, version }) => ({
        text: `Still stands for v${version}`,
        file,
        line,
      }));
    } catch (error) {
      if (error instanceof UserError) return { text: error.message };
      throw error;
    }
  });
}
