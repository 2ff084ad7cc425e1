import type * as z from "zod";
import { type OwnVersion, pinSchema } from "../../config/pins.ts";
import { unlessUserError } from "../../errors.ts";
import { minorOf } from "../../model/version.ts";
import { movePins } from "../../pins/pins.ts";

/** A pin as the configuration writes it, with no defaults filled in. */
export type PinSettings = z.input<typeof pinSchema>;

export interface Rehearsal {
  from: string;
  to: string;
  own?: OwnVersion & { from: string };
  /** The patches that lists may move to. */
  releases: string[];
}

export interface Replayed {
  text: string;
  /** Whether a pin disagreed with the starting point, or left a digest behind. */
  needsAttention: boolean;
}

/** The file of a made-up first pin, which lets any other pin be tried alone. */
const START = "(the starting point)";
const KNOWN_MINORS = 15;

/** What a run would do to one file with these pins. Undefined if it would refuse them. */
export function replay(
  settings: PinSettings[],
  file: string,
  text: string,
  rehearsal: Rehearsal,
): Replayed | undefined {
  const { from, to, own, releases } = rehearsal;
  const start = { file: START, match: `${from === minorOf(from) ? "{minor}" : "{version}"}${own ? " {own}" : ""}` };
  const parsed = [start, ...settings].map((pin) => pinSchema.safeParse(pin).data);
  const pins = parsed.filter((pin) => pin !== undefined);
  if (pins.length < parsed.length) return undefined;

  const files = { read: (name: string) => Buffer.from(name === START ? `${from} ${own?.from}` : text), glob: () => [] };
  // The engine takes a minor with no release for one that upstream skipped.
  const newest = Number(to.split(".")[1]);
  const minors = Array.from(
    { length: Math.min(KNOWN_MINORS, newest) },
    (_, back) => `1.${newest - back - 1}.0`,
  ).reverse();
  const upstream = { name: "Kubernetes", releases: [...minors, ...releases, to].map((version) => ({ version })) };
  return unlessUserError(() => {
    const { edits, jumps, followUps } = movePins({ pins, ownVersion: own }, files, to, upstream);
    const moved = edits.find(({ path }) => path === file)?.content.toString();
    return { text: moved ?? text, needsAttention: jumps.length + followUps.length > 0 };
  });
}
