import type { Pin } from "../config/pins.ts";
import { lineAt } from "../files.ts";
import type { Finding } from "../model/finding.ts";
import type { Span } from "../syntax/span.ts";
import { entriesOf, rowOf, seriesOf } from "./lists/entries.ts";
import { DIGEST, viewOf } from "./lists/view.ts";
import type { PinnedFile } from "./pattern.ts";

const DIGEST_LABEL = /sha-?\d|sha\b|md5|sum|digest|hash|integrity/i;
const A_VERSION = /\d\.\d/;
/** How many lines a checksum may stand from its version, as in a Dockerfile or a build rule. */
const NEARBY = [1, -1, 2, -2];

/** Follow-ups for digests that did not change when the version beside them did. The bot cannot know the new ones. */
export function staleDigests(pin: Pin, before: PinnedFile, after: PinnedFile): Finding[] {
  const known = digestsIn(pin, before);
  const text = "Update the digest or checksum: the version beside it has moved, and it still names the old one.";
  return digestsIn(pin, after).flatMap(({ digest, version, line }) => {
    // A digest that several versions share, such as an action's commit, belongs to none of them.
    const olds = known.filter((old) => old.digest === digest);
    const isShared = new Set(olds.map((old) => old.line)).size > 1 && new Set(olds.map((old) => old.version)).size > 1;
    return olds.length > 0 && !isShared && olds.every((old) => old.version !== version)
      ? { text, file: after.file, line }
      : [];
  });
}

function digestsIn(pin: Pin, place: PinnedFile): { digest: string; version: string; line: number }[] {
  const { text, matches } = place;
  const entries = pin.list && DIGEST.test(text) ? wholeEntriesIn(place) : [];
  const lines = ["", ...text.split("\n")];
  const hasDigest = (line: number) => DIGEST.test(lines[line] ?? "");
  // A digest on a nearby line that has another version belongs to that version.
  const isChecksum = (line: number) =>
    hasDigest(line) && DIGEST_LABEL.test(lines[line] ?? "") && !A_VERSION.test(lines[line] ?? "");
  const digestLines = (line: number) => {
    if (hasDigest(line)) return [line];
    const nearest = NEARBY.find((distance) => isChecksum(line + distance));
    // Each architecture may have a checksum, one below the other.
    const found: number[] = [];
    for (let at = line + (nearest ?? 0); nearest && isChecksum(at); at += Math.sign(nearest)) found.push(at);
    return found;
  };
  const linesOfEntry = (offset: number) => {
    const entry = entries.find(({ start, end }) => start <= offset && offset < end);
    if (!entry) return [];
    const [first, last] = [lineAt(text, entry.start), lineAt(text, entry.end)];
    return Array.from({ length: last - first + 1 }, (_, index) => first + index).filter(hasDigest);
  };
  const linesFor = (offset: number) => {
    const own = linesOfEntry(offset);
    return own.length > 0 ? own : digestLines(lineAt(text, offset));
  };
  return matches.flatMap(({ slots }) => {
    const spelled = slots.filter(({ name }) => name !== "own");
    const version = spelled.map((slot) => slot.text).join();
    return spelled
      .flatMap(({ start }) => linesFor(start))
      .flatMap((line) =>
        (lines[line]?.match(new RegExp(DIGEST, "g")) ?? []).map((digest) => ({ digest, version, line })),
      );
  });
}

/** A list's entries with all the text that is copied with them, however far from the version it stands. */
function wholeEntriesIn(place: PinnedFile): Span[] {
  const { view, matches } = viewOf(place);
  // The major does not matter to where an entry ends.
  return seriesOf(view, entriesOf(view, matches, "1")).flatMap((series) =>
    series.length > 1 ? series : series.flatMap(({ entry }) => rowOf(view, entry) ?? []),
  );
}
