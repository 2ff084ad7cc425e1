import type { OwnVersion, Pin } from "../config/pins.ts";
import type { Config } from "../config/schema.ts";
import { UserError } from "../errors.ts";
import { lineAt } from "../files.ts";
import type { Finding } from "../model/finding.ts";
import { isNewer, majorOf, minorOf } from "../model/version.ts";
import { refuseBrokenSyntax, staleCopies, staleDigests } from "./checks.ts";
import { listsIn, newestOf } from "./entries.ts";
import { asBytes, asText, type PinFiles } from "./files.ts";
import { type Move, moveLists } from "./list.ts";
import { type Followed, Minors } from "./minors.ts";
import { agrees, type Match, majorIn, type PinnedFile, replaceSpan, rewrite, slotText, versionIn } from "./pattern.ts";
import { locate, readOwn, readPinned, refuseOtherMajor } from "./read.ts";

type PinConfig = Pick<Config, "pins" | "ownVersion">;

export interface PinEdit {
  path: string;
  before: Buffer;
  content: Buffer;
}

export interface MovedPins {
  /** Only the files that change. */
  edits: PinEdit[];
  /** What the `suggest` pins would change, on top of the edits. */
  suggestions: PinEdit[];
  /** The repository's own version after the upgrade. */
  own?: string;
  /** Pins that did not agree with the first one, and moved all the same. */
  jumps: Finding[];
  followUps: Finding[];
  /** Why a suggestion could not be made. */
  notes: Finding[];
}

interface Upgrade extends Move {
  name: string;
  previousOwn?: string;
}

/** Works out what an upgrade to `to` changes. It writes nothing, and a second run on its result changes nothing. */
export function movePins({ pins, ownVersion }: PinConfig, files: PinFiles, to: string, upstream: Followed): MovedPins {
  const from = readPinned(pins, files, upstream);
  const previousOwn = readOwn(pins, files);
  const upgrade = { from, to, previousOwn, own: previousOwn, name: upstream.name, minors: new Minors(upstream) };
  const moved = moveAll(pins, files, upgrade);
  if (!previousOwn || !ownVersion || moved.edits.length === 0) return moved;
  const own = bump(previousOwn, minorOf(from) === minorOf(to) ? undefined : ownVersion.bump);
  return moveAll(pins, files, { ...upgrade, own });
}

/** Without a part, or where the version has no such part, the last one is raised. */
function bump(own: string, part: OwnVersion["bump"] | undefined): string {
  const numbers = own.split(".").map(Number);
  const raised = Math.min(part ? ["major", "minor", "patch"].indexOf(part) : Infinity, numbers.length - 1);
  return numbers.map((number, index) => (index < raised ? number : index === raised ? number + 1 : 0)).join(".");
}

function moveAll(pins: Pin[], files: PinFiles, upgrade: Upgrade): MovedPins {
  const edited = new Draft(files);
  const made = pins.filter((pin) => !pin.suggest);
  const jumps = made.flatMap((pin) => movePin(pin, edited, upgrade));
  const edits = edited.edits();
  const followUps = made.flatMap((pin) =>
    locate(pin, edited).flatMap((place) => {
      const before = edits.find(({ path }) => path === place.file)?.before;
      if (!before) return [];
      const copies = pin.list ? staleCopies(pin, place, asText(before), majorOf(upgrade.to)) : [];
      return [...staleDigests(place, asText(before)), ...copies];
    }),
  );

  const suggested = new Draft(edited);
  const notes: Finding[] = [];
  for (const pin of pins.filter(({ suggest }) => suggest)) {
    try {
      movePin(pin, suggested, upgrade);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      notes.push({ text: `No edit could be suggested. ${error.message}` });
    }
  }
  return { edits, suggestions: suggested.edits(), own: upgrade.own, jumps, followUps, notes };
}

/** Edits the draft, and returns the places where the pin jumped. */
function movePin(pin: Pin, draft: Draft, upgrade: Upgrade): Finding[] {
  const move = pin.behind ? heldBack(pin, upgrade) : upgrade;
  return locate(pin, draft).flatMap((place) => {
    const { file, text, matches } = place;
    const heads = pin.list ? listsIn(pin, place, majorOf(move.from)).map(newestOf) : matches;
    for (const match of heads) {
      refuseOtherMajor(pin, place, match, upgrade.name, [upgrade.from, move.from, move.to]);
      refuseUnspellableMajor(pin, match, move);
    }
    const moved = pin.list ? moveLists(pin, place, move) : moveMatches(pin, place, move);
    if (pin.list) refuseBrokenSyntax(pin, file, text, moved);
    draft.write(file, moved);
    return heads.flatMap((match) => {
      const jump = moved !== text && describeJump(pin, match, move);
      return jump ? { text: jump, file, line: lineAt(text, match.start) } : [];
    });
  });
}

function heldBack(pin: Pin, upgrade: Upgrade): Upgrade {
  const { minors, name } = upgrade;
  const to = minors.before(upgrade.to, pin.behind);
  if (to) return { ...upgrade, from: minors.before(upgrade.from, pin.behind) ?? to, to: minors.newestPatch(to) };
  throw new UserError(`The pin "${pin.match}" is ${pin.behind} behind ${upgrade.to}, and ${name} has no such minor.`);
}

function moveMatches(pin: Pin, { text, matches }: PinnedFile, { to, own }: Move): string {
  return matches.reduceRight((edited, match) => {
    // A pin that is behind follows minors. Its patch is the maintainers' choice.
    const version = pin.behind && agrees(match, { version: minorOf(to) }) ? undefined : to;
    return replaceSpan(edited, match, rewrite(text, match, { version, own }));
  }, text);
}

function refuseUnspellableMajor(pin: Pin, match: Match, { from, to }: Move): void {
  if (majorOf(from) === majorOf(to) || majorIn(match) !== undefined || !slotText(match, "minorNumber")) return;
  throw new UserError(`The pin "${pin.match}" cannot spell ${to}, which has a new major. Put {major} in it.`);
}

function describeJump(pin: Pin, match: Match, { from, to, own, previousOwn }: Upgrade): string | undefined {
  const held = versionIn(match, majorOf(from)) ?? match.slots[0]?.text;
  if (pin.list) {
    const lags = held && isNewer(minorOf(from), minorOf(held));
    return lags
      ? `Check this list: it jumped from ${held} to ${to}, though it should have been at ${from}.`
      : undefined;
  }
  if (!agrees(match, { own: previousOwn }) && !agrees(match, { own }))
    return `Check this pin: it jumped from ${slotText(match, "own")} to ${own}, though the repository was at ${previousOwn}.`;
  if (agrees(match, { version: from }) || agrees(match, { version: pin.behind ? minorOf(to) : to })) return undefined;
  const target = held && held === minorOf(held) ? minorOf(to) : to;
  const advice = "If it trails on purpose, give it `behind` or `list`.";
  return `Check this pin: it jumped from ${held} to ${target}, though it should have been at ${from}. ${advice}`;
}

/** Files with edits laid over them, so that each pin sees the work of those before it. */
class Draft implements PinFiles {
  readonly #base: PinFiles;
  readonly #written = new Map<string, Buffer>();

  constructor(base: PinFiles) {
    this.#base = base;
  }

  read(file: string): Buffer | undefined {
    return this.#written.get(file) ?? this.#base.read(file);
  }

  glob(pattern: string): string[] {
    return this.#base.glob(pattern);
  }

  write(file: string, text: string): void {
    this.#written.set(file, asBytes(text));
  }

  edits(): PinEdit[] {
    return [...this.#written].flatMap(([path, content]) => {
      const before = this.#base.read(path);
      return before && !before.equals(content) ? { path, before, content } : [];
    });
  }
}
