import type { ListSettings } from "../../config/pins.ts";
import { compareVersions, isNewer, isPrerelease, minorOf } from "../../model/version.ts";
import type { Minors, Move } from "../minors.ts";
import { agrees, slotText, type Values } from "../pattern.ts";
import { type Entry, newestOf } from "./entries.ts";

type ListMove = Pick<Move, "from" | "to" | "own" | "minors">;

/** The minors that a list gains and loses, oldest first. */
export interface Wanted {
  added: string[];
  dropped: string[];
}

export function wantedOf(entries: Entry[], { keep = Infinity }: ListSettings, { from, to, minors }: ListMove): Wanted {
  const newest = newestOf(entries);
  const listed = entries.map(({ minor }) => minor);
  // A list that fell behind gains the missed minors, unless its entries hold {own}. Those entries would wrongly pair
  // the repository's new version with older minors.
  const catchesUp = isNewer(minorOf(from), newest.minor) && slotText(newest, "own") === undefined;
  const added = minors
    .between(catchesUp ? newest.minor : from, to)
    .filter((minor) => !listed.includes(minor) && listed.some((older) => isNewer(minor, older)));
  // Only a new minor pushes an old one out: a patch release ends no support.
  const dropped = new Set(added.length > 0 ? consecutive([...listed, ...added], minors).slice(keep) : []);
  return {
    added: added.filter((minor) => !dropped.has(minor)),
    dropped: [...dropped].filter((minor) => listed.includes(minor)).reverse(),
  };
}

/** The unbroken run of minors that ends at the newest, newest first. */
export function consecutive(listed: string[], minors: Minors): string[] {
  const sorted = [...new Set(listed)].sort(compareVersions).reverse();
  const gap = sorted.findIndex(
    (minor, index) => index > 0 && isNewer(minors.before(sorted[index - 1] ?? minor) ?? minor, minor),
  );
  return gap < 0 ? sorted : sorted.slice(0, gap);
}

/** The existing entries that need a newer patch or the repository's new version, in the order of the text. */
export function updatesOf(
  entries: Entry[],
  settings: ListSettings,
  move: ListMove,
): { entry: Entry; values: Values }[] {
  const { from, to, own, minors } = move;
  const listed = entries.map(({ minor }) => minor);
  const patched = settings.patches ? consecutive(listed, minors) : [];
  const isNewMinor = minorOf(from) !== minorOf(to);
  const isPatch = !isNewMinor && from !== minorOf(from) && from !== to;
  return entries.flatMap((entry) => {
    if (entry.version !== newestOf(entries.filter(({ minor }) => minor === entry.minor)).version) return [];
    const isTarget = entry.minor === minorOf(to);
    const version = isTarget ? to : minors.newestPatch(entry.minor);
    const moves = patched.includes(entry.minor) || (isTarget && (isNewMinor || isPatch || isPrerelease(entry.version)));
    if (moves && entry.version !== entry.minor && isNewer(version, entry.version))
      return { entry, values: { version, own: isTarget ? own : undefined } };
    return isTarget && isNewMinor && !agrees(entry, { own }) ? { entry, values: { own } } : [];
  });
}
