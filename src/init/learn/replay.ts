import type * as z from "zod";
import { type OwnVersion, pinSchema } from "../../config/pins.ts";
import { UserError } from "../../errors.ts";
import { majorOf, minorOf } from "../../model/version.ts";
import { movePins } from "../../pins/pins.ts";
import { minorNumberOf } from "./spelling.ts";

/** A pin as the configuration writes it, with no defaults filled in. */
export type PinSettings = z.input<typeof pinSchema>;

/** A pin that is written as a comment, for a person to decide on. */
export interface UnprovedPin {
  pin: PinSettings;
  reason: string;
}

export interface Rehearsal {
  /** The upstream's name. */
  name: string;
  from: string;
  to: string;
  own?: OwnVersion & { from: string };
  /** The patches that lists may move to. */
  releases: string[];
}

interface Replayed {
  text: string;
  /** What the run would leave to a person, such as a digest beside the version. */
  followUp?: string;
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
  const { name, from, to, own, releases } = rehearsal;
  const start = { file: START, match: `${from === minorOf(from) ? "{minor}" : "{version}"}${own ? " {own}" : ""}` };
  const parsed = [start, ...settings].map((pin) => pinSchema.safeParse(pin).data);
  const pins = parsed.filter((pin) => pin !== undefined);
  if (pins.length < parsed.length) return undefined;

  const files = { read: (path: string) => Buffer.from(path === START ? `${from} ${own?.from}` : text), glob: () => [] };
  // List the recent minors as releases, since the pin code assumes that upstream skipped a minor with no release.
  const minors = [from, to].flatMap((version) =>
    Array.from(
      { length: Math.min(KNOWN_MINORS, minorNumberOf(version) + 1) },
      (_, back) => `${majorOf(version)}.${minorNumberOf(version) - back}.0`,
    ).reverse(),
  );
  const upstream = { name, releases: [...minors, ...releases, to].map((version) => ({ version })) };
  try {
    const { edits, followUps } = movePins({ pins, ownVersion: own }, files, to, upstream);
    const moved = edits.find(({ path }) => path === file)?.content.toString();
    return { text: moved ?? text, followUp: followUps[0]?.text };
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}
