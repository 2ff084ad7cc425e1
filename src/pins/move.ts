import type { Pin } from "../config/pins.ts";
import { UserError } from "../errors.ts";
import { lineAt } from "../files.ts";
import type { Finding } from "../model/finding.ts";
import { isNewer, majorOf, minorOf } from "../model/version.ts";
import { refuseBrokenSyntax } from "./checks.ts";
import { listsIn, newestOf } from "./entries.ts";
import { moveLists } from "./list.ts";
import type { Minors } from "./minors.ts";
import { agrees, type Match, majorIn, type PinnedFile, replaceSpan, rewrite, slotText, versionIn } from "./pattern.ts";
import { refuseOtherMajor } from "./read.ts";

/** Where pins go from and to. */
export interface Move {
  from: string;
  to: string;
  /** What the first pin held: `from`, unless someone has moved it ahead of the others. */
  pinned: string;
  own?: string;
  previousOwn?: string;
  /** The upstream's name. */
  name: string;
  minors: Minors;
}

/** The text of one file with one pin moved, and the follow-ups for what has stayed as it was. */
export function moveInFile(
  pin: Pin,
  pins: Pin[],
  place: PinnedFile,
  modelMove: Move,
): { text: string; handedOver: Finding[] } {
  const move = shifted(pin, modelMove);
  for (const match of headsOf(pin, place, move)) {
    refuseOtherMajor(pin, place, match, move.name, [modelMove.from, move.from, move.to]);
    refuseUnspellableMajor(pin, match, move);
  }
  if (!pin.list) return moveMatches(pin, pin === pins[0], place, move);
  const text = moveLists(pin, place, move);
  refuseBrokenSyntax(pin, place.file, place.text, text);
  return { text, handedOver: [] };
}

/** A follow-up for whatever a file that should be finished still lacks. */
export function lackingEdit(pin: Pin, pins: Pin[], place: PinnedFile, move: Move): Finding[] {
  const { text, handedOver } = moveInFile(pin, pins, place, move);
  if (text === place.text) return handedOver;
  const line = lineAt(
    text,
    [...text].findIndex((character, index) => character !== place.text[index]),
  );
  const wanted = pin.match.includes("{own}") && !/\{(version|minor)/.test(pin.match) ? move.own : shifted(pin, move).to;
  return [{ text: `A step took the pin off ${wanted}. Move it back.`, file: place.file, line }, ...handedOver];
}

/** The move of a pin that is `behind` the model, or ahead of it. */
export function shifted(pin: Pin, move: Move): Move {
  const { minors, name } = move;
  if (!pin.behind) return move;
  const minor = minors.before(move.to, pin.behind);
  if (!minor)
    throw new UserError(`The pin "${pin.match}" is ${pin.behind} behind ${move.to}, and ${name} has no such minor.`);
  const [from = minor, pinned = minor] = [move.from, move.pinned].map((version) => minors.before(version, pin.behind));
  return { ...move, from, pinned, to: pin.behind > 0 ? minors.newestPatch(minor) : `${minor}.0` };
}

/** The matches that tell where a pin stands: all of them, or the newest entry of each list. */
export function headsOf(pin: Pin, place: PinnedFile, move: Pick<Move, "from" | "to" | "minors">): Match[] {
  return pin.list ? listsIn(pin, place, majorOf(move.from)).map(newestOf) : place.matches;
}

function moveMatches(pin: Pin, isFirst: boolean, { file, text, matches }: PinnedFile, { to, own }: Move) {
  const handedOver: Finding[] = [];
  const moved = matches.reduceRight((edited, match) => {
    const held = versionIn(match, majorOf(to));
    const isAtMinor = agrees(match, { version: minorOf(to) });
    const wouldGoBack = held && isNewer(held, to) && rewrite(text, match, { version: to }) !== rewrite(text, match, {});
    if (wouldGoBack && (isFirst || !isAtMinor)) {
      const finding = `Check this pin: it is at ${held}, ahead of ${to}, and has not moved.`;
      handedOver.unshift({ text: finding, file, line: lineAt(text, match.start) });
    }
    // A pin that is behind follows minors. Its patch is the maintainers' choice.
    const version = wouldGoBack || (pin.behind && isAtMinor) ? undefined : to;
    return replaceSpan(edited, match, rewrite(text, match, { version, own }));
  }, text);
  return { text: moved, handedOver };
}

function refuseUnspellableMajor(pin: Pin, match: Match, { from, to }: Move): void {
  if (majorOf(from) === majorOf(to) || majorIn(match) !== undefined || !slotText(match, "minorNumber")) return;
  throw new UserError(`The pin "${pin.match}" cannot spell ${to}, which has a new major. Put {major} in it.`);
}
