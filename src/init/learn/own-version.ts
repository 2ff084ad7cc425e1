import { minorOf } from "../../model/version.ts";
import { pathDepth } from "../file-kinds.ts";
import { keyAndVersion, type OwnBump, ownBumpsIn, VERSION_PARTS } from "../history/own-bumps.ts";
import type { PastUpgrades } from "../history/upgrades.ts";
import { splitLines } from "../lines.ts";

/** How the repository's own version moves with its upgrades. */
export interface OwnHabit extends OwnBump {
  /** The version before the previous upgrade, and after it. */
  earlier?: Pick<OwnBump, "from" | "to">;
  today: string;
}

/**
 * How the repository's own version moves, if only upgrades move it. A project that also bumps the same part for other
 * reasons chooses its versions by hand, so the bot leaves them alone.
 */
export function findOwnHabit({ last, previous }: PastUpgrades, today: Map<string, string>): OwnHabit | undefined {
  return (
    ownBumpsIn(last.editedAtOnce)
      .sort((a, b) => pathDepth(a.file) - pathDepth(b.file))
      // A version that copies the upstream's is a pin like any other.
      .filter(({ to }) => minorOf(to) !== minorOf(last.to))
      .flatMap((moved) => {
        const { file, key, from, to, bump } = moved;
        const agree = (a: string, b: string) => leadingParts(a, bump) === leadingParts(b, bump);
        const now = splitLines(today.get(file) ?? "")
          .map(keyAndVersion)
          .find((line) => line?.key === key && agree(line.number, to));
        const earlier = ownBumpsIn(previous?.editedAtOnce ?? []).find(
          (other) => other.bump === bump && agree(other.to, from),
        );
        return now && (earlier || !previous) ? { ...moved, earlier, today: now.number } : [];
      })
      .at(0)
  );
}

function leadingParts(version: string, bump: OwnBump["bump"]): string {
  return version.split(".", VERSION_PARTS.indexOf(bump) + 1).join(".");
}
