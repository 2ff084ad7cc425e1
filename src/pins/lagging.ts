import type { Pin } from "../config/pins.ts";
import { lineAt } from "../files.ts";
import type { Finding } from "../model/finding.ts";
import { compareVersions, isNewer, majorOf, minorOf } from "../model/version.ts";
import type { PinFiles } from "./files.ts";
import { listsIn, oddEntries } from "./lists/find.ts";
import { type Followed, Minors, type Move } from "./minors.ts";
import { headsOf, shifted } from "./move.ts";
import { agrees, type Match, type PinnedFile, slotText, versionIn } from "./pattern.ts";
import { locate, readPinned } from "./read.ts";

interface LaggingPin {
  file: string;
  line: number;
  /** The model's version, or minor, that the place stands for. */
  version: string;
}

/** The places that stand for an older version than the first pin does, oldest first. Suggestions do not count. */
export function laggingPins(pins: Pin[], files: PinFiles, upstream: Followed): LaggingPin[] {
  const pinned = readPinned(pins, files, upstream);
  const minors = new Minors(upstream);
  const lagsIn = (pin: Pin, place: PinnedFile) => {
    const expected = minors.before(pinned, pin.behind ?? 0) ?? pinned;
    return headsOf(pin, place, { from: expected, to: expected, minors }).flatMap((match) => {
      const held = versionIn(match, minors.majorFor(slotText(match, "minorNumber")));
      if (!held || !minors.hasMajorOf(held, pinned)) return [];
      const version = pin.behind ? minors.after(held, pin.behind) : held;
      const isPrecise = version !== minorOf(version) && pinned !== minorOf(pinned);
      const lags = isPrecise ? isNewer(pinned, version) : isNewer(minorOf(pinned), minorOf(version));
      return lags ? { file: place.file, line: lineAt(place.text, match.start), version } : [];
    });
  };
  return pins
    .slice(1)
    .flatMap((pin) => (pin.suggest ? [] : locate(pin, files).flatMap((place) => lagsIn(pin, place))))
    .sort((a, b) => compareVersions(a.version, b.version));
}

/** Follow-ups for pins that disagreed with the first pin before the upgrade. Line numbers refer to the edited file. */
export function outOfStep(pin: Pin, before: PinnedFile, after: PinnedFile, modelMove: Move): Finding[] {
  const move = shifted(pin, modelMove);
  const now = headsOf(pin, after, move);
  const doubtful = pin.list ? doubtfulEntries(before, after, move) : [];
  if (doubtful.length > 0) return doubtful;
  return headsOf(pin, before, move).flatMap((match, index) => {
    const moved = now[index];
    const text = moved && (pin.list ? listJump(match, move) : pinJump(pin, match, moved, move));
    return text ? { text, file: after.file, line: lineAt(after.text, moved.start) } : [];
  });
}

/** Flags an odd entry that makes a list seem to hold the new minor already, as in "1.34 and 1.35, but not 1.36". */
function doubtfulEntries(before: PinnedFile, after: PinnedFile, move: Move): Finding[] {
  const minor = minorOf(move.to);
  const text = `Check this list: it has not moved, since it seemed to hold ${minor} already, in an entry unlike the others.`;
  const oddIn = (place: PinnedFile) =>
    listsIn(place, move)
      .flatMap(oddEntries)
      .filter((entry) => entry.minor === minor);
  if (minor === minorOf(move.pinned) || oddIn(before).length === 0) return [];
  return oddIn(after).map(({ start }) => ({ text, file: after.file, line: lineAt(after.text, start) }));
}

function listJump(newest: Match, { from, to }: Move): string | undefined {
  const held = versionIn(newest, majorOf(from));
  if (!held || !isNewer(minorOf(from), minorOf(held))) return undefined;
  return `Check this list: it jumped from ${held} to ${to}, though it should have been at ${from}.`;
}

function pinJump(
  pin: Pin,
  match: Match,
  moved: Match,
  { from, pinned, to, own, previousOwn }: Move,
): string | undefined {
  if (!agrees(match, { own: previousOwn }) && !agrees(match, { own }))
    return `Check this pin: it jumped from ${slotText(match, "own")} to ${own}, though the repository was at ${previousOwn}.`;
  if (agrees(match, { version: from }) || agrees(match, { version: pinned })) return undefined;
  const held = versionIn(match, majorOf(from));
  const hasStayed = held === versionIn(moved, majorOf(from)) && (held !== undefined || agrees(match, { version: to }));
  if (hasStayed) {
    if (!held || !isNewer(minorOf(held), minorOf(pinned))) return undefined;
    const advice = `If it is meant to stay ahead, as an exclusive upper bound is, give it \`behind: ${(pin.behind ?? 0) - 1}\`.`;
    return `Check this pin: it was at ${held} already, ahead of ${pinned}, and has not moved. ${advice}`;
  }
  const target = held && held === minorOf(held) ? minorOf(to) : to;
  const advice = "If it trails on purpose, give it `behind` or `list`.";
  return `Check this pin: it jumped from ${held ?? match.slots[0]?.text} to ${target}, though it should have been at ${from}. ${advice}`;
}
