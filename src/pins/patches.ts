import { listOf, type Pin } from "../config/pins.ts";
import { UserError } from "../errors.ts";
import { compareVersions, majorOf, minorOf } from "../model/version.ts";
import type { PinFiles } from "./files.ts";
import type { Entry } from "./lists/entries.ts";
import { listsIn } from "./lists/find.ts";
import { consecutive, updatesOf } from "./lists/wanted.ts";
import { type Followed, Minors } from "./minors.ts";
import { locate, readPinned } from "./read.ts";

/** The releases that lists with `patches` still lack, oldest first. One missing patch is enough for a pull request. */
export function missingPatches(pins: Pin[], files: PinFiles, upstream: Followed): string[] {
  const from = readPinned(pins, files, upstream);
  const minors = new Minors(upstream);
  const move = { from, to: minors.newestPatch(minorOf(from)), minors };
  const versions = pins
    .filter((pin) => listOf(pin)?.patches && !pin.suggest)
    .flatMap((pin) => listsOf(pin, files, from, minors))
    .flatMap((entries) => updatesOf(entries, { patches: true }, move))
    .map(({ values }) => values.version);
  return upstream.releases.map(({ version }) => version).filter((version) => versions.includes(version));
}

/** How far back the list of releases must reach for every pin to find its minor's newest patch. */
export function oldestFollowed(pins: Pin[], files: PinFiles, pinned: string): string {
  const minors = new Minors({ name: "", releases: [] });
  const followed = pins.flatMap((pin) => [
    minors.before(pinned, pin.behind ?? 0) ?? `${majorOf(pinned)}.0`,
    ...(pin.list
      ? listsOf(pin, files, pinned, minors).flatMap((entries) =>
          consecutive(
            entries.map(({ minor }) => minor),
            minors,
          ),
        )
      : []),
  ]);
  return followed.sort(compareVersions)[0] ?? pinned;
}

function listsOf(pin: Pin, files: PinFiles, pinned: string, minors: Minors): Entry[][] {
  const held = minors.before(pinned, pin.behind ?? 0);
  try {
    return locate(pin, files).flatMap((place) =>
      listsIn(place, { from: held, to: held, minors }).map(({ entries }) => entries),
    );
  } catch (error) {
    if (pin.suggest && error instanceof UserError) return [];
    throw error;
  }
}
